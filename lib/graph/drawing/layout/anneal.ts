// Improves an orthogonal layout by simulated annealing.
import type { Random } from "../../../base/random.ts";
import type { Point } from "../placement.ts";
import type { Lattice } from "./lattice.ts";
import type { LabelMove, LayoutChange, OrthogonalLayout } from "./orthogonal_layout.ts";
import { COST } from "./routing_grid.ts";

/** Annealing stops early if no edge costs more than this, as a short straight edge does not. */
const GOOD_EDGE_COST = COST.bend;
/** The number of a vertex's edges that are rerouted together. With more, one usually fails. */
const MAX_REROUTED_AT_VERTEX = 4;
/** The temperature falls linearly from this to zero as the work is done. */
const INITIAL_TEMPERATURE = 14;
/** Costs are integers, so this threshold accepts exactly the changes that do not raise the cost. */
const NO_INCREASE = 0.5;
/** The probabilities of the less common choices in a step. */
const CHANCE = { pickIncompleteEdge: 0.25, unblock: 0.3, reroute: 0.1 };

/** Picks a random edge to improve, favouring those that cost more. */
function pickEdge({ edgeCosts }: OrthogonalLayout, random: Random): number {
  if (random.chance(CHANCE.pickIncompleteEdge)) {
    const incomplete = [...edgeCosts.keys()].filter((e) => edgeCosts[e] >= COST.missingAnnotation);
    if (incomplete.length > 0) return random.pick(incomplete);
  }
  const a = random.below(edgeCosts.length);
  const b = random.below(edgeCosts.length);
  return edgeCosts[a] > edgeCosts[b] ? a : b;
}

/** Returns the edges whose routes pass through the cells around a vertex's label. */
function edgesAround({ boxes, grid, routes }: OrthogonalLayout, vertex: number): number[] {
  const { first, last } = boxes[vertex];
  const rowOffsets = [-grid.stride, 0, grid.stride];
  return [...routes.keys()].filter((edge) =>
    rowOffsets.some((offset) => routes[edge]?.overlaps(first + offset - 1, last + offset + 1))
  );
}

/** Returns the edges that cross `edge`, and a few that share its end `vertex`. */
function competingEdges(
  layout: OrthogonalLayout,
  edge: number,
  vertex: number,
  random: Random,
): Set<number> {
  const crossings = layout.routes[edge]?.crossings() ?? [];
  const edges = new Set(
    random.shuffled(layout.graph.edgesAt[vertex]).slice(0, MAX_REROUTED_AT_VERTEX),
  );
  layout.routes.forEach((route, other) => {
    if (crossings.some((cell) => route?.overlaps(cell, cell))) edges.add(other);
  });
  edges.delete(edge);
  return edges;
}

/** Proposes a random move of a vertex. If another vertex is at the new position, they swap. */
function proposeMove(
  layout: OrthogonalLayout,
  vertex: number,
  lattice: Lattice,
  random: Random,
): LayoutChange {
  const { graph, points } = layout;
  const [x, y] = points[vertex];
  const neighbor = points[graph.otherEnd(random.pick(graph.edgesAt[vertex]), vertex)];
  const offset = (max: number): number => random.below(2 * max + 1) - max;
  // It moves to a nearby lattice point, near a neighbour, into line with it, or by a few cells.
  const choosePoint = random.pick<() => Point>([
    () => lattice.pointNear([x, y], offset(1), offset(1)),
    () => lattice.pointNear(neighbor, offset(1), offset(1)),
    () => lattice.pointNear(neighbor, offset(2), offset(2)),
    () => random.chance(0.5) ? [neighbor[0], y] : [x, neighbor[1]],
    () => random.chance(0.5) ? [x + offset(4), y] : [x, y + offset(1)],
  ]);
  const to = choosePoint();
  const moves: LabelMove[] = [{ vertex, to }];
  const occupant = points.findIndex((point) => point[0] === to[0] && point[1] === to[1]);
  if (occupant >= 0 && occupant !== vertex) moves.push({ vertex: occupant, to: points[vertex] });
  return { moves, edges: random.shuffled(graph.edgesAt[vertex]) };
}

/**
 * Spends `work` on random changes, each judged by routing the edges that it affects. Given a
 * `lattice`, it moves labels too, preferring the lattice's points. Otherwise it only reroutes.
 */
export function annealLayout(
  layout: OrthogonalLayout,
  work: number,
  random: Random,
  lattice?: Lattice,
): void {
  const end = layout.work + work;
  while (layout.work < end && layout.edgeCosts.some((cost) => cost > GOOD_EDGE_COST)) {
    const edge = pickEdge(layout, random);
    const { from, to } = layout.graph.edges[edge];
    const vertex = random.chance(0.5) ? from : to;
    const temperature = INITIAL_TEMPERATURE * (end - layout.work) / work;
    // The Metropolis rule, expressed as a random limit on the increase in cost.
    const threshold = NO_INCREASE - temperature * Math.log(1 - random.fraction());
    if (!layout.routes[edge] && random.chance(CHANCE.unblock)) {
      const edges = random.shuffled([edge, ...edgesAround(layout, vertex)]);
      layout.tryChange({ moves: [], edges }, threshold);
    } else if (!lattice || random.chance(CHANCE.reroute)) {
      const edges = [edge, ...random.shuffled(competingEdges(layout, edge, vertex, random))];
      layout.tryChange({ moves: [], edges }, threshold);
    } else {
      const change = proposeMove(layout, vertex, lattice, random);
      let misalignment = 0;
      for (const { vertex, to } of change.moves) {
        misalignment += lattice.misalignment(to) - lattice.misalignment(layout.points[vertex]);
      }
      layout.tryChange(change, threshold - misalignment * COST.offLattice);
    }
  }
}

/** Reroutes each edge with all the others in place, which straightens it and centres its toll. */
export function rerouteEachEdge(layout: OrthogonalLayout): void {
  for (const edge of layout.routes.keys()) {
    layout.tryChange({ moves: [], edges: [edge] }, NO_INCREASE);
  }
}
