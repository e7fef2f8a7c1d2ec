// The interfaces of a game's rules and computer players. They involve no text for the user.

/** The types of one game, grouped so that generic code needs only one type parameter. */
export interface GameTypes {
  /** A position. It is immutable, so undo only has to keep the earlier states. */
  readonly state: unknown;
  readonly move: unknown;
  /** Something that a move caused. Every seat may be told about it. */
  readonly event: unknown;
  /** The part of a state that one seat may know. */
  readonly view: unknown;
  /** The reason why a move is illegal, as data. The presenter turns it into a sentence. */
  readonly illegal: unknown;
}

/** A role in a game, such as "cop". A person, a bot or the computer plays it. */
export type Seat = string;

/** The seat that makes the random moves. It sees everything, and the computer always plays it. */
export const CHANCE = "chance";

export interface Outcome {
  /** The value of `outcome` in the JSON output. */
  readonly name: string;
  readonly winner?: Seat;
}

/** The result of a move. */
export interface Transition<G extends GameTypes> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** No method has side effects, and none gets slower as more moves are played. */
export interface Rules<G extends GameTypes> {
  /** Every seat except `CHANCE`. */
  readonly seats: readonly Seat[];
  readonly initialState: G["state"];
  /** The move that gives up the game. `legalMoves` does not list it. */
  readonly resignation: G["move"];

  /** Returns how the game ended, or undefined if it is not over. */
  outcome(state: G["state"]): Outcome | undefined;
  /** Returns the seat that moves next, which may be `CHANCE`. The game must not be over. */
  toMove(state: G["state"]): Seat;
  legalMoves(state: G["state"]): Iterable<G["move"]>;
  /** Returns undefined if the move is legal. The game must not be over. */
  whyIllegal(state: G["state"], move: G["move"]): G["illegal"] | undefined;
  /** Applies a move, which must be legal. */
  play(state: G["state"], move: G["move"]): Transition<G>;
  observe(state: G["state"], seat: Seat): G["view"];
}

/** A computer player. It gets only its seat's view, and the same view gives the same move. */
export interface Agent<G extends GameTypes> {
  choose(view: G["view"]): G["move"];
}

/** The record of one move that was played. */
export interface PlayedMove<G extends GameTypes> {
  readonly seat: Seat;
  readonly isComputer: boolean;
  readonly move: G["move"];
  /** The move as it is written in a save. */
  readonly text: string;
  readonly before: G["state"];
  readonly after: G["state"];
  readonly events: readonly G["event"][];
}
