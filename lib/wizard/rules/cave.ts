// What a cave is made of. The course's `Room` and `Monster` are these.
import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import { didYouMean } from "../../base/suggest.ts";
import { quote } from "../../base/format.ts";

export const MAX_POTIONS = 64;

export type Direction = "n" | "s" | "e" | "w";

export const DIRECTIONS: readonly Direction[] = ["n", "s", "e", "w"];

export const COMPASS: Record<Direction, { word: string; back: Direction; dx: number; dy: number }> =
  {
    n: { word: "north", back: "s", dx: 0, dy: -1 },
    s: { word: "south", back: "n", dx: 0, dy: 1 },
    e: { word: "east", back: "w", dx: 1, dy: 0 },
    w: { word: "west", back: "e", dx: -1, dy: 0 },
  };

/** The direction that a lower-case letter or word names, if any. */
export function directionOf(word: string): Direction | undefined {
  return DIRECTIONS.find((direction) => word === direction || word === COMPASS[direction].word);
}

export interface Described {
  readonly name: string;
  readonly description: string;
}

export interface CaveRoom extends Described {
  /** A room without one is outside. */
  readonly monster: (Described & { isBeatenBy(potion: string): boolean }) | null;
  neighbor(direction: Direction): CaveRoom | null;
  exits(): Direction[];
}

export interface CaveWorld {
  readonly rooms: readonly CaveRoom[];
  readonly potions: readonly string[];
  readonly potionDescriptions?: ReadonlyMap<string, string>;
}

export function isNamed(thing: { name: string }, name: string): boolean {
  return foldCase(thing.name) === foldCase(name);
}

export function neighborsOf(room: CaveRoom): CaveRoom[] {
  return room.exits().map((direction) => room.neighbor(direction)!);
}

/** The rooms that can be walked to, nearest first, monsters aside. No walk goes on from outside. */
export function roomsFrom(start: CaveRoom): Set<CaveRoom> {
  const rooms = new Set([start]);
  for (const room of rooms) {
    if (!room.monster) continue;
    for (const next of neighborsOf(room)) rooms.add(next);
  }
  return rooms;
}

/** The room of that name, or else of that index. A number is always an index. */
export function findRoom<R extends CaveRoom>(rooms: readonly R[], wanted: string | number): R {
  const name = foldCase(String(wanted));
  const room = rooms.find((room) => typeof wanted === "string" && isNamed(room, name)) ??
    (/^\d+$/.test(name) ? rooms[Number(name)] : undefined);
  if (room) return room;
  const advice = didYouMean(name, rooms.map((room) => room.name)) ||
    `; give a name, or an index from 0 to ${rooms.length - 1}`;
  throw new InputError(`there is no room ${quote(String(wanted))} to start in${advice}`);
}
