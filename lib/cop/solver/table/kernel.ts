import { compileBase64Module } from "../../../base/wasm.ts";
import { KERNELS } from "./kernel.generated.ts";

/** Values, by name, for the globals in kernel/config.as.ts, shared.as.ts and local.as.ts. */
export type KernelGlobals = Record<string, number>;

/** What a thread needs in order to work on a table. It can be sent with `postMessage`. */
export interface TableJob {
  readonly memory: WebAssembly.Memory;
  readonly globals: KernelGlobals;
  readonly blocks: number;
  /** The shared counters with which the threads divide the blocks of each step. */
  readonly counters: Int32Array;
}

// Indexes in `counters`. The first three count blocks since the start of the job.
const QUEUED = 0;
const STARTED = 1;
const FINISHED = 2;
const STEP = 3;
const CHANGED_ROWS = 4;
/** The value of `QUEUED` when the job is over. */
const CLOSED = -1;

/** The key in `KERNELS` of the code for rows of any width. */
const ANY_WIDTH = 0;
const compiledModules: WebAssembly.Module[] = [];

export function newCounters(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * (CHANGED_ROWS + 1)));
}

/** One thread's instance of the WebAssembly code in kernel/. */
export class Kernel {
  readonly #exports: WebAssembly.Exports;
  #job!: TableJob;

  constructor(memory: WebAssembly.Memory, rowBytes: number) {
    const width = rowBytes in KERNELS ? rowBytes : ANY_WIDTH;
    compiledModules[width] ??= compileBase64Module(KERNELS[width]);
    this.#exports = new WebAssembly.Instance(compiledModules[width], { env: { memory } }).exports;
  }

  /** Runs blocks of a job on a worker thread until the main thread closes the job. */
  static runAsWorker(job: TableJob): void {
    const kernel = new Kernel(job.memory, job.globals.variableRowBytes);
    kernel.load(job);
    while (true) {
      const queued = Atomics.load(job.counters, QUEUED);
      if (queued === CLOSED) return;
      kernel.#runQueuedBlocks();
      Atomics.wait(job.counters, QUEUED, queued);
    }
  }

  load(job: TableJob): void {
    this.#job = job;
    const { globals } = job;
    for (const name in globals) (this.#exports[name] as WebAssembly.Global).value = globals[name];
  }

  /** Runs a `KernelStep` on every block, and returns the number of rows that changed. */
  run(step: number, onProgress?: (fractionOfBlocks: number) => void): number {
    const { counters, blocks } = this.#job;
    counters[STEP] = step;
    counters[CHANGED_ROWS] = 0;
    const queued = Atomics.add(counters, QUEUED, blocks) + blocks;
    Atomics.notify(counters, QUEUED);
    this.#runQueuedBlocks(onProgress);
    while (true) {
      const finished = Atomics.load(counters, FINISHED);
      if (finished >= queued) return counters[CHANGED_ROWS];
      Atomics.wait(counters, FINISHED, finished);
    }
  }

  close(): void {
    Atomics.store(this.#job.counters, QUEUED, CLOSED);
    Atomics.notify(this.#job.counters, QUEUED);
  }

  #runQueuedBlocks(onProgress?: (fractionOfBlocks: number) => void): void {
    const { counters, blocks } = this.#job;
    const runBlock = this.#exports.run as (step: number, block: number) => number;
    while (true) {
      const next = Atomics.load(counters, STARTED);
      if (next >= Atomics.load(counters, QUEUED)) return;
      if (Atomics.compareExchange(counters, STARTED, next, next + 1) !== next) continue;
      const block = next % blocks;
      Atomics.add(counters, CHANGED_ROWS, runBlock(counters[STEP], block));
      const isLastToFinish = Atomics.add(counters, FINISHED, 1) % blocks === blocks - 1;
      if (isLastToFinish) Atomics.notify(counters, FINISHED);
      onProgress?.(block / blocks);
    }
  }
}
