// Strategies that look at most one move ahead. Puzzles are graded by which of them fail.
import { HopCache } from "../../graph/distances.ts";
import { type Cops, multisetKey } from "../rules/chase.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";

/**
 * `greedy` walks towards the robber, or runs from the nearest cop. `territory` minimises or
 * maximises the robber's territory. `direct` allows every move that is not a wait or a retreat.
 */
export type Strategy = "greedy" | "territory" | "direct";

/** A cop retreats if she ends further from the robber, and the robber if he ends nearer a cop. */
export type StepKind = "advance" | "sidestep" | "wait" | "retreat";

export class SimpleStrategies {
  readonly #hops: HopCache;

  constructor(private readonly game: CopGame) {
    this.#hops = new HopCache(game.graph);
  }

  /** Returns all the moves that the strategy rates best. The pieces must be placed. */
  choose(strategy: Strategy, position: CopPosition, moves: readonly Cops[]): Cops[] {
    const { side, robber } = position;
    const captures = moves.filter((to) => side === "cop" && this.game.chase.isCaught(to, robber));
    if (captures.length > 0) return captures;
    if (strategy === "direct") return this.#directMoves(position, moves);
    const costs = moves.map((to) => this.#cost(strategy, position, to));
    const min = costs.reduce((a, b) => Math.min(a, b), Infinity);
    return moves.filter((_, i) => costs[i] === min);
  }

  /** Returns the kind of step that each piece of the side to move makes. */
  classify({ side, cops, robber }: CopPosition, to: Cops): StepKind[] {
    return to.map((vertex, i) => {
      if (vertex === (side === "cop" ? cops[i] : robber)) return "wait";
      const gain = side === "cop"
        ? this.distance([cops[i]], robber) - this.distance([vertex], robber)
        : this.distance(cops, vertex) - this.distance(cops, robber);
      if (gain === 0) return "sidestep";
      return gain > 0 ? "advance" : "retreat";
    });
  }

  /** Returns the number of edges from the nearest cop to the vertex. */
  distance(cops: Cops, vertex: number): number {
    return cops.reduce((min, cop) => Math.min(min, this.#hops.from(cop)[vertex]), Infinity);
  }

  /** Counts the vertices that are nearer to the robber than to any cop. */
  territory(cops: Cops, robber: number): number {
    const rows = cops.map((cop) => this.#hops.from(cop));
    let size = 0;
    this.#hops.from(robber).forEach((hops, vertex) => {
      if (rows.every((row) => hops < row[vertex])) size++;
    });
    return size;
  }

  #directMoves(position: CopPosition, moves: readonly Cops[]): Cops[] {
    const { side, cops, robber } = position;
    if (side === "robber") return moves.filter((to) => this.#isDirect(position, to));
    // The cops can sometimes reach the same vertices in several ways, and `moves` lists only one.
    const keys = new Set<string>();
    this.game.chase.forEachTeamMove(cops, robber, (to) => {
      if (this.#isDirect(position, to)) keys.add(multisetKey(to));
    });
    return moves.filter((to) => keys.has(multisetKey(to)));
  }

  /** If the rules limit how many cops move, the cops who have to stay do not count as waiting. */
  #isDirect(position: CopPosition, to: Cops): boolean {
    const kinds = this.classify(position, to);
    const moved = kinds.filter((kind) => kind !== "wait").length;
    return !kinds.includes("retreat") && moved >= Math.min(to.length, this.game.chase.maxCopsMoved);
  }

  #cost(strategy: Strategy, { side, cops, robber }: CopPosition, to: Cops): number {
    if (side === "cop") {
      if (strategy === "territory") return this.territory(to, robber);
      return to.reduce((sum, cop) => sum + this.distance([cop], robber), 0);
    }
    const distance = this.distance(cops, to[0]);
    if (strategy === "greedy") return -distance;
    // This robber ends his move next to a cop only if he has no other choice.
    return distance <= 1 ? 1 - distance : -this.territory(cops, to[0]);
  }
}
