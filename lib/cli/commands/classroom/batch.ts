// Shared by the commands that run many of the user's programs.
import { formatCount, formatNumber, quote } from "../../../base/format.ts";
import type { Arguments } from "../../args/arguments.ts";
import { customFlag, type Flag, UsageError, withDefault } from "../../args/flag.ts";
import { JOBS } from "../../args/shared_flags.ts";
import { jobCount } from "../../args/resources.ts";
import { showProgress } from "../../io/streams.ts";

const DEFAULT_TIMEOUT_SECONDS = 5;
const MAX_TIMEOUT_SECONDS = 86_400;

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

/** Runs the tasks, `--jobs` at a time, and shows progress. Concurrent tasks differ in `slot`. */
export async function runConcurrently<T>(
  args: Arguments,
  tasks: readonly T[],
  taskNoun: string,
  runTask: (task: T, index: number, slot: number) => Promise<void>,
): Promise<void> {
  const queue = tasks.entries();
  let doneCount = 0;
  await Promise.all(Array.from({ length: jobCount(args) }, async (_, slot) => {
    for (const [index, task] of queue) {
      await runTask(task, index, slot);
      doneCount++;
      showProgress(() => `${formatNumber(doneCount)} of ${formatCount(tasks.length, taskNoun)}`);
    }
  }));
}
