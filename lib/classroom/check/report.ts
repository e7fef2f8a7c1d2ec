// Formats a checker's results, for one student to read or for a teacher's spreadsheet.
import { csvRow } from "../../base/escaping.ts";
import type { CheckResult } from "./scorecard.ts";

export interface SubmissionResult {
  readonly name: string;
  readonly checks: readonly CheckResult[];
}

const LABEL_WIDTH = "config.txt: ".length;
const INDENT = " ".repeat(6);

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

export function formatCheckReport(checks: readonly CheckResult[]): string[] {
  const lines = checks.flatMap(formatCheck);
  if (checks.some(({ reached }) => !reached)) {
    lines.push("A skipped check cannot be run until the failures are fixed.");
  }
  const required = formatPassCount(checks.filter((check) => !check.optional));
  const optional = formatPassCount(checks.filter((check) => check.optional));
  return [...lines, `Passed ${required} required checks and ${optional} optional ones.`];
}

/** Returns a header and one row for each submission. There must be at least one submission. */
export function formatCheckCsv(submissions: readonly SubmissionResult[]): string[] {
  const header = [
    "submission",
    "passed",
    ...submissions[0].checks.map(formatName),
    "first failure",
  ];
  const rows = submissions.map(({ name, checks }) => {
    const failed = checks.find(({ optional, actual }) => !optional && actual !== undefined);
    const firstFailure = failed && `${failed.name}: ${failed.actual!.replaceAll("\n", " / ")}`;
    return [name, passesRequiredChecks(checks), ...checks.map(formatStatus), firstFailure];
  });
  return [header, ...rows].map(csvRow);
}
