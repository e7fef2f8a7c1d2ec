// Sets of vertices as bits. A set is `words` consecutive numbers of an array, from an offset.
import type { Graph } from "../../../graph/graph.ts";
import { closedNeighborhood } from "../../rules/chase.ts";

const BYTE_VALUES = 256;

export function wordCount(order: number): number {
  return Math.ceil(order / 32);
}

export function toBits(order: number, vertices: Iterable<number>): Int32Array {
  const bits = new Int32Array(wordCount(order));
  for (const vertex of vertices) bits[vertex >> 5] |= 1 << vertex;
  return bits;
}

export function isSubset(set: Int32Array, sets: ArrayLike<number>, offset: number): boolean {
  for (let w = 0; w < set.length; w++) if (set[w] & ~sets[offset + w]) return false;
  return true;
}

function countBits(set: Int32Array): number {
  let count = 0;
  for (let word of set) for (; word !== 0; word &= word - 1) count++;
  return count;
}

/** Finds the vertices that have a move into a set, with one lookup for each byte of the set. */
export class PredecessorTable {
  readonly #words: number;
  readonly #table: Int32Array;

  static bytes(order: number): number {
    return 16 * BYTE_VALUES * wordCount(order) ** 2;
  }

  constructor(graph: Graph) {
    const words = this.#words = wordCount(graph.order);
    this.#table = new Int32Array(PredecessorTable.bytes(graph.order) / 4);
    for (let from = 0; from < graph.order; from++) {
      for (const to of closedNeighborhood(graph, from)) {
        const bit = 1 << (to & 7);
        for (let value = bit; value < BYTE_VALUES; value = (value + 1) | bit) {
          this.#table[((to >> 3) * BYTE_VALUES + value) * words + (from >> 5)] |= 1 << from;
        }
      }
    }
  }

  write(set: Int32Array, result: Int32Array): void {
    const words = this.#words;
    for (let w = 0; w < words; w++) result[w] = 0;
    for (let byte = 0; byte < 4 * words; byte++) {
      const value = (set[byte >> 2] >>> (8 * byte)) & 0xff;
      if (value === 0) continue;
      const row = (byte * BYTE_VALUES + value) * words;
      for (let w = 0; w < words; w++) result[w] |= this.#table[row + w];
    }
  }
}

/** Sets of which none contains another, the largest first. If there are too many, the last is dropped. */
export class Antichain {
  /** For each set: its words, its size, and the round in which it was added. */
  readonly #data: number[] = [];
  readonly #stride: number;
  hasDropped = false;

  constructor(readonly words: number, readonly maxCount: number) {
    this.#stride = words + 2;
  }

  get count(): number {
    return this.#data.length / this.#stride;
  }

  /** Adds a set unless another contains it, and removes those that it contains. */
  add(set: Int32Array, round: number): boolean {
    const { words } = this;
    const data = this.#data;
    const stride = this.#stride;
    for (let at = 0; at < data.length; at += stride) if (isSubset(set, data, at)) return false;
    const size = countBits(set);
    let position = 0;
    while (position < data.length && data[position + words] >= size) position += stride;
    let end = position;
    for (let at = position; at < data.length; at += stride) {
      let outside = 0;
      for (let w = 0; w < words; w++) outside |= data[at + w] & ~set[w];
      if (outside !== 0) { for (let i = 0; i < stride; i++) data[end++] = data[at + i]; }
    }
    data.length = end;
    const maxLength = this.maxCount * stride;
    this.hasDropped ||= end === maxLength;
    if (position === maxLength) return false;
    data.splice(position, 0, ...set, size, round);
    data.length = Math.min(data.length, maxLength);
    return true;
  }

  /** Returns the sets that were added in `firstRound` or later, each joined with `extra`. */
  unions(extra: Int32Array, firstRound: number): Int32Array {
    const result: number[] = [];
    for (let at = 0; at < this.#data.length; at += this.#stride) {
      if (this.#data[at + this.words + 1] < firstRound) continue;
      for (let w = 0; w < this.words; w++) result.push(this.#data[at + w] | extra[w]);
    }
    return new Int32Array(result);
  }
}
