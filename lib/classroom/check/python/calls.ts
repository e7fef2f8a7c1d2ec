// The Python statements that a trial runs, and the results that it expects.

/** The result of a call: an error, or else the Python `repr` of its value. */
export interface CallResult {
  readonly error?: string;
  readonly value?: string;
  /** What the call printed, without colour codes. It is present if the expectation reads it. */
  readonly printed?: string;
}

export interface Expectation {
  /** The expected result, as the report of a failure shows it. */
  readonly text: string;
  /** Whether it judges what the call prints instead of what it returns. */
  readonly readsOutput?: boolean;
  /** `results` are those of all the calls of the trial. */
  isMetBy(result: CallResult, results: readonly CallResult[]): boolean;
}

export interface Call {
  readonly statement: string;
  readonly expected: Expectation;
}

export interface Trial<Check extends string = string> {
  readonly check: Check;
  /** The trial is skipped unless these checks are passing. */
  readonly needs: readonly Check[];
  readonly calls: readonly Call[];
}

export function returning(
  text: string,
  isCorrect = (value: string): boolean => value === text,
): Expectation {
  return { text, isMetBy: ({ value }) => value !== undefined && isCorrect(value) };
}

export function printing(
  text: string,
  isCorrect: (printed: string, results: readonly CallResult[]) => boolean,
): Expectation {
  return {
    text,
    readsOutput: true,
    isMetBy: ({ error, printed = "" }, results) =>
      error === undefined && isCorrect(printed, results),
  };
}

export const FALSE_OR_NONE = returning("False", (value) => ["False", "0", "None"].includes(value));
export const BOOLEAN = returning("True or False", (value) => /^(True|False|0|1)$/.test(value));
export const NO_ERROR = returning("no error", () => true);
export const RAISES_ERROR: Expectation = {
  text: "an error",
  isMetBy: ({ error }) => error !== undefined,
};
export const ANYTHING: Expectation = { text: "anything", isMetBy: () => true };
