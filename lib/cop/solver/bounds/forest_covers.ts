import { UnionFind } from "../../../base/union_find.ts";
import { components, UNREACHABLE } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";

const NO_PARENT = -1;

/** Returns whether the cops leave only trees, and no cop has two neighbours in the same tree. */
export function splitsIntoTrees(graph: Graph, placement: readonly number[]): boolean {
  const cops = new Set(placement);
  const trees = new UnionFind(graph.order);
  for (const [a, b] of graph.edges()) {
    if (cops.has(a) || cops.has(b)) continue;
    if (trees.find(a) === trees.find(b)) return false;
    trees.join(a, b);
  }
  return placement.every((cop) => {
    const adjacentTrees = new Set(graph.neighbors(cop).map((neighbor) => trees.find(neighbor)));
    return adjacentTrees.size === graph.degree(cop);
  });
}

/**
 * Finds minimum distance covers of a forest, each in linear time. In a forest, the capture time is
 * the radius of the cops' placement: they all walk towards the robber, who cannot pass them.
 * For a graph with cycles, it finds the covers of a breadth-first spanning forest.
 */
export class ForestCovers {
  /** The vertices, with each parent before its children. */
  readonly #vertices: Int32Array;
  /** The parent of each vertex. Both are indexes into `#vertices`. */
  readonly #parents: Int32Array;

  constructor(forest: Graph) {
    this.#vertices = new Int32Array(forest.order);
    this.#parents = new Int32Array(forest.order).fill(NO_PARENT);
    const indexes = new Int32Array(forest.order).fill(NO_PARENT);
    let index = 0;
    for (const tree of components(forest)) {
      for (const vertex of tree) {
        const parent = forest.neighbors(vertex).find((neighbor) => indexes[neighbor] !== NO_PARENT);
        if (parent !== undefined) this.#parents[index] = indexes[parent];
        this.#vertices[index] = vertex;
        indexes[vertex] = index++;
      }
    }
  }

  /** Works up from the leaves, and takes a vertex only if no higher one can replace it. */
  minCover(radius: number): number[] {
    const { length } = this.#vertices;
    const farthestUncovered = new Int32Array(length);
    const nearestTaken = new Int32Array(length).fill(UNREACHABLE);
    const cover: number[] = [];
    for (let i = length - 1; i >= 0; i--) {
      const parent = this.#parents[i];
      let isCovered = farthestUncovered[i] + nearestTaken[i] <= radius;
      if (!isCovered && (farthestUncovered[i] === radius || parent === NO_PARENT)) {
        cover.push(this.#vertices[i]);
        nearestTaken[i] = 0;
        isCovered = true;
      }
      if (parent === NO_PARENT) continue;
      nearestTaken[parent] = Math.min(nearestTaken[parent], nearestTaken[i] + 1);
      if (isCovered) continue;
      farthestUncovered[parent] = Math.max(farthestUncovered[parent], farthestUncovered[i] + 1);
    }
    return cover;
  }

  /** Returns the minimum radius of a cover with `count` vertices, at least one for each tree. */
  minRadius(count: number): number {
    let low = 0;
    let high = this.#vertices.length;
    while (low < high) {
      const radius = Math.floor((low + high) / 2);
      if (this.minCover(radius).length <= count) high = radius;
      else low = radius + 1;
    }
    return low;
  }

  /** Returns the minimum sum of a cover's size and its radius. */
  throttling(): number {
    let best = this.#vertices.length;
    // Every radius from `low` to `high` needs at least `sizeAtHigh` vertices, which prunes ranges.
    const search = (low: number, high: number, sizeAtHigh: number): void => {
      best = Math.min(best, high + sizeAtHigh);
      if (low + sizeAtHigh >= best) return;
      const middle = Math.floor((low + high) / 2);
      search(low, middle, this.minCover(middle).length);
      search(middle + 1, high, sizeAtHigh);
    };
    search(0, best, this.minCover(best).length);
    return best;
  }
}
