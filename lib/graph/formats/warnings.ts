// Warns about signs that a graph file was misread or contains a typing error.
import { formatNumber, quote } from "../../base/format.ts";
import { components } from "../distances.ts";
import type { Graph } from "../graph.ts";
import type { GraphFile } from "./graph_file.ts";

/** Names such as `a` and `A` are different vertices, but one of them may be a typing error. */
export function warnAboutSimilarNames({ source }: GraphFile, graph: Graph): void {
  const seen = new Map<string, string>();
  for (const name of graph.names()) {
    if (/^[a-z\d_]*$/.test(name)) continue;
    const simplified = name.normalize("NFKC").toLowerCase().trim().replace(/\.0?$/, "");
    if (simplified === name) continue;
    const other = graph.indexOf(simplified) >= 0 ? simplified : seen.get(simplified);
    if (other !== undefined) source.warn(`${quote(other)} and ${quote(name)} are two vertices`);
    seen.set(simplified, name);
  }
}

export function warnIfDisconnected({ source }: GraphFile, graph: Graph): void {
  if (graph.size === 0) return source.warn("the graph has no edges");
  const firstVertices = Array.from(components(graph.underlying()), (component) => component[0]);
  if (firstVertices.length === 1) return;
  const [a, b] = firstVertices.slice(0, 2).map((v) => quote(graph.name(v)));
  const count = formatNumber(firstVertices.length);
  source.warn(`the graph has ${count} components; no path joins ${a} and ${b}`);
}
