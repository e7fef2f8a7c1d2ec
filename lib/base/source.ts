import { decodeFile } from "./decode.ts";
import { normalize } from "./normalize.ts";
import { InputError, prefixLocation, withLocation } from "./errors.ts";

export interface ReadOptions {
  /** The file name to show in errors and warnings. */
  file?: string;
  /** Called with each warning. */
  warn?: (message: string) => void;
}

/** A line of text without its line ending. Line numbers start at 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

/** Matches one line ending. That includes `\r\r\n`, which results from converting a file twice. */
export const LINE_ENDING = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;

const MAX_WARNINGS = 10;
const DOS_END_OF_FILE = "\x1a";

/**
 * Returns whether a trimmed line is empty, an empty spreadsheet row such as `,,`, Excel's `sep=;`
 * line or a Markdown code fence.
 */
export function isFillerLine(text: string): boolean {
  return /^(?:[,;\s]*|sep=.|```\w{0,12})$/.test(text);
}

/** The text of an input file. It provides numbered lines, and messages that cite them. */
export class Source {
  readonly file: string;
  readonly text: string;
  readonly #warn: (message: string) => void;
  #warningCount = 0;

  constructor(content: string | Uint8Array, { file = "input", warn = () => {} }: ReadOptions = {}) {
    const text = normalize(typeof content === "string" ? content : decodeFile(content, file));
    this.text = text.endsWith(DOS_END_OF_FILE) ? text.slice(0, -1) : text;
    this.file = file;
    this.#warn = warn;
  }

  /** Yields every line as it is written, including empty lines and comments. */
  *rawLines(): Generator<Line> {
    const { text } = this;
    const content = /[^\r\n\u0085\u2028\u2029]*/y;
    const ending = new RegExp(LINE_ENDING, "y");
    for (let start = 0, number = 1; start < text.length; number++) {
      content.lastIndex = start;
      content.test(text);
      const end = content.lastIndex;
      yield { number, text: text.slice(start, end) };
      ending.lastIndex = end;
      start = text[end] === "\r" && ending.test(text) ? ending.lastIndex : end + 1;
    }
  }

  /** Yields the trimmed lines, except for filler lines and comments that start with `#`. */
  *lines(): Generator<Line> {
    for (const line of this.rawLines()) {
      const text = line.text.trim();
      if (text[0] === "#" || isFillerLine(text)) continue;
      yield text === line.text ? line : { number: line.number, text };
    }
  }

  /** Returns up to `count` of the first `lines()`. Throws if there are none. */
  head(count: number): Line[] {
    const head: Line[] = [];
    for (const line of this.lines()) {
      head.push(line);
      if (head.length === count) break;
    }
    if (head.length === 0) throw this.error("the file is empty");
    return head;
  }

  /** Calls `visit` with each line. An `InputError` thrown by `visit` gets that line's number. */
  forEachLine(visit: (line: Line) => void, lines: Iterable<Line> = this.lines()): void {
    let number = 0;
    withLocation(this.file, () => number, () => {
      for (const line of lines) {
        number = line.number;
        visit(line);
      }
    });
  }

  /** Returns the number of the line that contains `text[offset]`. */
  lineNumberAt(offset: number): number {
    const endings = this.text.slice(0, offset).match(new RegExp(LINE_ENDING, "g"));
    return 1 + (endings?.length ?? 0);
  }

  error(reason: string, line?: Line): InputError {
    return new InputError(reason, this.file, line?.number);
  }

  warn(reason: string, line?: Line): void {
    this.#warningCount++;
    if (this.#warningCount <= MAX_WARNINGS) {
      this.#warn(prefixLocation(`warning: ${reason}`, this.file, line?.number));
    } else if (this.#warningCount === MAX_WARNINGS + 1) {
      this.#warn(prefixLocation("warning: further warnings are not shown", this.file));
    }
  }
}
