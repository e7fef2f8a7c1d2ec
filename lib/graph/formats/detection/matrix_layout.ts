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
  return rows.every((cells, i) => parseCell(cells[i] ?? "") === 0);
}

function isSymmetric(rows: Cells): boolean {
  return isSquare(rows) &&
    rows.every((cells, a) => cells.every((cell, b) => parseCell(cell) === parseCell(rows[b][a])));
}

/** Returns whether the rows could start a matrix of bits, or of weights with a zero diagonal. */
export function looksLikeMatrix(rows: Cells): boolean {
  const order = rows[0]?.length ?? 0;
  if (areBits(rows)) {
    if (order > MAX_EDGE_WIDTH) return true;
    return order === 3 ? isSquare(rows) : order === 2 && isSymmetric(rows);
  }
  const areNumbers = rows.every((cells) =>
    cells.length === order && !cells.some((cell) => Number.isNaN(parseCell(cell)))
  );
  return areNumbers && hasZeroDiagonal(rows) &&
    (order > MAX_EDGE_WIDTH || (order === 3 && isSymmetric(rows)));
}

/** Returns the cells of the first rows below `line`. */
function sampleCells(file: GraphFile, line: Line | undefined): string[][] {
  const rows = file.sampleRowsBelow(line).slice(0, SAMPLE_ROWS);
  const footer = rows.findIndex(isMatrixFooter);
  return (footer < 0 ? rows : rows.slice(0, footer)).map(splitCells);
}

function findLayoutBelowCounts(file: GraphFile, counts: DeclaredCounts): MatrixLayout | undefined {
  const { order, size = order, line } = counts;
  let rows = sampleCells(file, line);
  const hasSecondGraph = order > 1 && rows[order]?.join() === line.text;
  if (hasSecondGraph) rows = rows.slice(0, order);
  const width = rows[0]?.length;
  const layout = { order, lineAbove: line, counts };
  const isMatrix = looksLikeMatrix(rows);
  const isBitSquare = areBits(rows) && isSquare(rows);
  if (width === order && (order > 2 || size === order) && (isMatrix || isBitSquare)) return layout;
  const isTriangle = areBits(rows) && rows.length === Math.min(order - 1, SAMPLE_ROWS) &&
    rows.every((cells, i) => cells.length === order - 1 - i);
  if (isTriangle && (order > 2 || counts.isLabeled)) return { ...layout, isUpperTriangle: true };
  // The parser reports a count that differs from the width of the matrix.
  const isMiscounted = isMatrix && Math.min(width, rows.length) > MAX_EDGE_WIDTH &&
    !/^[01]+$/.test(line.text);
  return isMiscounted ? { ...layout, order: width } : undefined;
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
  // The numbers that pandas gives to columns could pass for a row of weights.
  const hasNumberedColumns = top.length > 2 && areColumnNumbers(top) && areBits(body);
  if (!hasNumberedColumns && looksLikeMatrix(rows)) return { order: top.length, lineAbove: title };

  const unlabeled = rows.map((row) => row.slice(1));
  const startWithLabels = rows.every(([label]) => label && !isNumeric(label)) ||
    rows.every(([label], i) => Number(label) === Number(top[0]) + i);
  const isLargeEnough = top.length > 3 && rows.length > 2;
  if (
    startWithLabels && isLargeEnough && hasZeroDiagonal(unlabeled) && looksLikeMatrix(unlabeled)
  ) {
    return { order: top.length - 1, lineAbove: title, hasRowLabels: true };
  }

  if (body.length === 0) return undefined;
  const layout = layoutWithHeader(file, title);
  const cells = layout.hasRowLabels ? unlabeled.slice(1) : body;
  if (cells[0].length === layout.order && looksLikeMatrix(cells)) return layout;
  // Row labels that repeat the column names identify a matrix even if some cells are invalid.
  const labelsMatch = layout.hasRowLabels && layout.order > 2 && body.length > 2 &&
    body.every(([label], i) => label === layout.columnNames?.[i]);
  return labelsMatch && cells.some((row) => row.filter(isBit).length > 1) ? layout : undefined;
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
