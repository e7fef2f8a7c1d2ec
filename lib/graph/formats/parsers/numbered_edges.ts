// Parses edges between vertices numbered from 1, below the header of KONECT, UCINET DL or TSPLIB.
import { InputError } from "../../../base/errors.ts";
import { splitFields } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
  parseVertexNumber,
} from "../parsed_graph.ts";
import { isEndMarker } from "../syntax.ts";

export const KONECT_KIND = /^%[ \t]{0,9}(sym|asym|bip)(?:[ \t]{1,9}([a-z]+))?[ \t]*$/m;
const KONECT_COUNTS = /^%[ \t]{0,9}(\d+)[ \t]+(\d+)[ \t]+(\d+)[ \t]*$/m;
export const UCINET_OR_TSPLIB = /^\s{0,9}[dD][lL][\s,]+[nN][rcRC]?\s*=|^TYPE ?: ?(HCP|A?TSP)\b/m;
const EDGE_LIST_FORMAT = /format\s*[=:]?\s*(edgelist1|el1|edge_list)\b/i;
/** In other files, a negative number after the ends removes the edge. */
const KONECT_SIGNED_WEIGHTS = /^(multi)?(signed|weighted)$/;

export function parseKonect(file: GraphFile): ParsedGraph {
  const [, kind, weights = ""] = KONECT_KIND.exec(file.opening) ?? [];
  const counts = KONECT_COUNTS.exec(file.opening)?.map(Number) ?? [];
  const [, size, leftOrder = 0, rightOrder = 0] = counts;
  // A bipartite file numbers each side from 1, so its names get the prefix L or R.
  const [leftPrefix, rightPrefix] = kind === "bip" ? ["L", "R"] : ["", ""];
  const builder = new ParsedGraphBuilder(file.isDirected);
  builder.addNumberedVertices(leftOrder, 1, leftPrefix);
  if (kind === "bip") builder.addNumberedVertices(rightOrder, 1, rightPrefix);
  let edgeCount = 0;
  file.source.forEachLine((line) => {
    if (line.text[0] === "%") return;
    const fields = splitFields(line.text);
    if (Number(fields[2]) < 0 && !KONECT_SIGNED_WEIGHTS.test(weights)) {
      throw new InputError("this line removes an edge; list only the edges that remain");
    }
    const from = builder.vertex(leftPrefix + (parseVertexNumber(fields[0], Infinity) + 1));
    const to = builder.vertex(rightPrefix + (parseVertexNumber(fields[1], Infinity) + 1));
    if (kind === "sym") builder.connectBothWays(from, to, line);
    else builder.connect(from, to, line);
    edgeCount++;
  });
  builder.checkEdgeCount(size ?? edgeCount, edgeCount);
  return builder.finish();
}

export function parseUcinetOrTsplib(file: GraphFile): ParsedGraph {
  const end = file.sampleLines.findIndex(({ text }) =>
    /^(data\s*:|edge_data_section)$/i.test(text)
  );
  const header = file.sampleLines.slice(0, end + 1).map(({ text }) => text).join(" ");
  const order = /\b(?:n\s*=|dimension\s*:)\s*(\d+)/i.exec(header)?.[1];
  if (!order || !EDGE_LIST_FORMAT.test(header) || /\blabels\b/i.test(header)) {
    throw new InputError("UCINET's DL and TSPLIB are read only as lists of edges between numbers");
  }
  const lastLine = file.sampleLines[end];
  const builder = new ParsedGraphBuilder(file.isDirected);
  file.atLine(lastLine, () => builder.addNumberedVertices(Number(order), 1));
  const toVertex = (field: string): number => parseVertexNumber(field, builder.order);
  file.source.forEachLine((line) => {
    const { text } = line;
    if (line.number <= lastLine.number || isEndMarker(text)) return;
    if (UCINET_OR_TSPLIB.test(text) || /^NAME\s*:/.test(text)) throw multipleGraphsError();
    const [from, to, weight, extra] = splitFields(text);
    if (extra) throw new InputError(`expected an edge like "1 2", not ${quote(text)}`);
    if (Number(weight) !== 0) builder.connect(toVertex(from), toVertex(to), line);
  });
  return builder.finish();
}
