import { InputError } from "../../base/errors.ts";
import { quote } from "../../base/format.ts";
import { foldCase, foldForMatching } from "../../base/normalize.ts";
import { didYouMean } from "../../base/suggest.ts";
import { COMPASS, type Direction, DIRECTIONS } from "./direction.ts";

/**
 * A monster, which blocks the exits of a room until the wizard drinks a potion that beats it.
 *
 * ```ts
 * import { Monster } from "../../mod.ts";
 * console.log(new Monster("troll", ["fire", "charm"]).isBeatenBy("fire")); // true
 * ```
 */
export class Monster {
  constructor(
    readonly name: string,
    /** The potions that beat this monster. */
    readonly weaknesses: readonly string[],
    readonly description = "",
  ) {}

  isBeatenBy(potion: string): boolean {
    return this.weaknesses.includes(potion);
  }
}

/**
 * A room of the cave. A room with no monster is outside.
 *
 * ```ts
 * import { Monster, Room } from "../../mod.ts";
 * const hall = new Room("hall", new Monster("troll", ["fire"]));
 * hall.connect("s", new Room("outside"));
 * console.log(hall.exits()); // [ "s" ]
 * ```
 */
export class Room {
  readonly #passages: Partial<Record<Direction, Room>> = {};

  constructor(
    readonly name: string,
    readonly monster: Monster | null = null,
    readonly description = "",
  ) {}

  /** Adds a passage, and the passage back unless `oneway` is set. Each replaces an existing one. */
  connect(direction: Direction, room: Room, { oneway = false }: { oneway?: boolean } = {}): void {
    this.#passages[direction] = room;
    if (!oneway) room.#passages[COMPASS[direction].opposite] = this;
  }

  /** Returns the room in that direction, or null if there is no passage. */
  neighbor(direction: Direction): Room | null {
    return this.#passages[direction] ?? null;
  }

  exits(): Direction[] {
    return DIRECTIONS.filter((direction) => this.#passages[direction]);
  }
}

export function hasName(thing: { name: string }, name: string): boolean {
  return foldCase(thing.name) === foldCase(name);
}

/**
 * Finds a thing by a typed name. If none has that name in lower case, compares them regardless of
 * case in any language, and returns undefined if that matches several different names.
 */
export function findNamed<T extends { name: string }>(
  things: readonly T[],
  typed: string,
): T | undefined {
  const exact = things.find((thing) => hasName(thing, typed));
  if (exact) return exact;
  const folded = foldForMatching(typed);
  const matches = things.filter(({ name }) => foldForMatching(name) === folded);
  return matches.every(({ name }) => name === matches[0].name) ? matches[0] : undefined;
}

/** Returns the rooms that the wizard can enter next. The game ends outside, so there are none. */
export function nextRooms(room: Room): Room[] {
  return room.monster ? room.exits().map((direction) => room.neighbor(direction)!) : [];
}

/** Returns the rooms that the wizard could reach if he beat every monster, nearest first. */
export function reachableRooms(start: Room): Room[] {
  const rooms = new Set([start]);
  for (const room of rooms) {
    for (const next of nextRooms(room)) rooms.add(next);
  }
  return [...rooms];
}

/** Finds a room by name, or else by index. Throws an `InputError` if there is no such room. */
export function findStartRoom(rooms: readonly Room[], nameOrIndex: string | number): Room {
  const text = foldCase(String(nameOrIndex));
  const named = typeof nameOrIndex === "string" && rooms.find((room) => hasName(room, text));
  if (named) return named;
  if (/^\d+$/.test(text) && Number(text) < rooms.length) return rooms[Number(text)];
  const advice = didYouMean(text, rooms.map((room) => room.name)) ||
    `; give a name, or an index from 0 to ${rooms.length - 1}`;
  throw new InputError(`there is no room ${quote(String(nameOrIndex))} to start in${advice}`);
}
