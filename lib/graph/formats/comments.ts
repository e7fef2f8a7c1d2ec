// Distinguishes comments from rows of data that begin with `#` or `%`, or that contain ` #`.
import { SPACES } from "../../base/fields.ts";
import { quote } from "../../base/format.ts";
import { type Line, LINE_ENDING, type Source } from "../../base/source.ts";
import type { InputFormat } from "./format.ts";
import { isEndTitle, isNumeric } from "./syntax.ts";

export const COMMENT_MARK = /^(?:[#%]+|\/\/(?!\S))\s*/;
/** Matches a row whose first two names are hashtags, such as `#cats,#dogs`. */
export const HASHTAG_PAIR = /^#[^\s,;#]+[\s,;]+#[^\s#]/;
const SAMPLE_LENGTH = 1 << 20;

export class CommentFilter {
  #names?: Set<string>;

  constructor(readonly source: Source, readonly delimiter: string, readonly format?: InputFormat) {}

  /** Returns whether a line is a comment. `width` is that of the first row, or 0 above that row. */
  isComment(line: Line, width: number): boolean {
    if (!COMMENT_MARK.test(line.text) || HASHTAG_PAIR.test(line.text)) return false;
    const fields = this.#split(line.text);
    const [first, second] = fields;
    const unmarked = first.replace(COMMENT_MARK, "");
    const isCsv = this.delimiter !== SPACES;
    if (fields.length < 2 || first.startsWith("//") || (!isCsv && unmarked === "")) return true;
    if (width === 0 && [unmarked, ...fields.slice(1)].filter(isEndTitle).length > 1) {
      // The header of a wider table is kept, because it says which columns hold the ends.
      return !isCsv || fields.length === 2;
    }
    if (unmarked !== "" && this.#isName(first)) return false;
    if (width > 0 && fields.length < width) return true;
    const isDisabledEdge = this.#isName(unmarked) || (isNumeric(unmarked) && isNumeric(second));
    const namesVertex = this.#isName(second);
    if (!isCsv) {
      const fitsTable = fields.length <= (width || 3) || line.text.startsWith(`${first}:`);
      if (isDisabledEdge || !fitsTable || !namesVertex || isNumeric(second)) return true;
    } else if (width === 0) {
      if (!namesVertex) return true;
    } else if (!isDisabledEdge && (namesVertex || /^[#%]\S/.test(first))) return false;
    if (/^(csv|lists|edges)$/.test(this.format ?? "")) return this.format === "edges";
    const advice = "--from csv or --from lists reads it as data; --from edges skips it";
    throw this.source.error(`${quote(line.text)} may be data or a comment: ${advice}`, line);
  }

  /** Removes ` # text` from a CSV record if it follows a quoted field, a number or a known name. */
  removeTrailingComment(text: string): string {
    const start = text.includes("#") ? text.search(/\s#(\s[^"]{0,999})?$/) : -1;
    if (start < 0) return text;
    const record = text.slice(0, start).trimEnd();
    const fields = record.split(this.delimiter);
    const last = fields.at(-1)!.trim();
    const isComplete = last.endsWith('"') || isNumeric(last) || this.#isName(last);
    return isComplete && fields.length > 1 ? record : text;
  }

  #split(text: string): string[] {
    return text.split(this.delimiter === SPACES ? /\s+/ : this.delimiter)
      .map((field) => field.trim().replace(/^"(.*)"$|:$/, "$1"));
  }

  /** Returns whether a field near the start of the file has this text, outside any comment. */
  #isName(name: string): boolean {
    this.#names ??= new Set(
      this.source.text.slice(0, SAMPLE_LENGTH).split(LINE_ENDING).flatMap((text) => {
        const fields = this.#split(text.trim());
        if (!COMMENT_MARK.test(text.trim())) return fields;
        return fields.slice(1, 2).filter((field) => COMMENT_MARK.test(field));
      }),
    );
    return name !== "" && this.#names.has(name);
  }
}
