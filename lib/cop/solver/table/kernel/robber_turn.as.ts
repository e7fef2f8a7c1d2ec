// The robber's turn: a position stays open if one of his moves leads to a safe position.
// An open position is "pending" until such a move is found, and the turn ends by removing the
// pending positions from `open`. A fast robber's paths are found one edge at a time, backwards from
// the "escapes": the positions that are safe, or that he can pass through on a path to a safe one.
import { robberMustMove, robberSpeed } from "./config.as.ts";
import * as flags from "./flags.as.ts";
import { resolveIsolated } from "./isolated.as.ts";
import { subtractLinked } from "./lookups.as.ts";
import { applyMasks } from "./masks.as.ts";
import { Link, linkedRow, Relation, Slice } from "./records.as.ts";
import { countChange, recordOpenChange } from "./results.as.ts";
import * as rows from "./rows.as.ts";
import { loadVector, rowAt, rowBytes, storeVector, VECTOR } from "./rows.as.ts";
import { escapeTable, open, pendingTable, robberOrbits, rowFlags, safe } from "./shared.as.ts";

/** Removes from `pending` the positions with a step into `goals`, and returns whether any had. */
// @inline
function stepInRow(slice: Slice, pending: usize, goals: usize): bool {
  const links = slice.robberLinks;
  let hasChanged = false;
  for (let i: u32 = 0; i < links.length; i++) {
    if (subtractLinked(pending, goals, changetype<Link>(links.get(i)))) hasChanged = true;
  }
  return hasChanged;
}

/** Does the same with symmetry, where `goals` is a table. Returns whether it read another row. */
// @inline
function stepInTable(slice: Slice, rank: u32, pending: usize, goals: usize): bool {
  const links = slice.robberLinks;
  let readsOtherRows = false;
  for (let i: u32 = 0; i < links.length && !rows.isEmpty(pending); i++) {
    const link = changetype<Link>(links.get(i));
    const relation = changetype<Relation>(link.relation);
    if (link.relation && !rows.overlaps(pending, relation.targetBits)) continue;
    const source = linkedRow(link, rank);
    if (source !== slice.firstRow + rank) readsOtherRows = true;
    subtractLinked(pending, rowAt(goals, source), link);
  }
  return readsOtherRows;
}

function computeEscapes(slice: Slice, to: usize, index: u32, safeRow: usize, pending: usize): void {
  const openRow = rowAt(open, index);
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
    const resolved = v128.andnot(loadVector(openRow + i), loadVector(pending + i));
    storeVector(to + i, v128.or(resolved, loadVector(safeRow + i)));
  }
  if (changetype<usize>(slice.occupied)) applyMasks(to, slice.occupied, 0);
}

/** Plays the whole turn in one row, without symmetry. Returns whether the row of `open` changed. */
export function moveInRow(slice: Slice, index: u32, safeRow: usize): bool {
  const openRow = rowAt(open, index);
  const pending = rows.scratch(1), escapes = rows.scratch(2);
  rows.copy(pending, openRow);
  stepInRow(slice, pending, safeRow);
  const lostIsolated = robberSpeed > 1 && robberMustMove && resolveIsolated(slice, index, pending);
  for (let length: u32 = 1; length < robberSpeed && !rows.isEmpty(pending); length++) {
    computeEscapes(slice, escapes, index, safeRow, pending);
    if (!stepInRow(slice, pending, escapes)) break;
  }
  return rows.subtract(openRow, pending) || lostIsolated;
}

/** Returns whether a row of `safe` that the links read for `local.team` has changed. */
// @inline
function readsChangedRow(slice: Slice, rank: u32): bool {
  const links = slice.robberLinks;
  let hasChanged = flags.has(slice.firstRow + rank, flags.SAFE_CHANGED);
  for (let i: u32 = 0; i < links.length && !hasChanged; i++) {
    hasChanged = flags.has(linkedRow(changetype<Link>(links.get(i)), rank), flags.SAFE_CHANGED);
  }
  return hasChanged;
}

/** Sets `pending` to the open positions of `local.team` that have no single step to a safe one. */
// @inline
function takeFirstStep(slice: Slice, rank: u32, pending: usize): void {
  const index = slice.firstRow + rank;
  rows.copy(pending, rowAt(open, index));
  if (stepInTable(slice, rank, pending, safe)) flags.add(index, flags.READS_OTHER_ROWS);
  else flags.clear(index, flags.READS_OTHER_ROWS);
}

/** Plays the turn for `local.team`, unless the robber is fast and the layout uses symmetry. */
export function move(slice: Slice, rank: u32): void {
  const index = slice.firstRow + rank;
  if (!robberOrbits) {
    if (moveInRow(slice, index, rowAt(safe, index))) recordOpenChange(index);
  } else if (readsChangedRow(slice, rank)) {
    takeFirstStep(slice, rank, rows.scratch(1));
    if (rows.subtract(rowAt(open, index), rows.scratch(1))) recordOpenChange(index);
  }
}

/** Returns whether the robber has just two links: to stay, and to take one step in the same row. */
// @inline
export function isSimple(): bool {
  return !robberOrbits && robberSpeed === 1 && !robberMustMove;
}

// @inline
export function simpleStep(slice: Slice): Link {
  return changetype<Link>(slice.robberLinks.get(1));
}

/** This is a faster `moveInRow` for a robber who `isSimple`. It overwrites `pending`. */
// @inline
export function moveSimple(step: Link, openRow: usize, safeRow: usize, pending: usize): bool {
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
    storeVector(pending + i, v128.andnot(loadVector(openRow + i), loadVector(safeRow + i)));
  }
  subtractLinked(pending, safeRow, step);
  return !rows.isEmpty(pending) && rows.subtract(openRow, pending);
}

/** Calls `moveSimple` for each row in [start, end) whose row of `safe` has changed. */
export function moveSimpleInRange(slice: Slice, start: u32, end: u32): void {
  const flagBytes = rowFlags, openTable = open, safeTable = safe;
  const step = simpleStep(slice), pending = rows.scratch(1);
  for (let i = start; i < end; i++) {
    i = flags.findNext(flagBytes, i, end, flags.SAFE_CHANGED);
    if (i >= end) break;
    if (moveSimple(step, rowAt(openTable, i), rowAt(safeTable, i), pending)) recordOpenChange(i);
  }
}

// With symmetry, each edge of a path can lead to another row. So the four steps below extend a fast
// robber's paths by one edge at a time in the whole table. A row that they skip has no pending
// positions, and its escapes from an earlier round are still correct.

export function startPaths(slice: Slice, rank: u32): void {
  const index = slice.firstRow + rank;
  if (!flags.has(index, flags.NEEDS_LONG_PATH) && !readsChangedRow(slice, rank)) return;
  const pending = rowAt(pendingTable, index);
  takeFirstStep(slice, rank, pending);
  flags.clear(index, flags.NEEDS_LONG_PATH);
  flags.add(index, flags.EXTENDING_PATHS | (rows.isEmpty(pending) ? 0 : flags.NEEDS_LONG_PATH));
  if (robberMustMove && resolveIsolated(slice, index, pending)) recordOpenChange(index);
}

export function findEscapes(slice: Slice, index: u32): void {
  const pending = rowAt(pendingTable, index);
  computeEscapes(slice, rowAt(escapeTable, index), index, rowAt(safe, index), pending);
  if (rows.isEmpty(pending)) flags.clear(index, flags.EXTENDING_PATHS);
}

export function extendPaths(slice: Slice, rank: u32): void {
  const pending = rowAt(pendingTable, slice.firstRow + rank);
  const resolved = rows.scratch(1);
  rows.copy(resolved, pending);
  stepInTable(slice, rank, pending, escapeTable);
  rows.subtract(resolved, pending);
  if (!rows.isEmpty(resolved)) countChange();
}

export function finishPaths(index: u32): void {
  if (rows.subtract(rowAt(open, index), rowAt(pendingTable, index))) recordOpenChange(index);
  flags.clear(index, flags.EXTENDING_PATHS);
}
