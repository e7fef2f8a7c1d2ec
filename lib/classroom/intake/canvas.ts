// Reads the names in a download from Canvas: name[_LATE]_userId_attachmentId_filename.
import type { Entry } from "./entry.ts";

/** A name and a file name may also contain numbers, so ids of three or more digits are preferred. */
const FILE_PATTERNS = [
  /^(?<name>.*?)(?<late>_LATE)?_(?<user>[1-9]\d{2,})_(?<attachment>[1-9]\d{2,})_(?<file>.+)$/is,
  /^(?<name>.*?)(?<late>_LATE)?_(?<user>[1-9]\d*)_(?<attachment>[1-9]\d*)_(?<file>.+)$/is,
  /^(?<name>.*?)(?<late>_LATE)?_(?<user>[1-9]\d*)_(?<file>(text|link)\.html)$/is,
];
/** Matches the `-1` of `Player-1.java`, `game-1.py.txt` and `game.py-1.txt`. */
const RESUBMISSION_SUFFIX = /(?<=.)(?:-([1-9]\d?)){1,3}(?=(?:\.[a-z]\w*){1,2}$)/i;

export interface CanvasFile {
  readonly name: string;
  readonly canvasId: string;
  readonly isLate: boolean;
  readonly attachmentId: number;
  readonly version: number;
  /** The entry, under the name that the student gave it. */
  readonly entry: Entry;
}

export function parseCanvasFile(entry: Entry): CanvasFile | undefined {
  const groups = FILE_PATTERNS.map((pattern) => pattern.exec(entry.name)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { name, late, user, attachment = "0", file } = groups;
  return {
    name: name || user,
    canvasId: user,
    isLate: late !== undefined,
    attachmentId: Number(attachment),
    version: Number(RESUBMISSION_SUFFIX.exec(file)?.[1] ?? 0),
    entry: { ...entry, name: file.replace(RESUBMISSION_SUFFIX, "") },
  };
}

/** Returns the newest version of each of one student's files. */
export function selectNewest(files: readonly CanvasFile[]): Entry[] {
  const sorted = files.toSorted((a, b) => a.attachmentId - b.attachmentId || a.version - b.version);
  return [...new Map(sorted.map(({ entry }) => [entry.name, entry])).values()];
}
