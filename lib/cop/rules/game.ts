import type { Graph } from "../../graph/graph.ts";
import type { Outcome, Rules, Transition } from "../../play/rules.ts";
import type { Chase, Cops, Violation } from "./chase.ts";
import { CopRules } from "./cop_rules.ts";
import {
  type CopPosition,
  isPlacing,
  opponent,
  piecesOf,
  type Side,
  UNPLACED,
} from "./position.ts";
import type { StateRules } from "./variant.ts";

export interface CopState extends CopPosition {
  readonly resigned?: Side;
}

/** A `go` is a placement or a move. It has one vertex for each of that side's pieces, in order. */
export type CopMove =
  | { readonly kind: "go"; readonly side: Side; readonly to: readonly number[] }
  | { readonly kind: "resign" };

/** The robber is `cornered` if he has no legal start or move. */
export type CopEnding = "caught" | "cornered" | "moveLimit" | "resigned";

export type CopEvent =
  /** `from` is empty for a placement. */
  | { readonly kind: "moved"; readonly side: Side; readonly from: Cops; readonly to: Cops }
  | { readonly kind: "ended"; readonly ending: CopEnding; readonly winner: Side };

export type CopIllegal =
  | Violation
  | { readonly kind: "outOfTurn"; readonly toMove: Side }
  | { readonly kind: "wrongCount"; readonly needed: number }
  | { readonly kind: "noSuchVertex" };

export interface CopTypes {
  readonly state: CopState;
  readonly move: CopMove;
  readonly event: CopEvent;
  readonly view: CopState;
  readonly illegal: CopIllegal;
}

export interface CopGameOptions {
  /** The robber wins once the moves of both sides together exceed this. */
  readonly moveLimit: number;
  readonly cops?: number;
  readonly rules?: CopRules;
  /** A puzzle's starting position. */
  readonly start?: CopPosition;
}

/** A game of Cop and Robber: the cops are placed, then the robber, and then the sides alternate. */
export class CopGame implements Rules<CopTypes> {
  readonly seats: readonly Side[] = ["cop", "robber"];
  readonly resignation: CopMove = { kind: "resign" };
  readonly initialState: CopState;
  readonly rules: CopRules;
  readonly chase: Chase;
  readonly cops: number;
  readonly moveLimit: number;
  readonly #stateRules: readonly StateRules[];

  constructor(readonly graph: Graph, options: CopGameOptions) {
    this.rules = (options.rules ?? CopRules.ORDINARY).forGraph(graph);
    this.chase = this.rules.createChase(graph);
    this.cops = options.cops ?? 1;
    this.moveLimit = options.moveLimit;
    this.#stateRules = this.rules.createStateRules(this.chase);
    const start = options.start ?? UNPLACED;
    this.initialState = Object.assign(
      {},
      start,
      ...this.#stateRules.map((it) => it.initial(start)),
    );
  }

  /** Returns how the game ended, if it has. A capture on the move that passes the limit counts. */
  ending(state: CopState): CopEnding | undefined {
    if (state.resigned) return "resigned";
    if (!isPlacing(state) && this.chase.isCaught(state.cops, state.robber)) return "caught";
    if (state.side === "robber" && this.robberChoices(state).length === 0) return "cornered";
    return state.moves > this.moveLimit ? "moveLimit" : undefined;
  }

  outcome(state: CopState): (Outcome & { readonly winner: Side }) | undefined {
    const winner = this.endEvent(state)?.winner;
    return winner && { name: winner, winner };
  }

  /** Returns the event that reports the end of the game, or undefined if it is not over. */
  endEvent(state: CopState): Extract<CopEvent, { kind: "ended" }> | undefined {
    const ending = this.ending(state);
    const loser = state.resigned ?? (ending === "moveLimit" ? "cop" : "robber");
    return ending && { kind: "ended", ending, winner: opponent(loser) };
  }

  toMove({ side }: CopState): Side {
    return side;
  }

  /** Returns the legal vertices for each piece of the side to move. It ignores `maxCopsMoved`. */
  choices(state: CopState): number[][] {
    if (state.side === "robber") return [this.robberChoices(state)];
    if (isPlacing(state)) return Array(this.cops).fill([...Array(this.graph.order).keys()]);
    return state.cops.map((cop) => this.chase.copSteps(cop, state.robber));
  }

  robberChoices(state: CopState): number[] {
    const all = isPlacing(state)
      ? this.chase.robberStarts(state.cops)
      : this.chase.robberMoves(state.cops, state.robber);
    return this.rules.hasState ? all.filter((to) => !this.#checkVariantState(state, to)) : all;
  }

  /** Moves that differ only in which cop goes where are listed once. */
  *legalMoves(state: CopState): Generator<CopMove> {
    for (const to of this.#destinations(state)) yield { kind: "go", side: state.side, to };
  }

  whyIllegal(state: CopState, move: CopMove): CopIllegal | undefined {
    if (move.kind === "resign") return undefined;
    const { cops, robber, side } = state;
    const { to } = move;
    if (move.side !== side) return { kind: "outOfTurn", toMove: side };
    const needed = side === "cop" ? this.cops : 1;
    if (to.length !== needed) return { kind: "wrongCount", needed };
    if (!to.every((v) => v >= 0 && v < this.graph.order)) return { kind: "noSuchVertex" };
    if (side === "cop") {
      return isPlacing(state) ? undefined : this.chase.checkTeamMove(cops, to, robber);
    }
    const violation = isPlacing(state)
      ? this.chase.checkRobberStart(cops, to[0])
      : this.chase.checkRobberMove(cops, robber, to[0]);
    return violation ?? this.#checkVariantState(state, to[0]);
  }

  play(before: CopState, move: CopMove): Transition<CopTypes> {
    const { side } = before;
    const state = move.kind === "go" ? this.#move(before, move.to) : { ...before, resigned: side };
    const events: CopEvent[] = [];
    if (move.kind === "go") {
      // Both sides receive the event, so it contains only what the opponent sees.
      const seen = (position: CopPosition): Cops =>
        piecesOf(this.observe(position, opponent(side)), side);
      events.push({ kind: "moved", side, from: seen(before), to: seen(state) });
    }
    const end = this.endEvent(state);
    return { state, events: end ? [...events, end] : events };
  }

  /** When the game is over, the cops see what the robber sees. */
  observe(state: CopState, viewer: Side): CopState {
    const side = this.rules.hasState && this.ending(state) ? "robber" : viewer;
    return this.#stateRules.reduce((view, rules) => rules.observe?.(view, side) ?? view, state);
  }

  /** Returns the robber's vertex in each of a game's positions. */
  robberRoute(positions: readonly CopState[]): number[] {
    return positions.map(({ robber }) => robber);
  }

  // Players are shown turns, each of which is one move by each side. The limit counts single moves.

  /** Returns the turn, counting from 1, that follows the given number of moves. */
  turnNumber(moves: number): number {
    return Math.floor((moves - this.initialState.moves) / 2) + 1;
  }

  /** The turn in which the move limit is passed. */
  get lastTurn(): number {
    return this.turnNumber(this.moveLimit);
  }

  /** Returns how many more times the cops may move, including the move that passes the limit. */
  copTurnsLeft(position: CopPosition): number {
    const robberMovesFirst = position.side === "robber" && !isPlacing(position) ? 1 : 0;
    return Math.floor((this.moveLimit - position.moves - robberMovesFirst) / 2) + 1;
  }

  /** Returns whether the side to move wins within the move limit, if the capture takes `turns`. */
  winsWith(position: CopPosition, turns: number): boolean {
    const isCaptureInTime = turns <= this.copTurnsLeft(position);
    return position.side === "cop" ? isCaptureInTime : !isCaptureInTime;
  }

  copTurnsMade({ moves }: CopPosition): number {
    return Math.ceil(moves / 2) - Math.ceil(this.initialState.moves / 2);
  }

  #destinations(state: CopState): Iterable<readonly number[]> {
    if (state.side === "robber") return this.robberChoices(state).map((to) => [to]);
    if (isPlacing(state)) return multisets(this.graph.order, this.cops);
    return this.chase.teamMoves(state.cops, state.robber);
  }

  #move(before: CopState, to: readonly number[]): CopState {
    const pieces = before.side === "cop" ? { cops: to } : { robber: to[0] };
    const moves = isPlacing(before) ? before.moves : before.moves + 1;
    const ordinary: CopState = { ...before, ...pieces, side: opponent(before.side), moves };
    return this.#stateRules.reduce((after, rules) => rules.afterMove(before, after), ordinary);
  }

  #checkVariantState(state: CopState, to: number): Violation | undefined {
    return this.#stateRules.map((rules) => rules.restrictRobber?.(state, to)).find(Boolean);
  }
}

/** Yields every way to put `size` cops on `order` vertices, each in ascending order. */
function* multisets(order: number, size: number): Generator<Cops> {
  if (size === 0) return yield [];
  for (let last = 0; last < order; last++) {
    for (const rest of multisets(last + 1, size - 1)) yield [...rest, last];
  }
}
