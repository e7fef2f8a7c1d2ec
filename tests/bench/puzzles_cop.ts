// Measures the tiers of Cop and Robber: their length, the bots' win rates and the time to generate.
import process from "node:process";
import { Random } from "../../lib/base/random.ts";
import { generateGradedPuzzle } from "../../lib/cop/puzzles/graded.ts";
import { TIERS } from "../../lib/play/puzzles.ts";
import { BOTS, botWins, turnsOf } from "../cop/bots.ts";
import { RESOURCES } from "../support/games.ts";
import { row } from "./measure.ts";

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const percent = (flags: boolean[]) => `${(100 * mean(flags.map(Number))).toFixed(1)}%`;

export function measureTiers(seeds: number) {
  row("cop new", "turns", "one cop", "random", "greedy", "one-move", "CPU mean, max");
  for (const side of ["cop", "robber"] as const) {
    for (const tier of TIERS) {
      const seconds: number[] = [];
      const puzzles = Array.from({ length: seeds }, (_, i) => {
        const before = process.cpuUsage();
        const puzzle = generateGradedPuzzle({ side }, tier, i + 1, RESOURCES);
        seconds.push(process.cpuUsage(before).user / 1e6);
        return puzzle;
      });
      const turns = puzzles.map(turnsOf);
      row(
        `--play ${side} --difficulty ${tier}`,
        `${mean(turns).toFixed(1)} (${Math.min(...turns)} to ${Math.max(...turns)})`,
        percent(puzzles.map(({ cops }) => cops === 1)),
        ...[BOTS.random, BOTS.greedy, BOTS.territory].map((bot) =>
          percent(puzzles.map((puzzle, i) => botWins(puzzle, bot, new Random(i))))
        ),
        `${mean(seconds).toFixed(2)} s, ${Math.max(...seconds).toFixed(2)} s`,
      );
    }
  }
}
