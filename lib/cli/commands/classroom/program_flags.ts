// What the commands that run users' programs share.
import { quote } from "../../../base/format.ts";
import { type Flag, parsed, UsageError, withDefault } from "../../args/flag.ts";

const LONGEST_TIMEOUT_S = 86_400;

/** It reads as milliseconds. */
export function timeoutFlag(about: string, usualSeconds: number): Flag<number> {
  const flag = parsed("timeout", "SECONDS", about, (given) => {
    const seconds = /^\d*\.?\d+$/.test(given) ? Number(given) : 0;
    if (seconds > 0 && seconds <= LONGEST_TIMEOUT_S) return Math.ceil(seconds * 1000);
    throw new UsageError(`--timeout takes seconds, above 0 and up to a day, not ${quote(given)}`);
  });
  return withDefault(flag, usualSeconds);
}

/** Does each task once, in at most `lanes` runs that go on side by side. */
export async function inLanes<T>(
  tasks: readonly T[],
  lanes: number,
  perform: (task: T, index: number, lane: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const runLane = async (lane: number): Promise<void> => {
    while (next < tasks.length) await perform(tasks[next], next++, lane);
  };
  await Promise.all(Array.from({ length: Math.min(lanes, tasks.length) }, (_, i) => runLane(i)));
}
