// Writes saves to disk. A file that is not a save is never overwritten.
import { extname, join } from "node:path";
import { InputError, LimitError } from "../../base/errors.ts";
import { formatBytes } from "../../base/format.ts";
import { MAX_FILE_BYTES } from "../../base/limits.ts";
import type { RecordFile } from "../../play/recorder.ts";
import { SAVE_FORMAT } from "../../play/save.ts";
import { isMissing } from "./paths.ts";
import { readIfJsonFormat } from "./read_file.ts";
import { warn } from "./streams.ts";
import { withFileErrors } from "./system_errors.ts";
import { checkWritable, writeAtomically } from "./write_file.ts";

/** Expands a leading `~/`, because no shell expands a path that is typed in a game. */
function expandHome(path: string): string {
  if (!/^~[/\\]/.test(path)) return path;
  const home = withFileErrors(path, () => Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE"));
  return home ? join(home, path.slice(2)) : path;
}

/** Returns the save in `file`, if it exists. Throws an `InputError` if it holds something else. */
function readOldSave(file: string): string | undefined {
  const path = expandHome(file);
  if (/^-?$|[/\\]$/.test(path)) throw new InputError("a save needs a file name", file);
  if (isMissing(path)) return undefined;
  const oldSave = readIfJsonFormat(path, SAVE_FORMAT, MAX_FILE_BYTES);
  if (oldSave !== undefined) return oldSave;
  throw new InputError("this exists and is not a save, so it was not overwritten", file);
}

/** Throws an `InputError` if a save cannot be written to `file`. Returns any save it holds. */
export function checkSaveTarget(file: string): string | undefined {
  const oldSave = readOldSave(file);
  checkWritable(expandHome(file));
  return oldSave;
}

/** Writes a save without reading the file that it replaces. */
export function writeUnchecked(file: string, text: string): void {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new LimitError(`the save would exceed the limit of ${formatBytes(MAX_FILE_BYTES)}`, file);
  }
  writeAtomically(expandHome(file), bytes);
}

/** Writes a save. If the file holds one already, `checkOldSave` can throw to keep it. */
export function writeSave(file: string, text: string, checkOldSave: (text: string) => void): void {
  const oldSave = readOldSave(file);
  if (oldSave !== undefined) checkOldSave(oldSave);
  writeUnchecked(file, text);
}

/** Copies a save to the first of `NAME.1.json`, `NAME.2.json`, ... that is free or identical. */
function backUpSave(file: string, text: string): void {
  const extension = extname(file);
  for (let number = 1;; number++) {
    const backup = `${file.slice(0, file.length - extension.length)}.${number}${extension}`;
    if (isMissing(expandHome(backup))) writeUnchecked(backup, text);
    else if (readIfJsonFormat(expandHome(backup), SAVE_FORMAT, MAX_FILE_BYTES) !== text) continue;
    return warn(`${file} held another saved game, which is kept as ${backup}.`);
  }
}

/**
 * Returns the file for `--record`. Its first write backs up any save of a different game that is
 * there. `resumedText` is the save that this game was loaded from, which needs no backup.
 */
export function createRecordFile(file: string, resumedText?: string): RecordFile {
  let isFirstWrite = true;
  return {
    name: file,
    write(text) {
      const oldSave = readOldSave(file);
      const isOtherGame = oldSave !== undefined && oldSave !== text && oldSave !== resumedText;
      if (isFirstWrite && isOtherGame) backUpSave(file, oldSave);
      writeUnchecked(file, text);
      isFirstWrite = false;
    },
  };
}
