import type { Graph } from "../graph.ts";
import { Board, type BoardOptions } from "./board.ts";
import type { Size } from "../../base/width.ts";

/** The board gets this many rows even on a very short screen. */
const MIN_ROWS = 5;

/** A board that shares a screen with other lines. It is laid out again when the screen resizes. */
export class ResizableBoard {
  #cache?: Size & { readonly board: Board };

  /** `screen` is read on every use. `reservedRows` returns the number of other lines. */
  constructor(
    private readonly graph: Graph,
    private readonly options: Omit<BoardOptions, keyof Size>,
    private readonly screen: Size,
    private readonly reservedRows: () => number,
  ) {}

  /** The space for the board. It excludes the last column, where some terminals wrap the line. */
  get size(): Size {
    const { columns, rows } = this.screen;
    return { columns: columns - 1, rows: Math.max(MIN_ROWS, rows - this.reservedRows()) };
  }

  get board(): Board {
    const size = this.size;
    if (this.#cache?.columns !== size.columns || this.#cache.rows !== size.rows) {
      this.#cache = { ...size, board: new Board(this.graph, { ...this.options, ...size }) };
    }
    return this.#cache.board;
  }
}
