// Reads the list of files in a zip archive, and the content of one file at a time.
// The `unzipSync` of fflate is not used. It needs the whole archive in memory, ignores checksums and
// encryption, and silently truncates a file that is larger than its header says.
// deno-lint-ignore-file no-import-prefix -- Packages are imported by their full names.
import { Inflate } from "npm:fflate@0.8.4";
import { formatNumber, quote } from "../../base/format.ts";
import { SubmissionError } from "../exercise.ts";
import type { ByteSource } from "./entry.ts";

// The records, and the offsets of their fields, are those of section 4.3 of PKWARE's APPNOTE.TXT.
const LOCAL_HEADER = { signature: 0x04034b50, size: 30 };
const CENTRAL_HEADER = { signature: 0x02014b50, size: 46 };
const END_RECORD = { signature: 0x06054b50, size: 22 };
const ZIP64_LOCATOR = { signature: 0x07064b50, size: 20 };
const ZIP64_END_RECORD = { signature: 0x06064b50, size: 56 };
const ZIP64_FIELD = 0x0001;
const UNICODE_PATH_FIELD = 0x7075;
/** A size or an offset with this value is given in the Zip64 field instead. */
const ZIP64_MARKER = 0xffffffff;
const MAX_COMMENT_BYTES = 0xffff;
const MAX_MEAN_HEADER_BYTES = 1024;
const ENCRYPTED_FLAG = 1;
const STORED = 0;
const DEFLATED = 8;
const UNIX_TYPE_MASK = 0o170000;
const UNIX_LINK = 0o120000;
/** Deflate expands its input at most 1,032 times, so one chunk gives at most about 16 MiB. */
const CHUNK_BYTES = 16 * 1024;

/** The characters 128 to 255 of code page 437, which is the format's default for names. */
const CP437 = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const UTF8 = new TextDecoder("utf-8", { fatal: true });

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export interface ZipHeader {
  /** The path as it is written in the archive. */
  readonly path: string;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Reads little-endian numbers. It throws a `RangeError` for one that is past the end. */
class Fields {
  readonly #view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  uint16(offset: number): number {
    return this.#view.getUint16(offset, true);
  }

  uint32(offset: number): number {
    return this.#view.getUint32(offset, true);
  }

  uint64(offset: number): number {
    return Number(this.#view.getBigUint64(offset, true));
  }

  slice(offset: number, length: number): Fields {
    return new Fields(this.bytes.subarray(offset, offset + length));
  }
}

function readRecord(source: ByteSource, offset: number, record: typeof END_RECORD): Fields {
  const fields = new Fields(source.read(offset, record.size));
  if (fields.uint32(0) !== record.signature) throw new RangeError("a record is missing");
  return fields;
}

function findDirectory(source: ByteSource): { count: number; size: number; offset: number } {
  const tailSize = ZIP64_LOCATOR.size + END_RECORD.size + MAX_COMMENT_BYTES;
  const tail = new Fields(source.read(Math.max(0, source.size - tailSize), tailSize));
  let end = tail.bytes.length - END_RECORD.size;
  while (tail.uint32(end) !== END_RECORD.signature) end--;
  const locator = end - ZIP64_LOCATOR.size;
  if (locator >= 0 && tail.uint32(locator) === ZIP64_LOCATOR.signature) {
    const record = readRecord(source, tail.uint64(locator + 8), ZIP64_END_RECORD);
    return { count: record.uint64(32), size: record.uint64(40), offset: record.uint64(48) };
  }
  const size = tail.uint32(end + 12);
  const offset = tail.uint32(end + 16);
  // If the archive was cut short, the record that was found may be that of a zip inside it.
  const endOffset = source.size - tail.bytes.length + end;
  if (offset + size !== endOffset) throw new RangeError("the directory is misplaced");
  return { count: tail.uint16(end + 10), size, offset };
}

function findExtraField(extra: Fields, id: number): Fields | undefined {
  for (let at = 0; at + 4 <= extra.bytes.length; at += 4 + extra.uint16(at + 2)) {
    if (extra.uint16(at) === id) return extra.slice(at + 4, extra.uint16(at + 2));
  }
}

/** Tries UTF-8 first, because many programs write it without setting the flag for it. */
function decodePath(bytes: Uint8Array, extra: Fields): string {
  const unicode = findExtraField(extra, UNICODE_PATH_FIELD);
  try {
    return UTF8.decode(unicode?.uint32(1) === crc32(bytes) ? unicode.bytes.subarray(5) : bytes);
  } catch {
    const toCharacter = (byte: number): string => CP437[byte - 128] ?? String.fromCharCode(byte);
    return Array.from(bytes, toCharacter).join("");
  }
}

function parseHeader(header: Fields): ZipHeader {
  if (header.uint32(0) !== CENTRAL_HEADER.signature) throw new RangeError("a header is missing");
  const path = header.slice(CENTRAL_HEADER.size, header.uint16(28)).bytes;
  const extra = header.slice(CENTRAL_HEADER.size + path.length, header.uint16(30));
  const zip64 = findExtraField(extra, ZIP64_FIELD);
  let zip64Count = 0;
  const [size, packedSize, offset] = [24, 20, 42].map((at) => {
    const value = header.uint32(at);
    return zip64 && value === ZIP64_MARKER ? zip64.uint64(8 * zip64Count++) : value;
  });
  return {
    path: decodePath(path, extra),
    isLink: (header.uint16(40) & UNIX_TYPE_MASK) === UNIX_LINK,
    isEncrypted: (header.uint16(8) & ENCRYPTED_FLAG) !== 0,
    method: header.uint16(10),
    crc: header.uint32(16),
    size,
    packedSize,
    offset,
  };
}

/** Throws a `SubmissionError` if the archive is damaged or lists more than `maxCount` entries. */
export function readZipHeaders(source: ByteSource, name: string, maxCount: number): ZipHeader[] {
  try {
    const { count, size, offset } = findDirectory(source);
    if (count > maxCount || size > maxCount * MAX_MEAN_HEADER_BYTES) {
      throw new SubmissionError(`${quote(name)} lists more than ${formatNumber(maxCount)} files`);
    }
    const directory = new Fields(source.read(offset, size));
    const headers: ZipHeader[] = [];
    for (let at = 0; at < size;) {
      if (headers.length === maxCount) throw new RangeError("the count is wrong");
      const textLengths = [28, 30, 32].map((field) => directory.uint16(at + field));
      const length = textLengths.reduce((sum, part) => sum + part, CENTRAL_HEADER.size);
      headers.push(parseHeader(directory.slice(at, length)));
      at += length;
    }
    return headers;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new SubmissionError(`${quote(name)} is damaged, or is not a zip archive`);
  }
}

/** Throws a `RangeError` as soon as the output is larger than the header says. */
function inflate(source: ByteSource, start: number, { size, packedSize }: ZipHeader): Uint8Array {
  const content = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    content.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packedSize; at += CHUNK_BYTES) {
    const chunkSize = Math.min(CHUNK_BYTES, packedSize - at);
    inflater.push(source.read(start + at, chunkSize), at + chunkSize === packedSize);
  }
  return content.subarray(0, length);
}

/** Returns undefined if the content does not match its header. */
function readContent(source: ByteSource, header: ZipHeader): Uint8Array | undefined {
  // Deflate never makes data much larger. This bounds the time that a small file can take.
  if (header.packedSize > 2 * header.size + CHUNK_BYTES) return undefined;
  try {
    const local = readRecord(source, header.offset, LOCAL_HEADER);
    const start = header.offset + LOCAL_HEADER.size + local.uint16(26) + local.uint16(28);
    const content = header.method === STORED
      ? source.read(start, header.packedSize)
      : inflate(source, start, header);
    return content.length === header.size && crc32(content) === header.crc ? content : undefined;
  } catch (error) {
    if (error instanceof SubmissionError) throw error;
    return undefined;
  }
}

/** The caller must check `header.size` first, because that much memory is allocated. */
export function readZipFile(source: ByteSource, name: string, header: ZipHeader): Uint8Array {
  const file = `${quote(header.path)} in ${quote(name)}`;
  if (header.isEncrypted) throw new SubmissionError(`${file} is encrypted with a password`);
  if (header.method !== STORED && header.method !== DEFLATED) {
    throw new SubmissionError(`${file} uses a compression method other than Deflate`);
  }
  const content = readContent(source, header);
  if (content) return content;
  throw new SubmissionError(`${file} is damaged: its size or checksum is not the listed one`);
}
