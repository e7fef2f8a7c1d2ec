import type { Size } from "../../../base/width.ts";
import type { Point } from "../placement.ts";
import type { LayoutGraph } from "./layout_graph.ts";

/** The number of columns added to the minimum spacing when there is space. */
export const EXTRA_COLUMNS = 2;
/** The vertical spacings of labels, which leave two blank rows or one. */
export const LOOSE_ROWS = 3;
export const TIGHT_ROWS = 2;

/** The spacing allows for this fraction of the labels. Wider ones cover several lattice points. */
const WIDTH_QUANTILE = 0.85;

function typicalLabelWidth(graph: LayoutGraph): number {
  const widths = graph.widths.toSorted((a, b) => a - b);
  return widths[Math.floor(WIDTH_QUANTILE * (widths.length - 1))];
}

/** Returns the minimum distance between the centres of typical labels joined by a straight edge. */
export function minColumnSpacing(graph: LayoutGraph): number {
  return typicalLabelWidth(graph) + graph.markWidth + graph.minEdgeLength;
}

/** Evenly spaced positions for labels, centred in the bounds, which keep edges straight. */
export class Lattice {
  /** The number of points in each direction. */
  readonly columns: number;
  readonly rows: number;
  readonly #left: number;
  readonly #top: number;

  /** `spacing` is the distance between adjacent points, in character cells. */
  constructor(graph: LayoutGraph, readonly spacing: Size) {
    const labelWidth = typicalLabelWidth(graph);
    const width = graph.bounds.columns - labelWidth - graph.markWidth;
    const height = graph.bounds.rows - 1;
    this.columns = Math.max(0, Math.floor(width / spacing.columns) + 1);
    this.rows = Math.floor(height / spacing.rows) + 1;
    this.#left = ((labelWidth - 1) >> 1) + ((width % spacing.columns) >> 1);
    this.#top = (height % spacing.rows) >> 1;
  }

  static tightest(graph: LayoutGraph): Lattice {
    return new Lattice(graph, { columns: minColumnSpacing(graph), rows: TIGHT_ROWS });
  }

  get pointCount(): number {
    return this.columns * this.rows;
  }

  pointAt(column: number, row: number): Point {
    return [this.#left + column * this.spacing.columns, this.#top + row * this.spacing.rows];
  }

  /** Rounds a position to the nearest lattice point, and returns the point at an offset from it. */
  pointNear([x, y]: Point, columnOffset: number, rowOffset: number): Point {
    const column = Math.round((x - this.#left) / this.spacing.columns);
    const row = Math.round((y - this.#top) / this.spacing.rows);
    return this.pointAt(column + columnOffset, row + rowOffset);
  }

  /** Returns how many of a position's two coordinates are not on the lattice. */
  misalignment([x, y]: Point): number {
    return Number((x - this.#left) % this.spacing.columns !== 0) +
      Number((y - this.#top) % this.spacing.rows !== 0);
  }
}
