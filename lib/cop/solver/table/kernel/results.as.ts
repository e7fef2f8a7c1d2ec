// The results of the current block: the number of rows that changed, and the winning teams.
import { winnersPerBlock } from "./config.as.ts";
import * as flags from "./flags.as.ts";
import { getWord, setWord } from "./records.as.ts";
import { isEmpty, rowAt } from "./rows.as.ts";
import { firstWinningBlock, safe, winners } from "./shared.as.ts";

export let changedRows: u32 = 0;
let currentBlock: u32 = 0;
let blockWinners: usize = 0;

export function startBlock(block: u32): void {
  currentBlock = block;
  changedRows = 0;
  blockWinners = winners + block * (1 + winnersPerBlock) * 4;
}

// @inline
export function countChange(): void {
  changedRows++;
}

// @inline
export function recordOpenChange(index: u32): void {
  flags.add(index, flags.OPEN_CHANGED);
  countChange();
}

// @inline
export function recordSafeChange(index: u32): void {
  const isEmptied = isEmpty(rowAt(safe, index));
  flags.add(index, isEmptied ? flags.SAFE_CHANGED | flags.SAFE_EMPTIED : flags.SAFE_CHANGED);
  if (isEmptied) stopLaterBlocks();
  countChange();
}

/** Earlier blocks keep running, so the first winner does not depend on the number of threads. */
function stopLaterBlocks(): void {
  if (!firstWinningBlock) return;
  store<u32>(firstWinningBlock, min(load<u32>(firstWinningBlock), currentBlock));
}

/** Returns whether this block or an earlier one has a winner. */
// @inline
export function canStop(): bool {
  return firstWinningBlock !== 0 && load<u32>(firstWinningBlock) <= currentBlock;
}

export function clearWinners(): void {
  setWord(blockWinners, 0, 0);
}

// @inline
export function hasEnoughWinners(): bool {
  return getWord(blockWinners, 0) === winnersPerBlock;
}

export function addWinner(index: u32): void {
  if (hasEnoughWinners()) return;
  const count = getWord(blockWinners, 0) + 1;
  setWord(blockWinners, 0, count);
  setWord(blockWinners, count, index);
}

export function addWinnerAndStop(index: u32): void {
  stopLaterBlocks();
  addWinner(index);
}
