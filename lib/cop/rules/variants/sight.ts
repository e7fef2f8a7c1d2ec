import { formatCount } from "../../../base/format.ts";
import type { Graph } from "../../../graph/graph.ts";
import { closedNeighborhood, type Cops } from "../chase.ts";
import { type CopPosition, isPlacing, UNSEEN } from "../position.ts";
import type { StateRules, Variant } from "../variant.ts";

/** What the cops know about the robber. Both sides may see it. */
export interface Fog {
  /**
   * The vertices where he may be, in ascending order. After the cops' move it still has those that
   * they can now see, because they are told what they saw together with the robber's reply.
   */
  readonly possible: readonly number[];
  /** Where he was last seen, and the number of moves that had been made by then. */
  readonly lastSeen?: { readonly vertex: number; readonly moves: number };
}

export type FogPosition = CopPosition & Fog;

export function isInFog<P extends CopPosition>(position: P): position is P & Fog {
  return "possible" in position;
}

/** Returns whether the robber is placed, and the cops do not see him. */
export function isRobberHidden(view: FogPosition): boolean {
  return !isPlacing(view) && view.lastSeen?.moves !== view.moves;
}

/** Returns the vertices that are at most `sight` edges or arcs from a cop. */
export function verticesInSight(graph: Graph, cops: Cops, sight: number): Set<number> {
  const distances = new Map(cops.map((cop) => [cop, 0]));
  for (const [vertex, distance] of distances) {
    if (distance === sight) break;
    for (const next of graph.neighbors(vertex)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return new Set(distances.keys());
}

/** Returns where a robber on one of `possible` can go without being in view before or after his move. */
export function unseenAfterMove(
  graph: Graph,
  possible: readonly number[],
  visible: ReadonlySet<number>,
): Set<number> {
  const isUnseen = (vertex: number): boolean => !visible.has(vertex);
  const reached = possible.filter(isUnseen).flatMap((vertex) => closedNeighborhood(graph, vertex));
  return new Set(reached.filter(isUnseen));
}

function createFogRules(graph: Graph, sight: number): StateRules<Fog> {
  /** Narrows what the cops know by whether they see the robber now. */
  function look<P extends FogPosition>(position: P): P {
    const { cops, robber, moves, possible } = position;
    const visible = verticesInSight(graph, cops, sight);
    if (visible.has(robber)) {
      return { ...position, possible: [robber], lastSeen: { vertex: robber, moves } };
    }
    return { ...position, possible: possible.filter((vertex) => !visible.has(vertex)) };
  }
  const afterPlacing = (position: CopPosition): FogPosition =>
    look({ ...position, possible: [...Array(graph.order).keys()] });

  return {
    initial: (start) => isPlacing(start) ? { possible: [] } : afterPlacing(start),
    afterMove(before, after): FogPosition {
      if (isPlacing(before)) return isPlacing(after) ? after : afterPlacing(after);
      if (before.side === "cop") {
        if (after.cops.includes(after.robber)) return look(after);
        return { ...after, possible: after.possible.filter((v) => !after.cops.includes(v)) };
      }
      const { possible, lastSeen } = look(before);
      const reached = new Set(possible.flatMap((vertex) => closedNeighborhood(graph, vertex)));
      return look({ ...after, lastSeen, possible: [...reached].sort((a, b) => a - b) });
    },
    observe(position, side): FogPosition {
      if (isPlacing(position)) return position;
      if (side === "robber") return look(position);
      return isRobberHidden(position) ? { ...position, robber: UNSEEN } : position;
    },
  };
}

const NOT_SOLVED = "only the ordinary moves and capture can be played with an unseen robber";

export const sight = {
  name: "sight",
  description: "the cops see the robber only from D edges away",
  amount: { symbol: "D", min: 0, ordinary: Infinity, mayBeInfinite: true },
  explain: (edges) =>
    edges === 0
      ? "The cops never see the robber until they catch him. He always sees them."
      : `The cops see the robber only within ${
        formatCount(edges, "edge")
      } of a cop. He always sees them.`,
  conflicts: {
    oneCopMoves: NOT_SOLVED,
    mustMove: NOT_SOLVED,
    copsMustApproach: NOT_SOLVED,
    robberSpeed: NOT_SOLVED,
    captureRange: NOT_SOLVED,
    captureBySurrounding: NOT_SOLVED,
  },
  sound: {
    occupation: "Placement and capture are unchanged.",
    components: "The cops of each component search it as if the robber were there.",
    moreCops: "The extra cop copies another cop's moves.",
    ordinaryLowerBound: "Cops who see everything can play as if they did not.",
    girth: "It is a lower bound for the ordinary game.",
    distances: "The robber can wait on the vertex that is farthest from the cops.",
  },
  properties: (edges) => ({ sight: edges }),
  state: ({ graph }, edges) => createFogRules(graph, edges),
} as const satisfies Variant;
