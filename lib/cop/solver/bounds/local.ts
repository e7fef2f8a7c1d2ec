// Lower bounds on the cop number that examine only the vertices within two edges of each vertex.
import type { Effort } from "../../../base/effort.ts";
import type { Graph } from "../../../graph/graph.ts";
import { SetCover } from "./set_cover.ts";

const MAX_GIRTH_STEPS = 2e8;
/** Allocating the arrays and sorting the vertices costs about this many steps for each vertex. */
const SETUP_STEPS = 16;

/**
 * Returns the minimum degree if the graph has no cycle of length 3 or 4, because the cop number is
 * then at least that (Aigner and Fromme). Otherwise, or if the graph is too large, returns 1.
 */
export function girthBound(graph: Graph): number {
  let minDegree = Infinity;
  let steps = 0;
  for (let v = 0; v < graph.order; v++) {
    minDegree = Math.min(minDegree, graph.degree(v));
    steps += graph.degree(v) ** 2;
  }
  if (minDegree < 2 || steps > MAX_GIRTH_STEPS) return 1;
  const { offsets, targets } = graph;
  const seenFrom = new Int32Array(graph.order).fill(-1);
  for (let v = 0; v < graph.order; v++) {
    for (let slot = offsets[v]; slot < offsets[v + 1]; slot++) seenFrom[targets[slot]] = v;
    for (let slot = offsets[v]; slot < offsets[v + 1]; slot++) {
      for (let next = offsets[targets[slot]]; next < offsets[targets[slot] + 1]; next++) {
        if (targets[next] === v) continue;
        if (seenFrom[targets[next]] === v) return 1;
        seenFrom[targets[next]] = v;
      }
    }
  }
  return minDegree;
}

/** Tests whether the cops can cover the robber's exits, the vertices where he can be next turn. */
class ExitCover {
  /** The number of exits that a cop on each vertex would cover. It is all zero between calls. */
  readonly #gains: Int32Array;
  /** The index of each vertex among the sets of the `SetCover`. */
  readonly #setIndexes: Int32Array;

  constructor(
    private readonly graph: Graph,
    private readonly cops: number,
    private readonly effort: Effort,
  ) {
    this.#gains = new Int32Array(graph.order);
    this.#setIndexes = new Int32Array(graph.order);
  }

  /** Returns whether cops who are not on the robber, `exits[0]`, can dominate every exit. */
  exists(exits: readonly number[]): boolean {
    if (exits.length - 1 <= this.cops) return true;
    const gains = this.#gains;
    const copVertices: number[] = [];
    this.#forEachCoveringVertex(exits, (cop) => {
      if (gains[cop] === 0) {
        this.#setIndexes[cop] = copVertices.length;
        copVertices.push(cop);
      }
      gains[cop]++;
    });
    const maxGain = (max: number, cop: number): number => Math.max(max, gains[cop]);
    // One cop must be next to the robber.
    const neighborGain = this.graph.neighbors(exits[0]).reduce(maxGain, 0);
    const maxCovered = neighborGain + (this.cops - 1) * copVertices.reduce(maxGain, 0);
    for (const cop of copVertices) gains[cop] = 0;
    if (maxCovered < exits.length) return false;
    const search = new SetCover(exits.length, copVertices.length, this.cops, this.effort);
    this.#forEachCoveringVertex(exits, (cop, exit) => search.add(this.#setIndexes[cop], exit));
    return search.find() !== null;
  }

  /** Visits each vertex from which a cop covers an exit, with the index of that exit. */
  #forEachCoveringVertex(
    exits: readonly number[],
    visit: (cop: number, exit: number) => void,
  ): void {
    const { offsets, targets } = this.graph;
    exits.forEach((vertex, exit) => {
      this.effort.spend(2 * this.graph.degree(vertex));
      if (exit > 0) visit(vertex, exit);
      for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
        if (targets[slot] !== exits[0]) visit(targets[slot], exit);
      }
    });
  }
}

/**
 * Finds the largest refuge: a set S such that, for each v in S, no `cops` vertices other than v
 * dominate the part of v's closed neighbourhood that lies in S. The robber can then stay in S and
 * out of every cop's reach for ever. It starts with all the vertices and drops those that fail the
 * test. Returns null if none remain.
 */
export function findRefuge(graph: Graph, cops: number, effort: Effort): number[] | null {
  effort.spend(SETUP_STEPS * graph.order);
  const { offsets, targets } = graph;
  const cover = new ExitCover(graph, cops, effort);
  const isDropped = new Uint8Array(graph.order);
  const isPending = new Uint8Array(graph.order).fill(1);
  // Vertices of low degree are the easiest to drop, and they make their neighbours easier.
  const pending = [...isPending.keys()].sort((a, b) => graph.degree(b) - graph.degree(a));
  while (pending.length > 0) {
    const vertex = pending.pop()!;
    isPending[vertex] = 0;
    effort.spend(graph.degree(vertex));
    const exits = [vertex];
    for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
      if (!isDropped[targets[slot]]) exits.push(targets[slot]);
    }
    if (!cover.exists(exits)) continue;
    isDropped[vertex] = 1;
    for (const exit of exits) {
      if (isDropped[exit] || isPending[exit]) continue;
      isPending[exit] = 1;
      pending.push(exit);
    }
  }
  const refuge = [...isDropped.keys()].filter((v) => !isDropped[v]);
  return refuge.length > 0 ? refuge : null;
}
