// Parses adjacency matrices. Every positive cell is an edge.
import { InputError } from "../../../base/errors.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import { type FieldRow, splitNames } from "../rows.ts";
import { isEndMarker, isInteger, isInvariantLine, isNumeric, NAUTY_TITLE } from "../syntax.ts";

/** Where the cells of a matrix are in its file. */
export interface MatrixLayout {
  readonly order: number;
  /** The title, counts or header directly above the first row of cells. */
  readonly lineAbove?: Line;
  readonly counts?: DeclaredCounts;
  readonly columnNames?: string[];
  readonly hasRowLabels?: boolean;
  readonly isUpperTriangle?: boolean;
}

/** Matches the words for a missing or infinite weight, which mean that there is no edge. */
const MISSING_CELL = /^(na|n\/a|#n\/a|<na>|nan|null|none|inf|infinity|∞)$/i;
/** Matches the large numbers that programs use in place of infinity. */
const LARGE_CELL = /^(9{2,}|10{3,}|2147483647|1e\+?\d+)(\.0*)?$/i;

/** Returns the value of a cell: 0 if it means that there is no edge, and NaN if it is invalid. */
export function parseCell(cell: string): number {
  if (cell === "0") return 0;
  if (cell === "1") return 1;
  if (isNumeric(cell)) return /^0\d/.test(cell) ? NaN : Number(cell.replace(",", "."));
  if (/^true$/i.test(cell)) return 1;
  return /^(|-|\.|false)$/i.test(cell) || MISSING_CELL.test(cell) ? 0 : NaN;
}

/** Returns the cells of a row such as `0 1 1` or `011`. Empty cells are kept up to `width`. */
export function splitCells({ fields, text, emptyCount = 0 }: FieldRow, width = 0): string[] {
  const padding = Math.min(emptyCount, width - fields.length);
  if (padding > 0) return fields.concat(Array(padding).fill(""));
  if (fields.length > 1 || text.includes('"')) return fields;
  return /^[01]{1,100000}$/.test(fields[0]) ? [...fields[0]] : splitNames(text);
}

export function isMatrixFooter({ text }: Line): boolean {
  return isEndMarker(text) || isInvariantLine(text) || NAUTY_TITLE.test(text);
}

/** Builds a graph from the rows of a matrix. */
export class MatrixReader {
  rowCount = 0;
  readonly #builder: ParsedGraphBuilder;
  /** For each vertex, the number of edges to it from earlier rows that its own row must repeat. */
  readonly #expectedEdges: Int32Array;
  #hasZero = false;
  #missingCell?: string;
  #largeCell?: string;

  constructor(readonly layout: MatrixLayout, isDirected: boolean) {
    const { order, columnNames } = layout;
    this.#builder = new ParsedGraphBuilder(isDirected);
    if (columnNames) columnNames.forEach((name) => this.#builder.vertex(name));
    else this.#builder.addNumberedVertices(order, 0);
    if (this.#builder.order < order || columnNames?.includes("")) {
      throw new InputError("each column needs a distinct name");
    }
    this.#expectedEdges = new Int32Array(order);
  }

  get isComplete(): boolean {
    return this.rowCount === this.layout.order;
  }

  addRow(cells: readonly string[], line?: Line): void {
    const { order } = this.layout;
    if (this.isComplete) throw new InputError(`a matrix with ${order} columns has too many rows`);
    const row = this.rowCount++;
    if (cells.length !== order) {
      throw new InputError(`this row has ${formatCount(cells.length, "cell")}, not ${order}`);
    }
    for (const [column, cell] of cells.entries()) {
      const value = parseCell(cell);
      if (Number.isNaN(value)) throw new InputError(`a matrix holds numbers, not ${quote(cell)}`);
      if (value > 0) this.#addEdge(row, column, line);
      if (column === row || value === 1) continue;
      if (value < 0) throw unclearCellError(cell);
      if (value > 0 && LARGE_CELL.test(cell)) this.#largeCell = cell;
      if (value === 0 && (cell === "0" || isNumeric(cell))) this.#hasZero = true;
      else if (value === 0 && MISSING_CELL.test(cell)) this.#missingCell = cell;
    }
    if (this.#hasZero && this.#missingCell) throw unclearCellError(this.#missingCell);
    if (this.#expectedEdges[row] !== 0) this.#noteAsymmetry(row, line);
  }

  finish(rowLabels: readonly string[] = []): ParsedGraph {
    const { order } = this.layout;
    if (!this.isComplete) throw new InputError(`a matrix with ${order} columns has too few rows`);
    const hasEveryEdge =
      this.#builder.size * (this.#builder.isDirected ? 1 : 2) === order * (order - 1);
    if (hasEveryEdge && this.#largeCell) throw unclearCellError(this.#largeCell);
    return this.#builder.finishWithLabels(rowLabels);
  }

  #addEdge(row: number, column: number, line?: Line): void {
    const isNew = this.#builder.connect(row, column, line);
    if (column > row) this.#expectedEdges[column]++;
    else if (isNew) this.#noteAsymmetry(row, line);
    else if (column < row) this.#expectedEdges[row]--;
  }

  #noteAsymmetry(row: number, line?: Line): void {
    const reason = `row and column ${quote(this.#builder.names[row])} differ`;
    this.#builder.directionSign ??= { reason, line };
  }
}

function unclearCellError(cell: string): InputError {
  return new InputError(
    `cannot tell whether ${quote(cell)} is an edge; write 0 for no edge and 1 for an edge`,
  );
}

/** Parses the rows of bits above the diagonal, as `listg -t` prints them. */
function parseUpperTriangle(file: GraphFile, { order, lineAbove }: MatrixLayout): ParsedGraph {
  const builder = new ParsedGraphBuilder();
  builder.addNumberedVertices(order, 0);
  let from = 0;
  file.forEachRowBelow(lineAbove, (row) => {
    const bits = row.fields.join("");
    if (bits.length !== order - 1 - from || /[^01]/.test(bits)) {
      throw new InputError("this is not the next row of the triangle");
    }
    for (const { index } of bits.matchAll(/1/g)) builder.addEdge(from, from + 1 + index);
    from++;
  });
  if (from < order - 1) throw new InputError("the triangle has too few rows");
  return builder.finish();
}

export function parseMatrix(file: GraphFile, layout: MatrixLayout): ParsedGraph {
  if (layout.isUpperTriangle) return parseUpperTriangle(file, layout);
  const { order, lineAbove, counts, columnNames } = layout;
  const reader = file.atLine(lineAbove, () => new MatrixReader(layout, file.isDirected));
  const rowLabels: string[] = [];
  file.forEachRowBelow(lineAbove, (row) => {
    if (reader.isComplete) {
      const startsAgain = NAUTY_TITLE.test(row.text) || row.text === counts?.line.text;
      if (startsAgain) throw multipleGraphsError();
      if (isMatrixFooter(row) || (row.text === "0" && order > 1)) return;
    }
    const cells = splitCells(row, layout.hasRowLabels ? order + 1 : order);
    const hasLabel = layout.hasRowLabels && cells.length > order && !reader.isComplete;
    if (hasLabel && columnNames) checkRowLabel(cells[0], columnNames, reader.rowCount);
    else if (hasLabel) rowLabels.push(cells[0]);
    reader.addRow(hasLabel ? cells.slice(1) : cells, row);
  });
  return reader.finish(rowLabels);
}

/** Throws unless the label is the name of the matching column or the number of the row. */
function checkRowLabel(label: string, columnNames: readonly string[], row: number): void {
  const name = columnNames[row];
  const isRowNumber = !isInteger(name) && [String(row), String(row + 1)].includes(label);
  if (label.toLowerCase() !== name.toLowerCase() && !isRowNumber) {
    throw new InputError(`this should be the row of ${quote(name)}`);
  }
}
