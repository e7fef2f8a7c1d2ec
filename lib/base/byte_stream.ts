import { binaryError, decode, detectUtf16 } from "./decode.ts";
import { normalize } from "./normalize.ts";
import { LimitError } from "./errors.ts";
import { formatBytes } from "./format.ts";

export const LF = 10;
export const CR = 13;

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Passes a stream on, as UTF-8 if it came as UTF-16. */
async function* withoutUtf16(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let start: Uint8Array | undefined = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for await (let chunk of chunks) {
    if (start) {
      chunk = start = concatBytes([start, chunk]);
      // A short typed line must not wait for the bytes that would settle the question.
      if (chunk.length < 4 && !chunk.includes(LF) && !chunk.includes(CR)) continue;
      const encoding = detectUtf16(chunk);
      if (encoding) decoder = new TextDecoder(encoding);
      start = undefined;
    }
    yield decoder ? new TextEncoder().encode(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (start) yield start;
}

/** Regroups a stream into fresh blocks of whole lines, in flat memory. */
export async function* lineBlocks(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  longestLine: number,
): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let held: Uint8Array[] = [];
  let heldBytes = 0;
  let afterCr = false;
  for await (let chunk of withoutUtf16(chunks)) {
    if (chunk.length === 0) continue;
    if (afterCr && chunk[0] === LF) chunk = chunk.subarray(1);
    afterCr = chunk.at(-1) === CR;
    let end = chunk.length;
    while (end > 0 && chunk[end - 1] !== LF && chunk[end - 1] !== CR) end--;
    if (end > 0) {
      yield concatBytes([...held, chunk.subarray(0, end)]);
      [held, heldBytes] = [[], 0];
    }
    const rest = chunk.slice(end);
    // Binary data may never end a line, so it is refused without waiting for one.
    if (rest.includes(0)) throw binaryError(file);
    held.push(rest);
    heldBytes += rest.length;
    if (heldBytes > longestLine) {
      throw new LimitError(`a line is longer than the limit of ${formatBytes(longestLine)}`, file);
    }
  }
  if (heldBytes > 0) yield concatBytes(held);
}

/** The lines of a stream of typed text, each as soon as it is whole. */
export async function* textLines(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  longestLine: number,
): AsyncGenerator<string> {
  for await (const block of lineBlocks(chunks, file, longestLine)) {
    if (block.includes(0)) throw binaryError(file);
    const lines = normalize(decode(block)).split(/\r\n|[\r\n]/);
    if (lines.at(-1) === "") lines.pop();
    yield* lines;
  }
}
