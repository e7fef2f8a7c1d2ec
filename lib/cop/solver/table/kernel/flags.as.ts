// Each row has a byte of flags, so that a round can skip the rows that have not changed.
import { rowFlags } from "./shared.as.ts";

/** The row of `safe` changed in the last cops' turn. */
export const SAFE_CHANGED: u32 = 1;
/** That change left the row empty. */
export const SAFE_EMPTIED: u32 = 2;
/** The row of `open` depends on rows of `safe` other than its own. */
export const READS_OTHER_ROWS: u32 = 4;
/** The row has positions from which a fast robber needs more than one step to be safe. */
export const NEEDS_LONG_PATH: u32 = 8;
/** A fast robber's paths from this row are still being extended. */
export const EXTENDING_PATHS: u32 = 16;
/** The row of `open` changed in the last robber's turn. Each higher bit is for a stage table. */
export const OPEN_CHANGED: u32 = 32;
export const ANY_STAGE_CHANGED: u32 = 32 | 64 | 128;

// @inline
function inEveryByte(flags: u32): u64 {
  return <u64> flags * 0x0101010101010101;
}

// @inline
export function has(row: u32, flags: u32): bool {
  return (load<u8>(rowFlags + row) & flags) !== 0;
}

// @inline
export function add(row: u32, flags: u32): void {
  store<u8>(rowFlags + row, load<u8>(rowFlags + row) | flags);
}

// @inline
export function clear(row: u32, flags: u32): void {
  store<u8>(rowFlags + row, load<u8>(rowFlags + row) & ~flags);
}

export function clearRange(start: u32, end: u32, flags: u32): void {
  const kept = ~inEveryByte(flags);
  let row = start;
  for (; row + 8 <= end; row += 8) store<u64>(rowFlags + row, load<u64>(rowFlags + row) & kept);
  for (; row < end; row++) clear(row, flags);
}

/** Returns the first index from `start` whose byte has one of `flags`, or else `end` or more. */
// @inline
export function findNext(bytes: usize, start: u32, end: u32, flags: u32): u32 {
  let index = start;
  for (; index < end; index += 8) {
    const found = load<u64>(bytes + index) & inEveryByte(flags);
    if (found) {
      index += <u32> ctz(found) / 8;
      break;
    }
  }
  return index;
}
