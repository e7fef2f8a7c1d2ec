import { LimitError } from "../../../base/errors.ts";
import { formatBytes, formatCount, formatPercent } from "../../../base/format.ts";
import type { Resources } from "../../../play/playable.ts";
import { Kernel, MAX_TABLE_BYTES, newBoard, PAGE_BYTES, type TableJob } from "./kernel.ts";
import type { Demand, MemoryPlan } from "./memory_plan.ts";
import { Round } from "./round.ts";

/** Other threads, each of which passes the job it is given to `Kernel.assist`. */
export interface Crew {
  readonly size: number;
  enlist(helper: number, job: TableJob): void;
}

export interface Progress {
  readonly cops: number;
  readonly round: number;
  /** How much of this round is done, from 0 to 1. */
  readonly share: number;
}

export interface RunnerOptions {
  /** The most bytes that the tables may take. */
  readonly memory?: number;
  readonly crew?: Crew;
  readonly onProgress?: (progress: Progress) => void;
}

export const DEFAULT_MEMORY = 4 * 2 ** 30;
/** Below this much work a round, a thread takes longer to start than it saves. */
const WORK_PER_HELPER = 3e7;

/** Runs tables one after another in the same memory. */
export class TableRunner {
  readonly #options: RunnerOptions;
  #memory?: WebAssembly.Memory;
  /** By the bytes of a row. */
  readonly #kernels: Kernel[] = [];

  constructor(options: RunnerOptions = {}) {
    this.#options = options;
  }

  get memoryLimit(): number {
    return this.#options.memory ?? DEFAULT_MEMORY;
  }

  fits(bytes: number, extraBytes = 0): boolean {
    return bytes + extraBytes <= this.memoryLimit && bytes <= MAX_TABLE_BYTES;
  }

  /** Throws a `LimitError` for a table that does not fit. */
  checkFits({ order, cops, bytes, extraBytes }: Demand): void {
    if (this.fits(bytes, extraBytes)) return;
    const needed = bytes + extraBytes;
    const obstacle = needed > this.memoryLimit
      ? `the memory limit of ${formatBytes(this.memoryLimit)}`
      : `the ${formatBytes(MAX_TABLE_BYTES)} that a table can address`;
    throw tooLargeError(order, cops, needed, obstacle);
  }

  /** Yields round 0, and each later round that changes anything. `work` is that of a full round. */
  *rounds(plan: MemoryPlan, work: number, extraBytes = 0): Generator<Round> {
    this.checkFits(plan.demand(extraBytes));
    const { memory, kernel } = this.#start(plan, this.#countHelpers(plan, work, extraBytes));
    try {
      const round = new Round(plan, kernel, memory.buffer);
      do yield round; while (round.advance(this.#reporter(plan, round.number + 1)));
    } finally {
      kernel.close();
    }
  }

  #countHelpers(plan: MemoryPlan, work: number, extraBytes: number): number {
    const crewSize = this.#options.crew?.size ?? 0;
    let helpers = Math.min(crewSize, plan.blocks - 1, Math.floor(work / WORK_PER_HELPER));
    while (!this.fits(plan.bytes(1 + helpers), extraBytes)) helpers--;
    return helpers;
  }

  #start(plan: MemoryPlan, helpers: number): { memory: WebAssembly.Memory; kernel: Kernel } {
    const memory = this.#reserve(plan.bytes(1 + helpers));
    const { rowBytes } = plan.sizes;
    const kernel = this.#kernels[rowBytes] ??= new Kernel(memory, rowBytes);
    const job = { memory, blocks: plan.blocks, board: newBoard() };
    kernel.take({ ...job, settings: plan.settings(0) });
    for (let i = 0; i < helpers; i++) {
      this.#options.crew!.enlist(i, { ...job, settings: plan.settings(i + 1) });
    }
    plan.prepare(memory.buffer, 1 + helpers);
    return { memory, kernel };
  }

  #reporter({ layout, purpose }: MemoryPlan, round: number): ((share: number) => void) | undefined {
    const { onProgress } = this.#options;
    const { game: { cops }, shape: { slices, rowCops } } = layout;
    // Within a slice, the high blocks hold most of the rows. An eager table starts with those.
    const steepness = slices === 1 ? rowCops : 1;
    const shareOf = (blocks: number): number =>
      purpose.isEager ? 1 - (1 - blocks) ** steepness : blocks ** steepness;
    return onProgress && ((blocks) => onProgress({ cops, round, share: shareOf(blocks) }));
  }

  #reserve(bytes: number): WebAssembly.Memory {
    try {
      const maximum = MAX_TABLE_BYTES / PAGE_BYTES;
      const memory = this.#memory ??= new WebAssembly.Memory({ initial: 1, maximum, shared: true });
      const missing = bytes - memory.buffer.byteLength;
      if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
      return memory;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new LimitError(
        `the system would not give the ${formatBytes(bytes)} that the table needs`,
      );
    }
  }
}

export function tooLargeError(
  order: number,
  cops: number,
  bytes: number,
  obstacle: string,
): LimitError {
  return new LimitError(
    `the table for ${formatCount(cops, "cop")} on ${formatCount(order, "vertex", "vertices")} ` +
      `would need ${formatBytes(bytes)}, more than ${obstacle}`,
  );
}

export function runnerOf({ memory, crew, progress }: Resources): TableRunner {
  return new TableRunner({
    memory,
    crew,
    onProgress: ({ cops, round, share }) =>
      progress(() => `Table for ${cops} cops: round ${round}, ${formatPercent(share)}`),
  });
}
