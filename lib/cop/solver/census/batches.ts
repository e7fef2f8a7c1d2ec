import { CR, LF } from "../../../base/byte_stream.ts";
import { decode } from "../../../base/decode.ts";
import { InputError } from "../../../base/errors.ts";
import { decodeNautyLine, INCREMENT_MARK, nautyPayload } from "../../../graph/formats/nauty.ts";
import { encodeSparse6 } from "../../../graph/formats/sparse6.ts";

/** Whole lines, with a line that spells out the graph before them for incremental sparse6. */
export interface Batch {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly previous?: Uint8Array;
}

const HEADER_MARK = ">".charCodeAt(0);
const FIRST_PLAIN = ":".charCodeAt(0);
const LAST_PLAIN = "~".charCodeAt(0);

const encoder = new TextEncoder();

/** A line's graph text; empty for a blank line or a comment. */
export function payloadOf(line: Uint8Array): Uint8Array {
  const isPlain = line.every((byte) => byte >= FIRST_PLAIN && byte <= LAST_PLAIN);
  if (isPlain && line[0] !== HEADER_MARK) return line;
  if (line.includes(0)) throw new InputError("this is binary data, not text");
  return encoder.encode(nautyPayload(decode(line)));
}

/** Where the line that holds `at` ends. */
export function lineEnd(bytes: Uint8Array, at: number): number {
  while (at < bytes.length && (bytes[at] > CR || (bytes[at] !== LF && bytes[at] !== CR))) at++;
  return at;
}

/** Cuts a stream into batches that can be solved in any order. */
export class Batcher {
  #previous?: Uint8Array;

  next(bytes: Uint8Array<ArrayBuffer>): Batch {
    const batch = { bytes, previous: this.#previous };
    try {
      this.#advance(bytes);
    } catch (error) {
      // Whoever solves the batch meets the same fault, and knows its line.
      if (!(error instanceof InputError)) throw error;
    }
    return batch;
  }

  /** Finds the last graph in `bytes`, reading backwards to the last line that stands alone. */
  #advance(bytes: Uint8Array): void {
    const increments: Uint8Array[] = [];
    for (let end = bytes.length, start = end; end > 0; end = --start) {
      while (start > 0 && bytes[start - 1] !== LF && bytes[start - 1] !== CR) start--;
      const payload = payloadOf(bytes.subarray(start, end));
      if (payload[0] === INCREMENT_MARK) increments.push(payload);
      else if (payload.length > 0) {
        this.#previous = payload.slice();
        break;
      }
    }
    if (increments.length === 0 || !this.#previous) return;
    const last = increments.reduceRight(
      (graph, line) => decodeNautyLine(line, () => graph),
      decodeNautyLine(this.#previous, () => undefined),
    );
    this.#previous = encoder.encode(encodeSparse6(last));
  }
}
