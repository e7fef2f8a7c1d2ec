// What graph6, sparse6 and digraph6 share: six bits to a byte, and the number of vertices in front.
import { InputError, LimitError } from "../../base/errors.ts";
import { checkLimit, MAX_EDGES, MAX_FILE_BYTES, MAX_VERTICES } from "../../base/limits.ts";
import { formatBytes, formatCount, formatNumber, quote } from "../../base/format.ts";

export const BIAS = 63;
const LONG = 126;
const MOST_IN_ONE_BYTE = 62;
const MOST_IN_THREE_BYTES = 258_047;
const FIRST_BIT = 0b100000;
/** The zeros that `Math.clz32` counts above a group of six bits. */
const UNUSED_BITS = 26;

export function checkBytes(bytes: Uint8Array, format: string): void {
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte >= BIAS && byte <= LONG) continue;
    const shown = byte >= 32 && byte < 127 ? quote(String.fromCharCode(byte)) : `byte ${byte}`;
    throw new InputError(`${shown} cannot occur in ${format}`);
  }
}

/** The number of vertices, and the bytes that follow it. */
export function readOrder(bytes: Uint8Array): [order: number, body: Uint8Array] {
  const [start, end] = bytes[0] !== LONG ? [0, 1] : bytes[1] !== LONG ? [1, 4] : [2, 8];
  if (bytes.length < end) throw new InputError("the line ends inside its number of vertices");
  let order = 0;
  for (let at = start; at < end; at++) order = order * 64 + bytes[at] - BIAS;
  return [order, bytes.subarray(end)];
}

/** Writes `prefix`, the number of vertices, and `groups` of six bits each. */
export function sixBitText(prefix: string, order: number, groups: Uint8Array): string {
  const digits = order <= MOST_IN_ONE_BYTE ? 1 : order <= MOST_IN_THREE_BYTES ? 3 : 6;
  let text = prefix + "~".repeat(Math.floor(digits / 3));
  for (let i = digits - 1; i >= 0; i--) {
    text += String.fromCharCode(BIAS + Math.floor(order / 64 ** i) % 64);
  }
  return text + new TextDecoder().decode(groups.map((group) => group + BIAS));
}

function countOnes(body: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < body.length; at++) {
    for (let bits = body[at] - BIAS; bits > 0; bits &= bits - 1) count++;
  }
  return count;
}

/** A line that holds a matrix of `bodyLength(order)` characters, with room for its edges' ends. */
export function readMatrixLine(
  bytes: Uint8Array,
  format: string,
  bodyLength: (order: number) => number,
): { order: number; body: Uint8Array; ends: Int32Array } {
  checkBytes(bytes, format);
  const [order, body] = readOrder(bytes);
  checkLimit(order, MAX_VERTICES, "vertices");
  if (body.length !== bodyLength(order)) {
    throw new InputError(
      `${format} for ${formatCount(order, "vertex", "vertices")} has ` +
        `${formatCount(bodyLength(order), "character")} of edges, not ${formatNumber(body.length)}`,
    );
  }
  const size = countOnes(body);
  checkLimit(size, MAX_EDGES, "edges");
  return { order, body, ends: new Int32Array(2 * size) };
}

/** Calls `visit` with the position of each bit that is set, in rising order. */
export function forEachOne(body: Uint8Array, visit: (position: number) => void): void {
  for (let at = 0; at < body.length; at++) {
    for (let bits = body[at] - BIAS; bits > 0;) {
      const place = Math.clz32(bits) - UNUSED_BITS;
      bits ^= FIRST_BIT >> place;
      visit(6 * at + place);
    }
  }
}

/** Room for a matrix in `format`, or an error that advises the `smaller` format. */
export function emptyGroups(length: number, format: string, smaller: string): Uint8Array {
  if (length <= MAX_FILE_BYTES) return new Uint8Array(length);
  throw new LimitError(
    `as ${format} this graph takes ${formatBytes(length)}, past the limit of ` +
      `${formatBytes(MAX_FILE_BYTES)}; write ${smaller} instead`,
  );
}

export function setBit(groups: Uint8Array, position: number): void {
  groups[Math.floor(position / 6)] |= FIRST_BIT >> (position % 6);
}
