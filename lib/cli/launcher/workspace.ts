import { isAbsolute, resolve } from "node:path";
import { LimitError } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import { ProgramError } from "../../classroom/programs.ts";
import { tryStat } from "../io/paths.ts";
import { warn } from "../io/streams.ts";
import { withFileErrors } from "../io/system_errors.ts";
import { ChildProgram } from "./child.ts";
import { FileSet, pathInCopy } from "./file_set.ts";
import { listSoftwareFor } from "./installations.ts";
import {
  findExecutable,
  homeFolder,
  IS_WINDOWS,
  isPath,
  isWithin,
  tryRealPath,
} from "./locations.ts";
import { isGeneralFolder, PATH_IN_WORD, type ProgramFiles, withDependencies } from "./own_files.ts";
import { bubblewrapArguments } from "./sandbox.ts";
import { TemporaryFolder } from "./temporary_folder.ts";

/** How programs are confined. It is the same for all programs of one run of graphgames. */
export interface Confinement {
  readonly env: Readonly<Record<string, string>>;
  /** The path of bubblewrap, or undefined if it is not used. */
  readonly bubblewrap?: string;
  /** The paths that a program may read under bubblewrap. */
  readonly readable: readonly string[];
}

const TEMP_FOLDER = "/tmp";
const PROBE_TIMEOUT_MS = 30_000;

function toRealPaths(paths: readonly string[]): string[] {
  return [...new Set(paths.flatMap((path) => tryRealPath(path) ?? []))];
}

/** Returns the files to copy. Throws a `LimitError` if even those in `paths` are too large. */
function collectFiles({ paths, surroundingFolders = [], excluded = [] }: ProgramFiles): FileSet {
  const realExcluded = toRealPaths(excluded);
  const general = toRealPaths(surroundingFolders).find(isGeneralFolder);
  let reason = `${general} is not one program's folder`;
  try {
    if (!general) return new FileSet([...paths, ...surroundingFolders], realExcluded);
  } catch (error) {
    if (!(error instanceof LimitError) || surroundingFolders.length === 0) throw error;
    reason = error.reason;
  }
  warn(`A program gets only the files that its command names, because ${reason}.`);
  const code = paths.flatMap(withDependencies)
    .filter((path) => paths.includes(path) || !excluded.includes(path));
  const folders = surroundingFolders.filter((path) => general && !isGeneralFolder(path));
  return new FileSet([...code, ...folders], realExcluded);
}

/** Starts the commands of one submission or bot, each in a new copy of its files. */
export class Workspace {
  readonly #files: FileSet | LimitError;
  readonly #cwd: string;
  /** The folders that exist in every copy, even if they are empty there. */
  readonly #privateFolders: string[];

  constructor(readonly confinement: Confinement, files: ProgramFiles) {
    const { cwd, paths, surroundingFolders = [], excluded = [] } = files;
    this.#cwd = tryRealPath(cwd) ?? cwd;
    const all = toRealPaths([homeFolder(), cwd, ...paths, ...surroundingFolders]);
    // Only an excluded folder that would be readable is replaced, so that no other name is revealed.
    const exposed = toRealPaths(excluded)
      .filter((path) => confinement.readable.some((folder) => isWithin(path, folder)));
    this.#privateFolders = [...all, ...exposed].filter((path) => tryStat(path)?.isDirectory);
    try {
      this.#files = collectFiles(files);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      this.#files = error;
    }
  }

  /** Throws a `ProgramError` if the program cannot start. It may also read the `inputs`. */
  start([program, ...args]: readonly string[], inputs: readonly string[] = []): ChildProgram {
    const files = this.#files;
    if (files instanceof LimitError) throw new ProgramError("crash", files.reason);
    const executable = this.#findExecutable(program);
    const isCopied = isPath(program) && files.has(tryRealPath(executable) ?? "");
    const { bubblewrap, env } = this.confinement;
    const readable = bubblewrap
      ? [...this.confinement.readable, ...inputs, ...listSoftwareFor(executable, { isCopied })]
      : [];
    for (const path of readable.filter(tryStat)) files.addLinksTo(path);
    const copy = this.#copy(files);
    const root = copy.path;
    const onExit = copy.remove;

    if (bubblewrap) {
      const privateFolders = this.#privateFolders;
      const view = { root, cwd: this.#cwd, readable: toRealPaths(readable), privateFolders };
      const command = [bubblewrap, ...bubblewrapArguments(view), executable, ...args];
      return new ChildProgram(command, { env, onExit });
    }
    const toCopy = (path: string): string => {
      const realPath = isAbsolute(path) && tryRealPath(path);
      return realPath && files.has(realPath) ? pathInCopy(root, realPath) : path;
    };
    const command = [
      isCopied ? toCopy(executable) : executable,
      ...args.map((word) => tryStat(word) ? toCopy(word) : word.replace(PATH_IN_WORD, toCopy)),
    ];
    const temp = pathInCopy(root, TEMP_FOLDER);
    const cwd = pathInCopy(root, this.#cwd);
    return new ChildProgram(command, { env: { ...env, TMPDIR: temp, TEMP: temp }, cwd, onExit });
  }

  #findExecutable(program: string): string {
    const path = findExecutable(program, this.#cwd);
    if (path) return path;
    // Windows adds an extension such as `.exe` by itself.
    if (IS_WINDOWS) return isPath(program) ? resolve(this.#cwd, program) : program;
    throw new ProgramError("crash", `there is no program ${quote(program)}`);
  }

  #copy(files: FileSet): TemporaryFolder {
    const copy = new TemporaryFolder();
    withFileErrors(copy.path, () => {
      for (const folder of [TEMP_FOLDER, "/dev/shm", this.#cwd, ...this.#privateFolders]) {
        Deno.mkdirSync(pathInCopy(copy.path, folder), { recursive: true });
      }
      files.copyTo(copy.path);
    });
    return copy;
  }
}

/** Runs a command that has no files of its own, and returns its error if it fails. */
export async function probe(
  command: readonly string[],
  confinement: Confinement,
  cwd: string,
): Promise<ProgramError | undefined> {
  const workspace = new Workspace(confinement, { cwd, paths: [] });
  return (await ChildProgram.run(() => workspace.start(command), "", PROBE_TIMEOUT_MS)).error;
}
