import type { Effort } from "../../../base/effort.ts";
import { UnionFind } from "../../../base/union_find.ts";
import type { Graph } from "../../../graph/graph.ts";

/** Sorting the vertices and joining the trees costs about this many passes over the graph. */
const PASSES = 8;

/**
 * Greedily finds a feedback vertex set: vertices whose removal leaves a forest. Cops who stand on
 * these "posts" keep the robber in one tree, where one more cop catches him.
 */
export function findPosts(graph: Graph, effort: Effort): number[] {
  effort.spend(PASSES * (graph.order + graph.targets.length));
  const trees = new UnionFind(graph.order);
  const isInForest = new Uint8Array(graph.order);
  const posts: number[] = [];
  // A vertex of high degree lies on the most cycles, so it is added to the forest last.
  for (const vertex of [...isInForest.keys()].sort((a, b) => graph.degree(a) - graph.degree(b))) {
    const neighbors = [...graph.neighbors(vertex)].filter((neighbor) => isInForest[neighbor]);
    const adjacentTrees = new Set(neighbors.map((neighbor) => trees.find(neighbor)));
    const closesCycle = adjacentTrees.size < neighbors.length;
    if (closesCycle) {
      posts.push(vertex);
      continue;
    }
    isInForest[vertex] = 1;
    for (const neighbor of neighbors) trees.join(neighbor, vertex);
  }
  return posts;
}
