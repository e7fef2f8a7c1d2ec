// Checks a Python `CopRobGame`. `driver.py` makes the calls, and this file judges their results.
import { formatJson } from "../../../base/json.ts";
import {
  type CheckEnvironment,
  type CheckFailure,
  type CheckResult,
  excerpt,
  Scorecard,
} from "../scorecard.ts";
import DRIVER from "./driver.py" with { type: "text" };
import {
  type CallResult,
  type CallScript,
  CLASS_NAME,
  type MethodCall,
  NO_ERROR,
} from "./script.ts";
import { OPTIONAL_COP_CHECKS, REQUIRED_COP_CHECKS, TRIALS } from "./trials.ts";

/** Each trial begins with this call, which loads the submission again. */
const IMPORT: MethodCall = { name: "import", args: [], expected: NO_ERROR };
const END_OF_TRIAL = /^end of trial\r?\n/m;

/** Parses the driver's lines. It ignores others, such as one that a kill left incomplete. */
function parseResults(output: string): CallResult[] {
  return output.split("\n").flatMap((line) => {
    try {
      const result = JSON.parse(line);
      return typeof (result?.error ?? result?.value) === "string" ? [result] : [];
    } catch {
      return [];
    }
  });
}

function formatAsPython({ name, args }: MethodCall): string {
  const list = args.map((arg) => typeof arg === "string" ? `'${arg}'` : arg).join(", ");
  return name === CLASS_NAME ? `game = ${name}(${list})` : `game.${name}(${list})`;
}

function findFailure(script: CallScript, results: CallResult[]): CheckFailure | undefined {
  const calls = [IMPORT, ...script.calls];
  const index = calls.findIndex(({ expected }, i) => results[i] && !expected.isMetBy(results[i]));
  if (index < 0) return undefined;
  const { name, expected } = calls[index];
  const { error, value = "", printed = "" } = results[index];
  return {
    input: script.calls.slice(0, index).map(formatAsPython).join("\n") || `import ${CLASS_NAME}`,
    expected: expected.text,
    actual: excerpt(error ?? (name === "display" ? printed : value)),
  };
}

/** `python` is the command that starts the interpreter, and `path` must be absolute. */
export async function checkCop(
  python: readonly string[],
  path: string,
  environment: CheckEnvironment,
): Promise<CheckResult[]> {
  const card = new Scorecard(REQUIRED_COP_CHECKS, OPTIONAL_COP_CHECKS);
  const command = [...python, "-B", environment.writeTempFile("driver.py", DRIVER), path];

  /** Runs trials in one process, and returns the results of at least the first. */
  async function runTrials(trials: typeof TRIALS): Promise<CallResult[][]> {
    const input = trials.map(({ script }) =>
      [IMPORT, ...script.calls].map(({ name, args }) => [name, ...args])
    );
    const { output, error } = await environment.run(command, formatJson(input));
    const finished = output.split(END_OF_TRIAL).map(parseResults);
    const unfinished = finished.pop()!;
    if (finished.length > 0) return finished;
    // Only the first trial is blamed for a crash or a timeout, because only it had the full time.
    if (error?.fault === "timeout") card.timeoutCount++;
    return [[...unfinished, { error: error?.message ?? "it made Python exit" }]];
  }

  let pendingResults: CallResult[][] = [];
  for (const [i, { check, needs, script }] of TRIALS.entries()) {
    if (card.canRun(needs)) {
      if (pendingResults.length === 0) pendingResults = await runTrials(TRIALS.slice(i));
      card.record(check, findFailure(script, pendingResults[0]));
    }
    pendingResults.shift();
  }
  return card.results;
}
