// Parses JSON that lists nodes and links, as NetworkX, D3, Cytoscape, JGF and our saves write it.
import { InputError } from "../../../base/errors.ts";
import type { GraphFile } from "../graph_file.ts";
import { type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";
import { isInteger } from "../syntax.ts";
import { type Literal, type LiteralDict, toVertexName } from "./literal.ts";

export const NODE_KEYS = ["nodes", "vertices", "n"];
export const LINK_KEYS = ["links", "edges", "arcs"];
const ID_KEYS = ["id", "key", "name", "label"];
const END_KEYS = [["source", "target"], ["from", "to"], ["src", "dst"], ["u", "v"], ["v", "w"]];

/** Returns the value of the first of `keys` that the dict has. */
export function getFirst(dict: LiteralDict, keys: readonly string[]): Literal | undefined {
  return keys.map((key) => dict.get(key)).find((value) => value !== undefined);
}

/** Returns the fields of a node or a link, which Cytoscape keeps under `data`. */
function getFields(item: LiteralDict): LiteralDict {
  const data = item.get("data");
  return data instanceof Map && !item.has("id") && !item.has("source") ? data : item;
}

/** Returns the id of a node, or undefined if it has none. The literal `{}` is an empty array. */
function findNodeId(node: Literal): string | undefined {
  if (Array.isArray(node) && node.length === 0) return undefined;
  const id = node instanceof Map ? getFirst(getFields(node), ID_KEYS) : node;
  return id === undefined ? undefined : toVertexName(id);
}

/** Returns the nodes' names. If they have no `id` and their labels repeat, they are numbered. */
function parseNodeNames(nodes: Literal | undefined): string[] {
  if (nodes instanceof Map) return [...nodes.keys()].map(toVertexName);
  if (!Array.isArray(nodes)) return [];
  const names = nodes.map((node, index) => findNodeId(node) ?? String(index));
  const lackIds = nodes.every((node) => node instanceof Map && !getFields(node).has("id"));
  return lackIds && new Set(names).size < names.length ? [...names.keys()].map(String) : names;
}

function parseLink(link: Literal, index: number): string[] {
  if (Array.isArray(link) && link.length >= 2) return link.slice(0, 2).map(toVertexName);
  const fields = link instanceof Map ? getFields(link) : new Map();
  const keys = END_KEYS.find((pair) => pair.every((key) => fields.has(key)));
  if (!keys) throw new InputError(`link ${index + 1} needs a "source" and a "target"`);
  // After D3 has laid out a graph, a link holds whole nodes instead of their ids.
  return keys.map((key) => toVertexName(findNodeId(fields.get(key))));
}

/** Returns the two ends of each link, from a list of links or from NetworkX's `adjacency`. */
function parseLinks(document: LiteralDict, names: readonly string[]): string[][] {
  const links = getFirst(document, LINK_KEYS);
  if (Array.isArray(links)) return links.map(parseLink);
  const rows = document.get("adjacency");
  if (!Array.isArray(rows) || rows.length !== names.length || !rows.every(Array.isArray)) {
    throw new InputError('"adjacency" needs a list of neighbours for each of the "nodes"');
  }
  return rows.flatMap((row: Literal[], v) =>
    row.map((node) => {
      if (node instanceof Map) return [names[v], toVertexName(findNodeId(node))];
      throw new InputError('each neighbour in "adjacency" needs an "id"');
    })
  );
}

/** Returns whether the document says that it is directed, or undefined if it does not say. */
function findDirectedFlag(document: LiteralDict): boolean | undefined {
  for (const dict of [document, document.get("graph"), document.get("options")]) {
    if (!(dict instanceof Map)) continue;
    const flag = dict.get("directed");
    if (typeof flag === "string") return /^(true|1)$/i.test(flag);
    const type = dict.get("type");
    if (type === "directed" || type === "undirected") return type === "directed";
  }
  return document.has("arcs") ? true : undefined;
}

export function parseNodeLink(file: GraphFile, document: LiteralDict): ParsedGraph {
  const builder = new ParsedGraphBuilder(findDirectedFlag(document) ?? file.isDirected);
  const nodes = getFirst(document, NODE_KEYS);
  for (const name of parseNodeNames(nodes)) builder.declareVertex(name);
  const links = parseLinks(document, builder.names);
  const hasNodeList = builder.order > 0;
  // D3 and older versions of NetworkX give the ends of a link as indexes into the list of nodes.
  const ends = links.flat();
  const areIndexes = hasNodeList && ends.some((end) => builder.indexOf(end) < 0) &&
    ends.every((end) => isInteger(end) && Number(end) < builder.order);
  const toVertex = (end: string): number => {
    if (areIndexes) return Number(end);
    return hasNodeList ? builder.requireVertex(end) : builder.vertex(end);
  };
  for (const [from, to] of links) builder.connect(toVertex(from), toVertex(to));
  const hasNodeCount = typeof nodes === "string" && isInteger(nodes);
  return builder.finish(hasNodeCount ? builder.buildWithOrder(Number(nodes)) : builder.build());
}
