// Tests whether a file is a JSON or Python value, and what structure that value has.
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { isStringList, type Literal, type LiteralDict, LiteralParser } from "../parsers/literal.ts";
import { hasZeroDiagonal } from "../parsers/literal_graphs.ts";
import { isEndTitle, isInteger, isNumeric } from "../syntax.ts";

/** Matches an opening bracket, perhaps after a call such as `array(`, and captures `edges =`. */
const LITERAL_START =
  /^(?:([\w.]{1,40}\s*:?=)\s*)?(?:[\w.]{1,40}\((?:(?:\d+|<\w+ '\w+'>),\s*){0,2}(?=[([{]|$)|[([{])/;
/** Matches the prompts of Python, Sage and IPython, which may have been copied with a result. */
const PROMPT = /^(>>> |sage: |In \[\d+\]: |Out\[\d+\]:$)/;
const GRAPH6_LINE = /^[?-~]+(\s+#.*)?$/;
/** Matches a row whose names are tuples, such as `(0, 0) (0, 1)` or `(0, 0),(0, 1),{}`. */
const ROW_OF_TUPLES = /^\(.*\)(\s+|,|;)[^\s,;#].*[^,\])]$|^\(.*\)[\s,;]+\(.*\)$|^\([^()]*\)\s*:/;
const NO_EDGE = /^(0|false|inf|infinity)$/i;
/** An edge has at most two ends, a multigraph's key and a dict of attributes. */
const MAX_EDGE_ITEMS = 4;

/** The structures that a value has. It can be both a table and a list of edges. */
export interface LiteralFile {
  /** The value if it has named fields, or is a dict whose keys may not be vertices. */
  readonly document?: Literal;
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
  const isTable = Array.isArray(value) && value.length > 0 && value.every(isStringList);
  return {
    document: findDocument(value),
    dict: value instanceof Map ? value : undefined,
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

/** Returns whether all rows have one width, and their first two items are evidently the ends. */
export function looksLikeEdges(value: readonly Literal[][]): boolean {
  const width = value[0]?.length;
  const hasUsualItems = (edge: Literal[]): boolean =>
    edge.length === width && !Array.isArray(edge[2]) && (width <= 3 || edge[3] instanceof Map);
  if (!value.every(hasUsualItems) || hasZeroDiagonal(value)) return false;
  const isNumber = (item: Literal): boolean => typeof item === "string" && isNumeric(item);
  const hasNumericEnds = (edge: Literal[]): boolean => isNumber(edge[0]) && isNumber(edge[1]);
  const [firstRow = [], ...rest] = value;
  if (firstRow.map(String).filter(isEndTitle).length > 1) return false;
  if (!firstRow.some(isNumber) && rest.length > 0 && rest.every(hasNumericEnds)) return false;
  if (width !== 3) return true;
  // The third items may be further neighbours, or the ends in rows such as `["bus", 1, 2]`.
  const [firsts, seconds, thirds] = [0, 1, 2].map((i) => value.map((edge) => edge[i]));
  const ends = new Set([...firsts, ...seconds]);
  const areDisjoint = new Set(firsts).size + new Set(seconds).size === ends.size;
  if (areDisjoint && !value.every(hasNumericEnds)) return !thirds.some((item) => ends.has(item));
  return thirds.some((item) => isNumber(item) || !ends.has(item));
}

/** Returns whether the keys of a dict are evidently vertices, and its values their neighbours. */
function isDictOfNeighbors(dict: LiteralDict): boolean {
  // The keys of an inner dict may be field names, and a weight of 0 may mean that no edge exists.
  const isEdge = ([name, weight]: [string, Literal]): boolean =>
    (dict.has(name) || isInteger(name)) &&
    (typeof weight === "string" ? !NO_EDGE.test(weight) : !(Array.isArray(weight) && weight[0]));
  const [keys, values] = [[...dict.keys()], [...dict.values()]];
  if (values.some((value) => value instanceof Map && ![...value].every(isEdge))) return false;
  const lists = values.map((value) => value instanceof Map ? [...value.keys()] : value);
  if (!lists.every((list) => Array.isArray(list))) return false;
  if (keys.every((key) => key[0] === "(")) return true;
  // A neighbour may be a pair such as `("b", 5)`.
  const names = lists.flat().map((item) => String(Array.isArray(item) ? item[0] : item));
  const mayBeTable = lists[1]?.length > 1 && lists.every((list) => list.length === lists[0].length);
  if (mayBeTable && lists.some((list, i) => list.includes(keys[i]))) return false;
  const isKey = (name: string): boolean => dict.has(name) || dict.has(`${name}.0`);
  const mayBeColumns = mayBeTable || keys.filter(isEndTitle).length > 1;
  if (mayBeColumns) return names.length > 0 && names.every(isKey);
  return names.some(isKey) || [...keys, ...names].every(isInteger);
}

/** Returns the value if it has named fields. Sage's pair of vertices and edges is given names. */
function findDocument(value: Literal): Literal | undefined {
  if (value instanceof Map) return isDictOfNeighbors(value) ? undefined : value;
  const [nodes, links] = value;
  const isSagePair = value.length === 2 && Array.isArray(nodes) && Array.isArray(links) &&
    typeof nodes[0] === "string" && Array.isArray(links[0]);
  if (isSagePair) return new Map([["nodes", nodes], ["links", links]]);
  return nodes instanceof Map ? value : undefined;
}
