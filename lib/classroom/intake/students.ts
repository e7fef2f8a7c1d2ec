// Divides the entries of a class's download among its students.
import { compareNames } from "../../base/format.ts";
import { type Submission, SubmissionError } from "../exercise.ts";
import { type CanvasFile, parseCanvasFile, selectNewest } from "./canvas.ts";
import { type Entry, type FolderEntry, isZip, withoutIgnored } from "./entry.ts";
import { type MoodleItem, parseMoodleItem } from "./moodle.ts";
import { unpack } from "./unpack.ts";

/** Matches the names that show a folder to be one student's project, and not a class. */
const PROJECT_PART = /^(src|bin|lib|out|build|target|tests?|data|docs?|venv|.*\.java)$/i;

type Container = "zip" | "folder";

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...Map.groupBy(items, keyOf).values()];
}

/** A name such as `hw_1_2_final.py` among ordinary names is not taken for a Canvas name. */
function isCanvasDownload(entries: readonly Entry[]): boolean {
  const count = entries.filter(parseCanvasFile).length;
  return count > 0 && 2 * count >= entries.length;
}

/** Returns no entries for a folder that cannot be read. Its submission reports the error later. */
function tryList(folder: FolderEntry): Entry[] {
  try {
    return withoutIgnored(folder.list());
  } catch (error) {
    if (error instanceof SubmissionError) return [];
    throw error;
  }
}

/** Returns whether entries with ordinary names are a class, and not one student's work. */
function isPlainClass(entries: readonly Entry[], container: Container): boolean {
  const others = entries.filter(({ name }) => !PROJECT_PART.test(name));
  const projectPartCount = entries.length - others.length;
  const folderCount = others.filter((entry) => entry.kind === "folder" || isZip(entry)).length;
  if (projectPartCount > 0) return folderCount > projectPartCount;
  if (entries.length === 1) return entries[0].kind === "folder";
  // Compressing a folder of single files puts that folder in the zip.
  return (container === "zip" ? entries.length : folderCount) > 1;
}

/** Replaces the only folder of a download by its content, if that is the class. */
function removeWrapper(entries: readonly Entry[], container: Container): readonly Entry[] {
  const folders = entries.filter((entry) => entry.kind === "folder");
  if (folders.length !== 1 || entries.some(parseMoodleItem)) return entries;
  const inside = tryList(folders[0]);
  const beside = entries.filter((entry) => entry !== folders[0]);
  const isAlone = beside.every(({ kind }) => kind === "invalid");
  const isWrapper = inside.some(parseMoodleItem) || isCanvasDownload(inside) ||
    (isAlone && isPlainClass(inside, container));
  return isWrapper ? [...inside, ...beside] : entries;
}

/** Returns the submission that consists of one file, zip or folder. */
export function toSubmission(entry: Entry): Submission {
  const list = (): Entry[] => entry.kind === "folder" ? withoutIgnored(entry.list()) : [entry];
  return { name: entry.name, readFiles: () => unpack(list()) };
}

function toCanvasSubmission(files: readonly CanvasFile[]): Submission {
  const [{ name, canvasId }] = files;
  const isLate = files.some((file) => file.isLate);
  return { name, canvasId, isLate, readFiles: () => unpack(withoutIgnored(selectNewest(files))) };
}

function toMoodleSubmission(items: readonly MoodleItem[]): Submission {
  const [{ name, moodleId }] = items;
  const list = (): Entry[] => withoutIgnored(items.flatMap((item) => item.list()));
  return { name, moodleId, readFiles: () => unpack(list()) };
}

/** Returns one submission for each student, in the order of their names. */
export function findSubmissions(topLevel: readonly Entry[], container: Container): Submission[] {
  const entries = removeWrapper(withoutIgnored(topLevel), container)
    .toSorted((a, b) => compareNames(a.name, b.name));
  const isCanvas = isCanvasDownload(entries);
  const moodleItems: MoodleItem[] = [];
  const canvasFiles: CanvasFile[] = [];
  const others: Entry[] = [];
  for (const entry of entries) {
    const moodleItem = parseMoodleItem(entry);
    const canvasFile = isCanvas && parseCanvasFile(entry);
    if (moodleItem) moodleItems.push(moodleItem);
    else if (canvasFile) canvasFiles.push(canvasFile);
    else if (!entry.name.startsWith("__")) others.push(entry);
  }
  return [
    ...groupBy(moodleItems, (item) => `${item.moodleId} ${item.name}`).map(toMoodleSubmission),
    ...groupBy(canvasFiles, (file) => `${file.canvasId} ${file.name}`).map(toCanvasSubmission),
    ...others.map(toSubmission),
  ].sort((a, b) => compareNames(a.name, b.name));
}
