import { Random } from "../../../base/random.ts";
import type { Placement, Point } from "../placement.ts";
import { annealLayout, rerouteEachEdge } from "./anneal.ts";
import { EXTRA_COLUMNS, LOOSE_ROWS, minColumnSpacing } from "./lattice.ts";
import type { LayoutGraph } from "./layout_graph.ts";
import { clutter, isClean, isFullyRouted, touchingPerEdge } from "./legibility.ts";
import { OrthogonalLayout } from "./orthogonal_layout.ts";

const WORK_PER_EDGE = 6_000;
const MAX_ROUNDS = 3;
/** How many columns a label may be moved to avoid another. A row counts as two columns. */
const MAX_DISPLACEMENT = 4;

/** "even" keeps equal gaps equal. With "stretched" they may differ by one cell, to use all the space. */
export type Scaling = "even" | "stretched";

/**
 * Scales coordinates so that the closest two are `spacing` apart, or less if they would not then
 * fit in the range from 0 to `max`, and centres them in that range.
 */
function scaleCoordinates(
  values: readonly number[],
  spacing: number,
  max: number,
  scaling: Scaling,
): number[] {
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const extent = distinct.at(-1)! - distinct[0];
  const gaps = distinct.slice(1).map((value, i) => value - distinct[i]);
  const minGap = Math.max(1, Math.min(...gaps));
  const exactScale = Math.min(spacing / minGap, max / Math.max(extent, 1));
  // An integer scale keeps equal gaps equal, but rounding a small scale down wastes too much space.
  const scale = scaling === "even" && exactScale >= 2 ? Math.floor(exactScale) : exactScale;
  const margin = Math.floor((max - extent * scale) / 2);
  return values.map((value) => margin + Math.round((value - distinct[0]) * scale));
}

/** Returns the columns per unit of x that leave space for an edge between any labels in a row. */
function columnSpacing(graph: LayoutGraph, placement: Placement): number {
  let spacing = minColumnSpacing(graph);
  const gap = graph.minEdgeLength + 1;
  for (const [left, [leftX, leftY]] of placement.entries()) {
    for (const [right, [rightX, rightY]] of placement.entries()) {
      if (rightY !== leftY || rightX <= leftX) continue;
      const distance = graph.rightExtent(left) + gap + graph.leftExtent(right);
      spacing = Math.max(spacing, Math.ceil(distance / Math.max(1, rightX - leftX)));
    }
  }
  return spacing + EXTRA_COLUMNS;
}

/** Converts a placement to the character cells at the centres of the labels. */
function scalePlacement(graph: LayoutGraph, placement: Placement, scaling: Scaling): Placement {
  const givenXs = placement.map(([x]) => x);
  const verticesAt = (x: number): number[] => [...givenXs.keys()].filter((v) => givenXs[v] === x);
  const left = Math.max(...verticesAt(Math.min(...givenXs)).map((v) => graph.leftExtent(v)));
  const right = Math.max(...verticesAt(Math.max(...givenXs)).map((v) => graph.rightExtent(v)));
  const maxX = graph.bounds.columns - 1 - left - right;
  const xs = scaleCoordinates(givenXs, columnSpacing(graph, placement), maxX, scaling);
  const givenYs = placement.map(([, y]) => y);
  const ys = scaleCoordinates(givenYs, LOOSE_ROWS, graph.bounds.rows - 1, "even");
  return xs.map((x, vertex) => [left + x, ys[vertex]]);
}

function placeAndRoute(
  graph: LayoutGraph,
  placement: Placement,
  scaling: Scaling,
): OrthogonalLayout | undefined {
  const points = scalePlacement(graph, placement, scaling);
  const layout = OrthogonalLayout.create(graph, points);
  const isNearItsPoint = ([x, y]: Point, vertex: number): boolean =>
    Math.abs(x - points[vertex][0]) + 2 * Math.abs(y - points[vertex][1]) <= MAX_DISPLACEMENT;
  if (!layout?.points.every(isNearItsPoint)) return undefined;
  const random = new Random(1);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    annealLayout(layout, WORK_PER_EDGE * graph.edges.length, random);
    if (isClean(layout)) break;
  }
  rerouteEachEdge(layout);
  return layout;
}

/**
 * Puts the labels at `placement`, scaled to fit, and routes the edges. If some edges touch or
 * cannot be routed, it also tries wider labels. Returns undefined if the labels do not fit.
 */
export function fixedLayout(
  graph: LayoutGraph,
  placement: Placement,
  columnScaling: Scaling = "even",
): OrthogonalLayout | undefined {
  const layout = placeAndRoute(graph, placement, columnScaling);
  if (!layout || (isFullyRouted(layout) && touchingPerEdge(layout) === 0)) return layout;
  const wider = placeAndRoute(graph.withWiderLabels(), placement, columnScaling);
  if (!wider || !isFullyRouted(wider)) return layout;
  return !isFullyRouted(layout) || clutter(wider) < clutter(layout) ? wider : layout;
}
