// Helpers for the commands that write several files into a folder.
import { InputError } from "../../base/errors.ts";
import { booleanFlag } from "../args/flag.ts";
import { isMissing } from "../io/paths.ts";
import { checkWritable, writeAllAtomically } from "../io/write_file.ts";

export const FORCE = booleanFlag("force", "replace those files if they exist");

/** Throws if a path cannot be written, or if it exists and `force` is not set. */
export function checkOutputPaths(paths: readonly string[], force: boolean): void {
  for (const path of paths) {
    checkWritable(path);
    if (!force && !isMissing(path)) {
      throw new InputError("this file exists; --force replaces it", path);
    }
  }
}

/** Writes all the files or none. It checks again, in case a file has appeared in the meantime. */
export function writeOutputFiles(
  files: readonly (readonly [string, string | Uint8Array])[],
  force: boolean,
): void {
  checkOutputPaths(files.map(([path]) => path), force);
  writeAllAtomically(files);
}
