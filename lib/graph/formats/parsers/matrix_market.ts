// Parses Matrix Market: a banner, a size line, and then the entries of a square matrix.
import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  countError,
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

function parseOrder([rowField, columnField]: readonly string[]): number {
  const rows = parseWholeNumber(rowField, "the number of rows");
  const columns = parseWholeNumber(columnField, "the number of columns");
  if (rows === columns) return rows;
  throw new InputError(`an adjacency matrix is square, not ${rows} by ${columns}`);
}

export function parseMatrixMarket(file: GraphFile): ParsedGraph {
  const banner = MATRIX_MARKET_BANNER.exec(file.opening)?.[0].toLowerCase() ?? "";
  const isDense = /\barray\b/.test(banner);
  const isGeneral = !/symmetric|hermitian/.test(banner);
  const commentedSizes = !isDense && COMMENTED_SIZE_LINE.exec(file.opening)?.[1];
  const builder = new ParsedGraphBuilder(isGeneral);
  let sizeLine: Line | undefined;
  let declaredCount = 0;
  let entryCount = 0;
  const isSkew = banner.includes("skew");
  // A dense matrix is listed column by column. If it is symmetric, only its lower triangle is.
  const cells = function* (): Generator<[row: number, column: number]> {
    for (let column = 0; column < builder.order; column++) {
      const firstRow = isGeneral ? 0 : column + Number(isSkew);
      for (let row = firstRow; row < builder.order; row++) yield [row, column];
    }
  }();
  file.source.forEachLine((line) => {
    const isCommentedSizeLine = !sizeLine && line.text === commentedSizes;
    if (line.text[0] === "%" && !isCommentedSizeLine) return;
    const fields = splitFields(isCommentedSizeLine ? line.text.slice(1) : line.text);
    if (sizeLine && isDense) {
      entryCount++;
      const { done, value } = cells.next();
      if (!done && isEdge(fields)) builder.connect(...value, line);
    } else if (sizeLine) {
      entryCount++;
      const from = parseVertexNumber(fields[0], builder.order);
      const to = parseVertexNumber(fields[1], builder.order);
      if (isEdge(fields.slice(2))) builder.connect(from, to, line);
    } else if (fields.length === (isDense ? 2 : 3)) {
      sizeLine = line;
      builder.addNumberedVertices(parseOrder(fields), 1);
      if (!isDense) declaredCount = parseWholeNumber(fields[2], "the number of entries");
      else if (isGeneral) declaredCount = builder.order ** 2;
      else declaredCount = builder.order * (builder.order + (isSkew ? -1 : 1)) / 2;
    } else throw new InputError(`expected the size line of Matrix Market, not ${quote(line.text)}`);
  });
  const { message } = countError("entry", declaredCount, entryCount);
  if (entryCount !== declaredCount) throw file.source.error(message, sizeLine);
  if (file.isDirected || !isGeneral) return builder.finish();
  const graph = builder.build().underlying();
  if (builder.size < 2 * graph.size) {
    builder.directionSign = { reason: "the matrix is not symmetric" };
  }
  return builder.finish(graph);
}
