// Parses JSON with named fields: nodes and links, a table of edges, or an adjacency matrix.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import type { ParsedGraph } from "../parsed_graph.ts";
import { isInteger } from "../syntax.ts";
import { columnsToRecords, parseVertexTable, rowsToRecords } from "./data_frame.ts";
import { GraphElements, parseDirectedFlag } from "./elements.ts";
import { isStringList, type Literal, type LiteralDict, toVertexName } from "./literal.ts";
import { hasZeroDiagonal, parseListOfRows } from "./literal_graphs.ts";

const NODE_KEYS = ["nodes", "vertices", "labels", "names", "n"];
const EDGES_KEY = /^(links|edges|arcs|adj(acency)?|(adj(acency)?_?)?matrix)$/i;
const ID_KEYS = ["id", "key", "name", "label"];
const END_KEYS = [["source", "target"], ["from", "to"], ["src", "dst"], ["u", "v"], ["v", "w"]];
const END_KEY_SUFFIX = /[_ ]?(node|vertex|stop|station)?[_ ]?(id)?$/;

function getFirstPresent(dict: LiteralDict, keys: readonly string[]): Literal | undefined {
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
  const id = node instanceof Map ? getFirstPresent(getFields(node), ID_KEYS) : node;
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

/** Returns the two keys that hold the ends of a link, unless there are none or several pairs. */
function findEndKeys(link: LiteralDict): string[] | undefined {
  if (link.has("source") && link.has("target")) return ["source", "target"];
  const keysFor = (end: string): string[] =>
    [...link.keys()].filter((key) => key.toLowerCase().replace(END_KEY_SUFFIX, "") === end);
  const pairs = END_KEYS.map((pair) => pair.map(keysFor))
    .filter(([tails, heads]) => tails[0] && heads[0] && !(tails[0] === "v" && link.has("u")));
  const keys = pairs.flat(2);
  return keys.length === 2 ? keys : undefined;
}

/** Returns the two ends of each link. All links must have the form of the first. */
function parseLinks(links: readonly Literal[]): string[][] {
  const [first] = links;
  const keys = first instanceof Map ? findEndKeys(getFields(first)) : undefined;
  const width = Array.isArray(first) && typeof first[3] !== "string" ? first.length : 0;
  return links.map((link, index) => {
    if (Array.isArray(link) && link.length === width) return [link[0], link[1]].map(toVertexName);
    const ends = link instanceof Map ? keys?.map((key) => getFields(link).get(key)) : undefined;
    // After D3 has laid out a graph, a link holds whole nodes instead of their ids.
    if (ends?.every(Boolean)) return ends.map((end) => toVertexName(findNodeId(end!)));
    throw new InputError(`link ${index + 1} needs two ends, named "source" and "target"`);
  });
}

/** Converts NetworkX's `adjacency` to links. */
function parseAdjacency(rows: readonly Literal[], names: readonly string[]): string[][] {
  if (rows.length !== names.length || !rows.flat().every((node) => node instanceof Map)) {
    throw new InputError('"adjacency" needs a list like [{"id": "a"}] for each of the "nodes"');
  }
  const toName = (node: Literal): string => toVertexName(findNodeId(node));
  return rows.flatMap((row, v) => [row].flat().map((node) => [names[v], toName(node)]));
}

/** Returns whether a graph or a link says that it is directed, or undefined if it does not say. */
function findDirection(item: Literal | undefined): boolean | undefined {
  if (!(item instanceof Map)) return undefined;
  if (item.has("undirected")) return !parseDirectedFlag(item.get("undirected"));
  const type = String(getFirstPresent(item, ["type", "Type"]));
  if (/^(un)?directed$/i.test(type)) return parseDirectedFlag(type);
  // In a mixed graph of Graphology, a link is an arc unless it says otherwise.
  const hasArcs = item.has("arcs") || (type === "mixed" && item.has("multi"));
  return parseDirectedFlag(item.get("directed") ?? hasArcs);
}

/** Parses a dict whose links or matrix are under `key`. */
function parseDocument(file: GraphFile, document: LiteralDict, key: string): ParsedGraph {
  const nodes = getFirstPresent(document, NODE_KEYS);
  const names = parseNodeNames(nodes);
  const items = document.get(key) as Literal[];
  if (hasZeroDiagonal(items) || (/matrix/i.test(key) && items[0] && items.every(isStringList))) {
    return parseListOfRows(file, items as string[][], names.length > 0 ? names : undefined);
  }
  const links = /^adj/i.test(key) ? parseAdjacency(items, names) : parseLinks(items);
  // D3 and older versions of NetworkX give the ends of a link as indexes into the list of nodes.
  const ends = [...new Set(links.flat())];
  const areIndexes = new Set([...names, ...ends]).size > names.length &&
    ends.every((end) => isInteger(end) && Number(end) < names.length);
  const graph = new GraphElements();
  const settings = getFirstPresent(document, ["options", "graph"]);
  graph.isDirected = findDirection(document) ?? findDirection(settings);
  graph.nodes = (names.length > 0 ? names : ends).map((id) => ({ id }));
  graph.edges = links.map((link, i) => ({
    ends: areIndexes ? link.map((end) => names[Number(end)]) : link,
    isDirected: findDirection(items[i]),
  }));
  const hasNodeCount = typeof nodes === "string" && isInteger(nodes);
  return graph.build(file, hasNodeCount ? Number(nodes) : undefined);
}

export function parseNodeLink(file: GraphFile, value: Literal): ParsedGraph {
  const dict: LiteralDict = value instanceof Map ? value : new Map();
  const lists = [...dict.keys()].filter((key) => Array.isArray(dict.get(key)));
  const [key, otherKey] = lists.filter((key) => EDGES_KEY.test(key));
  if (otherKey) throw new InputError(`merge ${quote(key)} and ${quote(otherKey)} into one list`);
  const unknownKey = lists.find((name) => name !== key && (dict.get(name) as Literal[]).length > 0);
  if (key && unknownKey && !getFirstPresent(dict, NODE_KEYS)) {
    throw new InputError(`${quote(unknownKey)} may list vertices; name it "nodes" or remove it`);
  }
  if (key) return parseDocument(file, dict, key);
  const inner = getFirstPresent(dict, ["elements", "graph"]);
  const outer = [...dict].filter(([, field]) => field !== inner);
  if (inner instanceof Map) return parseNodeLink(file, new Map([...outer, ...inner]));
  const [rows, columns] = [rowsToRecords(value), columnsToRecords(dict)];
  const parsed = parseVertexTable(file, rows.length > 0 ? rows : columns);
  const isKeyed = dict.size > 0 && !dict.has("data");
  const graph = parsed?.graph;
  if (isKeyed && graph?.isDirected && graph.size < 2 * graph.underlying().size) {
    throw new InputError('the outer keys may be rows or columns; save it with orient="split"');
  }
  if (parsed) return parsed;
  const links = findEndKeys(dict) ? columns : rows;
  const [end] = findEndKeys(getFields(links[0] ?? new Map())) ?? [];
  const isTable = end && !(isKeyed && links.some((link) => Array.isArray(link.get(end))));
  if (isTable) return parseDocument(file, new Map([["links", links]]), "links");
  const fields = [...(rows[0] ?? dict).keys()].filter(Boolean).slice(0, 4).map((key) => quote(key));
  const advice = 'list them under "edges", with the ends as "source" and "target"';
  const flag = dict.size > 0 ? ", or pass --from lists if every key is a vertex" : "";
  throw new InputError(`cannot find edges in the keys ${fields.join(", ")}; ${advice}${flag}`);
}
