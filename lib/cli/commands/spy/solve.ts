import { formatList } from "../../../base/format.ts";
import { accessOf } from "../../../spy/solver/access.ts";
import { SOLVE_EFFORT, solveScenario, type SpySolution } from "../../../spy/solver/solve.ts";
import type { Arguments } from "../../args/arguments.ts";
import { effort, JSON_RESULT } from "../../args/flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { print, printAll, printJson, warn } from "../../io/streams.ts";
import { loadSpyGame, SPY } from "./files.ts";

const EFFORT = effort(SOLVE_EFFORT);

const NAMES_SHOWN = 100;
const SCALE = 1e10;

/** Bounds are rounded outward, so that what is printed is still proven. */
function chanceLine({ winChance: { low, high }, exact }: SpySolution): string {
  if (exact) return `Best chance of winning: ${Math.round(low * SCALE) / SCALE} (exact)`;
  const [least, most] = [Math.floor(low * SCALE) / SCALE, Math.ceil(high * SCALE) / SCALE];
  return `Best chance of winning: between ${least} and ${most} (a higher --effort may narrow it)`;
}

function run(args: Arguments): void {
  const { config, map } = loadSpyGame(args.operands);
  const solution = solveScenario({ map, config, spy: args.get(SPY) }, args.get(EFFORT));
  const { unreachable, unaffordable } = accessOf(map, config.budget);
  if (args.get(JSON_RESULT)) printJson(solution);
  else {
    const { forcedWin } = solution;
    const verdict = forcedWin === null ? "not known at this effort" : forcedWin ? "yes" : "no";
    printAll([chanceLine(solution), `The player can always win: ${verdict}`]);
  }
  const report = args.get(JSON_RESULT) ? warn : print;
  for (const [verb, names] of [["reached", unreachable], ["afforded", unaffordable]] as const) {
    if (names.length > 0) {
      report(`Nodes that cannot be ${verb}: ${formatList(names, "and", NAMES_SHOWN)}`);
    }
  }
}

export const COMMAND: Subcommand = {
  operands: "CONFIG AREA",
  about: "find the best possible chance of catching the spy",
  flags: [SPY, EFFORT, JSON_RESULT],
  examples: ["graphgames spy solve config1.txt area1.txt"],
  run,
};
