import type { Transition } from "../../play/rules.ts";
import { closedNeighborhood } from "./chase.ts";
import { CopGame, type CopIllegal, type CopMove, type CopState, type CopTypes } from "./game.ts";
import { isPlacing, type Side } from "./position.ts";
import { type FogPosition, verticesInSight } from "./variants/sight.ts";

/**
 * A game in fog whose robber may be anywhere that fits what the cops have seen. He is caught only if
 * no such vertex is left. His move names two vertices: where he was, and where he goes.
 */
export class EvasiveGame extends CopGame {
  override whyIllegal(state: CopState, move: CopMove): CopIllegal | undefined {
    if (move.kind !== "go" || move.side !== "robber" || isPlacing(state)) {
      return super.whyIllegal(state, move);
    }
    const [from, ...to] = move.to;
    if (!(state as FogPosition).possible.includes(from)) return { kind: "other" };
    return super.whyIllegal({ ...state, robber: from }, { ...move, to });
  }

  /** This robber decides only in his move whether the cops have just seen him. */
  override observe(state: CopState, side: Side): CopState {
    return side === "robber" ? state : super.observe(state, side);
  }

  override play(before: CopState, move: CopMove): Transition<CopTypes> {
    if (move.kind !== "go" || isPlacing(before)) return super.play(before, move);
    const [from, ...to] = move.to;
    if (move.side === "robber") return super.play({ ...before, robber: from }, { ...move, to });
    const robber = (before as FogPosition).possible.find((vertex) => !move.to.includes(vertex));
    return super.play({ ...before, robber: robber ?? before.robber }, move);
  }

  /** Returns a vertex for the robber in each of a game's positions, which together form a legal route. */
  override robberRoute(positions: readonly CopState[]): number[] {
    const route = positions.map(({ robber }) => robber);
    for (let i = positions.length - 2; i >= 0 && !isPlacing(positions[i]); i--) {
      const [position, next] = [positions[i], positions[i + 1]] as FogPosition[];
      route[i] = route[i + 1];
      if (position.side === "cop" || next.moves === position.moves) continue;
      const visible = verticesInSight(this.graph, position.cops, this.rules.properties.sight);
      const seen = next.lastSeen?.moves === position.moves ? next.lastSeen.vertex : undefined;
      const origins = position.possible
        .filter((from) => closedNeighborhood(this.graph, from).includes(route[i + 1]));
      // If he was seen at the end of the move, it does not matter where he came from.
      route[i] = seen ?? origins.find((from) => !visible.has(from)) ?? origins[0];
    }
    return route;
  }
}
