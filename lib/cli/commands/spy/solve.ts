import { formatCount, formatList } from "../../../base/format.ts";
import { MIB } from "../../../base/limits.ts";
import { graphToJson } from "../../../graph/formats/graph_json.ts";
import { CLASSIC_EDITION } from "../../../spy/rules/edition.ts";
import { findInaccessibleNodes } from "../../../spy/solver/reachability.ts";
import { SPY_SOLVE_EFFORT, SPY_SOLVE_MEMORY, type SpySolution } from "../../../spy/solver/solve.ts";
import { formatChanceRange } from "../../../spy/text/odds.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, sizeFlag, withDefault } from "../../args/flag.ts";
import { startWorker } from "../../args/resources.ts";
import { effortFlag, JSON_RESULT } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { onInterrupt } from "../../io/signals.ts";
import { print, printJson, showProgress, warn } from "../../io/streams.ts";
import { loadSpyLevel, SPY_BEHAVIOR } from "./load_level.ts";
import type { Question } from "./solve_worker.ts";

const IS_CLASSIC = booleanFlag("classic", "use the rules of the course's own program");
const EFFORT = effortFlag(SPY_SOLVE_EFFORT);
const MEMORY = withDefault(
  sizeFlag("memory", "memory limit for the solver's table"),
  `${SPY_SOLVE_MEMORY / MIB}MiB`,
);
const PROGRESS_INTERVAL_MS = 250;
const MAX_NAMES_LISTED = 100;

/** Prints ten decimal places. Bounds are rounded outward, so that they remain proven. */
function printSolution({ winChance, exact, forcedWin }: SpySolution): void {
  const low = (exact ? Math.round : Math.floor)(winChance.low * 1e10) / 1e10;
  const high = Math.ceil(winChance.high * 1e10) / 1e10;
  const bounds = `between ${low} and ${high} (proven bounds; the search was stopped)`;
  print(`Best chance of winning: ${exact ? `${low} (exact)` : bounds}`);
  const answer = forcedWin ? "yes" : "no";
  print(`The player can always win: ${forcedWin === null ? "not known" : answer}`);
}

/** Shows progress while it waits. If the program is interrupted, it reports the bounds so far. */
async function solveAndReport(
  question: Question,
  report: (solution: SpySolution) => void,
): Promise<void> {
  const worker = startWorker("spy");
  const { promise, resolve, reject } = Promise.withResolvers<void>();
  let latest: SpySolution = { winChance: { low: 0, high: 1 }, exact: false, forcedWin: null };
  worker.onerror = ({ message }) => reject(new Error(message));
  worker.onmessage = ({ data: { solution, isFinal } }) => {
    latest = solution;
    if (isFinal) resolve();
  };
  worker.postMessage(question);
  const progressLine = (): string => {
    const time = formatCount(Math.round(performance.now() / 1000), "second");
    return `Solving for ${time}: ${formatChanceRange(latest.winChance)}`;
  };
  const timer = setInterval(() => showProgress(progressLine), PROGRESS_INTERVAL_MS);
  const removeHandler = onInterrupt(() => report(latest));
  await promise.finally(() => {
    removeHandler();
    clearInterval(timer);
    worker.terminate();
  });
  report(latest);
}

async function run(args: Arguments): Promise<void> {
  args.rejectCombination(IS_CLASSIC, SPY_BEHAVIOR);
  const isClassic = args.get(IS_CLASSIC);
  const { config, map } = loadSpyLevel(args.operands, isClassic ? CLASSIC_EDITION : undefined);
  const area = graphToJson(map, { tolls: true });
  const limits = { effort: args.get(EFFORT), memory: args.get(MEMORY) };
  const question = { area, config, spy: args.get(SPY_BEHAVIOR), isClassic, ...limits };
  await solveAndReport(question, args.get(JSON_RESULT) ? printJson : printSolution);
  const { unreachable, unaffordable } = findInaccessibleNodes(map, config.budget);
  const output = args.get(JSON_RESULT) ? warn : print;
  const list = (names: string[]): string => formatList(names, "and", MAX_NAMES_LISTED);
  if (unreachable.length > 0) output(`Nodes that cannot be reached: ${list(unreachable)}`);
  if (unaffordable.length > 0) output(`Nodes that cannot be afforded: ${list(unaffordable)}`);
}

export const COMMAND: Subcommand = {
  operands: "CONFIG AREA",
  description: "find the best possible chance of catching the spy",
  flags: [SPY_BEHAVIOR, IS_CLASSIC, EFFORT, MEMORY, JSON_RESULT],
  examples: ["graphgames spy solve config1.txt area1.txt"],
  run,
};
