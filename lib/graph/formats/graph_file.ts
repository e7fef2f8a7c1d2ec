import { withLocation } from "../../base/errors.ts";
import type { Line, Source } from "../../base/source.ts";
import { CommentFilter } from "./comments.ts";
import type { InputFormat } from "./format.ts";
import { detectDelimiter, type FieldRow, readContentLines, readRows } from "./rows.ts";

/** This many characters are enough to hold a file's opening comments and declarations. */
const OPENING_LENGTH = 1 << 16;
export const MAX_SAMPLE_LINES = 1000;
/** A sample of very long lines ends early, once it has both this many lines and characters. */
const MIN_SAMPLE_LINES = 10;
const MAX_SAMPLE_LENGTH = 100_000;

/** A graph file as lines and as rows of fields. Format detection looks at samples of them. */
export class GraphFile {
  #sampleLines?: Line[];
  #sampleRows?: FieldRow[];
  #delimiter?: string;

  /**
   * @param isDirected Whether the user asked for each edge to be read as an arc.
   * @param format The format that the user named, if any.
   */
  constructor(
    readonly source: Source,
    readonly isDirected = false,
    readonly format?: InputFormat,
  ) {}

  /** The start of the text, including comments. */
  get opening(): string {
    return this.source.text.slice(0, OPENING_LENGTH);
  }

  /** The first lines that are not comments. Throws if there are none. */
  get sampleLines(): Line[] {
    this.#sampleLines ??= this.#takeSample(readContentLines(this.source));
    return this.#sampleLines;
  }

  /** The first rows. Throws if there are none. */
  get sampleRows(): FieldRow[] {
    this.#sampleRows ??= this.#takeSample(this.rows());
    return this.#sampleRows;
  }

  /** The character between fields, or `SPACES`. */
  get delimiter(): string {
    this.#delimiter ??= detectDelimiter(this.sampleLines);
    return this.#delimiter;
  }

  sampleRowsBelow(line: Line | undefined): FieldRow[] {
    return this.sampleRows.filter((row) => row.number > (line?.number ?? 0));
  }

  rows(): Generator<FieldRow> {
    return readRows(this.source, new CommentFilter(this.source, this.delimiter, this.format));
  }

  /** Visits the rows below `line`, or all rows. An `InputError` gets the current line number. */
  forEachRowBelow(line: Line | undefined, visit: (row: FieldRow) => void): void {
    const start = line?.number ?? 0;
    this.source.forEachLine((row) => {
      if (row.number > start) visit(row as FieldRow);
    }, this.rows());
  }

  /** Runs `action`. An `InputError` without a location gets that of `line`. */
  atLine<T>(line: Line | undefined, action: () => T): T {
    return withLocation(this.source.file, () => line?.number, action);
  }

  /** Runs `action`. An `InputError` without a location gets the line at `offset()`. */
  atOffset<T>(offset: () => number, action: () => T): T {
    return withLocation(this.source.file, () => this.source.lineNumberAt(offset()), action);
  }

  #takeSample<T extends Line>(lines: Iterable<T>): T[] {
    const sample: T[] = [];
    let length = 0;
    for (const line of lines) {
      sample.push(line);
      length += line.text.length;
      const isLong = length > MAX_SAMPLE_LENGTH && sample.length >= MIN_SAMPLE_LINES;
      if (isLong || sample.length === MAX_SAMPLE_LINES) break;
    }
    if (sample.length === 0) throw this.source.error("the file is empty");
    return sample;
  }
}
