// Formats the output of `map` and `chart` for pipes and bots.
import { formatCount } from "../../base/format.ts";
import { displayWidth, type Size, truncate } from "../../base/width.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import { COMPASS } from "../rules/direction.ts";
import { CaveMap } from "./cave_map.ts";

const MAP_LEGEND = "* marks where you are, and ? a room you have not seen.";
const CHART_LEGEND = 'For whole descriptions, type "chart ROOM" (names or numbers) or "chart all".';
/** The typed command and the next prompt take one row each. */
const PROMPT_ROWS = 2;
/** In a partial map, longer names are truncated so that the neighbouring rooms still fit. */
const MAX_LABEL_WIDTH = 18;
const MAX_CLUE_SENTENCES = 2;
const ELLIPSIS = "...";

type RoomIds = ReadonlySet<number>;

function fitsScreen(lines: readonly string[], { columns, rows }: Size): boolean {
  return lines.length <= rows && countWrappedRows(lines, columns) + PROMPT_ROWS <= rows;
}

export function formatHiddenRooms(count: number): string {
  return `Not shown: ${formatCount(count, "room")}; "map ROOM" centres on one.`;
}

/** Returns a description and shorter versions of it. These keep the end, where the clue is. */
function descriptionVersions(description: string): string[] {
  const lastSentences = description.split(/(?<=[.!?]) /).slice(1).slice(-MAX_CLUE_SENTENCES);
  return [description, ...lastSentences.map((_, i) => ELLIPSIS + lastSentences.slice(i).join(" "))];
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

  /** Returns the full chart if it fits the screen, and otherwise one line for each room. */
  formatChart(): string[] {
    const full = this.formatFullChart();
    return fitsScreen(full, this.size) ? full : this.#formatBriefChart();
  }

  formatFullChart(): string[] {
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

  #drawNumbered(): string[] | undefined {
    return this.map.draw(({ id }) => this.map.numberOf(id), this.#width);
  }

  #numberedMapWithList(formatDetails: (room: RoomView) => string): string[] {
    const drawing = this.#drawNumbered();
    const list = this.map.rooms.map((room) =>
      this.#formatHeading(room) + (drawing ? "" : this.#formatPassages(room)) + formatDetails(room)
    );
    return [...drawing ?? [], ...list];
  }

  #formatBriefChart(): string[] {
    const drawing = this.#drawNumbered();
    const list = this.map.rooms.map((room) => {
      const needsPassages = !drawing && room.monster;
      const exits = needsPassages ? this.#formatPassages(room, (id) => this.map.numberOf(id)) : "";
      return formatBriefEntry(`${this.#formatHeading(room)}${exits}:`, room, this.#width);
    });
    return [...drawing ?? [], ...list, CHART_LEGEND];
  }

  #formatHeading({ id }: RoomView): string {
    return `${this.map.numberOf(id)}. ${this.map.label(id)}`;
  }

  #formatPassages(room: RoomView, nameOf = (id: number): string => this.map.label(id)): string {
    const exits = [...room.passages].map(([exit, id]) => `${exit} to ${nameOf(id)}`);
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

/** Returns one line about a room, with as much of the monster's description as fits. */
function formatBriefEntry(heading: string, { monster }: RoomView, width: number): string {
  if (!monster) return truncate(`${heading} the way out.`, width, ELLIPSIS);
  const withName = `${heading} ${monster.name}.`;
  const lines = descriptionVersions(monster.description)
    .map((text) => `${text.includes(monster.name) ? heading : withName} ${text}`.trimEnd());
  return lines.find((line) => displayWidth(line) <= width) ?? truncate(withName, width, ELLIPSIS);
}
