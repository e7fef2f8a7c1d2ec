import { InputError, LimitError } from "../../../base/errors.ts";
import { formatCount, formatNumber } from "../../../base/format.ts";
import { MAX_COPS } from "../../../cop/rules/position.ts";
import {
  isDetailed,
  isFiltered,
  type Question,
  type RowFormat,
} from "../../../cop/solver/census/question.ts";
import { csvHeader } from "../../../cop/solver/census/rows.ts";
import type { Tally } from "../../../cop/solver/census/tally.ts";
import { mergeTallies, readTally } from "../../../cop/solver/census/tally_files.ts";
import { tallyLines } from "../../../cop/text/tally_lines.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, toggle } from "../../args/flag.ts";
import { JOBS, JSON_RESULT, MEMORY } from "../../args/flags.ts";
import { jobCount } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { SIGNAL_STATUS } from "../../io/job_control.ts";
import { statOf } from "../../io/paths.ts";
import { isStandardInput, nameOf, readBytes, STANDARD_INPUT } from "../../io/read_file.ts";
import { isTerminal, print, printAll, printJson, warn } from "../../io/streams.ts";
import { CensusReader } from "./census_reader.ts";
import { RULE_FLAGS, rulesOf } from "./rule_flags.ts";

const COPS = integer("cops", "K", "ask whether K cops win, not for the cop number", {
  most: MAX_COPS,
});
const TIME = toggle("time", "add the capture times");
const THROTTLE = toggle("throttle", "add the throttling numbers");
const EACH = toggle("each", "print a line for each graph, not the tally");
const CSV = toggle("csv", "print each graph as a row of a CSV table");
const DECIDE = toggle("decide", "leave capture times out of each graph's JSON or CSV");
const MIN_COPS = integer("min-cops", "K", "print the graphs that need K cops or more", {
  least: 0,
});
const MAX_NEEDED = integer("max-cops", "K", "print those that need K cops or fewer", { least: 0 });
const MIN_TIME = integer("min-time", "T", "print those whose capture time is T or more", {
  least: 0,
});
const MERGE = toggle("merge", "add up the JSON tallies in the files");

/** Ctrl-C also ends the program that feeds the pipe, and that end may be noticed first. */
const SIGNAL_WAIT_MS = 5;

export const COMMAND: Subcommand = {
  operands: "[FILE...]",
  about: "solve a stream of graph6, sparse6 or digraph6, and tally the results",
  flags: [
    ...RULE_FLAGS,
    ...[COPS, TIME, THROTTLE, EACH, CSV, DECIDE, MIN_COPS, MAX_NEEDED, MIN_TIME, MERGE],
    { ...MEMORY, about: "the most that each thread's tables may take" },
    JOBS,
    JSON_RESULT,
  ],
  examples: [
    "geng -c 8 | graphgames cop census --time",
    "geng -c 5 | graphgames cop census --zombies --each --csv",
    "graphgames convert petersen --to graph6 | graphgames cop census --min-cops 3",
  ],
  async run(args: Arguments): Promise<void> {
    args.exclude(MERGE, COPS, TIME, THROTTLE, EACH, CSV, DECIDE, MIN_COPS, MAX_NEEDED, MIN_TIME);
    args.exclude(CSV, JSON_RESULT);
    args.exclude(DECIDE, TIME, MIN_TIME);
    const question = questionOf(args);
    const paths = args.operands.length > 0 ? args.operands : [STANDARD_INPUT];
    if (args.operands.length === 0 && isTerminal("stdin")) {
      warn("Reading from the terminal; Ctrl-D ends the input.");
    }
    const tally = args.has(MERGE) ? merge(paths, args) : await takeCensus(paths, question, args);
    if (!question.rows && args.has(JSON_RESULT)) printJson(tally);
    else if (!question.rows) printAll(tallyLines(tally));
    if (tally.unresolved > 0 && !args.has(MERGE)) {
      throw new LimitError(`${formatCount(tally.unresolved, "graph is", "graphs are")} unresolved`);
    }
  },
};

function questionOf(args: Arguments): Question {
  const filters = {
    minCops: args.get(MIN_COPS),
    maxCops: args.get(MAX_NEEDED),
    minTime: args.get(MIN_TIME),
  };
  const rows = rowFormat(args, isFiltered(filters));
  // A line that holds only the graph has no use for more than the filters ask.
  const hasAnswers = rows !== "graph";
  return {
    ...filters,
    rules: rulesOf(args).name,
    cops: args.get(COPS),
    time: hasAnswers && (args.has(TIME) || (isDetailed({ rows }) && !args.has(DECIDE))),
    throttle: hasAnswers && args.has(THROTTLE),
    rows,
    memory: args.get(MEMORY),
  };
}

function rowFormat(args: Arguments, isFilter: boolean): RowFormat | undefined {
  if (args.has(CSV)) return "csv";
  if (!args.has(EACH) && !isFilter) return undefined;
  if (args.has(JSON_RESULT)) return "json";
  return args.has(EACH) ? "text" : "graph";
}

async function takeCensus(
  paths: readonly string[],
  question: Question,
  args: Arguments,
): Promise<Tally> {
  const reader = new CensusReader(question, jobCount(args));
  const warnOfPartial = (): void => {
    const { tally, file, line } = reader;
    warn(`Partial counts, up to line ${formatNumber(line)} of ${file}:`);
    if (isFiltered(question)) warn(`${formatCount(tally.graphs, "graph")} read`);
    else if (args.has(JSON_RESULT)) warn(JSON.stringify({ partial: true, file, line, ...tally }));
    else tallyLines(tally).forEach((text) => warn(text));
  };
  const stopListening = onStop(warnOfPartial);
  try {
    if (question.rows === "csv") print(csvHeader(question).join(","));
    for (const path of paths) await reader.read(path);
    await new Promise((resolve) => setTimeout(resolve, SIGNAL_WAIT_MS));
    return reader.tally;
  } catch (error) {
    if (error instanceof InputError && reader.tally.graphs > 0) warnOfPartial();
    throw error;
  } finally {
    stopListening();
  }
}

/** Runs `lastWords` and exits if the process is told to stop. Returns a way to call that off. */
function onStop(lastWords: () => void): () => void {
  const signals = Deno.build.os === "windows"
    ? ["SIGINT" as const]
    : ["SIGINT", "SIGTERM"] as const;
  const removals = signals.map((signal) => {
    const listener = (): void => {
      try {
        lastWords();
      } finally {
        Deno.exit(SIGNAL_STATUS[signal]);
      }
    };
    Deno.addSignalListener(signal, listener);
    return () => Deno.removeSignalListener(signal, listener);
  });
  return () => removals.forEach((remove) => remove());
}

function merge(paths: readonly string[], args: Arguments): Tally {
  const names = new Map<string, string>();
  const files = paths.map((path) => {
    const identity = identityOf(path);
    const earlier = names.get(identity);
    if (earlier !== undefined) {
      const how = earlier === path ? "it is named twice" : `it is the same file as ${earlier}`;
      throw new InputError(`${how}, and would be counted twice`, nameOf(path));
    }
    names.set(identity, path);
    return readTally(readBytes(path), nameOf(path));
  });
  const isStated = RULE_FLAGS.some((flag) => args.has(flag));
  return mergeTallies(files, isStated ? rulesOf(args) : undefined, warn);
}

/** The same for every name of one file, links included. */
function identityOf(path: string): string {
  if (isStandardInput(path)) return STANDARD_INPUT;
  const info = statOf(path);
  if (!info) return path;
  return info.ino ? `inode ${info.dev} ${info.ino}` : Deno.realPathSync(path);
}
