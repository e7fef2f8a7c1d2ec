// Graphs for testing the solver's bounds.
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { components } from "../../lib/graph/distances.ts";
import { Graph } from "../../lib/graph/graph.ts";
import { between, family, graphs, seeds } from "../support/properties.ts";

export function graphOf(order: number, edges: readonly (readonly number[])[]) {
  const graph = new Graph(order, Int32Array.from(edges.flat()));
  return Object.assign(graph, { [fc.toStringMethod]: () => JSON.stringify({ order, edges }) });
}

export function edgesOf(graph: Graph) {
  return [...graph.edges()].map(([a, b]) => [a, b]);
}

export function shuffled(graph: Graph, seed: number) {
  const images = new Random(seed).shuffled(Array(graph.order).keys());
  return graphOf(graph.order, edgesOf(graph).map((edge) => edge.map((v) => images[v])));
}

export function connected(min: number, max: number, maxDegree = 5) {
  return graphs(min, max, { mostDegree: maxDegree }).filter((graph) =>
    [...components(graph)].length === 1
  );
}

export function trees(min: number, max: number) {
  return fc.tuple(between(min, max), seeds)
    .map(([order, seed]) => shuffled(family(`tree:${order}`, seed), seed));
}

/** Small graphs that need two or three cops, with a few edges dropped. */
export const multiCopGraphs = fc.tuple(
  fc.constantFrom("petersen", "gp:6,2", "gp:4,1", "cycle:7", "torus:3x4", "heawood", "rook:3x3"),
  between(0, 2),
  seeds,
).map(([spec, dropped, seed]) => {
  const graph = shuffled(family(spec), seed);
  return graphOf(graph.order, new Random(seed).shuffled(edgesOf(graph)).slice(dropped));
}).filter((graph) => [...components(graph)].length === 1);

/** Joins two graphs by merging the last vertex of the first with vertex 0 of the second. */
export function glued(first: Graph, second: Graph) {
  const shift = first.order - 1;
  const moved = edgesOf(second).map((edge) => edge.map((v) => v + shift));
  return graphOf(shift + second.order, [...edgesOf(first), ...moved]);
}

export function cartesianProduct(first: Graph, second: Graph) {
  const at = (a: number, b: number) => a * second.order + b;
  const copies = (graph: Graph, count: number, place: (v: number, copy: number) => number) =>
    [...Array(count).keys()].flatMap((copy) =>
      edgesOf(graph).map((edge) => edge.map((v) => place(v, copy)))
    );
  return graphOf(first.order * second.order, [
    ...copies(first, second.order, at),
    ...copies(second, first.order, (v, copy) => at(copy, v)),
  ]);
}

/** Builds a planar graph from a triangle, by splitting random faces with chords and paths. */
export function planarMap(order: number, seed: number) {
  const random = new Random(seed);
  const edges = [[0, 1], [1, 2], [0, 2]];
  const known = new Set(edges.map(String));
  const faces = [[0, 1, 2], [2, 1, 0]];
  const longest = 1 + random.below(4);
  let count = 3;
  while (count < order) {
    const index = random.below(faces.length);
    const face = faces[index];
    const [i, j] = random.shuffled(face.keys()).slice(0, 2).sort((a, b) => a - b);
    const isChord = random.chance(0.6);
    if (isChord && known.has(String([face[i], face[j]].sort((a, b) => a - b)))) continue;
    const inner = Array.from({ length: isChord ? 0 : 1 + random.below(longest) }, () => count++);
    [face[i], ...inner, face[j]].forEach((vertex, at, path) => {
      if (at === 0) return;
      edges.push([path[at - 1], vertex].sort((a, b) => a - b));
      known.add(String(edges.at(-1)));
    });
    faces[index] = [...face.slice(i, j + 1), ...inner.toReversed()];
    faces.push([...face.slice(j), ...face.slice(0, i + 1), ...inner]);
  }
  return shuffled(graphOf(count, edges), seed);
}
