import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import { parseSectionHeader, splitFields } from "../../base/fields.ts";
import { checkLimit, MAX_VERTICES } from "../../base/limits.ts";
import { type Line, type ReadOptions, Source } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { quote } from "../../base/format.ts";
import { Monster, Room } from "../course/room.ts";
import { COMPASS, type Direction, directionOf, MAX_POTIONS } from "../rules/cave.ts";
import { CaveLine } from "./cave_line.ts";

/** The rooms, of which the first is the start, and the potions that the wizard brings. */
export interface World {
  readonly rooms: Room[];
  readonly potions: string[];
  readonly potionDescriptions?: ReadonlyMap<string, string>;
}

export interface Cave extends World {
  readonly monsters: Monster[];
  readonly potionDescriptions: ReadonlyMap<string, string>;
}

const SECTIONS = ["POTIONS", "MONSTERS", "ROOMS", "PASSAGES"];
/** Adding a word here would stop caves from opening that open today. */
const COMMAND_WORDS = [
  ..."hint auto undo redo save help quit exit".split(" "),
  ..."look l potions inventory i restart map chart drink go".split(" "),
];
const TITLE_ROW =
  /^"?(name|potion|monster|room|from)"?([\s,;]+"?(description|weakness(es)?|beaten.by|potions|monster|direction|to|oneway)"?)+[\s,;]*$/i;

/** Things of one kind, by name. */
class Catalogue<T> extends Map<string, T> {
  constructor(readonly kind: string) {
    super();
  }

  define(line: CaveLine, make: (name: string) => T): void {
    const name = line.newName(this.kind);
    if (this.has(name)) throw new InputError(`there are two ${this.kind}s named ${quote(name)}`);
    checkLimit(this.size + 1, this.kind === "potion" ? MAX_POTIONS : MAX_VERTICES, `${this.kind}s`);
    this.set(name, make(name));
  }

  find(name: string): T {
    if (this.has(name)) return this.get(name)!;
    throw new InputError(`no ${this.kind} is named ${quote(name)}${didYouMean(name, this.keys())}`);
  }
}

function headersOf(source: Source): Map<string, Line> {
  const [first] = source.head(1);
  const headers = new Map<string, Line>();
  for (const line of source.lines()) {
    const word = parseSectionHeader(line.text) ?? "";
    if (!SECTIONS.includes(word) || headers.has(word)) continue;
    if (headers.set(word, line).size === SECTIONS.length) return headers;
  }
  const missing = SECTIONS.find((name) => !headers.has(name));
  throw source.error(`a cave needs a line that reads ${missing}`, first);
}

/** Sections may come in any order. Each is found afresh, so that no line is kept. */
function* linesUnder(section: string, headers: Map<string, Line>, source: Source): Generator<Line> {
  const start = headers.get(section)!.number;
  const end = Math.min(
    ...[...headers.values()].map(({ number }) => number).filter((n) => n > start),
  );
  let isFirst = true;
  for (const line of source.lines()) {
    if (line.number >= end) return;
    if (line.number <= start || isFirst && TITLE_ROW.test(line.text)) continue;
    isFirst = false;
    yield line;
  }
}

function addPassage(text: string, rooms: Catalogue<Room>): void {
  const [fromName, word, toName, ...rest] = splitFields(foldCase(text));
  const oneway = /^one-?way$/.test(rest.join(""));
  if (toName === undefined || rest.length > 0 && !oneway) {
    throw new InputError(
      `this is not a passage: ${quote(text)}; write "hall s outside", and "oneway" after it if so`,
    );
  }
  const [from, direction, to] = [rooms.find(fromName), directionOf(word), rooms.find(toName)];
  if (!direction) throw new InputError(`${quote(word)} is not a direction; write n, s, e or w`);
  const checkFree = (room: Room, way: Direction, target: Room): void => {
    const taken = room.neighbor(way);
    if (!taken || taken === target) return;
    throw new InputError(
      `two passages leave ${quote(room.name)} to the ${COMPASS[way].word}: ` +
        `to ${quote(taken.name)} and to ${quote(target.name)}`,
    );
  };
  checkFree(from, direction, to);
  if (!oneway) checkFree(to, COMPASS[direction].back, from);
  from.connect(direction, to, { oneway });
}

/**
 * Reads a cave file.
 *
 * ```ts
 * import { readCave } from "../../mod.ts";
 * const cave = readCave(`POTIONS\nfire\nMONSTERS\ntroll fire
 * ROOMS\nhall troll\noutside -\nPASSAGES\nhall s outside`);
 * console.log(cave.rooms[0].exits()); // [ "s" ]
 * ```
 */
export function readCave(content: string | Uint8Array, options?: ReadOptions): Cave {
  const source = new Source(content, options);
  const headers = headersOf(source);
  const potions = new Catalogue<string>("potion");
  const monsters = new Catalogue<Monster>("monster");
  const rooms = new Catalogue<Room>("room");
  const read = <T>(
    section: string,
    things: Catalogue<T>,
    make: (name: string, line: CaveLine) => T,
  ): void =>
    source.forEachLine(({ text }) => {
      const line = new CaveLine(text);
      things.define(line, (name) => make(name, line));
    }, linesUnder(section, headers, source));

  read("POTIONS", potions, (name, line) => {
    if (!COMMAND_WORDS.includes(name) && !directionOf(name)) return line.description();
    throw new InputError(`a potion cannot be named ${quote(name)}, which is a command`);
  });
  read("MONSTERS", monsters, (name, line) => {
    const weaknesses = line.list(
      'the list of potions that beat it ("-" for none)',
      (word) => potions.has(word),
    )
      .filter((potion) => potion !== "-");
    weaknesses.forEach((potion) => potions.find(potion));
    return new Monster(name, [...new Set(weaknesses)], line.description());
  });
  read("ROOMS", rooms, (name, line) => {
    const monster = line.name(`the room's monster ("-" for outside)`);
    return new Room(name, monster === "-" ? null : monsters.find(monster), line.description());
  });
  source.forEachLine(
    ({ text }) => addPassage(text, rooms),
    linesUnder("PASSAGES", headers, source),
  );
  if (![...rooms.values()].some(({ monster }) => monster === null)) {
    throw source.error('no room is outside; give one the monster "-"', headers.get("ROOMS"));
  }
  return {
    rooms: [...rooms.values()],
    potions: [...potions.keys()],
    monsters: [...monsters.values()],
    potionDescriptions: new Map(potions),
  };
}
