// Converts a JSON or Python value that is a matrix, a list of edges or adjacency lists to a graph.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";
import { isNumeric } from "../syntax.ts";
import { AdjacencyLists, type ParsedLists, parseListsByPosition } from "./adjacency_lists.ts";
import { isStringList, type Literal, type LiteralDict, toVertexName } from "./literal.ts";
import { MatrixReader } from "./matrix.ts";

/** Returns whether the rows form a square of at least 3 by 3 cells with 0 on its diagonal. */
export function hasZeroDiagonal(rows: readonly Literal[]): boolean {
  const isRow = (row: Literal, i: number): boolean =>
    isStringList(row) && row.length === rows.length && /^(0|false)$/i.test(row[i]);
  return rows.length > 2 && rows.every(isRow);
}

/** Parses an adjacency matrix such as `[[0, 1], [1, 0]]`. */
export function parseListOfRows(file: GraphFile, rows: string[][], names?: string[]): ParsedGraph {
  const layout = { order: (names ?? rows[0]).length, columnNames: names };
  const reader = new MatrixReader(layout, file.isDirected);
  for (const cells of rows) reader.addRow(cells);
  return reader.finish();
}

/** Parses `[(0, 1), (1, 2)]`. Items after the two ends of an edge are ignored. */
export function parseListOfEdges(file: GraphFile, edges: readonly Literal[][]): ParsedGraph {
  const builder = new ParsedGraphBuilder(file.isDirected);
  for (const [from, to] of edges) {
    builder.connect(builder.vertex(toVertexName(from)), builder.vertex(toVertexName(to)));
  }
  return builder.finish();
}

/** Parses `[[1, 2], [0], [0]]`, in which vertices are numbered from 0 or from 1. */
export function parseListOfLists(file: GraphFile, rows: readonly string[][]): ParsedLists {
  const first = rows.some((row) => row.includes(String(rows.length))) ? 1 : 0;
  return parseListsByPosition(rows, first, file.isDirected);
}

export interface ParsedDict extends ParsedLists {
  /** Whether some neighbour is given as a pair `(neighbour, weight)`. */
  readonly hasWeights: boolean;
}

/** Parses `{0: [1, 2]}`, and `{0: {1: {}, 2: {}}}` as NetworkX and Sage print it. */
export function parseDictOfLists(file: GraphFile, dict: LiteralDict): ParsedDict {
  const hasTupleNames = [...dict.keys()].some((head) => head[0] === "(");
  let hasWeights = false;
  function parseNeighbor(item: Literal): string {
    // JSON writes the number 1.0 as "1.0" in a key.
    if (typeof item === "string" && !dict.has(item) && dict.has(`${item}.0`)) return `${item}.0`;
    if (hasTupleNames || !Array.isArray(item)) return toVertexName(item);
    if (!isStringList(item) || item.length !== 2 || !dict.has(item[0]) || !isNumeric(item[1])) {
      throw new InputError(`expected a neighbour, not ${quote(toVertexName(item))}`);
    }
    hasWeights = true;
    return item[0];
  }
  const lists = new AdjacencyLists(file.isDirected);
  for (const [head, list] of dict) {
    if (typeof list === "string") {
      throw new InputError(`expected a list of neighbours for ${quote(head)}`);
    }
    lists.add(head, list instanceof Map ? [...list.keys()] : list.map(parseNeighbor));
  }
  return { ...lists.finish(), hasWeights };
}
