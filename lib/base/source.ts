import { decodeFile } from "./decode.ts";
import { normalize } from "./normalize.ts";
import { InputError, prefixLocation, withLocation } from "./errors.ts";

/** How a reader reports: the file name for its messages, and where warnings go. */
export interface ReadOptions {
  file?: string;
  warn?: (message: string) => void;
}

export interface Line {
  readonly number: number;
  /** Trimmed, and never empty. */
  readonly text: string;
}

export const LINE_ENDING = /\r*\n|[\r\u0085\u2028\u2029]/;

const MOST_WARNINGS = 10;
const END_OF_FILE_MARK = "\x1a";

/** A text being read: its numbered lines, and errors and warnings that point into it. */
export class Source {
  readonly file: string;
  readonly text: string;
  readonly #warn: (message: string) => void;
  #warnings = 0;

  constructor(content: string | Uint8Array, { file = "input", warn = () => {} }: ReadOptions = {}) {
    const text = normalize(typeof content === "string" ? content : decodeFile(content, file));
    this.text = text.endsWith(END_OF_FILE_MARK) ? text.slice(0, -1) : text;
    this.file = file;
    this.#warn = warn;
  }

  /** The lines with content: no comments, spreadsheets' empty rows or Markdown fences. */
  *lines(): Generator<Line> {
    const ending = new RegExp(LINE_ENDING, "y");
    const content = /[^\r\n\u0085\u2028\u2029]*/y;
    for (let at = 0, number = 1; at < this.text.length; number++) {
      content.lastIndex = at;
      content.test(this.text);
      const text = this.text.slice(at, content.lastIndex).trim();
      at = content.lastIndex;
      // Converting line endings twice leaves \r\r\n, which is still one ending.
      ending.lastIndex = 0;
      at += this.text[at] === "\n" ? 1 : ending.exec(this.text.slice(at, at + 3))?.[0].length ?? 1;
      if (text !== "" && !/^(#|[,;\s]*$|sep=.$|```\w{0,12}$)/.test(text)) yield { number, text };
    }
  }

  /** The first `count` lines; an error if there is none. */
  head(count: number): Line[] {
    const head: Line[] = [];
    for (const line of this.lines()) if (head.push(line) === count) break;
    if (head.length === 0) throw this.error("the file is empty");
    return head;
  }

  /** Visits each line. An input error thrown by `visit` gets that line's number. */
  forEachLine(visit: (line: Line) => void, lines: Iterable<Line> = this.lines()): void {
    let number = 0;
    withLocation(this.file, () => number, () => {
      for (const line of lines) {
        number = line.number;
        visit(line);
      }
    });
  }

  error(reason: string, line?: Line): InputError {
    return new InputError(reason, this.file, line?.number);
  }

  warn(reason: string, line?: Line): void {
    if (++this.#warnings > MOST_WARNINGS + 1) return;
    const isLast = this.#warnings > MOST_WARNINGS;
    const message = isLast ? "further warnings are not shown" : reason;
    this.#warn(prefixLocation(`warning: ${message}`, this.file, isLast ? undefined : line?.number));
  }
}
