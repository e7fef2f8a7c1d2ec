import { lineBlocks } from "../../../base/byte_stream.ts";
import { InputError, LimitError, prefixLocation } from "../../../base/errors.ts";
import { formatCount } from "../../../base/format.ts";
import { MIB } from "../../../base/limits.ts";
import { Batcher, type CensusBatch } from "../../../cop/census/batches.ts";
import type { BatchReport } from "../../../cop/census/census.ts";
import type { CensusQuestion } from "../../../cop/census/question.ts";
import { addTally, emptyTally, type Tally } from "../../../cop/census/tally.ts";
import { writeBytesAsync } from "../../io/async_output.ts";
import { chunksOf, nameOf } from "../../io/read_file.ts";
import { showProgress, warn } from "../../io/streams.ts";
import { CensusPool } from "./census_pool.ts";

const MAX_LINE_BYTES = 64 * MIB;
const MAX_PENDING_BATCHES_PER_JOB = 4;
/** A graph's line is cut to this length in a warning. */
const MAX_SHOWN_LENGTH = 2000;
/** After an interrupt, reports are printed for this long, or until none arrives for a moment. */
const MAX_DRAIN_MS = 100;
const REPORT_DELIVERY_MS = 10;

/** Sends the lines of files to a `CensusPool`, and prints and counts the results in input order. */
export class CensusReader {
  /** The counts for every earlier file, and for `file` up to and including `line`. */
  readonly tally: Tally;
  file = "";
  line = 0;
  readonly #pool: CensusPool;
  /** Resolves when the report that is being printed has been counted. */
  #currentReport?: Promise<void>;
  #isStopped = false;

  constructor(question: CensusQuestion, jobs: number) {
    this.tally = emptyTally(question);
    this.#pool = new CensusPool(jobs, question);
  }

  /** Rejects as soon as an invalid line is reported, even while it is waiting for more input. */
  read(path: string): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    this.file = nameOf(path);
    this.line = 0;
    return new Promise((resolve, reject) => this.#sendBatches(path, reject).then(resolve, reject));
  }

  /**
   * Prints the rows that are finished, and then stops printing and counting. Resolves when `tally`
   * and `line` agree with the output.
   */
  async stop(): Promise<void> {
    const deadline = performance.now() + MAX_DRAIN_MS;
    let report;
    do {
      report = this.#currentReport;
      await report;
      await new Promise((resolve) => setTimeout(resolve, REPORT_DELIVERY_MS));
    } while (report !== this.#currentReport && performance.now() < deadline);
    this.#isStopped = true;
    await this.#currentReport;
  }

  async #sendBatches(path: string, onError: (error: unknown) => void): Promise<void> {
    const batcher = new Batcher();
    const pending: Promise<void>[] = [];
    // The size of a read doubles until a line ends, so that a long line takes few reads.
    let readsInLine = 0;
    const chunks = chunksOf(path, () => Math.min(MIB, this.#pool.batchBytes * 2 ** readsInLine++));
    try {
      for await (const block of lineBlocks(chunks, this.file, MAX_LINE_BYTES)) {
        readsInLine = 0;
        const done = this.#solveInOrder(batcher.next(block), pending.at(-1));
        done.catch(onError);
        pending.push(done);
        if (pending.length > MAX_PENDING_BATCHES_PER_JOB * this.#pool.jobs) await pending.shift();
      }
    } catch (error) {
      // The line number of the error is known only after the earlier batches are counted.
      await pending.at(-1);
      if (!(error instanceof LimitError)) throw error;
      throw new InputError(error.reason, this.file, this.line + 1);
    }
    await pending.at(-1);
  }

  /** Starts the batch at once, but handles its reports only after those of the previous batch. */
  async #solveInOrder(batch: CensusBatch, previous?: Promise<void>): Promise<void> {
    const reports = this.#pool.solve(batch);
    await previous;
    for await (const report of reports) {
      if (this.#isStopped) return;
      this.#currentReport = this.#handleReport(report);
      await this.#currentReport;
    }
  }

  async #handleReport(report: BatchReport): Promise<void> {
    await writeBytesAsync(report.output);
    this.line += report.lines;
    addTally(this.tally, report.tally);
    if (report.tally.rules !== this.#pool.question.rules) this.tally.rules = report.tally.rules;
    if (report.unresolved) {
      const { graph, reason } = report.unresolved;
      const text = graph.slice(0, MAX_SHOWN_LENGTH) +
        (graph.length > MAX_SHOWN_LENGTH ? "..." : "");
      warn(prefixLocation(`${text} is unresolved: ${reason}`, this.file, this.line));
    }
    if (report.error !== undefined) throw new InputError(report.error, this.file, this.line + 1);
    showProgress(() => formatCount(this.tally.graphs, "graph"));
  }
}
