/** The exact result of every position under perfect play. */
export interface CaptureTable {
  /** Returns the cop turns until capture, with the cops to move, or Infinity if there is none. */
  turnsToCapture(team: readonly number[], robber: number): number;
  /** Returns the maximum of `turnsToCapture` over the robber's starts. */
  turnsAfterPlacing(team: readonly number[]): number;
  /**
   * Returns up to `count` winning placements, fastest first, and at least one if the cops can win.
   * A table may keep only a few dozen, and may omit those that are symmetric to others.
   */
  bestPlacements(count: number): number[][];
}
