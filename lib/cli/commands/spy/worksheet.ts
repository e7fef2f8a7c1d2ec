import { join } from "@std/path";
import { formatCount, formatList } from "../../../base/format.ts";
import { ExerciseMaker, FEWEST_NODES, MOST_NODES } from "../../../classroom/worksheet/exercise.ts";
import {
  KEY_FILE,
  STUDENT_FILE,
  studentsOf,
  worksheetFiles,
} from "../../../classroom/worksheet/pages.ts";
import type { Arguments } from "../../args/arguments.ts";
import { integer, text, UsageError, withDefault } from "../../args/flag.ts";
import { SEED } from "../../args/flags.ts";
import { seedSource } from "../../args/resources.ts";
import type { Subcommand } from "../../catalog.ts";
import { isMissing } from "../../io/paths.ts";
import { printWrapped, showProgress, warn } from "../../io/streams.ts";
import { onFile } from "../../io/system_errors.ts";
import { checkFree, FORCE, writeNew } from "./output.ts";

const MOST_SHEETS = 500;

const NODES = withDefault(
  integer("nodes", "N", "places on each map", { least: FEWEST_NODES, most: MOST_NODES }),
  8,
);
const COUNT = withDefault(integer("count", "N", "students", { most: MOST_SHEETS }), 20);
const OUT = text("out", "DIR", "the folder for the sheets, areas and answer key (required)");

/** The files of an earlier, larger set, which the new key does not answer. */
function leftovers(folder: string, names: readonly string[]): string[] {
  if (isMissing(folder)) return [];
  return onFile(folder, () => [...Deno.readDirSync(folder)]).map(({ name }) => name)
    .filter((name) => STUDENT_FILE.test(name) && !names.includes(name)).sort();
}

function run(args: Arguments): void {
  const [nodes, count, folder] = [args.get(NODES), args.get(COUNT), args.get(OUT)];
  if (!folder) throw new UsageError("--out DIR must say where the worksheets go");
  const students = studentsOf(count);
  const names = [KEY_FILE, ...students.flatMap(({ sheet, area }) => [sheet, area])];
  checkFree(names.map((name) => join(folder, name)), args.get(FORCE));
  const stale = leftovers(folder, names);
  const seed = seedSource(args)();
  const maker = new ExerciseMaker(nodes, seed);
  const exercises = students.map((_, made) => {
    showProgress(() => `Made ${made} of ${formatCount(count, "worksheet")}`);
    return maker.next();
  });
  const command = `graphgames spy worksheet --nodes ${nodes} --count ${count} --seed ${seed}`;
  const files = worksheetFiles(exercises, `Made by: ${command}`);
  writeNew(files.map(([name, text]) => [join(folder, name), text]), args.get(FORCE));
  if (stale.length > 0) {
    warn(`The new key does not cover the older ${formatList(stale, "and", 4)}.`);
  }
  printWrapped([
    `Wrote ${formatCount(count, "sheet")} and ${formatCount(count, "area")} into ${folder}.`,
    `The answer key is ${join(folder, KEY_FILE)}.`,
  ]);
}

export const COMMAND: Subcommand = {
  operands: "",
  about: "write a route-finding exercise for each student, and the answer key",
  flags: [NODES, COUNT, SEED, OUT, FORCE],
  examples: ["graphgames spy worksheet --count 3 --seed 1 --out week5"],
  run,
};
