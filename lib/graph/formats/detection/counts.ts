// Finds the numbers of vertices and edges above a graph. A line `5 6` could also be an edge.
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import type { DeclaredCounts } from "../parsed_graph.ts";
import type { CountedEdgesLayout, ParsedCountedEdges } from "../parsers/edge_list.ts";
import { isEndMarker, isEndTitle, isInteger, maxNumericName, NAUTY_TITLE } from "../syntax.ts";

const COUNT_LABELS =
  /\b(?:n|m|v|e|nodes|vertices|edges|order|size)\s*[:=]|\b(?:nodes|vertices|edges)\b/gi;
const TWO_LABELED_LINES =
  /^(?:\d+ (?:nodes|vertices)\n\d+ edges|(?:nodes|vertices) \d+\nedges \d+)$/i;
const MAX_LINE_LENGTH = 200;
/** With fewer edges, a first line adds up as counts too often by chance. */
const MIN_EDGES_TO_TRUST_COUNTS = 5;

/** NetworkX writes a timestamp above its adjacency lists, which never have counts. */
export function hasNetworkxTimestamp(file: GraphFile): boolean {
  return /^# GMT \w{3} \w{3} /m.test(file.opening);
}

/** Returns whether the first line is words, but not a header row, above lines without letters. */
export function hasTitleLine([first, ...rest]: readonly Line[]): boolean {
  const words = first.text.slice(0, MAX_LINE_LENGTH).split(" ");
  const isHeaderRow = /[,;\t"]/.test(first.text) || words.some(isEndTitle) ||
    words.every((word) => word.length < 3);
  const hasLetters = ({ text }: Line): boolean => /\p{L}/u.test(text);
  return hasLetters(first) && !isHeaderRow && rest.length > 2 && !rest.some(hasLetters);
}

/** Returns the numbers on a line, or none if the line holds more than numbers and their labels. */
function parseNumbers(line: Line | undefined): { numbers: number[]; isLabeled: boolean } {
  const text = line?.text.slice(0, MAX_LINE_LENGTH).replace(/\s#.*/, "") ?? "";
  const unlabeled = text.replace(COUNT_LABELS, " ");
  const words = unlabeled.split(/[\s,;]+/).filter((word) => word !== "");
  // `edges 5` could be an edge, so one number is labelled only with `:` or `=`.
  const isLabeled = unlabeled !== text && (/[:=]/.test(text) || words.length > 1);
  const isValid = /^\w/.test(text) && words.every(isInteger) && (unlabeled === text || isLabeled);
  return { numbers: isValid ? words.map(Number) : [], isLabeled };
}

/** Returns the ways to read `line` as `n m`, as `n n m`, as `n` above `m`, or as `n` alone. */
function findCountsAt(line: Line, next: Line | undefined): DeclaredCounts[] {
  const labeled = TWO_LABELED_LINES.exec(`${line.text}\n${next?.text}`);
  if (labeled && next) {
    const [order, size] = labeled[0].match(/\d+/g)!.map(Number);
    return [{ order, size, line: next, isLabeled: true }];
  }
  const { numbers, isLabeled } = parseNumbers(line);
  if (!numbers[0]) return [];
  const orderOnly = { order: numbers[0], line, isLabeled };
  const hasSize = numbers.length === 2 || (numbers.length === 3 && numbers[0] === numbers[1]);
  if (hasSize) return [{ ...orderOnly, size: numbers.at(-1) }];
  if (numbers.length > 1) return [];
  const below = parseNumbers(next).numbers;
  if (!next || below.length !== 1) return [orderOnly];
  return [{ ...orderOnly, size: below[0], line: next }, orderOnly];
}

/** Returns each way to read the first lines as counts, which may be below a title. */
export function findCounts(file: GraphFile): DeclaredCounts[] {
  if (hasNetworkxTimestamp(file)) return [];
  const lines = file.sampleLines;
  const nautyTitle = NAUTY_TITLE.exec(lines[0].text);
  if (!nautyTitle) {
    const counts = findCountsAt(lines[0], lines[1]);
    return counts.length === 0 && hasTitleLine(lines) ? findCountsAt(lines[1], lines[2]) : counts;
  }
  const orderOnly = { order: Number(nautyTitle[1]), line: lines[0], isLabeled: true };
  const below = parseNumbers(lines[1]).numbers;
  if (below.length !== 2 || below[0] !== orderOnly.order) return [orderOnly];
  return [{ ...orderOnly, size: below[1], line: lines[1] }, orderOnly];
}

/** Returns the fields of the line of counts, and of the first edges below it without remarks. */
function splitAtCounts(file: GraphFile, { line }: DeclaredCounts): [string[], string[][]] {
  const rows = file.sampleRowsBelow(line).filter(({ text }) => !isEndMarker(text));
  const numericRows = rows.filter(({ text }) => /^\d/.test(text));
  const body = 2 * numericRows.length > rows.length ? numericRows : rows;
  const countRow = file.sampleRows.find(({ number }) => number === line.number);
  return [countRow?.fields ?? [], body.map(({ fields }) => fields)];
}

/** Returns each way to read the file as edges below counts. */
export function findCountedLayouts(file: GraphFile): CountedEdgesLayout[] {
  const candidates = findCounts(file);
  // Programming contests may put a third number after `n m`.
  const [line] = file.sampleRows;
  const [order, size] = line.fields.map(Number);
  if (line.fields.length === 3 && line.fields.every(isInteger) && order > 1) {
    candidates.push({ order, size, line, isLabeled: false });
  }
  return candidates.map((counts) => {
    const [countFields, body] = splitAtCounts(file, counts);
    const hasPackedRows = counts.size !== undefined && counts.size !== body.length &&
      countFields.length < 3 && body[0]?.length > 3 &&
      body.every((fields) => fields.length % 2 === 0 && fields.every(isInteger));
    return { counts, hasPackedRows };
  });
}

/** Returns whether the first rows have few enough names for these bare numbers to be counts. */
export function mayBeCounts(file: GraphFile, counts: DeclaredCounts): boolean {
  const [, body] = splitAtCounts(file, counts);
  const { order, size = Infinity } = counts;
  return new Set(body.flatMap((row) => row.slice(0, 2))).size <= Math.max(order, size) + 1;
}

/** Returns whether a line of bare numbers is an unlikely edge, even if it is wrong as counts. */
export function isUnlikeEdge(file: GraphFile, counts: DeclaredCounts): boolean {
  const [fields, body] = splitAtCounts(file, counts);
  const { order, size } = counts;
  if (size === undefined) return body[0]?.length > 1;
  const names = [...new Set(body.flatMap((row) => row.slice(0, 2)))];
  if (body.length < 2) return false;
  if (!names.some(isInteger)) return true;
  if (fields.length < 3 && body.some((row) => row.length > 2)) return true;
  if (maxNumericName(names) > order || size < order - 1 || growsAsTree(fields, body)) return false;
  if (size === order || size > order + 1) return true;
  const isNewVertex = names.includes("0") && !names.includes(String(order));
  return body.length > 2 && (size > order || isNewVertex || breaksSortOrder(fields, body));
}

/** Classifies a first line of bare numbers that is correct when it is read as counts. */
export function classifyFirstLine(
  file: GraphFile,
  { counts, hasPackedRows }: CountedEdgesLayout,
  { graph, edgeRowCount, listedNames }: ParsedCountedEdges,
): "counts" | "ambiguous" | "not counts" {
  // `showg -eq` writes a graph without edges as `n 0` and an empty line.
  if (edgeRowCount === 0) return /^\d+ 0\r?\n\r?\n$/.test(file.opening) ? "counts" : "not counts";
  // METIS rows of even length also add up as pairs, but those pairs repeat.
  if (hasPackedRows && graph.size < edgeRowCount) return "not counts";
  const usesHalfOfVertices = 2 * listedNames.length >= graph.order;
  if (counts.size === undefined) {
    const mayCountEdges = edgeRowCount === graph.order && listedNames.length < graph.order;
    return usesHalfOfVertices && !mayCountEdges ? "counts" : "ambiguous";
  }
  const [ends, body] = splitAtCounts(file, counts);
  const hasEdgeShape = ends[0] !== ends[1] && body.every((fields) => fields.length <= ends.length);
  if (!hasEdgeShape || !listedNames.some(isInteger)) return "counts";
  const sharesEnd = ends.some((end) => listedNames.includes(end));
  const isOddEdge = !sharesEnd || isUnlikeEdge(file, counts) || breaksSortOrder(ends, body);
  if (isOddEdge && usesHalfOfVertices && edgeRowCount >= MIN_EDGES_TO_TRUST_COUNTS) return "counts";
  const isEdgeLike = maxNumericName(listedNames) > graph.order ||
    (sharesEnd && !usesHalfOfVertices);
  return isEdgeLike || growsAsTree(ends, body) ? "not counts" : "ambiguous";
}

/** Returns whether each edge joins a new vertex to one that an earlier edge reached. */
function growsAsTree(firstEdge: readonly string[], edges: readonly string[][]): boolean {
  const reached = new Set(firstEdge.slice(0, 2));
  for (const [from, to] of edges) {
    if (!reached.has(from) || reached.has(to)) return false;
    reached.add(to);
  }
  return true;
}

/** Returns whether the edges are sorted, by first end or within each edge, but `first` is not. */
function breaksSortOrder(first: readonly string[], rows: readonly string[][]): boolean {
  const edges = rows.filter((fields) => fields.length > 1).map((fields) => fields.map(Number));
  const [from, to] = first.map(Number);
  const areSorted = edges.every((edge, i) => i === 0 || edges[i - 1][0] <= edge[0]);
  return (areSorted && from > edges[0]?.[0]) || (edges.every(([a, b]) => a < b) && from >= to);
}
