// Parses adjacency lists without colons. The "head" of a list is the vertex whose list it is.
import { InputError } from "../../../base/errors.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { Graph } from "../../graph.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  type ParsedGraph,
  ParsedGraphBuilder,
  vertexCountError,
} from "../parsed_graph.ts";
import { type FieldRow, splitNames } from "../rows.ts";
import { isEndMarker, isInteger } from "../syntax.ts";

export interface ParsedLists extends ParsedGraph {
  readonly lists: AdjacencyLists;
}

/** Builds a graph from adjacency lists, and records how well the lists agree with each other. */
export class AdjacencyLists {
  readonly builder: ParsedGraphBuilder;
  listCount = 0;
  #hasRepeatedHead = false;
  readonly #hasList: boolean[] = [];
  /** For each vertex, the head of the last list that contained it. */
  readonly #lastListedBy: number[] = [];
  /** The number of edges that are listed at both ends. */
  #mutualCount = 0;
  /** Whether some edge is first listed below, or above, the list of its other end. */
  #hasBackwardEdge = false;
  #hasForwardEdge = false;

  /** @param terminator A number that ends each list and is not a vertex. */
  constructor(isDirected: boolean, readonly terminator?: string) {
    this.builder = new ParsedGraphBuilder(isDirected);
  }

  add(head: string, neighbors: readonly string[], line?: Line): void {
    const from = this.#addVertex(head);
    if (this.#hasList[from]) this.#hasRepeatedHead = true;
    else this.listCount++;
    this.#hasList[from] = true;
    for (const neighbor of neighbors) {
      if (neighbor === this.terminator) continue;
      const to = this.#addVertex(neighbor);
      if (this.#lastListedBy[to] === from) continue;
      this.#lastListedBy[to] = from;
      const isNew = this.builder.connect(from, to, line);
      if (isNew && this.#hasList[to]) this.#hasBackwardEdge = true;
      else if (isNew) this.#hasForwardEdge = true;
      else if (from !== to) this.#mutualCount++;
    }
  }

  hasList(name: string): boolean {
    return this.#hasList[this.builder.indexOf(name)] ?? false;
  }

  /** Whether every vertex has exactly one list. */
  get isComplete(): boolean {
    return !this.#hasRepeatedHead && this.listCount === this.builder.order;
  }

  /** Whether the lists are complete and every edge is listed at both ends. */
  get isSymmetric(): boolean {
    return this.isComplete && this.#mutualCount === this.builder.size;
  }

  /** Whether every edge is listed once: always at its earlier end, or always at its later end. */
  get isTriangular(): boolean {
    return this.#mutualCount === 0 && !(this.#hasBackwardEdge && this.#hasForwardEdge);
  }

  /** Returns the result, with a warning if the lists look like those of a directed graph. */
  finish(graph?: Graph): ParsedLists {
    const { builder } = this;
    if (!builder.isDirected && !this.isTriangular && this.#mutualCount < builder.size) {
      builder.warn("some edges are listed at one end only; if they are arcs, pass --directed");
    }
    return { ...builder.finish(graph), lists: this };
  }

  #addVertex(name: string): number {
    if (name === "") throw new InputError("a vertex has no name");
    const vertex = this.builder.vertex(name);
    while (this.#hasList.length <= vertex) {
      this.#hasList.push(false);
      this.#lastListedBy.push(-1);
    }
    return vertex;
  }
}

/** Returns the `-1` or `0` that ends every list, if there is one. Each row starts with its head. */
export function findTerminator(rows: readonly (readonly string[])[]): string | undefined {
  const last = rows[0]?.at(-1) ?? "";
  if (!rows.every((row) => row.length > 1 && row.indexOf(last) === row.length - 1)) {
    return undefined;
  }
  // The lists would also end in 0 if every vertex were adjacent to a vertex 0 that has no list.
  const [head, neighbor] = rows.find((row) => row.length > 2) ?? [];
  const isMutual = rows.some((row) => row[0] === neighbor && row.includes(head, 1));
  return last === "-1" || (last === "0" && isMutual) ? last : undefined;
}

/** Parses lists without heads. The first list belongs to the vertex numbered `first`. */
export function parseListsByPosition(
  rows: readonly (readonly string[])[],
  first: number,
  isDirected: boolean,
): ParsedLists {
  const lists = new AdjacencyLists(isDirected);
  lists.builder.addNumberedVertices(rows.length, first);
  rows.forEach((neighbors, i) => lists.add(String(first + i), neighbors));
  const unknown = lists.builder.names[rows.length];
  if (unknown === undefined) return lists.finish();
  const last = first + rows.length - 1;
  throw new InputError(`vertex ${quote(unknown)} is not between ${first} and ${last}`);
}

export interface HeadlessListsLayout {
  /** The number of the first vertex, which is 0 or 1. */
  readonly first: number;
  /** The line above the lists that holds the number of vertices. */
  readonly countLine?: Line;
}

/** Parses undirected lists without heads, one on each line. */
export function parseHeadlessLists(
  file: GraphFile,
  { first, countLine }: HeadlessListsLayout,
): ParsedLists {
  const rows: string[][] = [];
  file.forEachRowBelow(countLine, (row) => rows.push(row.fields));
  const order = countLine ? Number(countLine.text) : rows.length;
  if (order !== rows.length) throw vertexCountError(order, rows.length);
  return parseListsByPosition(rows, first, false);
}

export interface SpacedListsLayout {
  readonly counts?: DeclaredCounts;
  /** Whether spaces, commas and semicolons all separate names, as in `a -> b, c`. */
  readonly hasMixedSeparators: boolean;
  /** Whether an arrow or a dash follows each head. */
  readonly hasLinks: boolean;
}

export function parseSpacedLists(file: GraphFile, layout: SpacedListsLayout): ParsedLists {
  const sample = file.sampleRowsBelow(layout.counts?.line).map(({ fields }) => fields);
  const lists = new AdjacencyLists(file.isDirected, findTerminator(sample));
  file.forEachRowBelow(layout.counts?.line, (row) => {
    const isEnd = isEndMarker(row.text) && !/^\w/.test(row.text);
    if (isEnd && lists.builder.indexOf(row.text) < 0) return;
    const names = layout.hasMixedSeparators ? splitNames(row.text) : row.fields;
    lists.add(names[0] ?? "", names.slice(layout.hasLinks ? 2 : 1), row);
  });
  const { order = lists.listCount } = layout.counts ?? {};
  if (order !== lists.listCount) throw vertexCountError(order, lists.listCount);
  return lists.finish();
}

/** Parses NetworkX's multiline lists: a line `vertex degree`, then a line for each neighbour. */
export function parseMultilineLists(file: GraphFile): ParsedLists {
  const lists = new AdjacencyLists(file.isDirected);
  let head: FieldRow | undefined;
  let neighbors: string[] = [];
  file.forEachRowBelow(undefined, (row) => {
    const { fields, text } = row;
    if (head) {
      if (fields.length > 1) throw new InputError(`expected a neighbour, not ${quote(text)}`);
      neighbors.push(fields[0]);
    } else if (fields.length === 2 && isInteger(fields[1])) head = row;
    else throw new InputError(`expected a vertex and its degree, not ${quote(text)}`);
    if (neighbors.length < Number(head.fields[1])) return;
    lists.add(head.fields[0], neighbors, head);
    head = undefined;
    neighbors = [];
  });
  if (!head) return lists.finish();
  const degree = formatCount(Number(head.fields[1]), "neighbour");
  throw file.source.error(`the file ends before the last of this vertex's ${degree}`, head);
}
