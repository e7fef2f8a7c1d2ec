// Adjacency matrices, with or without counts, a title, labels and an end mark.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { type Reading, severalGraphsError } from "../draft.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isEndMark, isInteger, isInvariant, isNumber, looseFields, type Row } from "./cells.ts";
import { areColumnNumbers } from "./columns.ts";
import { countError, type Counts, countsAbove, NAUTY_TITLE } from "./counts.ts";
import { holdsWeights, isBit, MatrixRows, valueOf } from "./matrix_rows.ts";

const SAMPLE_ROWS = 5;
const LONGEST_TITLE = 2;
/** Rows this narrow could be edges, so they must also make a square. */
const EDGE_WIDTH = 3;

/** Where the cells of a matrix stand in its file. */
interface Shape {
  /** The line above the first row, or 0. */
  readonly after: number;
  readonly order: number;
  readonly names?: string[];
  readonly hasRowLabels?: boolean;
  readonly isUpperTriangle?: boolean;
  readonly counts?: Counts;
}

/** Cells may be separated, or run together as `0110`. */
function cellsOf({ fields, text }: Row): string[] {
  if (fields.length > 1 || text.includes('"')) return fields;
  return /^[01]{1,100000}$/.test(fields[0]) ? [...fields[0]] : looseFields(text);
}

function isBelowMatrix({ text }: Row): boolean {
  return isEndMark(text) || isInvariant(text) || NAUTY_TITLE.test(text);
}

/** The cells of the first rows from `head[start]` on. */
function sampleFrom(head: readonly Row[], start: number): string[][] {
  const rows = head.slice(start, start + SAMPLE_ROWS);
  const end = rows.findIndex(isBelowMatrix);
  return rows.slice(0, end < 0 ? undefined : end).map(cellsOf);
}

function areCells(rows: readonly string[][], order: number, isVouchedFor: boolean): boolean {
  if (rows.length === 0) return false;
  if (!rows.every((cells) => cells.every(isBit))) return holdsWeights(rows, order);
  if (order > EDGE_WIDTH) return true;
  const isSquare = rows.length === order && rows.every((cells) => cells.length === order);
  return isSquare && (isVouchedFor || order === 3 || (order === 2 && rows[0][1] === rows[1][0]));
}

function countedShape({ head }: GraphText, counts: Counts): Shape | undefined {
  const { order, line } = counts;
  const below = sampleFrom(head, head.findIndex(({ number }) => number === line.number) + 1);
  const hasSecondGraph = order > 1 && below[order]?.join() === line.text;
  const rows = hasSecondGraph ? below.slice(0, order) : below;
  const width = rows[0]?.length;
  const shape = { after: line.number, order, counts };
  const isPlausible = order > 2 || [undefined, order].includes(counts.size);
  if (isPlausible && width === order && areCells(rows, order, true)) return shape;
  const narrows = rows.length === Math.min(order - 1, SAMPLE_ROWS) &&
    rows.every((cells, i) => cells.length === order - 1 - i && cells.every(isBit));
  if (narrows && (order > 2 || counts.isCertain)) return { ...shape, isUpperTriangle: true };
  const isMiscounted = width > EDGE_WIDTH && !/^[01]+$/.test(line.text) &&
    rows.length > EDGE_WIDTH && areCells(rows, width, false);
  return isMiscounted ? { ...shape, order: width } : undefined;
}

/** The shape of a matrix whose first row, or row of column titles, is `head[start]`. */
function shapeFrom(head: readonly Row[], start: number, isNamed: boolean): Shape | undefined {
  const rows = sampleFrom(head, start);
  const [top, ...body] = rows;
  if (!top) return undefined;
  const after = head[start - 1]?.number ?? 0;
  const plain = { after, order: top.length };
  // The numbers that pandas gives to columns could pass for a row of weights.
  const hasNumberedColumns = top.length > 2 && areColumnNumbers(top) && body.flat().every(isBit);
  if (!hasNumberedColumns && areCells(rows, top.length, false)) return plain;
  const unlabelled = (labelled: string[][]): string[][] => labelled.map((row) => row.slice(1));
  const order = top.length - 1;
  const hasLabels = rows.every(([label]) => label && !isNumber(label)) ||
    rows.every(([label], i) => Number(label) === Number(top[0]) + i);
  const bare = unlabelled(rows);
  const hasZeroDiagonal = bare.every((cells, i) => valueOf(cells[i] ?? "") === 0);
  const isLabelled = hasLabels && hasZeroDiagonal && order > 2 && rows.length > 2;
  if (isLabelled && areCells(bare, order, false)) {
    return { after, order, hasRowLabels: true };
  }
  if (body.length === 0) return isNamed ? plain : undefined;
  const hasCorner = top[0] === "" ||
    (top.length === body[0].length && top[1] === body[0][0] && !body[0].every(isBit));
  const names = hasCorner ? top.slice(1) : top;
  const hasRowLabels = body[0].length > names.length;
  const cells = hasRowLabels ? unlabelled(body) : body;
  const titled = { after: head[start].number, order: names.length, names, hasRowLabels };
  const labelsMatch = hasRowLabels && names.length > 2 && body.length > 2 &&
    body.every(([label], i) => label === names[i]);
  const fits = cells[0].length === names.length && areCells(cells, names.length, labelsMatch);
  const hasBits = cells.some((row) => row.filter(isBit).length > 1);
  if (fits || (labelsMatch && hasBits)) return titled;
  if (!isNamed) return undefined;
  return top.every(isNumber) && !hasRowLabels ? plain : titled;
}

function shapeOf(text: GraphText): Shape | undefined {
  for (const counts of countsAbove(text.lines)) {
    const shape = countedShape(text, counts);
    if (shape) return shape;
  }
  const { head, isNamed } = text;
  for (let start = 0; start <= LONGEST_TITLE; start++) {
    const shape = shapeFrom(head, start, false);
    if (shape && (start === 0 || shape.order > 2)) return shape;
    if (!/\p{L}/u.test(head[start]?.text ?? "") || /[01][\s,;]*[01]/.test(head[start].text)) break;
  }
  return isNamed ? shapeFrom(head, 0, true) : undefined;
}

function checkLabel(label: string, names: readonly string[], row: number): void {
  const isRowNumber = isInteger(label) && !isInteger(names[row]) && [row, row + 1].includes(+label);
  if (label.toLowerCase() === names[row].toLowerCase() || isRowNumber) return;
  throw new InputError(`this should be the row of ${quote(names[row])}`);
}

function readMatrix(text: GraphText, shape: Shape): Reading {
  const { order, names, counts } = shape;
  const top = text.head.find(({ number }) => number >= shape.after);
  const matrix = text.at(top, () => {
    if (counts && counts.order !== order) throw countError(counts.order, order, "row");
    return new MatrixRows(order, text.isDirected, names);
  });
  const labels: string[] = [];
  const rows = shape.isUpperTriangle ? order - 1 : order;
  text.forEachRow(shape.after, (row) => {
    if (matrix.count === rows) {
      if (NAUTY_TITLE.test(row.text) || row.text === counts?.line.text) throw severalGraphsError();
      if (isBelowMatrix(row) || (row.text === "0" && order > 1)) return;
    }
    let cells = cellsOf(row);
    if (shape.hasRowLabels && cells.length > order && matrix.count < order) {
      if (names) checkLabel(cells[0], names, matrix.count);
      else labels.push(cells[0]);
      cells = cells.slice(1);
    }
    if (shape.isUpperTriangle) matrix.addUpper(cells, row);
    else matrix.add(cells, row);
  });
  if (shape.isUpperTriangle && matrix.count === rows) matrix.addUpper([]);
  return text.at(undefined, () => matrix.reading(labels));
}

export const MATRIX: Format = {
  names: ["matrix"],
  about: "an adjacency matrix",
  read(text) {
    const shape = shapeOf(text);
    return shape && readMatrix(text, shape);
  },
};
