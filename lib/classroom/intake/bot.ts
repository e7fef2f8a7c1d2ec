// Finds the bot among a student's files, and the command that starts it.
import { decodeUnicode } from "../../base/decode.ts";
import { formatList, quote } from "../../base/format.ts";
import { type FileTree, SubmissionError } from "../exercise.ts";
import { IMPLIED_EXTENSIONS, listImportedNames, PLACEHOLDER } from "../programs.ts";

const PYTHON_FILE = /\.py(\.txt)?$/i;
const READS_INPUT = /^[^#\n]*\b(stdin|fileinput|input\s*\()/m;

export interface BotCommand {
  /** The folder of the submission in which the command runs: "" or a path with a final `/`. */
  readonly folder: string;
  readonly words: readonly string[];
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function nameOf(path: string): string {
  return path.slice(folderOf(path).length);
}

function ambiguityError(paths: readonly string[]): SubmissionError {
  return new SubmissionError(`the bot could be ${formatList(paths.map(quote), "or")}`);
}

/** Returns the Python file that no other imports. Among several, it must be the one that reads input. */
export function findPythonProgram(files: FileTree): string {
  const sources = [...files].filter(([path]) => PYTHON_FILE.test(path)).map(([path, bytes]) => {
    const text = decodeUnicode(bytes);
    return { path, imports: listImportedNames(text), readsInput: READS_INPUT.test(text) };
  });
  if (sources.length === 0) {
    const names = formatList([...files.keys()].map(quote));
    throw new SubmissionError(`it has no Python file, only ${names}`);
  }
  const isTest = (path: string): boolean => /^(tests?(_.*)?|.*_test)\.py$/i.test(nameOf(path));
  const programs = sources.filter(({ path }) => !isTest(path) && nameOf(path) !== "__init__.py");
  const roots = programs.filter(({ path }) => {
    const moduleName = nameOf(path).replace(PYTHON_FILE, "");
    return !programs.some((other) => other.path !== path && other.imports.includes(moduleName));
  });
  const readers = roots.filter(({ readsInput }) => readsInput);
  const candidates = [readers, roots, sources].find((list) => list.length > 0)!;
  if (candidates.length > 1) throw ambiguityError(candidates.map(({ path }) => path));
  return candidates[0].path;
}

/** Returns the student's only file, or else the one Python program. */
function findOnlyProgram(files: FileTree): string {
  return files.size === 1 ? [...files.keys()][0] : findPythonProgram(files);
}

/** Returns the folder in which the first word that names one of the files is a valid path. */
function findCommandFolder(files: FileTree, [program, ...args]: readonly string[]): string {
  const paths = [...files.keys()];
  for (const word of program.includes("/") ? [program, ...args] : args) {
    for (const name of IMPLIED_EXTENSIONS.map((ending) => word.replace(/^\.\//, "") + ending)) {
      if (files.has(name)) return "";
      const matches = paths.filter((path) => path.endsWith(`/${name}`));
      if (matches.length > 1) throw ambiguityError(matches);
      if (matches.length === 1) return matches[0].slice(0, -name.length);
    }
  }
  return "";
}

/** The placeholder stands for the file that `findProgram` returns. Throws a `SubmissionError`. */
export function findBot(
  files: FileTree,
  template: readonly string[],
  findProgram = findOnlyProgram,
): BotCommand {
  if (files.size === 0) throw new SubmissionError("it has no files");
  if (!template.some((word) => word.includes(PLACEHOLDER))) {
    return { folder: findCommandFolder(files, template), words: template };
  }
  const program = findProgram(files);
  const words = template.map((word) => word.split(PLACEHOLDER).join(`./${nameOf(program)}`));
  return { folder: folderOf(program), words };
}
