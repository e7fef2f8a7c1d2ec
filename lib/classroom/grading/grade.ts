// Turns the results of checks into points.
import type { CheckResult } from "../check/scorecard.ts";
import type { CheckDefinition, Submission } from "../exercise.ts";

export type Student = Omit<Submission, "readFiles">;

/** The keys are those of the JSON output. */
interface Score {
  readonly score: number;
  readonly max_score: number;
}

export interface Grade extends Score {
  readonly checks: readonly (CheckResult & Score)[];
  /** Why the submission could not be checked. */
  readonly reason?: string;
}

export interface StudentGrade {
  readonly student: Student;
  readonly grade: Grade;
}

/** Rounds away the error of binary fractions, so that 0.1 and 0.2 add up to 0.3. */
function sum(points: readonly number[]): number {
  return Number(points.reduce((total, value) => total + value, 0).toFixed(9));
}

/** A check that has no result counts as skipped. */
export function computeGrade(
  definitions: readonly CheckDefinition[],
  results: readonly CheckResult[],
  reason?: string,
): Grade {
  const checks = definitions.map(({ name, optional, weight }) => {
    const skipped = { name, passed: false, optional, reached: false };
    const result = results.find((result) => result.name === name) ?? skipped;
    return { ...result, score: result.passed ? weight : 0, max_score: weight };
  });
  return {
    checks,
    score: sum(checks.map((check) => check.score)),
    max_score: sum(checks.map((check) => check.max_score)),
    reason,
  };
}
