// Parses Matrix Market: a banner, a size line, and then the entries of a square matrix.
import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  formatWrongCount,
  type ParsedGraph,
  ParsedGraphBuilder,
  parseVertexNumber,
} from "../parsed_graph.ts";
import { isNumeric } from "../syntax.ts";

export const MATRIX_MARKET_BANNER = /^%%?MatrixMarket\b.*/im;
/** The Network Repository writes the size line as a comment, directly above the first entry. */
const COMMENTED_SIZE_LINE = /^(% ?(\d+) \2 \d+)\s+\d+[ \t]+\d+[ \t]*$/m;

/** Returns whether an entry with these values is an edge. A pattern matrix has no values. */
function isEdge(values: readonly string[]): boolean {
  const invalid = values.find((value) => !isNumeric(value));
  if (invalid !== undefined) throw new InputError(`a matrix holds numbers, not ${quote(invalid)}`);
  return values.length === 0 || values.some((value) => Number(value) !== 0);
}

function parseOrder([rowField = "", columnField = ""]: readonly string[]): number {
  const rows = parseWholeNumber(rowField, "the number of rows");
  const columns = parseWholeNumber(columnField, "the number of columns");
  if (rows === columns) return rows;
  throw new InputError(`an adjacency matrix is square, not ${rows} by ${columns}`);
}

export function parseMatrixMarket(file: GraphFile): ParsedGraph {
  const banner = MATRIX_MARKET_BANNER.exec(file.opening)?.[0].toLowerCase() ?? "coordinate general";
  const isDense = /\barray\b/.test(banner);
  const isGeneral = !/symmetric|hermitian/.test(banner);
  const commentedSizes = isDense ? undefined : COMMENTED_SIZE_LINE.exec(file.opening)?.[1];
  const builder = new ParsedGraphBuilder(isGeneral);
  let sizeLine: Line | undefined;
  let declaredCount = 0;
  let entryCount = 0;
  // A dense matrix is listed column by column. If it is symmetric, each column starts at the
  // diagonal, and if it is skew-symmetric, one row below the diagonal.
  const diagonalGap = banner.includes("skew") ? 1 : 0;
  let row = diagonalGap;
  let column = 0;
  file.source.forEachLine((line) => {
    const isCommentedSizeLine = !sizeLine && line.text === commentedSizes;
    if (line.text[0] === "%" && !isCommentedSizeLine) return;
    const fields = splitFields(isCommentedSizeLine ? line.text.slice(1) : line.text);
    if (!sizeLine) {
      sizeLine = line;
      const order = parseOrder(fields);
      builder.addNumberedVertices(order, 1);
      if (!isDense) declaredCount = parseWholeNumber(fields[2] ?? "", "the number of entries");
      else if (isGeneral) declaredCount = order * order;
      else declaredCount = order * (order + 1) / 2 - diagonalGap * order;
      return;
    }
    entryCount++;
    if (entryCount > declaredCount) return;
    const { order } = builder;
    if (isDense) {
      if (isEdge(fields)) builder.connect(row, column, line);
      row++;
      if (row < order) return;
      column++;
      row = isGeneral ? 0 : column + diagonalGap;
    } else if (isEdge(fields.slice(2))) {
      const from = parseVertexNumber(fields[0], order);
      builder.connect(from, parseVertexNumber(fields[1], order), line);
    }
  });
  if (entryCount !== declaredCount) {
    const reason = formatWrongCount(declaredCount, entryCount, "entry", "entries");
    throw file.source.error(reason, sizeLine);
  }
  if (file.isDirected || !isGeneral) return builder.finish();
  const graph = builder.build().underlying();
  if (builder.size < 2 * graph.size) {
    builder.warn("the matrix is not symmetric; if its entries are arcs, pass --directed");
  }
  return builder.finish(graph);
}
