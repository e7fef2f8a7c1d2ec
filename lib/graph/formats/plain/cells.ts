// The fields of one line.
import { csvQuote, SPACES, splitFields } from "../../../base/fields.ts";
import type { Line } from "../../../base/source.ts";

export interface Row extends Line {
  /** Never empty. */
  readonly fields: string[];
}

/** A name such as `(0, 1)`, which NetworkX writes without quotes. */
export const TUPLE = String.raw`\((?:[^()"]|\([^()"]{0,99}\)){1,99}\)`;
const TUPLE_FIELDS = new RegExp(String.raw`(?<=^|[\s,;])${TUPLE}(?=$|[\s,;])`, "g");
/** Most lines of a large file are like this, and need no closer look. */
const PLAIN = /^[\w.-]+(?: [\w.-]+){0,99}$/;
const HASH_NAME = /^[^\s"]+\s+#[\p{L}\p{N}]+$/u;
export const COMMENT = /^(%+|\/\/)(\s|$)/;
export const LINE_ENDING = /\r{0,2}\n|[\r\u0085\u2028\u2029]/g;

/** The number of the line that holds `text[offset]`. */
export function lineAt(text: string, offset: number): number {
  return 1 + (text.slice(0, offset).match(LINE_ENDING)?.length ?? 0);
}

export function isNumber(field: string): boolean {
  return /^[-+]?(\d[\d,]*(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(field.slice(0, 100));
}

/** A whole number as a program writes it. */
export function isInteger(field: string): boolean {
  return /^(0|[1-9]\d{0,14})$/.test(field);
}

/** Without the `{...}` of attributes that NetworkX puts after an edge. */
export function withoutAttributes(text: string): string {
  const start = text.endsWith("}") ? text.search(/[\s,;]\{(\}|['"])/) : -1;
  return start < 0 ? text : text.slice(0, start);
}

export function withTuplesQuoted(text: string): string {
  return text.includes("(") && !text.includes('"') ? text.replace(TUPLE_FIELDS, csvQuote) : text;
}

/** The fields of a line in which spaces, commas and semicolons all separate. */
export function looseFields(text: string): string[] {
  return splitFields(withTuplesQuoted(text));
}

export function spacedFields(text: string): string[] {
  if (PLAIN.test(text)) return text.split(" ");
  if (HASH_NAME.test(text)) return text.split(/\s+/);
  const bare = withTuplesQuoted(withoutAttributes(text));
  let end = bare.length;
  while (end > 0 && " ,;".includes(bare[end - 1])) end--;
  return splitFields(bare.slice(0, end), SPACES);
}

/** A line such as `-` or `END` below a graph. */
export function isEndMark(text: string): boolean {
  return /^(-+|=+|\*+|\.|\$+|-1([\s,;]+-1)*|end|eof)$/i.test(text.slice(0, 200));
}

/** A line such as `Girth: 3`, of which House of Graphs puts a list below a graph. */
export function isInvariant(text: string): boolean {
  return /^\p{L}[^:]{2,80}:\s/u.test(text);
}
