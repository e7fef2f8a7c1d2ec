import { MAX_NUMBER } from "../../../base/limits.ts";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { HINT_EFFORT } from "../../../spy/agents/planner.ts";
import { longestGame, simulate, winRateLine } from "../../../spy/agents/simulate.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, withDefault } from "../../args/flag.ts";
import { effort, JSON_RESULT, SEED } from "../../args/flags.ts";
import { seedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { printAll, printJson, showProgress } from "../../io/streams.ts";
import { loadSpyGame, SPY } from "./files.ts";

const GAMES = withDefault(integer("games", "N", "games to play", { most: MAX_NUMBER }), 100);
const EFFORT = effort(HINT_EFFORT);

function run(args: Arguments): void {
  const games = args.get(GAMES);
  const [spy, effort] = [args.get(SPY), args.get(EFFORT)];
  const seed = seedSource(args);
  const scenario = { ...loadSpyGame(args.operands), spy };
  const onMove = (played: number, wins: number): void =>
    showProgress(() =>
      `${formatNumber(played)} of ${formatCount(games, "game")}, ${formatNumber(wins)} won`
    );
  const result = simulate(scenario, { games, seed: seed(), effort, onMove });
  const { wins, meanMoves, meanSpent, outOfReach, unfinished } = result;
  if (args.get(JSON_RESULT)) {
    const stopped = {
      ...(outOfReach > 0 && { outOfReach }),
      ...(unfinished > 0 && { unfinished }),
    };
    return printJson({ games, wins, meanMoves, meanSpent, ...stopped });
  }
  const stopped = (count: number, reason: string): string[] =>
    count > 0 ? [`Stopped ${formatCount(count, "game")} as lost: ${reason}.`] : [];
  printAll([
    winRateLine(result),
    `On average a game took ${meanMoves.toFixed(1)} moves and cost ${meanSpent.toFixed(1)}.`,
    ...stopped(outOfReach, "the spy could not be reached"),
    ...stopped(unfinished, `he was still free after ${formatCount(longestGame(scenario), "move")}`),
  ]);
}

export const COMMAND: Subcommand = {
  operands: "CONFIG AREA",
  about: "let the planner play many games, and report its win rate",
  flags: [GAMES, SEED, SPY, EFFORT, JSON_RESULT],
  examples: ["graphgames spy simulate config1.txt area1.txt --games 50 --seed 1"],
  run,
};
