// Reads and writes the CSV files that a teacher opens in a spreadsheet.
// deno-lint-ignore-file no-import-prefix -- packages are imported by their full names.
import Papa from "npm:papaparse@5.7.2";
import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import { foldForMatching, normalize } from "../../base/normalize.ts";

/** Excel reads a CSV file as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";
const DELIMITERS = [",", ";", "\t"];

export type Row = readonly string[];

export interface Sheet {
  readonly rows: readonly Row[];
  readonly delimiter: string;
}

/** Parses CSV with the first delimiter that gives an expected row. Returns undefined if none does. */
export function parseSheet(
  text: string,
  file: string,
  isExpected: (row: Row) => boolean,
): Sheet | undefined {
  const content = text.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
  for (const delimiter of DELIMITERS) {
    const { data: rows, errors } = Papa.parse(content, { delimiter, newline: "\n" });
    if (!rows.some(isExpected)) continue;
    if (errors.length === 0) return { rows, delimiter };
    throw new InputError("a quote is misplaced or never closed", file, errors[0].row + 1);
  }
}

export function formatSheet({ rows, delimiter }: Sheet): string {
  return `${BYTE_ORDER_MARK}${Papa.unparse(rows, { delimiter })}\r\n`;
}

/** Returns a form in which cells are equal if they differ only in case or spacing. */
export function foldCell(cell = ""): string {
  return foldForMatching(normalize(cell)).replace(/\s+/g, " ").replaceAll("’", "'").trim();
}

/** Returns whether a cell is a number of 0 or more, with a decimal point or a decimal comma. */
export function isPoints(cell = ""): boolean {
  return /^\+?(\d{1,9}([.,]\d*)?|[.,]\d+)(e[-+]0?\d)?$/i.test(cell.trim());
}

/** Errors start with `subject`. */
export function parsePoints(cell: string, subject: string): number {
  const text = cell.trim();
  if (!isPoints(text)) {
    throw new InputError(`${subject} must be a number of 0 or more, not ${quote(text)}`);
  }
  const decimal = Number(text.replace(",", "."));
  if (/^[1-9]\d{0,2}(,\d{3}|\.000)$/.test(text)) {
    const whole = text.replace(/[.,]/, "");
    throw new InputError(`${subject} is ambiguous; for ${text}, write ${decimal} or ${whole}`);
  }
  return decimal;
}
