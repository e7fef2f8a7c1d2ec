import { InputError } from "./errors.ts";
import { checkLimit, MAX_NUMBER, MAX_VERTICES } from "./limits.ts";
import { formatNumber, quote } from "./format.ts";

/** Spaces, commas and semicolons alike. */
const ANY_SEPARATOR = " \t,;";
export const SPACES = " \t";
/** Most lines of a large file are like this, and need no closer look. */
const PLAIN = /^[\w.-]+( [\w.-]+)*$/;

/**
 * The fields of a line, up to a `#` that follows a space. A field may be quoted as in CSV.
 * Where a space is not among the separators, fields may hold spaces and may be empty.
 */
export function splitFields(text: string, separators = ANY_SEPARATOR): string[] {
  if (separators === ANY_SEPARATOR && text.length < 1000 && PLAIN.test(text)) {
    return text.split(" ");
  }
  const keepsEmpty = !separators.includes(" ");
  const fields: string[] = [];
  const parts = (at: number): boolean => separators.includes(text[at]);
  const isComment = (at: number): boolean =>
    text[at] === "#" && at > 0 && SPACES.includes(text[at - 1]);
  for (let at = 0; at < text.length && !isComment(at); at++) {
    if (parts(at)) {
      if (keepsEmpty) fields.push("");
    } else if (text[at] === '"') {
      const close = closingQuote(text, at);
      fields.push(text.slice(at + 1, close).replaceAll('""', '"'));
      at = close + 1;
      if (at < text.length && !parts(at) && !SPACES.includes(text[at])) {
        throw new InputError(`text follows the closing quote of ${quote(fields.at(-1)!)}`);
      }
      while (at < text.length && !parts(at) && SPACES.includes(text[at])) at++;
      if (at < text.length && !parts(at)) at--;
    } else if (!SPACES.includes(text[at])) {
      const start = at;
      while (at < text.length && !parts(at) && !isComment(at)) at++;
      fields.push(text.slice(start, at).trim());
      if (isComment(at)) break;
    }
    checkLimit(fields.length, MAX_VERTICES + 1, "fields on one line");
  }
  while (fields.at(-1) === "") fields.pop();
  return fields;
}

function closingQuote(text: string, open: number): number {
  for (let at = text.indexOf('"', open + 1); at >= 0; at = text.indexOf('"', at + 2)) {
    if (text[at + 1] !== '"') return at;
  }
  throw new InputError(`a quote is never closed: ${text.slice(open, open + 40)}`);
}

/** Quotes a field unless `splitFields` would read it back as it is. */
export function quoteIfNeeded(field: string): string {
  return /^[^\s",;#]+$/.test(field) ? field : csvQuote(field);
}

export function csvQuote(field: string): string {
  return `"${field.replaceAll('"', '""')}"`;
}

/** The word of a section header such as `NODES`, `Nodes:` or `[nodes]`, in capitals. */
export function parseSectionHeader(text: string): string | undefined {
  return /^["[]?([a-z]{1,12})\s*:?["\]]?[\s,;]*(?:\s#.*)?$/is.exec(text.slice(0, 200))?.[1]
    .toUpperCase();
}

/** Reads a count as people write it: `1500`, `1,500` or `1500.0`. `what` names it in errors. */
export function parseWholeNumber(text: string, what: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const refuse = (cause: string): InputError => new InputError(`${what} ${cause}`);
  if (/^[1-9]\d{0,2}\.000$/.test(text)) {
    const digits = text.slice(0, -4);
    throw refuse(`${text} is ambiguous; write ${digits} or ${digits}000`);
  }
  const digits = text.length < 20 && /^[1-9]\d{0,2}([, _'’]\d{3})+(\.0+)?$/.test(text)
    ? text.replace(/[, _'’]/g, "")
    : text.replace(/,00?$/, "");
  if (/^[-−]\d/.test(digits)) throw refuse(`cannot be negative, but is ${quote(text)}`);
  if (!/^\+?\d+(\.0+)?$/.test(digits)) throw refuse(`must be a whole number, not ${quote(text)}`);
  const value = Number(digits);
  if (value > MAX_NUMBER) {
    throw refuse(`can be at most ${formatNumber(MAX_NUMBER)}, not ${quote(text)}`);
  }
  return value;
}
