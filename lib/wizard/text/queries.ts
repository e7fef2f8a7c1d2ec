// The commands that describe something and make no move.
import { quote } from "../../base/format.ts";
import { formatColumns } from "../../base/columns.ts";
import { foldCase } from "../../base/normalize.ts";
import { didYouMeanSentence } from "../../base/suggest.ts";
import { CommandError } from "../../play/presenter.ts";
import { formatRoom } from "../course/messages.ts";
import type { World } from "../format/cave_file.ts";
import type { CaveView, RoomView } from "../rules/cave_rules.ts";
import { findNamed } from "../rules/room.ts";
import { CaveMap } from "./cave_map.ts";
import { type ChartStyle, formatEntry } from "./charts.ts";

/** The potions that the wizard starts with. */
export type PotionList = Omit<World, "rooms">;

export function formatCurrentRoom(view: CaveView): string[] {
  return formatRoom(view.room, [...view.room.passages.keys()], view);
}

export function examinableNames(view: CaveView): string[] {
  const rooms = view.knownRooms();
  const monsters = rooms.flatMap(({ monster }) => monster ?? []);
  return [...view.potions, ...[...rooms, ...monsters].map(({ name }) => name)];
}

/** Finds a thing by its name, which may be typed after "the". */
export function findByName<T extends { name: string }>(
  text: string,
  things: readonly T[],
): T | undefined {
  const spellings = [foldCase(text), foldCase(text).replace(/^the\s+/, "")];
  return things.find(({ name }) => spellings.includes(foldCase(name))) ??
    spellings.map((spelling) => findNamed(things, spelling)).find(Boolean);
}

/** Finds a room by its name, or else by its number on the chart. */
function findOnChart({ rooms }: CaveMap, text: string): RoomView {
  const numbered = /^\d+$/.test(text) ? rooms[Number(text) - 1] : undefined;
  const room = findByName(text, rooms) ?? numbered;
  if (room) return room;
  const advice = didYouMeanSentence(text, rooms.map(({ name }) => name));
  throw new CommandError(`You do not know a room called ${quote(text)}.`, advice);
}

export class CaveQueries {
  constructor(private readonly supplies: PotionList, private readonly style: ChartStyle) {}

  readonly potions = ({ potions }: CaveView): string[] => {
    if (potions.length === 0) return ["You have no potions left."];
    return formatColumns(potions.map((name) => [name, this.#describePotion(name)]));
  };

  readonly examine = (view: CaveView, text: string): string[] => {
    if (text === "") return formatCurrentRoom(view);
    const rooms = [view.room, ...view.knownRooms()];
    const potions = this.supplies.potions.map((name) => {
      const state = view.potions.includes(name) ? "" : " It is used up.";
      return { name, description: `${this.#describePotion(name)}${state}`.trim() };
    });
    // A potion and a monster may have the same name, and then both are described.
    const potion = findByName(text.replace(/\s+potion$/i, ""), potions);
    const monster = findByName(text, rooms.flatMap(({ monster }) => monster ?? []));
    const descriptions = [potion, monster].filter((thing) => thing !== undefined)
      .map(({ name, description }) => description || `There is nothing special about the ${name}.`);
    if (descriptions.length > 0) return descriptions;
    const room = findByName(text, rooms);
    if (room) return this.#describeRoom(view, room);

    const word = foldCase(text).replace(/^the\s+/, "");
    if (word === "room") return formatCurrentRoom(view);
    if (word === "monster" && view.room.monster) return this.examine(view, view.room.monster.name);
    if (word === "potions") return this.potions(view);
    if (word === "chart") return this.chart(view, "");
    const { description } = view.room;
    if (foldCase(description).split(/\P{L}+/u).includes(word)) return [description];
    const advice = didYouMeanSentence(word, examinableNames(view)) ??
      "Examine a potion, a monster or a room.";
    throw new CommandError(`You learn nothing more about ${quote(text)}.`, advice);
  };

  readonly map = (view: CaveView, center: string): string[] => {
    const rooms = center ? view.knownRooms() : view.visitedRooms();
    const map = new CaveMap(rooms, view.room);
    return this.style.formatMap(map, center ? findOnChart(map, center) : undefined);
  };

  readonly chart = (view: CaveView, text: string): string[] => {
    if (!view.hasChart) {
      throw new CommandError('This cave has no chart; "map" draws what you have seen.');
    }
    const rooms = view.knownRooms();
    const map = new CaveMap(rooms, view.room);
    if (text === "") return this.style.formatChart(map);
    const room = findByName(text, rooms);
    if (room) return formatEntry(map, room);
    if (foldCase(text) === "all") return this.style.formatFullChart(map);
    const names = text.split(/[\s,]+/).filter(Boolean);
    return names.flatMap((name) => formatEntry(map, findOnChart(map, name)));
  };

  #describePotion(potion: string): string {
    return this.supplies.potionDescriptions?.get(potion) ?? "";
  }

  /** A room's own description is included only if the wizard has been there. */
  #describeRoom(view: CaveView, room: RoomView): string[] {
    if (room.id === view.room.id) return formatCurrentRoom(view);
    const lines = formatEntry(new CaveMap(view.knownRooms(), view.room), room);
    const isVisited = view.visitedRooms().some(({ id }) => id === room.id);
    return isVisited && room.description ? lines.toSpliced(1, 0, room.description) : lines;
  }
}
