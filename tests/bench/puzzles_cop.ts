// Measures the tiers of Cop and Robber: their length, the bots' win rates and the time to generate.
import process from "node:process";
import { Random } from "../../lib/base/random.ts";
import { maxBoardSize } from "../../lib/cli/ui/screen/layout.ts";
import { generateGradedPuzzle } from "../../lib/cop/puzzles/graded.ts";
import { CopGame } from "../../lib/cop/rules/game.ts";
import type { CopScenario } from "../../lib/cop/scenario.ts";
import { CopMap } from "../../lib/cop/text/cop_map.ts";
import { TIERS } from "../../lib/play/puzzles.ts";
import { BOTS, botWins, turnsOf } from "../cop/bots.ts";
import { RESOURCES, TERMINAL } from "../support/games.ts";
import { row } from "./measure.ts";

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const percent = (flags: boolean[]) => `${(100 * mean(flags.map(Number))).toFixed(1)}%`;

function isDrawnWhole(puzzle: CopScenario) {
  const game = new CopGame(puzzle.graph, puzzle);
  return new CopMap(game, maxBoardSize(TERMINAL), puzzle.placement).board.showsWholeGraph;
}

export function measureTiers(seeds: number) {
  row(
    "cop new",
    "turns",
    "one cop",
    "drawn whole",
    "random",
    "greedy",
    "one-move",
    "CPU mean, max",
  );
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
        percent(puzzles.map(isDrawnWhole)),
        ...[BOTS.random, BOTS.greedy, BOTS.territory].map((bot) =>
          percent(puzzles.map((puzzle, i) => botWins(puzzle, bot, new Random(i))))
        ),
        `${mean(seconds).toFixed(2)} s, ${Math.max(...seconds).toFixed(2)} s`,
      );
    }
  }
}
