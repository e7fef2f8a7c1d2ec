import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import { formatCount, quote } from "../../../base/format.ts";
import { directedError, Draft, type Reading } from "../draft.ts";
import { isNumber } from "./cells.ts";

const TRUTH_VALUES = new Map([["true", 1], ["false", 0]]);

/** A cell's number, or NaN. */
export function valueOf(cell: string): number {
  if (cell === "0") return 0;
  if (cell === "1") return 1;
  if (isNumber(cell)) return /^0\d/.test(cell) ? NaN : Number(cell.replace(",", "."));
  return TRUTH_VALUES.get(cell.toLowerCase()) ?? NaN;
}

export function isBit(cell: string): boolean {
  const value = valueOf(cell);
  return value === 0 || value === 1;
}

/** Whether rows could be the first of a matrix of weights: numbers, with a zero diagonal. */
export function holdsWeights(rows: readonly (readonly string[])[], order: number): boolean {
  const areNumbers = rows.every((cells, row) =>
    cells.length === order && valueOf(cells[row] ?? "") === 0 &&
    cells.every((cell) => !Number.isNaN(valueOf(cell)))
  );
  // Three columns are also an edge and its weight, so those must be symmetric too.
  const isSymmetric = (): boolean =>
    rows.length === order &&
    rows.every((cells, a) => cells.every((cell, b) => valueOf(cell) === valueOf(rows[b][a])));
  return areNumbers && (order > 3 || (order === 3 && isSymmetric()));
}

/** Reads an adjacency matrix row by row. Every cell that is not zero is an edge. */
export class MatrixRows {
  /** The rows read so far. */
  count = 0;
  readonly #draft: Draft;
  /** For each row, how many edges the rows above it have in its column. */
  readonly #edgesAbove: Int32Array;
  #hasWeights = false;

  constructor(readonly order: number, isDirected: boolean, names?: readonly string[]) {
    this.#draft = new Draft(isDirected);
    if (!names) this.#draft.addNumbered(order, 0);
    for (const name of names ?? []) this.#draft.vertex(name);
    if (this.#draft.order < order || names?.includes("")) {
      throw new InputError("each column needs a name of its own");
    }
    this.#edgesAbove = new Int32Array(order);
  }

  add(cells: readonly string[], line?: Line): void {
    const row = this.#nextRow(cells, this.order);
    const draft = this.#draft;
    const oneWay = (): InputError =>
      directedError(`row and column ${quote(draft.names[row])} differ`);
    for (let column = 0; column < cells.length; column++) {
      if (!this.#isEdge(cells[column], line)) continue;
      if (column === row && valueOf(cells[column]) !== 1 && this.#hasWeights) {
        throw new InputError("a matrix of weights has zeros on its diagonal");
      }
      if (column === row || draft.isDirected) draft.join(row, column, line);
      else if (column > row) this.#edgesAbove[column] += Number(draft.addEdge(row, column));
      else if (draft.toll(row, column) === undefined) throw oneWay();
      else this.#edgesAbove[row]--;
    }
    if (this.#edgesAbove[row] !== 0) throw oneWay();
  }

  /** Adds a row that holds only the cells right of the diagonal. */
  addUpper(cells: readonly string[], line?: Line): void {
    const row = this.#nextRow(cells, this.order - this.count - 1);
    cells.forEach((cell, i) => {
      if (this.#isEdge(cell, line)) this.#draft.joinBothWays(row, row + 1 + i);
    });
  }

  /** `labels` name the rows of a matrix whose columns have no names. */
  reading(labels: readonly string[] = []): Reading {
    if (this.count < this.order) {
      throw new InputError(`a matrix with ${this.order} columns has too few rows`);
    }
    return this.#draft.labelled(labels);
  }

  #nextRow(cells: readonly string[], width: number): number {
    if (this.count >= this.order) {
      throw new InputError(`a matrix with ${this.order} columns has too many rows`);
    }
    if (cells.length !== width) {
      throw new InputError(`this row has ${formatCount(cells.length, "cell")}, not ${width}`);
    }
    return this.count++;
  }

  #isEdge(cell: string, line?: Line): boolean {
    const value = valueOf(cell);
    if (Number.isNaN(value)) throw new InputError(`a matrix holds numbers, not ${quote(cell)}`);
    if (value !== 0 && value !== 1 && !this.#hasWeights) {
      this.#hasWeights = true;
      this.#draft.warn("the matrix holds weights; every cell that is not 0 is an edge", line);
    }
    return value !== 0;
  }
}
