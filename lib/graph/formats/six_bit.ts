// The encoding that graph6, sparse6 and digraph6 share. Each byte holds a group of six bits, and a
// line starts with the number of vertices.
import { InputError, LimitError } from "../../base/errors.ts";
import { checkLimit, MAX_EDGES, MAX_FILE_BYTES, MAX_VERTICES } from "../../base/limits.ts";
import { formatBytes, formatCount, formatNumber, quote } from "../../base/format.ts";

/** This is added to a group of six bits to make a printable character. */
export const SIX_BIT_OFFSET = 63;
/** The largest byte. At the start of a line, it means that the vertex count takes more bytes. */
const MAX_BYTE = 126;
const MAX_ONE_BYTE_ORDER = 62;
const MAX_THREE_BYTE_ORDER = 258_047;
const FIRST_BIT = 0b100000;
/** The number of leading zeros that `Math.clz32` counts above a group of six bits. */
const UNUSED_BITS = 26;

export function checkBytes(bytes: Uint8Array, format: string): void {
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte >= SIX_BIT_OFFSET && byte <= MAX_BYTE) continue;
    const shown = byte >= 32 && byte < 127 ? quote(String.fromCharCode(byte)) : `byte ${byte}`;
    throw new InputError(`${shown} cannot occur in ${format}`);
  }
}

/** Returns the number of vertices, and the bytes that follow it. */
export function parseOrder(bytes: Uint8Array): [order: number, body: Uint8Array] {
  // The number takes 1, 3 or 6 bytes, after 0, 1 or 2 bytes that are MAX_BYTE.
  let start = 0;
  while (start < 2 && bytes[start] === MAX_BYTE) start++;
  const end = start + Math.max(1, 3 * start);
  if (bytes.length < end) throw new InputError("the line ends inside its number of vertices");
  let order = 0;
  for (let i = start; i < end; i++) order = order * 64 + bytes[i] - SIX_BIT_OFFSET;
  return [order, bytes.subarray(end)];
}

/** Returns a line made of `prefix`, the number of vertices, and `groups` of six bits each. */
export function encodeSixBitLine(prefix: string, order: number, groups: Uint8Array): string {
  let digits = 1;
  if (order > MAX_ONE_BYTE_ORDER) digits = order > MAX_THREE_BYTE_ORDER ? 6 : 3;
  let text = prefix + "~".repeat(Math.floor(digits / 3));
  for (let i = digits - 1; i >= 0; i--) {
    text += String.fromCharCode(SIX_BIT_OFFSET + Math.floor(order / 64 ** i) % 64);
  }
  return text + new TextDecoder().decode(groups.map((group) => group + SIX_BIT_OFFSET));
}

function countSetBits(body: Uint8Array): number {
  let count = 0;
  for (let i = 0; i < body.length; i++) {
    for (let bits = body[i] - SIX_BIT_OFFSET; bits > 0; bits &= bits - 1) count++;
  }
  return count;
}

/** Checks a line with a matrix of `bodyLength(order)` bytes, and allocates its edges' `ends`. */
export function parseMatrixLine(
  bytes: Uint8Array,
  format: string,
  bodyLength: (order: number) => number,
): { order: number; body: Uint8Array; ends: Int32Array } {
  checkBytes(bytes, format);
  const [order, body] = parseOrder(bytes);
  checkLimit(order, MAX_VERTICES, "vertices");
  if (body.length !== bodyLength(order)) {
    throw new InputError(
      `${format} for ${formatCount(order, "vertex", "vertices")} has ` +
        `${formatCount(bodyLength(order), "character")} of edges, not ${formatNumber(body.length)}`,
    );
  }
  const size = countSetBits(body);
  checkLimit(size, MAX_EDGES, "edges");
  return { order, body, ends: new Int32Array(2 * size) };
}

/** Calls `visit` with the position of each bit that is set, in ascending order. */
export function forEachSetBit(body: Uint8Array, visit: (position: number) => void): void {
  for (let i = 0; i < body.length; i++) {
    for (let bits = body[i] - SIX_BIT_OFFSET; bits > 0;) {
      const place = Math.clz32(bits) - UNUSED_BITS;
      bits ^= FIRST_BIT >> place;
      visit(6 * i + place);
    }
  }
}

/** Allocates the groups of a matrix. Throws and suggests a `smaller` format if it is huge. */
export function allocateGroups(length: number, format: string, smaller: string): Uint8Array {
  if (length <= MAX_FILE_BYTES) return new Uint8Array(length);
  throw new LimitError(
    `as ${format} this graph takes ${formatBytes(length)}, over the limit of ` +
      `${formatBytes(MAX_FILE_BYTES)}; write ${smaller} instead`,
  );
}

export function setBit(groups: Uint8Array, position: number): void {
  groups[Math.floor(position / 6)] |= FIRST_BIT >> (position % 6);
}
