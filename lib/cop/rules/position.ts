import { checkLimit } from "../../base/limits.ts";

export type Side = "cop" | "robber";

export const MAX_COPS = 256;
/** The robber's vertex before he is placed. */
export const NOWHERE = -1;
/** The robber's vertex in the view of cops who do not see him. */
export const UNSEEN = -2;

/** A position never changes. A variant may add its own fields: see `StateRules`. */
export interface CopPosition {
  /** The vertex of each cop. It is empty until the cops are placed. */
  readonly cops: readonly number[];
  readonly robber: number;
  /** The side that places or moves next. */
  readonly side: Side;
  /** The number of moves that both sides have made, not counting placement. */
  readonly moves: number;
}

export const UNPLACED: CopPosition = { cops: [], robber: NOWHERE, side: "cop", moves: 0 };

export function opponent(side: Side): Side {
  return side === "cop" ? "robber" : "cop";
}

export function isPlacing({ robber }: CopPosition): boolean {
  return robber === NOWHERE;
}

/** Returns the vertices of one side's pieces, or an empty list if they are not placed or not seen. */
export function piecesOf(position: CopPosition, side: Side): readonly number[] {
  if (side === "cop") return position.cops;
  return position.robber < 0 ? [] : [position.robber];
}

/** The cops make the odd-numbered moves, so a robber who goes first starts with move 2. */
export function puzzleStart(side: Side, cops: readonly number[], robber: number): CopPosition {
  return { cops, robber, side, moves: side === "cop" ? 0 : 1 };
}

export function checkTeamSize(cops: number): void {
  if (!Number.isInteger(cops) || cops < 1) {
    throw new RangeError(`the number of cops must be a positive integer, not ${cops}`);
  }
  checkLimit(cops, MAX_COPS, "cops");
}
