// The output of `map` and `chart` for a person. It has the same style as the board.
import type { Size } from "../../base/width.ts";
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
    return [...lines, ...rooms.map(formatMonster), ...formatHiddenCount(map, rooms)];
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
