// Chooses the Java files to compile from all that a student handed in.
import { decode } from "../../../base/decode.ts";
import { formatList, quote } from "../../../base/format.ts";
import { type FileTree, SubmissionError } from "../../exercise.ts";

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const IDENTIFIER = /[\p{L}_$][\p{L}\d_$]*/gu;
const BRACE_OR_DECLARATION = new RegExp(
  `[{}]|\\bpublic\\b|\\b(?:class|interface|enum|record)\\s+(${IDENTIFIER.source})`,
  "gu",
);
const PACKAGE_LINE = /\bpackage\s+([\p{L}\d_.]+)\s*;/gu;
/** Matches the metadata that macOS adds to archives. */
const METADATA_PATH = /(^|\/)(__MACOSX\/|\._)/;

interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** The text with spaces in place of its comments and literals. */
  readonly code: string;
  readonly topLevelTypes: readonly string[];
  readonly nestedTypes: readonly string[];
  readonly publicType?: string;
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

function parseSource(path: string, bytes: Uint8Array): SourceFile {
  const text = decode(bytes).replace(/\r\n?/g, "\n");
  const code = text.replace(COMMENT_OR_LITERAL, blank);
  const topLevelTypes: string[] = [];
  const nestedTypes: string[] = [];
  let publicType: string | undefined;
  let depth = 0;
  let previous = "";
  for (const [token, name] of code.matchAll(BRACE_OR_DECLARATION)) {
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (name && depth > 0) nestedTypes.push(name);
    else if (name) {
      topLevelTypes.push(name);
      if (previous === "public") publicType ??= name;
    }
    previous = token;
  }
  return { path, text, code, topLevelTypes, nestedTypes, publicType };
}

/** Moves a file to the default package. Its line numbers stay the same. */
function removePackages({ text, code }: SourceFile, packages: readonly string[]): string {
  const patterns = packages.map((name) => name.replaceAll(".", "\\.")).flatMap((name) => [
    `\\bpackage\\s+${name}\\s*;`,
    `\\bimport\\s+${name}\\.(?:\\w+|\\*)\\s*;`,
    `(?<![\\w.])${name}\\.(?=[A-Z]\\w*[a-z])`,
  ]);
  if (patterns.length === 0) return text;
  for (const { 0: match, index } of code.matchAll(new RegExp(patterns.join("|"), "g"))) {
    text = text.slice(0, index) + blank(match) + text.slice(index! + match.length);
  }
  return text;
}

/** Returns the file that declares a type, if any. Copies with the same code count as one file. */
function findDeclaration(sources: readonly SourceFile[], name: string): SourceFile | undefined {
  const files = sources.filter(({ topLevelTypes }) => topLevelTypes.includes(name));
  if (new Set(files.map(({ text }) => text.trim())).size <= 1) return files[0];
  const paths = formatList(files.map(({ path }) => quote(path)).sort());
  throw new SubmissionError(`${paths} could each be the class ${name}; hand in only one of them`);
}

/**
 * Returns the sources of the `required` classes, the other classes that they use, and the
 * `provided` files, which replace the student's own. The keys are file names.
 */
export function selectSources(
  files: FileTree,
  required: readonly string[],
  provided: ReadonlyMap<string, string>,
): Map<string, string> {
  const sources = [...files].filter(([path]) => /\.java$/i.test(path) && !METADATA_PATH.test(path))
    .map(([path, bytes]) => parseSource(path, bytes));
  const chosen = new Map<SourceFile, string>();
  const missing: string[] = [];
  for (const name of required) {
    // A file with the right name and no such class is kept, so that the compiler explains the error.
    const file = findDeclaration(sources, name) ??
      sources.find(({ path }) => path.split("/").at(-1) === `${name}.java`);
    if (file) chosen.set(file, name);
    else missing.push(`${name}.java`);
  }
  if (missing.length > 0) throw new SubmissionError(`there is no ${formatList(missing, "or")}`);

  const isDeclared = (name: string): boolean =>
    [...chosen.keys()].some(({ topLevelTypes }) => topLevelTypes.includes(name));
  for (const { code, nestedTypes } of chosen.keys()) {
    for (const name of new Set(code.match(IDENTIFIER))) {
      if (provided.has(`${name}.java`) || nestedTypes.includes(name) || isDeclared(name)) continue;
      const helper = findDeclaration(sources, name);
      if (helper) chosen.set(helper, name);
    }
  }

  const packages = new Set(
    sources.flatMap(({ code }) => [...code.matchAll(PACKAGE_LINE)].map(([, name]) => name)),
  );
  const selected = new Map<string, string>();
  for (const [file, name] of chosen) {
    const typeName = file.topLevelTypes.includes(name) ? file.publicType ?? name : name;
    selected.set(`${typeName}.java`, removePackages(file, [...packages]));
  }
  // A student may have declared an exception in the file of another class.
  for (const [fileName, text] of provided) {
    if (!isDeclared(fileName.replace(".java", ""))) selected.set(fileName, text);
  }
  return selected;
}
