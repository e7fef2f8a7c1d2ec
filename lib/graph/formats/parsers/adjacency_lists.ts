// Parses adjacency lists without colons. The "head" of a list is the vertex whose list it is.
import { InputError } from "../../../base/errors.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { Graph } from "../../graph.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  countError,
  type DeclaredCounts,
  type ParsedGraph,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import { type FieldRow, splitNames } from "../rows.ts";
import { DASH, isEndMarker, isInteger } from "../syntax.ts";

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

  constructor(isDirected: boolean) {
    this.builder = new ParsedGraphBuilder(isDirected);
  }

  add(head: string, neighbors: readonly string[], line?: Line): void {
    const from = this.#addVertex(head);
    if (this.#hasList[from]) this.#hasRepeatedHead = true;
    else this.listCount++;
    this.#hasList[from] = true;
    for (const neighbor of neighbors) {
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

  /** Returns the result, which says whether the lists look like those of a directed graph. */
  finish(graph?: Graph): ParsedLists {
    const { builder } = this;
    if (!builder.isDirected && !this.isTriangular && this.#mutualCount < builder.size) {
      builder.directionSign = { reason: "some edges are listed at one end only" };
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

export interface SpacedListsLayout {
  readonly counts?: DeclaredCounts;
  /** Whether spaces, commas and semicolons all separate names, as in `a -> b, c`. */
  readonly hasMixedSeparators: boolean;
  /** Whether an arrow or a dash follows each head. */
  readonly hasLinks: boolean;
}

export function parseSpacedLists(file: GraphFile, layout: SpacedListsLayout): ParsedLists {
  const lists = new AdjacencyLists(file.isDirected);
  let hasArrows = false;
  file.forEachRowBelow(layout.counts?.line, (row) => {
    const isEnd = isEndMarker(row.text) && !/^\w/.test(row.text);
    if (isEnd && lists.builder.indexOf(row.text) < 0) return;
    const names = layout.hasMixedSeparators ? splitNames(row.text) : row.fields;
    hasArrows ||= layout.hasLinks && !DASH.test(names[1]);
    lists.add(names[0] ?? "", names.slice(layout.hasLinks ? 2 : 1), row);
  });
  const { order = lists.listCount } = layout.counts ?? {};
  if (order !== lists.listCount) throw countError("vertex", order, lists.listCount);
  if (hasArrows && !lists.isSymmetric) lists.builder.directionSign = { reason: "it has arrows" };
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
