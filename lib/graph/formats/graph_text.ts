import { withLocation } from "../../base/errors.ts";
import type { Line, Source } from "../../base/source.ts";
import { Draft } from "./draft.ts";
import { lineAt, type Row } from "./plain/cells.ts";
import { contentLines, rowsOf, sampleOf, separatorOf } from "./plain/rows.ts";

/** Enough to hold a file's opening comments and declarations. */
const OPENING_LENGTH = 1 << 16;

/** A graph file as the formats see it: its lines, its rows of fields, and what the user asked. */
export class GraphText {
  #lines?: Line[];
  #separator?: string;
  #head?: Row[];

  /**
   * @param isDirected Whether an edge leads only from its first end, unless the file says not.
   * @param isNamed Whether the user named the format, which then need not prove that it fits.
   */
  constructor(readonly source: Source, readonly isDirected: boolean, readonly isNamed: boolean) {}

  /** The start of the text, comments included. */
  get opening(): string {
    return this.source.text.slice(0, OPENING_LENGTH);
  }

  /** The first lines with content, by which a format can soon rule a file out. Never empty. */
  get lines(): Line[] {
    return this.#lines ??= sampleOf(contentLines(this.source), this.source);
  }

  get separator(): string {
    return this.#separator ??= separatorOf(this.lines);
  }

  /** The first rows. Never empty. */
  get head(): Row[] {
    return this.#head ??= sampleOf(this.rows(), this.source);
  }

  rows(): Generator<Row> {
    return rowsOf(this.source, this.separator);
  }

  /** Visits the rows below line `after`. An input error thrown by `visit` gets that row's line. */
  forEachRow(after: number, visit: (row: Row) => void): void {
    this.source.forEachLine((row) => {
      if (row.number > after) visit(row as Row);
    }, this.rows());
  }

  /** Gives the place of `line` to an input error. */
  at<T>(line: Line | undefined, action: () => T): T {
    return withLocation(this.source.file, () => line?.number, action);
  }

  /** Gives an input error the line of the character that `offset` then points to. */
  atOffset<T>(offset: () => number, action: () => T): T {
    return withLocation(this.source.file, () => lineAt(this.source.text, offset()), action);
  }

  draft(): Draft {
    return new Draft(this.isDirected);
  }

  /** The same file, for a format that the user has named. */
  named(): GraphText {
    return new GraphText(this.source, this.isDirected, true);
  }
}
