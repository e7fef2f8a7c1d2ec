// What can be typed in the cave.
import { foldCase } from "../../base/normalize.ts";
import { didYouMeanSentence } from "../../base/suggest.ts";
import { formatColumns, quote } from "../../base/format.ts";
import { type Command, type Display, Refusal, telling, type Turn } from "../../play/presenter.ts";
import { notUnderstood, passagesLine, readAction, sceneLines } from "../course/wording.ts";
import { COMPASS, directionOf, DIRECTIONS, isNamed } from "../rules/cave.ts";
import { type CaveGame, type CaveView, RESTART, type RoomView } from "../rules/cave_rules.ts";
import { type Briefing, rulesLines } from "./briefing.ts";
import { CaveMap } from "./cave_map.ts";
import { Charts, fitsScreen } from "./charts.ts";

const WAY_WORDS = DIRECTIONS.map((way) => COMPASS[way].word);
const GO_TO = /^go\s+(to\s+)?(the\s+)?/i;

export function viewLines(view: CaveView): string[] {
  return sceneLines(view, [...view.room.passages.keys()]);
}

/** The thing with that name, which may be typed after "the". */
function named<T extends { name: string }>(typed: string, things: readonly T[]): T | undefined {
  const spellings = [foldCase(typed), foldCase(typed).replace(/^the\s+/, "")];
  return things.find(({ name }) => spellings.includes(foldCase(name)));
}

function knownRooms(view: CaveView): RoomView[] {
  return view.chartedRooms() ?? view.seenRooms();
}

/** By name, or else by its number on the chart. */
function roomOn(map: CaveMap, typed: string): RoomView {
  const room = named(typed, map.rooms) ??
    (/^\d+$/.test(typed) ? map.rooms[Number(typed) - 1] : undefined);
  if (room) return room;
  const names = map.rooms.map(({ name }) => name);
  throw new Refusal(`You know of no room ${quote(typed)}.`, didYouMeanSentence(typed, names));
}

export class CaveCommands {
  readonly list: readonly Command<CaveGame>[] = [
    {
      name: "drink",
      operand: "POTION",
      about: "drinks it; its name alone will do",
      run: (potion, turn) => this.#move(`drink ${potion}`, turn),
    },
    {
      name: "use",
      operand: "POTION",
      about: "drinks it too",
      yieldsToNames: true,
      run: (potion, turn) => this.#move(`use ${potion}`, turn),
    },
    {
      name: "go",
      operand: "WAY",
      about: "takes n, s, e, w or a room's name; WAY alone will do",
      run: (way, turn) => this.#move(`go ${way}`, turn),
    },
    this.#query({
      name: "look",
      aliases: ["l"],
      operand: "[THING]",
      about: "describes the room again, or THING",
    }, (view, thing) => this.#examine(view, thing.replace(/^at\s+/i, ""))),
    this.#query({
      name: "examine",
      aliases: ["x"],
      operand: "[THING]",
      about: "describes a potion, or a monster or room you know of",
    }, (view, thing) => this.#examine(view, thing)),
    this.#query({
      name: "potions",
      aliases: ["i", "inventory"],
      about: "describes the potions you carry",
    }, (view) => this.#inventory(view)),
    this.#query({
      name: "map",
      aliases: ["m"],
      operand: "[ROOM]",
      about: "draws the rooms you have seen, or those around ROOM",
    }, (view, room) => this.#map(view, room)),
    this.#query({
      name: "chart",
      operand: "[ROOM]",
      about: "shows the rooms and monsters, if the cave has a chart",
    }, (view, rooms) => this.#chart(view, rooms)),
    this.#query({
      name: "rules",
      about: "gives the rules, and this cave's numbers",
    }, () => rulesLines(this.briefing)),
    {
      name: RESTART.kind,
      about: "starts again with every potion, and keeps your map",
      run: (_, { make }) => make(RESTART),
    },
  ];

  constructor(private readonly briefing: Briefing, private readonly display: Display) {}

  /** A line that begins with no command, or with a potion that is named like one. */
  interpret(line: string, turn: Turn<CaveGame>, commands: readonly string[]): void {
    const [, word, operand] = /^(\S+)\s*(.*)$/s.exec(foldCase(line))!;
    const command = this.list.find(({ name, aliases }) => name === word || aliases?.includes(word));
    const isMove = readAction(line, this.briefing.potions) !== undefined;
    if (operand && command?.operand && !isMove) return command.run(operand, turn);
    this.#move(line, turn, [...WAY_WORDS, ...commands]);
  }

  /** What Tab offers. */
  names(view: CaveView, command?: string): readonly string[] {
    if (command === undefined) return [...view.potions, ...WAY_WORDS];
    if (command === "drink" || command === "use") return view.potions;
    const rooms = knownRooms(view);
    const roomNames = rooms.map(({ name }) => name);
    if (command === "go") return [...WAY_WORDS, ...roomNames];
    if (command === "map" || command === "chart") return roomNames;
    if (command !== "look" && command !== "examine") return [];
    return [...view.potions, ...roomNames, ...rooms.flatMap(({ monster }) => monster?.name ?? [])];
  }

  /** A command that only tells. Older caves may have a potion of its name, which then wins. */
  #query(
    name: Omit<Command<CaveGame>, "run">,
    lines: (view: CaveView, operand: string) => string[],
  ): Command<CaveGame> {
    return { ...name, yieldsToNames: true, worksAfterEnd: true, run: telling<CaveGame>(lines) };
  }

  /** `words` are suggested, besides the potions, for a line that makes no sense. */
  #move(line: string, { view, make }: Turn<CaveGame>, words: readonly string[] = []): void {
    const action = readAction(line, view.potions) ?? readAction(line, this.briefing.potions);
    if (action) return make(action);
    const places = [line, line.replace(/^go\s+/i, ""), line.replace(GO_TO, "")];
    const direction = places.map(view.wayTo).find(Boolean) ?? directionOf(foldCase(places[2]));
    if (direction) return make({ kind: "go", direction });
    if (places.some((place) => isNamed(view.room, place))) {
      throw new Refusal("You are there already.");
    }
    if (GO_TO.test(line) || view.knowsRoom(line)) {
      const reason = `No passage leads from here to ${quote(places[2])}.`;
      throw new Refusal(reason, passagesLine([...view.room.passages.keys()]));
    }
    const lastWord = foldCase(line).split(/\s+/).at(-1)!;
    const advice = didYouMeanSentence(lastWord, [...view.potions, ...words]) ??
      'Type a potion, a direction, or "help".';
    throw new Refusal(notUnderstood(foldCase(line)), advice);
  }

  #inventory({ potions }: CaveView): string[] {
    if (potions.length === 0) return ["You have no potions left."];
    const table = formatColumns(potions.map((name) => [name, this.#potionText(name)]));
    if (!this.display.isTerminal || fitsScreen(table, this.display)) return table;
    return [`You carry ${potions.join(", ")}.`, 'Type "examine POTION" to read a label.'];
  }

  #potionText(potion: string): string {
    return this.briefing.potionDescriptions?.get(potion) ?? "";
  }

  #examine(view: CaveView, typed: string): string[] {
    if (typed === "") return viewLines(view);
    const rooms = [view.room, ...knownRooms(view)];
    const potions = this.briefing.potions.map((name) => {
      const state = view.potions.includes(name) ? "" : " It is used up.";
      return { name, description: `${this.#potionText(name)}${state}`.trim() };
    });
    const monsters = rooms.flatMap(({ monster }) => monster ?? []);
    const namesakes = [named(typed.replace(/\s+potion$/i, ""), potions), named(typed, monsters)];
    const lines = namesakes.flatMap((thing) =>
      thing ? [thing.description || `There is nothing special about the ${thing.name}.`] : []
    );
    if (lines.length > 0) return lines;
    const room = named(typed, rooms);
    if (room) return room.id === view.room.id ? viewLines(view) : this.#recall(view, room);
    const word = foldCase(typed).replace(/^the\s+/, "");
    if (word === "room") return viewLines(view);
    if (word === "monster" && view.room.monster) return this.#examine(view, view.room.monster.name);
    if (word === "potions") return this.#inventory(view);
    if (word === "chart") return this.#chart(view, "");
    const { description } = view.room;
    if (foldCase(description).split(/\P{L}+/u).includes(word)) return [description];
    const advice = didYouMeanSentence(word, this.names(view, "examine")) ??
      "Examine a potion, a monster or a room.";
    throw new Refusal(`You learn nothing more about ${quote(typed)}.`, advice);
  }

  /** A room's own description is known only to one who has been there. */
  #recall(view: CaveView, room: RoomView): string[] {
    const map = new CaveMap(knownRooms(view), view.room);
    const [title, ...rest] = new Charts(map, this.display).entry(room);
    const isSeen = view.seenRooms().some(({ id }) => id === room.id);
    return [title, ...isSeen && room.description ? [room.description] : [], ...rest];
  }

  #map(view: CaveView, centre: string): string[] {
    const map = new CaveMap(centre ? knownRooms(view) : view.seenRooms(), view.room);
    return new Charts(map, this.display).map(centre ? roomOn(map, centre) : undefined);
  }

  #chart(view: CaveView, wanted: string): string[] {
    const rooms = view.chartedRooms();
    if (!rooms) throw new Refusal('This cave has no chart; "map" draws what you have seen.');
    const map = new CaveMap(rooms, view.room);
    const charts = new Charts(map, this.display);
    if (wanted === "") return charts.chart();
    const room = named(wanted, rooms);
    if (room) return charts.entry(room);
    if (foldCase(wanted) === "all") return charts.fullChart();
    return wanted.split(/[\s,]+/).filter(Boolean).flatMap((name) =>
      charts.entry(roomOn(map, name))
    );
  }
}
