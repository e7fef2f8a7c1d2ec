import { InputError } from "../../base/errors.ts";
import { csvQuote, parseSectionHeader } from "../../base/fields.ts";
import { escapeControls } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { writeArea } from "./area.ts";
import type { OutputFormat } from "./format.ts";
import { encodeDigraph6, encodeGraph6 } from "./graph6.ts";
import { MAX_SAMPLE_LINES } from "./graph_file.ts";
import { escapeNames } from "./names.ts";
import { EDGE_LIST_MARKER } from "./parsers/edge_list.ts";
import { readGraph } from "./read_graph.ts";
import { encodeSparse6 } from "./sparse6.ts";
import { isEndMarker } from "./syntax.ts";

type Warn = (message: string) => void;

// Graphviz reads no quoted string longer than 16,384 bytes, but joins strings with "+".
const DOT_STRING_PIECES = /.{1,2000}/gsu;

/** Quotes a name, and escapes what Graphviz would read as an escape sequence or an entity. */
function formatDotLabel(name: string): string {
  return (escapeControls(name).match(DOT_STRING_PIECES) ?? [""])
    .map((piece) => `"${piece.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`)
    .join(" + ");
}

/** Uses numbers as node ids and names as labels, so that no name can be mistaken for syntax. */
function* writeDot(graph: Graph): Generator<string> {
  const [keyword, link] = graph.isDirected ? ["digraph", "->"] : ["graph", "--"];
  yield `${keyword} {`;
  for (let v = 0; v < graph.order; v++) yield `  ${v} [label=${formatDotLabel(graph.name(v))}];`;
  for (const [from, to, toll] of graph.edges()) {
    yield `  ${from} ${link} ${to}${toll === 1 ? "" : ` [label="${toll}"]`};`;
  }
  yield "}";
}

function* formatEdgeRows(graph: Graph, fields: readonly string[]): Generator<string> {
  for (const [from, to] of graph.edges()) yield `${fields[from]} ${fields[to]}`;
  const undirected = graph.underlying();
  for (const [v, field] of fields.entries()) {
    if (undirected.degree(v) > 0) continue;
    // Alone on a line, these words would make the file an area, or end it.
    if (parseSectionHeader(field) === "NODES") yield `${field} ""`;
    else yield isEndMarker(field) ? csvQuote(field) : field;
  }
}

/** Returns whether detection would refuse these rows, or read them as another graph. */
function needsMarker(graph: Graph, rows: Iterable<string>): boolean {
  const sample: string[] = [];
  for (const row of rows) {
    sample.push(row);
    if (sample.length > MAX_SAMPLE_LINES) break;
  }
  // Beyond the sample, detection checks whether the first line is counts or the last an end marker.
  const isTruncated = sample.length > MAX_SAMPLE_LINES;
  if (isTruncated && sample[0].split(" ").includes(String(graph.size - 1))) return true;
  const zero = graph.indexOf("0");
  if (isTruncated && zero >= 0 && graph.underlying().degree(zero) === 0) return true;
  const text = `${sample.join("\n")}\n`;
  try {
    const detected = readGraph(text);
    const intended = readGraph(`${EDGE_LIST_MARKER}\n${text}`);
    return detected.size !== intended.size ||
      detected.names().join("\n") !== intended.names().join("\n");
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** Writes one edge on each line, and then the isolated vertices. Tolls are not written. */
function* writeEdgeList(graph: Graph, warn: Warn): Generator<string> {
  const fields = escapeNames(graph, (name) => name, warn)
    .map((name) => /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name) ? name : csvQuote(name));
  if (graph.isDirected || needsMarker(graph, formatEdgeRows(graph, fields))) yield EDGE_LIST_MARKER;
  if (graph.isDirected) {
    warn("warning: an edge list does not keep direction; read it with --directed");
    yield "# directed";
  }
  yield* formatEdgeRows(graph, fields);
}

const WRITERS: Record<OutputFormat, (graph: Graph, warn: Warn) => Iterable<string>> = {
  area: writeArea,
  graph6: (graph) => [encodeGraph6(graph)],
  sparse6: (graph) => [encodeSparse6(graph)],
  digraph6: (graph) => [encodeDigraph6(graph)],
  edges: writeEdgeList,
  dot: writeDot,
};

const UNDIRECTED_FORMATS: readonly OutputFormat[] = ["area", "graph6", "sparse6"];

export function writeGraphLines(graph: Graph, format: OutputFormat, warn: Warn): Iterable<string> {
  if (graph.isDirected && UNDIRECTED_FORMATS.includes(format)) {
    throw new InputError(`${format} cannot hold a directed graph; write digraph6, dot or edges`);
  }
  return WRITERS[format](graph, warn);
}

/**
 * Returns a graph as the text of a file. `warn` is called if a name has to change to fit the
 * format.
 *
 * ```ts
 * import { readGraph, writeGraph } from "../../mod.ts";
 * console.log(writeGraph(readGraph("a b\nb c\n"), "graph6")); // Bg
 * ```
 */
export function writeGraph(graph: Graph, format: OutputFormat, warn: Warn = () => {}): string {
  return [...writeGraphLines(graph, format, warn), ""].join("\n");
}
