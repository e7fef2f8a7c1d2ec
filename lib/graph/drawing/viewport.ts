import { escapeControls, formatList, formatNumber } from "../../base/format.ts";
import { truncate } from "../../base/width.ts";
import { isGridOrTorus, type MoveRule } from "./chessboard.ts";
import type { DrawingInput } from "./choose_drawing.ts";
import { compactStyle, gridStyle, type SquareStyle, tableStyle } from "./squares.ts";

/** The number of columns between one square's mark and the next square's label. */
const GAP = 2;
const MAX_CENTERS_NAMED = 3;

/** The consecutive rows, or columns, of a board that are shown. */
interface VisibleRange {
  readonly indexes: number[];
  readonly hasMoreBefore: boolean;
  readonly hasMoreAfter: boolean;
}

/**
 * Returns up to `maxLength` of a board's `count` rows or columns, centred on `targets`. Returns
 * undefined if that is too few to show every target and every move from it.
 */
function rangeAround(
  targets: readonly number[],
  maxLength: number,
  count: number,
  { name, reach }: MoveRule,
): VisibleRange | undefined {
  const wraps = name === "torus";
  const length = Math.min(maxLength, count);
  const clamp = (index: number, max: number): number =>
    wraps ? index : Math.max(0, Math.min(index, max));
  // On a torus, each target is shifted by whole turns to be as near the first as possible.
  const unwrapped = targets.map((index) =>
    wraps ? index + count * Math.round((targets[0] - index) / count) : index
  );
  const low = clamp(Math.min(...unwrapped) - reach, count - 1);
  const high = clamp(Math.max(...unwrapped) + reach, count - 1);
  if (length < count && high - low >= length) return undefined;
  const start = clamp(Math.ceil((low + high - length + 1) / 2), count - length);
  return {
    indexes: Array.from({ length }, (_, i) => (start + i + count) % count),
    hasMoreBefore: wraps || start > 0,
    hasMoreAfter: wraps || start + length < count,
  };
}

/**
 * Draws the part of a large board of squares that contains all of `centers`, with a caption.
 * Returns undefined if the graph is not such a board, or if the centres are too far apart.
 */
export function drawViewport(
  { graph, chessboard, size, markWidth, hasTollLabels }: DrawingInput,
  centers: readonly number[],
  markOf: (vertex: number) => string,
): string[] | undefined {
  // The vertices must be numbered, because the width of other names is not known in advance.
  const lastNumber = String(graph.order - 1);
  if (!chessboard || hasTollLabels || graph.name(graph.order - 1) !== lastNumber) return undefined;
  if (centers.length > size.columns * size.rows) return undefined;
  const { moveRule, rows, columns } = chessboard;
  const labelWidth = lastNumber.length;
  const maxColumns = Math.floor((size.columns - 1) / (labelWidth + markWidth + GAP));
  const across = rangeAround(centers.map((v) => v % columns), maxColumns, columns, moveRule);
  if (!across) return undefined;

  const nameOf = (vertex: number): string => escapeControls(graph.name(vertex));
  const draw = (style: SquareStyle, down: VisibleRange): string[] => {
    const visible = down.indexes.map((y) => across.indexes.map((x) => y * columns + x));
    const labelOf = (vertex: number): string => truncate(nameOf(vertex), labelWidth);
    const lines = style({ rows: visible, labelWidth, markWidth, labelOf, markOf });
    const around = formatList(centers.map(nameOf), "and", MAX_CENTERS_NAMED);
    const dimensions = `${formatNumber(rows)} rows of ${formatNumber(columns)}`;
    return [...lines, `Around ${around}, on a ${moveRule.title} of ${dimensions}.`];
  };

  const centerRows = centers.map((v) => Math.floor(v / columns));
  const linesAboveCaption = size.rows - 1;
  const down = rangeAround(centerRows, Math.floor((linesAboveCaption - 1) / 2), rows, moveRule);
  if (!down) {
    const compact = rangeAround(centerRows, linesAboveCaption, rows, moveRule);
    return compact && draw(compactStyle(markWidth), compact);
  }
  const isWholeBoard = down.indexes.length === rows && across.indexes.length === columns;
  if (isWholeBoard) return undefined;
  if (!isGridOrTorus(moveRule)) return draw(tableStyle({ hasBorder: true, padding: 1 }), down);
  const open = {
    left: across.hasMoreBefore,
    right: across.hasMoreAfter,
    top: down.hasMoreBefore,
    bottom: down.hasMoreAfter,
  };
  return draw(gridStyle(GAP, open), down);
}
