// Finds a title or comment that calls a graph directed.
import { quote } from "../../../base/format.ts";
import type { Graph } from "../../graph.ts";
import type { InputFormat } from "../format.ts";
import type { GraphFile } from "../graph_file.ts";
import type { ParseWarning } from "../parsed_graph.ts";

/** These formats state their direction, so their comments do not matter. */
const FORMATS_WITH_DIRECTION = /^(area|graph6|sparse6|dot|gml|graphml|json|metis)$/;
const MAX_HEADER_LINES = 1000;
/** Matches a word such as "directed" unless it is negated, or a type that NetworkX prints. */
const DIRECTED_WORD =
  /(?<!\b(?:un|non|not|not a|force)[ -])\b(?:(?:is_?)?directed|(?:multi)?digraph|asym|(?:out|in)\w*edge\w*view)\b(?![\s"':=?]{1,4}(?:false|no|0)\b)/i;

/** Searches the lines near the start, except for rows that begin with a vertex. */
export function findDirectedClaim(
  { source }: GraphFile,
  format: InputFormat,
  graph: Graph,
): ParseWarning | undefined {
  if (FORMATS_WITH_DIRECTION.test(format)) return undefined;
  for (const line of source.rawLines()) {
    if (line.number > MAX_HEADER_LINES) break;
    const text = line.text.slice(0, 500).trim();
    const [field] = text.replaceAll('"', "").split(/[,;:\t]/, 1);
    const isData = graph.indexOf(field) >= 0 || graph.indexOf(field.split(" ")[0]) >= 0;
    if (isData && !/^(a )?(directed|digraph)\b|\(directed\)/i.test(text)) continue;
    if (DIRECTED_WORD.test(text)) return { reason: `it says ${quote(text)}`, line };
  }
  return undefined;
}
