// Reads a graph file as rows of fields, which are separated by spaces or by one CSV delimiter.
import { withLocation } from "../../base/errors.ts";
import { csvQuote, SPACES, splitFields } from "../../base/fields.ts";
import { isFillerLine, type Line, LINE_ENDING, type Source } from "../../base/source.ts";
import { isNumeric } from "./syntax.ts";

/** A trimmed line and its fields, of which there is at least one. */
export interface FieldRow extends Line {
  readonly fields: string[];
}

/** The pattern of a name such as `(0, 1)`, which NetworkX writes without quotes. */
export const TUPLE = String.raw`\((?:[^()"]|\([^()"]{0,99}\)){1,99}\)`;
const TUPLE_FIELDS = new RegExp(String.raw`(?<=^|[\s,;])${TUPLE}(?=$|[\s,;])`, "g");
const QUOTED_FIELDS = /(?<=^|[\s,;|])"[^"]*"(?:"[^"]*")*/g;
/** Matches a line such as `ann #cats`, whose second word is a name and not a comment. */
const EDGE_TO_HASHTAG = /^[^\s"]+\s+#[\p{L}\p{N}]+$/u;
/** Matches a line such as `a b 1,5`, whose comma is a decimal comma. */
const SPACED_EDGE_WITH_WEIGHT = /^[^\s,;]+ +[^\s,;]+\s+[\d.,]+$/;
const COMMENT = /^(%+|\/\/)(\s|$)/;
const CSV_COMMENT = /^([#%]+|\/\/)(\s|$)/;
const CSV_SAMPLE_LENGTH = 1 << 16;

/** Yields `source.lines()` without the comments that start with `%` or `//`. */
export function* readContentLines(source: Source): Generator<Line> {
  for (const line of source.lines()) if (!COMMENT.test(line.text)) yield line;
}

/** Splits a line at spaces, commas and semicolons alike. A tuple stays one field. */
export function splitNames(text: string): string[] {
  return splitFields(quoteTuples(text));
}

function quoteTuples(text: string): string {
  return text.includes("(") && !text.includes('"') ? text.replace(TUPLE_FIELDS, csvQuote) : text;
}

/** Removes the `{...}` of attributes that NetworkX writes after an edge, and quotes tuples. */
function cleanNetworkxLine(text: string): string {
  const attributes = text.endsWith("}") ? text.search(/[\s,;]\{(\}|['"])/) : -1;
  return quoteTuples(attributes < 0 ? text : text.slice(0, attributes));
}

/** Returns the one delimiter of a file that starts with these lines, or `SPACES`. */
export function detectDelimiter(lines: readonly Line[]): string {
  // Quoted fields and comments could contain any character, so they are removed first.
  const sample = lines.map(({ text }) => cleanNetworkxLine(text)).join("\n")
    .replace(QUOTED_FIELDS, "x").split("\n")
    .map((text) => text.slice(0, 1000).replace(/^([^\s,;]+(\s+[^\s,;]+)*?)\s+#\s.*/, "$1"))
    .map((text) => text.replace(/[\s,;]+$/, ""))
    .filter((text) => /[\s,;|]/.test(text));
  const delimited = sample.filter((text) => !SPACED_EDGE_WITH_WEIGHT.test(text));
  const countRows = (mark: string): number =>
    delimited.filter((text) => text.includes(mark)).length;
  const countNames = (mark: string): number =>
    new Set(sample.flatMap((text) => text.split(mark, 2).map((name) => name.trim()))).size;
  const delimiters = [";", ",", "\t", "|"].filter((mark) => {
    const minRows = ",;".includes(mark) ? sample.length / 2 : sample.length;
    return countRows(mark) >= Math.max(1, minRows);
  });
  // If two delimiters split equally many rows, choose the one that produces more repeated names.
  delimiters.sort((a, b) => countRows(b) - countRows(a) || countNames(a) - countNames(b));
  return delimiters[0] ?? SPACES;
}

export function readRows(source: Source, delimiter: string): Generator<FieldRow> {
  return delimiter === SPACES ? readSpacedRows(source) : readCsvRows(source, delimiter);
}

function splitSpacedLine(text: string): string[] {
  if (text.includes("#") && EDGE_TO_HASHTAG.test(text)) return text.split(/\s+/);
  const cleaned = cleanNetworkxLine(text);
  let end = cleaned.length;
  while (end > 0 && " ,;".includes(cleaned[end - 1])) end--;
  return splitFields(cleaned.slice(0, end), SPACES);
}

function* readSpacedRows(source: Source): Generator<FieldRow> {
  for (const { number, text } of source.lines()) {
    if (COMMENT.test(text)) continue;
    const fields = withLocation(source.file, () => number, () => splitSpacedLine(text));
    if (fields.length > 0) yield { number, text, fields };
  }
}

/** Yields records as in RFC 4180, in which `#` and quoted line breaks can be data. */
function* readCsvRows(source: Source, delimiter: string): Generator<FieldRow> {
  const comments = new CsvComments(source.text, delimiter);
  const openQuote = new RegExp(`(^|[${delimiter}]) *"[^"]*(""[^"]*)*$`);
  const lines = source.rawLines();
  let width = 0;
  for (const { number, text: rawText } of lines) {
    const text = rawText.trim();
    if (isFillerLine(text) || comments.isComment(text, width)) continue;
    let record = cleanNetworkxLine(comments.removeTrailingComment(text));
    if (hasOddQuoteCount(record) && openQuote.test(record)) record += readRestOfQuote(lines);
    let fields = withLocation(source.file, () => number, () => splitFields(record, delimiter));
    if (delimiter === "\t") {
      // Repeated tabs align columns, so only the first title of a header can be empty.
      fields = fields.filter((field) => field !== "");
      if (width === 0 && rawText[0] === "\t" && !isIndented(source, number + 1)) fields.unshift("");
    }
    width ||= fields.length;
    if (fields.length > 0) yield { number, text, fields };
  }
}

function hasOddQuoteCount(text: string): boolean {
  let count = 0;
  for (let index = text.indexOf('"'); index >= 0; index = text.indexOf('"', index + 1)) count++;
  return count % 2 === 1;
}

/** Consumes and returns the lines up to the one that closes an open quote. */
function readRestOfQuote(lines: Iterator<Line>): string {
  let rest = "";
  for (let next = lines.next(); !next.done; next = lines.next()) {
    rest += `\n${next.value.text}`;
    if (hasOddQuoteCount(next.value.text)) break;
  }
  return rest;
}

function isIndented(source: Source, lineNumber: number): boolean {
  for (const line of source.rawLines()) {
    if (line.number === lineNumber) return !/^\S/.test(line.text);
  }
  return true;
}

/** Distinguishes comments from CSV data that contains `#`, using the names in the first rows. */
class CsvComments {
  readonly #names = new Set<string>();
  readonly #secondNames = new Set<string>();

  constructor(text: string, readonly delimiter: string) {
    const lines = text.includes("#") ? text.slice(0, CSV_SAMPLE_LENGTH).split(LINE_ENDING) : [];
    for (const line of lines) {
      if (isFillerLine(line) || CSV_COMMENT.test(line)) continue;
      const [first, second = ""] = line.split(delimiter, 2).map((name) => name.trim());
      this.#names.add(first).add(second);
      this.#secondNames.add(second);
    }
  }

  /**
   * Returns whether a line is a comment. `#a,b` is data if `#a` also occurs in the second column,
   * or if the line has the table's `width` and `a` is not a name. The width is 0 above the table.
   */
  isComment(text: string, width: number): boolean {
    if (!"#%/".includes(text[0])) return false;
    if (CSV_COMMENT.test(text)) return true;
    if (text[0] !== "#") return false;
    const fields = text.split(this.delimiter, width + 2);
    if (fields.length < 2) return true;
    if (this.#secondNames.has(fields[0].trim())) return false;
    return width === 0 || fields.length < width || this.#names.has(fields[0].slice(1).trim());
  }

  /** Removes ` # text` from a line if it follows a quoted field, a number or a known name. */
  removeTrailingComment(text: string): string {
    const start = text.includes("#") ? text.search(/\s#(\s[^"]{0,999})?$/) : -1;
    if (start < 0) return text;
    const record = text.slice(0, start).trimEnd();
    const fields = record.split(this.delimiter);
    const last = fields.at(-1)!.trim();
    const isComplete = last.endsWith('"') || isNumeric(last) || this.#names.has(last);
    return isComplete && fields.length > 1 ? record : text;
  }
}
