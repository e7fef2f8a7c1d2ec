import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import type { Line } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import { Draft, type Reading } from "../draft.ts";
import type { DeclaredFormat } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isNumber } from "../plain/cells.ts";
import { countError } from "../plain/counts.ts";
import { numberedVertex } from "./numbered.ts";

const BANNER = /^%%?MatrixMarket\b.*/im;
/** The Network Repository's files have their sizes in a comment, right above the first pair. */
const COMMENTED_SIZES = /^(% ?(\d+) \2 \d+)\s+\d+[ \t]+\d+[ \t]*$/m;

function isNonzero(values: readonly string[]): boolean {
  const stray = values.find((value) => !isNumber(value));
  if (stray !== undefined) throw new InputError(`a matrix holds numbers, not ${quote(stray)}`);
  return values.length === 0 || values.some((value) => Number(value) !== 0);
}

function readMatrixMarket(text: GraphText): Reading {
  const banner = BANNER.exec(text.opening)?.[0].toLowerCase() ?? "coordinate general";
  const isDense = /\barray\b/.test(banner);
  const isGeneral = !/symmetric|hermitian/.test(banner);
  const diagonalGap = banner.includes("skew") ? 1 : 0;
  const draft = new Draft(isGeneral);
  const commentedSizes = isDense ? undefined : COMMENTED_SIZES.exec(text.opening)?.[1];
  let counts: Line | undefined;
  let [promised, listed] = [0, 0];
  // A dense matrix is listed column by column; a symmetric one from the diagonal down.
  let [row, column] = [diagonalGap, 0];
  text.source.forEachLine((line) => {
    const isSizeLine = !counts && line.text === commentedSizes;
    if (line.text[0] === "%" && !isSizeLine) return;
    const fields = splitFields(isSizeLine ? line.text.slice(1) : line.text);
    if (!counts) {
      const [rows, columns] = [0, 1].map((i) =>
        parseWholeNumber(fields[i] ?? "", "a matrix's side")
      );
      if (rows !== columns) {
        throw new InputError(`an adjacency matrix is square, not ${rows} by ${columns}`);
      }
      draft.addNumbered(rows, 1);
      const cells = isGeneral ? rows * rows : rows * (rows + 1) / 2 - diagonalGap * rows;
      promised = isDense ? cells : parseWholeNumber(fields[2] ?? "", "the number of entries");
      counts = line;
    } else if (++listed > promised) return;
    else if (isDense) {
      if (isNonzero(fields)) draft.join(row, column, line);
      if (++row < draft.order) return;
      column++;
      row = isGeneral ? 0 : column + diagonalGap;
    } else if (isNonzero(fields.slice(2))) {
      const [from, to] = [0, 1].map((i) => numberedVertex(fields[i], draft.order));
      draft.join(from, to, line);
    }
  });
  if (listed !== promised) {
    throw text.source.error(countError(promised, listed, "entry", "entries").reason, counts);
  }
  const arcs = draft.build();
  if (text.isDirected || !isGeneral) return draft.reading(true, arcs);
  const graph = arcs.underlying();
  if (arcs.size < 2 * graph.size) {
    draft.warn("the matrix is not symmetric; if its entries are arcs, pass --directed");
  }
  return draft.reading(true, graph);
}

export const MATRIX_MARKET: DeclaredFormat = {
  names: ["mtx"],
  about: "Matrix Market",
  isDeclaredBy: ({ opening }) => BANNER.test(opening),
  read: readMatrixMarket,
};
