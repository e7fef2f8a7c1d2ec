// Helpers for the commands that write several files into a folder.
import { InputError } from "../../../base/errors.ts";
import { toggle } from "../../args/flag.ts";
import { isMissing, statOf } from "../../io/paths.ts";
import { writeTogether } from "../../io/write_file.ts";

export const FORCE = toggle("force", "replace those files if they exist");

/** Throws if a path exists, unless it is a regular file and `force` is set. */
export function checkFree(paths: readonly string[], force: boolean): void {
  for (const path of paths.filter((path) => !isMissing(path))) {
    if (!statOf(path)?.isFile) throw new InputError("this exists and is not a file", path);
    if (!force) throw new InputError("this file exists; --force replaces it", path);
  }
}

/** Writes all the files or none. It checks again, in case a file has appeared in the meantime. */
export function writeNew(files: readonly (readonly [string, string])[], force: boolean): void {
  checkFree(files.map(([path]) => path), force);
  writeTogether(files);
}
