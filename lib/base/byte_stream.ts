// Reads lines from a stream that may be too long to hold in memory, or is still being typed.
import { concatBytes, CR, LF } from "./bytes.ts";
import { binaryError, decodeFile, unicodeEncoding } from "./decode.ts";
import { LimitError } from "./errors.ts";
import { formatBytes } from "./format.ts";
import { LINE_ENDING } from "./source.ts";

const UTF16_MARK_BYTES = 2;

/** Converts a stream that starts with a UTF-16 byte order mark to UTF-8. Others are unchanged. */
async function* convertUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for await (let chunk of chunks) {
    if (start) {
      start = concatBytes([start, chunk]);
      // An empty typed line is passed on at once, without waiting for a second byte.
      if (start.length < UTF16_MARK_BYTES && start[0] !== LF) continue;
      const encoding = unicodeEncoding(start);
      if (encoding !== "UTF-8") decoder = new TextDecoder(encoding);
      chunk = start;
      start = undefined;
    }
    yield decoder ? new TextEncoder().encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (start) yield start;
}

/** Regroups a stream into newly allocated blocks that each end at the end of a line. */
export async function* lineBlocks(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  maxLineBytes: number,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let partialLine: Uint8Array[] = [];
  let partialBytes = 0;
  let isAfterCr = false;
  for await (let chunk of convertUtf16(chunks)) {
    if (chunk.length === 0) continue;
    if (isAfterCr && chunk[0] === LF) chunk = chunk.subarray(1);
    isAfterCr = chunk.at(-1) === CR;
    const end = chunk.findLastIndex((byte) => byte === LF || byte === CR) + 1;
    if (end > 0) {
      yield concatBytes([...partialLine, chunk.subarray(0, end)]);
      partialLine = [];
      partialBytes = 0;
    }
    const rest = chunk.slice(end);
    // Binary data may never end a line, so it is refused without waiting for one.
    if (rest.includes(0)) throw binaryError(file);
    partialLine.push(rest);
    partialBytes += rest.length;
    if (partialBytes > maxLineBytes) {
      throw new LimitError(`a line is longer than the limit of ${formatBytes(maxLineBytes)}`, file);
    }
  }
  if (partialBytes > 0) yield concatBytes(partialLine);
}

/** Yields each line of a stream of text as soon as it is complete. */
export async function* textLines(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  maxLineBytes: number,
): AsyncGenerator<string> {
  for await (const block of lineBlocks(chunks, file, maxLineBytes)) {
    const lines = decodeFile(block, file).split(LINE_ENDING);
    if (lines.at(-1) === "") lines.pop();
    yield* lines;
  }
}
