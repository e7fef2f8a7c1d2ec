// Formats the file results.json that Gradescope reads.
import { formatJson, JsonValue } from "../../base/json.ts";
import type { CheckResult } from "../check/scorecard.ts";
import type { CheckDefinition } from "../exercise.ts";
import { computeGrade, type Grade } from "../grading/grade.ts";

const FAILURE_MESSAGE = "The autograder failed, so this score is not final. Tell your teacher.";

function readCheck(json: JsonValue): CheckResult {
  const files = json.optional("files");
  return {
    name: json.at("name").string(),
    passed: json.at("passed").boolean(),
    optional: json.at("optional").boolean(),
    reached: json.at("reached").boolean(),
    files: files && Object.fromEntries(files.keys().map((name) => [name, files.at(name).string()])),
    input: json.optional("input")?.string(),
    expected: json.optional("expected")?.string(),
    actual: json.optional("actual")?.string(),
  };
}

function describeCheck({ passed, reached, files, input, expected, actual }: CheckResult): string {
  if (passed) return "Passed.";
  if (!reached) return "This check cannot be run until the other problems are fixed.";
  return Object.entries({ ...files, input, expected, actual })
    .flatMap(([label, text]) => text === undefined ? [] : `${label}:\n${text}`).join("\n\n");
}

function formatResults({ checks, score, reason }: Grade): string {
  const tests = checks.map((check) => ({
    name: check.optional ? `${check.name} (optional)` : check.name,
    score: check.score,
    max_score: check.max_score,
    // Without a status, Gradescope would show a failed check that is worth 0 points as passed.
    status: check.passed ? "passed" : "failed",
    output: describeCheck(check),
  }));
  // Compiler messages contain `<` and `>`, which must not be read as HTML.
  const formats = { output_format: "text", test_output_format: "text" };
  return formatJson({ score, output: reason, ...formats, tests });
}

/** Converts the output of `check --json`. The points are the weights of `definitions`. */
export function convertCheckJson(text: string, definitions: readonly CheckDefinition[]): string {
  const json = JsonValue.parse(text);
  const results = json.at("checks").list(readCheck);
  return formatResults(computeGrade(definitions, results, json.optional("reason")?.string()));
}

/** Returns the results for a run in which the checker itself failed. */
export function formatFailedRun(definitions: readonly CheckDefinition[]): string {
  return formatResults(computeGrade(definitions, [], FAILURE_MESSAGE));
}
