// Helpers for the commands that write several files into a folder.
import { InputError } from "../../../base/errors.ts";
import { booleanFlag } from "../../args/flag.ts";
import { isMissing, tryStat } from "../../io/paths.ts";
import { writeAllAtomically } from "../../io/write_file.ts";

export const FORCE = booleanFlag("force", "replace those files if they exist");

/** Throws if a path exists, unless it is a regular file and `force` is set. */
export function checkOutputPaths(paths: readonly string[], force: boolean): void {
  for (const path of paths.filter((path) => !isMissing(path))) {
    if (!tryStat(path)?.isFile) throw new InputError("this exists and is not a file", path);
    if (!force) throw new InputError("this file exists; --force replaces it", path);
  }
}

/** Writes all the files or none. It checks again, in case a file has appeared in the meantime. */
export function writeOutputFiles(
  files: readonly (readonly [string, string])[],
  force: boolean,
): void {
  checkOutputPaths(files.map(([path]) => path), force);
  writeAllAtomically(files);
}
