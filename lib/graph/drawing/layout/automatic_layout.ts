import { Random } from "../../../base/random.ts";
import type { Size } from "../../../base/width.ts";
import { annealLayout, rerouteEachEdge } from "./anneal.ts";
import { EXTRA_COLUMNS, Lattice, LOOSE_ROWS, minColumnSpacing, TIGHT_ROWS } from "./lattice.ts";
import type { LayoutGraph } from "./layout_graph.ts";
import { hasFarTooManyCrossings, isClean, isFullyRouted, isLegible } from "./legibility.ts";
import { OrthogonalLayout } from "./orthogonal_layout.ts";
import { StraightLineLayout } from "./straight_line_layout.ts";

/** The number of straight-line layouts is `totalVertices` divided by the order, within limits. */
const RESTARTS = { totalVertices: 180, min: 4, max: 12 };
const STRAIGHT_LINE_STEPS_PER_VERTEX = 500;
const CANDIDATES_ROUTED = 4;
/** The work for annealing each candidate, then the best one, then the best one if still poor. */
const WORK_PER_EDGE = { candidate: 2_500, best: 10_000, extra: 30_000 };
const MAX_EDGES_FOR_EXTRA_WORK = 36;

/** A lattice needs this many points for each vertex for the edges to be short. */
const POINTS_PER_VERTEX = 3;
/** Estimates of the lattice points that an edge takes, and the extra if it closes a cycle. */
const POINTS_PER_EDGE = 0.3;
const POINTS_PER_CYCLE = 1.2;
/** In a denser graph, some edges must pass between labels, so the labels are spread out. */
const DENSE_EDGES_PER_VERTEX = 1.6;

/** Estimates whether a clean drawing fits in the graph's bounds. */
export function isLikelyToFit(graph: LayoutGraph): boolean {
  const cycles = Math.max(0, graph.edges.length - graph.order);
  const needed = graph.order + POINTS_PER_EDGE * graph.edges.length + POINTS_PER_CYCLE * cycles;
  return Lattice.tightest(graph).pointCount >= needed;
}

/** Returns the most widely spaced lattice that has enough points, or else the tightest. */
function chooseLattice(graph: LayoutGraph): Lattice {
  const columns = minColumnSpacing(graph);
  const lattices = [
    new Lattice(graph, { columns: columns + EXTRA_COLUMNS, rows: LOOSE_ROWS }),
    new Lattice(graph, { columns, rows: LOOSE_ROWS }),
    new Lattice(graph, { columns: columns + EXTRA_COLUMNS, rows: TIGHT_ROWS }),
  ];
  return lattices.find(({ pointCount }) => pointCount >= POINTS_PER_VERTEX * graph.order) ??
    Lattice.tightest(graph);
}

/** For a dense graph, returns a more widely spaced lattice that still has the `used` points. */
function spreadLattice(graph: LayoutGraph, lattice: Lattice, used: Size): Lattice {
  if (graph.edges.length <= DENSE_EDGES_PER_VERTEX * graph.order) return lattice;
  const looseRowsFit = (used.rows - 1) * LOOSE_ROWS < graph.bounds.rows - 2;
  const rows = looseRowsFit ? LOOSE_ROWS : lattice.spacing.rows;
  const maxColumns = minColumnSpacing(graph) + 2 * EXTRA_COLUMNS;
  for (let columns = maxColumns; columns > lattice.spacing.columns; columns--) {
    const wider = new Lattice(graph, { columns, rows });
    if (wider.columns >= used.columns) return wider;
  }
  return new Lattice(graph, { columns: lattice.spacing.columns, rows });
}

function bestStraightLineLayouts(
  graph: LayoutGraph,
  lattice: Lattice,
  random: Random,
): StraightLineLayout[] {
  const restarts = Math.round(RESTARTS.totalVertices / graph.order);
  const length = Math.max(RESTARTS.min, Math.min(restarts, RESTARTS.max));
  const layouts = Array.from({ length }, () => new StraightLineLayout(graph, lattice, random));
  for (const layout of layouts) layout.anneal(STRAIGHT_LINE_STEPS_PER_VERTEX * graph.order, random);
  return layouts.sort((a, b) => a.cost() - b.cost()).slice(0, CANDIDATES_ROUTED);
}

/**
 * Chooses positions for the labels and routes for the edges, in three stages:
 *
 * 1. Anneal several random layouts in which every edge is a straight line, which is fast.
 * 2. Route the edges of the best few, and anneal each of those briefly.
 * 3. Anneal the best of them for longer.
 *
 * The seed is fixed and effort is counted in steps, so the result is the same on every machine.
 */
export function automaticLayout(graph: LayoutGraph): OrthogonalLayout | undefined {
  const initialLattice = chooseLattice(graph);
  if (initialLattice.pointCount < graph.order) return undefined;
  const random = new Random(1);
  const edgeCount = graph.edges.length;

  let best: { layout: OrthogonalLayout; lattice: Lattice; cost: number } | undefined;
  for (const straight of bestStraightLineLayouts(graph, initialLattice, random)) {
    const lattice = spreadLattice(graph, initialLattice, straight.extent());
    const layout = OrthogonalLayout.create(graph, straight.placementOn(lattice));
    if (!layout) continue;
    annealLayout(layout, WORK_PER_EDGE.candidate * edgeCount, random, lattice);
    const cost = layout.cost();
    if (!best || cost < best.cost) best = { layout, lattice, cost };
  }
  if (!best || hasFarTooManyCrossings(best.layout)) return undefined;

  const { layout, lattice } = best;
  annealLayout(layout, WORK_PER_EDGE.best * edgeCount, random, lattice);
  const extraWork = WORK_PER_EDGE.extra * Math.min(edgeCount, MAX_EDGES_FOR_EXTRA_WORK);
  if (!isClean(layout) || !isLegible(layout)) annealLayout(layout, extraWork, random, lattice);
  if (!isFullyRouted(layout)) annealLayout(layout, extraWork, random, lattice);
  rerouteEachEdge(layout);
  return layout;
}
