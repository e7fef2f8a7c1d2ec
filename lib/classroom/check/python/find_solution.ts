// Finds the file that defines an exercise's class among the files that a student handed in.
import { decodeUnicode, unicodeEncoding } from "../../../base/decode.ts";
import { compareNames, formatList, quote } from "../../../base/format.ts";
import { closestMatch } from "../../../base/suggest.ts";
import { type FileTree, type Solution, SubmissionError } from "../../exercise.ts";
import { readNotebook } from "./notebook.ts";
import type { ClassSpecification } from "./run_trials.ts";

const PYTHON_EXTENSION = /\.(py|py\.txt|ipynb)$/i;
/** Matches hidden files, such as a notebook's checkpoints, and the files that tools generate. */
const IGNORED_PATH = /(^|\/)(\.[^/]|(__MACOSX|__pycache__|site-packages|venv)\/)/;
const CLASS_DEFINITION = /^[ \t]*class[ \t]+(\w+)/gm;
const FUNCTION_DEFINITION = /^[ \t]*def[ \t]+(\w+)/gm;
const COMMENT_OR_LONG_STRING = /#.*|"""[^]*?"""|'''[^]*?'''/g;

interface PythonFile {
  /** The path under which it was handed in. */
  readonly path: string;
  /** The path under which Python can import it. */
  readonly modulePath: string;
  readonly content: Uint8Array;
  readonly text: string;
}

/** Returns undefined if the file is neither Python nor a valid notebook. */
function readPythonFile(path: string, bytes: Uint8Array): PythonFile | undefined {
  if (!PYTHON_EXTENSION.test(path)) return undefined;
  const isNotebook = /\.ipynb$/i.test(path);
  const text = isNotebook ? readNotebook(decodeUnicode(bytes)) : decodeUnicode(bytes);
  if (text === undefined) return undefined;
  const mustConvert = isNotebook || /^utf-16/i.test(unicodeEncoding(bytes));
  const content = mustConvert ? new TextEncoder().encode(text) : bytes;
  return { path, modulePath: path.replace(PYTHON_EXTENSION, ".py"), content, text };
}

function listNames({ text }: PythonFile, definition: RegExp): string[] {
  return [...text.replace(COMMENT_OR_LONG_STRING, "").matchAll(definition)].map(([, name]) => name);
}

/** Returns the files that define the class, or else those that were probably meant to. */
function findCandidates(
  files: readonly PythonFile[],
  { className, methods }: ClassSpecification,
): readonly PythonFile[] {
  const tests: ((file: PythonFile) => boolean)[] = [
    (file) => listNames(file, CLASS_DEFINITION).includes(className),
    (file) =>
      listNames(file, FUNCTION_DEFINITION).filter((name) => Object.hasOwn(methods, name)).length >
        1,
    (file) => closestMatch(className, listNames(file, CLASS_DEFINITION)) !== undefined,
    () => files.length === 1,
  ];
  return tests.map((test) => files.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** Returns a text without the differences that an editor or an upload makes. */
function normalizeLineEnds(text: string): string {
  return text.split(/\r\n?|\n/).map((line) => line.trimEnd()).filter(Boolean).join("\n");
}

/** A file that is the same as one of the `handout` is the solution only if no other can be. */
export function findSolution(
  submitted: FileTree,
  specification: ClassSpecification,
  handout: ReadonlyMap<string, string>,
): Solution {
  const { className } = specification;
  const files = new Map([...submitted].filter(([path]) => !IGNORED_PATH.test(path)));
  const paths = [...files.keys()].sort(compareNames);
  const pythonFiles = paths.flatMap((path) => readPythonFile(path, files.get(path)!) ?? []);
  const starters = [...handout.values()].map(normalizeLineEnds);
  const edited = pythonFiles.filter(({ text }) => !starters.includes(normalizeLineEnds(text)));
  const allCandidates = findCandidates(pythonFiles, specification);
  const editedCandidates = allCandidates.filter((file) => edited.includes(file));
  const candidates = editedCandidates.length > 0 ? editedCandidates : allCandidates;

  if (candidates.length === 0) {
    const held = formatList(paths.map(quote)) || "no files";
    throw new SubmissionError(
      `no Python file or notebook defines the class ${className}; the submission holds ${held}`,
    );
  }
  if (new Set(candidates.map(({ text }) => normalizeLineEnds(text))).size > 1) {
    const names = formatList(candidates.map(({ path }) => quote(path)));
    throw new SubmissionError(`${names} could each be the solution; keep only one of them`);
  }

  // Of identical copies, the one with the most modules beside it is likeliest to have its helpers.
  const folderOf = ({ path }: PythonFile): string => path.slice(0, path.lastIndexOf("/") + 1);
  const countSiblings = (file: PythonFile): number =>
    pythonFiles.filter((other) => folderOf(other) === folderOf(file)).length;
  const [main] = candidates.toSorted((a, b) => countSiblings(b) - countSiblings(a));
  for (const file of pythonFiles) {
    const isNameTaken = file.path !== file.modulePath && submitted.has(file.modulePath);
    if (!isNameTaken) files.set(file.modulePath, file.content);
  }
  files.set(main.modulePath, main.content);
  return { files, main: main.modulePath };
}
