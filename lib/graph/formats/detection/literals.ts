// Tests whether a file is a JSON or Python value, and what structure that value has.
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { isStringList, type Literal, type LiteralDict, LiteralParser } from "../parsers/literal.ts";
import { getFirst, LINK_KEYS, NODE_KEYS } from "../parsers/node_link.ts";
import { isNumeric } from "../syntax.ts";

/** Matches an opening bracket, perhaps after a call such as `array(`, and captures `edges =`. */
const LITERAL_START =
  /^(?:([\w.]{1,40}\s*:?=)\s*)?(?:[\w.]{1,40}\((?:(?:\d+|<\w+ '\w+'>),\s*){0,2}(?=[([{]|$)|[([{])/;
/** Matches the prompts of Python, Sage and IPython, which may have been copied with a result. */
const PROMPT = /^(>>> |sage: |In \[\d+\]: |Out\[\d+\]:$)/;
const GRAPH6_LINE = /^[?-~]+(\s+#.*)?$/;
/** Matches a row whose names are tuples, such as `(0, 0) (0, 1)` or `(0, 0),(0, 1),{}`. */
const ROW_OF_TUPLES = /^\(.*\)(\s+|,|;)[^\s,;#].*[^,\])]$|^\(.*\)[\s,;]+\(.*\)$|^\([^()]*\)\s*:/;
/** An edge has at most two ends, a multigraph's key and a dict of attributes. */
const MAX_EDGE_ITEMS = 4;

/** The structures that a value has. It can be both a table and a list of edges. */
export interface LiteralFile {
  /** The value as a dict with links and perhaps nodes. */
  readonly document?: LiteralDict;
  /** The value if it is any other dict. */
  readonly dict?: LiteralDict;
  /** The value if it is a list of flat lists. */
  readonly table?: string[][];
  /** The value if it is a list of lists that each have two ends and little else. */
  readonly edgeList?: Literal[][];
  readonly hasTuples: boolean;
}

/** Parses the file, or returns undefined if it is not a literal. Several values form a list. */
export function parseLiteralFile(file: GraphFile): LiteralFile | undefined {
  const promptCount = file.sampleLines.findIndex((line) => !PROMPT.test(line.text));
  const lines = file.sampleLines.slice(Math.max(0, promptCount));
  const [first = lines[0], second] = lines.filter((line) => !line.text.startsWith("//"));
  const start = LITERAL_START.exec(first.text);
  const isGraph6 = !second && first.text.length > 2 && GRAPH6_LINE.test(first.text);
  if (!start || isGraph6 || hasBracketedNames(lines)) return undefined;
  const assignment = start[1] ?? "";
  const offset = assignment || promptCount > 0 ? file.source.text.indexOf(first.text) : 0;
  const parser = new LiteralParser(file.source, offset + assignment.length);
  const values = file.atLine(undefined, () => parser.parseAll());
  // A single flat list is a table with one row.
  const isOneRow = values.length === 1 && isStringList(values[0]) && values[0].length > 0;
  const whole = values.length === 1 && !isOneRow ? values[0] : values;
  const value = dictFromItems(whole) ?? whole;
  const document = findNodeLinkDocument(value);
  const isTable = Array.isArray(value) && value.length > 0 && value.every(isStringList);
  return {
    document,
    dict: value instanceof Map && !document ? value : undefined,
    table: isTable ? value as string[][] : undefined,
    edgeList: canBeEdges(value) ? value : undefined,
    hasTuples: parser.hasTuples,
  };
}

/** Returns whether the lines are edges or lists whose names are in brackets, and not one value. */
function hasBracketedNames(lines: readonly Line[]): boolean {
  const texts = lines.map(({ text }) =>
    text.length > 400 ? `${text.slice(0, 200)}${text.slice(-200)}` : text
  );
  const hasWordAfterBrackets = texts.some((text) => /^[([][^()[\]]*[)\]]\s+[\w"]/.test(text));
  if (hasWordAfterBrackets) return true;
  const hasListCommas = texts.some((text) => /,$|^\([^()]*\), \(/.test(text));
  if (texts[0][0] !== "(" || hasListCommas) return false;
  const isOneLineOfPairs = lines.length === 1 && !texts[0].endsWith("}");
  const isNestedTuple = /^\(\(.*\),\s*\(.*\)\)$/.test(texts[0]) && !/\)\s+\(/.test(texts[0]);
  return !isOneLineOfPairs && !isNestedTuple && texts.some((text) => ROW_OF_TUPLES.test(text));
}

/** Converts `[(0, [1, 2]), ...]` to a dict, if every neighbour is also a key. */
function dictFromItems(items: Literal): LiteralDict | undefined {
  if (!Array.isArray(items) || items.length === 0) return undefined;
  const dict = new Map<string, string[]>();
  for (const item of items) {
    if (!Array.isArray(item) || item.length !== 2) return undefined;
    const [head, list] = item;
    if (typeof head !== "string" || !isStringList(list) || dict.has(head)) return undefined;
    dict.set(head, list);
  }
  return [...dict.values()].flat().every((name) => dict.has(name)) ? dict : undefined;
}

function canBeEdges(value: Literal): value is Literal[][] {
  if (!Array.isArray(value) || !value.every((edge) => Array.isArray(edge))) return false;
  const maxWidth = value.length > 1 || value[0]?.[3] instanceof Map ? MAX_EDGE_ITEMS : 3;
  return value.every((edge) => edge.length >= 2) && (value[0]?.length ?? 0) <= maxWidth;
}

/** Returns whether all edges have one width, and their extra items are not further neighbours. */
export function looksLikeEdges(value: readonly Literal[][]): boolean {
  const width = value[0]?.length;
  const hasUsualItems = (edge: Literal[]): boolean =>
    edge.length === width && !Array.isArray(edge[2]) && (width <= 3 || edge[3] instanceof Map);
  if (!value.every(hasUsualItems)) return false;
  const thirdItems = width === 3 ? value.map((edge) => edge[2]) : [];
  if (width !== 3 || !isStringList(thirdItems) || thirdItems.some(isNumeric)) return true;
  const ends = new Set(value.flatMap((edge) => edge.slice(0, 2)));
  return !thirdItems.every((item) => ends.has(item));
}

function toCells(column: Literal | undefined): Literal[] {
  if (column instanceof Map) return [...column.values()];
  return Array.isArray(column) ? column : [];
}

/** Returns the links of a table of edges as pandas writes it, by columns or by rows. */
function findTableLinks(table: LiteralDict): Literal[] | undefined {
  const titles = table.has("data") ? toCells(table.get("columns")) : [...table.keys()];
  const keys = [["source", "target"], ["from", "to"]]
    .find((pair) => pair.every((key) => titles.includes(key)));
  if (!keys) return undefined;
  if (table.has("data")) {
    const columns = keys.map((key) => titles.indexOf(key));
    return toCells(table.get("data")).map((row) => columns.map((column) => toCells(row)[column]));
  }
  const [tails, heads] = keys.map((key) => toCells(table.get(key)));
  // In a dict of neighbours, two vertices may be named "source" and "target".
  const isName = (cell: Literal): boolean => typeof cell === "string" && !table.has(cell);
  const isTable = tails.length === heads.length && tails.every(isName) && heads.every(isName);
  return isTable ? tails.map((tail, i) => [tail, heads[i]]) : undefined;
}

/**
 * Returns the value as a dict with links and perhaps nodes. It may be such a dict, a dict that
 * wraps one, a pandas table, a list of links, or Sage's pair of vertices and edges.
 */
function findNodeLinkDocument(value: Literal): LiteralDict | undefined {
  if (Array.isArray(value)) {
    const [nodes, links] = value;
    if (nodes instanceof Map) return new Map([["links", value]]);
    const isSagePair = value.length === 2 && Array.isArray(nodes) && Array.isArray(links) &&
      typeof nodes[0] === "string" && Array.isArray(links[0]);
    return isSagePair ? new Map([["nodes", nodes], ["links", links]]) : undefined;
  }
  if (!(value instanceof Map)) return undefined;
  const tableLinks = findTableLinks(value);
  if (tableLinks) return new Map([["links", tableLinks]]);
  const links = getFirst(value, [...LINK_KEYS, "adjacency"]);
  // In a dict of neighbours, a vertex may be named "edges".
  const hasLinks = Array.isArray(links) && typeof links[0] !== "string";
  if (hasLinks && (links.length > 0 || getFirst(value, NODE_KEYS))) return value;
  for (const wrapped of [value.get("graph"), value.get("elements")]) {
    const inner = wrapped instanceof Map ? findNodeLinkDocument(wrapped) : undefined;
    if (inner) return new Map([...value, ...inner]);
  }
  return undefined;
}
