import type { Permutation } from "../../../graph/symmetry/permutation.ts";
import type { BitRelation, CopSteps, OrbitTree, PositionMask, RowLink } from "./layout/layout.ts";
import { rowBytesFor, type TableLayout, VECTOR_BITS, WORD_BITS } from "./layout/layout.ts";
import { teamCount } from "./teams.ts";

const VECTOR_WORDS = VECTOR_BITS / WORD_BITS;
const NULL = 0;
/** With this many words for each vertex and two for each arc, the buffer seldom has to grow. */
const INITIAL_WORDS_PER_VERTEX = 32;
const GOLDEN_RATIO = 0.618034;

/** This must equal `CHUNK` in kernel/lookups.as.ts. */
export function chunkBytesFor(rowBytes: number): number {
  const vectorBytes = VECTOR_BITS / 8;
  return rowBytes <= 2 * vectorBytes ? rowBytes : vectorBytes;
}

/**
 * Serializes a layout as the records of kernel/records.as.ts, for the start of the kernel's memory.
 * A method that is named after a record or an array writes one and returns its byte address.
 */
export class KernelData {
  /** The values of the read-only addresses in kernel/shared.as.ts. */
  readonly addresses: Record<string, number>;
  /** For each slot of lookup tables, the maximum number of source words that its relations read. */
  readonly slotSizes: number[] = [0];
  readonly #sourceWordCounts = new Map<BitRelation, number>();
  readonly #addressCache = new Map<object, number>();
  readonly #layout: TableLayout;
  readonly #rowsPerSlice: number;
  readonly #rowWords: number;
  #words: Uint32Array;
  /** The first word stays 0, so that `NULL` reads as an empty list. */
  #length = 1;

  constructor(layout: TableLayout, { isInPlace }: { isInPlace: boolean }) {
    const { game: { graph, reversed, rules, vertices }, shape, slices, orbits } = layout;
    this.#layout = layout;
    this.#rowsPerSlice = teamCount(graph.order, shape.rowCops);
    this.#rowWords = rowBytesFor(shape.bits) / 4;
    this.#words = new Uint32Array(
      INITIAL_WORDS_PER_VERTEX * graph.order + 2 * graph.targets.length,
    );
    const lists = (listFor: (vertex: number) => ArrayLike<number>): number =>
      this.#array(vertices.map((vertex) => this.#list(listFor(vertex))));
    const teamCounts: number[] = [];
    for (let size = 0; size <= shape.rowCops; size++) {
      for (let limit = 0; limit <= graph.order; limit++) teamCounts.push(teamCount(limit, size));
    }
    this.addresses = {
      teamCounts: this.#array(teamCounts),
      slices: this.#array(slices.map((_, index) => this.#slice(index, isInPlace))),
      copPredecessors: isInPlace ? NULL : lists((to) => [to, ...reversed.neighbors(to)]),
      neighbors: rules.properties.robberSpeed > 1 ? lists((from) => graph.neighbors(from)) : NULL,
      representatives: orbits ? this.#array(orbits.domain.representatives) : NULL,
      robberOrbits: orbits ? this.#orbitEntries(orbits) : NULL,
      robberStarts: orbits ? this.#array(spreadOutOrder(graph.order)) : NULL,
      slotStarts: this.#array(prefixSums(this.slotSizes)),
    };
  }

  get words(): Uint32Array {
    return this.#words.subarray(0, this.#length);
  }

  /** Appends that many words of zero, and returns the index of the first. */
  #reserve(count: number): number {
    const start = this.#length;
    this.#length += count;
    if (this.#length > this.#words.length) {
      const larger = new Uint32Array(2 * this.#length);
      larger.set(this.#words);
      this.#words = larger;
    }
    return start;
  }

  #setBit(start: number, bit: number): void {
    this.#words[start + Math.floor(bit / WORD_BITS)] |= 1 << (bit % WORD_BITS);
  }

  #writeOnce(source: object, write: () => number): number {
    if (!this.#addressCache.has(source)) this.#addressCache.set(source, write());
    return this.#addressCache.get(source)!;
  }

  #array(values: ArrayLike<number>): number {
    const start = this.#reserve(values.length);
    for (let i = 0; i < values.length; i++) this.#words[start + i] = values[i];
    return 4 * start;
  }

  #list(values: ArrayLike<number>): number {
    if (values.length === 0) return NULL;
    const address = this.#array([values.length]);
    this.#array(values);
    return address;
  }

  #row(bits: ArrayLike<number>): number {
    const start = this.#reserve(this.#rowWords);
    for (let i = 0; i < bits.length; i++) this.#setBit(start, bits[i]);
    return 4 * start;
  }

  #slice(index: number, isInPlace: boolean): number {
    const slice = this.#layout.slices[index];
    // Slot 0 is reserved for the bit cop. Every other link with a relation gets its own slot.
    let slot = 0;
    const writeLink = (link: RowLink): number => this.#link(link, link.relation ? ++slot : 0);
    return this.#array([
      index * this.#rowsPerSlice,
      this.#array(slice.pinned),
      this.#writeOnce(slice.copSteps, () => this.#steps(slice.copSteps)),
      slice.bitCopMove ? this.#link({ slice: index, relation: slice.bitCopMove }, 0) : NULL,
      this.#list(slice.robberLinks.map(writeLink)),
      this.#list(slice.stages.map((links) => this.#list(links.map(writeLink)))),
      this.#maskSet(slice.captured),
      this.#maskSet(slice.occupied),
      isInPlace ? NULL : this.#maskSet(slice.capturedInOneMove()),
    ]);
  }

  #steps(stepsByVertex: readonly CopSteps[]): number {
    const records: number[] = [];
    let limit = 0;
    stepsByVertex.forEach(({ targets, forbidden }, from) => {
      limit = Math.max(limit, from + 1, targets.at(-1)! + 1);
      // The rows are consecutive, so the address of the first is enough.
      const rows = forbidden?.map((bits) => this.#row(bits));
      records.push(targets.length, this.#array(targets), limit, rows?.[0] ?? NULL);
    });
    return this.#array(records);
  }

  #link({ slice, automorphism, relation }: RowLink, slot: number): number {
    const address = this.#array([
      slice * this.#rowsPerSlice,
      automorphism ? this.#automorphism(automorphism) : NULL,
      relation ? this.#writeOnce(relation, () => this.#relation(relation)) : NULL,
      slot,
    ]);
    const sourceWords = relation ? this.#sourceWordCounts.get(relation)! : 0;
    this.slotSizes[slot] = Math.max(this.slotSizes[slot] ?? 0, sourceWords);
    return address;
  }

  #automorphism(images: Permutation): number {
    return this.#writeOnce(images, () => {
      const address = 4 * this.#reserve(Math.ceil(images.length / 2));
      new Uint16Array(this.#words.buffer, address).set(images);
      return address;
    });
  }

  #relation(relation: BitRelation): number {
    const { bits, sources } = relation;
    const chunkBits = 8 * chunkBytesFor(4 * this.#rowWords);
    const chunkStarts = [0];
    // The kernel always looks up both words of a 64-bit row, in order.
    const sourceWords = this.#rowWords < VECTOR_WORDS ? [0, 4] : [];
    const indexOfWord = new Int32Array(this.#rowWords).fill(-1);
    indexOfWord.set([...sourceWords.keys()]);
    const pairs = new Uint32Array(bits.length);
    for (let chunk = 0, i = 0; chunk * chunkBits < this.#layout.shape.bits; chunk++) {
      for (; i < bits.length && bits[i] < (chunk + 1) * chunkBits; i++) {
        const word = Math.floor(sources[i] / WORD_BITS);
        const isNewInChunk = indexOfWord[word] < chunkStarts[chunk];
        if (isNewInChunk) indexOfWord[word] = sourceWords.push(4 * word) - 1;
        const source = indexOfWord[word] * WORD_BITS + sources[i] % WORD_BITS;
        pairs[i] = source * chunkBits + bits[i] % chunkBits;
      }
      chunkStarts.push(sourceWords.length);
    }
    this.#sourceWordCounts.set(relation, sourceWords.length);
    const arrays = [this.#array(chunkStarts), this.#array(sourceWords)];
    return this.#array([...arrays, this.#list(pairs), this.#row(bits)]);
  }

  #maskSet(masks: readonly PositionMask[]): number {
    if (masks.length === 0) return NULL;
    const unconditional: number[] = [];
    const byLowestCop: number[][] = [];
    let hasMultiCopMask = false;
    for (const { cops, bits } of masks) {
      if (cops.length > this.#layout.shape.rowCops || bits.length === 0) continue;
      hasMultiCopMask ||= cops.length > 1;
      const write = (): number => this.#maskVectors(bits);
      const vectors = bits.length > 1 ? this.#writeOnce(bits, write) : write();
      const mask = this.#array([this.#list(cops.slice(1)), vectors]);
      if (cops.length === 0) unconditional.push(mask);
      else (byLowestCop[cops[0]] ??= []).push(mask);
    }
    const lists = this.#layout.game.vertices.map((vertex) => this.#list(byLowestCop[vertex] ?? []));
    return this.#array([this.#list(unconditional), this.#array(lists), Number(hasMultiCopMask)]);
  }

  #maskVectors(bits: readonly number[]): number {
    const list = this.#reserve(1);
    const starts: number[] = [];
    for (const bit of bits) {
      const vector = Math.floor(bit / VECTOR_BITS);
      if (starts[vector] === undefined) {
        this.#array([4 * VECTOR_WORDS * vector]);
        starts[vector] = this.#reserve(VECTOR_WORDS);
      }
      this.#setBit(starts[vector], bit % VECTOR_BITS);
    }
    this.#words[list] = this.#length - list - 1;
    return 4 * list;
  }

  #orbitEntries({ domain, branches }: OrbitTree): number {
    // A leaf of the tree is written as the first row of its slice, or else as the robber's bit.
    const scale = this.#layout.shape.pinnedPieces > 0 ? this.#rowsPerSlice : 1;
    const next = branches.map((branch) =>
      typeof branch === "number" ? branch * scale : this.#orbitEntries(branch)
    );
    const entries: number[] = [];
    for (const vertex of this.#layout.game.vertices) {
      entries.push(
        this.#automorphism(domain.automorphismFor(vertex)),
        next[domain.orbitOf(vertex)],
      );
    }
    return this.#array(entries);
  }
}

function prefixSums(sizes: readonly number[]): number[] {
  const sums = [0];
  for (const size of sizes) sums.push(sums.at(-1)! + size);
  return sums;
}

/** Orders the vertices so that consecutive ones are far apart, which finds a safe start sooner. */
function spreadOutOrder(order: number): number[] {
  const key = (vertex: number): number => (order - 1 - vertex) * GOLDEN_RATIO % 1;
  return [...Array(order).keys()].sort((a, b) => key(a) - key(b));
}
