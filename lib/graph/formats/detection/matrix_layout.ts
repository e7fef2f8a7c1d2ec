// Tests whether rows are an adjacency matrix, and finds its counts, title and labels.
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import type { DeclaredCounts } from "../parsed_graph.ts";
import { isMatrixFooter, type MatrixLayout, parseCell, splitCells } from "../parsers/matrix.ts";
import { isNumeric } from "../syntax.ts";
import { areColumnNumbers, MAX_TITLE_LINES } from "./columns.ts";
import { findCounts } from "./counts.ts";

type Cells = readonly (readonly string[])[];

const SAMPLE_ROWS = 5;
/** Rows up to this width could be edges with weights, so they must also form a square. */
const MAX_EDGE_WIDTH = 3;

function isBit(cell: string): boolean {
  const value = parseCell(cell);
  return value === 0 || value === 1;
}

function areBits(rows: Cells): boolean {
  return rows.every((cells) => cells.every(isBit));
}

function isSquare(rows: Cells): boolean {
  return rows.every((cells) => cells.length === rows.length);
}

function hasZeroDiagonal(rows: Cells): boolean {
  return rows.every((cells, i) => parseCell(cells[i] ?? "?") === 0);
}

/** Returns whether the rows are symmetric, as far as they go. */
function isSymmetric(rows: Cells): boolean {
  return rows.every((cells, a) =>
    rows.every((other, b) => parseCell(cells[b] ?? "?") === parseCell(other[a] ?? "?"))
  );
}

function areNumbers(rows: Cells, width: number): boolean {
  return rows.every((cells) => cells.length === width && !cells.map(parseCell).includes(NaN));
}

/** Returns whether the rows could start a matrix of bits, or of weights. */
export function looksLikeMatrix(rows: Cells): boolean {
  const order = rows[0]?.length ?? 0;
  if (areBits(rows)) {
    if (order > MAX_EDGE_WIDTH) return true;
    return order > 1 && isSquare(rows) && (order === 3 || isSymmetric(rows));
  }
  if (!areNumbers(rows, order)) return false;
  if (order > MAX_EDGE_WIDTH) {
    return hasZeroDiagonal(rows) || (rows.length > 3 && isSymmetric(rows));
  }
  return order === 3 && isSquare(rows) && hasZeroDiagonal(rows) && isSymmetric(rows);
}

/** Returns whether the file is three rows that could be a matrix, or edges with weights. */
export function mayBeSmallMatrix(file: GraphFile): boolean {
  const rows = sampleCells(file, undefined);
  return rows.length === 3 && areNumbers(rows, 3) && (hasZeroDiagonal(rows) || isSymmetric(rows));
}

/** Returns the cells of the first rows below `line`. */
function sampleCells(file: GraphFile, line: Line | undefined): string[][] {
  const rows = file.sampleRowsBelow(line).slice(0, SAMPLE_ROWS);
  const footer = rows.findIndex(isMatrixFooter);
  const width = Math.max(...file.sampleRows.map(({ fields }) => fields.length));
  return (footer < 0 ? rows : rows.slice(0, footer)).map((row) => splitCells(row, width));
}

function findLayoutBelowCounts(file: GraphFile, counts: DeclaredCounts): MatrixLayout | undefined {
  const { order, size = order, line } = counts;
  const rows = sampleCells(file, line).slice(0, Math.max(2, order));
  const isUpperTriangle = areBits(rows) && rows.length === Math.min(order - 1, SAMPLE_ROWS) &&
    rows.every((cells, i) => cells.length === order - 1 - i) && (order > 2 || counts.isLabeled);
  if (isUpperTriangle) return { order, lineAbove: line, isUpperTriangle };
  const fitsOrder = rows[0]?.length === order && (order > 2 || size === order);
  const isMatrix = looksLikeMatrix(rows) || (areBits(rows) && isSquare(rows));
  return fitsOrder && isMatrix ? { order, lineAbove: line, counts } : undefined;
}

/** Returns the layout that results if the first row below `title` names the columns. */
function layoutWithHeader(file: GraphFile, title: Line | undefined): MatrixLayout {
  const [titles, firstRow] = sampleCells(file, title);
  const hasCornerCell = titles[0] === "" ||
    (titles.length === firstRow.length && titles[1] === firstRow[0] && !firstRow.every(isBit));
  const columnNames = hasCornerCell ? titles.slice(1) : titles;
  const order = columnNames.length;
  const [header] = file.sampleRowsBelow(title);
  return { order, lineAbove: header, columnNames, hasRowLabels: firstRow.length > order };
}

function findLayoutBelowTitle(file: GraphFile, title: Line | undefined): MatrixLayout | undefined {
  const rows = sampleCells(file, title);
  const [top, ...body] = rows;
  if (!top) return undefined;
  const unlabeled = rows.map((row) => row.slice(1));
  const layout = body.length > 0 ? layoutWithHeader(file, title) : undefined;
  const cells = layout?.hasRowLabels ? unlabeled.slice(1) : body;
  // Row labels that repeat the column names identify a matrix, whatever its weights are.
  if (layout?.hasRowLabels && layout.order > 1 && body.length >= Math.min(layout.order, 3)) {
    const labelsMatch = body.every(([label]) => label && layout.columnNames?.includes(label));
    // Without labels, a symmetric matrix also repeats its first row in its first column.
    const isRowOfCells = top.length > layout.order && areNumbers([top], top.length) &&
      (top[0] !== "" || new Set(top).size < top.length);
    const hasCells = areNumbers(cells, layout.order) ||
      cells.some((row) => row.filter(isBit).length > 1);
    const isSymmetricSquare = layout.order > 2 && isSquare(cells) && isSymmetric(cells);
    if ((labelsMatch || isSymmetricSquare) && !isRowOfCells && hasCells) return layout;
  }
  // The numbers that pandas gives to columns could pass for a row of weights.
  const hasNumberedColumns = top.length > 2 && areColumnNumbers(top) && areBits(body);
  if (!hasNumberedColumns && looksLikeMatrix(rows)) return { order: top.length, lineAbove: title };

  const startWithLabels = rows.every(([label]) => label && !isNumeric(label)) ||
    rows.every(([label], i) => Number(label) === Number(top[0]) + i);
  const isLargeEnough = top.length > 3 && rows.length > 2;
  const hasMatrixShape = hasZeroDiagonal(unlabeled) || (top.length > 4 && isSymmetric(unlabeled));
  if (startWithLabels && isLargeEnough && hasMatrixShape && looksLikeMatrix(unlabeled)) {
    return { order: top.length - 1, lineAbove: title, hasRowLabels: true };
  }

  return layout && cells[0].length === layout.order && looksLikeMatrix(cells) ? layout : undefined;
}

/** Returns the layout of the file if its first rows look like a matrix. */
export function findMatrixLayout(file: GraphFile): MatrixLayout | undefined {
  for (const counts of findCounts(file)) {
    const layout = findLayoutBelowCounts(file, counts);
    if (layout) return layout;
  }
  for (const title of [undefined, ...file.sampleRows.slice(0, MAX_TITLE_LINES)]) {
    if (title && (!/\p{L}/u.test(title.text) || /[01][\s,;]*[01]/.test(title.text))) break;
    const layout = findLayoutBelowTitle(file, title);
    if (layout && (!title || layout.order > 2)) return layout;
  }
  return undefined;
}

/** Returns the layout to use for `--from matrix` if the file does not look like a matrix. */
export function defaultMatrixLayout(file: GraphFile): MatrixLayout {
  const top = splitCells(file.sampleRows[0]);
  const withHeader = sampleCells(file, undefined).length > 1 && layoutWithHeader(file, undefined);
  const hasHeader = withHeader && (withHeader.hasRowLabels || !top.every(isNumeric));
  return hasHeader ? withHeader : { order: top.length };
}
