// The file in which a teacher sets the points for each check.
import { InputError, withLocation } from "../../base/errors.ts";
import { csvRow } from "../../base/escaping.ts";
import { quote } from "../../base/format.ts";
import { didYouMean } from "../../base/suggest.ts";
import type { CheckDefinition } from "../exercise.ts";
import { foldCell, parsePoints, parseSheet, type Row } from "./sheet.ts";

const HEADER = ["check", "weight"];

export function formatWeights(checks: readonly CheckDefinition[]): string {
  const rows = [HEADER, ...checks.map(({ name, weight }) => [name, weight])];
  return rows.map((row) => `${csvRow(row)}\n`).join("");
}

function isHeader(row: Row): boolean {
  return HEADER.every((title) => row.map(foldCell).includes(title));
}

function isBlankOrComment(row: Row): boolean {
  return /^(#|$)/.test(row.join("").trim());
}

/** Accepts a name as the file of weights gives it, or as a report does. */
function findCheck(cell: string, checks: readonly CheckDefinition[]): CheckDefinition | undefined {
  const typed = foldCell(cell).replace(/ \(optional\)$/, "");
  return checks.find(({ name }) => foldCell(name) === typed);
}

function parseRow(row: Row, header: Row, checks: readonly CheckDefinition[]): [string, number] {
  const [nameColumn, weightColumn] = HEADER.map((title) => header.indexOf(title));
  const typed = row[nameColumn]?.trim() ?? "";
  const check = findCheck(typed, checks);
  if (!check) {
    const advice = didYouMean(typed, checks.map(({ name }) => name));
    throw new InputError(`no check is named ${quote(typed)}${advice}`);
  }
  const subject = `the weight of ${quote(check.name)}`;
  // A decimal comma without quotes splits the weight into two cells.
  if (!header[weightColumn + 1] && isDigits(row[weightColumn + 1])) {
    throw new InputError(`${subject} is followed by another number; write a decimal as in 1.5`);
  }
  return [check.name, parsePoints(row[weightColumn] ?? "", subject)];
}

function isDigits(cell = ""): boolean {
  return /^\d+$/.test(cell.trim());
}

/** Returns the weights that a file gives, by the name of the check. The header is optional. */
export function parseWeights(
  text: string,
  file: string,
  checks: readonly CheckDefinition[],
): Map<string, number> {
  const startsWithCheck = (row: Row): boolean => row.length > 1 && !!findCheck(row[0], checks);
  const sheet = parseSheet(text, file, isHeader) ?? parseSheet(text, file, startsWithCheck);
  if (!sheet) throw new InputError('expected CSV with the columns "check" and "weight"', file);
  const headerIndex = sheet.rows.findIndex(isHeader);
  const header = sheet.rows[headerIndex]?.map(foldCell) ?? HEADER;
  const weights = new Map<string, number>();
  for (const [index, row] of sheet.rows.entries()) {
    // Sorting in a spreadsheet can move checks above the header. Other rows there are titles.
    const isTitle = index < headerIndex && !startsWithCheck(row);
    if (isTitle || isHeader(row) || isBlankOrComment(row)) continue;
    withLocation(file, () => index + 1, () => {
      const [name, weight] = parseRow(row, header, checks);
      if (weights.has(name)) throw new InputError(`${quote(name)} is listed twice`);
      weights.set(name, weight);
    });
  }
  return weights;
}
