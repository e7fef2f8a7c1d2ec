import { LimitError } from "../../base/errors.ts";
import { formatCount, formatNumber } from "../../base/format.ts";
import type { NumberRange, PartialSolution } from "./solution.ts";

/** The result of a question that no method can answer, usually because its table is too large. */
export class NoAnswer {
  constructor(readonly reason: string) {}
}

/** The error for a solution that is incomplete. Its message gives the cause and what was found. */
export class UnsolvedError extends LimitError {
  constructor(cause: { readonly reason: string }, readonly found: PartialSolution) {
    super([cause.reason, ...describeFound(found)].join("; "));
  }
}

function* describeFound(found: PartialSolution): Generator<string> {
  const { cops, copsWin, unresolved } = found;
  yield* describeValue("cop number", found.copNumber, unresolved.copNumber);
  if (copsWin !== undefined) yield `${formatCount(cops!, "cop")} ${copsWin ? "can" : "cannot"} win`;
  yield* describeValue("capture time", found.captureTime, unresolved.captureTime);
  yield* describeValue("throttling number", found.throttling, unresolved.throttling);
}

function describeValue(name: string, value?: number | null, range?: NumberRange): string[] {
  if (typeof value === "number") return [`the ${name} is ${formatNumber(value)}`];
  return range ? [`the ${name} is ${formatRange(range)}`] : [];
}

function formatRange({ atLeast, atMost }: NumberRange): string {
  if (atLeast === atMost) return formatNumber(atLeast);
  const lower = `at least ${formatNumber(atLeast)}`;
  return atMost === null ? lower : `${lower} and at most ${formatNumber(atMost)}`;
}
