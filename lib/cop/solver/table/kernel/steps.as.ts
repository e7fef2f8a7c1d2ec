/** The steps that ../round.ts asks the kernel to run. Both languages import this file. */
export enum KernelStep {
  Initialize,
  FindWinners,
  CaptureInOneMove,
  ClearSafeFlags,
  IndexChangedRows,
  MoveRowCopsDense,
  MoveRowCopsSparse,
  ClearOpenFlags,
  MoveRobber,
  StartPaths,
  FindEscapes,
  ExtendPaths,
  FinishPaths,
  /** This must be last, because stage `i` of the pinned cops' move is `MovePinnedCops + i`. */
  MovePinnedCops,
}
