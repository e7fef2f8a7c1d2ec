// Draws the known rooms for a person. The board, `map` and `chart` all use this one style.
import { escapeControls } from "../../base/format.ts";
import { displayWidth, type Size, truncate } from "../../base/width.ts";
import type { Place } from "../../play/scene.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import { type GridCell, gridKey } from "../rules/direction.ts";
import { type CaveMap, range } from "./cave_map.ts";

const MAX_NAME_WIDTH = 18;
const MAX_NOTE_WIDTH = 12;
/** The number of characters between two columns of rooms, and beyond a column at a cut edge. */
const GAP = 1;

export interface DrawnChart {
  readonly lines: string[];
  /** The places are in reading order, and include the unknown rooms that are drawn. */
  readonly places: Place[];
}

type Range = readonly [min: number, max: number];

/** A column of the grid, and the width of its widest label. */
interface Column {
  readonly x: number;
  readonly width: number;
}

/** Returns up to `count` consecutive integers of a range, as evenly around `center` as possible. */
function integersAround(center: number, count: number, [min, max]: Range): number[] {
  const length = Math.max(1, Math.min(count, max - min + 1));
  const first = Math.max(min, Math.min(center - Math.floor(length / 2), max - length + 1));
  return Array.from({ length }, (_, i) => first + i);
}

function createPlace(id: number, x: number, y: number, label: string): Place {
  const width = displayWidth(label);
  return { id, x, y, width, labelWidth: width };
}

/** The time to draw depends on the size of the drawing, not on the size of the cave. */
export class ChartDrawing {
  readonly #cells: ReadonlyMap<number, GridCell>;
  readonly #bounds?: { readonly x: Range; readonly y: Range };

  /** `notes` holds the text of each note by room name, and may change between drawings. */
  constructor(readonly map: CaveMap, private readonly notes: ReadonlyMap<string, string>) {
    const cells = [...map.grid?.values() ?? []];
    this.#cells = new Map(cells.map((cell) => [cell.id, cell]));
    this.#bounds = map.grid &&
      { x: range(cells.map(({ x }) => x)), y: range(cells.map(({ y }) => y)) };
  }

  /** Draws as many rooms around `center` as fit, and marks `current` as the wizard's room. */
  draw(size: Size, current: RoomView, center: RoomView = current): DrawnChart {
    const labelOf = (id: number): string => this.#formatLabel(id, current);
    return this.#bounds
      ? this.#drawGrid(size, this.#cells.get(center.id)!, labelOf)
      : this.#drawList(size, center, labelOf);
  }

  #formatLabel(id: number, current: RoomView): string {
    const room = this.map.room(id);
    if (!room) return "[?]";
    const name = truncate(escapeControls(room.name), MAX_NAME_WIDTH);
    const note = this.notes.get(room.name);
    const text = note ? `${name}: ${truncate(escapeControls(note), MAX_NOTE_WIDTH)}` : name;
    return id === current.id ? `*${text}*` : `[${text}]`;
  }

  /** Gives each room a line. This is used if the passages do not fit a grid. */
  #drawList(size: Size, center: RoomView, labelOf: (id: number) => string): DrawnChart {
    const { rooms } = this.map;
    const centerIndex = Number(this.map.numberOf(center.id)) - 1;
    const indexes = integersAround(centerIndex, size.rows, [0, rooms.length - 1]);
    const shown = indexes.map((i) => rooms[i]);
    const lines = shown.map(({ id, monster, passages }) => {
      const exits = [...passages].map(([exit, to]) =>
        `${exit} to ${this.map.room(to)?.name ?? "?"}`
      );
      return `${labelOf(id)} ${monster ? exits.join(", ") : ""}`.trimEnd();
    });
    return { lines, places: shown.map(({ id }, y) => createPlace(id, 0, y, labelOf(id))) };
  }

  #drawGrid(size: Size, center: GridCell, labelOf: (id: number) => string): DrawnChart {
    // Each row of rooms has a row of passages below it, and the first may have one above it.
    const ys = integersAround(center.y, Math.floor((size.rows - 1) / 2), this.#bounds!.y);
    const columns = this.#chooseColumns(size, center, ys, labelOf);
    const hasLeftMargin = columns[0].x > this.#bounds!.x[0];
    const margin = hasLeftMargin ? GAP : 0;
    const drawPassages = (y: number): string => {
      const cells = columns.map(({ x, width }) => {
        const indent = " ".repeat(Math.floor(width / 2));
        return (indent + this.map.passageMark({ x, y }, "s")).padEnd(width + GAP);
      });
      return (" ".repeat(margin) + cells.join("")).trimEnd();
    };

    const lines = [drawPassages(ys[0] - 1)].filter(Boolean);
    const places: Place[] = [];
    for (const y of ys) {
      let line = this.map.passageMark({ x: columns[0].x, y }, "w").repeat(margin);
      let left = margin;
      for (const { x, width } of columns) {
        const id = this.#idAt({ x, y });
        const label = id === undefined ? "" : labelOf(id);
        const labelWidth = displayWidth(label);
        const before = Math.floor(width / 2) - Math.floor(labelWidth / 2);
        if (id !== undefined) places.push(createPlace(id, left + before, lines.length, label));
        line += this.map.passageMark({ x, y }, "w").repeat(before) + label;
        line += this.map.passageMark({ x, y }, "e").repeat(width + GAP - before - labelWidth);
        left += width + GAP;
      }
      lines.push(line.trimEnd(), drawPassages(y));
    }
    return { lines: lines.slice(0, lines.findLastIndex(Boolean) + 1), places };
  }

  /** Adds columns on alternate sides of `center` until the next one does not fit. */
  #chooseColumns(
    size: Size,
    center: GridCell,
    ys: readonly number[],
    labelOf: (id: number) => string,
  ): Column[] {
    const xs = integersAround(center.x, size.columns, this.#bounds!.x)
      .sort((a, b) => Math.abs(a - center.x) - Math.abs(b - center.x));
    const columns: Column[] = [];
    let totalWidth = GAP;
    for (const x of xs) {
      const ids = ys.flatMap((y) => this.#idAt({ x, y }) ?? []);
      const width = Math.max(1, ...ids.map((id) => displayWidth(labelOf(id))));
      totalWidth += width + GAP;
      if (totalWidth > size.columns && columns.length > 0) break;
      columns.push({ x, width });
    }
    return columns.sort((a, b) => a.x - b.x);
  }

  #idAt(cell: GridCell): number | undefined {
    return this.map.grid!.get(gridKey(cell))?.id;
  }
}
