// The output of `map` and `chart` for a person. It has the same style as the board.
import { displayWidth, type Size } from "../../base/width.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import type { CaveMap } from "./cave_map.ts";
import { ChartDrawing } from "./chart_drawing.ts";
import { type CaveCharts, formatHiddenRooms } from "./charts.ts";
import type { CaveNotes } from "./notes.ts";
import { CaveQueries, type PotionList } from "./queries.ts";

const LEGEND = "*room* is where you are, and [?] is a room that you have not seen.";
/** The typed command, the legend, the count of hidden rooms, the prompt and two rows of the screen. */
const ROWS_AROUND_MAP = 6;

function formatHiddenCount(map: CaveMap, shown: readonly RoomView[]): string[] {
  const count = map.rooms.length - shown.length;
  return count > 0 ? [formatHiddenRooms(count)] : [];
}

function formatMonster({ name, monster }: RoomView): string {
  if (!monster) return `${name}: the way out.`;
  return `${name} (${monster.name}): ${monster.description || "no description."}`;
}

/** Lists the monsters' descriptions by room. Returns undefined if one is missing or too wide. */
function formatInTwoColumns(rooms: readonly RoomView[], columns: number): string[] | undefined {
  const width = Math.floor(columns / 2);
  const cells = rooms.map(({ name, monster }) =>
    `${name}: ${monster?.description ?? "the way out."}`
  );
  const lacksDescription = rooms.some(({ monster }) => monster?.description === "");
  if (lacksDescription || cells.some((cell) => displayWidth(cell) >= width)) return undefined;
  const right = cells.splice(Math.ceil(cells.length / 2));
  return cells.map((cell, i) =>
    (cell + " ".repeat(width - displayWidth(cell)) + (right[i] ?? "")).trimEnd()
  );
}

export class InteractiveQueries extends CaveQueries {
  constructor(supplies: PotionList, size: Size, private readonly notes: CaveNotes) {
    super(supplies, size);
  }

  protected override formatMap({ map }: CaveCharts, center?: RoomView): string[] {
    const { lines, rooms } = this.#draw(map, center);
    return [...lines, LEGEND, ...formatHiddenCount(map, rooms)];
  }

  protected override formatChart({ map }: CaveCharts): string[] {
    const { lines, rooms } = this.#draw(map);
    const isTooTall = lines.length + rooms.length > this.size.rows - ROWS_AROUND_MAP;
    const columns = isTooTall ? formatInTwoColumns(rooms, this.size.columns) : undefined;
    return [...lines, ...columns ?? rooms.map(formatMonster), ...formatHiddenCount(map, rooms)];
  }

  protected override formatFullChart({ map }: CaveCharts): string[] {
    return [...this.#draw(map).lines, ...map.rooms.map(formatMonster)];
  }

  /** Returns the part of the map that fits the terminal, and the known rooms in it. */
  #draw(map: CaveMap, center?: RoomView): { lines: string[]; rooms: RoomView[] } {
    const size = { columns: this.size.columns - 1, rows: this.size.rows - ROWS_AROUND_MAP };
    const drawing = new ChartDrawing(map, this.notes.texts);
    const { lines, places } = drawing.draw(size, map.currentRoom, center);
    return { lines, rooms: places.flatMap(({ id }) => map.room(id) ?? []) };
  }
}
