import type { Effort } from "../../../base/effort.ts";
import { HopCache } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import { BitRows } from "./bit_rows.ts";

/** The cops' winning move against a robber who is not next to any of them. */
export interface CopReply {
  readonly robber: number;
  /** Cop `i` moves to `cops[i]`. */
  readonly cops: number[];
  /** The reply to each of the robber's next moves, except those that end on or next to a cop. */
  readonly replies: CopReply[];
}

/** The cost of a function call in search steps, apart from its operations on rows. */
const CALL_WORK = 6;

/**
 * A depth-limited search for a capture from one position. It tries only moves in which no cop steps
 * away from the robber, except for the last move before the capture, which it finds exactly.
 */
export class ShortSearch {
  readonly #hops: HopCache;
  /** The closed neighbourhood of each vertex. */
  readonly #neighborhoods: BitRows;
  /** Working rows for `#findTrap`. Row `i` is the state after `i` cops have moved. */
  readonly #exits: BitRows;
  readonly #steps: BitRows;
  readonly #oneCopMoves: boolean;

  constructor(
    private readonly graph: Graph,
    cops: number,
    maxCopsMoved: number,
    private readonly effort: Effort,
  ) {
    effort.spend(graph.order * BitRows.wordsFor(graph.order) + graph.targets.length);
    this.#oneCopMoves = maxCopsMoved < cops;
    this.#exits = new BitRows(cops + 1, graph.order);
    this.#steps = new BitRows(cops + 1, graph.order);
    this.#hops = new HopCache(graph, () => effort.spend(graph.targets.length));
    this.#neighborhoods = new BitRows(graph.order, graph.order);
    for (let v = 0; v < graph.order; v++) {
      this.#neighborhoods.add(v, v);
      for (const neighbor of graph.neighbors(v)) this.#neighborhoods.add(v, neighbor);
    }
  }

  /** Returns replies that capture within `turns` wherever in `robbers` the robber is, or null. */
  findReplies(
    team: readonly number[],
    robbers: readonly number[],
    turns: number,
  ): CopReply[] | null {
    const replies: CopReply[] = [];
    for (const robber of robbers) {
      this.effort.spend(CALL_WORK + team.length);
      if (team.some((cop) => this.#neighborhoods.has(cop, robber))) continue;
      const reply = this.#findReply(team, robber, turns);
      if (!reply) return null;
      replies.push(reply);
    }
    return replies;
  }

  #findReply(team: readonly number[], robber: number, turns: number): CopReply | null {
    const trap = this.#findTrap(team, robber);
    if (trap) return { robber, cops: trap, replies: [] };
    if (turns === 2) return null;
    const hops = this.#hops.from(robber);
    if (team.every((cop) => hops[cop] > turns)) return null;
    const exits = [robber, ...this.graph.neighbors(robber)];
    for (const cops of this.#approachingMoves(team, hops, 0)) {
      const replies = this.findReplies(cops, exits, turns - 1);
      if (replies) return { robber, cops, replies };
    }
    return null;
  }

  /** Yields the moves in which each cop from index `first` on stays or steps towards the robber. */
  *#approachingMoves(
    team: readonly number[],
    hops: Int32Array,
    first: number,
  ): Generator<number[]> {
    if (first === team.length) return yield [...team];
    this.effort.spend(CALL_WORK * team.length);
    for (const to of this.graph.neighbors(team[first])) {
      if (hops[to] >= hops[team[first]]) continue;
      const nextMover = this.#oneCopMoves ? team.length : first + 1;
      yield* this.#approachingMoves(team.with(first, to), hops, nextMover);
    }
    yield* this.#approachingMoves(team, hops, first + 1);
  }

  /** Returns a move after which the cops dominate the robber's closed neighbourhood, or null. */
  #findTrap(team: readonly number[], robber: number): number[] | null {
    const move = [...team];
    const allCops = [...team.keys()];
    for (const movers of this.#oneCopMoves ? allCops.map((i) => [i]) : [allCops]) {
      this.effort.spend(team.length * (CALL_WORK + this.#neighborhoods.words));
      this.#exits.copy(0, this.#neighborhoods, robber);
      for (const i of allCops) {
        if (!movers.includes(i)) this.#exits.subtract(0, this.#neighborhoods, team[i]);
      }
      if (this.#coverExits(move, movers, 0)) return move;
    }
    return null;
  }

  /** Moves some of `movers` in `move` so that they dominate the exits in row `depth`. */
  #coverExits(move: number[], movers: readonly number[], depth: number): boolean {
    const exits = this.#exits;
    const steps = this.#steps;
    const neighborhoods = this.#neighborhoods;
    const firstExit = exits.next(depth);
    if (firstExit < 0) return true;
    for (const mover of movers) {
      const from = move[mover];
      steps.copy(depth, neighborhoods, from);
      // The last cop must cover all the remaining exits. An earlier cop needs to cover the first.
      for (let exit = firstExit; exit >= 0; exit = exits.next(depth, exit + 1)) {
        this.effort.spend(CALL_WORK + neighborhoods.words);
        const hasStep = steps.intersect(depth, neighborhoods, exit);
        if (!hasStep || movers.length > 1) break;
      }
      for (let to = steps.next(depth); to >= 0; to = steps.next(depth, to + 1)) {
        this.effort.spend(CALL_WORK + 2 * neighborhoods.words);
        move[mover] = to;
        exits.copy(depth + 1, exits, depth);
        exits.subtract(depth + 1, neighborhoods, to);
        if (this.#coverExits(move, movers.filter((i) => i !== mover), depth + 1)) return true;
      }
      move[mover] = from;
    }
    return false;
  }
}
