import { formatList } from "../../../base/format.ts";
import { findInaccessibleNodes } from "../../../spy/solver/reachability.ts";
import { solveScenario, SPY_SOLVE_EFFORT, type SpySolution } from "../../../spy/solver/solve.ts";
import type { Arguments } from "../../args/arguments.ts";
import { effortFlag, JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { print, printJson, warn } from "../../io/streams.ts";
import { loadSpyLevel, SPY_BEHAVIOR } from "./load_level.ts";

const EFFORT = effortFlag(SPY_SOLVE_EFFORT);
const MAX_NAMES_LISTED = 100;

/** Prints ten decimal places. Bounds are rounded outward, so that they remain proven. */
function printSolution({ winChance, exact, forcedWin }: SpySolution): void {
  const low = (exact ? Math.round : Math.floor)(winChance.low * 1e10) / 1e10;
  const high = Math.ceil(winChance.high * 1e10) / 1e10;
  const bounds = `between ${low} and ${high} (a higher --effort may narrow it)`;
  print(`Best chance of winning: ${exact ? `${low} (exact)` : bounds}`);
  const answer = forcedWin ? "yes" : "no";
  print(`The player can always win: ${forcedWin === null ? "not known at this effort" : answer}`);
}

function run(args: Arguments): void {
  const { config, map } = loadSpyLevel(args.operands);
  const solution = solveScenario({ map, config, spy: args.get(SPY_BEHAVIOR) }, args.get(EFFORT));
  if (args.get(JSON_RESULT)) printJson(solution);
  else printSolution(solution);
  const { unreachable, unaffordable } = findInaccessibleNodes(map, config.budget);
  const output = args.get(JSON_RESULT) ? warn : print;
  const list = (names: string[]): string => formatList(names, "and", MAX_NAMES_LISTED);
  if (unreachable.length > 0) output(`Nodes that cannot be reached: ${list(unreachable)}`);
  if (unaffordable.length > 0) output(`Nodes that cannot be afforded: ${list(unaffordable)}`);
}

export const COMMAND: Subcommand = {
  operands: "CONFIG AREA",
  description: "find the best possible chance of catching the spy",
  flags: [SPY_BEHAVIOR, EFFORT, JSON_RESULT],
  examples: ["graphgames spy solve config1.txt area1.txt"],
  run,
};
