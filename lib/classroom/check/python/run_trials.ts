// Checks a Python class. `driver.py` makes the calls, and this file judges their results.
import { formatJson } from "../../../base/json.ts";
import type { ExerciseEnvironment, Solution } from "../../exercise.ts";
import { type CheckFailure, type CheckResult, excerpt, Scorecard } from "../scorecard.ts";
import type { Call, CallResult, Trial } from "./calls.ts";

/** The name is unusual so that it hides no module of a student. */
export const DRIVER_NAME = "graphgames_driver.py";
const END_OF_TRIAL = /^end of trial\r?\n/m;
// deno-lint-ignore no-control-regex -- A colour code begins with the escape character.
const COLOR_CODE = /\x1b\[[\d;:?]*[a-z]/gi;

/** The class that an exercise asks for, and its checks. */
export interface ClassSpecification<Check extends string = string> {
  readonly className: string;
  /** For each method, the check that fails if its name is misspelt. */
  readonly methods: Readonly<Record<string, Check>>;
  /** The first one fails if the name of the class or of `__init__` is misspelt. */
  readonly required: readonly Check[];
  readonly optional: readonly Check[];
  /** They run in this order. */
  readonly trials: readonly Trial<Check>[];
}

interface LoadResult extends CallResult {
  /** The names that the driver used instead of the required ones, by required name. */
  readonly misspellings?: Readonly<Record<string, string>>;
}

type TrialResults = readonly [LoadResult, ...CallResult[]];

/** Parses the driver's lines. It ignores others, such as one that a kill left incomplete. */
function parseResults(output: string): CallResult[] {
  return output.split("\n").flatMap((line) => {
    try {
      const result = JSON.parse(line);
      if (typeof (result?.error ?? result?.value) !== "string") return [];
      return [{ ...result, printed: result.printed?.replace(COLOR_CODE, "") }];
    } catch {
      return [];
    }
  });
}

function findFailure(
  className: string,
  calls: readonly Call[],
  [load, ...results]: TrialResults,
): CheckFailure | undefined {
  if (load.error !== undefined) {
    return { input: `import ${className}`, expected: "no error", actual: excerpt(load.error) };
  }
  const wrong = calls.findIndex(({ expected }, i) =>
    !results[i] || !expected.isMetBy(results[i], results)
  );
  if (wrong < 0) return undefined;
  // Results are missing after a call that had to be stopped, and that call is the one to report.
  const index = Math.max(0, Math.min(wrong, results.length - 1));
  const { error, value = "", printed } = results[index] ?? {};
  return {
    input: calls.slice(0, index + 1).map(({ statement }) => statement).join("\n"),
    expected: index === wrong ? calls[index].expected.text : "the call returns",
    actual: excerpt(error ?? printed ?? value),
  };
}

export async function checkPythonClass(
  { className, methods, required, optional, trials }: ClassSpecification,
  { main }: Solution,
  environment: ExerciseEnvironment,
): Promise<CheckResult[]> {
  const card = new Scorecard(required, optional);
  const command = [environment.interpreter, "-B", `${environment.supportFolder}/${DRIVER_NAME}`];

  /** Runs trials in one process, and returns the results of at least the first. */
  async function runTrials(batch: readonly Trial[]): Promise<TrialResults[]> {
    const statements = batch.map(({ calls }) =>
      calls.map(({ statement, expected }) => [statement, expected.readsOutput ?? false])
    );
    const request = { main, className, methods: Object.keys(methods), trials: statements };
    const { output, error } = await environment.run(command, formatJson(request));
    const finished = output.split(END_OF_TRIAL).map(parseResults);
    const unfinished = finished.pop()!;
    if (finished.length === 0) {
      // Only the first trial is blamed for a crash or a timeout, because only it had the full time.
      if (error?.fault === "timeout") card.timeoutCount++;
      finished.push([...unfinished, { error: error?.message ?? "it made Python exit" }]);
    }
    return finished.map(([load = { error: "it gave no result" }, ...rest]) => [load, ...rest]);
  }

  const failedChecks = new Set<string>();
  const resultsByTrial = new Map<Trial, TrialResults>();
  let misspellings: LoadResult["misspellings"];
  for (const [index, trial] of trials.entries()) {
    if (!card.canRun(trial.needs)) continue;
    if (!resultsByTrial.has(trial)) {
      const batch = trials.slice(index)
        .filter(({ needs }) => !needs.some((check) => failedChecks.has(check)));
      (await runTrials(batch)).forEach((results, i) => resultsByTrial.set(batch[i], results));
    }
    const results = resultsByTrial.get(trial)!;
    const failure = findFailure(className, trial.calls, results);
    card.record(trial.check, failure);
    if (failure) failedChecks.add(trial.check);
    misspellings ??= results[0].misspellings;
  }
  // These are recorded last, so that they do not cause other checks to be skipped.
  for (const [name, misspelling] of Object.entries(misspellings ?? {})) {
    const kind = name === className ? "class" : "method";
    card.record(methods[name] ?? required[0], {
      input: name === className ? `import ${className}` : `${className}.${name}`,
      expected: `a ${kind} named ${name}`,
      actual: excerpt(`there is no ${kind} ${name}, so ${misspelling} was checked instead`),
    });
  }
  return card.results;
}
