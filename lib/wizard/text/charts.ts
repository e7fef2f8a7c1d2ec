// Formats the output of `map` and `chart` for pipes and bots.
import { formatCount } from "../../base/format.ts";
import { type Size, truncate } from "../../base/width.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import type { CaveMap } from "./cave_map.ts";

const MAP_LEGEND = "* marks where you are, and ? a room you have not seen.";
/** The typed command and the next prompt take one row each. */
const PROMPT_ROWS = 2;
/** In a partial map, longer names are truncated so that the neighbouring rooms still fit. */
const MAX_LABEL_WIDTH = 18;
const ELLIPSIS = "...";

/** Formats the output of `map`, `chart` and `chart all`. */
export interface ChartStyle {
  formatMap(map: CaveMap, center?: RoomView): string[];
  formatChart(map: CaveMap): string[];
  formatFullChart(map: CaveMap): string[];
}

function fitsScreen(lines: readonly string[], { columns, rows }: Size): boolean {
  return lines.length <= rows && countWrappedRows(lines, columns) + PROMPT_ROWS <= rows;
}

export function formatHiddenRooms(map: CaveMap, shown: readonly RoomView[]): string[] {
  const count = map.rooms.length - shown.length;
  return count > 0 ? [`Not shown: ${formatCount(count, "room")}; "map ROOM" centres on one.`] : [];
}

/** Returns what the chart says about one room. */
export function formatEntry(map: CaveMap, { name, monster, passages }: RoomView): string[] {
  if (!monster) return [`== ${name}: the way out ==`];
  const exits = [...passages].map(([exit, id]) => `${COMPASS[exit].word} to ${map.label(id)}`);
  const title = `== ${name}, with the ${monster.name} ==`;
  return [title, monster.description, `Passages: ${exits.join(", ") || "none"}.`].filter(Boolean);
}

function formatPassages(map: CaveMap, room: RoomView): string {
  const exits = [...room.passages].map(([exit, id]) => `${exit} to ${map.label(id)}`);
  return ` (${exits.join(", ") || "no passages"})`;
}

function formatMonster({ monster }: RoomView): string {
  if (!monster) return ": the way out.";
  return `, with the ${monster.name}. ${monster.description}`.trimEnd();
}

/** Adds rooms, nearest to `center` first, for as long as their drawing fits the screen. */
function largestPartAround(map: CaveMap, center: RoomView, size: Size): string[] {
  const shortName = ({ name }: RoomView): string => truncate(name, MAX_LABEL_WIDTH, ELLIPSIS);
  const ids = new Set<number>();
  let best = ["The screen is too small to draw on."];
  for (const id of map.idsByDistance(center)) {
    ids.add(id);
    const rooms = map.rooms.filter((room) => ids.has(room.id));
    const lines = map.grid
      ? map.draw(shortName, size.columns - 1, ids)
      : rooms.map((room) => map.label(room.id) + formatPassages(map, room));
    lines?.push(MAP_LEGEND, ...formatHiddenRooms(map, rooms));
    if (!lines || !fitsScreen(lines, size)) break;
    best = lines;
  }
  return best;
}

export function plainChartStyle(size: Size): ChartStyle {
  function numberedMapWithList(map: CaveMap, details: (room: RoomView) => string): string[] {
    const drawing = map.draw(({ id }) => map.numberOf(id), size.columns - 1);
    const list = map.rooms.map((room) => {
      const passages = drawing ? "" : formatPassages(map, room);
      return `${map.numberOf(room.id)}. ${map.label(room.id)}${passages}${details(room)}`;
    });
    return [...drawing ?? [], ...list];
  }

  return {
    /** Labels the rooms by name if that fits the width, and otherwise by number. */
    formatMap(map, center) {
      const byName = map.draw(({ name }) => name, size.columns - 1);
      const whole = [...byName ?? numberedMapWithList(map, () => ""), MAP_LEGEND];
      return !center || fitsScreen(whole, size) ? whole : largestPartAround(map, center, size);
    },
    formatChart: (map) => numberedMapWithList(map, formatMonster),
    formatFullChart: (map) => numberedMapWithList(map, formatMonster),
  };
}
