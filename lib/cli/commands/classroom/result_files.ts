// The files that `check --each` writes: feedback for each student, and the teacher's gradebook.
import { join, resolve } from "@std/path";
import { decodeFile } from "../../../base/decode.ts";
import { InputError } from "../../../base/errors.ts";
import { formatCount, formatList, quote } from "../../../base/format.ts";
import { chooseFeedbackNames, formatFeedback } from "../../../classroom/grading/feedback.ts";
import type { Student, StudentGrade } from "../../../classroom/grading/grade.ts";
import { parseGradebook } from "../../../classroom/grading/gradebook.ts";
import type { Arguments } from "../../args/arguments.ts";
import { stringFlag, UsageError } from "../../args/flag.ts";
import { readBytes } from "../../io/read_file.ts";
import { printNotice, warn } from "../../io/streams.ts";
import { checkWritable, writeAllAtomically, writeAtomically } from "../../io/write_file.ts";
import { isWithin } from "../../launcher/locations.ts";

export const EACH = stringFlag("each", "CLASS", "check a class's zip or folder, and print CSV");
export const WEIGHTS = stringFlag("weights", "FILE", "the points for each check, as CSV");
export const FEEDBACK = stringFlag("feedback", "DIR", "write a report for each student in DIR");
export const GRADEBOOK = stringFlag("gradebook", "FILE", "fill in a Canvas or Moodle export");
export const COLUMN = stringFlag("column", "NAME", "the gradebook's column for the scores");
export const OUT = stringFlag("out", "FILE", "the new gradebook (default: FILE-graded.csv)");

/** Writes the grades, which are in the order of the students. */
type GradeWriter = (grades: readonly StudentGrade[]) => void;

/** Returns undefined unless the path leads to a regular file. A pipe or a deleted file has no path. */
function tryRealFile(path: string): string | undefined {
  try {
    return Deno.statSync(path).isFile ? Deno.realPathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function gradebookOutput(args: Arguments): string | undefined {
  const file = args.get(GRADEBOOK);
  return args.get(OUT) ?? (file && `${file.replace(/\.csv$/i, "")}-graded.csv`);
}

/** Leaves out the files in the class's folder that this command itself reads or writes. */
export function withoutOwnFiles<T extends Student>(args: Arguments, students: readonly T[]): T[] {
  const ownFiles = [args.get(WEIGHTS), args.get(GRADEBOOK), gradebookOutput(args), "/dev/stdout"];
  const ownPaths = ownFiles.map((path) => path && tryRealFile(path));
  return students.filter(({ name }) => {
    const path = tryRealFile(join(args.get(EACH)!, name));
    return path === undefined || !ownPaths.includes(path);
  });
}

function checkOutput(args: Arguments, path: string): void {
  const realPath = tryRealFile(path);
  for (const flag of [GRADEBOOK, WEIGHTS, EACH]) {
    if (realPath && args.has(flag) && realPath === tryRealFile(args.get(flag)!)) {
      throw new UsageError(`writing ${quote(path)} would replace the input of --${flag.name}`);
    }
  }
  checkWritable(path);
}

function prepareFeedback(args: Arguments, students: readonly Student[]): GradeWriter {
  const folder = args.get(FEEDBACK)!;
  if (isWithin(resolve(folder), resolve(args.get(EACH)!))) {
    throw new UsageError("--feedback must be outside the class, or it would count as a submission");
  }
  const paths = chooseFeedbackNames(students).map((name) => join(folder, name));
  for (const path of paths) checkOutput(args, path);
  return (grades) => {
    writeAllAtomically(grades.map((grade, index) => [paths[index], formatFeedback(grade)]));
    printNotice(`Wrote ${formatCount(grades.length, "feedback file")} in ${folder}.`);
  };
}

function warnAbout(description: string, students: readonly Student[]): void {
  const names = students.map(({ name }) => quote(name));
  if (names.length > 0) warn(`${description}: ${formatList(names, "and", names.length)}.`);
}

function prepareGradebook(args: Arguments, students: readonly Student[]): GradeWriter {
  const file = args.get(GRADEBOOK)!;
  const gradebook = parseGradebook(decodeFile(readBytes(file), file), file, args.get(COLUMN));
  const output = gradebookOutput(args)!;
  checkOutput(args, output);
  const hasRow = (student: Student): boolean => gradebook.findOldGrade(student) !== undefined;
  if (!students.some(hasRow)) {
    const advice = `use the submissions as ${gradebook.system} names them in its download`;
    throw new InputError(`no submission has the id of a student in this sheet; ${advice}`, file);
  }
  return (grades) => {
    writeAtomically(output, gradebook.fill(grades));
    const count = formatCount(students.filter(hasRow).length, "grade");
    printNotice(`Wrote ${output}, with ${count} in ${quote(gradebook.columnTitle)}.`);
    const unchecked = grades.filter(({ grade }) => grade.reason).map(({ student }) => student);
    warnAbout("Not checked, and given 0", unchecked.filter(hasRow));
    warnAbout("An earlier grade was replaced for", students.filter(gradebook.findOldGrade));
    warnAbout(`No row of ${file} matches`, students.filter((student) => !hasRow(student)));
  };
}

/** Reads the gradebook and tests every output now, so that no error comes after the long work. */
export function prepareResultFiles(args: Arguments, students: readonly Student[]): GradeWriter[] {
  const writers: GradeWriter[] = [];
  if (args.has(FEEDBACK)) writers.push(prepareFeedback(args, students));
  if (args.has(GRADEBOOK)) writers.push(prepareGradebook(args, students));
  return writers;
}
