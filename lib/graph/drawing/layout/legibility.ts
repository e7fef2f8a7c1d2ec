// Measures how easy a layout is to read.
import type { OrthogonalLayout } from "./orthogonal_layout.ts";
import { VERTICAL } from "./routing_grid.ts";

/** The limits for any one edge of a legible layout. */
const MAX_ON_ONE_EDGE = { bends: 5, crossings: 5 };
/** The limits for the totals of a legible layout, divided by the number of edges. */
const MAX_PER_EDGE = { bends: 1.5, crossings: 0.4, touching: 0.4 };
/** With more crossings per edge than this, further annealing does not reach the limit. */
const GIVE_UP_CROSSINGS_PER_EDGE = 0.55;
/** A crossing is as hard to follow as this many bends. */
const BENDS_PER_CROSSING = 3;
const MAX_CLEAN_CLUTTER = 0.6;

function bendsPerEdge({ routes }: OrthogonalLayout): number {
  const total = routes.reduce((sum, route) => sum + (route?.bends ?? 0), 0);
  return total / Math.max(1, routes.length);
}

function crossingsPerEdge({ routes }: OrthogonalLayout): number {
  const total = routes.reduce((sum, route) => sum + (route?.crossings().length ?? 0), 0);
  // Each crossing was counted for both of its edges.
  return total / Math.max(1, routes.length) / 2;
}

/** Counts the places where two vertical lines are in adjacent columns, per edge. */
export function touchingPerEdge({ grid: { lines }, routes }: OrthogonalLayout): number {
  const total = lines.filter((axes, cell) => (axes & lines[cell + 1] & VERTICAL) !== 0).length;
  return total / Math.max(1, routes.length);
}

/** Returns how hard the edges are to follow, as an equivalent number of bends per edge. */
export function clutter(layout: OrthogonalLayout): number {
  return bendsPerEdge(layout) + touchingPerEdge(layout) +
    BENDS_PER_CROSSING * crossingsPerEdge(layout);
}

/** Returns whether every edge has a route, with its toll and its arrow. */
export function isFullyRouted(layout: OrthogonalLayout): boolean {
  return layout.routes.every((route) => route?.isFullyAnnotated);
}

/** Returns whether the layout is good enough to show. */
export function isLegible(layout: OrthogonalLayout): boolean {
  return isFullyRouted(layout) &&
    layout.routes.every((route) => route!.bends <= MAX_ON_ONE_EDGE.bends) &&
    layout.routes.every((route) => route!.crossings().length <= MAX_ON_ONE_EDGE.crossings) &&
    touchingPerEdge(layout) <= MAX_PER_EDGE.touching &&
    bendsPerEdge(layout) <= MAX_PER_EDGE.bends &&
    crossingsPerEdge(layout) <= MAX_PER_EDGE.crossings;
}

/** Returns whether the layout has so little clutter that looking for a better one can stop. */
export function isClean(layout: OrthogonalLayout): boolean {
  return clutter(layout) <= MAX_CLEAN_CLUTTER;
}

export function hasFarTooManyCrossings(layout: OrthogonalLayout): boolean {
  return crossingsPerEdge(layout) > GIVE_UP_CROSSINGS_PER_EDGE;
}
