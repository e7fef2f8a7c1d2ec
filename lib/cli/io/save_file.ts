// Saves on disk. Nothing but a save is ever replaced.
import { extname, join } from "node:path";
import { InputError, LimitError } from "../../base/errors.ts";
import { MAX_FILE_BYTES } from "../../base/limits.ts";
import { formatBytes } from "../../base/format.ts";
import type { RecordFile } from "../../play/recorder.ts";
import { SAVE_FORMAT } from "../../play/save.ts";
import { isMissing } from "./paths.ts";
import { textInFormat } from "./read_file.ts";
import { warn } from "./streams.ts";
import { onFile } from "./system_errors.ts";
import { writeAtomically } from "./write_file.ts";

/** No shell sees a name that is typed in a game. */
function withHome(path: string): string {
  if (!/^~[/\\]/.test(path)) return path;
  const home = onFile(path, () => Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE"));
  return home ? join(home, path.slice(2)) : path;
}

function saveAt(path: string): string | undefined {
  return textInFormat(path, SAVE_FORMAT, MAX_FILE_BYTES);
}

/** The text of the save that a write would replace. Refuses a file that is not a save. */
export function checkSaveTarget(file: string): string | undefined {
  const path = withHome(file);
  if (path === "-" || /[/\\]$/.test(path)) throw new InputError("a save needs a file name", file);
  if (isMissing(path)) return undefined;
  const old = saveAt(path);
  if (old !== undefined) return old;
  throw new InputError("this exists and is not a save, so it is left as it is", file);
}

function writeSave(file: string, text: string): void {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_FILE_BYTES) {
    throw new LimitError(`the save would pass the limit of ${formatBytes(MAX_FILE_BYTES)}`, file);
  }
  writeAtomically(withHome(file), bytes);
}

export function storeSave(file: string, text: string): void {
  checkSaveTarget(file);
  writeSave(file, text);
}

/** Keeps the save from `game.json` in the first free of `game.1.json`, `game.2.json` and so on. */
function keepBeside(file: string, old: string): void {
  const ending = extname(file);
  for (let number = 1;; number++) {
    const copy = `${file.slice(0, file.length - ending.length)}.${number}${ending}`;
    const isFree = isMissing(withHome(copy));
    if (!isFree && saveAt(withHome(copy)) !== old) continue;
    if (isFree) writeSave(copy, old);
    return warn(`${file} held another saved game, which is kept as ${copy}.`);
  }
}

/** The file of `--record`. `resumed` is the text of the save that the game goes on from. */
export function recordFile(file: string, resumed?: string): RecordFile {
  let isOurs = false;
  return {
    name: file,
    write(text) {
      const old = checkSaveTarget(file);
      if (!isOurs && old !== undefined && old !== text && old !== resumed) keepBeside(file, old);
      writeSave(file, text);
      isOurs = true;
    },
  };
}
