// Records as RFC 4180 has them: `#`, other separators and quoted line breaks are data.
import { InputError, withLocation } from "../../../base/errors.ts";
import { checkLimit, MAX_VERTICES } from "../../../base/limits.ts";
import type { Source } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import { isNumber, LINE_ENDING, type Row, withoutAttributes, withTuplesQuoted } from "./cells.ts";

const NO_RECORD = /^(([#%]+|\/\/)(\s|$)|[,;\s]*$|sep=.$|```\w{0,12}$)/;
const SAMPLE_LENGTH = 1 << 16;

/** The lines of a text, whatever they hold. */
class LineReader {
  number = 0;
  #at = 0;
  readonly #ending = new RegExp(LINE_ENDING);

  constructor(readonly text: string) {}

  /** Whether the next line begins with a blank. */
  get isIndented(): boolean {
    return /\s/.test(this.text[this.#at] ?? " ");
  }

  next(): string | undefined {
    if (this.#at >= this.text.length) return undefined;
    this.#ending.lastIndex = this.#at;
    const end = this.#ending.exec(this.text);
    const line = this.text.slice(this.#at, end?.index);
    this.#at = end ? this.#ending.lastIndex : this.text.length;
    this.number++;
    return line;
  }
}

/** The fields of the record that begins with `line`. An open quote draws on `more` lines. */
function quotedRecord(line: string, separator: string, more: LineReader): string[] {
  const fields: string[] = [];
  for (let at = 0; at <= line.length; at++) {
    while (line[at] === " ") at++;
    let field: string | undefined;
    if (line[at] === '"') {
      field = "";
      for (at++;;) {
        const close = line.indexOf('"', at);
        if (close >= 0) {
          const isEscape = line[close + 1] === '"';
          field += line.slice(at, isEscape ? close + 1 : close);
          at = isEscape ? close + 2 : close + 1;
          if (isEscape) continue;
          break;
        }
        field += `${line.slice(at)}\n`;
        const next = more.next();
        if (next === undefined) throw new InputError(`a quote is never closed: ${quote(field)}`);
        [line, at] = [next, 0];
      }
    }
    const found = line.indexOf(separator, at);
    const end = found < 0 ? line.length : found;
    const bare = line.slice(at, end).trim();
    if (field !== undefined && bare !== "") {
      throw new InputError(`text follows the closing quote of ${quote(field)}`);
    }
    checkLimit(fields.push(field ?? bare), MAX_VERTICES + 1, "fields on one line");
    at = end;
  }
  return fields;
}

function recordOf(text: string, separator: string, more: LineReader): string[] {
  const line = withTuplesQuoted(withoutAttributes(text));
  const fields = line.includes('"')
    ? quotedRecord(line, separator, more)
    : line.split(separator, MAX_VERTICES + 2).map((field) => field.trim());
  checkLimit(fields.length, MAX_VERTICES + 1, "fields on one line");
  while (fields.at(-1) === "") fields.pop();
  // Runs of tabs line columns up; they do not mean empty fields.
  return separator === "\t" ? fields.filter((field) => field !== "") : fields;
}

/** Tells comments from data that holds `#`, by the names that the file's first rows have. */
class Comments {
  readonly #firstFields = new Set<string>();
  readonly #secondFields = new Set<string>();

  constructor(text: string, readonly separator: string) {
    const lines = text.includes("#") ? text.slice(0, SAMPLE_LENGTH).split(LINE_ENDING) : [];
    for (const line of lines.filter((line) => !NO_RECORD.test(line))) {
      const [first, second = ""] = line.split(separator, 2);
      this.#firstFields.add(first.trim());
      this.#secondFields.add(second.trim());
    }
  }

  /** `#a,b` is a record if `#a` is a name elsewhere, or if it has the table's width and `a` is none. */
  isComment(text: string, width: number): boolean {
    if (text[0] !== "#") return false;
    const fields = text.split(this.separator, width + 2);
    if (fields.length < 2) return true;
    if (this.#secondFields.has(fields[0].trim())) return false;
    return width === 0 || fields.length < width || this.#isName(fields[0].slice(1));
  }

  /** Without a spaced `#` and what follows it, if what comes before is whole. */
  stripped(text: string): string {
    const start = text.includes("#") ? text.search(/\s#(\s[^"]{0,999})?$/) : -1;
    if (start < 0) return text;
    const before = text.slice(0, start).trimEnd();
    const fields = before.split(this.separator);
    const last = fields.at(-1)!.trim();
    const isWhole = last.endsWith('"') || isNumber(last) || this.#isName(last);
    return isWhole && fields.length > 1 ? before : text;
  }

  #isName(field: string): boolean {
    return this.#firstFields.has(field.trim()) || this.#secondFields.has(field.trim());
  }
}

export function* delimitedRows(source: Source, separator: string): Generator<Row> {
  const lines = new LineReader(source.text);
  const comments = new Comments(source.text, separator);
  let width = 0;
  for (let line; (line = lines.next()) !== undefined;) {
    const text = line.trim();
    if (NO_RECORD.test(text) || comments.isComment(text, width)) continue;
    const { number } = lines;
    const fields = withLocation(
      source.file,
      () => number,
      () => recordOf(comments.stripped(text), separator, lines),
    );
    // A header's first title may be empty, which a tab shows only if the rows lack one.
    if (width === 0 && separator === "\t" && line[0] === "\t" && !lines.isIndented) {
      fields.unshift("");
    }
    width ||= fields.length;
    if (fields.length > 0) yield { number, text, fields };
  }
}
