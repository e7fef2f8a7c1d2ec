// The conventional placements of grids, paths, cycles, wheels and stars.
import type { Graph } from "../../graph.ts";
import { detectChessboard } from "../chessboard.ts";
import type { Placement, Point } from "../placement.ts";
import { Lattice } from "./lattice.ts";
import type { LayoutGraph } from "./layout_graph.ts";

const MIN_SPOKES = 5;
/** The horizontal fraction of a cycle's length. A screen is wider than it is tall. */
const HORIZONTAL_FRACTION = 0.6;

/**
 * Splits the graph, without the vertex `excluded`, into paths and cycles, and returns the vertices
 * of each in order. Returns undefined if a vertex has more than two neighbours.
 */
function pathsAndCycles(graph: LayoutGraph, excluded?: number): number[][] | undefined {
  const neighbors = graph.edgesAt.map((edges, vertex) =>
    edges.map((edge) => graph.otherEnd(edge, vertex)).filter((other) => other !== excluded)
  );
  const vertices = [...neighbors.keys()].filter((vertex) => vertex !== excluded);
  if (vertices.some((vertex) => neighbors[vertex].length > 2)) return undefined;
  const unvisited = new Set(vertices);
  const pathEnds = vertices.filter((vertex) => neighbors[vertex].length < 2);
  const walks: number[][] = [];
  for (const start of [...pathEnds, ...vertices]) {
    const walk: number[] = [];
    let candidates = unvisited.has(start) ? [start] : [];
    while (candidates.length > 0) {
      const vertex = Math.min(...candidates);
      walk.push(vertex);
      unvisited.delete(vertex);
      candidates = neighbors[vertex].filter((other) => unvisited.has(other));
    }
    if (walk.length > 0) walks.push(walk);
  }
  return walks;
}

/** Returns points in rows that run alternately from left to right and from right to left. */
function pathPoints(count: number, maxColumns: number): Point[] {
  const columns = Math.ceil(count / Math.ceil(count / maxColumns));
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / columns);
    return [row % 2 === 0 ? i % columns : columns - 1 - i % columns, row];
  });
}

/** Returns the points around a rectangle, clockwise from the top left. */
function perimeter(width: number, height: number): Point[] {
  const points: Point[] = [];
  for (let x = 0; x < width; x++) points.push([x, 0]);
  for (let y = 0; y < height; y++) points.push([width, y]);
  for (let x = width; x > 0; x--) points.push([x, height]);
  for (let y = height; y > 0; y--) points.push([0, y]);
  return points;
}

/** Returns points around a rectangle. If `count` is odd, one point of the bottom is skipped. */
function cyclePoints(count: number, maxColumns: number): Point[] {
  const half = Math.ceil(count / 2);
  const width = Math.min(maxColumns - 1, Math.ceil(HORIZONTAL_FRACTION * half), half - 1);
  const points = perimeter(width, half - width);
  if (points.length > count) points.splice(half + Math.ceil(width / 2), 1);
  return points;
}

/** Returns the hub's point and then the rim's. Corners are skipped first, as their spokes bend. */
function wheelPoints(spokes: number, maxColumns: number): Point[] {
  const width = Math.min(maxColumns - 1, 2 * (Math.ceil(spokes / 4) - 1));
  const height = 2 * Math.ceil((spokes / 2 - width) / 2);
  const rim = perimeter(width, height);
  const skipped = [2 * width + height, width + height, width, 0].slice(0, rim.length - spokes);
  return [[width / 2, height / 2], ...rim.filter((_, i) => !skipped.includes(i))];
}

/** Returns the placement that puts `vertices[i]` at `points[i]`. */
function assignPoints(vertices: readonly number[], points: readonly Point[]): Placement {
  return vertices.map((_, vertex) => points[vertices.indexOf(vertex)]);
}

/** Returns the conventional placement for the graph's shape, or undefined if it has none. */
export function standardPlacement(source: Graph, graph: LayoutGraph): Placement | undefined {
  const { order } = graph;
  const board = detectChessboard(source.underlying());
  if (board?.moveRule.name === "grid") {
    return graph.labels.map((_, v) => [v % board.columns, Math.floor(v / board.columns)]);
  }
  const { columns } = Lattice.tightest(graph);
  if (columns < 2) return undefined;
  const [walk] = pathsAndCycles(graph) ?? [];
  if (walk?.length === order) {
    const isCycle = order > 2 && graph.edges.length === order;
    return assignPoints(walk, isCycle ? cyclePoints(order, columns) : pathPoints(order, columns));
  }
  const hub = graph.edgesAt.findIndex((edges) => edges.length === order - 1);
  if (hub < 0 || order - 1 < MIN_SPOKES) return undefined;
  const rim = pathsAndCycles(graph, hub)?.flat();
  return rim && assignPoints([hub, ...rim], wheelPoints(rim.length, columns));
}
