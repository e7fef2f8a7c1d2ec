import { formatCount, formatNumber } from "../../../base/format.ts";
import { MAX_NUMBER } from "../../../base/limits.ts";
import { SPY_HINT_EFFORT } from "../../../spy/agents/default_effort.ts";
import { Planner } from "../../../spy/agents/planner.ts";
import { maxSimulatedMoves, simulateGames } from "../../../spy/agents/simulate.ts";
import { formatHunterWinRate } from "../../../spy/text/odds.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integerFlag, withDefault } from "../../args/flag.ts";
import { effortFlag, JSON_RESULT, SEED } from "../../args/shared_flags.ts";
import { createSeedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { print, printJson, showProgress } from "../../io/streams.ts";
import { loadSpyLevel, SPY_BEHAVIOR } from "./load_level.ts";

const GAMES = withDefault(integerFlag("games", "N", "games to play", { max: MAX_NUMBER }), 100);
const EFFORT = effortFlag(SPY_HINT_EFFORT);

function run(args: Arguments): void {
  const games = args.get(GAMES);
  const seed = createSeedSource(args);
  const { map, config } = loadSpyLevel(args.operands);
  const planner = new Planner({ map, config, spy: args.get(SPY_BEHAVIOR) }, args.get(EFFORT));
  const total = formatCount(games, "game");
  const onMove = (played: number, wins: number): void =>
    showProgress(() => `${formatNumber(played)} of ${total}, ${formatNumber(wins)} won`);
  const result = simulateGames(planner, { games, seed: seed(), stopOutOfReach: true, onMove });
  const { wins, meanMoves, meanSpent, outOfReach, unfinished } = result;
  if (args.get(JSON_RESULT)) {
    const stopped = Object.entries({ outOfReach, unfinished }).filter(([, count]) => count > 0);
    return printJson({ games, wins, meanMoves, meanSpent, ...Object.fromEntries(stopped) });
  }
  print(formatHunterWinRate("The planner", result));
  print(`On average a game took ${meanMoves.toFixed(1)} moves and cost ${meanSpent.toFixed(1)}.`);
  const stopped = (count: number): string => `Stopped ${formatCount(count, "game")} as lost`;
  const limit = formatCount(maxSimulatedMoves(map), "move");
  if (outOfReach > 0) print(`${stopped(outOfReach)}: the spy could not be reached.`);
  if (unfinished > 0) print(`${stopped(unfinished)}: the spy was still free after ${limit}.`);
}

export const COMMAND: Subcommand = {
  operands: "CONFIG AREA",
  description: "let the planner play many games, and report its win rate",
  flags: [GAMES, SEED, SPY_BEHAVIOR, EFFORT, JSON_RESULT],
  examples: ["graphgames spy simulate config1.txt area1.txt --games 50 --seed 1"],
  run,
};
