// Formats a checker's results, for one student to read or for a teacher's spreadsheet.
import { type CsvCell, csvRow } from "../../base/escaping.ts";
import type { Grade, StudentGrade } from "../grading/grade.ts";
import type { CheckResult } from "./scorecard.ts";

const LABEL_WIDTH = "config.txt: ".length;
const INDENT = " ".repeat(6);
/** Matches names that a spreadsheet would change into another number or a date, such as 007 or 3-4. */
const CONVERTED_NAME = /^(0\d+|\d{12,}|\d+([-/.:e]\d+)+)$/i;

export function passesRequiredChecks(checks: readonly CheckResult[]): boolean {
  return checks.every(({ passed, optional }) => passed || optional);
}

function formatStatus({ passed, reached }: CheckResult): "pass" | "fail" | "skip" {
  if (passed) return "pass";
  return reached ? "fail" : "skip";
}

function formatName({ name, optional }: CheckResult): string {
  return optional ? `${name} (optional)` : name;
}

function formatCheck(check: CheckResult): string[] {
  const { files, input, expected, actual } = check;
  const status = formatStatus(check);
  const lines = [`${status === "fail" && !check.optional ? "FAIL" : status}  ${formatName(check)}`];
  for (const [label, text] of Object.entries({ ...files, input, expected, actual })) {
    text?.split("\n").forEach((line, i) => {
      lines.push(INDENT + (i === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH) + line);
    });
  }
  return lines;
}

function formatPassCount(checks: readonly CheckResult[]): string {
  return `${checks.filter(({ passed }) => passed).length} of ${checks.length}`;
}

export function formatCheckReport({ checks, score, max_score, reason }: Grade): string[] {
  const scoreLine = `Score: ${score} of ${max_score}.`;
  if (reason !== undefined) return [...`Not checked: ${reason}`.split("\n"), scoreLine];
  const lines = checks.flatMap(formatCheck);
  if (checks.some(({ reached }) => !reached)) {
    lines.push("A skipped check cannot be run until the failures are fixed.");
  }
  const required = formatPassCount(checks.filter((check) => !check.optional));
  const optional = formatPassCount(checks.filter((check) => check.optional));
  return [...lines, scoreLine, `Passed ${required} required checks and ${optional} optional ones.`];
}

function formatRow({ student, grade }: StudentGrade): CsvCell[] {
  const { checks, score, max_score, reason } = grade;
  const failed = checks.find(({ optional, actual }) => !optional && actual !== undefined);
  const firstFailure = failed ? `${failed.name}: ${failed.actual}` : reason;
  return [
    CONVERTED_NAME.test(student.name) ? `'${student.name}` : student.name,
    passesRequiredChecks(checks),
    ...checks.map(formatStatus),
    firstFailure?.replaceAll("\n", " / "),
    score,
    max_score,
    reason?.replaceAll("\n", " / "),
    student.isLate ?? false,
  ];
}

/** Returns a header and one row for each student. There must be at least one student. */
export function formatCheckCsv(grades: readonly StudentGrade[]): string[] {
  const checkNames = grades[0].grade.checks.map(formatName);
  const lastColumns = ["first failure", "score", "max_score", "reason", "late"];
  const header = ["submission", "passed", ...checkNames, ...lastColumns];
  return [header, ...grades.map(formatRow)].map(csvRow);
}
