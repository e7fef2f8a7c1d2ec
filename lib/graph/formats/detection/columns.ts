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
const MAX_COLUMNS = 100;
/** Matches what R and pandas write above a column of row numbers. */
const UNTITLED = /^(|unnamed: \d+|\.\.\.\d+)$/i;
/** The titles of the tail and the head of an arc, with the most reliable pair first. */
const TAIL_AND_HEAD_TITLES = [
  [/^\W*source/i, /^target/i],
  [/^\W*from/i, /^to/i],
  [/^(source|src|origin|start|from|tail)/i, /^(target|dst|dest|end|to|head)/i],
];
/** These match what distinguishes two titles such as `station1` and `station2`, or `u` and `v`. */
const FIRST_END = /^(from|source|start)(?=.)|(1|a|from)$|^u$/i;
const SECOND_END = /^(to|target|end)(?=.)|(2|b|to)$|^v$/i;
const VALUE_TITLE =
  /^(w$|weight|cost|dist|length|value|count|type|kind|label|name$|relation|score|time|date|year)/i;

/** Returns whether a name occurs in one of the first two columns. */
function occursAsEnd(name: string, rows: Rows): boolean {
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

function countSharedNames(rows: Rows, a: number, b: number): number {
  return namesIn(rows, a).size + namesIn(rows, b).size - namesIn(rows, a, b).size;
}

export function columnsShareNames(rows: Rows, a: number, b: number): boolean {
  return countSharedNames(rows, a, b) > 0;
}

/** Returns whether the titles or the names show that the first two columns hold the ends. */
export function startsWithEnds(titles: readonly string[], body: Rows): boolean {
  if (titles.slice(2).every((title) => VALUE_TITLE.test(title))) return true;
  const shared = countSharedNames(body, 0, 1);
  const fullRows = body.filter(({ fields }) => fields.length >= titles.length);
  return shared > 0 &&
    titles.slice(2, MAX_COLUMNS).every((title, i) =>
      VALUE_TITLE.test(title) || countSharedNames(fullRows, i + 1, i + 2) < shared
    );
}

/** Returns whether each row has two different names in these columns: two numbers or two words. */
function couldHoldEnds(rows: Rows, { from, to }: EdgeColumns): boolean {
  return rows.every(({ fields }) =>
    fields.length > 2 && fields[from] !== fields[to] &&
    isNumeric(fields[from]) === isNumeric(fields[to])
  );
}

/** Returns whether the first column may be a row number or a label, before two ends. */
export function hasLeadingLabels(rows: Rows): boolean {
  if (rows.length < 2 || !couldHoldEnds(rows, LABEL_FROM_TO)) return false;
  const repeatsNames = columnsShareNames(rows, 1, 2);
  if (!firstColumnCountsRows(rows)) {
    return repeatsNames && !columnsShareNames(rows, 0, 1) && !areConsecutive(namesIn(rows, 0, 1));
  }
  const formsPath = rows.slice(1).every(({ fields }, i) => fields[0] === rows[i].fields[1]);
  const areOddEnds = rows.some(({ fields: [a, b] }) => a === b || !isNumeric(b));
  return areOddEnds || (!formsPath && (repeatsNames || namesIn(rows, 1).size === 1));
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
export function lacksFirstTitle({ fields: titles }: FieldRow, body: Rows): boolean {
  const areTitles = areColumnNumbers(titles) || (titles.length > 1 && !titles.some(isNumeric));
  return areTitles && firstColumnCountsRows(body) &&
    body.every(({ fields }) => fields.length === titles.length + 1);
}

function isWordAboveNumbers(title: string | undefined, column: number, body: Rows): boolean {
  return title !== undefined && !isNumeric(title) &&
    body.every(({ fields }) => isNumeric(fields[column] ?? ""));
}

/** Returns the first row if it has a word above numbers, lacks one title, or has three new words. */
export function findHeader({ sampleRows, delimiter }: GraphFile): FieldRow | undefined {
  const [first, ...rest] = sampleRows;
  const hasWord = first.fields.some((title, column) => isWordAboveNumbers(title, column, rest));
  const names = namesIn(rest, 0, 1, 2);
  const hasNewWords = delimiter !== SPACES && first.fields.length > 2 && rest.length > 1 &&
    first.fields.every((title) => !isNumeric(title) && !names.has(title));
  return hasWord || hasNewWords || lacksFirstTitle(first, rest) ? first : undefined;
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

/** Returns the pairs of columns with titles like `station1` and `station2`. */
function findPairedColumns(titles: readonly string[], body: Rows): number[][] {
  const stems = titles.map((title) => SECOND_END.test(title) && title.replace(SECOND_END, ""));
  return titles.slice(0, MAX_COLUMNS).flatMap((title, from) => {
    const stem = title.replace(FIRST_END, "");
    const to = FIRST_END.test(title) && !VALUE_TITLE.test(stem.replace(/^[ _.]/, ""))
      ? stems.indexOf(stem)
      : -1;
    const isSeries = titles.includes(`${stem}3`) || titles.includes(`${stem}c`);
    if (to < 0 || isSeries || titles.some(isNumeric)) return [];
    // `v1,v2` above `v3,v4` is an edge, and so may be `a,b` above `c,d`.
    const isEdge = stem ? body.some(({ fields }) => fields[from]?.startsWith(stem)) : from === 0;
    const areEnds = columnsShareNames(body, from, to) || (stem !== "" && titles.length === 3);
    return areEnds && !isEdge ? [[from, to]] : [];
  });
}

function findColumnsBelow(file: GraphFile, header: FieldRow): EdgeColumns | undefined {
  const body = file.sampleRowsBelow(header);
  const isShifted = lacksFirstTitle(header, body) &&
    (header.text[0] === '"' || hasLeadingLabels(body));
  const titles = isShifted ? ["", ...header.fields] : header.fields;
  const usual = findEndColumns(titles);
  const pairs = usual.length === 2 ? [usual] : findPairedColumns(titles, body);
  const ends = pairs.length === 1 ? pairs[0] : [];
  // A word such as `from` that occurs again below is a vertex, not a title.
  if (ends.length === 2 && !ends.some((column) => occursAsEnd(titles[column], body))) {
    const [from, to] = file.isDirected ? ends : ends.toSorted((a, b) => a - b);
    // In `person,friend,start,end`, the first two columns are the likelier ends.
    const isCertain = from < 2 || /^(source|from)$/i.test(titles[ends[0]]);
    const hasRival = countSharedNames(body, 0, 1) > countSharedNames(body, from, to);
    return isCertain || !hasRival ? { from, to, header } : undefined;
  }
  const from = titles.findIndex((title) => !UNTITLED.test(title));
  if (from < 1 || from + 2 > titles.length) return undefined;
  const otherFields = body.map((row) => ({ ...row, fields: row.fields.slice(from) }));
  if (!startsWithEnds(titles.slice(from), otherFields)) return undefined;
  return { from, to: from + 1, header };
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
  if (titles.length > 1 && occursAsEnd(titles[1], body)) return "edge";
  const isTitle = (column: number): boolean => isWordAboveNumbers(titles[column], column, body);
  const hasValueTitle = VALUE_TITLE.test(titles[2] ?? "") && !namesIn(body, 2).has(titles[2]);
  if (isTitle(2) || (isCsv && hasValueTitle)) return "header";
  if (isTitle(0) && isTitle(1) && (isCsv || titles.length > 2)) return "header";
  if (isTitle(0) && (titles.length === 1 || isTitle(1))) return "ambiguous";
  // In CSV, a first row that shares no name with the other rows is often a header.
  const namesRepeat = namesIn(body, 0, 1).size < 2 * body.length;
  const areAllNumbers = isNumeric(titles[0]) && isNumeric(body[0].fields[0]);
  return (isCsv || titles.join() === "u,v") && namesRepeat && !areAllNumbers ? "ambiguous" : "edge";
}
