// Simple searches of a cave, with no matching and no pruning. The solver is tested against them.
import type { Room, World } from "../../lib/mod.ts";

function nextRooms(room: Room) {
  return [...new Set(room.exits().map((way) => room.neighbor(way)!))];
}

/**
 * Returns the number of monsters on a shortest escape, by breadth-first search over rooms and used
 * potions. Returns null if there is no escape, and undefined after `maxStates` states.
 */
export function shortestEscapeLength({ rooms, potions }: World, maxStates = Infinity) {
  const seen = new Map(rooms.map((room) => [room, new Set<number>()]));
  let states = 0;
  let layer: [Room, number][] = [[rooms[0], 0]];
  for (let length = 0; layer.length > 0; length++) {
    if (layer.some(([room]) => !room.monster)) return length;
    const next: [Room, number][] = [];
    for (const [room, drunk] of layer) {
      const exits = nextRooms(room);
      for (const bit of room.monster!.weaknesses.map((potion) => 1 << potions.indexOf(potion))) {
        for (const to of drunk & bit ? [] : exits) {
          if (seen.get(to)!.has(drunk | bit)) continue;
          if (++states > maxStates) return undefined;
          seen.get(to)!.add(drunk | bit);
          next.push([to, drunk | bit]);
        }
      }
    }
    layer = next;
  }
  return null;
}

/** Counts the choices of rooms and potions that escape without entering a room twice. */
export function countEscapes(room: Room, potions: string[], visited: Room[] = []): number {
  if (!room.monster) return 1;
  let count = 0;
  for (const potion of potions.filter((potion) => room.monster!.isBeatenBy(potion))) {
    for (const next of nextRooms(room).filter((to) => to !== room && !visited.includes(to))) {
      count += countEscapes(next, potions.filter((other) => other !== potion), [...visited, room]);
    }
  }
  return count;
}
