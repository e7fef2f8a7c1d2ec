// deno-lint-ignore-file prefer-const -- ../kernel.ts sets these globals.
// The sizes and rules of the current table. ../memory_plan.ts computes them.

export let order: u32 = 0;
export let cops: u32 = 0;
export let rowCops: u32 = 0;
export let pinnedPieces: u32 = 0;
export let stageCount: u32 = 0;
/** Call `rowBytes()` in rows.as.ts instead, which is a constant for the common widths. */
export let variableRowBytes: u32 = 0;
export let tableBytes: u32 = 0;
export let blocksPerSlice: u32 = 0;
export let winnersPerBlock: u32 = 0;
export let oneCopMoves: bool = false;
export let robberMustMove: bool = false;
export let robberSpeed: u32 = 0;
/** An in-place table has no `safe` table, and updates `open` during the cops' turn. */
export let isInPlace: bool = false;
