// A corner is a vertex whose closed neighbourhood is contained in that of another vertex, which is
// said to dominate it. Removing a corner does not change the cop number.
import type { Graph } from "../../../graph/graph.ts";

/** The result of removing corners from a connected graph until it has none. */
export interface Dismantling {
  /** The remaining vertices. If one cop wins, only the cop's best start remains. */
  readonly core: number[];
  /** The removed vertices. Each is a corner once those before it have been removed. */
  readonly corners: number[];
  /** The capture time of one cop, or null if the robber escapes. */
  readonly captureTime: number | null;
}

/** A vertex is a hub if its degree is more than this many times that of its first neighbour. */
const HUB_RATIO = 2;

/** A graph from which vertices can be removed. */
class ShrinkingGraph {
  readonly degrees: Int32Array;
  readonly isRemoved: Uint8Array;
  /** The neighbour lists. A removed vertex is deleted from a list when a scan reaches it. */
  readonly #lists: Int32Array;
  readonly #listEnds: Int32Array;
  /** A quick test for domination. An outdated signature only has extra bits, which is safe. */
  readonly #signatures: Int32Array;

  constructor(private readonly graph: Graph) {
    this.#lists = graph.targets.slice();
    this.#listEnds = graph.offsets.slice(1);
    this.degrees = this.#listEnds.map((_, v) => graph.degree(v));
    this.isRemoved = new Uint8Array(graph.order);
    this.#signatures = this.degrees.map((_, v) => this.#signatureOf(v));
  }

  /** Returns the first remaining neighbour that passes `test`, or -1. */
  findNeighbor(vertex: number, test: (neighbor: number) => boolean): number {
    const lists = this.#lists;
    for (let slot = this.graph.offsets[vertex]; slot < this.#listEnds[vertex];) {
      if (this.isRemoved[lists[slot]]) lists[slot] = lists[--this.#listEnds[vertex]];
      else if (test(lists[slot])) return lists[slot];
      else slot++;
    }
    return -1;
  }

  /** Returns whether the vertex is dominated by one that passes `isCandidate`. */
  isCorner(vertex: number, isCandidate: (other: number) => boolean): boolean {
    const { graph } = this;
    const dominates = (other: number): boolean =>
      isCandidate(other) &&
      this.findNeighbor(vertex, (neighbor) =>
          neighbor !== other && !graph.hasEdge(other, neighbor)) < 0;
    // A dominating vertex is the first neighbour or next to it, so a hub scans that shorter list.
    const first = this.findNeighbor(vertex, () => true);
    if (first < 0) return false;
    if (this.degrees[vertex] > HUB_RATIO * this.degrees[first]) {
      const isDominatingNeighbor = (other: number): boolean =>
        graph.hasEdge(vertex, other) && dominates(other);
      return dominates(first) || this.findNeighbor(first, isDominatingNeighbor) >= 0;
    }
    const signature = this.#signatureOf(vertex);
    this.#signatures[vertex] = signature;
    const mayDominate = (other: number): boolean => (signature & ~this.#signatures[other]) === 0;
    return this.findNeighbor(vertex, (other) => mayDominate(other) && dominates(other)) >= 0;
  }

  /** Returns a word with bit `v % 32` set for each remaining `v` in the closed neighbourhood. */
  #signatureOf(vertex: number): number {
    const lists = this.#lists;
    let signature = 1 << vertex;
    for (let slot = this.graph.offsets[vertex]; slot < this.#listEnds[vertex]; slot++) {
      if (!this.isRemoved[lists[slot]]) signature |= 1 << lists[slot];
    }
    return signature;
  }

  /** Removes the vertices and returns their remaining neighbours, the only possible new corners. */
  remove(vertices: readonly number[]): Set<number> {
    const neighbors = new Set<number>();
    for (const vertex of vertices) this.isRemoved[vertex] = 1;
    for (const vertex of vertices) {
      this.findNeighbor(vertex, (neighbor) => {
        this.degrees[neighbor]--;
        neighbors.add(neighbor);
        return false;
      });
    }
    return neighbors;
  }
}

/**
 * Repeatedly removes a layer of all the strict corners, which are dominated by a vertex of higher
 * degree. One cop wins if a clique remains, and the number of layers gives the capture time (the
 * corner ranking of Offner and Ojakian). Otherwise it keeps only one of each set of twins, which
 * are vertices with the same closed neighbourhood.
 */
export function dismantle(graph: Graph): Dismantling {
  const shrinking = new ShrinkingGraph(graph);
  const { degrees, isRemoved } = shrinking;
  const all = [...degrees.keys()];
  const layers: number[][] = [];
  let candidates = all;
  while (true) {
    const layer = candidates.filter((v) => shrinking.isCorner(v, (w) => degrees[w] > degrees[v]));
    if (layer.length === 0) break;
    layers.push(layer);
    candidates = [...shrinking.remove(layer)];
  }
  const remaining = all.filter((v) => !isRemoved[v]);
  if (remaining.every((v) => degrees[v] === remaining.length - 1)) {
    const [start, ...others] = remaining;
    const dominatesLastLayer = layers.at(-1)?.every((v) => graph.hasEdge(start, v)) ?? false;
    const turns = dominatesLastLayer ? layers.length : layers.length + 1;
    const captureTime = graph.order === 1 ? 0 : turns;
    return { core: [start], corners: layers.flat().concat(others), captureTime };
  }
  const twins = new Set(
    remaining.filter((v) => shrinking.isCorner(v, (w) => w < v && degrees[w] === degrees[v])),
  );
  const core = remaining.filter((v) => !twins.has(v));
  return { core, corners: layers.flat().concat([...twins]), captureTime: null };
}
