import type { CopPosition } from "../rules/position.ts";

/** A move or a placement, with its value. */
export interface RatedMove {
  readonly to: readonly number[];
  /** The cop turns until capture, counting this move: Infinity for never, undefined if unknown. */
  readonly turns?: number;
  /** If this is false, `turns` is only an upper bound. */
  readonly isExact: boolean;
}

export interface MoveRanker {
  /** Returns at least one move for the side whose turn it is, best first. */
  rank(position: CopPosition): RatedMove[];
}

/** Knows the exact number of cop turns until capture, with best play, for every position. */
export interface MoveTable extends MoveRanker {
  bestTurns(position: CopPosition): number;
  /** Returns the turns if the side to move goes to `to`, counting that move. */
  turnsAfter(position: CopPosition, to: readonly number[]): number;
}
