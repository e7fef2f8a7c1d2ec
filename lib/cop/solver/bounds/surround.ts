// Bounds for the game in which the cops must surround the robber. docs/cop-solver.md proves them.
import type { Effort } from "../../../base/effort.ts";
import { components } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { RuleProperties } from "../../rules/properties.ts";
import { findPosts } from "./posts.ts";
import { SetCover } from "./set_cover.ts";

/**
 * Lists the vertices on which the robber is not safe. First come those that the cops can surround,
 * and then each vertex that has fewer than `minExits` neighbours outside the list so far.
 */
export function unsafeVertices(graph: Graph, cops: number, minExits: number): number[] {
  const exits = new Int32Array(graph.order).map((_, v) => graph.degree(v));
  const isUnsafe = Uint8Array.from(exits, (degree) => degree <= cops ? 1 : 0);
  const unsafe = [...exits.keys()].filter((v) => isUnsafe[v]);
  for (const vertex of unsafe) {
    for (const neighbor of graph.neighbors(vertex)) {
      if (isUnsafe[neighbor] || --exits[neighbor] >= minExits) continue;
      isUnsafe[neighbor] = 1;
      unsafe.push(neighbor);
    }
  }
  return unsafe;
}

/** Returns the smallest team that leaves no vertex safe, and the safe set for one cop fewer. */
export function findSafeSet(
  graph: Graph,
  { mustMove }: RuleProperties,
): { cops: number; safe: number[] } {
  // A robber who may stay needs an exit only when one of the cops is on his own vertex.
  const unsafeFrom = (cops: number): number[] =>
    unsafeVertices(graph, cops, mustMove ? cops + 1 : cops);
  let low = 1;
  let high = graph.maxDegree;
  while (low < high) {
    const cops = Math.floor((low + high) / 2);
    if (unsafeFrom(cops).length === graph.order) high = cops;
    else low = cops + 1;
  }
  return { cops: low, safe: verticesExcept(graph, unsafeFrom(low - 1)) };
}

function verticesExcept(graph: Graph, excluded: readonly number[]): number[] {
  const isExcluded = new Uint8Array(graph.order);
  for (const vertex of excluded) isExcluded[vertex] = 1;
  return [...isExcluded.keys()].filter((v) => !isExcluded[v]);
}

/** Returns vertices that include an end of every edge. They are not always as few as possible. */
export function greedyVertexCover(graph: Graph): number[] {
  const isInCover = new Uint8Array(graph.order);
  const vertices = [...isInCover.keys()];
  for (const vertex of vertices.toSorted((a, b) => graph.degree(a) - graph.degree(b))) {
    if (isInCover[vertex]) continue;
    for (const neighbor of graph.neighbors(vertex)) isInCover[neighbor] = 1;
  }
  return graph.size === 0 ? [0] : vertices.filter((v) => isInCover[v]);
}

/** Returns a vertex cover with at most `count` vertices, or null if there is none. */
export function findVertexCover(graph: Graph, count: number, effort: Effort): number[] | null {
  if (count * graph.maxDegree < graph.size) return null;
  const search = new SetCover(graph.size, graph.order, count, effort);
  graph.ends.forEach((vertex, index) => search.add(vertex, Math.floor(index / 2)));
  return search.find();
}

/** Returns posts that leave only trees, or only one cycle. Returns null for a disconnected graph. */
export function findPursuitPosts(graph: Graph, effort: Effort): number[] | null {
  const [firstComponent] = components(graph);
  if (firstComponent.length < graph.order) return null;
  return graph.maxDegree <= 2 ? [] : findPosts(graph, effort);
}
