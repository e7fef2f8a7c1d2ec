import { InputError, LimitError } from "../../../base/errors.ts";
import { formatCount, formatList, formatNumber } from "../../../base/format.ts";
import { formatJson } from "../../../base/json.ts";
import { MAX_COPS } from "../../../cop/rules/position.ts";
import type { CensusQuestion, RowFormat } from "../../../cop/census/question.ts";
import { hasFilter, needsSolution } from "../../../cop/census/question.ts";
import { csvColumns } from "../../../cop/census/row_writer.ts";
import type { Tally } from "../../../cop/census/tally.ts";
import { mergeTallies, readTally, type TallyFile } from "../../../cop/census/tally_files.ts";
import { formatTally } from "../../../cop/text/tally_text.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, integerFlag, UsageError } from "../../args/flag.ts";
import { JOBS, JSON_RESULT, MEMORY } from "../../args/shared_flags.ts";
import { jobCount } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { handlePendingSignals, onInterrupt } from "../../io/signals.ts";
import { tryStat } from "../../io/paths.ts";
import { isStandardInput, nameOf, readBytes, STANDARD_INPUT } from "../../io/read_file.ts";
import {
  flush,
  isTerminal,
  print,
  printAll,
  printJson,
  printNotice,
  warn,
} from "../../io/streams.ts";
import { waitAtMost } from "../../io/threads.ts";
import { CensusReader } from "./census_reader.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

const COPS = integerFlag("cops", "K", "only test whether K cops win", { max: MAX_COPS });
const TIME = booleanFlag("time", "add the capture times");
const THROTTLE = booleanFlag("throttle", "add the throttling numbers");
const EACH = booleanFlag("each", "print a line for each graph instead of the tally");
const CSV = booleanFlag("csv", "print each graph as a row of a CSV table");
const DECIDE = booleanFlag("decide", "leave capture times out of each graph's JSON or CSV");
const MIN_NEEDED = integerFlag("min-cops", "K", "print graphs with cop number >= K", { min: 0 });
const MAX_NEEDED = integerFlag("max-cops", "K", "print graphs with cop number <= K", { min: 0 });
const MIN_TIME = integerFlag("min-time", "T", "print graphs with capture time >= T", { min: 0 });
const MERGE = booleanFlag("merge", "add up the JSON tallies in the files");
const RESUMED = booleanFlag(
  "resumed",
  "with --merge: the other files complete the partial tallies",
);
const QUESTION_FLAGS = [COPS, TIME, THROTTLE, EACH, CSV, DECIDE, MIN_NEEDED, MAX_NEEDED, MIN_TIME];

/** How long an interrupted census waits for a program that is slow to read its rows. */
const MAX_OUTPUT_WAIT_MS = 2000;

export const COMMAND: Subcommand = {
  operands: "[FILE...]",
  description: "solve a stream of graph6, sparse6 or digraph6, and tally the results",
  flags: [
    ...RULE_FLAGS,
    ...QUESTION_FLAGS,
    MERGE,
    RESUMED,
    { ...MEMORY, description: "the memory limit for each thread's tables" },
    JOBS,
    JSON_RESULT,
  ],
  examples: [
    "geng -c 8 | graphgames cop census --time",
    "geng -c 5 | graphgames cop census --zombies --each --csv",
    "graphgames convert petersen --to graph6 | graphgames cop census --min-cops 3",
  ],
  async run(args: Arguments): Promise<void> {
    args.rejectCombination(MERGE, ...QUESTION_FLAGS);
    args.rejectCombination(CSV, JSON_RESULT);
    args.rejectCombination(DECIDE, TIME, MIN_TIME);
    if (args.has(RESUMED) && !args.has(MERGE)) throw new UsageError("--resumed needs --merge");
    const question = parseQuestion(args);
    const paths = args.operands.length > 0 ? args.operands : [STANDARD_INPUT];
    if (args.operands.length === 0 && isTerminal("stdin")) {
      printNotice("Reading from the terminal; Ctrl-D ends the input.");
    }
    if (args.has(MERGE)) return printMerged(readTallyFiles(paths), args);
    const tally = await runCensus(paths, question, args);
    if (!question.rowFormat) printCounts(tally, args);
    if (tally.unresolved > 0) {
      throw new LimitError(`${formatCount(tally.unresolved, "graph is", "graphs are")} unresolved`);
    }
  },
};

function parseQuestion(args: Arguments): CensusQuestion {
  const rowFormat = chooseRowFormat(args);
  const showsAnswers = rowFormat !== "graph";
  return {
    rules: parseRuleFlags(args).name,
    cops: args.get(COPS),
    time: showsAnswers && (args.has(TIME) || (needsSolution(rowFormat) && !args.has(DECIDE))),
    throttle: showsAnswers && args.has(THROTTLE),
    minCops: args.get(MIN_NEEDED),
    maxCops: args.get(MAX_NEEDED),
    minTime: args.get(MIN_TIME),
    rowFormat,
    memory: args.get(MEMORY),
  };
}

function chooseRowFormat(args: Arguments): RowFormat | undefined {
  if (args.has(CSV)) return "csv";
  if (![EACH, MIN_NEEDED, MAX_NEEDED, MIN_TIME].some((flag) => args.has(flag))) return undefined;
  if (args.has(JSON_RESULT)) return "json";
  return args.has(EACH) ? "text" : "graph";
}

function printCounts(tally: Tally & { partial?: true }, args: Arguments): void {
  if (args.has(JSON_RESULT)) printJson(tally);
  else printAll(formatTally(tally));
}

function markPartial({ tally, file, line }: CensusReader): object {
  return { partial: true, file, line, ...tally };
}

/** Returns a heading, and the counts so far. With `--json` the counts have their own mark. */
function formatPartialCounts(
  reader: CensusReader,
  question: CensusQuestion,
  args: Arguments,
): string[] {
  const { tally, file, line } = reader;
  const heading = `Partial counts, up to line ${formatNumber(line)} of ${file}:`;
  if (hasFilter(question)) return [heading, `${formatCount(tally.graphs, "graph")} read`];
  if (!args.has(JSON_RESULT)) return [heading, ...formatTally(tally)];
  return [heading, formatJson(markPartial(reader))];
}

async function reportInterrupt(
  reader: CensusReader,
  question: CensusQuestion,
  args: Arguments,
): Promise<void> {
  // The counts are reported even if the last rows could not be written.
  await waitAtMost(MAX_OUTPUT_WAIT_MS, reader.stop().catch(() => {}));
  const lines = formatPartialCounts(reader, question, args);
  lines.forEach(printNotice);
  // Standard error may be a closed terminal, so a redirected output gets the tally too.
  if (question.rowFormat || isTerminal("stdout")) return;
  if (args.has(JSON_RESULT)) printJson(markPartial(reader));
  else printAll(lines);
}

async function runCensus(
  paths: readonly string[],
  question: CensusQuestion,
  args: Arguments,
): Promise<Tally> {
  const reader = new CensusReader(question, jobCount(args));
  if (question.rowFormat === "csv") print(csvColumns(question).join(","));
  flush();
  const removeHandler = onInterrupt(() => reportInterrupt(reader, question, args));
  const readAll = async (): Promise<void> => {
    for (const path of paths) await reader.read(path);
  };
  try {
    await readAll().finally(handlePendingSignals);
    return reader.tally;
  } catch (error) {
    if (error instanceof InputError && reader.tally.graphs > 0) {
      formatPartialCounts(reader, question, args).forEach(printNotice);
    }
    throw error;
  } finally {
    removeHandler();
  }
}

/** Prints the sum. If it includes a partial tally, it is marked as partial and the command fails. */
function printMerged(files: TallyFile[], args: Arguments): void {
  const hasRuleFlags = RULE_FLAGS.some((flag) => args.has(flag));
  const sum = mergeTallies(files, warn, hasRuleFlags ? parseRuleFlags(args) : undefined);
  const partialFiles = files.filter(({ isPartial }) => isPartial).map(({ file }) => file);
  if (partialFiles.length === 0 || args.has(RESUMED)) return printCounts(sum, args);
  if (!args.has(JSON_RESULT)) print("Partial counts:");
  printCounts({ partial: true, ...sum }, args);
  throw new InputError(
    `the sum is partial, because it includes ${formatList(partialFiles)}; ` +
      "if the other files count the remaining graphs, add --resumed",
  );
}

function readTallyFiles(paths: readonly string[]): TallyFile[] {
  const pathsById = new Map<string, string>();
  return paths.map((path) => {
    const id = fileId(path);
    const earlier = pathsById.get(id);
    if (earlier !== undefined) {
      const cause = earlier === path ? "it is named twice" : `it is the same file as ${earlier}`;
      throw new InputError(`${cause}, and would be counted twice`, nameOf(path));
    }
    pathsById.set(id, path);
    return readTally(readBytes(path), nameOf(path));
  });
}

/** Returns a string that is the same for every path to one file, including links. */
function fileId(path: string): string {
  if (isStandardInput(path)) return STANDARD_INPUT;
  const info = tryStat(path);
  if (!info) return path;
  return info.ino ? `inode ${info.dev} ${info.ino}` : Deno.realPathSync(path);
}
