// The types of the rules. Moves, events and faults use node names; states and views use indexes.
import type { Outcome, Seat } from "../../play/rules.ts";
import type { Hunter, HunterFault } from "./hunter.ts";

export const HUNTER = "hunter";
export const SPY = "spy";

export interface SpyOutcome extends Outcome {
  /** The course calls the hunter "player". */
  readonly name: "player" | "spy";
}

export type HunterMove =
  | { readonly kind: "move" | "get"; readonly node: string }
  | { readonly kind: "drop" | "onspy" };

export type SpyMove =
  | HunterMove
  | { readonly kind: "start"; readonly hunter: string; readonly spy: string }
  | { readonly kind: "spy"; readonly node: string }
  | { readonly kind: "quit" };

/** The reason why a move is illegal. */
export type SpyFault =
  | HunterFault
  | { readonly kind: "blocked"; readonly node: string; readonly by: "hunter" | "spycam" }
  | { readonly kind: "out of turn" | "bad start" };

/** Something that happened. Both seats are told about every event. */
export type SpyEvent =
  | {
    readonly kind: "started" | "moved" | "dropped" | "retrieved" | "sighted";
    readonly node: string;
  }
  | { readonly kind: "searched"; readonly node: string; readonly isFound: boolean }
  | { readonly kind: "surrounded" }
  | {
    readonly kind: "ended";
    readonly outcome: SpyOutcome;
    readonly hunter: string;
    readonly spy: string;
  };

/**
 * Public information about the spy's position. Clues form a linked list that goes back to the
 * hunter's start or to the last sighting. An "empty" clue is a search that found nothing.
 */
export type Clue =
  | { readonly kind: "start" | "seen"; readonly node: number }
  | { readonly kind: "empty"; readonly node: number; readonly previous: Clue }
  /** The spy took a turn and was not surrounded while the hunter was at `node`. */
  | {
    readonly kind: "turn";
    readonly node: number;
    readonly spycams: readonly number[];
    readonly previous: Clue;
  };

/** The part of the state that one seat may know. */
export interface SpyView {
  readonly toMove: Seat;
  readonly hunter: Hunter;
  readonly movesLeft: number;
  readonly spyTurns: number;
  readonly lastClue: Clue;
  readonly outcome?: SpyOutcome;
  /** The spy's node, which the hunter's view leaves out. */
  readonly spy?: number;
}

export interface SpyState extends SpyView {
  readonly spy: number;
}

export interface SpyTypes {
  readonly state: SpyState;
  readonly move: SpyMove;
  readonly event: SpyEvent;
  readonly view: SpyView;
  readonly illegal: SpyFault;
}
