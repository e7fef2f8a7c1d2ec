import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import { splitFields } from "../../base/fields.ts";
import { quote } from "../../base/format.ts";

/** Takes a line of a cave file apart from the left: names first, then free text. */
export class CaveLine {
  #rest: string;
  /** What ended the first name: a space, or a spreadsheet's comma or semicolon. */
  #separator?: string;
  #lastSeparator = " ";

  constructor(text: string) {
    this.#rest = text;
  }

  /** `what` says what is missing if there is no name. */
  name(what: string): string {
    const name = this.#peek();
    if (!name.text) throw new InputError(`${what} is missing`);
    const [gap] = /^\s*[,;]?\s*/.exec(this.#rest.slice(name.length))!;
    this.#rest = this.#rest.slice(name.length + gap.length);
    this.#lastSeparator = gap.trim() || " ";
    this.#separator ??= this.#lastSeparator;
    return name.text;
  }

  /** A name that the line defines. */
  newName(kind: string): string {
    const name = this.name(`the ${kind}'s name`);
    if (/[\s,;"]/.test(name) || name === "-") {
      throw new InputError(`a ${kind}'s name is one word, not ${quote(name)}`);
    }
    return name;
  }

  /** Names joined by commas. Where commas also part the columns, `isKnown` finds the list's end. */
  list(what: string, isKnown: (name: string) => boolean): string[] {
    const names = splitFields(this.name(what));
    const continues = (): boolean => {
      const { text } = this.#peek();
      if (this.#lastSeparator === " " || text === "") return false;
      return this.#lastSeparator !== this.#separator || isKnown(text);
    };
    while (continues()) names.push(this.name(what));
    return names;
  }

  /** A `#` with a space on each side begins a comment, so "room #4" is still text. */
  description(): string {
    let text = this.#rest.split(/(?:^|\s)#(?:\s|$)/, 1)[0].trim();
    let end = text.length;
    while (this.#separator !== " " && end > 0 && text[end - 1] === this.#separator) end--;
    text = text.slice(0, end).replaceAll("\t", " ");
    const isCell = /^".*"$/s.test(text) && !text.slice(1, -1).replaceAll('""', "").includes('"');
    return isCell ? text.slice(1, -1).replaceAll('""', '"') : text;
  }

  #peek(): { text: string; length: number } {
    const [whole, quoted] = /^"([^"]*)"|^(?!#)[^\s,;]*|/.exec(this.#rest)!;
    return { text: foldCase(quoted ?? whole).trim(), length: whole.length };
  }
}
