// Formats the output of `map` and `chart` for pipes and bots.
import { formatCount } from "../../base/format.ts";
import { type Size, truncate } from "../../base/width.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import { CaveMap } from "./cave_map.ts";

const MAP_LEGEND = "* marks where you are, and ? a room you have not seen.";
/** The typed command and the next prompt take one row each. */
const PROMPT_ROWS = 2;
/** In a partial map, longer names are truncated so that the neighbouring rooms still fit. */
const MAX_LABEL_WIDTH = 18;
const ELLIPSIS = "...";

type RoomIds = ReadonlySet<number>;

function fitsScreen(lines: readonly string[], { columns, rows }: Size): boolean {
  return lines.length <= rows && countWrappedRows(lines, columns) + PROMPT_ROWS <= rows;
}

export function formatHiddenRooms(count: number): string {
  return `Not shown: ${formatCount(count, "room")}; "map ROOM" centres on one.`;
}

export class CaveCharts {
  readonly map: CaveMap;
  readonly #width: number;

  constructor(rooms: readonly RoomView[], current: RoomView, private readonly size: Size) {
    this.map = new CaveMap(rooms, current);
    this.#width = size.columns - 1;
  }

  /** Labels the rooms by name if that fits the width, and otherwise by number. */
  formatMap(center?: RoomView): string[] {
    const { map } = this;
    const byName = map.draw(({ name }) => name, this.#width);
    const whole = [...byName ?? this.#numberedMapWithList(() => ""), MAP_LEGEND];
    if (!center || fitsScreen(whole, this.size)) return whole;
    const shortName = ({ name }: RoomView): string => truncate(name, MAX_LABEL_WIDTH, ELLIPSIS);
    return this.#largestPartAround(center, (ids) => {
      const lines = map.grid
        ? map.draw(shortName, this.#width, ids)
        : this.#roomsIn(ids).map((room) => map.label(room.id) + this.#formatPassages(room));
      return lines && [...lines, MAP_LEGEND];
    });
  }

  formatChart(): string[] {
    return this.#numberedMapWithList(({ monster }) =>
      monster ? `, with the ${monster.name}. ${monster.description}`.trimEnd() : ": the way out."
    );
  }

  /** Returns what the chart says about one room. */
  formatEntry({ name, monster, passages }: RoomView): string[] {
    if (!monster) return [`== ${name}: the way out ==`];
    const exits = [...passages].map(([exit, id]) =>
      `${COMPASS[exit].word} to ${this.map.label(id)}`
    );
    const title = `== ${name}, with the ${monster.name} ==`;
    return [title, monster.description, `Passages: ${exits.join(", ") || "none"}.`].filter(Boolean);
  }

  #numberedMapWithList(formatDetails: (room: RoomView) => string): string[] {
    const drawing = this.map.draw(({ id }) => this.map.numberOf(id), this.#width);
    const list = this.map.rooms.map((room) =>
      this.#formatHeading(room) + (drawing ? "" : this.#formatPassages(room)) + formatDetails(room)
    );
    return [...drawing ?? [], ...list];
  }

  #formatHeading({ id }: RoomView): string {
    return `${this.map.numberOf(id)}. ${this.map.label(id)}`;
  }

  #formatPassages(room: RoomView): string {
    const exits = [...room.passages].map(([exit, id]) => `${exit} to ${this.map.label(id)}`);
    return ` (${exits.join(", ") || "no passages"})`;
  }

  #roomsIn(ids: RoomIds): readonly RoomView[] {
    return this.map.rooms.filter(({ id }) => ids.has(id));
  }

  /** Adds rooms, nearest to `center` first, for as long as their drawing fits the screen. */
  #largestPartAround(center: RoomView, draw: (ids: RoomIds) => string[] | undefined): string[] {
    const ids = new Set<number>();
    let best = ["The screen is too small to draw on."];
    for (const id of this.map.idsByDistance(center)) {
      ids.add(id);
      const hiddenCount = this.map.rooms.length - this.#roomsIn(ids).length;
      const lines = draw(ids);
      if (lines && hiddenCount > 0) lines.push(formatHiddenRooms(hiddenCount));
      if (!lines || !fitsScreen(lines, this.size)) break;
      best = lines;
    }
    return best;
  }
}
