// Almost any text can be parsed as an edge list. These checks refuse text that is probably not one.
import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import type { ParsedGraphBuilder } from "../parsed_graph.ts";
import { type EdgeRowValidator, FIRST_TWO_COLUMNS } from "../parsers/edge_list.ts";
import type { FieldRow } from "../rows.ts";
import { isInteger, isNumeric } from "../syntax.ts";

/** The error for a row that is an edge only if fields that may be vertices are dropped. */
export class UnclearRowError extends InputError {
  constructor(file: GraphFile, row: FieldRow) {
    super(`cannot tell what ${quote(row.text)} holds`, file.source.file, row.number);
  }
}

export class UnclearRowValidator implements EdgeRowValidator {
  /** The words in the column after the two ends, each with the first row that has it. */
  readonly #extraWords = new Map<string, FieldRow>();
  #expectedWidth?: number;

  constructor(readonly file: GraphFile, readonly columns = FIRST_TWO_COLUMNS) {}

  checkRow(row: FieldRow, fields: readonly string[]): void {
    const { delimiter } = this.file;
    const { from, header } = this.columns;
    const mayHaveOddName = fields.length === 1 || /[^\w .]/.test(row.text);
    if (mayHaveOddName && !row.text.includes('"')) this.#checkNames(row, fields);
    const width = fields.length - from;
    const hasEmptyWeight = width === 2 && delimiter !== SPACES && row.text.endsWith(delimiter);
    if (width === 1 || hasEmptyWeight || (header && width <= header.fields.length)) return;
    const extra = fields[from + 2];
    const isWord = extra !== undefined && !isNumeric(extra);
    if (isWord && !this.#extraWords.has(extra)) this.#extraWords.set(extra, row);
    // Words after two numbers are not vertices, however many there are.
    if (isWord && isInteger(fields[from]) && isInteger(fields[from + 1])) return;
    this.#expectedWidth ??= width;
    if (width !== this.#expectedWidth || width > 3) throw new UnclearRowError(this.file, row);
  }

  finish(builder: ParsedGraphBuilder, edgeRowCount: number): void {
    for (const [word, row] of this.#extraWords) {
      if (builder.indexOf(word) >= 0) throw new UnclearRowError(this.file, row);
    }
    const [first] = this.#extraWords;
    if (!first || builder.names.every(isInteger)) return;
    // Kinds of edge repeat. Words that never repeat may be neighbours, or the rest of a name.
    const [word, row] = first;
    const areKinds = this.#extraWords.size < edgeRowCount || !/^[\p{L}\p{N}_]+$/u.test(word);
    if (!areKinds) throw new UnclearRowError(this.file, row);
    builder.warn(`read ${quote(word)} as the kind of an edge, not as a vertex`, row);
  }

  /** Throws if an unquoted name contains another separator or an unbalanced bracket. */
  #checkNames(row: FieldRow, fields: readonly string[]): void {
    const { delimiter } = this.file;
    if (/\t| -> /.test(fields[0])) throw new UnclearRowError(this.file, row);
    const hasOtherSeparator = delimiter === SPACES
      ? fields.slice(0, 2).some((name) => /^[^(][^,;]*[,;]/.test(name))
      : fields.length === 1 && /[\s,;]/.test(fields[0]) && !row.text.includes(delimiter);
    if (hasOtherSeparator) {
      throw new InputError(
        `${quote(row.text)} is not separated like the other lines; if that is one name, quote it`,
      );
    }
    if (!/[([{}\])]/.test(row.text)) return;
    for (const name of [fields[this.columns.from], fields[this.columns.to]]) {
      if (!name || name.split(/[([{]/).length === name.split(/[)\]}]/).length) continue;
      throw new InputError(
        `the brackets in ${quote(name)} do not balance; if that is a name, quote it`,
      );
    }
  }
}
