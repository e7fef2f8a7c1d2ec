// Shared by the commands that run many of the user's programs.
import { formatCount, formatNumber, quote } from "../../../base/format.ts";
import type { Arguments } from "../../args/arguments.ts";
import { customFlag, type Flag, UsageError, withDefault } from "../../args/flag.ts";
import { JOBS } from "../../args/shared_flags.ts";
import { jobCount } from "../../args/resources.ts";
import { onInterrupt } from "../../io/signals.ts";
import { flush, showProgress, warn } from "../../io/streams.ts";

const DEFAULT_TIMEOUT_SECONDS = 5;
const MAX_TIMEOUT_SECONDS = 86_400;
const BAR_WIDTH = 24;
const PROGRESS_INTERVAL_MS = 100;

/** The flag is given in seconds, and its value is in milliseconds. */
export function timeoutFlag(description: string): Flag<number> {
  const flag = customFlag("timeout", "SECONDS", description, (given) => {
    const seconds = /^\d*\.?\d+$/.test(given) ? Number(given) : 0;
    if (seconds > 0 && seconds <= MAX_TIMEOUT_SECONDS) return Math.ceil(seconds * 1000);
    throw new UsageError(`--timeout takes seconds, above 0 and up to a day, not ${quote(given)}`);
  });
  return withDefault(flag, DEFAULT_TIMEOUT_SECONDS);
}

export function jobsFlag(tasks: string): typeof JOBS {
  return { ...JOBS, description: `${tasks} at once (default: one for each core)` };
}

function formatBar(fraction: number): string {
  return `[${"#".repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "-")}]`;
}

export type Retry = () => Promise<void>;

interface Batch<T> {
  readonly tasks: readonly T[];
  /** What a task is called in messages, such as "game". */
  readonly taskNoun: string;
  /**
   * Tasks that run at the same time differ in `slot`. A task that is not finished returns a
   * function that finishes it, which is run alone after all the other tasks.
   */
  runTask(task: T, index: number, slot: number): Promise<Retry | void>;
  /** Reports the finished tasks. After a signal or an error, `status` says that some are missing. */
  report(status: { partial?: true }): void;
}

/** Runs the tasks, `--jobs` at a time, and reports those that finish, however the batch ends. */
export async function runBatch<T>(args: Arguments, batch: Batch<T>): Promise<void> {
  const { tasks, taskNoun } = batch;
  const queue = tasks.entries();
  const retries: Retry[] = [];
  let doneCount = 0;
  const formatProgress = (): string =>
    `${formatNumber(doneCount)} of ${formatCount(tasks.length, taskNoun)}`;
  const reportPartial = (): void => {
    warn(`These results are partial: ${formatProgress()} finished.`);
    batch.report({ partial: true });
    flush();
  };
  const stopHandlingSignals = onInterrupt(reportPartial);
  const progressTimer = setInterval(() => {
    showProgress(() => `${formatBar(doneCount / tasks.length)} ${formatProgress()}`);
  }, PROGRESS_INTERVAL_MS);
  try {
    await Promise.all(Array.from({ length: jobCount(args) }, async (_, slot) => {
      for (const [index, task] of queue) {
        const retry = await batch.runTask(task, index, slot);
        if (retry) retries.push(retry);
        else doneCount++;
      }
    }));
    for (const retry of retries) {
      await retry();
      doneCount++;
    }
  } catch (error) {
    if (doneCount > 0) reportPartial();
    throw error;
  } finally {
    clearInterval(progressTimer);
    stopHandlingSignals();
  }
  batch.report({});
}
