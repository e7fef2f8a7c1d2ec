// Reads a graph file as rows of fields, which are separated by spaces or by one CSV delimiter.
import { withLocation } from "../../base/errors.ts";
import { csvQuote, SPACES, splitFields } from "../../base/fields.ts";
import { isFillerLine, type Line, type Source } from "../../base/source.ts";
import { COMMENT_MARK, type CommentFilter, HASHTAG_PAIR } from "./comments.ts";

/** A trimmed line and its fields, of which there is at least one. */
export interface FieldRow extends Line {
  readonly fields: string[];
  /** The number of empty fields at the end of a CSV record, which `fields` leaves out. */
  readonly emptyCount?: number;
}

/** The pattern of a name such as `(0, 1)`, which NetworkX writes without quotes. */
export const TUPLE = String.raw`\((?:[^()"]|\([^()"]{0,99}\)){1,99}\)`;
const TUPLE_FIELDS = new RegExp(String.raw`(?<=^|[\s,;])${TUPLE}(?=$|[\s,;])`, "g");
const QUOTED_FIELDS = /(?<=^|[\s,;|])"[^"]*"(?:"[^"]*")*/g;
/** Matches a line such as `ann #cats`, whose second word is a name and not a comment. */
const EDGE_TO_HASHTAG = /^[^\s"]+\s+#[\p{L}\p{N}]+$/u;
/** Matches a line such as `a b 1,5`, whose comma is a decimal comma. */
const SPACED_EDGE_WITH_WEIGHT = /^[^\s,;]+ +[^\s,;]+\s+[\d.,]+$/;

/** Yields the trimmed lines, without filler lines and those that look like comments. */
export function* readContentLines(source: Source): Generator<Line> {
  for (const { number, text: rawText } of source.rawLines()) {
    const text = rawText.trim();
    const isComment = COMMENT_MARK.test(text) && !HASHTAG_PAIR.test(text);
    if (!isComment && !isFillerLine(text)) yield { number, text };
  }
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

function splitSpacedLine(text: string): string[] {
  if (text.includes("#") && EDGE_TO_HASHTAG.test(text)) return text.split(/\s+/);
  const cleaned = cleanNetworkxLine(text);
  let end = cleaned.length;
  while (end > 0 && " ,;".includes(cleaned[end - 1])) end--;
  return splitFields(cleaned.slice(0, end), SPACES);
}

/** Yields the rows. CSV follows RFC 4180, in which `#` and quoted line breaks can be data. */
export function* readRows(source: Source, comments: CommentFilter): Generator<FieldRow> {
  const { delimiter } = comments;
  const openQuote = new RegExp(`(^|[${delimiter}]) *"[^"]*(""[^"]*)*$`);
  const lines = source.rawLines();
  let width = 0;

  function splitLine(rawText: string, text: string): string[] {
    if (delimiter === SPACES) return splitSpacedLine(text);
    let record = cleanNetworkxLine(comments.removeTrailingComment(text));
    if (hasOddQuoteCount(record) && openQuote.test(record)) record += readRestOfQuote(lines);
    const fields = splitFields(record, delimiter);
    if (delimiter !== "\t") return fields;
    // Repeated tabs align the columns, unless the row fits the first row with its empty fields.
    const hasEmptyFirst = rawText[0] === "\t";
    const withEmpty = hasEmptyFirst ? splitFields(rawText, delimiter) : fields;
    if (withEmpty.length <= width) return withEmpty;
    const filled = fields.filter((field) => field !== "");
    const hasEmptyCorner = width === 0 && hasEmptyFirst && /^[^\s#%]/m.test(source.text);
    return hasEmptyCorner ? ["", ...filled] : filled;
  }

  for (const line of lines) {
    const { number } = line;
    const text = line.text.trim();
    if (isFillerLine(text) || comments.isComment({ number, text }, width)) continue;
    const fields = withLocation(source.file, () => number, () => splitLine(line.text, text));
    width ||= fields.length;
    let emptyCount = 0;
    while (line.text.at(-1 - emptyCount) === delimiter) emptyCount++;
    if (fields.length > 0) yield { number, text, fields, emptyCount };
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
