// The cops' turn: a position stays safe if every move of the cops leads to an open position.
// K cops with D steps each have D^K moves, so they are moved one at a time: first the pinned cops,
// then the row cops from the highest to the lowest, and last the bit cop. Moving a row cop from a
// given vertex produces a `PartialTable`, which has a row for each team of the remaining cops.
import { isInPlace, oneCopMoves, order, rowCops, stageCount, tableBytes } from "./config.as.ts";
import { intersectAllowedRows, intersection64, intersectRows } from "./dense_move.as.ts";
import * as flags from "./flags.as.ts";
import * as local from "./local.as.ts";
import { intersectLinked, lookUpRow64, lookupsFor } from "./lookups.as.ts";
import * as partial from "./partial_table.as.ts";
import { PartialTable } from "./partial_table.as.ts";
import { getWord, Link, linkedRow, List, Slice, stepsFrom, teamCount } from "./records.as.ts";
import { addWinnerAndStop, canStop, countChange, recordSafeChange } from "./results.as.ts";
import * as robber from "./robber_turn.as.ts";
import * as rows from "./rows.as.ts";
import { rowAt } from "./rows.as.ts";
import { changeIndexes, copPredecessors, open, rowFlags, safe, stageTables } from "./shared.as.ts";

// @inline
function tableAfterStages(stages: u32): usize {
  return stages === 0 ? open : stageTables + (stages - 1) * tableBytes;
}

/** Applies one stage of the pinned cops' move to the row of `local.team`. */
export function movePinnedCops(slice: Slice, rank: u32, stage: u32): void {
  const from = tableAfterStages(stage);
  const row = rowAt(tableAfterStages(stage + 1), slice.firstRow + rank);
  const links = changetype<List>(slice.stages.get(stage));
  let hasChanged = false;
  for (let i: u32 = 0; i < links.length; i++) {
    const link = changetype<Link>(links.get(i));
    const source = linkedRow(link, rank);
    if (!flags.has(source, flags.OPEN_CHANGED << stage)) continue;
    if (intersectLinked(row, rowAt(from, source), link)) hasChanged = true;
  }
  if (!hasChanged) return;
  flags.add(slice.firstRow + rank, flags.OPEN_CHANGED << (stage + 1));
  countChange();
}

/** Returns the flags that mark a changed row in the tables that the row cops read. */
// @inline
export function changedMask(): u32 {
  return oneCopMoves ? flags.ANY_STAGE_CHANGED : flags.OPEN_CHANGED << stageCount;
}

// @inline
export function changeIndexOf(slice: Slice): usize {
  const sliceNumber = slice.firstRow / teamCount(order, rowCops);
  return changeIndexes + sliceNumber * partial.indexOffset(rowCops, order);
}

/** Moves the lowest row cop from `vertex`, and then the bit cop, which completes row `index`. */
// @inline
function finishRow(slice: Slice, from: usize, moved: usize, vertex: u32, index: u32): void {
  const openRow = rowAt(open, index);
  const safeRow = isInPlace ? rows.scratch(0) : rowAt(safe, index);
  if (isInPlace) rows.copy(safeRow, openRow);
  const bitCopMove = changetype<Link>(slice.bitCopMove);
  const isBitCopNext = slice.bitCopMove !== 0 && !oneCopMoves;
  const row = isBitCopNext ? rows.scratch(0) : safeRow;
  if (isBitCopNext) rows.setAll(row);

  const steps = stepsFrom(slice, vertex);
  let hasChanged = steps.forbidden
    ? intersectAllowedRows(row, from, steps.targets, steps.count, steps.forbidden)
    : intersectRows(row, from, steps.targets, steps.count);
  if (oneCopMoves && rows.intersect(row, rowAt(moved, vertex))) hasChanged = true;
  if (isBitCopNext) hasChanged = hasChanged && intersectLinked(safeRow, row, bitCopMove);
  else if (slice.bitCopMove && intersectLinked(safeRow, openRow, bitCopMove)) hasChanged = true;

  if (!hasChanged) return;
  if (!isInPlace) return recordSafeChange(index);
  if (rows.isEmpty(safeRow)) addWinnerAndStop(index);
  if (robber.moveInRow(slice, index, safeRow)) countChange();
}

/** This is a faster `finishRow` for a range of vertices, where each needs only `intersectRows`. */
function finishRows(slice: Slice, from: usize, start: u32, end: u32, firstRow: u32): void {
  const safeRows = rowAt(safe, firstRow);
  for (let vertex = start; vertex < end; vertex++) {
    const steps = stepsFrom(slice, vertex);
    const hasChanged = intersectRows(rowAt(safeRows, vertex), from, steps.targets, steps.count);
    if (hasChanged) recordSafeChange(firstRow + vertex);
  }
}

/** Does the same for an in-place table, and also moves a robber who `isSimple`. */
function finishRowsInPlace(slice: Slice, from: usize, start: u32, end: u32, firstRow: u32): void {
  const openRows = rowAt(open, firstRow);
  const robberStep = robber.simpleStep(slice), safeRow = rows.scratch(0), pending = rows.scratch(1);
  for (let vertex = start; vertex < end; vertex++) {
    const openRow = rowAt(openRows, vertex);
    const steps = stepsFrom(slice, vertex);
    rows.copy(safeRow, openRow);
    if (!intersectRows(safeRow, from, steps.targets, steps.count)) continue;
    if (rows.isEmpty(safeRow)) addWinnerAndStop(firstRow + vertex);
    if (robber.moveSimple(robberStep, openRow, safeRow, pending)) countChange();
  }
}

/** This is `finishRowsInPlace` for 64-bit rows, which fit in a register. */
function finishRowsInPlace64(slice: Slice, from: usize, start: u32, end: u32, firstRow: u32): void {
  const openRows = rowAt(open, firstRow);
  const robberStep = lookupsFor(robber.simpleStep(slice));
  let changed: u64 = 0;
  for (let vertex = start; vertex < end; vertex++) {
    const steps = stepsFrom(slice, vertex);
    const before = load<u64>(rowAt(openRows, vertex));
    const safeRow = intersection64(before, from, steps.targets, steps.count);
    if (!safeRow) addWinnerAndStop(firstRow + vertex);
    const after = before & (safeRow | lookUpRow64(robberStep, safeRow));
    store<u64>(rowAt(openRows, vertex), after);
    changed |= before ^ after;
  }
  if (changed) countChange();
}

/** Sets `local.needsUpdate` for each vertex from which a cop can step to a changed row. */
function flagPredecessors(table: PartialTable, limit: u32): void {
  const flagBytes = table.flags, mask = table.changedMask;
  for (let to: u32 = 0; to < limit; to++) {
    to = flags.findNext(flagBytes, to, limit, mask);
    if (to >= limit) break;
    const sources = changetype<List>(getWord(copPredecessors, to));
    for (let i: u32 = 0; i < sources.length; i++) store<u8>(local.needsUpdate + sources.get(i), 1);
  }
}

/** Returns the table from which the highest of `size` remaining cops moves. */
// @inline
function sourceTable(size: u32): PartialTable {
  return changetype<PartialTable>(local.partialTables + 2 * size * offsetof<PartialTable>());
}

/**
 * If only one cop moves in a turn, no higher cop has moved in `sourceTable`, and at most one has in
 * this second table. Otherwise the two are the same table.
 */
// @inline
function movedTable(size: u32): PartialTable {
  const index = 2 * size + (oneCopMoves ? 1 : 0);
  return changetype<PartialTable>(local.partialTables + index * offsetof<PartialTable>());
}

function moveLowestCop(slice: Slice, start: u32, end: u32, firstRow: u32): void {
  const source = sourceTable(1), moved = movedTable(1);
  const isSparse = source.isSparse && moved.isSparse;
  if (isSparse) {
    memory.fill(local.needsUpdate, 0, end);
    flagPredecessors(source, stepsFrom(slice, end - 1).limit);
    if (oneCopMoves) flagPredecessors(moved, end);
  } else if (!oneCopMoves && !slice.bitCopMove && !stepsFrom(slice, 0).forbidden) {
    if (!isInPlace) return finishRows(slice, source.rows, start, end, firstRow);
    if (robber.isSimple()) {
      if (rows.IS_64_BIT) return finishRowsInPlace64(slice, source.rows, start, end, firstRow);
      return finishRowsInPlace(slice, source.rows, start, end, firstRow);
    }
  }
  for (let vertex = start; vertex < end; vertex++) {
    if (isSparse) vertex = flags.findNext(local.needsUpdate, vertex, end, 1);
    if (vertex >= end) break;
    finishRow(slice, source.rows, moved.rows, vertex, firstRow + vertex);
  }
}

/** Moves the highest of `size` remaining cops from each vertex in [start, end), then the others. */
function moveRemainingCops(slice: Slice, size: u32, start: u32, end: u32, firstRow: u32): void {
  if (size === 1) return moveLowestCop(slice, start, end, firstRow);
  const source = sourceTable(size), nextSource = sourceTable(size - 1);
  const moved = movedTable(size), nextMoved = movedTable(size - 1);
  // In descending order, an in-place table needs fewer rounds and usually finds a winner early.
  const isDescending = isInPlace && size === rowCops;
  for (let i = start; i < end && !canStop(); i++) {
    const vertex = isDescending ? start + end - 1 - i : i;
    const steps = stepsFrom(slice, vertex);
    partial.reset(nextSource, steps.limit, source.isSparse);
    if (oneCopMoves) {
      // The first word of `local.team` serves as a list of one target, for a cop who stays.
      store<u32>(local.team, vertex);
      partial.reset(nextMoved, vertex + 1, true);
      partial.applyMove(nextSource, source, steps.limit, local.team, 1, 0);
      partial.applyMove(nextMoved, moved, vertex + 1, local.team, 1, 0);
      partial.applyMove(nextMoved, source, vertex + 1, steps.targets, steps.count, 0);
      partial.finish(nextMoved, vertex + 1);
    } else {
      partial.applyMove(
        nextSource,
        source,
        steps.limit,
        steps.targets,
        steps.count,
        steps.forbidden,
      );
    }
    const isSparse = nextSource.isSparse && nextMoved.isSparse;
    if (isSparse && nextSource.changedRows + nextMoved.changedRows === 0) continue;
    partial.finish(nextSource, steps.limit);
    moveRemainingCops(slice, size - 1, 0, vertex + 1, firstRow + teamCount(vertex, size));
  }
}

/** Makes `view` refer to one slice of a shared table. */
function viewSlice(view: PartialTable, slice: Slice, table: usize, isSparse: bool): void {
  view.size = rowCops;
  view.rows = rowAt(table, slice.firstRow);
  view.isSparse = isSparse;
  view.flags = rowFlags + slice.firstRow;
  view.changedMask = changedMask();
  view.changeIndex = changeIndexOf(slice);
}

/**
 * Completes the turn for the teams whose highest row cop is in [start, end). If `isSparse`, it
 * reads only the changed rows, which must be in the slice's change index.
 */
export function moveRowCops(slice: Slice, start: u32, end: u32, isSparse: bool): void {
  if (canStop()) return;
  let free = local.partialTableData;
  for (let size: u32 = 1; size < rowCops; size++) {
    free = partial.allocate(sourceTable(size), size, free);
    if (oneCopMoves) free = partial.allocate(movedTable(size), size, free);
  }
  if (oneCopMoves) viewSlice(sourceTable(rowCops), slice, open, isSparse);
  viewSlice(movedTable(rowCops), slice, tableAfterStages(stageCount), isSparse);
  moveRemainingCops(slice, rowCops, start, end, slice.firstRow);
}
