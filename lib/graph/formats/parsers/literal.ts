// Parses nested lists, tuples, sets and dicts as JSON, Python, NumPy and Sage print them.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { normalize } from "../../../base/normalize.ts";
import type { Source } from "../../../base/source.ts";

/** Numbers and words are kept as text, because they may be names. A missing value is "". */
export type Literal = string | Literal[] | LiteralDict;
export type LiteralDict = Map<string, Literal>;

const MAX_DEPTH = 100;
const CLOSING_BRACKETS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const SEPARATORS = /[\s,;\u0085]*/y;
/** Matches a comment, a Markdown fence, or the type that a `defaultdict` prints first. */
const IGNORED_TEXT = /(?:#|\/\/|```)[^\r\n\u0085\u2028\u2029]*|<\w+ '\w+'>/y;
const WORD = /[^\s,;:=()[\]{}"'\u0085]+/y;
const STRING = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'/y;
const MISSING_VALUE = /^(null|None|NaN|nan|undefined|<NA>)$/;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
const ESCAPED_LETTERS: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/** Returns a value as the name of a vertex. A list is written as Python writes a tuple. */
export function toVertexName(value: Literal | undefined): string {
  if (Array.isArray(value)) return `(${value.map(toVertexName).join(", ")})`;
  if (typeof value !== "string" || value === "") throw new InputError("a vertex has no name");
  return value;
}

export function isStringList(value: Literal): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

function decodeEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  return normalize(text.replace(ESCAPE, (_, fourDigits, twoDigits, character) => {
    if (character) return ESCAPED_LETTERS[character] ?? character;
    return String.fromCharCode(parseInt(fourDigits ?? twoDigits, 16));
  }));
}

export class LiteralParser {
  /** Whether a tuple was read. Python prints edges as tuples, but not lists of neighbours. */
  hasTuples = false;
  readonly #text: string;
  #offset: number;

  constructor(readonly source: Source, start: number) {
    this.#text = source.text;
    this.#offset = start;
  }

  /** Parses values up to the end of the text. */
  parseAll(): Literal[] {
    const values: Literal[] = [];
    while (this.#peek() !== undefined) values.push(this.parseValue());
    return values;
  }

  parseValue(depth = 0): Literal {
    if (depth > MAX_DEPTH) throw this.#error("brackets are nested too deeply");
    const first = this.#peek();
    if (first === undefined) throw this.#error("the file ends too early");
    if (first === '"' || first === "'") return this.#parseString();
    this.hasTuples ||= first === "(";
    if (first in CLOSING_BRACKETS) return this.#parseCollection(depth);
    const word = this.#take(WORD);
    const next = this.#text[this.#offset];
    if (/^(<?->)?$/.test(word)) throw this.#error(`${quote(word || first)} is out of place`);
    if (word === "...") throw this.#error('"..." stands for a part that was not printed');
    // Python 2 prints a string as u'name'.
    if (word === "u" && (next === '"' || next === "'")) return this.#parseString();
    if (MISSING_VALUE.test(word)) return "";
    // pandas writes 2 as 2.0 in a column of floats.
    if (next !== "(") return word.includes(".") ? word.replace(/^(-?\d+)\.0*$/, "$1") : word;
    // A call such as `array(...)`, `Graph(...)` or `int64(...)` stands for its argument.
    const args = this.#parseCollection(depth);
    if (!Array.isArray(args)) return args;
    return args.find((arg) => typeof arg !== "string") ?? args[0] ?? [];
  }

  #parseCollection(depth: number): Literal[] | LiteralDict {
    const start = this.#offset++;
    const opening = this.#text[start];
    const items: Literal[] = [];
    let dict: LiteralDict | undefined;
    for (let next = this.#peek(); next !== CLOSING_BRACKETS[opening]; next = this.#peek()) {
      if (next === undefined) throw this.#error(`this ${quote(opening)} is never closed`, start);
      const item = this.parseValue(depth + 1);
      const operator = this.#peek();
      if (operator !== ":" && operator !== "=") {
        items.push(item);
        continue;
      }
      this.#offset++;
      const value = this.parseValue(depth + 1);
      // A keyword argument such as `dtype=int` is ignored.
      if (operator === "=") continue;
      const key = item === "" ? item : toVertexName(item);
      dict ??= new Map();
      if (dict.has(key)) throw this.#error(`the key ${quote(key)} occurs twice`);
      dict.set(key, value);
    }
    if (dict && items.length > 0) throw this.#error("a value here has no key", start);
    this.#offset++;
    return dict ?? items;
  }

  #parseString(): string {
    const quoted = this.#take(STRING);
    if (quoted === "") throw this.#error("a quote is never closed");
    return decodeEscapes(quoted.slice(1, -1));
  }

  /** Skips separators and comments, and returns the next character. */
  #peek(): string | undefined {
    this.#take(SEPARATORS);
    while (this.#take(IGNORED_TEXT) !== "") this.#take(SEPARATORS);
    return this.#text[this.#offset];
  }

  /** Consumes and returns the text that `pattern` matches at the current position, if any. */
  #take(pattern: RegExp): string {
    const start = this.#offset;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.#offset = pattern.lastIndex;
    return this.#text.slice(start, this.#offset);
  }

  #error(reason: string, offset = this.#offset): InputError {
    return new InputError(reason, this.source.file, this.source.lineNumberAt(offset));
  }
}
