// Rounds 0 and 1, in which the robber is captured at once or by the cops' first move. Both clear
// precomputed masks of positions, which is faster than moving the cops.
import * as config from "./config.as.ts";
import * as flags from "./flags.as.ts";
import * as local from "./local.as.ts";
import { getWord, List, Mask, MaskSet, setWord, Slice } from "./records.as.ts";
import { addWinner, recordSafeChange } from "./results.as.ts";
import * as rows from "./rows.as.ts";
import { loadVector, rowAt, rowBytes, storeVector } from "./rows.as.ts";
import * as shared from "./shared.as.ts";

const WORDS_PER_MASK_VECTOR: u32 = 5;

/** For each vertex, a row with the masks of one cop on that vertex cleared; or 0 if not cached. */
let singleCopRows: usize = 0;

function teamOccupiesAll(vertices: List): bool {
  for (let i: u32 = 0; i < vertices.length; i++) {
    let cop: u32 = 0;
    while (cop < config.rowCops && getWord(local.team, cop) !== vertices.get(i)) cop++;
    if (cop === config.rowCops) return false;
  }
  return true;
}

// @inline
function applyList(row: usize, masks: List): void {
  for (let i: u32 = 0; i < masks.length; i++) {
    const mask = changetype<Mask>(masks.get(i));
    if (mask.otherCops.length > 0 && !teamOccupiesAll(mask.otherCops)) continue;
    const vectors = mask.vectors;
    for (let j: u32 = 0; j < vectors.length; j += WORDS_PER_MASK_VECTOR) {
      const target = row + vectors.get(j);
      storeVector(target, v128.andnot(loadVector(target), v128.load(vectors.addressOf(j + 1))));
    }
  }
}

// @inline
function applyForVertex(row: usize, masks: MaskSet, vertex: u32): void {
  applyList(row, changetype<List>(getWord(masks.byLowestCop, vertex)));
}

/** Clears in `row` each mask that applies to `local.team`, from cop `firstCop` on. */
export function applyMasks(row: usize, masks: MaskSet, firstCop: u32): void {
  applyList(row, masks.unconditional);
  for (let i = firstCop; i < config.rowCops; i++) {
    applyForVertex(row, masks, getWord(local.team, i));
  }
}

/** Returns a scratch row of ones, with the masks of every row cop except the lowest cleared. */
function maskHigherCops(masks: MaskSet): usize {
  // A mask is listed under its lowest vertex, so theirs cannot depend on the lowest cop.
  setWord(local.team, 0, config.order);
  rows.setAll(rows.scratch(0));
  applyMasks(rows.scratch(0), masks, 1);
  return rows.scratch(0);
}

/** Sets `row` to `higherCopsRow` with the masks of the lowest cop, on `vertex`, cleared. */
// @inline
function maskLowestCop(row: usize, higherCopsRow: usize, masks: MaskSet, vertex: u32): void {
  rows.copy(row, higherCopsRow);
  if (singleCopRows) {
    rows.intersect(row, rowAt(singleCopRows, vertex));
  } else {
    setWord(local.team, 0, vertex);
    applyForVertex(row, masks, vertex);
  }
}

/** Fills `singleCopRows` for the vertices below `end`, if that is possible and saves work. */
export function cacheMasks(masks: MaskSet, end: u32): void {
  // The memory of the partial tables is unused outside the cops' turn.
  singleCopRows = config.rowCops > 1 && !masks.hasMultiCopMask ? local.partialTableData : 0;
  for (let vertex: u32 = 0; singleCopRows && vertex < end; vertex++) {
    rows.setAll(rowAt(singleCopRows, vertex));
    applyForVertex(rowAt(singleCopRows, vertex), masks, vertex);
  }
}

/** Initializes row `firstRow + v` for each vertex `v` of the lowest cop in [start, end). */
export function initializeRows(slice: Slice, start: u32, end: u32, firstRow: u32): void {
  const higherCopsRow = maskHigherCops(slice.captured);
  // Without masks for round 1, every row is flagged so that the cops' move reads all of them.
  const hasRoundOneMasks = changetype<usize>(slice.capturedInOneMove) !== 0;
  const initial = hasRoundOneMasks ? flags.SAFE_CHANGED : flags.SAFE_CHANGED | flags.OPEN_CHANGED;
  for (let vertex = start; vertex < end; vertex++) {
    const index = firstRow + vertex;
    const openRow = rowAt(shared.open, index), safeRow = rowAt(shared.safe, index);
    maskLowestCop(openRow, higherCopsRow, slice.captured, vertex);
    if (config.isInPlace) {
      if (rows.isEmpty(openRow)) addWinner(index);
      continue;
    }
    rows.copy(safeRow, openRow);
    setWord(local.team, 0, vertex);
    if (changetype<usize>(slice.occupied)) applyMasks(safeRow, slice.occupied, 0);
    const rowFlags = rows.isEmpty(safeRow) ? initial | flags.SAFE_EMPTIED : initial;
    store<u8>(shared.rowFlags + index, rowFlags);
  }
  const first = firstRow + start, count = end - start;
  for (let stage: u32 = 0; stage < config.stageCount; stage++) {
    const table = shared.stageTables + stage * config.tableBytes;
    memory.fill(rowAt(table, first), 0xff, count * rowBytes());
  }
  if (config.pinnedPieces) memory.fill(shared.lostStartCounts + first * 2, 0, count * 2);
}

/** Removes from the same rows of `safe` the positions in which the cops capture in one move. */
export function captureInOneMove(slice: Slice, start: u32, end: u32, firstRow: u32): void {
  const higherCopsRow = maskHigherCops(slice.capturedInOneMove);
  const row = rows.scratch(1);
  for (let vertex = start; vertex < end; vertex++) {
    const index = firstRow + vertex;
    maskLowestCop(row, higherCopsRow, slice.capturedInOneMove, vertex);
    if (rows.intersect(rowAt(shared.safe, index), row)) recordSafeChange(index);
  }
}
