// Reads the list of files in a zip archive, and the content of one file at a time.
// deno-lint-ignore-file no-import-prefix -- Packages are imported by their full names.
import {
  type Entry as ZipEntry,
  type FileEntry as ZipFileEntry,
  Reader,
  ZipReader,
} from "npm:@zip.js/zip.js@2.25.1/lib/zip-core.js";
import { formatNumber, quote } from "../../base/format.ts";
import { SubmissionError } from "../exercise.ts";
import type { ByteSource } from "./entry.ts";

/** An unsafe path is listed too, so that it fails only the student whose folder it is in. */
const OPTIONS = {
  extractPrependedData: true,
  useWebWorkers: false,
  checkSignature: true,
  filenameValidation: "tolerant",
} as const;
const STORED = 0;
const DEFLATED = 8;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;

class SourceReader extends Reader<ByteSource> {
  constructor(readonly source: ByteSource) {
    super(source);
    this.size = source.size;
  }

  override readUint8Array(offset: number, length: number): Promise<Uint8Array> {
    return Promise.resolve(this.source.read(offset, length).slice());
  }
}

export function isZipLink({ externalFileAttributes }: ZipEntry): boolean {
  return (externalFileAttributes >>> 16 & UNIX_TYPE_MASK) === UNIX_LINK;
}

/** Throws a `SubmissionError` if the archive is damaged or lists more than `maxCount` entries. */
export async function readZipEntries(
  source: ByteSource,
  name: string,
  maxCount: number,
): Promise<ZipEntry[]> {
  const entries: ZipEntry[] = [];
  const reader = new ZipReader(new SourceReader(source), OPTIONS);
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(entry) <= maxCount) continue;
      throw new SubmissionError(`${quote(name)} lists more than ${formatNumber(maxCount)} files`);
    }
    // If the archive was cut short, the directory that was found may be that of a zip inside it.
    if (!reader.prependedData?.length) return entries;
  } catch (error) {
    if (error instanceof SubmissionError) throw error;
  }
  throw new SubmissionError(`${quote(name)} is damaged, or is not a zip archive`);
}

/** The caller must check the listed size first, because that much memory is allocated. */
export async function readZipFile(name: string, entry: ZipFileEntry): Promise<Uint8Array> {
  const file = `${quote(entry.filename)} in ${quote(name)}`;
  if (entry.encrypted) throw new SubmissionError(`${file} is encrypted with a password`);
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new SubmissionError(`${file} uses a compression method other than Deflate`);
  }
  const content = new Uint8Array(entry.uncompressedSize);
  let length = 0;
  // `set` throws as soon as the output is larger than the listed size.
  const write = (chunk: Uint8Array): void => {
    content.set(chunk, length);
    length += chunk.length;
  };
  try {
    await entry.getData(new WritableStream({ write }));
    if (length === content.length) return content;
  } catch {
    // Invalid data and a wrong checksum get the same message as a wrong size.
  }
  throw new SubmissionError(`${file} is damaged: its size or checksum is not the listed one`);
}
