import { LimitError } from "../../base/errors.ts";
import { formatCount, formatNumber } from "../../base/format.ts";
import type { CopSolution, PartialSolution, Range } from "./solution.ts";

function rangeText({ atLeast, atMost }: Range): string {
  if (atLeast === atMost) return formatNumber(atLeast);
  return `at least ${formatNumber(atLeast)}${
    atMost === null ? "" : ` and at most ${formatNumber(atMost)}`
  }`;
}

function* knownFacts(found: PartialSolution): Generator<string> {
  const { copNumber, cops, copsWin, captureTime, throttling, unresolved } = found;
  if (copNumber !== undefined) yield `the cop number is ${formatNumber(copNumber)}`;
  if (unresolved.copNumber) yield `the cop number is ${rangeText(unresolved.copNumber)}`;
  if (copsWin !== undefined) yield `${formatCount(cops!, "cop")} ${copsWin ? "can" : "cannot"} win`;
  if (typeof captureTime === "number") yield `the capture time is ${formatNumber(captureTime)}`;
  if (unresolved.captureTime) yield `the capture time is ${rangeText(unresolved.captureTime)}`;
  if (throttling !== undefined) yield `the throttling number is ${formatNumber(throttling)}`;
  if (unresolved.throttling) yield `the throttling number is ${rangeText(unresolved.throttling)}`;
}

/** A refusal that keeps what was found, and bounds what was not. Its message says both. */
export class Unsolved extends LimitError {
  readonly found: PartialSolution;

  constructor(cause: LimitError, found: PartialSolution) {
    super([cause.reason, ...knownFacts(found)].join("; "));
    this.found = found;
  }

  /** What was found, if that is all but the throttling number. */
  get solution(): CopSolution | undefined {
    const { copNumber, captureTime } = this.found.unresolved;
    return copNumber || captureTime ? undefined : this.found as CopSolution;
  }
}
