// Nested lists, tuples, sets and dicts as JSON, Python, NumPy and Sage print them.
import { normalize } from "../../../base/normalize.ts";
import { InputError } from "../../../base/errors.ts";
import type { Source } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import { lineAt } from "../plain/cells.ts";

/** Numbers and bare words are kept as their text, since they are names. */
export type Value = string | Value[] | Dict;
export type Dict = Map<string, Value>;

const MOST_DEPTH = 100;
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const GAP = /[\s,;\u0085]*/y;
/** A comment, a Markdown fence, or the type that a `defaultdict` prints before its content. */
const SKIPPED = /(?:#|\/\/|```)[^\r\n\u0085\u2028\u2029]*|<\w+ '\w+'>/y;
const WORD = /[^\s,;:=()[\]{}"'\u0085]+/y;
const ESCAPE = /\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
const ESCAPED: Record<string, string> = { n: "\n", t: "\t", r: "\r", b: "\b", f: "\f" };

/** A value as the name of a vertex. A list is spelt as Python spells a tuple. */
export function nameOf(value: Value | undefined): string {
  if (Array.isArray(value)) return `(${value.map(nameOf).join(", ")})`;
  if (typeof value !== "string" || value === "") throw new InputError("a vertex has no name");
  return value;
}

function unescaped(text: string): string {
  if (!text.includes("\\")) return text;
  return normalize(text.replace(ESCAPE, (_, wide, narrow, mark) => {
    return mark ? ESCAPED[mark] ?? mark : String.fromCharCode(parseInt(wide ?? narrow, 16));
  }));
}

export class LiteralParser {
  /** Whether round brackets were seen, in which Python prints edges but not neighbours. */
  hasTuples = false;
  readonly #source: Source;
  readonly #text: string;
  #at: number;

  constructor(source: Source, start = 0) {
    this.#source = source;
    this.#text = source.text;
    this.#at = start;
  }

  /** All the values that are left. */
  values(): Value[] {
    const values: Value[] = [];
    while (this.#next() !== undefined) values.push(this.value());
    return values;
  }

  value(depth = 0): Value {
    if (depth > MOST_DEPTH) throw this.#error("brackets are nested too deeply");
    const mark = this.#next();
    if (mark === undefined) throw this.#error("the file ends too early");
    if (mark === '"' || mark === "'") return this.#string(mark);
    if (mark in CLOSERS) {
      this.hasTuples ||= mark === "(";
      return this.#collection(depth);
    }
    const word = this.#take(WORD);
    if (word === "") throw this.#error(`${quote(mark)} is out of place`);
    if (word === "...") throw this.#error('"..." stands for a part that was not printed');
    if (word === "u" && /['"]/.test(this.#text[this.#at])) return this.value(depth + 1);
    if (this.#text[this.#at] !== "(") return word;
    // A call such as `array(...)`, `Graph(...)` or `int64(...)` stands for what it wraps.
    const parts = this.#collection(depth);
    if (!Array.isArray(parts)) return parts;
    return parts.find((part) => typeof part !== "string") ?? parts[0] ?? [];
  }

  #collection(depth: number): Value[] | Dict {
    const start = this.#at++;
    const opener = this.#text[start];
    const items: Value[] = [];
    let dict: Dict | undefined;
    for (let mark; (mark = this.#next()) !== CLOSERS[opener];) {
      if (mark === undefined) throw this.#error(`this ${quote(opener)} is never closed`, start);
      const item = this.value(depth + 1);
      const link = this.#next();
      if (link !== ":" && link !== "=") {
        items.push(item);
        continue;
      }
      this.#at++;
      const value = this.value(depth + 1);
      // A keyword argument, such as `dtype=int`, says nothing of the graph.
      if (link === "=") continue;
      const key = item === "" ? item : nameOf(item);
      if (dict?.has(key)) throw this.#error(`the key ${quote(key)} occurs twice`);
      (dict ??= new Map()).set(key, value);
    }
    if (dict && items.length > 0) throw this.#error("a value here has no key", start);
    this.#at++;
    return dict ?? items;
  }

  #string(mark: string): string {
    const start = this.#at;
    let end = start + 1;
    while (end < this.#text.length && this.#text[end] !== mark) {
      end += this.#text[end] === "\\" ? 2 : 1;
    }
    if (end >= this.#text.length) throw this.#error("a quote is never closed");
    this.#at = end + 1;
    return unescaped(this.#text.slice(start + 1, end));
  }

  /** The next character that is no separator and in no comment. */
  #next(): string | undefined {
    do this.#take(GAP); while (this.#take(SKIPPED) !== "");
    return this.#text[this.#at];
  }

  #take(pattern: RegExp): string {
    const start = pattern.lastIndex = this.#at;
    if (pattern.test(this.#text)) this.#at = pattern.lastIndex;
    return this.#text.slice(start, this.#at);
  }

  #error(reason: string, offset = this.#at): InputError {
    return new InputError(reason, this.#source.file, lineAt(this.#text, offset));
  }
}
