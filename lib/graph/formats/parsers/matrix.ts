// Parses adjacency matrices. Every cell that is not zero is an edge.
import { InputError } from "../../../base/errors.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  directedGraphError,
  formatWrongCount,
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
  /** Whether each row has only the cells to the right of the diagonal. */
  readonly isUpperTriangle?: boolean;
}

const BOOLEAN_CELLS = new Map([["true", 1], ["false", 0]]);

/** Returns the value of a cell, or NaN if the cell is not a number. */
export function parseCell(cell: string): number {
  if (cell === "0") return 0;
  if (cell === "1") return 1;
  if (isNumeric(cell)) return /^0\d/.test(cell) ? NaN : Number(cell.replace(",", "."));
  return BOOLEAN_CELLS.get(cell.toLowerCase()) ?? NaN;
}

/** Returns the cells of a row, which may be separated or written together as in `0110`. */
export function splitCells({ fields, text }: FieldRow): string[] {
  if (fields.length > 1 || text.includes('"')) return fields;
  return /^[01]{1,100000}$/.test(fields[0]) ? [...fields[0]] : splitNames(text);
}

export function isMatrixFooter({ text }: Line): boolean {
  return isEndMarker(text) || isInvariantLine(text) || NAUTY_TITLE.test(text);
}

/** Builds a graph from the rows of a matrix. An undirected graph needs a symmetric matrix. */
export class MatrixReader {
  rowCount = 0;
  readonly #builder: ParsedGraphBuilder;
  /** For each vertex, the number of edges to it from earlier rows that its own row must repeat. */
  readonly #expectedEdges: Int32Array;
  #hasWeights = false;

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
    return this.rowCount === this.layout.order - (this.layout.isUpperTriangle ? 1 : 0);
  }

  addRow(cells: readonly string[], line?: Line): void {
    const { order, isUpperTriangle } = this.layout;
    if (this.isComplete) throw new InputError(`a matrix with ${order} columns has too many rows`);
    const row = this.rowCount++;
    const firstColumn = isUpperTriangle ? row + 1 : 0;
    const width = order - firstColumn;
    if (cells.length !== width) {
      throw new InputError(`this row has ${formatCount(cells.length, "cell")}, not ${width}`);
    }
    for (let i = 0; i < width; i++) {
      const value = parseCell(cells[i]);
      if (Number.isNaN(value)) {
        throw new InputError(`a matrix holds numbers, not ${quote(cells[i])}`);
      }
      if (value !== 0) this.#addEdge(row, firstColumn + i, value, line);
    }
    if (this.#expectedEdges[row] !== 0) throw this.#asymmetryError(row);
  }

  finish(rowLabels: readonly string[] = []): ParsedGraph {
    if (this.isComplete) return this.#builder.finishWithLabels(rowLabels);
    throw new InputError(`a matrix with ${this.layout.order} columns has too few rows`);
  }

  #addEdge(row: number, column: number, value: number, line?: Line): void {
    const builder = this.#builder;
    if (value !== 1 && column === row) {
      throw new InputError("a matrix of weights must have zeros on its diagonal");
    }
    if (value !== 1 && !this.#hasWeights) {
      this.#hasWeights = true;
      builder.warn("the matrix holds weights; every cell that is not 0 is an edge", line);
    }
    if (this.layout.isUpperTriangle) builder.connectBothWays(row, column);
    else if (column === row || builder.isDirected) builder.connect(row, column, line);
    else if (column > row) {
      builder.addEdge(row, column);
      this.#expectedEdges[column]++;
    } else if (builder.toll(row, column) === undefined) throw this.#asymmetryError(row);
    else this.#expectedEdges[row]--;
  }

  #asymmetryError(row: number): InputError {
    return directedGraphError(`row and column ${quote(this.#builder.names[row])} differ`);
  }
}

export function parseMatrix(file: GraphFile, layout: MatrixLayout): ParsedGraph {
  const { order, lineAbove, counts, columnNames } = layout;
  if (counts && counts.order !== order) {
    throw file.source.error(formatWrongCount(counts.order, order, "row"), counts.line);
  }
  const reader = file.atLine(lineAbove, () => new MatrixReader(layout, file.isDirected));
  const rowLabels: string[] = [];
  file.forEachRowBelow(lineAbove, (row) => {
    if (reader.isComplete) {
      const startsAgain = NAUTY_TITLE.test(row.text) || row.text === counts?.line.text;
      if (startsAgain) throw multipleGraphsError();
      if (isMatrixFooter(row) || (row.text === "0" && order > 1)) return;
    }
    const cells = splitCells(row);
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
