import type { Graph } from "../../graph/graph.ts";
import type { Outcome, Rules, Transition } from "../../play/rules.ts";
import type { Chase, Cops, Violation } from "./chase.ts";
import { CopRules } from "./cop_rules.ts";
import { isPlacing, type Position, type Side, UNPLACED } from "./position.ts";

export interface CopState extends Position {
  readonly resigned?: Side;
}

/** A placement or a move. It names one vertex for each of that side's pieces, in their order. */
export type CopMove =
  | { readonly kind: "go"; readonly side: Side; readonly to: readonly number[] }
  | { readonly kind: "resign" };

export type Ending =
  /** `Chase.isCaught` holds. */
  | "caught"
  /** The robber has no legal start or move. */
  | "cornered"
  | "moveLimit"
  | "resigned";

export type CopEvent =
  | { readonly kind: "placed"; readonly side: Side; readonly to: readonly number[] }
  | {
    readonly kind: "moved";
    readonly side: Side;
    readonly from: readonly number[];
    readonly to: readonly number[];
  }
  | { readonly kind: "ended"; readonly ending: Ending; readonly winner: Side };

export type CopIllegal =
  | Violation
  | { readonly kind: "outOfTurn"; readonly toMove: Side }
  | { readonly kind: "wrongCount"; readonly needed: number }
  | { readonly kind: "noSuchVertex" };

export interface CopTypes {
  readonly state: CopState;
  readonly move: CopMove;
  readonly event: CopEvent;
  /** Nothing is hidden. */
  readonly view: CopState;
  readonly illegal: CopIllegal;
}

export interface CopGameOptions {
  /** The robber wins once the moves of both sides together exceed this. */
  readonly moveLimit: number;
  readonly cops?: number;
  readonly rules?: CopRules;
  /** A position to begin from, as a puzzle has. */
  readonly start?: Position;
}

export function opponent(side: Side): Side {
  return side === "cop" ? "robber" : "cop";
}

/** The turns of Cop and Robber: the cops are placed, then the robber, and then they alternate. */
export class CopGame implements Rules<CopTypes> {
  readonly seats: readonly Side[] = ["cop", "robber"];
  readonly resignation: CopMove = { kind: "resign" };
  readonly initial: CopState;
  readonly rules: CopRules;
  readonly chase: Chase;
  readonly cops: number;
  readonly moveLimit: number;

  constructor(readonly graph: Graph, options: CopGameOptions) {
    this.rules = (options.rules ?? CopRules.ORDINARY).for(graph);
    this.chase = this.rules.on(graph);
    this.cops = options.cops ?? 1;
    this.moveLimit = options.moveLimit;
    this.initial = options.start ?? UNPLACED;
  }

  /** Undefined while the game goes on. A capture on the move that passes the limit still counts. */
  ending(state: CopState): Ending | undefined {
    if (state.resigned) return "resigned";
    if (!isPlacing(state) && this.chase.isCaught(state.cops, state.robber)) return "caught";
    if (state.side === "robber" && this.#robberChoices(state).length === 0) return "cornered";
    return state.moves > this.moveLimit ? "moveLimit" : undefined;
  }

  outcome(state: CopState): (Outcome & { readonly winner: Side }) | undefined {
    const ending = this.ending(state);
    if (!ending) return undefined;
    const winner = winnerOf(state, ending);
    return { name: winner, winner };
  }

  toMove({ side }: CopState): Side {
    return side;
  }

  /** For each piece of the side to move, where it may go. `mostCopsMoved` holds as well. */
  choices(state: CopState): number[][] {
    if (state.side === "robber") return [this.#robberChoices(state)];
    if (isPlacing(state)) return Array(this.cops).fill([...Array(this.graph.order).keys()]);
    return state.cops.map((cop) => this.chase.copSteps(cop, state.robber));
  }

  /** Of the cops' moves that differ only in which cop goes where, it lists one. */
  *legalMoves(state: CopState): Generator<CopMove> {
    const { cops, robber, side } = state;
    const targets = side === "robber"
      ? this.#robberChoices(state).map((to) => [to])
      : isPlacing(state)
      ? multisets(this.graph.order, this.cops)
      : this.chase.teamMoves(cops, robber);
    for (const to of targets) yield { kind: "go", side, to };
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
    return isPlacing(state)
      ? this.chase.checkRobberStart(cops, to[0])
      : this.chase.checkRobberMove(cops, robber, to[0]);
  }

  play(before: CopState, move: CopMove): Transition<CopTypes> {
    const { side } = before;
    const events: CopEvent[] = [];
    let state: CopState = { ...before, resigned: side };
    if (move.kind === "go") {
      const { to } = move;
      const from = side === "cop" ? before.cops : [before.robber];
      events.push(
        isPlacing(before) ? { kind: "placed", side, to } : { kind: "moved", side, from, to },
      );
      state = {
        cops: side === "cop" ? to : before.cops,
        robber: side === "cop" ? before.robber : to[0],
        side: opponent(side),
        moves: isPlacing(before) ? before.moves : before.moves + 1,
      };
    }
    const ending = this.ending(state);
    if (ending) events.push({ kind: "ended", ending, winner: winnerOf(state, ending) });
    return { state, events };
  }

  observe(state: CopState): CopState {
    return state;
  }

  #robberChoices(state: CopState): number[] {
    const { cops, robber } = state;
    return isPlacing(state) ? this.chase.robberStarts(cops) : this.chase.robberMoves(cops, robber);
  }
}

function winnerOf({ resigned }: CopState, ending: Ending): Side {
  if (resigned) return opponent(resigned);
  return ending === "moveLimit" ? "robber" : "cop";
}

/** Every way to put `size` cops on `order` vertices, each in rising order. */
function* multisets(order: number, size: number): Generator<Cops> {
  if (size === 0) return yield [];
  for (let last = 0; last < order; last++) {
    for (const rest of multisets(last + 1, size - 1)) yield [...rest, last];
  }
}

// Players are told turns: one move of each side. Only the limit and programs count single moves.

/** The turn, from 1, that the next move belongs to. */
export function turnNumber(game: CopGame, { moves }: Pick<Position, "moves">): number {
  return Math.floor((moves - game.initial.moves) / 2) + 1;
}

/** The turn in which the move limit is passed. */
export function lastTurn(game: CopGame): number {
  return turnNumber(game, { moves: game.moveLimit });
}

/** How many more times the cops may move. A capture on the move that passes the limit counts. */
export function copTurnsLeft(game: CopGame, position: Position): number {
  const robberFirst = position.side === "robber" && !isPlacing(position) ? 1 : 0;
  return Math.floor((game.moveLimit - position.moves - robberFirst) / 2) + 1;
}

/** How many times the cops have moved. */
export function copTurnsMade(game: CopGame, { moves }: Position): number {
  return Math.ceil(moves / 2) - Math.ceil(game.initial.moves / 2);
}
