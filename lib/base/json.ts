import { InputError } from "./errors.ts";
import { formatList, quote, unicodeEscape } from "./format.ts";

/** Formats JSON for another program. The text is ASCII, so it reads the same in any code page. */
export function formatJson(value: object): string {
  return JSON.stringify(value).replace(/[^ -~]/g, unicodeEscape);
}

/** Returns the index after the JSON string whose opening quote is at `start`. */
function findStringEnd(text: string, start: number): number {
  let index = start + 1;
  while (text[index] !== '"') index += text[index] === "\\" ? 2 : 1;
  return index + 1;
}

/** Throws if an object in valid JSON text repeats a key. `JSON.parse` would keep the last value. */
function rejectRepeatedKeys(text: string): void {
  const keysOfOpenObjects: Set<string>[] = [];
  const braceOrQuote = /[{}"]/g;
  const colon = /\s*:/y;
  while (braceOrQuote.test(text)) {
    const start = braceOrQuote.lastIndex - 1;
    if (text[start] === "{") {
      keysOfOpenObjects.push(new Set());
    } else if (text[start] === "}") {
      keysOfOpenObjects.pop();
    } else {
      const end = findStringEnd(text, start);
      braceOrQuote.lastIndex = end;
      colon.lastIndex = end;
      if (!colon.test(text)) continue;
      const key: string = JSON.parse(text.slice(start, end));
      const keys = keysOfOpenObjects.at(-1)!;
      if (keys.has(key)) throw new InputError(`the key ${quote(key)} is repeated in one object`);
      keys.add(key);
    }
  }
}

/** A value from a JSON file. Each accessor checks its type, and names its path in an error. */
export class JsonValue {
  readonly #value: unknown;
  readonly #path: string;

  constructor(value: unknown, path = "") {
    this.#value = value;
    this.#path = path;
  }

  /** Throws an `InputError` if the text is not valid JSON, or if an object repeats a key. */
  static parse(text: string): JsonValue {
    try {
      const value: unknown = JSON.parse(text);
      rejectRepeatedKeys(text);
      return new JsonValue(value);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new InputError(text.trim() ? "it is not complete, valid JSON" : "it is empty");
    }
  }

  keys(): string[] {
    return Object.keys(this.#object());
  }

  at(key: string): JsonValue {
    const object = this.#object();
    const value = Object.hasOwn(object, key) ? object[key] : undefined;
    return new JsonValue(value, this.#path ? `${this.#path}.${key}` : key);
  }

  /** Returns the value of `key`, or undefined if the key is missing. */
  optional(key: string): JsonValue | undefined {
    return Object.hasOwn(this.#object(), key) ? this.at(key) : undefined;
  }

  list<T>(read: (item: JsonValue) => T): T[] {
    if (!Array.isArray(this.#value)) throw this.expected("a list");
    return this.#value.map((item, i) => read(new JsonValue(item, `${this.#path}[${i}]`)));
  }

  is(value: string | boolean): boolean {
    return this.#value === value;
  }

  string(): string {
    if (typeof this.#value !== "string") throw this.expected("text");
    return this.#value;
  }

  boolean(): boolean {
    if (typeof this.#value !== "boolean") throw this.expected("true or false");
    return this.#value;
  }

  number(): number {
    if (typeof this.#value !== "number") throw this.expected("a number");
    return this.#value;
  }

  integer(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): number {
    const value = this.#value;
    if (typeof value !== "number" || !Number.isInteger(value)) throw this.expected("an integer");
    if (value < min) throw this.expected(`at least ${min}`);
    if (value > max) throw this.expected(`at most ${max}`);
    return value;
  }

  oneOf<T extends string>(choices: readonly T[]): T {
    const choice = choices.find((choice) => choice === this.#value);
    if (choice === undefined) throw this.expected(formatList(choices, "or"));
    return choice;
  }

  expected(what: string): InputError {
    return new InputError(`${this.#path || "its content"} should be ${what}`);
  }

  #object(): Record<string, unknown> {
    const value = this.#value;
    if (typeof value !== "object" || !value || Array.isArray(value)) {
      throw this.expected("an object");
    }
    return value as Record<string, unknown>;
  }
}
