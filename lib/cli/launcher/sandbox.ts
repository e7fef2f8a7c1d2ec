// Builds the command line for bubblewrap.
import { sep } from "node:path";
import { pathInCopy } from "./file_set.ts";
import { isWithin } from "./locations.ts";

/** Without `--cap-drop`, a program that root starts could make a read-only folder writable. */
const ISOLATION_FLAGS = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];

/** What a confined program sees. No path here passes through a symbolic link. */
export interface SandboxView {
  /** The folder with the program's copy. It becomes the root folder, and is all that it can write. */
  readonly root: string;
  readonly cwd: string;
  readonly readable: readonly string[];
  /** Folders that show only their copy, even if they lie inside a readable folder. */
  readonly privateFolders: readonly string[];
}

/** Returns the arguments of `bwrap` that come before the command. */
export function bubblewrapArguments(
  { root, cwd, readable, privateFolders }: SandboxView,
): string[] {
  const isInsideReadable = (folder: string): boolean =>
    !readable.includes(folder) && readable.some((other) => isWithin(folder, other));
  const mounts = [
    ...privateFolders.filter(isInsideReadable).map((
      path,
    ) => ["--bind", pathInCopy(root, path), path]),
    ...readable.map((path) => ["--ro-bind", path, path]),
  ];
  // A later mount hides an earlier one, so a folder must be mounted before those inside it.
  const depth = ([, , path]: string[]): number => path.split(sep).length;
  mounts.sort((a, b) => depth(a) - depth(b));
  return [
    ...ISOLATION_FLAGS,
    ...["--bind", root, "/", "--proc", "/proc", "--dev", "/dev"],
    ...["--bind", pathInCopy(root, "/dev/shm"), "/dev/shm"],
    ...mounts.flat(),
    ...["--chdir", cwd, "--"],
  ];
}
