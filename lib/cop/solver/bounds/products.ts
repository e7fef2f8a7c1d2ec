import type { Effort } from "../../../base/effort.ts";
import { UnionFind } from "../../../base/union_find.ts";
import { components } from "../../../graph/distances.ts";
import { Graph } from "../../../graph/graph.ts";

/** One factor of a Cartesian product. */
export interface Factor {
  /** The subgraph induced by these vertices is a copy of the factor. */
  readonly layer: number[];
  /** The coordinate of each vertex of the product, as an index into `layer`. */
  readonly coordinates: number[];
}

/** The cost of looking up an edge, in search steps. */
const LOOKUP_WORK = 4;

/**
 * Groups the edges that must belong to the same factor: opposite sides of a chordless square, and
 * adjacent edges that do not lie on exactly one such square. Each edge is represented by its two
 * slots in `graph.targets`.
 */
function edgeClasses(graph: Graph, effort: Effort): UnionFind {
  const { offsets, targets } = graph;
  const classes = new UnionFind(targets.length);
  for (let v = 0; v < graph.order; v++) {
    for (let first = offsets[v]; first < offsets[v + 1]; first++) {
      const a = targets[first];
      classes.join(first, graph.slotOf(a, v));
      for (let second = offsets[v]; second < first; second++) {
        const b = targets[second];
        effort.spend(LOOKUP_WORK * graph.degree(a));
        let squares = 0;
        const end = graph.hasEdge(a, b) ? 0 : offsets[a + 1];
        for (let slot = offsets[a]; slot < end; slot++) {
          const opposite = targets[slot];
          if (opposite === v || !graph.hasEdge(b, opposite) || graph.hasEdge(v, opposite)) continue;
          squares++;
          classes.join(second, slot);
          classes.join(first, graph.slotOf(b, opposite));
        }
        if (squares !== 1) classes.join(first, second);
      }
    }
    // Most graphs are not products, and the edges at the first vertex already show that.
    if (v === 0 && classesAtFirstVertex(graph, classes).length < 2) break;
  }
  return classes;
}

function classesAtFirstVertex(graph: Graph, classes: UnionFind): number[] {
  return [...new Set(Array.from(graph.neighbors(0), (_, slot) => classes.find(slot)))];
}

function spanningSubgraph(graph: Graph, keepsEdge: (slot: number) => boolean): Graph {
  const ends: number[] = [];
  for (let v = 0, slot = 0; v < graph.order; v++) {
    for (; slot < graph.offsets[v + 1]; slot++) {
      if (v < graph.targets[slot] && keepsEdge(slot)) ends.push(v, graph.targets[slot]);
    }
  }
  return new Graph(graph.order, Int32Array.from(ends));
}

/** Builds the factor whose edges pass `isFactorEdge`. `isProduct` must then check the result. */
function buildFactor(graph: Graph, isFactorEdge: (slot: number) => boolean): Factor {
  const [layer] = components(spanningSubgraph(graph, isFactorEdge));
  const coordinates = new Array<number>(graph.order).fill(0);
  const indexes = new Map(Array.from(layer, (vertex, index) => [vertex, index]));
  for (const fiber of components(spanningSubgraph(graph, (slot) => !isFactorEdge(slot)))) {
    const coordinate = indexes.get(fiber.find((v) => indexes.has(v)) ?? 0)!;
    for (const vertex of fiber) coordinates[vertex] = coordinate;
  }
  return { layer: [...layer], coordinates };
}

/** Checks the coordinates against the definition of the product. */
function isProduct(graph: Graph, factors: readonly Factor[]): boolean {
  const { order } = graph;
  if (factors.reduce((product, { layer }) => product * layer.length, 1) !== order) return false;
  const isTaken = new Uint8Array(order);
  for (let v = 0; v < order; v++) {
    const index = factors.reduce((sum, f) => sum * f.layer.length + f.coordinates[v], 0);
    if (isTaken[index]) return false;
    isTaken[index] = 1;
  }
  const copiedEdges = factors.map(({ layer }) => graph.induced(layer).size * order / layer.length);
  if (copiedEdges.reduce((sum, edges) => sum + edges) !== graph.size) return false;
  for (const [a, b] of graph.edges()) {
    const changed = factors.filter(({ coordinates }) => coordinates[a] !== coordinates[b]);
    if (changed.length !== 1) return false;
    const { layer, coordinates } = changed[0];
    if (!graph.hasEdge(layer[coordinates[a]], layer[coordinates[b]])) return false;
  }
  return true;
}

/** Returns two or more factors whose Cartesian product is this connected graph, or null. */
export function factorize(graph: Graph, effort: Effort): Factor[] | null {
  effort.spend(graph.targets.length);
  const classes = edgeClasses(graph, effort);
  const roots = classesAtFirstVertex(graph, classes);
  if (roots.length < 2 || 2 ** roots.length > graph.order) return null;
  effort.spend(LOOKUP_WORK * roots.length * graph.targets.length);
  const factors = roots.map((root) => buildFactor(graph, (slot) => classes.find(slot) === root));
  return isProduct(graph, factors) ? factors : null;
}

/**
 * Returns an upper bound on the cop number of the product. K cycles of length 4 or more and J trees
 * need K + ⌈(J + 1) / 2⌉ cops, and any other factor adds at most its own cop number.
 * docs/cop-proofs.md proves this.
 */
export function productBound(
  factors: readonly Graph[],
  upperBoundOf: (factor: Graph) => number,
): number {
  const trees = factors.filter(({ order, size }) => size === order - 1);
  const cycles = factors.filter((factor) =>
    factor.order > 3 && factor.targets.every((v) => factor.degree(v) === 2)
  );
  const others = factors.filter((factor) => !trees.includes(factor) && !cycles.includes(factor));
  const treeAndCycleCops = others.length === factors.length
    ? 0
    : cycles.length + Math.ceil((trees.length + 1) / 2);
  return others.reduce((sum, factor) => sum + upperBoundOf(factor), treeAndCycleCops);
}
