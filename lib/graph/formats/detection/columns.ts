// Finds the header row of an edge list, and the columns that hold the ends of the edges.
import { SPACES } from "../../../base/fields.ts";
import type { GraphFile } from "../graph_file.ts";
import type { EdgeColumns } from "../parsers/edge_list.ts";
import type { FieldRow } from "../rows.ts";
import { areConsecutive, isEndTitle, isNumeric } from "../syntax.ts";

type Rows = readonly FieldRow[];

export const LABEL_FROM_TO: EdgeColumns = { from: 1, to: 2 };
export const FROM_TYPE_TO: EdgeColumns = { from: 0, to: 2 };

/** The number of title lines that may come before a header row. */
export const MAX_TITLE_LINES = 2;
/** Matches what R and pandas write above a column of row numbers. */
const UNTITLED = /^(|unnamed: \d+|\.\.\.\d+)$/i;
/** The titles of the tail and the head of an arc, with the most reliable pair first. */
const TAIL_AND_HEAD_TITLES = [
  [/^source/i, /^target/i],
  [/^from/i, /^to/i],
  [/^(source|src|origin|start|from)/i, /^(target|dst|dest|end|to)/i],
];
const INDEX_TITLE = /^(index|idx|id|row|no\.?|nr|edge[_ ]?(id)?|x)$/i;
const VALUE_TITLE = /^(w$|weight|cost|dist|length|value|count|type|kind|label|name$)/i;

/** Returns whether a name occurs in one of the first two columns. */
export function occursAsEnd(name: string, rows: Rows): boolean {
  return rows.some(({ fields }) => fields[0] === name || fields[1] === name);
}

/** Returns whether the first of three or more columns counts the rows, from 0 or from 1. */
function firstColumnCountsRows(rows: Rows): boolean {
  const first = rows[0]?.fields[0] === "0" ? 0 : 1;
  return rows.length > 0 &&
    rows.every(({ fields }, i) => fields[0] === String(first + i) && fields.length > 2);
}

function namesIn(rows: Rows, ...columns: number[]): Set<string> {
  return new Set(rows.flatMap(({ fields }) => columns.map((column) => fields[column])));
}

function columnsShareNames(rows: Rows, a: number, b: number): boolean {
  return namesIn(rows, a, b).size < namesIn(rows, a).size + namesIn(rows, b).size;
}

/** Returns whether each row has two different names in these columns: two numbers or two words. */
function couldHoldEnds(rows: Rows, { from, to }: EdgeColumns): boolean {
  return rows.every(({ fields }) =>
    fields.length > 2 && fields[from] !== fields[to] &&
    isNumeric(fields[from]) === isNumeric(fields[to])
  );
}

/** Returns whether each row is a label and three or more bits, as in an incidence matrix. */
function areIncidenceRows(rows: Rows): boolean {
  return rows.every(({ fields }) => fields.length > 3 && /^[01]+$/.test(fields.slice(1).join("")));
}

/** Returns whether the first column numbers the rows, and is not the first ends of a path. */
export function hasRowNumbers(rows: Rows): boolean {
  if (!firstColumnCountsRows(rows) || !couldHoldEnds(rows, LABEL_FROM_TO)) return false;
  if (rows.some(({ fields: [a, b] }) => a === b || !isNumeric(b))) return true;
  const formsPath = (column: number): boolean =>
    rows.slice(1).every(({ fields }, i) => fields[column] === rows[i].fields[column + 1]);
  const repeatsNames = columnsShareNames(rows, 1, 2) || namesIn(rows, 1).size === 1;
  return repeatsNames && (!formsPath(0) || formsPath(1));
}

/** Returns whether the first column is a label, such as an edge's id or kind, before two ends. */
export function hasLeadingLabels(rows: Rows): boolean {
  return !areIncidenceRows(rows) && couldHoldEnds(rows, LABEL_FROM_TO) &&
    columnsShareNames(rows, 1, 2) && !columnsShareNames(rows, 0, 1) &&
    !areConsecutive(namesIn(rows, 0, 1));
}

/** Returns whether words stand between two columns of ends, as in `a knows b`. */
export function hasKindsBetweenEnds(rows: Rows): boolean {
  return couldHoldEnds(rows, FROM_TYPE_TO) && columnsShareNames(rows, 0, 2) &&
    !columnsShareNames(rows, 0, 1) && !columnsShareNames(rows, 1, 2) &&
    rows.every(({ fields }) => /^\p{L}/u.test(fields[1]));
}

/** Returns whether the titles are 0, 1, 2 and so on, which pandas gives to unnamed columns. */
export function areColumnNumbers(titles: readonly string[]): boolean {
  return titles.length > 1 && titles.every((title, column) => title === String(column));
}

/** Returns whether the row numbers have no title, as in the output of R's `write.table`. */
export function hasUnnamedRowNumberColumn({ fields: titles }: FieldRow, body: Rows): boolean {
  const areTitles = areColumnNumbers(titles) || (titles.length > 1 && !titles.some(isNumeric));
  return areTitles && firstColumnCountsRows(body) &&
    body.every(({ fields }) => fields.length === titles.length + 1);
}

function isWordAboveNumbers(title: string | undefined, column: number, body: Rows): boolean {
  return title !== undefined && !isNumeric(title) &&
    body.every(({ fields }) => isNumeric(fields[column] ?? ""));
}

/** Returns the first row if it has a word above a column of numbers, or lacks one title. */
export function findHeader({ sampleRows: [first, ...rest] }: GraphFile): FieldRow | undefined {
  const hasWord = first.fields.some((title, column) => isWordAboveNumbers(title, column, rest));
  return hasWord || hasUnnamedRowNumberColumn(first, rest) ? first : undefined;
}

/** Returns the first two columns, below a first row that is skipped. */
export function belowFirstRow(file: GraphFile): EdgeColumns {
  return { from: 0, to: 1, header: file.sampleRows[0] };
}

export function firstColumnMayBeRowNumbers(file: GraphFile): boolean {
  const body = file.sampleRowsBelow(findHeader(file));
  return body.length > 1 && firstColumnCountsRows(body);
}

export function firstRowMayBeTitle({ sampleRows: [first, ...rest] }: GraphFile): boolean {
  return rest.length > 1 && !occursAsEnd(first.fields[0], rest) &&
    first.fields.length !== rest[0].fields.length;
}

/** Returns up to two columns whose titles name the ends of an edge, with the tail first. */
function findEndColumns(titles: readonly string[]): number[] {
  const columns = [...titles.keys()].filter((column) => isEndTitle(titles[column]));
  for (const patterns of TAIL_AND_HEAD_TITLES) {
    const ends = patterns.flatMap((title) => columns.find((i) => title.test(titles[i])) ?? []);
    if (ends.length === 2) return ends;
  }
  return columns.slice(0, 2);
}

/** In `id,u,v` the first column identifies the edges, but in `id,parent,weight` it holds an end. */
function hasIndexColumn([first, , third]: readonly string[], body: Rows): boolean {
  if (!INDEX_TITLE.test(first) || !third || VALUE_TITLE.test(third)) return false;
  const hasUniqueIds = !areIncidenceRows(body) && namesIn(body, 0).size === body.length &&
    !columnsShareNames(body, 0, 1);
  return !occursAsEnd(first, body) && (firstColumnCountsRows(body) || hasUniqueIds);
}

function findColumnsBelow(file: GraphFile, header: FieldRow): EdgeColumns | undefined {
  const titles = header.fields;
  const body = file.sampleRowsBelow(header);
  const isShifted = hasUnnamedRowNumberColumn(header, body) &&
    (header.text[0] === '"' || hasRowNumbers(body));
  const ends = findEndColumns(titles);
  // A word such as `from` that occurs again below is a vertex, not a title.
  if (ends.length === 2 && !ends.some((column) => occursAsEnd(titles[column], body))) {
    if (!file.isDirected) ends.sort((a, b) => a - b);
    const [from, to] = ends.map((column) => isShifted ? column + 1 : column);
    return { from, to, header };
  }
  if (isShifted || hasIndexColumn(titles, body)) return { ...LABEL_FROM_TO, header };
  const from = titles.findIndex((title) => !UNTITLED.test(title));
  return from > 0 && from + 1 < titles.length ? { from, to: from + 1, header } : undefined;
}

/** Returns the columns of the ends if a header row, perhaps below a title, identifies them. */
export function findTitledColumns(file: GraphFile): EdgeColumns | undefined {
  const rows = file.sampleRows;
  for (const [index, header] of rows.slice(0, MAX_TITLE_LINES + 1).entries()) {
    const firstRowIsData = rows[0].fields.length >= header.fields.length &&
      rows[0].text.includes(file.delimiter[0]);
    if (index > 0 && (firstRowIsData || index === rows.length - 1)) break;
    const columns = findColumnsBelow(file, header);
    if (columns) return columns;
  }
  return undefined;
}

/** Classifies a first row without the usual titles. A title of the file counts as a header. */
export function classifyFirstRow(file: GraphFile): "header" | "ambiguous" | "edge" {
  const [{ fields: titles }, ...rest] = file.sampleRows;
  const body = rest.filter(({ fields }) => fields.length > 1);
  const isCsv = file.delimiter !== SPACES;
  if (body.length < 2 || occursAsEnd(titles[0], body)) return "edge";
  const startsPath = body.every(({ fields }, i) => fields[0] === String(i + 1));
  if (file.delimiter === "," && areColumnNumbers(titles) && !startsPath) return "ambiguous";
  if ((titles.length > 1 && occursAsEnd(titles[1], body)) || areIncidenceRows(body)) return "edge";
  const isTitle = (column: number): boolean => isWordAboveNumbers(titles[column], column, body);
  if (isTitle(2)) return "header";
  if (isTitle(0) && titles.length === 1) return "ambiguous";
  if (isTitle(0) && isTitle(1)) return isCsv || titles.length > 2 ? "header" : "ambiguous";
  // In CSV, a first row that shares no name with the other rows is often a header.
  const namesRepeat = namesIn(body, 0, 1).size < 2 * body.length;
  const areAllNumbers = isNumeric(titles[0]) && isNumeric(body[0].fields[0]);
  return isCsv && namesRepeat && !areAllNumbers ? "ambiguous" : "edge";
}
