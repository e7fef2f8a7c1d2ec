// The table solver works backwards from capture. After round R, two tables hold the positions in
// which the robber survives more than R cop turns: `safe` with the cops to move, and `open` with
// the robber to move. Round 0 has every position in which he is not captured. In each later round:
//
//   1. A position stays in `open` if some move of the robber leads to a position in `safe`.
//   2. A position stays in `safe` if every move of the cops leads to a position in `open`.
//
// The capture time is the first round in which some team leaves the robber no safe start. If a
// round changes nothing before that, he escapes. An "in-place" table stores only `open`, and
// applies both steps to each row in turn. It finds who wins in half the memory, but not the capture
// time.
import type { Kernel } from "./kernel.ts";
import { KernelStep } from "./kernel/steps.as.ts";
import { canAlwaysStay } from "./layout/table_game.ts";
import type { MemoryPlan } from "./memory_plan.ts";
import { unrankTeam } from "./teams.ts";

/** If more than one row in this many has changed, it is faster to read all of them. */
const SPARSE_RATIO = 3;

/** The current round of a table that the kernel is filling. */
export class TableRound {
  number = 0;
  readonly #plan: MemoryPlan;
  readonly #kernel: Kernel;
  readonly #buffer: ArrayBufferLike;

  constructor(plan: MemoryPlan, kernel: Kernel, buffer: ArrayBufferLike) {
    this.#plan = plan;
    this.#kernel = kernel;
    this.#buffer = buffer;
    kernel.run(KernelStep.Initialize);
  }

  get safe(): Int32Array {
    return this.#plan.sharedArea(this.#buffer, "safe");
  }

  /** Returns some teams that first win in this round. Call it in each round until it finds one. */
  findWinners(): number[][] {
    const { layout, options: { isInPlace, maxWinners } } = this.#plan;
    if (this.number < layout.minCaptureTime) return [];
    // An in-place table records its winners during the round.
    if (!isInPlace) this.#kernel.run(KernelStep.FindWinners);
    const lists = this.#plan.sharedArea(this.#buffer, "winners");
    const rows: number[] = [];
    for (let list = 0; list < lists.length && rows.length < maxWinners; list += 1 + maxWinners) {
      rows.push(...lists.subarray(list + 1, list + 1 + lists[list]));
    }
    return rows.slice(0, maxWinners).map((row) => this.#teamOf(row));
  }

  /** Runs the next round, and returns whether it changed anything. If not, no later round will. */
  advance(onProgress: (fractionOfBlocks: number) => void): boolean {
    const kernel = this.#kernel;
    const { layout: { game: { rules } }, sizes, options } = this.#plan;
    this.number++;
    onProgress(0);
    if (options.isInPlace) return kernel.run(KernelStep.MoveRowCopsDense, onProgress) > 0;

    const isFirst = this.number === 1;
    // If the robber can stay, his first turn changes nothing. Path tables must still be filled.
    const canSkipRobber = isFirst && canAlwaysStay(rules) && !sizes.hasPathTables;
    let openChanges = canSkipRobber ? 0 : this.#moveRobber();
    kernel.run(KernelStep.ClearSafeFlags);
    let safeChanges = 0;
    if (isFirst && rules.properties.captureBySurrounding) openChanges = sizes.rows;
    else if (isFirst) safeChanges = kernel.run(KernelStep.CaptureInOneMove);
    if (openChanges > 0) safeChanges += this.#moveCops(openChanges, onProgress);
    kernel.run(KernelStep.ClearOpenFlags);
    return safeChanges > 0;
  }

  /** Returns the number of rows of `open` that changed. */
  #moveRobber(): number {
    const kernel = this.#kernel;
    if (!this.#plan.sizes.hasPathTables) return kernel.run(KernelStep.MoveRobber);
    const changes = kernel.run(KernelStep.StartPaths);
    for (let length = 1; length < this.#plan.robberSpeed; length++) {
      kernel.run(KernelStep.FindEscapes);
      if (kernel.run(KernelStep.ExtendPaths) === 0) break;
    }
    return changes + kernel.run(KernelStep.FinishPaths);
  }

  /** Takes the number of rows of `open` that changed, and returns the number for `safe`. */
  #moveCops(changes: number, onProgress: (fractionOfBlocks: number) => void): number {
    const kernel = this.#kernel;
    const { stages, rows } = this.#plan.sizes;
    for (let i = 0; i < stages; i++) changes = kernel.run(KernelStep.MovePinnedCops + i);
    if (changes > rows / SPARSE_RATIO) return kernel.run(KernelStep.MoveRowCopsDense, onProgress);
    this.#plan.sharedArea(this.#buffer, "changeIndexes").fill(0);
    kernel.run(KernelStep.IndexChangedRows);
    return kernel.run(KernelStep.MoveRowCopsSparse, onProgress);
  }

  /** Returns the original vertices of a row's cops, with one more cop on each pinned vertex. */
  #teamOf(row: number): number[] {
    const { layout: { game, shape, slices }, sizes: { rowsPerSlice } } = this.#plan;
    const { pinned } = slices[Math.floor(row / rowsPerSlice)];
    const team = [...pinned, ...unrankTeam(row % rowsPerSlice, shape.rowCops)];
    return team.map((vertex) => game.toOriginal[vertex]).sort((a, b) => a - b);
  }
}
