// Parses JSON tables, in any layout that pandas writes.
import { GraphFile } from "../graph_file.ts";
import type { ParsedGraph } from "../parsed_graph.ts";
import { isStringList, type Literal, type LiteralDict } from "./literal.ts";
import { hasZeroDiagonal, parseDictOfLists, parseListOfRows } from "./literal_graphs.ts";

function isDictList(value: Literal | undefined): value is LiteralDict[] {
  return Array.isArray(value) && value.every((item) => item instanceof Map);
}

/** Returns a record for each row of a table. If rows have labels, the label is the first field. */
export function rowsToRecords(table: Literal): LiteralDict[] {
  if (!(table instanceof Map)) return isDictList(table) ? table : [];
  const { columns, index, data, schema } = Object.fromEntries(table);
  if (schema && isDictList(data)) return data;
  const hasTitles = isStringList(columns) && new Set(columns).size === columns.length;
  if (hasTitles && Array.isArray(data) && data.every(Array.isArray)) {
    const labels = isStringList(index) ? index : columns;
    const toFields = (row: Literal[]) => row.map((cell, i) => [columns[i] ?? "", cell] as const);
    return data.map((row, i) => new Map([["", labels[i] ?? ""], ...toFields(row)]));
  }
  if (!isDictList([...table.values()])) return [];
  return [...table].map(([label, fields]) => new Map([["", label], ...fields as LiteralDict]));
}

/** Converts a dict of columns, each a list or a dict of cells, to a record for each row. */
export function columnsToRecords(columns: LiteralDict): LiteralDict[] {
  const records = new Map<string | number, LiteralDict>();
  for (const [title, cells] of columns) {
    for (const [row, cell] of typeof cells === "string" ? [] : cells.entries()) {
      records.set(row, (records.get(row) ?? new Map()).set(title, cell));
    }
  }
  return [...records.values()];
}

/** Parses the records if they are the rows of a matrix, or have lists of neighbours that agree. */
export function parseVertexTable(file: GraphFile, records: LiteralDict[]): ParsedGraph | undefined {
  const labels = records.map(([[, label]]) => label);
  if (records.length === 0 || !isStringList(labels)) return undefined;
  const titles = [...records[0].keys()];
  const hasIndex = titles[0] === "" || titles[0] === "index";
  const hasLabels = hasIndex || (titles.length > labels.length && !labels.includes(titles[0]));
  const names = hasLabels ? labels : titles;
  if (records.every(({ size }) => size === records.length + Number(hasLabels))) {
    const rows = records.map((record) => names.map((name) => record.get(name)!));
    const mayBeEdges = !hasLabels || (names[0] === "0" && names.length <= 3);
    const isMatrix = mayBeEdges ? hasZeroDiagonal(rows) : rows.every(isStringList);
    if (isMatrix) return parseListOfRows(file, rows as string[][], names);
  }
  const isNested = (field: Literal): boolean => typeof field !== "string";
  const lists = records.map((record) => [...record.values()].filter(isNested).flat());
  const dict = new Map(labels.map((label, i) => [label, lists[i]]));
  if (dict.size < labels.length || !lists.every(isStringList) || !lists.flat()[0]) return undefined;
  const parsed = parseDictOfLists(new GraphFile(file.source), dict);
  return parsed.lists.isSymmetric ? parsed : undefined;
}
