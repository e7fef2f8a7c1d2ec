import { InputError } from "../../base/errors.ts";
import { escapeControls } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { areaLines } from "./area.ts";
import { encodeDigraph6 } from "./digraph6.ts";
import type { OutputFormat } from "./format.ts";
import { encodeGraph6 } from "./graph6.ts";
import { encodeSparse6 } from "./sparse6.ts";
import { edgeListLines } from "./write_edges.ts";

type Warn = (message: string) => void;

// Graphviz reads no quoted string longer than 16,384 bytes, but joins strings with "+".
const DOT_STRING_PIECES = /.{1,2000}/gsu;

/** Graphviz would read a backslash as an escape and `&...;` as an entity. */
function dotLabel(name: string): string {
  return (escapeControls(name).match(DOT_STRING_PIECES) ?? [""])
    .map((piece) => `"${piece.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`)
    .join(" + ");
}

/** Nodes go by number and carry their names as labels, so that no name is taken for syntax. */
function* dotLines(graph: Graph): Generator<string> {
  const [keyword, link] = graph.isDirected ? ["digraph", "->"] : ["graph", "--"];
  yield `${keyword} {`;
  for (let v = 0; v < graph.order; v++) yield `  ${v} [label=${dotLabel(graph.name(v))}];`;
  for (const [from, to, toll] of graph.edges()) {
    yield `  ${from} ${link} ${to}${toll === 1 ? "" : ` [label="${toll}"]`};`;
  }
  yield "}";
}

const WRITERS: Record<OutputFormat, (graph: Graph, warn: Warn) => Iterable<string>> = {
  area: areaLines,
  graph6: (graph) => [encodeGraph6(graph)],
  sparse6: (graph) => [encodeSparse6(graph)],
  digraph6: (graph) => [encodeDigraph6(graph)],
  edges: edgeListLines,
  dot: dotLines,
};

const UNDIRECTED_FORMATS: readonly OutputFormat[] = ["area", "graph6", "sparse6"];

export function graphLines(graph: Graph, format: OutputFormat, warn: Warn): Iterable<string> {
  if (graph.isDirected && UNDIRECTED_FORMATS.includes(format)) {
    throw new InputError(`${format} cannot hold a directed graph; write digraph6, dot or edges`);
  }
  return WRITERS[format](graph, warn);
}

/**
 * A graph as the text of a file. `warn` hears of names that had to change to fit the format.
 *
 * ```ts
 * import { readGraph, writeGraph } from "../../mod.ts";
 * console.log(writeGraph(readGraph("a b\nb c\n"), "graph6")); // Bg
 * ```
 */
export function writeGraph(graph: Graph, format: OutputFormat, warn: Warn = () => {}): string {
  return [...graphLines(graph, format, warn), ""].join("\n");
}
