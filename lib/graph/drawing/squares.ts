// The styles in which a board of squares can be drawn.
import { displayWidth, padEndToWidth, padStartToWidth } from "../../base/width.ts";
import { Canvas } from "./canvas.ts";
import type { Size } from "../../base/width.ts";
import { isGridOrTorus, type MoveRule } from "./chessboard.ts";

/** The squares to draw, and the text in them. */
export interface Squares {
  /** The vertices in each row. */
  readonly rows: readonly (readonly number[])[];
  readonly labelWidth: number;
  readonly markWidth: number;
  labelOf(vertex: number): string;
  markOf(vertex: number): string;
}

/** Draws squares as lines of text. */
export type SquareStyle = (squares: Squares) => string[];

/** For each side of a grid, whether its edges continue beyond the drawing. */
type OpenSides = Readonly<Record<"left" | "right" | "top" | "bottom", boolean>>;

/** Joins adjacent labels with lines, and draws dotted lines on the open sides. */
export function gridStyle(edgeLength: number, open: OpenSides): SquareStyle {
  return ({ rows, labelWidth, markWidth, labelOf, markOf }) => {
    const canvas = new Canvas();
    const spacing = labelWidth + markWidth + edgeLength;
    const margin = 2;
    rows.forEach((vertices, row) => {
      const y = 2 * row + 1;
      const rowStart = margin + labelWidth - displayWidth(labelOf(vertices[0]));
      const rowEnd = margin + (vertices.length - 1) * spacing + labelWidth;
      for (let x = rowStart; x < rowEnd; x++) canvas.write(x, y, "─");
      if (open.left) canvas.write(0, y, "┄".repeat(rowStart));
      if (open.right) {
        for (let x = 0; x <= markWidth; x++) canvas.write(rowEnd + x, y, "┄");
      }
      vertices.forEach((vertex, column) => {
        const end = margin + column * spacing + labelWidth;
        canvas.write(end - displayWidth(labelOf(vertex)), y, labelOf(vertex) + markOf(vertex));
        if (row > 0 || open.top) canvas.write(end - 1, y - 1, row > 0 ? "│" : "┆");
        if (row === rows.length - 1 && open.bottom) canvas.write(end - 1, y + 1, "┆");
      });
    });
    return canvas.lines();
  };
}

/** Draws the squares as the cells of a table. */
export function tableStyle(
  { hasBorder, padding }: { hasBorder: boolean; padding: number },
): SquareStyle {
  return ({ rows, labelWidth, markWidth, labelOf, markOf }) => {
    const width = padding + labelWidth + markWidth;
    const join = (cells: string[], [left, between, right]: string): string =>
      hasBorder ? left + cells.join(between) + right : cells.join(between).trimEnd();
    const divider = (joints: string): string => join(rows[0].map(() => "─".repeat(width)), joints);
    const cell = (vertex: number): string =>
      padEndToWidth(padStartToWidth(labelOf(vertex), padding + labelWidth) + markOf(vertex), width);
    const lines = rows.flatMap((row) => [divider("├┼┤"), join(row.map(cell), "│││")]).slice(1);
    return hasBorder ? [divider("┌┬┐"), ...lines, divider("└┴┘")] : lines;
  };
}

/** Draws each row as one line of text. A mark that does not fit after its label replaces it. */
export function compactStyle(markColumns: number): SquareStyle {
  return ({ rows, labelWidth, markWidth, labelOf, markOf }) => {
    const width = Math.max(labelWidth + markColumns, markWidth);
    const cell = (vertex: number): string => {
      const full = padStartToWidth(labelOf(vertex), labelWidth) + markOf(vertex);
      const text = [full, full.trimStart()].find((each) => displayWidth(each) <= width);
      return padEndToWidth(text ?? markOf(vertex), width);
    };
    return rows.map((row) => row.map(cell).join(" ").trimEnd());
  };
}

/** Yields the styles for a whole board, from the clearest to the smallest. */
export function* squareStyles(
  moveRule: MoveRule,
  markWidth: number,
): Generator<{ style: SquareStyle; showsAllMoves?: boolean }> {
  if (isGridOrTorus(moveRule)) {
    const wraps = moveRule.name === "torus";
    const open = { left: wraps, right: wraps, top: wraps, bottom: wraps };
    for (const length of [3, 2, 1]) yield { style: gridStyle(length, open), showsAllMoves: !wraps };
  } else {
    for (const hasBorder of [true, false]) {
      for (const padding of [1, 0]) yield { style: tableStyle({ hasBorder, padding }) };
    }
  }
  yield { style: compactStyle(markWidth) };
  yield { style: compactStyle(1) };
}

/** Returns whether the squares fit in `size`, with either a short or a long mark on each. */
export function styleFits(
  style: SquareStyle,
  squares: Omit<Squares, "markOf">,
  size: Size,
): boolean {
  return [1, squares.markWidth].every((width) => {
    const lines = style({ ...squares, markOf: () => "*".repeat(width) });
    return lines.length <= size.rows && lines.every((line) => displayWidth(line) <= size.columns);
  });
}
