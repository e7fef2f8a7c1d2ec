// The solver's bounds rely on retractions without constructing them. A proof must list them.
import type { Graph } from "../../../graph/graph.ts";
import { dismantle } from "../../solver/bounds/corners.ts";

export interface CornerRemoval {
  /** The corners, in the order of their removal. */
  readonly corners: number[];
  /** For each corner, a vertex that dominates it when it is removed. */
  readonly covers: number[];
  /** The remaining vertices, in increasing order. */
  readonly core: number[];
}

export function removeCorners(graph: Graph): CornerRemoval {
  const { corners, core } = dismantle(graph);
  const isRemoved = new Uint8Array(graph.order);
  const covers = corners.map((corner) => {
    isRemoved[corner] = 1;
    const neighbors = graph.neighbors(corner).filter((v) => !isRemoved[v]);
    return neighbors.find((cover) =>
      neighbors.every((v) => v === cover || graph.hasEdge(cover, v))
    )!;
  });
  return { corners, covers, core };
}

/** Returns the index of each vertex in `kept`, or -1 for a vertex that is not in it. */
function indexesIn(order: number, kept: readonly number[]): number[] {
  const images = new Array<number>(order).fill(-1);
  kept.forEach((vertex, index) => images[vertex] = index);
  return images;
}

/** Returns the image of each vertex under the retraction onto the core, as an index into `core`. */
export function imagesInCore({ corners, covers, core }: CornerRemoval): number[] {
  const images = indexesIn(corners.length + core.length, core);
  for (let i = corners.length - 1; i >= 0; i--) images[corners[i]] = images[covers[i]];
  return images;
}

/** Returns the nearest vertex of the block to each vertex, as an index into `block`. */
export function imagesInBlock(graph: Graph, block: readonly number[]): number[] {
  const images = indexesIn(graph.order, block);
  const reached = [...block];
  for (const vertex of reached) {
    for (const next of graph.neighbors(vertex)) {
      if (images[next] >= 0) continue;
      images[next] = images[vertex];
      reached.push(next);
    }
  }
  return images;
}
