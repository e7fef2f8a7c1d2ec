import { InputError } from "../../base/errors.ts";
import { splitFields } from "../../base/fields.ts";
import { foldCase } from "../../base/normalize.ts";

/** Reads one line of a cave file from left to right: first names, and then a description. */
export class CaveLine {
  #rest: string;
  /** The separator after the first name: a space, or a spreadsheet's comma or semicolon. */
  #columnSeparator?: string;
  #lastSeparator = " ";

  constructor(text: string) {
    this.#rest = text;
  }

  /** Reads the next name. `what` describes it in the error if it is missing. */
  readName(what: string): string {
    const { name, length } = this.#peek();
    if (!name) throw new InputError(`${what} is missing`);
    const [gap] = /^\s*[,;]?\s*/.exec(this.#rest.slice(length))!;
    this.#rest = this.#rest.slice(length + gap.length);
    this.#lastSeparator = gap.trim() || " ";
    this.#columnSeparator ??= this.#lastSeparator;
    return name;
  }

  /** Reads a list of names. If commas also separate the columns, an unknown name ends the list. */
  readList(what: string, knownNames: ReadonlyMap<string, unknown>): string[] {
    const names = splitFields(this.readName(what));
    while (this.#lastSeparator !== " ") {
      const { name } = this.#peek();
      const isNextColumn = this.#lastSeparator === this.#columnSeparator && !knownNames.has(name);
      if (name === "" || isNextColumn) break;
      names.push(this.readName(what));
    }
    return names;
  }

  /** Reads the rest of the line. A `#` between spaces starts a comment, so "room #4" is kept. */
  readDescription(): string {
    let text = this.#rest.split(/(?:^|\s)#(?:\s|$)/, 1)[0].trim();
    // A spreadsheet pads short rows with empty columns.
    let end = text.length;
    while (end > 0 && text[end - 1] === this.#columnSeparator) end--;
    text = text.slice(0, end).replaceAll("\t", " ");
    const inner = text.slice(1, -1);
    const isQuoted = /^".*"$/s.test(text) && !inner.replaceAll('""', "").includes('"');
    return isQuoted ? inner.replaceAll('""', '"') : text;
  }

  /** Returns the next name, which may be quoted, and the number of characters that it takes. */
  #peek(): { name: string; length: number } {
    const [match, quoted] = /^"([^"]*)"|^(?!#)[^\s,;]*|/.exec(this.#rest)!;
    return { name: foldCase(quoted ?? match).trim(), length: match.length };
  }
}
