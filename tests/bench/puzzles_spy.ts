import process from "node:process";
import { TIERS } from "../../lib/play/puzzles.ts";
import { generateSpyPuzzle } from "../../lib/spy/generator/puzzles.ts";
import { winRate } from "../spy/bots.ts";
import { row } from "./measure.ts";

const GAMES_PER_LEVEL = 20;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function measureTiers(seeds: number) {
  row("spy", "par", "random", "greedy", "one-move", "CPU mean, max");
  for (const tier of TIERS) {
    const seconds: number[] = [];
    const puzzles = Array.from({ length: seeds }, (_, i) => {
      const before = process.cpuUsage().user;
      const puzzle = generateSpyPuzzle(tier, i + 1);
      seconds.push((process.cpuUsage().user - before) / 1e6);
      return puzzle;
    });
    const pars = puzzles.map(({ rating }) => rating.par);
    const rates = (["random", "greedy", "oneMove"] as const)
      .map((bot) => mean(puzzles.map((puzzle) => winRate(puzzle, bot, GAMES_PER_LEVEL))));
    row(
      tier,
      `${mean(pars).toFixed(1)} (${Math.min(...pars)} to ${Math.max(...pars)})`,
      ...rates.map((rate) => `${(100 * rate).toFixed(0)}%`),
      `${mean(seconds).toFixed(2)} s, ${Math.max(...seconds).toFixed(2)} s`,
    );
  }
}
