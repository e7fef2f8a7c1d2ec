import { InputError } from "../../base/errors.ts";
import { parseSectionHeader, splitFields } from "../../base/fields.ts";
import { quote } from "../../base/format.ts";
import { checkLimit, MAX_VERTICES } from "../../base/limits.ts";
import { foldCase } from "../../base/normalize.ts";
import { type Line, type ReadOptions, Source } from "../../base/source.ts";
import { didYouMean } from "../../base/suggest.ts";
import { Monster, Room } from "../rules/room.ts";
import { COMPASS, type Direction, parseDirection } from "../rules/direction.ts";
import { MAX_POTIONS } from "../rules/position.ts";
import { CaveLine } from "./cave_line.ts";

/** The rooms, of which the first is the start, and the potions that the wizard starts with. */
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
/** No potion may have one of these names. Adding a word would make existing caves invalid. */
const RESERVED_WORDS = [
  ..."hint auto undo redo save help quit exit".split(" "),
  ..."look l potions inventory i restart map chart drink go".split(" "),
];
/** A spreadsheet may put a row of column titles at the top of a section. */
const COLUMN_TITLES =
  /^"?(name|potion|monster|room|from)"?([\s,;]+"?(description|weakness(es)?|beaten.by|potions|monster|direction|to|oneway)"?)+[\s,;]*$/i;

/** The potions, monsters or rooms of a cave file, by name. */
class Definitions<T> extends Map<string, T> {
  constructor(readonly kind: string, readonly maxCount: number) {
    super();
  }

  /** Parses a line that begins with a new name. `parseRest` parses what follows the name. */
  define(text: string, parseRest: (name: string, line: CaveLine) => T): void {
    const line = new CaveLine(text);
    const name = line.readName(`the ${this.kind}'s name`);
    if (/[\s,;"]/.test(name) || name === "-") {
      throw new InputError(`a ${this.kind}'s name is one word, not ${quote(name)}`);
    }
    if (this.has(name)) throw new InputError(`there are two ${this.kind}s named ${quote(name)}`);
    checkLimit(this.size + 1, this.maxCount, `${this.kind}s`);
    this.set(name, parseRest(name, line));
  }

  require(name: string): T {
    if (this.has(name)) return this.get(name)!;
    throw new InputError(`no ${this.kind} is named ${quote(name)}${didYouMean(name, this.keys())}`);
  }
}

function findHeaders(source: Source): Map<string, Line> {
  const [firstLine] = source.head(1);
  const headers = new Map<string, Line>();
  for (const line of source.lines()) {
    const word = parseSectionHeader(line.text) ?? "";
    if (SECTIONS.includes(word) && !headers.has(word)) headers.set(word, line);
    if (headers.size === SECTIONS.length) return headers;
  }
  const missing = SECTIONS.find((name) => !headers.has(name));
  throw source.error(`a cave needs a line that reads ${missing}`, firstLine);
}

/** Yields the lines of one section. Scanning the text for each section avoids storing the lines. */
function* sectionLines(source: Source, headers: Map<string, Line>, name: string): Generator<Line> {
  const start = headers.get(name)!.number;
  const headerNumbers = [...headers.values()].map(({ number }) => number);
  const end = Math.min(...headerNumbers.filter((number) => number > start));
  let isFirst = true;
  for (const line of source.lines()) {
    if (line.number >= end) return;
    if (line.number <= start || (isFirst && COLUMN_TITLES.test(line.text))) continue;
    isFirst = false;
    yield line;
  }
}

function checkPassageIsFree(from: Room, direction: Direction, to: Room): void {
  const existing = from.neighbor(direction);
  if (!existing || existing === to) return;
  throw new InputError(
    `two passages leave ${quote(from.name)} to the ${COMPASS[direction].word}: ` +
      `to ${quote(existing.name)} and to ${quote(to.name)}`,
  );
}

function addPassage(text: string, rooms: Definitions<Room>): void {
  const [fromName, word, toName, ...rest] = splitFields(foldCase(text));
  const oneway = /^one-?way$/.test(rest.join(""));
  if (toName === undefined || (rest.length > 0 && !oneway)) {
    const advice = 'write "hall s outside" or "hall s outside oneway"';
    throw new InputError(`this is not a passage: ${quote(text)}; ${advice}`);
  }
  const from = rooms.require(fromName);
  const to = rooms.require(toName);
  const direction = parseDirection(word);
  if (!direction) throw new InputError(`${quote(word)} is not a direction; write n, s, e or w`);
  checkPassageIsFree(from, direction, to);
  if (!oneway) checkPassageIsFree(to, COMPASS[direction].opposite, from);
  from.connect(direction, to, { oneway });
}

/**
 * Reads a cave file. Its sections may come in any order.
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
  const headers = findHeaders(source);
  const potions = new Definitions<string>("potion", MAX_POTIONS);
  const monsters = new Definitions<Monster>("monster", MAX_VERTICES);
  const rooms = new Definitions<Room>("room", MAX_VERTICES);

  function parseSection(name: string, parse: (text: string) => void): void {
    source.forEachLine(({ text }) => parse(text), sectionLines(source, headers, name));
  }
  function parsePotion(name: string, line: CaveLine): string {
    if (!RESERVED_WORDS.includes(name) && !parseDirection(name)) return line.readDescription();
    throw new InputError(`a potion cannot be named ${quote(name)}, which is a command`);
  }
  function parseMonster(name: string, line: CaveLine): Monster {
    const list = line.readList('the list of potions that beat it ("-" for none)', potions);
    const weaknesses = new Set(list.filter((potion) => potion !== "-"));
    for (const potion of weaknesses) potions.require(potion);
    return new Monster(name, [...weaknesses], line.readDescription());
  }
  function parseRoom(name: string, line: CaveLine): Room {
    const monsterName = line.readName(`the room's monster ("-" for outside)`);
    const monster = monsterName === "-" ? null : monsters.require(monsterName);
    return new Room(name, monster, line.readDescription());
  }

  parseSection("POTIONS", (text) => potions.define(text, parsePotion));
  parseSection("MONSTERS", (text) => monsters.define(text, parseMonster));
  parseSection("ROOMS", (text) => rooms.define(text, parseRoom));
  parseSection("PASSAGES", (text) => addPassage(text, rooms));
  if ([...rooms.values()].every((room) => room.monster)) {
    throw source.error('no room is outside; give one the monster "-"', headers.get("ROOMS"));
  }
  return {
    rooms: [...rooms.values()],
    potions: [...potions.keys()],
    monsters: [...monsters.values()],
    potionDescriptions: new Map(potions),
  };
}
