import { hopsFrom } from "../../graph/distances.ts";
import { closedNeighborhood, type Cops } from "../rules/chase.ts";
import { EvasiveGame } from "../rules/evasive_game.ts";
import type { CopGame } from "../rules/game.ts";
import { type CopPosition, isPlacing } from "../rules/position.ts";
import { type FogPosition, unseenAfterMove, verticesInSight } from "../rules/variants/sight.ts";
import type { FogTable } from "../solver/fog/fog_table.ts";
import { ChaseHeuristics } from "./heuristics.ts";
import type { MoveTable, RatedMove } from "./move_ranker.ts";

/** If a team has more moves than this, only one cop at a time considers moving. */
const MAX_TEAM_MOVES = 5000;

/**
 * Ranks moves in fog. A move's value is the number of turns in which the cops can force a capture
 * from what they know. For the cops it reads only that knowledge, never the robber's vertex.
 */
export class FogRanker implements MoveTable {
  readonly isExact: boolean;

  /** Without a table, the moves are ordered only by how much room they leave the robber. */
  constructor(private readonly game: CopGame, private readonly table?: FogTable) {
    this.isExact = table?.isExact ?? false;
  }

  rank(position: CopPosition): RatedMove[] {
    const rated = position.side === "cop"
      ? this.#rankCopMoves(position)
      : this.#rankRobberMoves(position);
    // A robber who is on one particular vertex may be caught sooner than the cops can force it.
    const isExact = this.isExact && (position.side === "cop" || this.game instanceof EvasiveGame);
    return rated.map(({ to, turns }) => ({
      to,
      turns: isExact || turns < Infinity ? turns : undefined,
      isExact,
    }));
  }

  bestTurns(position: CopPosition): number {
    const { cops, robber, possible } = position as FogPosition;
    if (cops.length === 0) return this.table?.capture?.time ?? Infinity;
    if (cops.includes(robber)) return 0;
    return this.table?.turnsToCapture(cops, possible) ?? Infinity;
  }

  /** The cops must be the side to move. */
  turnsAfter(position: CopPosition, to: Cops): number {
    const { cops, possible } = position as FogPosition;
    if (cops.length === 0) {
      return this.#rankRobberMoves(this.#after(position, to)).reduce(
        (max, { turns }) => Math.max(max, turns),
        0,
      );
    }
    if (possible.every((vertex) => to.includes(vertex))) return 1;
    return this.table?.turnsAfterMove(to, possible) ?? Infinity;
  }

  #after(position: CopPosition, to: readonly number[]): FogPosition {
    return this.game.play(position, { kind: "go", side: position.side, to }).state as FogPosition;
  }

  #visibleFrom(cops: Cops): Set<number> {
    return verticesInSight(this.game.graph, cops, this.game.rules.properties.sight);
  }

  /** Among equally good moves, the cops prefer to leave few unseen vertices, and then to be near. */
  #rankCopMoves(position: CopPosition): { to: Cops; turns: number }[] {
    const { graph, chase } = this.game;
    const { cops, robber, possible } = position as FogPosition;
    if (cops.length === 0) {
      const to = this.table?.capture?.placement ?? new ChaseHeuristics(this.game).spreadPlacement();
      return [{ to, turns: this.bestTurns(position) }];
    }
    const hops = hopsFrom(graph.reversed(), possible);
    const moves = chase.teamMoves(cops, robber, MAX_TEAM_MOVES) ??
      cops.flatMap((cop, i) => chase.copSteps(cop, robber).map((to) => cops.with(i, to)));
    return moves.map((to) => {
      const room = unseenAfterMove(graph, possible, this.#visibleFrom(to)).size;
      const distance = to.reduce((sum, cop) => sum + hops[cop], 0);
      return { to, turns: this.turnsAfter(position, to), room, distance };
    }).sort((a, b) => a.turns - b.turns || a.room - b.room || a.distance - b.distance);
  }

  #rankRobberMoves(position: CopPosition): { to: readonly number[]; turns: number }[] {
    const hops = hopsFrom(this.game.graph, position.cops);
    const isEvasive = this.game instanceof EvasiveGame;
    return this.#robberMoves(position as FogPosition).map((to) => {
      const after = this.#after(position, to);
      const places = isEvasive ? after.possible : [after.robber];
      const distance = places.reduce((max, vertex) => Math.max(max, hops[vertex]), 0);
      // A robber who is on one vertex first keeps out of the cops' reach. So does one with no table.
      const safety = isEvasive && this.isExact ? 0 : Math.min(distance, 2);
      return { to, turns: this.bestTurns(after), safety, room: after.possible.length, distance };
    }).sort((a, b) =>
      b.safety - a.safety || b.turns - a.turns || b.room - a.room || b.distance - a.distance
    );
  }

  /** Of the starts and moves that the cops cannot tell apart, only one is listed. */
  #robberMoves(position: FogPosition): number[][] {
    const { game } = this;
    const visible = this.#visibleFrom(position.cops);
    if (isPlacing(position)) {
      const hops = hopsFrom(game.graph, position.cops);
      const unseen = game.robberChoices(position).filter((vertex) => !visible.has(vertex));
      const farthest = unseen.sort((a, b) => hops[b] - hops[a]).slice(0, 1);
      return [...farthest, ...visible].map((vertex) => [vertex]);
    }
    if (!(game instanceof EvasiveGame)) return game.robberChoices(position).map((to) => [to]);
    const movesByResult = new Map<string, number[]>();
    for (const from of position.possible) {
      for (const to of closedNeighborhood(game.graph, from)) {
        const result = visible.has(to)
          ? `seen at ${to}`
          : `left ${visible.has(from) ? from : "unseen"}`;
        if (!movesByResult.has(result) || !visible.has(from)) movesByResult.set(result, [from, to]);
      }
    }
    return [...movesByResult.values()];
  }
}
