// Signs that a file was misread, or holds a slip.
import { formatNumber, quote } from "../../base/format.ts";
import { components } from "../distances.ts";
import type { Graph } from "../graph.ts";
import type { GraphText } from "./graph_text.ts";

const COMMENT_LINE = /^[ \t]{0,9}(?:[#%]|\/\/|c[ \t]).*/gm;
/** A title, a word or a column by itself, or a type as NetworkX and Sage print it. */
const DIRECTED_TITLES = [
  /^[\w ]{0,80}\b(digraph|directed (graph|network))\b/i,
  /(^|[,;\t])"?(is_?)?directed"?([,;\t]|$)/i,
  /\b((Multi)?DiGraph|(Out|In)(Multi)?Edge(Data)?View)\(/,
];
const LONGEST_TITLE = 200;
const CALLS_ITSELF_DIRECTED =
  /(?<!\b(?:un|non|not|not a)[ -])\b(?:directed|digraph|asym)\b(?!\W{1,4}(?:false|no|0)\b)/i;

/** A slip in a name makes a vertex too many, but `a` and `A` may well be meant as two. */
function warnOfLookalikes({ source }: GraphText, graph: Graph): void {
  const seen = new Map<string, string>();
  for (const name of graph.names()) {
    if (/^[a-z\d_]*$/.test(name)) continue;
    const plain = name.normalize("NFKC").toLowerCase().trim().replace(/\.0?$/, "");
    if (plain === name) continue;
    const other = graph.indexOf(plain) >= 0 ? plain : seen.get(plain);
    if (other !== undefined) source.warn(`${quote(other)} and ${quote(name)} are two vertices`);
    seen.set(plain, name);
  }
}

function warnOfPieces({ source }: GraphText, graph: Graph): void {
  if (graph.size === 0) return source.warn("the graph has no edges");
  const firsts = Array.from(components(graph.underlying()), (piece) => piece[0]);
  if (firsts.length === 1) return;
  const [a, b] = firsts.slice(0, 2).map((v) => quote(graph.name(v)));
  source.warn(`the graph is in ${formatNumber(firsts.length)} pieces; no path joins ${a} and ${b}`);
}

function warnOfDirection({ source, opening, lines }: GraphText, graph: Graph): void {
  if (graph.isDirected) return;
  const title = lines[0].text.slice(0, LONGEST_TITLE);
  const comments = opening.match(COMMENT_LINE) ?? [];
  const isInComment = comments.some((comment) => CALLS_ITSELF_DIRECTED.test(comment));
  if (isInComment || DIRECTED_TITLES.some((pattern) => pattern.test(title))) {
    source.warn("the file calls this graph directed; pass --directed to follow its arcs");
  }
}

export function warnOfMisreading(text: GraphText, graph: Graph): void {
  warnOfDirection(text, graph);
  warnOfPieces(text, graph);
  warnOfLookalikes(text, graph);
}
