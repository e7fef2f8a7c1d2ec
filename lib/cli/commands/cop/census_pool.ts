import type { CensusBatch } from "../../../cop/census/batches.ts";
import { type BatchReport, Census } from "../../../cop/census/census.ts";
import type { CensusQuestion } from "../../../cop/census/question.ts";
import { startWorker } from "../../args/resources.ts";

const MIN_BATCH_BYTES = 1 << 9;
const MAX_BATCH_BYTES = 1 << 17;
const TARGET_BATCH_MS = 50;

interface CensusJob {
  readonly batch: CensusBatch;
  readonly question: CensusQuestion;
}

interface CensusThread {
  readonly worker: Worker;
  /** The stream of reports for each of the worker's unfinished batches, oldest first. */
  readonly streams: ReadableStreamDefaultController<BatchReport>[];
  batchStartTime: number;
}

let workerCensus: Census | undefined;

/** Handles one job on a worker thread. */
export function serveCensus({ batch, question }: CensusJob): void {
  workerCensus ??= new Census(question);
  workerCensus.solve(batch, (report) => {
    (self as unknown as Worker).postMessage(report, [report.output.buffer]);
  });
}

/**
 * Solves batches on up to `jobs` worker threads. The main thread runs only the fast path, so that
 * it can always respond to Ctrl-C.
 */
export class CensusPool {
  /** The size for the next batch. It shrinks when graphs are slow, to keep all workers busy. */
  batchBytes = MIN_BATCH_BYTES;
  readonly #mainThreadCensus: Census;
  readonly #threads: CensusThread[] = [];
  #isFirstBatch = true;

  constructor(readonly jobs: number, readonly question: CensusQuestion) {
    this.#mainThreadCensus = new Census(question);
  }

  /** Starts solving the batch, and returns its reports. */
  solve(batch: CensusBatch): BatchReport[] | AsyncIterable<BatchReport> {
    const isIdle = this.#threads.every(({ streams }) => streams.length === 0);
    // A short input is solved in less time than a worker takes to start.
    const triesMainThread = this.#isFirstBatch || (this.jobs === 1 && isIdle);
    this.#isFirstBatch = false;
    const startTime = performance.now();
    const report = triesMainThread && this.#mainThreadCensus.tryFastPath(batch);
    if (report) {
      this.#adjustBatchSize(startTime);
      return [report];
    }
    const thread = this.#leastBusyThread();
    if (thread.streams.length === 0) thread.batchStartTime = performance.now();
    const job: CensusJob = { batch, question: this.question };
    thread.worker.postMessage(job, [batch.bytes.buffer]);
    const reports = new ReadableStream({ start: (stream) => void thread.streams.push(stream) });
    // The worker keeps adding reports even if the caller stops reading them.
    return reports.values({ preventCancel: true });
  }

  #leastBusyThread(): CensusThread {
    const threads = this.#threads;
    const areAllBusy = threads.every(({ streams }) => streams.length > 0);
    if (areAllBusy && threads.length < this.jobs) threads.push(this.#startThread());
    return threads.reduce((best, next) => next.streams.length < best.streams.length ? next : best);
  }

  #startThread(): CensusThread {
    const thread: CensusThread = { worker: startWorker("census"), streams: [], batchStartTime: 0 };
    thread.worker.onmessage = ({ data: report }: MessageEvent<BatchReport>) => {
      thread.streams[0].enqueue(report);
      if (!report.isLast) return;
      thread.streams.shift()!.close();
      this.#adjustBatchSize(thread.batchStartTime);
      thread.batchStartTime = performance.now();
    };
    return thread;
  }

  #adjustBatchSize(startTime: number): void {
    const factor = performance.now() - startTime < TARGET_BATCH_MS ? 2 : 0.5;
    this.batchBytes = Math.max(
      MIN_BATCH_BYTES,
      Math.min(MAX_BATCH_BYTES, factor * this.batchBytes),
    );
  }
}
