// What `map` and `chart` print. A terminal gets as much as fits its screen.
import { displayWidth, padEndToWidth, truncate } from "../../base/width.ts";
import { formatCount } from "../../base/format.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import type { Display } from "../../play/presenter.ts";
import { COMPASS } from "../rules/cave.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import type { CaveMap } from "./cave_map.ts";

const MAP_KEY = "* marks where you are, and ? a room you have not seen.";
const CHART_KEY = 'For whole descriptions, type "chart ROOM" (names or numbers) or "chart all".';
/** The typed command and the next prompt. */
const PROMPT_ROWS = 2;
/** In part of a map, longer names are cut so that the neighbours still fit. */
const LONGEST_LABEL = 18;
/** The least width for a list of rooms beside the picture. */
const NARROWEST_LIST = 30;
const MOST_SENTENCES = 2;
const ELLIPSIS = "...";
const SIDE_GAP = 3;

export function fitsScreen(lines: readonly string[], { columns, rows }: Display): boolean {
  return lines.length <= rows && countWrappedRows(lines, columns) + PROMPT_ROWS <= rows;
}

function shortened(text: string, width: number): string {
  return truncate(text, width, ELLIPSIS);
}

/** The description, and then its last sentences, which is where the clue tends to be. */
function endings(description: string): string[] {
  const sentences = description.split(/(?<=[.!?]) /);
  const tails = sentences.slice(1).slice(-MOST_SENTENCES);
  return [description, ...tails.map((_, i) => ELLIPSIS + tails.slice(i).join(" "))];
}

function sideBySide(left: readonly string[], right: readonly string[], width: number): string[] {
  return Array.from(
    { length: Math.max(left.length, right.length) },
    (_, i) => (padEndToWidth(left[i] ?? "", width) + (right[i] ?? "")).trimEnd(),
  );
}

export class Charts {
  readonly #map: CaveMap;
  readonly #display: Display;
  readonly #width: number;

  constructor(map: CaveMap, display: Display) {
    this.#map = map;
    this.#display = display;
    this.#width = display.columns - 1;
  }

  /** Rooms go by name if that fits the width, and otherwise by number. */
  map(centre?: RoomView): string[] {
    const byName = this.#map.picture(({ name }) => name, this.#width);
    const whole = [...byName ?? this.#keyed(() => ""), MAP_KEY];
    const mustFit = this.#display.isTerminal || centre !== undefined;
    if (!mustFit || fitsScreen(whole, this.#display)) return whole;
    const nameOf = ({ name }: RoomView): string => shortened(name, LONGEST_LABEL);
    return this.#around(centre, (shown) => {
      const lines = this.#map.isGrid
        ? this.#map.picture(nameOf, this.#width, shown)
        : this.#roomsIn(shown).map((room) => this.#map.label(room.id) + this.#ways(room));
      return lines && [[...lines, MAP_KEY]];
    });
  }

  /** In full if that fits a screen, and otherwise one line a room. */
  chart(): string[] {
    const full = this.fullChart();
    if (fitsScreen(full, this.#display)) return full;
    if (!this.#display.isTerminal) return this.#briefCharts()[0];
    return this.#around(undefined, (shown) => this.#briefCharts(shown));
  }

  fullChart(): string[] {
    return this.#keyed(({ monster }) =>
      monster ? `, with the ${monster.name}. ${monster.description}`.trimEnd() : ": the way out."
    );
  }

  /** All that is known of one room. */
  entry(room: RoomView): string[] {
    const { monster, passages } = room;
    const title = `== ${room.name}${monster ? `, with the ${monster.name}` : ": the way out"} ==`;
    if (!monster) return [title];
    const ways = [...passages].map(([way, to]) => `${COMPASS[way].word} to ${this.#map.label(to)}`);
    return [title, monster.description, `Passages: ${ways.join(", ") || "none"}.`].filter(Boolean);
  }

  #numbered(shown?: ReadonlySet<number>): string[] | undefined {
    return this.#map.picture(({ id }) => String(this.#map.numberOf(id)), this.#width, shown);
  }

  #keyed(detail: (room: RoomView) => string): string[] {
    const picture = this.#numbered();
    const key = this.#map.rooms.map((room) =>
      this.#heading(room) + (picture ? "" : this.#ways(room)) + detail(room)
    );
    return [...picture ?? [], ...key];
  }

  /** The picture above the list, and then, if there is room, beside it. */
  #briefCharts(shown?: ReadonlySet<number>): string[][] {
    const picture = this.#numbered(shown);
    const list = (width: number): string[] =>
      this.#roomsIn(shown).map((room) => this.#briefLine(room, width, !picture));
    const above = [...picture ?? [], ...list(this.#width), CHART_KEY];
    if (!picture) return [above];
    const indent = picture.reduce((most, line) => Math.max(most, line.length), 0) + SIDE_GAP;
    if (this.#width - indent < NARROWEST_LIST) return [above];
    return [above, [...sideBySide(picture, list(this.#width - indent), indent), CHART_KEY]];
  }

  #briefLine(room: RoomView, width: number, withWays: boolean): string {
    const { monster } = room;
    const byNumber = (id: number): string => String(this.#map.numberOf(id));
    const ways = withWays && monster ? this.#ways(room, byNumber) : "";
    const start = `${this.#heading(room)}${ways}:`;
    if (!monster) return shortened(`${start} the way out.`, width);
    const bare = `${start} ${monster.name}.`;
    const lines = endings(monster.description)
      .map((clue) => `${clue.includes(monster.name) ? start : bare} ${clue}`.trimEnd());
    return lines.find((line) => displayWidth(line) <= width) ?? shortened(bare, width);
  }

  #heading({ id }: RoomView): string {
    return `${this.#map.numberOf(id)}. ${this.#map.label(id)}`;
  }

  #ways({ passages }: RoomView, nameOf = (id: number): string => this.#map.label(id)): string {
    const ways = [...passages].map(([way, to]) => `${way} to ${nameOf(to)}`);
    return ` (${ways.join(", ") || "no passages"})`;
  }

  #roomsIn(shown?: ReadonlySet<number>): readonly RoomView[] {
    return shown ? this.#map.rooms.filter(({ id }) => shown.has(id)) : this.#map.rooms;
  }

  /** The most rooms around `centre` that fit the screen in one of their `layouts`. */
  #around(
    centre: RoomView | undefined,
    layouts: (shown: ReadonlySet<number>) => string[][] | undefined,
  ): string[] {
    const shown = new Set<number>();
    const fitting = (): string[] | undefined => {
      const hidden = this.#map.rooms.length - this.#roomsIn(shown).length;
      const note = hidden > 0
        ? [`Not shown: ${formatCount(hidden, "room")}; "map ROOM" centres on one.`]
        : [];
      return layouts(shown)?.map((lines) => [...lines, ...note])
        .find((lines) => fitsScreen(lines, this.#display));
    };
    let best = ["The screen is too small to draw on."];
    for (const id of this.#map.nearest(centre)) {
      shown.add(id);
      const lines = fitting();
      if (!lines) break;
      best = lines;
    }
    return best;
  }
}
