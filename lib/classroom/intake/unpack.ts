// Reads one student's entries into memory, within the limits.
import { compareNames, formatBytes, formatList, formatNumber, quote } from "../../base/format.ts";
import { type FileTree, SubmissionError } from "../exercise.ts";
import { type Entry, type FileEntry, isZip, withoutIgnored } from "./entry.ts";
import * as limits from "./limits.ts";
import { listZip } from "./zip_entries.ts";

const SOURCE_CODE = /\.(py|java|ipynb)(\.txt)?$/i;
const DOCUMENT_OR_MEDIA =
  /\.(pdf|docx?|pptx?|mp[34]|m4[av]|mov|mkv|avi|webm|wmv|wav|gif|png|jpe?g)$/i;
const UNSUPPORTED_ARCHIVE = /\.(rar|7z|zipx|tar|tgz|tar\.(gz|bz2|xz|zst))$/i;

interface Location {
  /** The path of the folder with a final `/`, or "" at the top of the submission. */
  readonly prefix: string;
  readonly zipDepth: number;
}

function checkMax(count: number, max: number, things: string): void {
  if (count > max) throw new SubmissionError(`it has more than ${formatNumber(max)} ${things}`);
}

function checkPath(path: string, name: string): void {
  const byteLength = (text: string): number => new TextEncoder().encode(text).length;
  if (byteLength(name) > limits.MAX_NAME_BYTES || byteLength(path) > limits.MAX_PATH_BYTES) {
    throw new SubmissionError(`the path ${quote(path)} is too long`);
  }
  if (/[\0/]|^\.{0,2}$/.test(name)) throw new SubmissionError(`${quote(name)} is not a file name`);
}

/** Finds the files of a submission. It reads only the zips, and not the files in them. */
class FileFinder {
  readonly files = new Map<string, FileEntry>();
  readonly #kinds = new Map<string, Entry["kind"]>();
  #zipCount = 0;
  #unpackedBytes = 0;

  async addAll(entries: readonly Entry[], location: Location): Promise<void> {
    const { prefix } = location;
    checkMax(prefix.split("/").length - 1, limits.MAX_FOLDER_DEPTH, "levels of folders");
    for (const entry of entries.toSorted((a, b) => compareNames(a.name, b.name))) {
      if (entry.kind === "invalid") throw new SubmissionError(entry.problem);
      if (entry.kind === "special") continue;
      const path = prefix + entry.name;
      this.#reservePath(path, entry);
      const inside = { ...location, prefix: `${path}/` };
      if (entry.kind === "folder") await this.addAll(withoutIgnored(entry.list()), inside);
      else if (!isZip(entry)) this.#addFile(path, entry);
      else await this.#addZip(entry, entries.length === 1 ? location : inside);
    }
  }

  #reservePath(path: string, { name, kind }: Entry): void {
    checkPath(path, name);
    const isRepeated = this.files.has(path) || (this.#kinds.get(path) ?? kind) !== kind;
    if (isRepeated) throw new SubmissionError(`it has two files named ${quote(path)}`);
    this.#kinds.set(path, kind);
    checkMax(this.#kinds.size, limits.MAX_ENTRIES, "files and folders");
  }

  #countUnpackedBytes({ name, size, isPacked }: FileEntry): void {
    if (isPacked && !DOCUMENT_OR_MEDIA.test(name)) this.#unpackedBytes += size;
    if (this.#unpackedBytes <= limits.MAX_UNPACKED_BYTES) return;
    const max = formatBytes(limits.MAX_UNPACKED_BYTES);
    throw new SubmissionError(`it unpacks to more than ${max}, with ${quote(name)}`);
  }

  #addFile(path: string, file: FileEntry): void {
    if (UNSUPPORTED_ARCHIVE.test(path)) {
      throw new SubmissionError(`${quote(file.name)} cannot be unpacked; only .zip archives can`);
    }
    this.#countUnpackedBytes(file);
    this.files.set(path, file);
  }

  async #addZip(zip: FileEntry, { prefix, zipDepth }: Location): Promise<void> {
    checkMax(zipDepth + 1, limits.MAX_ZIP_DEPTH, "levels of zips inside zips");
    checkMax(++this.#zipCount, limits.MAX_ZIPS, "zips");
    this.#countUnpackedBytes(zip);
    const entries = withoutIgnored(await listZip(zip, limits.MAX_ZIP_ENTRIES));
    await this.addAll(entries, { prefix, zipDepth: zipDepth + 1 });
  }
}

/** Returns all the source code, and then the smallest of the other files that fit. */
function selectFiles(files: readonly FileEntry[]): Set<FileEntry> {
  const selected = new Set(files.filter(({ name }) => SOURCE_CODE.test(name)));
  let total = [...selected].reduce((sum, { size }) => sum + size, 0);
  if (total > limits.MAX_KEPT_BYTES) {
    throw new SubmissionError(`its source code is over ${formatBytes(limits.MAX_KEPT_BYTES)}`);
  }
  for (const file of files.filter((it) => !selected.has(it)).sort((a, b) => a.size - b.size)) {
    total += file.size;
    if (file.size <= limits.MAX_DATA_FILE_BYTES && total <= limits.MAX_KEPT_BYTES) {
      selected.add(file);
    }
  }
  return selected;
}

/**
 * Returns the files in and below the entries. A zip that is alone in its folder is replaced by its
 * content, and any other zip becomes a folder of the same name. Throws a `SubmissionError`.
 */
export async function unpack(entries: readonly Entry[]): Promise<FileTree> {
  const finder = new FileFinder();
  await finder.addAll(entries, { prefix: "", zipDepth: 0 });
  const selected = selectFiles([...finder.files.values()]);
  if (selected.size === 0 && finder.files.size > 0) {
    const names = formatList([...finder.files.keys()].map(quote));
    throw new SubmissionError(`it has no source code, only ${names}`);
  }
  const tree = new Map<string, Uint8Array>();
  for (const [path, file] of finder.files) {
    if (selected.has(file)) tree.set(path, (await file.open()).read(0, file.size));
  }
  return tree;
}
