// Warns about signs that a graph file was misread or contains a typing error.
import { formatNumber, quote } from "../../base/format.ts";
import { components } from "../distances.ts";
import type { Graph } from "../graph.ts";
import type { GraphFile } from "./graph_file.ts";

const COMMENT_LINE = /^[ \t]{0,9}(?:[#%]|\/\/|c[ \t]).*/gm;
/** These match "directed" in a title, as a field, or in a type that NetworkX or Sage prints. */
const DIRECTED_TITLES = [
  /^[\w ]{0,80}\b(digraph|directed (graph|network))\b/i,
  /(^|[,;\t])"?(is_?)?directed"?([,;\t]|$)/i,
  /\b((Multi)?DiGraph|(Out|In)(Multi)?Edge(Data)?View)\(/,
];
const MAX_TITLE_LENGTH = 200;
/** Matches "directed" in a comment, unless it is negated. */
const DIRECTED_COMMENT =
  /(?<!\b(?:un|non|not|not a)[ -])\b(?:directed|digraph|asym)\b(?!\W{1,4}(?:false|no|0)\b)/i;

/** Names such as `a` and `A` are different vertices, but one of them may be a typing error. */
function warnAboutSimilarNames({ source }: GraphFile, graph: Graph): void {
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

function warnIfDisconnected({ source }: GraphFile, graph: Graph): void {
  if (graph.size === 0) return source.warn("the graph has no edges");
  const firstVertices = Array.from(components(graph.underlying()), (component) => component[0]);
  if (firstVertices.length === 1) return;
  const [a, b] = firstVertices.slice(0, 2).map((v) => quote(graph.name(v)));
  const count = formatNumber(firstVertices.length);
  source.warn(`the graph has ${count} components; no path joins ${a} and ${b}`);
}

function warnIfCalledDirected({ source, opening, sampleLines }: GraphFile, graph: Graph): void {
  if (graph.isDirected) return;
  const title = sampleLines[0].text.slice(0, MAX_TITLE_LENGTH);
  const comments = opening.match(COMMENT_LINE) ?? [];
  const isInComment = comments.some((comment) => DIRECTED_COMMENT.test(comment));
  if (isInComment || DIRECTED_TITLES.some((pattern) => pattern.test(title))) {
    source.warn("the file calls this graph directed; pass --directed to follow its arcs");
  }
}

export function warnAboutGraph(file: GraphFile, graph: Graph): void {
  warnIfCalledDirected(file, graph);
  warnIfDisconnected(file, graph);
  warnAboutSimilarNames(file, graph);
}
