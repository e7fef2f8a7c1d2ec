import { displayWidth, type Size } from "../../../base/width.ts";
import type { Arrow, SceneBoard } from "../../../play/scene.ts";
import type { Frame } from "./frame.ts";
import type { Area } from "./layout.ts";

const SCROLL_STEPS = { up: [0, -2], down: [0, 2], left: [-8, 0], right: [8, 0] } as const;

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(Math.round(value), max));
}

/** Draws a board, or the part of it that fits. */
export class BoardView {
  readonly size: Size;
  /** The board's column and row at the top left of its area, once the player has scrolled. */
  #scrolledTo?: { x: number; y: number };
  #lastOffset = { x: 0, y: 0 };

  constructor(readonly board: SceneBoard) {
    const widths = board.lines.map(displayWidth);
    this.size = { columns: widths.reduce((a, b) => Math.max(a, b), 0), rows: widths.length };
  }

  fitsIn({ columns, rows }: Size): boolean {
    return this.size.columns <= columns && this.size.rows <= rows;
  }

  /** Returns whether the last drawing in an area of this size left out rows at the bottom. */
  hasMoreBelow({ rows }: Size): boolean {
    return this.#lastOffset.y + rows < this.size.rows;
  }

  scroll(arrow: Arrow): void {
    const [dx, dy] = SCROLL_STEPS[arrow];
    this.#scrolledTo = { x: this.#lastOffset.x + dx, y: this.#lastOffset.y + dy };
  }

  draw(frame: Frame, area: Area, selectedPlace: number | undefined): void {
    const { lines, places, scrollsTo } = this.board;
    const center = places.find(({ id }) => id === (scrollsTo ?? selectedPlace));
    const wanted = this.#scrolledTo ?? {
      x: center ? center.x + (center.labelWidth - area.columns) / 2 : 0,
      y: center ? center.y - (area.rows - 1) / 2 : 0,
    };
    this.#lastOffset = {
      x: clamp(wanted.x, this.size.columns - area.columns),
      y: clamp(wanted.y, this.size.rows - area.rows),
    };
    const left = area.x - this.#lastOffset.x;
    const top = area.y - this.#lastOffset.y;
    lines.forEach((line, y) => frame.write(left, top + y, line, undefined, area));
    for (const { id, x, y, width, style } of places) {
      const shownStyle = id === selectedPlace ? "inverse" : style;
      if (shownStyle) frame.paint(left + x, top + y, width, shownStyle, area);
    }
  }
}
