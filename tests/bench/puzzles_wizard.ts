import { cpuUsage } from "node:process";
import { Random } from "../../lib/base/random.ts";
import { readCave, solveCave } from "../../lib/mod.ts";
import { TIERS } from "../../lib/play/puzzles.ts";
import { generateGradedCave } from "../../lib/wizard/generator/graded.ts";
import { botEscapes, BOTS } from "../wizard/bots.ts";
import { row } from "./measure.ts";

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;

/** A turn is one drink and one walk. */
export function measureTiers(seeds: number) {
  row("wizard", "turns", "random", "greedy", "one-move", "CPU mean, max");
  for (const tier of TIERS) {
    const seconds: number[] = [];
    const caves = Array.from({ length: seeds }, (_, i) => {
      const start = cpuUsage().user;
      const text = generateGradedCave(tier, i + 1);
      seconds.push((cpuUsage().user - start) / 1e6);
      return readCave(text);
    });
    const turns = caves.map((cave) => solveCave(cave).steps!.length / 2);
    const winRates = Object.values(BOTS).map((bot) =>
      mean(caves.map((cave, i) => Number(botEscapes(bot, cave, new Random(i)))))
    );
    row(
      tier,
      `${mean(turns).toFixed(1)} (${Math.min(...turns)} to ${Math.max(...turns)})`,
      ...winRates.map((rate) => `${(100 * rate).toFixed(1)}%`),
      `${mean(seconds).toFixed(2)} s, ${Math.max(...seconds).toFixed(2)} s`,
    );
  }
}
