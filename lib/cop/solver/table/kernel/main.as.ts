// The kernel: the inner loops of the table solver, in AssemblyScript. `deno task wasm` compiles
// this folder into ../kernel.generated.ts. Start with ../layout/layout.ts, which explains how a
// table is stored, and ../round.ts, which explains a round and runs its steps.
//
// A `usize` is a byte address, `index` is a row's number in the whole table, and `rank` is its
// number within its slice. One cop is "lower" than another if her vertex has a lower number.
import { blocksPerSlice, isInPlace, order, pinnedPieces, rowCops } from "./config.as.ts";
import { changedMask, changeIndexOf, movePinnedCops, moveRowCops } from "./cop_turn.as.ts";
import * as flags from "./flags.as.ts";
import { team } from "./local.as.ts";
import { cacheMasks, captureInOneMove, initializeRows } from "./masks.as.ts";
import { addToIndex } from "./partial_table.as.ts";
import { getWord, setWord, Slice, teamCount } from "./records.as.ts";
import { changedRows, clearWinners, startBlock } from "./results.as.ts";
import * as robber from "./robber_turn.as.ts";
import { rowFlags, slices } from "./shared.as.ts";
import { KernelStep } from "./steps.as.ts";
import { checkWinner } from "./winners.as.ts";

export * from "./config.as.ts";
export * from "./local.as.ts";
export * from "./shared.as.ts";

/** Returns the flags of which a row needs one to be visited by `step`, or 0 to visit every row. */
function flagsToVisit(step: KernelStep): u32 {
  switch (step) {
    case KernelStep.FindWinners:
      return pinnedPieces ? 0 : flags.SAFE_EMPTIED;
    case KernelStep.IndexChangedRows:
      return changedMask();
    case KernelStep.MoveRobber:
    case KernelStep.StartPaths:
      return flags.SAFE_CHANGED | flags.READS_OTHER_ROWS | flags.NEEDS_LONG_PATH;
    case KernelStep.FindEscapes:
    case KernelStep.ExtendPaths:
    case KernelStep.FinishPaths:
      return flags.EXTENDING_PATHS;
    default:
      return 0;
  }
}

/** Runs `step` on team `first + v` for each vertex `v` of the lowest cop in [start, end). */
function visitRows(step: KernelStep, slice: Slice, start: u32, end: u32, first: u32): void {
  const firstRow = slice.firstRow + first;
  if (step === KernelStep.Initialize) return initializeRows(slice, start, end, firstRow);
  if (step === KernelStep.CaptureInOneMove) return captureInOneMove(slice, start, end, firstRow);
  const mask = flagsToVisit(step);
  const flagBytes = rowFlags + firstRow;
  for (let vertex = start; vertex < end; vertex++) {
    if (mask) vertex = flags.findNext(flagBytes, vertex, end, mask);
    if (vertex >= end) break;
    setWord(team, 0, vertex);
    const rank = first + vertex;
    if (step === KernelStep.MoveRobber) robber.move(slice, rank);
    else if (step === KernelStep.FindWinners) checkWinner(slice, rank);
    else if (step === KernelStep.IndexChangedRows) addToIndex(changeIndexOf(slice), rowCops, true);
    else if (step === KernelStep.StartPaths) robber.startPaths(slice, rank);
    else if (step === KernelStep.FindEscapes) robber.findEscapes(slice, firstRow + vertex);
    else if (step === KernelStep.ExtendPaths) robber.extendPaths(slice, rank);
    else if (step === KernelStep.FinishPaths) robber.finishPaths(firstRow + vertex);
    else movePinnedCops(slice, rank, step - KernelStep.MovePinnedCops);
  }
}

/** Enumerates the lowest `size` cops of `team`, with the highest of them in [start, end). */
function visitTeams(step: i32, slice: Slice, size: u32, start: u32, end: u32, first: u32): void {
  if (size === 1) return visitRows(step, slice, start, end, first);
  for (let vertex = start; vertex < end; vertex++) {
    setWord(team, size - 1, vertex);
    visitTeams(step, slice, size - 1, 0, vertex + 1, first + teamCount(vertex, size));
  }
}

/**
 * Runs a step on one block, and returns the number of rows that changed. A block is the unit of
 * work for a thread: the rows of one slice whose highest row cop is in a range of vertices.
 */
export function run(step: KernelStep, block: u32): u32 {
  const slice = changetype<Slice>(getWord(slices, block / blocksPerSlice));
  // An in-place table has one slice, and its blocks run in descending order.
  const part: u64 = isInPlace ? blocksPerSlice - 1 - block : block % blocksPerSlice;
  const start = <u32> (part * order / blocksPerSlice);
  const end = <u32> ((part + 1) * order / blocksPerSlice);
  const firstRow = slice.firstRow + teamCount(start, rowCops);
  const endRow = slice.firstRow + teamCount(end, rowCops);
  startBlock(block);
  if (step === KernelStep.Initialize || step === KernelStep.FindWinners) clearWinners();
  if (step === KernelStep.Initialize) cacheMasks(slice.captured, end);
  if (step === KernelStep.CaptureInOneMove) cacheMasks(slice.capturedInOneMove, end);

  if (step === KernelStep.ClearSafeFlags) {
    flags.clearRange(firstRow, endRow, flags.SAFE_CHANGED | flags.SAFE_EMPTIED);
  } else if (step === KernelStep.ClearOpenFlags) {
    flags.clearRange(firstRow, endRow, flags.ANY_STAGE_CHANGED);
  } else if (step === KernelStep.MoveRowCopsDense || step === KernelStep.MoveRowCopsSparse) {
    moveRowCops(slice, start, end, step === KernelStep.MoveRowCopsSparse);
  } else if (step === KernelStep.MoveRobber && robber.isSimple()) {
    robber.moveSimpleInRange(slice, firstRow, endRow);
  } else {
    visitTeams(step, slice, rowCops, start, end, 0);
  }
  return changedRows;
}
