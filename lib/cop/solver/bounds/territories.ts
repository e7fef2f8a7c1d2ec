import type { Effort } from "../../../base/effort.ts";
import { UnionFind } from "../../../base/union_find.ts";
import type { Graph } from "../../../graph/graph.ts";

/** The label of a vertex that lies on a guarded path. */
const GUARDED = -1;

/**
 * Labels the territories: the connected pieces that remain when the guarded paths are removed from
 * a graph. At first the whole graph is territory 0. Each search stops as early as it can, so
 * cutting a small piece off a large territory is cheap.
 */
export class Territories {
  readonly #labels: Int32Array;
  #labelCount = 1;
  // The searches share the arrays below. Each search has a new number, so they are never cleared.
  #search = 0;
  readonly #queue: Int32Array;
  /** The last search that reached each vertex. */
  readonly #reached: Int32Array;
  /** The last search in which each vertex was next to the border. */
  readonly #bordering: Int32Array;
  /** The best path to each vertex: its parent, its vertices next to the border, its length. */
  readonly #paths: { parents: Int32Array; scores: Int32Array; hops: Int32Array };
  /** In a search from several sources, the index of the source that reached each vertex. */
  readonly #sources: Int32Array;

  constructor(private readonly graph: Graph, private readonly effort: Effort) {
    const newArray = (): Int32Array => new Int32Array(graph.order);
    this.#labels = newArray();
    this.#queue = newArray();
    this.#reached = newArray();
    this.#bordering = newArray();
    this.#paths = { parents: newArray(), scores: newArray(), hops: newArray() };
    this.#sources = newArray();
  }

  labelOf(vertex: number): number {
    return this.#labels[vertex];
  }

  /**
   * Returns a shortest path whose inner vertices are in the territory. Without `to`, it ends at a
   * farthest vertex. Among shortest paths, it picks one with the most vertices next to `border`.
   */
  findPath(label: number, border: readonly number[], from: number, to?: number): number[] {
    const { offsets, targets } = this.graph;
    const labels = this.#labels;
    const queue = this.#queue;
    const reached = this.#reached;
    const bordering = this.#bordering;
    const { parents, scores, hops } = this.#paths;
    const search = ++this.#search;
    for (const vertex of border) {
      for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
        bordering[targets[slot]] = search;
      }
    }
    queue[0] = from;
    reached[from] = search;
    hops[from] = 0;
    scores[from] = 0;
    let end = 1;
    let work = border.length;
    for (let head = 0; head < end; head++) {
      const vertex = queue[head];
      const hasReachedEnd = to !== undefined && reached[to] === search;
      if (hasReachedEnd && hops[vertex] === hops[to]) break;
      work += offsets[vertex + 1] - offsets[vertex];
      for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
        const next = targets[slot];
        // The path may end outside the territory, but it must have a vertex inside.
        const isLastStep = next === to && vertex !== from;
        if (labels[next] !== label && !isLastStep) continue;
        const score = bordering[next] === search ? scores[vertex] + 1 : scores[vertex];
        if (reached[next] !== search) {
          reached[next] = search;
          hops[next] = hops[vertex] + 1;
          if (next !== to) queue[end++] = next;
        } else if (hops[next] <= hops[vertex] || scores[next] >= score) continue;
        scores[next] = score;
        parents[next] = vertex;
      }
    }
    this.effort.spend(work);
    const path = [to ?? queue[end - 1]];
    while (path.at(-1) !== from) path.push(parents[path.at(-1)!]);
    return path.reverse();
  }

  /** Removes the path from the territory, and gives each remaining piece a different label. */
  cut(label: number, path: readonly number[]): TerritoryCut {
    const labels = this.#labels;
    const removed = path.filter((vertex) => labels[vertex] === label);
    for (const vertex of removed) labels[vertex] = GUARDED;
    const firstNewLabel = this.#labelCount;
    const relabeled = this.#relabelPieces(label, removed);
    return {
      isPiece: (other) => other === label || other >= firstNewLabel,
      undo: () => {
        for (const vertex of [...removed, ...relabeled]) labels[vertex] = label;
      },
    };
  }

  /**
   * Searches from all neighbours of the removed vertices at once, and merges searches that meet,
   * until only one is unfinished. That piece keeps its label. Returns the vertices of the others.
   */
  #relabelPieces(label: number, removed: readonly number[]): number[] {
    const { offsets, targets } = this.graph;
    const labels = this.#labels;
    const queue = this.#queue;
    const reached = this.#reached;
    const sources = this.#sources;
    const search = ++this.#search;
    let end = 0;
    for (const vertex of removed) {
      for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
        const next = targets[slot];
        if (labels[next] !== label || reached[next] === search) continue;
        reached[next] = search;
        sources[next] = end;
        queue[end++] = next;
      }
    }
    const pieces = new UnionFind(end);
    /** The number of vertices of each piece that are still in the queue. */
    const queued = new Int32Array(end).fill(1);
    for (let head = 0, unfinished = end; unfinished > 1; head++) {
      const vertex = queue[head];
      const piece = pieces.find(sources[vertex]);
      this.effort.spend(offsets[vertex + 1] - offsets[vertex]);
      for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
        const next = targets[slot];
        if (labels[next] !== label) continue;
        if (reached[next] !== search) {
          reached[next] = search;
          sources[next] = piece;
          queue[end++] = next;
          queued[piece]++;
        } else if (pieces.find(sources[next]) !== piece) {
          queued[piece] += queued[pieces.find(sources[next])];
          pieces.join(piece, sources[next]);
          unfinished--;
        }
      }
      queued[piece]--;
      if (queued[piece] === 0) unfinished--;
    }
    const relabeled: number[] = [];
    const newLabels = new Int32Array(queued.length);
    for (const vertex of queue.subarray(0, end)) {
      const piece = pieces.find(sources[vertex]);
      if (queued[piece] > 0) continue;
      if (newLabels[piece] === 0) newLabels[piece] = this.#labelCount++;
      labels[vertex] = newLabels[piece];
      relabeled.push(vertex);
    }
    return relabeled;
  }
}

/** The most recent removal of a path from a territory. */
export interface TerritoryCut {
  /** Returns whether the label belongs to one of the resulting pieces. */
  isPiece(label: number): boolean;
  undo(): void;
}
