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
