import { checkLimit, MAX_EDGES, MAX_VERTICES } from "../base/limits.ts";
import { Graph } from "./graph.ts";
import { doubleLength, HashIndex, NameIndex } from "./hash_index.ts";

/** Gives consecutive hashes to the edges (a, b) and (a + 1, b + 1), as in a grid or a path. */
function hashEdge(a: number, b: number): number {
  const span = Math.imul(Math.abs(a - b), 0x9e3779b1);
  return ((span ^ (span >>> 15)) + Math.min(a, b)) | 0;
}

/** Builds a `Graph`. It ignores repeated vertices and edges, and enforces the size limits. */
export class GraphBuilder {
  readonly #nameIndex = new NameIndex();
  readonly #edges = new HashIndex();
  #order = 0;
  #size = 0;
  #ends: Int32Array = new Int32Array(16);
  #tolls?: Int32Array;

  /** In a directed graph, `addEdge(a, b)` adds the arc from `a` to `b`. */
  constructor(readonly isDirected = false) {}

  /** Returns a builder that already has `order` vertices, named by their numbers from 0. */
  static numbered(order: number, expectedEdges = 0, isDirected = false): GraphBuilder {
    checkLimit(order, MAX_VERTICES, "vertices");
    checkLimit(expectedEdges, MAX_EDGES, "edges");
    const builder = new GraphBuilder(isDirected);
    builder.#order = order;
    return builder;
  }

  get order(): number {
    return this.#order;
  }

  get size(): number {
    return this.#size;
  }

  get names(): readonly string[] {
    return this.#nameIndex.names;
  }

  /** Returns the vertex with this name, or -1. */
  indexOf(name: string): number {
    return this.#nameIndex.indexOf(name);
  }

  /** Returns the vertex with this name, adding it first if it is new. */
  vertex(name: string): number {
    const existing = this.indexOf(name);
    if (existing >= 0) return existing;
    checkLimit(this.#order + 1, MAX_VERTICES, "vertices");
    this.#nameIndex.add(name);
    return this.#order++;
  }

  /** Returns the toll between two vertices, or undefined if there is no edge. */
  toll(a: number, b: number): number | undefined {
    const edge = this.#findEdge(a, b);
    return edge < 0 ? undefined : this.#tolls?.[edge] ?? 1;
  }

  /** Adds an edge and returns true. For a loop or an existing edge, only returns false. */
  addEdge(a: number, b: number, toll = 1): boolean {
    if (a === b || this.#findEdge(a, b) >= 0) return false;
    checkLimit(this.#size + 1, MAX_EDGES, "edges");
    if (toll !== 1) this.#tolls ??= new Int32Array(this.#ends.length / 2).fill(1);
    this.#ends[2 * this.#size] = a;
    this.#ends[2 * this.#size + 1] = b;
    if (this.#tolls) this.#tolls[this.#size] = toll;
    this.#edges.add(hashEdge(a, b));
    this.#size++;
    if (2 * this.#size === this.#ends.length) {
      this.#ends = doubleLength(this.#ends);
      this.#tolls &&= doubleLength(this.#tolls);
    }
    return true;
  }

  /** The graph shares this builder's list of names, so build it again after adding vertices. */
  build(): Graph {
    const nameIndex = this.names.length > 0 ? this.#nameIndex : undefined;
    const ends = this.#ends.slice(0, 2 * this.#size);
    return new Graph(this.#order, ends, nameIndex, this.#tolls, this.isDirected);
  }

  #findEdge(a: number, b: number): number {
    const hash = hashEdge(a, b);
    for (let edge = this.#edges.find(hash); edge >= 0; edge = this.#edges.find(hash, edge)) {
      const from = this.#ends[2 * edge];
      const to = this.#ends[2 * edge + 1];
      if (from === a && to === b) return edge;
      if (from === b && to === a && !this.isDirected) return edge;
    }
    return -1;
  }
}
