// The results of checking one submission.

/** A submission is not run again after this many timeouts, so that it cannot delay the others. */
const MAX_TIMEOUTS = 3;
const MAX_EXCERPT_LINES = 12;
const MAX_EXCERPT_WIDTH = 200;

/** `expected` and `actual` are the responses to the last line of `input`. */
export interface CheckFailure {
  /** The content of the files that the program was given, by name. */
  readonly files?: Readonly<Record<string, string>>;
  readonly input: string;
  readonly expected: string;
  readonly actual: string;
}

export interface CheckResult extends Partial<CheckFailure> {
  readonly name: string;
  readonly passed: boolean;
  readonly optional: boolean;
  /** False if the check was skipped because of another failure. It has then not passed. */
  readonly reached: boolean;
}

function countInputLines({ files = {}, input }: CheckFailure): number {
  return [...Object.values(files), input].join("\n").split("\n").length;
}

/** Records the trials of each check, and keeps the failure with the shortest input. */
export class Scorecard<Check extends string> {
  /** A check that has been tried is a key. Its value is undefined unless it has failed. */
  readonly #failures = new Map<Check, CheckFailure | undefined>();
  timeoutCount = 0;

  constructor(
    private readonly required: readonly Check[],
    private readonly optional: readonly Check[],
  ) {}

  /** Records one trial of a check, which passed unless there is a `failure`. */
  record(check: Check, failure?: CheckFailure): void {
    const known = this.#failures.get(check);
    const replacesKnown = !known || (failure && countInputLines(failure) < countInputLines(known));
    if (replacesKnown) this.#failures.set(check, failure);
  }

  /** Returns whether a check has been tried and has not failed so far. */
  isPassing(check: Check): boolean {
    return this.#failures.has(check) && !this.#failures.get(check);
  }

  /** Returns whether the submission may be run for a trial that depends on those checks. */
  canRun(needs: readonly Check[] = []): boolean {
    return this.timeoutCount < MAX_TIMEOUTS && needs.every((check) => this.isPassing(check));
  }

  get results(): CheckResult[] {
    return [...this.required, ...this.optional].map((name) => ({
      name,
      passed: this.isPassing(name),
      optional: this.optional.includes(name),
      reached: this.#failures.has(name),
      ...this.#failures.get(name),
    }));
  }
}

/** Shortens a program's output for the report of a failure. */
export function excerpt(text: string): string {
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd()).filter(Boolean);
  const shown = lines.slice(0, MAX_EXCERPT_LINES).map((line) =>
    line.length > MAX_EXCERPT_WIDTH ? `${line.slice(0, MAX_EXCERPT_WIDTH)}...` : line
  );
  if (lines.length > shown.length) shown.push("...");
  return shown.join("\n") || "(nothing)";
}
