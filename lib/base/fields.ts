// Splits a line into fields, and parses or quotes a single field.
import { InputError } from "./errors.ts";
import { checkLimit, MAX_NUMBER, MAX_VERTICES } from "./limits.ts";
import { formatNumber, quote } from "./format.ts";

const ANY_SEPARATOR = " \t,;";
export const SPACES = " \t";
/** The widest valid line has a label and one field for each vertex. */
const MAX_FIELDS = MAX_VERTICES + 1;
/** Matches simple words with single spaces between them, as on most lines of a large file. */
const SIMPLE_LINE = /^[\w.-]+(?: [\w.-]+){0,99}$/;

/**
 * Splits a line into fields, which may be quoted as in CSV. Empty fields at the end are dropped.
 *
 * If `separators` includes a space, any run of those characters separates two fields, and a `#`
 * after a space starts a comment. Otherwise `separators` is the one delimiter of a CSV record, in
 * which a field may be empty or contain spaces and `#`.
 */
export function splitFields(text: string, separators = ANY_SEPARATOR): string[] {
  const isCsv = !separators.includes(" ");
  if (!isCsv && SIMPLE_LINE.test(text)) return text.split(" ");
  const csvPadding = separators === "\t" ? " " : SPACES;
  const padding = isCsv ? csvPadding : separators;
  const fields: string[] = [];
  let index = skipAll(text, 0, padding);
  while (index < text.length) {
    const startsComment = text[index] === "#" && index > 0 && SPACES.includes(text[index - 1]);
    if (startsComment && !isCsv) break;
    let end: number;
    if (text[index] === '"') {
      const close = findClosingQuote(text, index);
      const content = text.slice(index + 1, close);
      const field = content.includes('"') ? content.replaceAll('""', '"') : content;
      end = isCsv ? skipAll(text, close + 1, padding) : close + 1;
      if (end < text.length && !separators.includes(text[end])) {
        throw new InputError(`text follows the closing quote of ${quote(field)}`);
      }
      fields.push(field);
    } else {
      end = findAny(text, index, separators);
      fields.push(text.slice(index, end).trim());
    }
    checkLimit(fields.length, MAX_FIELDS, "fields on one line");
    index = skipAll(text, end + 1, padding);
  }
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

/** Returns the first index from `start` on whose character is not one of `characters`. */
function skipAll(text: string, start: number, characters: string): number {
  let index = start;
  while (index < text.length && characters.includes(text[index])) index++;
  return index;
}

/** Returns the first index from `start` on of one of `characters`, or the length of the text. */
function findAny(text: string, start: number, characters: string): number {
  let index = characters.length === 1 ? text.indexOf(characters, start) : start;
  if (index < 0) return text.length;
  while (index < text.length && !characters.includes(text[index])) index++;
  return index;
}

/** Returns the index of the quote that closes the one at `open`. Doubled quotes are skipped. */
function findClosingQuote(text: string, open: number): number {
  let index = text.indexOf('"', open + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  if (index < 0) throw new InputError(`a quote is never closed: ${text.slice(open, open + 40)}`);
  return index;
}

/** Quotes a field unless `splitFields` would read it back unchanged. */
export function quoteIfNeeded(field: string): string {
  return /^[^\s",;#]+$/.test(field) ? field : csvQuote(field);
}

export function csvQuote(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/**
 * Returns the upper-case name of a section header such as `NODES`, `Nodes:` or `[nodes]`, or
 * undefined if the line is not a header.
 */
export function parseSectionHeader(text: string): string | undefined {
  const match = /^["[]?([a-z]{1,12})\s*:?["\]]?[\s,;]*(?:\s#.*)?$/is.exec(text.slice(0, 200));
  return match?.[1].toUpperCase();
}

/** Parses a whole number such as `1500`, `1,500` or `1500.0`. Errors start with `subject`. */
export function parseWholeNumber(text: string, subject: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const error = (reason: string): InputError => new InputError(`${subject} ${reason}`);
  if (/^[1-9]\d{0,2}\.000$/.test(text)) {
    const digits = text.slice(0, -4);
    throw error(`${text} is ambiguous; write ${digits} or ${digits}000`);
  }
  const hasDigitGroups = text.length < 20 && /^[1-9]\d{0,2}([, _'’]\d{3})+(\.0+)?$/.test(text);
  const digits = hasDigitGroups ? text.replace(/[, _'’]/g, "") : text.replace(/,00?$/, "");
  if (/^[-−]\d/.test(digits)) throw error(`cannot be negative, but is ${quote(text)}`);
  if (!/^\+?\d+(\.0+)?$/.test(digits)) throw error(`must be a whole number, not ${quote(text)}`);
  const value = Number(digits);
  if (value > MAX_NUMBER) {
    throw error(`can be at most ${formatNumber(MAX_NUMBER)}, not ${quote(text)}`);
  }
  return value;
}
