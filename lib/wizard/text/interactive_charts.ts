// The output of `map` and `chart` for a person. It has the same style as the board.
import { displayWidth, padEndToWidth, type Size } from "../../base/width.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import type { CaveMap } from "./cave_map.ts";
import { ChartDrawing } from "./chart_drawing.ts";
import { type ChartStyle, formatHiddenRooms } from "./charts.ts";
import type { CaveNotes } from "./notes.ts";

const LEGEND = "*room* is where you are, and [?] is a room that you have not seen.";
/** The typed command, the legend, the count of hidden rooms, the prompt and two rows of the screen. */
const ROWS_AROUND_MAP = 6;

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
  return cells.map((cell, i) => (padEndToWidth(cell, width) + (right[i] ?? "")).trimEnd());
}

export function interactiveChartStyle({ columns, rows }: Size, notes: CaveNotes): ChartStyle {
  const size = { columns: columns - 1, rows: rows - ROWS_AROUND_MAP };

  /** Returns the part of the map that fits the terminal, and the known rooms in it. */
  function draw(map: CaveMap, center?: RoomView): { lines: string[]; rooms: RoomView[] } {
    const drawing = new ChartDrawing(map, notes.texts);
    const { lines, places } = drawing.draw(size, map.currentRoom, center);
    return { lines, rooms: places.flatMap(({ id }) => map.room(id) ?? []) };
  }

  return {
    formatMap(map, center) {
      const { lines, rooms } = draw(map, center);
      return [...lines, LEGEND, ...formatHiddenRooms(map, rooms)];
    },
    formatChart(map) {
      const { lines, rooms } = draw(map);
      const isTooTall = lines.length + rooms.length > size.rows;
      const table = isTooTall ? formatInTwoColumns(rooms, columns) : undefined;
      return [...lines, ...table ?? rooms.map(formatMonster), ...formatHiddenRooms(map, rooms)];
    },
    formatFullChart: (map) => [...draw(map).lines, ...map.rooms.map(formatMonster)],
  };
}
