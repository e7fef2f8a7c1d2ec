import { lineBlocks } from "../../../base/byte_stream.ts";
import { InputError, LimitError, prefixLocation } from "../../../base/errors.ts";
import { MIB } from "../../../base/limits.ts";
import { formatCount } from "../../../base/format.ts";
import { type Batch, Batcher } from "../../../cop/solver/census/batches.ts";
import type { Report } from "../../../cop/solver/census/census.ts";
import type { Question } from "../../../cop/solver/census/question.ts";
import { addTally, emptyTally, type Tally } from "../../../cop/solver/census/tally.ts";
import { chunksOf, nameOf } from "../../io/read_file.ts";
import { showProgress, warn, writeBytes } from "../../io/streams.ts";
import { CensusPool } from "./census_pool.ts";

const LONGEST_LINE = 64 * MIB;
const BATCHES_PER_JOB = 4;
/** A graph's line is cut to this length in a message, which also gives its number. */
const LONGEST_SHOWN = 2000;

/** Feeds files to the threads, and counts their reports in the order of the input. */
export class CensusReader {
  /** It holds every earlier file, and `file` up to and including `line`. */
  readonly tally: Tally;
  file = "";
  line = 0;
  readonly #pool: CensusPool;
  readonly #rules: string;

  constructor(question: Question, jobs: number) {
    this.tally = emptyTally(question);
    this.#pool = new CensusPool(jobs, question);
    this.#rules = question.rules;
  }

  /** Reports are taken as they come, and a bad line ends it, even while a read is waiting. */
  read(path: string): Promise<void> {
    this.file = nameOf(path);
    this.line = 0;
    return new Promise((resolve, reject) => this.#feed(path, reject).then(resolve, reject));
  }

  async #feed(path: string, fail: (error: unknown) => void): Promise<void> {
    const batcher = new Batcher();
    const taken: Promise<void>[] = [];
    try {
      // Reads double while a line goes on, so that a long one takes few of them.
      let readsInLine = 0;
      const chunks = chunksOf(
        path,
        () => Math.min(MIB, this.#pool.batchBytes * 2 ** readsInLine++),
      );
      for await (const block of lineBlocks(chunks, this.file, LONGEST_LINE)) {
        readsInLine = 0;
        const done = this.#solve(batcher.next(block), taken.at(-1));
        done.catch(fail);
        taken.push(done);
        if (taken.length > BATCHES_PER_JOB * this.#pool.jobs) await taken.shift();
      }
    } catch (error) {
      await taken.at(-1);
      if (!(error instanceof LimitError)) throw error;
      throw new InputError(error.reason, this.file, this.line + 1);
    }
    await taken.at(-1);
  }

  /** Starts the batch now, and takes its reports once the batch before it has been taken. */
  async #solve(batch: Batch, before?: Promise<void>): Promise<void> {
    const reports: Report[] = [];
    let onArrival = (): void => {};
    this.#pool.solve(batch, (report) => {
      reports.push(report);
      onArrival();
    });
    await before;
    for (let isDone = false; !isDone;) {
      if (reports.length === 0) await new Promise<void>((resolve) => onArrival = resolve);
      for (const report of reports.splice(0)) {
        this.#take(report);
        isDone = report.endsBatch;
      }
    }
  }

  #take({ lines, tally, output, unresolved, fault }: Report): void {
    writeBytes(output);
    this.line += lines;
    addTally(this.tally, tally);
    if (tally.rules !== this.#rules) this.tally.rules = tally.rules;
    if (unresolved) {
      const { graph, reason } = unresolved;
      const shown = graph.length > LONGEST_SHOWN ? `${graph.slice(0, LONGEST_SHOWN)}...` : graph;
      warn(prefixLocation(`${shown} is unresolved: ${reason}`, this.file, this.line));
    }
    if (fault !== undefined) throw new InputError(fault, this.file, this.line + 1);
    showProgress(() => formatCount(this.tally.graphs, "graph"));
  }
}
