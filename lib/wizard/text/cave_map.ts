import { displayWidth } from "../../base/width.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import {
  adjacentCell,
  COMPASS,
  type Direction,
  type GridCell,
  gridKey,
} from "../rules/direction.ts";

/** The number of columns between the widest labels of two adjacent rooms. */
const GAP = 2;
const TWO_WAY_MARKS = { n: "|", s: "|", e: "-", w: "-" };
const ONE_WAY_MARKS = { n: "^", s: "v", e: ">", w: "<" };

type RoomNamer = (room: RoomView) => string;

interface PlacedRoom extends GridCell {
  readonly id: number;
}

/** Returns the rooms by `gridKey`, or undefined if their passages do not fit a grid. */
function placeOnGrid(known: ReadonlyMap<number, RoomView>): Map<string, PlacedRoom> | undefined {
  const [startId] = known.keys();
  const start = { id: startId, x: 0, y: 0 };
  const grid = new Map([[gridKey(start), start]]);
  const placedIds = new Set([startId]);
  for (const cell of grid.values()) {
    const room = known.get(cell.id);
    // Skip an unknown room, and the outside, which has no monster.
    if (!room?.monster) continue;
    for (const [direction, id] of room.passages) {
      const next = { id, ...adjacentCell(cell, direction) };
      const occupant = grid.get(gridKey(next));
      const hasConflict = occupant ? occupant.id !== id : placedIds.has(id);
      if (hasConflict) return undefined;
      grid.set(gridKey(next), next);
      placedIds.add(id);
    }
  }
  return grid;
}

export function range(numbers: readonly number[]): [min: number, max: number] {
  return [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
}

/** The known rooms and their passages, placed on a grid if they fit one. */
export class CaveMap {
  /** On a grid, the rooms are ordered from top to bottom and from left to right. */
  readonly rooms: readonly RoomView[];
  readonly grid?: ReadonlyMap<string, PlacedRoom>;
  readonly #known: ReadonlyMap<number, RoomView>;
  readonly #numbers: ReadonlyMap<number, number>;

  /** Every known room must be reachable from the first one through known rooms. */
  constructor(known: readonly RoomView[], readonly currentRoom: RoomView) {
    this.#known = new Map(known.map((room) => [room.id, room]));
    this.grid = placeOnGrid(this.#known);
    const cells = this.grid && [...this.grid.values()].sort((a, b) => a.y - b.y || a.x - b.x);
    this.rooms = cells?.flatMap(({ id }) => this.#known.get(id) ?? []) ?? known;
    this.#numbers = new Map(this.rooms.map(({ id }, i) => [id, i + 1]));
  }

  /** Returns undefined if the room is unknown. */
  room(id: number): RoomView | undefined {
    return this.#known.get(id);
  }

  /** Returns the number that stands for a known room where its name does not fit. */
  numberOf(id: number): string {
    return String(this.#numbers.get(id));
  }

  /** Returns all room ids, nearest to `center` first. One-way passages count in both directions. */
  idsByDistance(center: RoomView): Set<number> {
    const neighbors = new Map<number, number[]>();
    const addNeighbor = (from: number, to: number): void => {
      if (!neighbors.has(from)) neighbors.set(from, []);
      neighbors.get(from)!.push(to);
    };
    for (const { id, passages } of this.rooms.filter((room) => room.monster)) {
      for (const to of passages.values()) {
        addNeighbor(id, to);
        addNeighbor(to, id);
      }
    }
    const ids = new Set([center.id]);
    for (const id of ids) neighbors.get(id)?.forEach((to) => ids.add(to));
    return ids;
  }

  /** Returns a room's name, after a "*" if the wizard is there, or "?" for an unknown room. */
  label(id: number, nameOf: RoomNamer = (room) => room.name): string {
    const room = this.#known.get(id);
    if (!room) return "?";
    return (id === this.currentRoom.id ? "*" : "") + nameOf(room);
  }

  /** Draws all rooms, or only `ids`. Returns undefined if there is no grid or it is too wide. */
  draw(nameOf: RoomNamer, maxWidth: number, ids?: ReadonlySet<number>): string[] | undefined {
    if (!this.grid) return undefined;
    const cells = [...this.grid.values()].filter(({ id }) => ids?.has(id) ?? true);
    const labels = new Map(
      cells.map((cell) => [gridKey(cell), `[${this.label(cell.id, nameOf)}]`]),
    );
    const [, labelWidth] = range([...labels.values()].map(displayWidth));
    const [minX, maxX] = range(cells.map(({ x }) => x));
    const [minY, maxY] = range(cells.map(({ y }) => y));
    const cellWidth = labelWidth + GAP;
    // The margin holds the passages to rooms that are not shown.
    const margin = cells.length < this.grid.size ? GAP : 0;
    if ((maxX - minX + 1) * cellWidth - GAP + 2 * margin > maxWidth) return undefined;
    const middle = Math.floor((labelWidth - 1) / 2);
    const lines: string[] = [];
    for (let y = minY - 1; y <= maxY; y++) {
      let roomLine = "";
      let passageLine = " ".repeat(margin);
      for (let x = minX; x <= maxX; x++) {
        const label = labels.get(gridKey({ x, y })) ?? "";
        const hasRoomBelow = labels.has(gridKey({ x, y: y + 1 }));
        const west = label ? this.passageMark({ x, y }, "w") : " ";
        const east = label ? this.passageMark({ x, y }, "e") : " ";
        const south = label || hasRoomBelow ? this.passageMark({ x, y }, "s") : " ";
        const before = middle - Math.floor((displayWidth(label) - 1) / 2);
        const after = cellWidth - before - displayWidth(label);
        roomLine += west.repeat(before + (x === minX ? margin : 0)) + label + east.repeat(after);
        passageLine += (" ".repeat(middle) + south).padEnd(cellWidth);
      }
      lines.push(roomLine.trimEnd(), passageLine.trimEnd());
    }
    return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  }

  /** Returns the character between two cells. A passage to an unknown room is drawn as two-way. */
  passageMark(cell: GridCell, direction: Direction): string {
    const { opposite } = COMPASS[direction];
    const from = this.grid!.get(gridKey(cell));
    const to = this.grid!.get(gridKey(adjacentCell(cell, direction)));
    if (!from || !to) return " ";
    const goesForward = this.#known.get(from.id)?.passages.get(direction) === to.id;
    const goesBack = this.#known.get(to.id)?.passages.get(opposite) === from.id;
    if (!goesForward && !goesBack) return " ";
    const areBothKnown = this.#known.has(from.id) && this.#known.has(to.id);
    if (goesForward === goesBack || !areBothKnown) return TWO_WAY_MARKS[direction];
    return ONE_WAY_MARKS[goesForward ? direction : opposite];
  }
}
