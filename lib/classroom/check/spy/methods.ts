// Checks the methods of the four classes, with statements that `Calls.java` runs.
import { type CheckFailure, type CheckResult, excerpt, Scorecard } from "../scorecard.ts";
import type { ProgramResult } from "../../programs.ts";
import type { JavaRunner } from "./java_runner.ts";
import { METHOD_CHECKS, METHOD_TRIALS, NEGATIVE, POSITIVE, type Step } from "./method_trials.ts";

const RESULT_LINE = /(?<=^result: ).*/gm;

function isExpected(actual: string, expected?: string): boolean {
  if (expected === undefined) return !/^(error: |NotNeighborException)/.test(actual);
  if (expected === NEGATIVE) return Number(actual) < 0;
  if (expected === POSITIVE) return Number(actual) > 0;
  return actual.replaceAll(" ", "") === expected.replaceAll(" ", "");
}

function findFailure(
  steps: readonly Step[],
  { output, error }: ProgramResult,
): CheckFailure | undefined {
  const results: string[] = output.match(RESULT_LINE) ?? [];
  const index = steps.findIndex(([, expected], i) =>
    i >= results.length || !isExpected(results[i], expected)
  );
  if (index < 0) return undefined;
  return {
    input: steps.slice(0, index + 1).map(([statement]) => statement).join("\n"),
    expected: steps[index][1] ?? "no error",
    actual: excerpt(results[index] ?? `(${error?.message ?? "no result"})`),
  };
}

export async function checkMethods(runner: JavaRunner): Promise<CheckResult[]> {
  const card = new Scorecard(METHOD_CHECKS, []);
  for (const { check, needs, steps } of METHOD_TRIALS) {
    if (!card.canRun(needs)) continue;
    const result = await runner.run("calls", steps.map(([statement]) => statement).join("\n"));
    if (result.error?.fault === "timeout") card.timeoutCount++;
    card.record(check, findFailure(steps, result));
  }
  return card.results;
}
