import { LimitError } from "../../../base/errors.ts";
import { formatBytes, formatCount, formatPercent } from "../../../base/format.ts";
import { WASM_PAGE_BYTES } from "../../../base/wasm.ts";
import type { SolverResources } from "../../../play/playable.ts";
import { Kernel, newCounters } from "./kernel.ts";
import type { MemoryPlan } from "./memory_plan.ts";
import { TableRound } from "./round.ts";

export interface TableRunnerOptions {
  /** The maximum number of bytes that the tables may use. */
  readonly memory?: number;
  /** Worker threads, each of which passes its jobs to `Kernel.runAsWorker`. */
  readonly workers?: SolverResources["workerPool"];
  /** `fraction` is how much of the round is done, from 0 to 1. */
  readonly onProgress?: (progress: { cops: number; round: number; fraction: number }) => void;
}

export const DEFAULT_MEMORY_LIMIT = 4 * 2 ** 30;
/** This is all that WebAssembly can address. */
const MAX_KERNEL_BYTES = 65536 * WASM_PAGE_BYTES;
/** With less work than this in a round, starting a worker takes more time than it saves. */
const MIN_WORK_PER_WORKER = 3e7;

/** Fills tables with the kernel, one after another in the same memory. */
export class TableRunner {
  readonly memoryLimit: number;
  readonly #options: TableRunnerOptions;
  readonly #kernelsByRowBytes: Kernel[] = [];
  #memory?: WebAssembly.Memory;

  constructor(options: TableRunnerOptions = {}) {
    this.#options = options;
    this.memoryLimit = options.memory ?? DEFAULT_MEMORY_LIMIT;
  }

  /** `bytes` are in the kernel's memory, and `extraBytes` are outside it. */
  fits(bytes: number, extraBytes = 0): boolean {
    return bytes + extraBytes <= this.memoryLimit && bytes <= MAX_KERNEL_BYTES;
  }

  reportProgress(progress: { cops: number; round: number; fraction: number }): void {
    this.#options.onProgress?.(progress);
  }

  /** Throws a `LimitError` if the table does not fit. */
  checkFits(order: number, cops: number, bytes: number, extraBytes: number): void {
    if (this.fits(bytes, extraBytes)) return;
    const limit = bytes + extraBytes > this.memoryLimit
      ? `the memory limit of ${formatBytes(this.memoryLimit)}`
      : `the ${formatBytes(MAX_KERNEL_BYTES)} that a table can address`;
    throw tableTooLargeError(order, cops, bytes + extraBytes, limit);
  }

  /** Yields round 0 and each later round that changes anything. `work` is the cost of one round. */
  *rounds(plan: MemoryPlan, work: number, extraBytes = 0): Generator<TableRound> {
    const { graph, cops } = plan.layout.game;
    this.checkFits(graph.order, cops, plan.bytes(1), extraBytes);
    const { workers } = this.#options;
    const usefulWorkers = Math.min(plan.blocks - 1, Math.floor(work / MIN_WORK_PER_WORKER));
    let threads = 1 + Math.min(workers?.size ?? 0, usefulWorkers);
    while (!this.fits(plan.bytes(threads), extraBytes)) threads--;

    const memory = this.#allocate(plan.bytes(threads));
    const { rowBytes } = plan.sizes;
    const kernel = this.#kernelsByRowBytes[rowBytes] ??= new Kernel(memory, rowBytes);
    const counters = newCounters();
    plan.writeSharedData(memory.buffer);
    for (let thread = 0; thread < threads; thread++) {
      const globals = plan.prepareThread(memory.buffer, thread);
      const job = { memory, globals, blocks: plan.blocks, counters };
      if (thread === 0) kernel.load(job);
      else workers!.postJob(thread - 1, job);
    }
    try {
      const round = new TableRound(plan, kernel, memory.buffer);
      const onProgress = (blockFraction: number): void => {
        const fraction = toRowFraction(plan, blockFraction);
        this.reportProgress({ cops, round: round.number, fraction });
      };
      do yield round; while (round.advance(onProgress));
    } finally {
      kernel.close();
    }
  }

  #allocate(bytes: number): WebAssembly.Memory {
    try {
      const maximum = MAX_KERNEL_BYTES / WASM_PAGE_BYTES;
      this.#memory ??= new WebAssembly.Memory({ initial: 1, maximum, shared: true });
      const missing = bytes - this.#memory.buffer.byteLength;
      if (missing > 0) this.#memory.grow(Math.ceil(missing / WASM_PAGE_BYTES));
      return this.#memory;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new LimitError(`could not allocate the ${formatBytes(bytes)} that the table needs`);
    }
  }
}

/**
 * Converts the fraction of the blocks that are done to the fraction of the rows that are done. The
 * two differ because blocks with higher indexes contain more rows.
 */
function toRowFraction({ layout: { shape }, options }: MemoryPlan, blockFraction: number): number {
  const exponent = shape.slices === 1 ? shape.rowCops : 1;
  // An in-place table starts with the highest blocks.
  return options.isInPlace ? 1 - (1 - blockFraction) ** exponent : blockFraction ** exponent;
}

export function tableTooLargeError(
  order: number,
  cops: number,
  bytes: number,
  max: string,
): LimitError {
  return new LimitError(
    `the table for ${formatCount(cops, "cop")} on ${formatCount(order, "vertex", "vertices")} ` +
      `would need ${formatBytes(bytes)}, more than ${max}`,
  );
}

export function createTableRunner(resources: SolverResources): TableRunner {
  return new TableRunner({
    memory: resources.memory,
    workers: resources.workerPool,
    onProgress: ({ cops, round, fraction }) =>
      resources.showProgress(() =>
        `Table for ${formatCount(cops, "cop")}: round ${round}, ${formatPercent(fraction)}`
      ),
  });
}
