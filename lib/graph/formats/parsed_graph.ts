// What a parser returns, and the builder and errors that the parsers share.
import { InputError } from "../../base/errors.ts";
import { parseWholeNumber } from "../../base/fields.ts";
import { formatCount, quote } from "../../base/format.ts";
import { checkLimit, MAX_VERTICES } from "../../base/limits.ts";
import type { Line } from "../../base/source.ts";
import { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph_builder.ts";
import { NameIndex } from "../hash_index.ts";
import { DASH, maxNumericName, TWO_WAY_LINK } from "./syntax.ts";

export interface ParseWarning {
  readonly reason: string;
  readonly line?: Line;
}

export interface ParsedGraph {
  readonly graph: Graph;
  /** The warnings to show if detection chooses this format. */
  readonly warnings: readonly ParseWarning[];
  /** What suggests that the edges are arcs, in a format that does not declare its direction. */
  readonly directionSign?: ParseWarning;
}

/** The numbers of vertices and edges that a file declares above its graph. */
export interface DeclaredCounts {
  readonly order: number;
  readonly size?: number;
  /** The last line of the declaration. */
  readonly line: Line;
  /** Whether words such as `n=` mark the numbers as counts. Bare numbers could be an edge. */
  readonly isLabeled: boolean;
}

/** A matrix may have a loop at every vertex, and those must not crowd out other warnings. */
const MAX_LOOP_WARNINGS = 3;
const PLURALS = { vertex: "vertices", edge: "edges", entry: "entries" };

/** A graph builder that also collects warnings. */
export class ParsedGraphBuilder extends GraphBuilder {
  loopCount = 0;
  directionSign?: ParseWarning;
  readonly #warnings = new Map<string, ParseWarning>();

  /** Records a warning, unless there already is one with the same `key`. */
  warn(reason: string, line?: Line, key = reason): void {
    if (!this.#warnings.has(key)) this.#warnings.set(key, { reason, line });
  }

  skipLoop(name: string, line?: Line): void {
    this.loopCount++;
    if (this.loopCount <= MAX_LOOP_WARNINGS) this.warn(formatLoopWarning(name), line);
    else this.warn("skipped further loops");
  }

  /** Adds `count` vertices, named by the numbers from `first` on. */
  addNumberedVertices(count: number, first: number, prefix = ""): void {
    checkLimit(this.order + count, MAX_VERTICES, "vertices");
    for (let v = 0; v < count; v++) this.vertex(prefix + (first + v));
  }

  /** Adds an edge or an arc, and returns whether it is new. A loop is skipped with a warning. */
  connect(from: number, to: number, line?: Line, toll = 1): boolean {
    if (from === to) this.skipLoop(this.names[from], line);
    return this.addEdge(from, to, toll);
  }

  /** Adds an edge, or an arc each way if the graph is directed. */
  connectBothWays(from: number, to: number, line?: Line): void {
    this.connect(from, to, line);
    if (this.isDirected) this.addEdge(to, from);
  }

  /** Adds an edge that is written with a link between its ends, such as `--` or `->`. */
  connectByLink(from: number, link: string, to: number, line: Line): void {
    if (TWO_WAY_LINK.test(link)) return this.connectBothWays(from, to, line);
    if (!DASH.test(link)) this.directionSign ??= { reason: "its edges are arrows", line };
    if (/^[<←]/.test(link)) this.connect(to, from, line);
    else this.connect(from, to, line);
  }

  /** Throws unless a header counts the `listed` edges, with or without their repeats. */
  checkEdgeCount(declared: number, listed: number): void {
    if (declared === listed) return;
    const { size } = this.build().underlying();
    if (declared === size || declared === size + this.loopCount) return;
    throw countError("edge", declared, listed);
  }

  /** Adds a vertex in a format that declares each vertex exactly once. */
  declareVertex(id: string): number {
    if (this.indexOf(id) >= 0) throw new InputError(`two nodes have the id ${quote(id)}`);
    return this.vertex(id);
  }

  /** Returns the vertex with this id. Throws if it was not declared. */
  requireVertex(id: string): number {
    const vertex = this.indexOf(id);
    if (vertex < 0) throw new InputError(`an edge ends at ${quote(id)}, but no node has that id`);
    return vertex;
  }

  finish(graph = this.build()): ParsedGraph {
    return { graph, warnings: [...this.#warnings.values()], directionSign: this.directionSign };
  }

  /** Uses the labels as names if every vertex has a distinct label. Otherwise the ids remain. */
  finishWithLabels(labels: readonly (string | undefined)[]): ParsedGraph {
    const graph = this.build();
    return this.finish(graph.renamed(labels) ?? graph);
  }

  /**
   * Builds a graph with exactly `order` vertices. If the names are numbers from 0 or 1, the
   * vertices are put in numerical order and the missing ones are added. Throws if the names do not
   * fit.
   */
  buildWithOrder(order: number): Graph {
    const graph = this.build();
    const max = maxNumericName(this.names);
    const first = max === order && this.indexOf("0") < 0 ? 1 : 0;
    if (max >= first + order) {
      if (graph.order === order) return graph;
      throw new InputError(`the edges do not fit the declared count of ${order} vertices`);
    }
    checkLimit(order, MAX_VERTICES, "vertices");
    const naming = new NameIndex();
    for (let v = 0; v < order; v++) naming.add(String(first + v));
    const numbers = Int32Array.from(this.names, (name) => Number(name) - first);
    return new Graph(order, graph.ends.map((v) => numbers[v]), naming, undefined, this.isDirected);
  }
}

/** Parses a vertex number from 1 to `order`, and returns its index from 0. */
export function parseVertexNumber(field: string | undefined, order: number): number {
  if (field === undefined) throw new InputError("this edge has no second vertex");
  const number = parseWholeNumber(field, "a vertex");
  if (number >= 1 && number <= order) return number - 1;
  throw new InputError(`vertex ${number} is not between 1 and ${order}`);
}

export function formatLoopWarning(name: string): string {
  return `skipped an edge from ${quote(name)} to itself`;
}

export function countError(noun: keyof typeof PLURALS, declared: number, found: number): Error {
  const count = formatCount(declared, noun, PLURALS[noun]);
  return new InputError(`the file declares ${count}, but has ${found}`);
}

export function directedGraphError(evidence: string): InputError {
  const advice = "pass --directed to follow its arcs, or --undirected to read them as edges";
  return new InputError(`this graph looks directed (${evidence}); ${advice}`);
}

export function multipleGraphsError(): InputError {
  return new InputError('there is more than one graph; "cop census" reads many, as graph6');
}
