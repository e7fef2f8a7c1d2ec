import { InputError } from "../../base/errors.ts";
import { csvQuote, parseSectionHeader } from "../../base/fields.ts";
import type { Graph } from "../graph.ts";
import { BARE_NAME, distinctNames } from "./names.ts";
import { isEndMark } from "./plain/cells.ts";
import { EDGE_LIST_MARK } from "./plain/edge_list.ts";
import { SAMPLE } from "./plain/rows.ts";
import { readGraph } from "./read_graph.ts";

function* rowsOf(graph: Graph, fields: readonly string[]): Generator<string> {
  for (const [from, to] of graph.edges()) yield `${fields[from]} ${fields[to]}`;
  const undirected = graph.underlying();
  for (const [v, field] of fields.entries()) {
    if (undirected.degree(v) > 0) continue;
    // Alone on a line, these words would make the file an area, or end it.
    if (parseSectionHeader(field) === "NODES") yield `${field} ""`;
    else yield isEndMark(field) ? csvQuote(field) : field;
  }
}

/** Whether the reader would take these rows for something else, such as counts or a header. */
function couldMislead(graph: Graph, rows: Iterable<string>): boolean {
  const sample: string[] = [];
  for (const row of rows) if (sample.push(row) > SAMPLE.mostLines) break;
  // Only counts depend on more than the first lines.
  const isCut = sample.length > SAMPLE.mostLines;
  if (isCut && sample[0].split(" ").includes(String(graph.size - 1))) return true;
  const text = `${sample.join("\n")}\n`;
  try {
    const [told, meant] = [readGraph(text), readGraph(`${EDGE_LIST_MARK}\n${text}`)];
    return told.size !== meant.size || told.names().join("\n") !== meant.names().join("\n");
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** One edge a line, then the vertices that have none. Tolls are not written. */
export function* edgeListLines(graph: Graph, warn: (message: string) => void): Generator<string> {
  const fields = distinctNames(graph, (name) => name, warn)
    .map((name) => BARE_NAME.test(name) ? name : csvQuote(name));
  if (graph.isDirected || couldMislead(graph, rowsOf(graph, fields))) yield EDGE_LIST_MARK;
  if (graph.isDirected) {
    warn("warning: an edge list does not keep direction; read it with --directed");
    yield "# directed";
  }
  yield* rowsOf(graph, fields);
}
