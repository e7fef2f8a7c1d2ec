// The file in which a teacher sets the points for each check.
import { csvRow } from "../../base/escaping.ts";
import type { CheckDefinition } from "../exercise.ts";

export function formatWeights(checks: readonly CheckDefinition[]): string {
  const rows = [["check", "weight"], ...checks.map(({ name, weight }) => [name, weight])];
  return rows.map((row) => `${csvRow(row)}\n`).join("");
}
