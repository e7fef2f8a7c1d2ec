// A partial table is `open` after some of the row cops have moved (see cop_turn.as.ts). Rows only
// lose bits, and `safe` already reflects their earlier values. So if few rows have changed, the
// table is "sparse": the unchanged rows count as all ones, and only the changed rows are read.
import { order } from "./config.as.ts";
import { moveDense } from "./dense_move.as.ts";
import { findNext } from "./flags.as.ts";
import { team, updateQueue } from "./local.as.ts";
import { getWord, setWord, teamCount } from "./records.as.ts";
import { loadVector, rowAt, rowBytes, storeVector, VECTOR } from "./rows.as.ts";

const CHANGED: u32 = 1;
/** If more than one row in this many has changed, it is faster to read all of them. */
const SPARSE_RATIO: u32 = 6;
/** An 8-byte load holds at least this many bits, whichever bit of its first byte they start at. */
const BITS_PER_LOAD: u32 = 56;
/** A queued update is two words: the index of the row to update, and the address of its source. */
const UPDATE_BYTES: u32 = 8;
/** This must equal the constant in ../memory_plan.ts. */
const UPDATE_QUEUE_BYTES: u32 = 4096;

let queueEnd: usize = 0;

@unmanaged
export class PartialTable {
  /** The number of cops who have not moved yet. The table has a row for each team of them. */
  size: u32;
  rows: usize;
  /** The fields below are valid only in a sparse table. */
  isSparse: bool;
  /** One byte for each row, which has a bit of `changedMask` set if the row has changed. */
  flags: usize;
  changedMask: u32;
  /** An upper bound on the number of changed rows. */
  changedRows: u32;
  /** For each vertex v, a bit for each team T of `size - 1` cops: whether row T + v has changed. */
  changeIndex: usize;
}

/** Returns the offset of a vertex's bits in a change index. Each vertex starts a new word. */
// @inline
export function indexOffset(size: u32, vertex: u32): u32 {
  return vertex * 4 * ((teamCount(order, size - 1) + 31) / 32);
}

/** Gives `table` the memory at `address`, and returns the next free address. */
export function allocate(table: PartialTable, size: u32, address: usize): usize {
  table.size = size;
  table.rows = address;
  table.changeIndex = rowAt(address, teamCount(order, size));
  table.flags = table.changeIndex + indexOffset(size, order);
  table.changedMask = CHANGED;
  return (table.flags + teamCount(order, size) + VECTOR - 1) & ~(VECTOR - 1);
}

/** Sets the rows of the teams below `limit` to all ones. */
export function reset(table: PartialTable, limit: u32, isSparse: bool): void {
  const rowCount = teamCount(limit, table.size);
  memory.fill(table.rows, 0xff, rowCount * rowBytes());
  if (isSparse) memory.fill(table.flags, 0, rowCount);
  table.isSparse = isSparse;
  table.changedRows = 0;
}

/** Adds the first `size` cops of `team` to a change index, which other threads may share. */
// @inline
export function addToIndex(changeIndex: usize, size: u32, isShared: bool): void {
  // This is the rank of the team without cop `i`, for each `i` in turn.
  let rank: u32 = 0;
  for (let i: u32 = 1; i < size; i++) rank += teamCount(getWord(team, i), i);
  for (let i: u32 = 0; i < size; i++) {
    if (i > 0) rank += teamCount(getWord(team, i - 1), i) - teamCount(getWord(team, i), i);
    const word = changeIndex + indexOffset(size, getWord(team, i)) + (rank / 32) * 4;
    if (isShared) atomic.or<u32>(word, 1 << (rank % 32));
    else store<u32>(word, load<u32>(word) | (1 << (rank % 32)));
  }
}

/** Indexes the changed rows from `first` on, whose lowest `size` cops are below `limit`. */
function indexChangedRows(table: PartialTable, size: u32, limit: u32, first: u32): void {
  if (size > 1) {
    for (let highest: u32 = 0; highest < limit; highest++) {
      setWord(team, size - 1, highest);
      indexChangedRows(table, size - 1, highest + 1, first + teamCount(highest, size));
    }
    return;
  }
  const flags = table.flags + first;
  for (let lowest: u32 = 0; lowest < limit; lowest++) {
    lowest = findNext(flags, lowest, limit, CHANGED);
    if (lowest >= limit) break;
    setWord(team, 0, lowest);
    addToIndex(table.changeIndex, table.size, false);
  }
}

/** Prepares a table, which is filled for the teams below `limit`, for the next cop's move. */
export function finish(table: PartialTable, limit: u32): void {
  if (table.changedRows > teamCount(limit, table.size) / SPARSE_RATIO) table.isSparse = false;
  if (!table.isSparse || table.size === 1) return;
  memory.fill(table.changeIndex, 0, indexOffset(table.size, limit));
  indexChangedRows(table, table.size, limit, 0);
}

/** Applies the queued updates. A tight loop lets the CPU overlap the many cache misses. */
function flushUpdates(to: PartialTable, forbiddenRow: usize): void {
  const rows = to.rows, flags = to.flags, end = queueEnd;
  let changedRows = to.changedRows;
  for (let update = updateQueue; update < end; update += UPDATE_BYTES) {
    const index = getWord(update, 0), source = getWord(update, 1);
    const row = rowAt(rows, index);
    for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
      let kept = loadVector(source + i);
      if (forbiddenRow) kept = v128.or(kept, loadVector(forbiddenRow + i));
      storeVector(row + i, v128.and(loadVector(row + i), kept));
    }
    changedRows += CHANGED - load<u8>(flags + index);
    store<u8>(flags + index, CHANGED);
  }
  to.changedRows = changedRows;
  queueEnd = updateQueue;
}

/**
 * Queues an update of row `first + i` for each `i` in [start, end) where that bit of `changed` is
 * set. Its source is row `i` of `from`, or if `isStrided`, the first pair whose higher cop is `i`.
 */
// @inline
function queueUpdates(
  to: PartialTable,
  changed: usize,
  first: u32,
  start: u32,
  end: u32,
  from: usize,
  isStrided: bool,
  forbiddenRow: usize,
): void {
  for (let base = start; base < end; base += BITS_PER_LOAD) {
    const loaded = load<u64>(changed + (first + base) / 8) >> ((first + base) % 8);
    let bits = loaded & ((<u64> 1 << min(BITS_PER_LOAD, end - base)) - 1);
    if (!bits) continue;
    let update = queueEnd;
    for (; bits; bits &= bits - 1, update += UPDATE_BYTES) {
      const i = base + <u32> ctz(bits);
      setWord(update, 0, first + i);
      setWord(update, 1, rowAt(from, isStrided ? teamCount(i, 2) : i));
    }
    queueEnd = update;
    const isNearlyFull = update - updateQueue > UPDATE_QUEUE_BYTES - BITS_PER_LOAD * UPDATE_BYTES;
    if (isNearlyFull) flushUpdates(to, forbiddenRow);
  }
}

/** Does the work of `moveDense` for one target and the `changed` rows, from row `first` of `to`. */
function moveSparse(
  to: PartialTable,
  first: u32,
  from: usize,
  changed: usize,
  size: u32,
  limit: u32,
  target: u32,
  forbiddenRow: usize,
): void {
  const split = min(limit, target + 1);
  const lowerTeams = rowAt(from, teamCount(target, size + 1));
  queueUpdates(to, changed, first, 0, teamCount(split, size), lowerTeams, false, forbiddenRow);
  if (size === 1) {
    return queueUpdates(to, changed, first, split, limit, rowAt(from, target), true, forbiddenRow);
  }
  for (let highest = split; highest < limit; highest++) {
    const group = first + teamCount(highest, size);
    const source = rowAt(from, teamCount(highest, size + 1));
    moveSparse(to, group, source, changed, size - 1, highest + 1, target, forbiddenRow);
  }
}

/** Moves one cop of `from` to each target, and intersects the results into `to` below `limit`. */
export function applyMove(
  to: PartialTable,
  from: PartialTable,
  limit: u32,
  targets: usize,
  count: u32,
  forbidden: usize,
): void {
  if (!from.isSparse) {
    to.isSparse = false;
    return moveDense(to.rows, from.rows, to.size, limit, targets, count, forbidden);
  }
  queueEnd = updateQueue;
  for (let i: u32 = 0; i < count; i++) {
    const target = getWord(targets, i);
    const changed = from.changeIndex + indexOffset(from.size, target);
    const forbiddenRow = forbidden ? rowAt(forbidden, i) : 0;
    moveSparse(to, 0, from.rows, changed, to.size, limit, target, forbiddenRow);
    if (forbidden || i === count - 1) flushUpdates(to, forbiddenRow);
  }
}
