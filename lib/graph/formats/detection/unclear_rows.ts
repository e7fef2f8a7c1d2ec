// Almost any text can be parsed as an edge list. These checks refuse text that is probably not one.
import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { Graph } from "../../graph.ts";
import type { GraphFile } from "../graph_file.ts";
import type { ParsedGraphBuilder } from "../parsed_graph.ts";
import { type EdgeRowValidator, FIRST_TWO_COLUMNS } from "../parsers/edge_list.ts";
import type { FieldRow } from "../rows.ts";
import { areConsecutive, isInteger, isNumeric } from "../syntax.ts";
import { columnsShareNames } from "./columns.ts";

/** The error for a row that is an edge only if fields that may be vertices are dropped. */
export class UnclearRowError extends InputError {
  constructor(file: GraphFile, row: FieldRow, subject = `what ${quote(row.text)} holds`) {
    super(`cannot tell ${subject}`, file.source.file, row.number);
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
    if (/^(source|from)$/i.test(fields[from]) && /^(target|to)$/i.test(fields[from + 1])) {
      throw new InputError("this row looks like a header, but the file has another header");
    }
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
    const formsGraph = columnsShareNames(this.file.sampleRows, this.columns.from, this.columns.to);
    if (!areKinds || (!formsGraph && this.file.delimiter === SPACES)) {
      throw new UnclearRowError(this.file, row);
    }
  }

  /** Throws if an unquoted name contains another separator or an unbalanced bracket. */
  #checkNames(row: FieldRow, fields: readonly string[]): void {
    const { delimiter } = this.file;
    const hasSymbolAsEnd = delimiter === SPACES && fields.length > 2 &&
      !/[\p{L}\p{N}]/u.test(fields[1]);
    if (hasSymbolAsEnd || /\t| (<?-+>|--|\\\[\w+\]) /.test(fields[0])) {
      throw new UnclearRowError(this.file, row);
    }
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

/** Captures the vertex in a neighbour with a weight or kind, such as `b(4)`, `b:4` or `(b, 4)`. */
const ANNOTATED_NAME = /^\(?([^\s()[:=/,]+)[\s([:=/,]/;

/** Returns whether names and numbers alternate, as in `a: b 4 c 2` and `1: 2 bus 3 taxi`. */
function hasAlternatingItems([head, ...items]: readonly string[]): boolean {
  return items.length % 2 === 0 &&
    items.every((item, i) => (isNumeric(item) === isNumeric(head)) === (i % 2 === 0));
}

/** Returns whether the rows are symmetric adjacency lists of the vertices from `first` on. */
function areHeadlessLists(rows: readonly string[][], first: number): boolean {
  return rows.every((row, i) =>
    row.every((name) =>
      Number(name) !== first + i && rows[Number(name) - first]?.includes(String(first + i))
    )
  );
}

/** Returns why a graph whose format was detected is probably not the one in the file, if it is. */
export function findDoubt({ sampleLines, opening }: GraphFile, graph: Graph): string | undefined {
  const names = graph.names();
  if (graph.size === 0 && !areConsecutive(new Set(names))) return "no line holds an edge";
  const rows = sampleLines.map(({ text }) => text.split(/[\s,;:]+/).filter(Boolean))
    .filter((row) => row.length > 1);
  const annotated = names.filter((name) => {
    const prefix = ANNOTATED_NAME.exec(name)?.[1] ?? "";
    return graph.indexOf(prefix) >= 0 || (isInteger(prefix) && isInteger(names[0]));
  });
  const areMany = annotated.length > 1 && 3 * annotated.length >= names.length;
  if (areMany && !opening.includes('"')) return "the names seem to include weights or kinds";
  if (!rows.some((row) => row.length > 2)) return undefined;
  if (rows.every(hasAlternatingItems) && rows.some((row) => graph.indexOf(row[4] ?? "") >= 0)) {
    return "the lists seem to include weights or kinds";
  }
  const [last, ...otherLasts] = new Set(rows.map((row) => row.at(-1)!));
  const hasTerminator = otherLasts.length === 0 && /^(0|-1)$/.test(last) &&
    graph.indexOf(last) >= 0;
  const isRagged = rows.some((row) => row.length !== rows[0].length);
  if (hasTerminator && (isRagged || rows[0].length > 3)) {
    return `each list ends in ${last}, which may be an end marker`;
  }
  const lackHeads = areHeadlessLists(rows, 0) || areHeadlessLists(rows, 1);
  return lackHeads ? "each row may be a list that does not start with its own vertex" : undefined;
}
