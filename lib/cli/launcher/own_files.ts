// Decides which files belong to a program that is given as a command.
import { basename, delimiter, dirname, extname, join, parse, resolve } from "node:path";
import { decodeUnicode } from "../../base/decode.ts";
import { IMPLIED_EXTENSIONS, listImportedNames } from "../../classroom/programs.ts";
import { isLink, tryStat } from "../io/paths.ts";
import { isInstalledProgram, isSystemPath, isVirtualEnvironment } from "./installations.ts";
import { homeFolder, isPath, isWithin, listPaths, tryRealPath } from "./locations.ts";

/** Matches each path in a word such as `--model=a.bin` or the class path `lib/*:classes`. */
export const PATH_IN_WORD = new RegExp(`[^=*${delimiter}]+`, "g");

/** The files of one submission or bot. All paths are absolute. */
export interface ProgramFiles {
  /** The folder in which the program runs. It is not copied unless it is listed below. */
  readonly cwd: string;
  /** The files and folders to copy. */
  readonly paths: readonly string[];
  /** Folders that are copied too, unless they are too large or are not the program's alone. */
  readonly surroundingFolders?: readonly string[];
  /** Files and folders that the program must not see, except for the parts listed in `paths`. */
  readonly excluded?: readonly string[];
}

/** Returns the user's files and folders that the words of a command name. */
export function findNamedPaths([program, ...args]: readonly string[], cwd: string): string[] {
  const words = isInstalledProgram(program) ? args : [program, ...args];
  const names = words.flatMap((word) => word ? [word, ...word.match(PATH_IN_WORD) ?? []] : []);
  const paths = names.flatMap((name) => {
    const candidates = IMPLIED_EXTENSIONS.map((extension) => resolve(cwd, name + extension));
    return candidates.find(tryStat) ?? [];
  });
  const isUsers = (path: string): boolean =>
    !isSystemPath(path) || isWithin(path, "/dev/shm") || (isSystemPath(cwd) && isWithin(path, cwd));
  // The first path is the code that runs. A later link could lead that code to a private file.
  return [...new Set(paths)].filter(isUsers).filter((path, i) => i === 0 || !isLink(path));
}

/** Returns whether a folder is the home folder, the temporary folder, or one such as /home. */
export function isGeneralFolder(folder: string): boolean {
  const isAboveHome = isWithin(homeFolder(), folder) && dirname(folder) === parse(folder).root;
  return isAboveHome || [homeFolder(), tryRealPath("/tmp")].includes(folder);
}

/** Returns the modules and packages beside a Python file that its import statements name. */
function findPythonImports(file: string): string[] {
  let names: string[];
  try {
    names = listImportedNames(decodeUnicode(Deno.readFileSync(file)));
  } catch {
    return [];
  }
  const isPackage = (path: string): boolean => listPaths(path).some((it) => it.endsWith(".py"));
  return names.map((name) => join(dirname(file), name))
    .flatMap((path) => isPackage(path) ? path : `${path}.py`)
    .filter((path) => tryStat(path) && !isLink(path));
}

/** Returns a source file and the code beside it that it needs, for Python and Java. */
export function withDependencies(file: string): string[] {
  const paths = new Set([file]);
  for (const path of paths) {
    if (extname(path).toLowerCase() !== ".py") continue;
    for (const imported of findPythonImports(path)) paths.add(imported);
  }
  const isClass = (path: string): boolean => path.endsWith(".class") && !isLink(path);
  return isClass(basename(file)) ? listPaths(dirname(file)).filter(isClass) : [...paths];
}

/** Returns the folder of a command that names no file: `ann` for `ann/bin/bot`, or else `cwd`. */
function findDefaultFolder(program: string, cwd: string): string {
  const folder = resolve(cwd, program, "..", "..");
  return isPath(program) && isWithin(folder, cwd) && !isVirtualEnvironment(folder) ? folder : cwd;
}

/** A command owns the folder of each file that it names, or the current folder if it names none. */
export function findCommandFiles(command: readonly string[]): ProgramFiles {
  const cwd = Deno.realPathSync(".");
  const named = findNamedPaths(command, cwd);
  const files = named.filter((path) => tryStat(path)?.isFile);
  const folders = named.filter((path) => !files.includes(path));
  const parents = files.map((file) => dirname(Deno.realPathSync(file)));
  const surroundingFolders = named.length > 0
    ? [...folders, ...parents]
    : [findDefaultFolder(command[0], cwd)];
  return { cwd, paths: files, surroundingFolders: [...new Set(surroundingFolders)] };
}

/** Returns the same programs, each of which is denied the others' files and the `excluded` ones. */
export function separate(programs: readonly ProgramFiles[], excluded: string[]): ProgramFiles[] {
  const owned = programs.flatMap(({ paths, surroundingFolders = [] }) => [
    ...paths,
    ...surroundingFolders,
  ]);
  return programs.map((files) => ({ ...files, excluded: [...excluded, ...owned] }));
}
