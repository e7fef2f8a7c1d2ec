// A census splits its input into batches of whole lines, which can be solved in any order. Lines
// stay as bytes, because decoding a small graph's line to a string takes longer than solving it.
import { CR, LF } from "../../base/bytes.ts";
import { decode } from "../../base/decode.ts";
import { InputError } from "../../base/errors.ts";
import { decodeNautyLine, INCREMENTAL_PREFIX, trimNautyLine } from "../../graph/formats/nauty.ts";
import { encodeSparse6 } from "../../graph/formats/sparse6.ts";

export interface CensusBatch {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** A complete line for the graph before the batch, which incremental sparse6 needs. */
  readonly previous?: Uint8Array;
}

const HEADER_MARK = ">".charCodeAt(0);
const MIN_GRAPH_BYTE = ":".charCodeAt(0);
const MAX_GRAPH_BYTE = "~".charCodeAt(0);

const encoder = new TextEncoder();

/** Returns the part of a line that encodes a graph. It is empty for a blank line or a comment. */
export function graphBytesOf(line: Uint8Array): Uint8Array {
  const hasOnlyGraphBytes = line.every((byte) => byte >= MIN_GRAPH_BYTE && byte <= MAX_GRAPH_BYTE);
  if (hasOnlyGraphBytes && line[0] !== HEADER_MARK) return line;
  if (line.includes(0)) throw new InputError("this is binary data, not text");
  return encoder.encode(trimNautyLine(decode(line)));
}

export function findLineEnd(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && !isLineBreak(bytes[end])) end++;
  return end;
}

export function skipLineBreak(bytes: Uint8Array, end: number): number {
  return bytes[end] === CR && bytes[end + 1] === LF ? end + 2 : end + 1;
}

function isLineBreak(byte: number): boolean {
  return byte <= CR && (byte === LF || byte === CR);
}

/** Makes a batch from each block of lines in a stream. */
export class Batcher {
  #previous?: Uint8Array;

  next(bytes: Uint8Array<ArrayBuffer>): CensusBatch {
    const batch = { bytes, previous: this.#previous };
    try {
      this.#rememberLastGraph(bytes);
    } catch (error) {
      // Solving the batch finds the same error, and reports it with its line number.
      if (!(error instanceof InputError)) throw error;
    }
    return batch;
  }

  /** Reads backwards to the last line that is not incremental, and applies the lines after it. */
  #rememberLastGraph(bytes: Uint8Array): void {
    const increments: Uint8Array[] = [];
    for (let end = bytes.length; end > 0;) {
      const lineBreak = bytes.subarray(0, end).findLastIndex(isLineBreak);
      const line = graphBytesOf(bytes.subarray(lineBreak + 1, end));
      end = lineBreak;
      if (line[0] === INCREMENTAL_PREFIX) increments.push(line);
      else if (line.length > 0) {
        this.#previous = line.slice();
        break;
      }
    }
    if (increments.length === 0 || !this.#previous) return;
    let graph = decodeNautyLine(this.#previous, () => undefined);
    for (const line of increments.reverse()) graph = decodeNautyLine(line, () => graph);
    this.#previous = encoder.encode(encodeSparse6(graph));
  }
}
