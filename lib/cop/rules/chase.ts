import type { Graph } from "../../graph/graph.ts";

/** The reason why a placement or a move is not allowed. */
export type Violation =
  | { readonly kind: "notAdjacent"; readonly from: number; readonly to: number }
  | { readonly kind: "tooManyCopsMoved"; readonly max: number }
  | { readonly kind: "mustMove"; readonly from: number }
  | { readonly kind: "notCloser"; readonly from: number; readonly to: number }
  | { readonly kind: "noFreePath"; readonly from: number; readonly to: number }
  | { readonly kind: "occupied"; readonly to: number }
  /** Any other reason. The player is shown the rules of the variants. */
  | { readonly kind: "other" };

/** The vertex of each cop. */
export type Cops = readonly number[];

/**
 * Defines how the pieces move on one graph, and when the robber is caught. This class implements
 * the ordinary game, and a variant overrides some of its methods. `CopRules.createChase` makes one.
 *
 * The robber loses if `isCaught` is true after any placement or move, or if he has no legal start
 * or move on his turn. Each `check` method returns undefined if the move is legal.
 */
export class Chase {
  constructor(readonly graph: Graph) {}

  /** The number of cops who may change vertex in one turn. */
  get maxCopsMoved(): number {
    return Infinity;
  }

  /** Returns whether `vertex` is within a cop's capture range. */
  guards(cops: Cops, vertex: number): boolean {
    return cops.includes(vertex);
  }

  isCaught(cops: Cops, robber: number): boolean {
    return this.guards(cops, robber);
  }

  /** Returns the vertices that the robber can reach in one turn, starting with his own. */
  protected robberReach(_cops: Cops, from: number): number[] {
    return closedNeighborhood(this.graph, from);
  }

  /** Returns the violation to report when the robber's move is outside `robberReach`. */
  protected outOfReach(from: number, to: number): Violation {
    return { kind: "notAdjacent", from, to };
  }

  /** Returns the reason why a cop may not stay or step to the neighbour `to`, if there is one. */
  protected restrictCop(_from: number, _to: number, _robber: number): Violation | undefined {
    return undefined;
  }

  /** Returns the reason why the robber may not make a move within his reach, if there is one. */
  protected restrictRobber(_cops: Cops, _from: number, _to: number): Violation | undefined {
    return undefined;
  }

  checkRobberStart(_cops: Cops, _at: number): Violation | undefined {
    return undefined;
  }

  // The methods below are derived from those above, so variants do not override them.

  /** Returns the vertices to which one cop may move. There is always at least one. */
  copSteps(from: number, robber: number): number[] {
    return closedNeighborhood(this.graph, from).filter((to) => !this.restrictCop(from, to, robber));
  }

  /** Checks the move in which cop `i` goes from `from[i]` to `to[i]`. */
  checkTeamMove(from: Cops, to: Cops, robber: number): Violation | undefined {
    for (let i = 0; i < from.length; i++) {
      const isInReach = from[i] === to[i] || this.graph.hasEdge(from[i], to[i]);
      if (!isInReach) return { kind: "notAdjacent", from: from[i], to: to[i] };
      const violation = this.restrictCop(from[i], to[i], robber);
      if (violation) return violation;
    }
    const max = this.maxCopsMoved;
    return countMoved(from, to) > max ? { kind: "tooManyCopsMoved", max } : undefined;
  }

  /**
   * Returns the team's moves, or undefined if there are more than `limit`. Moves that differ only
   * in which cop goes where are listed once.
   */
  teamMoves(cops: Cops, robber: number): Cops[];
  teamMoves(cops: Cops, robber: number, limit: number): Cops[] | undefined;
  teamMoves(cops: Cops, robber: number, limit = Infinity): Cops[] | undefined {
    let moves: Cops[] = [cops];
    for (const [i, from] of cops.entries()) {
      const steps = this.copSteps(from, robber);
      const stays = steps.includes(from) ? moves : [];
      const found = new Map(stays.map((move) => [multisetKey(move), move]));
      for (const move of moves) {
        if (countMoved(cops, move) >= this.maxCopsMoved) continue;
        for (const to of steps) {
          const next = move.with(i, to);
          const key = multisetKey(next);
          if (!found.has(key)) found.set(key, next);
          if (found.size > limit) return undefined;
        }
      }
      moves = [...found.values()];
    }
    return moves;
  }

  /** Visits every legal move without storing the list. Cop `i` goes to `moved[i]`. */
  forEachTeamMove(cops: Cops, robber: number, visit: (moved: Cops) => void): void {
    const steps = cops.map((from) => this.copSteps(from, robber));
    const moved = [...cops];
    const moveCop = (i: number, movedCount: number): void => {
      if (i === cops.length) return visit([...moved]);
      for (const to of steps[i]) {
        moved[i] = to;
        if (to === cops[i]) moveCop(i + 1, movedCount);
        else if (movedCount < this.maxCopsMoved) moveCop(i + 1, movedCount + 1);
      }
    };
    moveCop(0, 0);
  }

  /** Returns whether any legal start of the robber passes `test`. */
  someRobberStart(cops: Cops, test: (at: number) => boolean): boolean {
    for (let at = 0; at < this.graph.order; at++) {
      if (!this.checkRobberStart(cops, at) && test(at)) return true;
    }
    return false;
  }

  /** Returns the robber's legal starts, including those on which he is caught immediately. */
  robberStarts(cops: Cops): number[] {
    return [...Array(this.graph.order).keys()].filter((at) => !this.checkRobberStart(cops, at));
  }

  /** Returns the robber's legal moves, including those on which he is caught immediately. */
  robberMoves(cops: Cops, from: number): number[] {
    return this.robberReach(cops, from).filter((to) => !this.restrictRobber(cops, from, to));
  }

  checkRobberMove(cops: Cops, from: number, to: number): Violation | undefined {
    const violation = this.restrictRobber(cops, from, to);
    if (violation) return violation;
    return this.robberReach(cops, from).includes(to) ? undefined : this.outOfReach(from, to);
  }
}

/** Returns a vertex and its neighbours. This is much faster than spreading `graph.neighbors`. */
export function closedNeighborhood({ offsets, targets }: Graph, vertex: number): number[] {
  const result = [vertex];
  for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) result.push(targets[slot]);
  return result;
}

function countMoved(from: Cops, to: Cops): number {
  return from.reduce((count, vertex, i) => vertex === to[i] ? count : count + 1, 0);
}

/** Returns the same text for teams that differ only in the order of the cops. */
export function multisetKey(cops: Cops): string {
  return cops.toSorted((a, b) => a - b).join();
}
