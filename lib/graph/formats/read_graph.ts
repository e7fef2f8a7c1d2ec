import { decodeFile, decodeUnicode } from "../../base/decode.ts";
import { InputError } from "../../base/errors.ts";
import { type ReadOptions, Source } from "../../base/source.ts";
import type { Graph } from "../graph.ts";
import { FormatCandidate } from "./detection/candidate.ts";
import { detectFormat, formatOfExtension } from "./detection/detect_format.ts";
import { findDirectedClaim } from "./detection/direction.ts";
import type { InputFormat } from "./format.ts";
import { GraphFile } from "./graph_file.ts";
import { directedGraphError } from "./parsed_graph.ts";
import { warnAboutSimilarNames, warnIfDisconnected } from "./warnings.ts";

export interface GraphReadOptions extends ReadOptions {
  /** If omitted, the format is detected from the extension of `file`, then from the content. */
  format?: InputFormat;
  /** Reads each edge as an arc from its first end. An undirected edge becomes two arcs. */
  directed?: boolean;
  /** Reads each arc as an edge. It cannot be combined with `directed`. */
  undirected?: boolean;
}

/**
 * Reads a graph in any supported format except GraphML, which needs `readGraphAsync`. A file that
 * can be read in two ways is refused unless `format` is given.
 *
 * ```ts
 * import { readGraph } from "../../mod.ts";
 * console.log(readGraph("a b\nb c\n").order); // 3
 * ```
 */
export function readGraph(content: string | Uint8Array, options: GraphReadOptions = {}): Graph {
  const file = openGraphFile(content, options);
  return parseAs(file, file.atLine(undefined, () => detectFormat(file)), options);
}

/**
 * Like `readGraph`, but also reads GraphML. It loads the XML parser only for a GraphML file.
 *
 * ```ts
 * import { readGraphAsync } from "../../mod.ts";
 * const xml = '<graphml><graph><node id="a"/></graph></graphml>';
 * console.log((await readGraphAsync(xml)).order); // 1
 * ```
 */
export async function readGraphAsync(
  content: string | Uint8Array,
  options: GraphReadOptions = {},
): Promise<Graph> {
  const file = openGraphFile(content, options);
  const format = file.atLine(undefined, () => detectFormat(file));
  if (format.name !== "graphml") return parseAs(file, format, options);
  const { parseGraphml } = await import("./parsers/graphml.ts").catch(({ message }: Error) => {
    const [cause] = message.split("\n");
    throw file.source.error(`cannot load the npm package that reads GraphML: ${cause}`);
  });
  return parseAs(file, new FormatCandidate("graphml", () => parseGraphml(file)), options);
}

function openGraphFile(content: string | Uint8Array, options: GraphReadOptions): GraphFile {
  const { file = "", directed, undirected, format } = options;
  if (directed && undirected) throw new InputError("a graph cannot be directed and undirected");
  const isNautyFile = typeof content !== "string" && formatOfExtension(file) === "graph6";
  const text = isNautyFile ? decodeFile(content, file, decodeUnicode) : content;
  return new GraphFile(new Source(text, options), directed, format);
}

/** Parses the file, applies the requested direction and reports all warnings. */
function parseAs(file: GraphFile, format: FormatCandidate, options: GraphReadOptions): Graph {
  const parsed = file.atLine(undefined, () => format.parse());
  let { graph } = parsed;
  if (graph.order === 0) throw file.source.error("the graph is empty: it has no vertices");
  if (options.directed) graph = graph.asDirected();
  else if (options.undirected) graph = graph.underlying();
  else if (!graph.isDirected) {
    const sign = parsed.directionSign ?? findDirectedClaim(file, format.name, graph);
    if (sign) throw file.source.error(directedGraphError(sign.reason).reason, sign.line);
  }
  for (const { reason, line } of parsed.warnings) file.source.warn(reason, line);
  warnIfDisconnected(file, graph);
  warnAboutSimilarNames(file, graph);
  return graph;
}
