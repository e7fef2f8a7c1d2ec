import type { Graph } from "../../graph/graph.ts";

/** Why a placement or a move is not allowed. */
export type Violation =
  | { readonly kind: "notAdjacent"; readonly from: number; readonly to: number }
  | { readonly kind: "tooManyCopsMoved"; readonly most: number }
  | { readonly kind: "mustMove"; readonly from: number }
  | { readonly kind: "notCloser"; readonly from: number; readonly to: number }
  | { readonly kind: "noFreePath"; readonly from: number; readonly to: number }
  | { readonly kind: "occupied"; readonly to: number };

/** The vertex of each cop. */
export type Cops = readonly number[];

/**
 * How the pieces move on one graph, and when the robber is caught. This class is the ordinary
 * game, and a variant overrides a few of its methods. Get one from `CopRules.on`.
 *
 * The robber has lost if `isCaught` holds after any placement or move, or if he has no legal start
 * or move on his turn.
 */
export class Chase {
  constructor(readonly graph: Graph) {}

  /** How many cops may change vertex in one turn. */
  get maxCopsMoved(): number {
    return Infinity;
  }

  /** Whether the cops hold `vertex`. */
  guards(cops: Cops, vertex: number): boolean {
    return cops.includes(vertex);
  }

  isCaught(cops: Cops, robber: number): boolean {
    return this.guards(cops, robber);
  }

  /** Where a cop could get to in a turn, her own vertex first. */
  protected copReach(from: number): number[] {
    return closedNeighborhood(this.graph, from);
  }

  /** Where the robber could get to in a turn, his own vertex first. */
  protected robberReach(_cops: Cops, from: number): number[] {
    return closedNeighborhood(this.graph, from);
  }

  /** The fault of a robber's move that is beyond his reach. */
  protected beyondRobberReach(from: number, to: number): Violation {
    return { kind: "notAdjacent", from, to };
  }

  /** Why a cop may not take a step that is within her reach. */
  protected forbidsCop(_from: number, _to: number, _robber: number): Violation | undefined {
    return undefined;
  }

  /** Why the robber may not make a move that is within his reach. */
  protected forbidsRobber(_cops: Cops, _from: number, _to: number): Violation | undefined {
    return undefined;
  }

  checkRobberStart(_cops: Cops, _at: number): Violation | undefined {
    return undefined;
  }

  // The methods below follow from those above, and no variant needs to override them.

  /** Where one cop may go. Never empty. */
  copSteps(from: number, robber: number): number[] {
    return this.copReach(from).filter((to) => !this.forbidsCop(from, to, robber));
  }

  checkCopStep(from: number, to: number, robber: number): Violation | undefined {
    if (!this.copReach(from).includes(to)) return { kind: "notAdjacent", from, to };
    return this.forbidsCop(from, to, robber);
  }

  /** Why the cops may not move so, where cop `i` goes from `from[i]` to `to[i]`. */
  checkTeamMove(from: Cops, to: Cops, robber: number): Violation | undefined {
    for (let i = 0; i < from.length; i++) {
      const fault = this.checkCopStep(from[i], to[i], robber);
      if (fault) return fault;
    }
    const most = this.maxCopsMoved;
    return countMoved(from, to) > most ? { kind: "tooManyCopsMoved", most } : undefined;
  }

  /** One move for each multiset that the team can reach; undefined if there are over `most`. */
  teamMoves(cops: Cops, robber: number): Cops[];
  teamMoves(cops: Cops, robber: number, most: number): Cops[] | undefined;
  teamMoves(cops: Cops, robber: number, most = Infinity): Cops[] | undefined {
    let moves: Cops[] = [cops];
    for (const [i, from] of cops.entries()) {
      const steps = this.copSteps(from, robber);
      const stays = steps.includes(from) ? moves : [];
      const found = new Map(stays.map((move) => [multiset(move), move]));
      for (const move of moves) {
        if (countMoved(cops, move) >= this.maxCopsMoved) continue;
        for (const to of steps) {
          const next = move.with(i, to);
          const key = multiset(next);
          if (!found.has(key)) found.set(key, next);
          if (found.size > most) return undefined;
        }
      }
      moves = [...found.values()];
    }
    return moves;
  }

  /** Visits every legal move, where cop `i` goes to `moved[i]`, and keeps none in memory. */
  forEachTeamMove(cops: Cops, robber: number, visit: (moved: Cops) => void): void {
    const steps = cops.map((from) => this.copSteps(from, robber));
    const moved = [...cops];
    const moveFrom = (i: number, movers: number): void => {
      if (i === cops.length) return visit([...moved]);
      for (const to of steps[i]) {
        moved[i] = to;
        if (to === cops[i]) moveFrom(i + 1, movers);
        else if (movers < this.maxCopsMoved) moveFrom(i + 1, movers + 1);
      }
    };
    moveFrom(0, 0);
  }

  /** Whether any legal start passes `test`. */
  someRobberStart(cops: Cops, test: (at: number) => boolean): boolean {
    for (let at = 0; at < this.graph.order; at++) {
      if (!this.checkRobberStart(cops, at) && test(at)) return true;
    }
    return false;
  }

  /** Every legal start, those on which he is caught at once included. */
  robberStarts(cops: Cops): number[] {
    const vertices = [...Array(this.graph.order).keys()];
    return vertices.filter((at) => !this.checkRobberStart(cops, at));
  }

  /** Every legal move, those on which he is caught at once included. */
  robberMoves(cops: Cops, from: number): number[] {
    return this.robberReach(cops, from).filter((to) => !this.forbidsRobber(cops, from, to));
  }

  checkRobberMove(cops: Cops, from: number, to: number): Violation | undefined {
    return this.forbidsRobber(cops, from, to) ??
      (this.robberReach(cops, from).includes(to) ? undefined : this.beyondRobberReach(from, to));
  }
}

/** A vertex and then its neighbours. Spreading `graph.neighbors` takes several times as long. */
export function closedNeighborhood({ offsets, targets }: Graph, vertex: number): number[] {
  const near = [vertex];
  for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) near.push(targets[slot]);
  return near;
}

function countMoved(from: Cops, to: Cops): number {
  return from.reduce((count, vertex, i) => vertex === to[i] ? count : count + 1, 0);
}

function multiset(cops: Cops): string {
  return cops.toSorted((a, b) => a - b).join();
}
