// For the commands that write files into a folder.
import { InputError } from "../../../base/errors.ts";
import { shellQuote } from "../../../base/escaping.ts";
import { toggle } from "../../args/flag.ts";
import { isMissing, statOf } from "../../io/paths.ts";
import { writeTogether } from "../../io/write_file.ts";

export const FORCE = toggle("force", "replace those files if they exist");

export function checkFree(files: readonly string[], force: boolean): void {
  for (const file of files.filter((file) => !isMissing(file))) {
    if (!statOf(file)?.isFile) throw new InputError("this exists and is not a file", file);
    if (!force) throw new InputError("this file exists; --force replaces it", file);
  }
}

/** Writes all the files or none. One may have appeared since the command first looked. */
export function writeNew(
  files: readonly (readonly [path: string, content: string])[],
  force: boolean,
): void {
  checkFree(files.map(([path]) => path), force);
  writeTogether(files);
}

/** A path as an operand in a command to paste: whole for the shell, and no flag for us. */
export function pathWord(path: string): string {
  return shellQuote(path.startsWith("-") ? `./${path}` : path);
}
