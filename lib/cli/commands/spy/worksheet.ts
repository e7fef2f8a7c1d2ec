import { basename, join, resolve } from "@std/path";
import { formatCount, formatList } from "../../../base/format.ts";
import { generateExercises, MAX_NODES, MIN_NODES } from "../../../classroom/worksheet/exercise.ts";
import * as pages from "../../../classroom/worksheet/pages.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integerFlag, stringFlag, UsageError, withDefault } from "../../args/flag.ts";
import { SEED } from "../../args/shared_flags.ts";
import { createSeedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { isMissing } from "../../io/paths.ts";
import { showProgress, warn } from "../../io/streams.ts";
import { printWrapped } from "../../io/wrapping.ts";
import { withFileErrors } from "../../io/system_errors.ts";
import { checkOutputPaths, FORCE, writeOutputFiles } from "../output_files.ts";

const MAX_SHEETS = 500;

const NODES = withDefault(
  integerFlag("nodes", "N", "nodes on each map", { min: MIN_NODES, max: MAX_NODES }),
  8,
);
const COUNT = withDefault(integerFlag("count", "N", "students", { max: MAX_SHEETS }), 20);
const OUT = stringFlag("out", "DIR", "the folder for the sheets and areas (required)");
const ANSWERS = stringFlag("answers", "FILE", "the answer key (default: DIR-answers.txt)");

/** Returns a path beside the folder, so that the whole folder can be given to students. */
function defaultKeyPath(folder: string): string {
  return join(folder, "..", `${basename(resolve(folder))}-answers.txt`);
}

/** Warns if the folder has an answer key, which students would get with their sheets. */
function warnOfKeyIn(folder: string): void {
  const path = join(folder, "answers.txt");
  if (!isMissing(path)) warn(`Move ${path} away before you hand out the folder.`);
}

/** Returns the files of an earlier, larger set, for which the new key has no answers. */
function findStaleFiles(folder: string, newNames: readonly string[]): string[] {
  if (isMissing(folder)) return [];
  return withFileErrors(folder, () => [...Deno.readDirSync(folder)]).map(({ name }) => name)
    .filter((name) => pages.STUDENT_FILE.test(name) && !newNames.includes(name)).sort();
}

function run(args: Arguments): void {
  const nodes = args.get(NODES);
  const count = args.get(COUNT);
  const folder = args.get(OUT);
  if (!folder) throw new UsageError("--out DIR must say where the worksheets go");
  const names = pages.worksheetFileNames(count);
  const keyPath = args.get(ANSWERS) ?? defaultKeyPath(folder);
  const studentPaths = names.map((name) => join(folder, name));
  if ([folder, ...studentPaths].some((path) => resolve(path) === resolve(keyPath))) {
    throw new UsageError("--answers must not name the folder, a sheet or an area");
  }
  const paths = [...studentPaths, keyPath];
  checkOutputPaths(paths, args.get(FORCE));
  const stale = findStaleFiles(folder, names);
  const seed = createSeedSource(args)();
  const generator = generateExercises(nodes, seed);
  const exercises = Array.from({ length: count }, (_, i) => {
    showProgress(() => `Made ${i} of ${formatCount(count, "worksheet")}`);
    return generator.next().value;
  });
  const command = `graphgames spy worksheet --nodes ${nodes} --count ${count} --seed ${seed}`;
  const key = pages.formatAnswerKey(exercises, `Made by: ${command}`);
  const texts = [...pages.formatWorksheetFiles(exercises), key];
  writeOutputFiles(paths.map((path, i) => [path, texts[i]]), args.get(FORCE));
  if (stale.length > 0) {
    warn(`The new key does not cover the older ${formatList(stale, "and", 4)}.`);
  }
  warnOfKeyIn(folder);
  printWrapped([
    `Wrote ${formatCount(count, "sheet")} and ${formatCount(count, "area")} into ${folder}.`,
    `The answer key is ${keyPath}.`,
  ]);
}

export const COMMAND: Subcommand = {
  operands: "",
  description: "write a route-finding exercise for each student, and the answer key",
  flags: [NODES, COUNT, SEED, OUT, ANSWERS, FORCE],
  examples: ["graphgames spy worksheet --count 3 --seed 1 --out week5"],
  run,
};
