import { NameIndex } from "./hash_index.ts";

/**
 * Adjacency lists in compressed sparse row form. The neighbours of vertex `v` are the elements of
 * `targets` from index `offsets[v]` up to `offsets[v + 1]`. An index into `targets` is called a
 * slot, and identifies one direction of an edge.
 */
export interface Adjacency {
  /** The number of vertices. */
  readonly order: number;
  readonly offsets: Int32Array;
  readonly targets: Int32Array;
}

/** Adjacency lists with a name for each vertex and a toll (a weight) for each edge. */
export interface WeightedGraph extends Adjacency {
  tollAt(slot: number): number;
  name(vertex: number): string;
  /** Returns the vertex with this name, or -1. */
  indexOf(name: string): number;
}

/** Given the index in `Graph.ends` of one end of an edge, returns the index of the other end. */
function otherEnd(end: number): number {
  return end ^ 1;
}

/** Returns the offset of each vertex's row, if every `step`th end from `first` takes a slot. */
function rowOffsets(order: number, ends: Int32Array, first: number, step: number): Int32Array {
  const offsets = new Int32Array(order + 1);
  for (let i = first; i < ends.length; i += step) offsets[ends[i] + 1]++;
  for (let v = 0; v < order; v++) offsets[v + 1] += offsets[v];
  return offsets;
}

/**
 * An immutable graph without loops or parallel edges. Its vertices are 0 to `order - 1`. In a
 * directed graph each edge is an arc, and a vertex's neighbours are the heads of its arcs.
 */
export class Graph implements WeightedGraph {
  readonly order: number;
  readonly isDirected: boolean;
  /** The two ends of each edge, in the order the edges were added. An arc's tail comes first. */
  readonly ends: Int32Array;
  readonly offsets: Int32Array;
  /** Each vertex's neighbours, in ascending order. */
  readonly targets: Int32Array;
  readonly #slotTolls?: Int32Array;
  readonly #nameIndex?: NameIndex;

  /** Without `nameIndex`, a vertex is named by its number. Without `tolls`, every toll is 1. */
  constructor(
    order: number,
    ends: Int32Array,
    nameIndex?: NameIndex,
    tolls?: Int32Array,
    isDirected = false,
  ) {
    this.order = order;
    this.isDirected = isDirected;
    this.ends = ends;
    this.#nameIndex = nameIndex;
    // An undirected edge takes a slot at both of its ends, and an arc only at its tail.
    const step = isDirected ? 2 : 1;
    const slotCount = ends.length / step;
    this.offsets = rowOffsets(order, ends, 0, step);

    // Two counting sorts, by target and then by source, sort every row in linear time.
    const endsByTarget = new Int32Array(slotCount);
    let next = isDirected ? rowOffsets(order, ends, 1, step) : this.offsets.slice();
    for (let i = step - 1; i < ends.length; i += step) endsByTarget[next[ends[i]]++] = i;
    next = this.offsets.slice();
    this.targets = new Int32Array(slotCount);
    this.#slotTolls = tolls && new Int32Array(slotCount);
    for (let i = 0; i < slotCount; i++) {
      const end = endsByTarget[i];
      const slot = next[ends[otherEnd(end)]]++;
      this.targets[slot] = ends[end];
      if (tolls) this.#slotTolls![slot] = tolls[end >> 1];
    }
  }

  /** The number of edges. */
  get size(): number {
    return this.ends.length / 2;
  }

  get maxDegree(): number {
    let max = 0;
    for (let v = 0; v < this.order; v++) max = Math.max(max, this.degree(v));
    return max;
  }

  name(vertex: number): string {
    return this.#nameIndex ? this.#nameIndex.names[vertex] : String(vertex);
  }

  names(): readonly string[] {
    return this.#nameIndex?.names ?? Array.from({ length: this.order }, (_, v) => String(v));
  }

  /** Returns the vertex with this name, or -1. */
  indexOf(name: string): number {
    if (this.#nameIndex) return this.#nameIndex.indexOf(name);
    return /^(0|[1-9]\d*)$/.test(name) && Number(name) < this.order ? Number(name) : -1;
  }

  degree(vertex: number): number {
    return this.offsets[vertex + 1] - this.offsets[vertex];
  }

  neighbors(vertex: number): Int32Array {
    return this.targets.subarray(this.offsets[vertex], this.offsets[vertex + 1]);
  }

  /** Returns the slot of the edge from `from` to `to`, or -1 if there is no such edge. */
  slotOf(from: number, to: number): number {
    let low = this.offsets[from];
    let high = this.offsets[from + 1] - 1;
    while (low <= high) {
      const middle = (low + high) >> 1;
      if (this.targets[middle] === to) return middle;
      if (this.targets[middle] < to) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  hasEdge(a: number, b: number): boolean {
    return this.slotOf(a, b) >= 0;
  }

  tollAt(slot: number): number {
    return this.#slotTolls ? this.#slotTolls[slot] : 1;
  }

  *edges(): Generator<[from: number, to: number, toll: number]> {
    for (let i = 0; i < this.ends.length; i += 2) {
      const from = this.ends[i];
      const to = this.ends[i + 1];
      yield [from, to, this.#slotTolls ? this.tollAt(this.slotOf(from, to)) : 1];
    }
  }

  /** Returns the induced subgraph whose vertex `i` is `vertices[i]`, without names or tolls. */
  induced(vertices: ArrayLike<number>): Graph {
    const indexes = new Map<number, number>();
    for (let i = 0; i < vertices.length; i++) indexes.set(vertices[i], i);
    const ends: number[] = [];
    for (const [vertex, i] of indexes) {
      for (let slot = this.offsets[vertex]; slot < this.offsets[vertex + 1]; slot++) {
        const j = indexes.get(this.targets[slot]);
        if (j !== undefined && (this.isDirected || j > i)) ends.push(i, j);
      }
    }
    return new Graph(vertices.length, Int32Array.from(ends), undefined, undefined, this.isDirected);
  }

  /** Returns the graph with new names, or undefined if a name is missing, empty or repeated. */
  renamed(names: readonly (string | undefined)[]): Graph | undefined {
    const nameIndex = new NameIndex();
    for (let v = 0; v < this.order; v++) {
      const name = names[v];
      if (!name || nameIndex.indexOf(name) >= 0) return undefined;
      nameIndex.add(name);
    }
    return new Graph(this.order, this.ends, nameIndex, this.#edgeTolls(), this.isDirected);
  }

  /** Returns the graph with every arc reversed. An undirected graph is returned unchanged. */
  reversed(): Graph {
    if (!this.isDirected) return this;
    const ends = this.ends.map((_, end) => this.ends[otherEnd(end)]);
    return new Graph(this.order, ends, this.#nameIndex, this.#edgeTolls(), true);
  }

  /** Returns the undirected graph with an edge, without a toll, wherever this one has an arc. */
  underlying(): Graph {
    if (!this.isDirected) return this;
    const ends = new Int32Array(this.ends.length);
    let filled = 0;
    for (const [from, to] of this.edges()) {
      if (from > to && this.hasEdge(to, from)) continue;
      ends[filled++] = from;
      ends[filled++] = to;
    }
    return new Graph(this.order, ends.slice(0, filled), this.#nameIndex);
  }

  /** Returns the directed graph with an arc each way for every undirected edge. */
  asDirected(): Graph {
    if (this.isDirected) return this;
    const ends = new Int32Array(2 * this.targets.length);
    for (let from = 0; from < this.order; from++) {
      for (let slot = this.offsets[from]; slot < this.offsets[from + 1]; slot++) {
        ends[2 * slot] = from;
        ends[2 * slot + 1] = this.targets[slot];
      }
    }
    return new Graph(this.order, ends, this.#nameIndex, this.#slotTolls, true);
  }

  #edgeTolls(): Int32Array | undefined {
    return this.#slotTolls && Int32Array.from(this.edges(), ([, , toll]) => toll);
  }
}
