import type { Graph } from "../graph.ts";

/** The image of each vertex. Permutations are shared, so they must not be modified. */
export type Permutation = Int32Array;

export function identity(order: number): Permutation {
  const result = new Int32Array(order);
  for (let v = 0; v < order; v++) result[v] = v;
  return result;
}

export function isIdentity(permutation: Permutation): boolean {
  for (let v = 0; v < permutation.length; v++) if (permutation[v] !== v) return false;
  return true;
}

export function inverse(permutation: Permutation): Permutation {
  const result = new Int32Array(permutation.length);
  for (let v = 0; v < permutation.length; v++) result[permutation[v]] = v;
  return result;
}

/** Returns the permutation that applies `first` and then `second`. */
export function compose(first: Permutation, second: Permutation): Permutation {
  const result = new Int32Array(first.length);
  for (let v = 0; v < first.length; v++) result[v] = second[first[v]];
  return result;
}

/** Returns whether `images` is a permutation of the vertices that maps every edge to an edge. */
export function isAutomorphism(graph: Graph, images: ArrayLike<number>): boolean {
  const { order, offsets, targets } = graph;
  if (images.length !== order) return false;
  const isTaken = new Uint8Array(order);
  for (let v = 0; v < order; v++) {
    // An image that is not a vertex reads `undefined`, so it is rejected too.
    if (isTaken[images[v]] !== 0) return false;
    isTaken[images[v]] = 1;
  }
  // For each vertex, mark the neighbours of its image, and check its neighbours' images for marks.
  const markedBy = new Int32Array(order).fill(-1);
  for (let v = 0; v < order; v++) {
    const image = images[v];
    for (let slot = offsets[image]; slot < offsets[image + 1]; slot++) {
      markedBy[targets[slot]] = image;
    }
    for (let slot = offsets[v]; slot < offsets[v + 1]; slot++) {
      if (markedBy[images[targets[slot]]] !== image) return false;
    }
  }
  return true;
}
