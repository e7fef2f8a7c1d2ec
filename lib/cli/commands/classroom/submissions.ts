// Reads submissions from the disk. `lib/classroom/intake` decides what belongs to each student.
import { basename, join, resolve } from "@std/path";
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { type Submission, SubmissionError } from "../../../classroom/exercise.ts";
import { type ByteSource, type Entry, isZip } from "../../../classroom/intake/entry.ts";
import { MAX_CLASS_ZIP_ENTRIES } from "../../../classroom/intake/limits.ts";
import { findSubmissions, toSubmission } from "../../../classroom/intake/students.ts";
import { unpack } from "../../../classroom/intake/unpack.ts";
import { listZip } from "../../../classroom/intake/zip_entries.ts";
import { describeSystemError, withFileErrors } from "../../io/system_errors.ts";
import { withDependencies } from "../../launcher/own_files.ts";

type Stat = (path: string) => Deno.FileInfo;

function describeReadError(path: string, error: unknown): string {
  return `${quote(basename(path))} cannot be read: ${describeSystemError(error)}`;
}

function withSubmissionErrors<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw new SubmissionError(describeReadError(path, error));
  }
}

function readRange(path: string, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  const file = Deno.openSync(path);
  try {
    file.seekSync(offset, Deno.SeekMode.Start);
    let filled = 0;
    while (filled < length) {
      const count = file.readSync(bytes.subarray(filled));
      if (count === null) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    file.close();
  }
}

function openFile(path: string, size: number): ByteSource {
  function read(offset: number, length: number): Uint8Array {
    if (offset >= size) return new Uint8Array();
    return withSubmissionErrors(
      path,
      () => readRange(path, offset, Math.min(length, size - offset)),
    );
  }
  return { size, read };
}

/** `stat` decides whether the symbolic links directly in the folder are followed. */
function listFolder(folder: string, stat: Stat): Entry[] {
  const children = withSubmissionErrors(folder, () => [...Deno.readDirSync(folder)]);
  return children.map(({ name }) => readEntry(join(folder, name), stat));
}

function readEntry(path: string, stat: Stat): Entry {
  const name = basename(path);
  try {
    const { isDirectory, isFile, size } = stat(path);
    if (isDirectory) return { kind: "folder", name, list: () => listFolder(path, Deno.lstatSync) };
    if (!isFile) return { kind: "special", name };
    return { kind: "file", name, size, isPacked: false, open: () => openFile(path, size) };
  } catch (error) {
    // A hidden link may point nowhere, as an editor's lock file does.
    if (name.startsWith(".")) return { kind: "special", name };
    return { kind: "invalid", name, problem: describeReadError(path, error) };
  }
}

/** Throws an `InputError` if the path, which the user typed, cannot be accessed. */
function readGivenPath(path: string): Entry {
  const info = withFileErrors(path, () => Deno.statSync(path));
  return readEntry(resolve(path), () => info);
}

async function readClass(path: string): Promise<Submission[]> {
  const entry = readGivenPath(path);
  if (entry.kind === "folder") {
    return findSubmissions(listFolder(resolve(path), Deno.statSync), "folder");
  }
  if (entry.kind === "file" && isZip(entry)) {
    return findSubmissions(await listZip(entry, MAX_CLASS_ZIP_ENTRIES), "zip");
  }
  throw new InputError("this is a file, not a folder or a .zip archive", path);
}

/**
 * Returns one submission for each student in a class's zip or folder, without reading their files.
 * Rejects with an `InputError` if the class itself cannot be read, or is empty.
 */
export async function listSubmissions(path: string): Promise<Submission[]> {
  try {
    const submissions = await readClass(path);
    if (submissions.length === 0) throw new InputError("it holds no submission", path);
    return submissions;
  } catch (error) {
    throw error instanceof SubmissionError ? new InputError(error.message, path) : error;
  }
}

/** Returns one student's file, folder or zip. A Python file comes with the modules that it imports. */
export function readSubmission(path: string): Submission {
  const entry = readGivenPath(path);
  if (entry.kind !== "file" || !/\.py$/i.test(entry.name)) return toSubmission(entry);
  const [, ...modules] = withDependencies(resolve(path));
  const entries = [entry, ...modules.map((module) => readEntry(module, Deno.lstatSync))];
  return { name: entry.name, readFiles: () => unpack(entries) };
}
