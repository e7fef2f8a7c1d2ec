import type { Size } from "../../../base/width.ts";

/** The axes along which a line passes through a cell, as bit flags. */
export const HORIZONTAL = 1;
export const VERTICAL = 2;
export const BEND = HORIZONTAL | VERTICAL;

/** The penalty for each feature of a drawing. Layout minimises their sum. */
export const COST = {
  column: 2,
  row: 6,
  bend: 20,
  /** Added for each bend of an edge beyond the first few. */
  excessBend: 25,
  crossing: 60,
  /** A vertical line directly beside a label or another vertical line. */
  adjacentVertical: 22,
  /** A bend directly beside a label. */
  earlyBend: 9,
  /** A horizontal line directly above or below a label or another horizontal line. */
  adjacentHorizontal: 1,
  /** Added for each column, up to two, between an edge's end and the centre of its label. */
  offCenter: 2,
  offLattice: 13,
  /** An edge that has no space for its toll or its arrow. */
  missingAnnotation: 500,
  unrouted: 900,
} as const;

/** A label takes the cells from `first` to `labelEnd`, and its mark those up to `last`. */
export interface LabelBox {
  readonly first: number;
  readonly center: number;
  readonly labelEnd: number;
  readonly last: number;
}

/** Records what occupies each character cell. Cells are numbered row by row, with a border. */
export class RoutingGrid {
  /** The difference between the number of a cell and that of the cell below it. */
  readonly stride: number;
  /** The coordinates of each cell. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** 1 for the border and for the cells of every `LabelBox`. */
  readonly blocked: Uint8Array;
  /** The axes of the lines in each cell. */
  readonly lines: Uint8Array;
  /** 1 where no other edge may cross an edge: at its bends, toll, arrow and horizontal ends. */
  readonly reserved: Uint8Array;
  /** 1 for the cells of every `LabelBox`. */
  readonly #isLabel: Uint8Array;

  constructor(size: Size) {
    this.stride = size.columns + 2;
    const cellCount = this.stride * (size.rows + 2);
    this.blocked = new Uint8Array(cellCount).fill(1);
    this.lines = new Uint8Array(cellCount);
    this.reserved = new Uint8Array(cellCount);
    this.#isLabel = new Uint8Array(cellCount);
    this.xs = Int32Array.from(this.lines, (_, cell) => cell % this.stride - 1);
    this.ys = Int32Array.from(this.lines, (_, cell) => Math.floor(cell / this.stride) - 1);
    for (let y = 0; y < size.rows; y++) {
      this.blocked.fill(0, this.cellAt(0, y), this.cellAt(size.columns, y));
    }
  }

  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  /** Marks a label's cells as occupied (1) or free (0). */
  fillLabel({ first, last }: LabelBox, value: 0 | 1): void {
    for (let cell = first; cell <= last; cell++) {
      this.blocked[cell] = value;
      this.#isLabel[cell] = value;
    }
  }

  isBlank(cell: number): boolean {
    return (this.blocked[cell] | this.lines[cell] | this.reserved[cell]) === 0;
  }

  canPass(cell: number, axis: number): boolean {
    return (this.blocked[cell] | this.reserved[cell] | (this.lines[cell] & axis)) === 0;
  }

  /** Returns the cost of a line through a cell, given what is in the cell and beside it. */
  lineCost(cell: number, axis: number): number {
    const { lines } = this;
    const isLabel = this.#isLabel;
    const crossing = lines[cell] === 0 ? 0 : COST.crossing;
    const side = axis === HORIZONTAL ? this.stride : 1;
    let neighbors = isLabel[cell - side] + isLabel[cell + side];
    if (lines[cell - side] & axis) neighbors++;
    if (lines[cell + side] & axis) neighbors++;
    return axis === HORIZONTAL
      ? crossing + COST.column + neighbors * COST.adjacentHorizontal
      : crossing + COST.row + neighbors * COST.adjacentVertical;
  }

  /** Returns the cost of attaching a vertical line to this cell of a label. */
  attachCost(cell: number, { center }: LabelBox): number {
    return Math.min(Math.abs(cell - center), 2) * COST.offCenter;
  }

  /** Returns the cost of turning in a cell that was entered along `axis`. */
  bendCost(cell: number, axis: number): number {
    const labels = this.#isLabel[cell - 1] + this.#isLabel[cell + 1];
    // If the line entered vertically, `lineCost` has already counted the lines beside this cell.
    const isBesideVertical = ((this.lines[cell - 1] | this.lines[cell + 1]) & VERTICAL) !== 0;
    const touches = axis === HORIZONTAL && isBesideVertical;
    return COST.bend + labels * COST.earlyBend + (touches ? COST.adjacentVertical : 0);
  }
}
