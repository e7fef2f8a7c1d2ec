// Solves a cave from its chart as a person does, with no trial and error.
import type { CaveChart, Route } from "./routes.ts";

const MAX_SET_SIZE = 4;

export interface Deduction {
  /** For each round, the size of the sets of potions that it had to consider. */
  readonly rounds: readonly number[];
  /** The number of routes and potions that are still in doubt. It is 0 if the cave is solved. */
  readonly doubts: number;
}

/** Returns every set of `size` potions, each as a bit mask. */
function listSets(potionCount: number, size: number): number[] {
  if (size === 0) return [0];
  if (potionCount < size) return [];
  const last = potionCount - 1;
  return [...listSets(last, size), ...listSets(last, size - 1).map((set) => set | 1 << last)];
}

/**
 * Removes a set of N potions from a room's candidates if every route through the room has N other
 * monsters with no candidate outside the set. Returns the new candidates, as bit masks by room.
 */
function eliminate(
  candidates: readonly number[],
  routes: readonly Route[],
  potionCount: number,
  size: number,
): number[] {
  const result = [...candidates];
  const isAvailable = new Uint8Array(candidates.length);
  for (const set of listSets(potionCount, size)) {
    const needsSet = (room: number): number => Number((candidates[room] & ~set) === 0);
    isAvailable.fill(0);
    for (const route of routes) {
      const demand = route.reduce((sum, room) => sum + needsSet(room), 0);
      for (const room of route) if (demand - needsSet(room) < size) isAvailable[room] = 1;
    }
    for (let room = 0; room < result.length; room++) if (!isAvailable[room]) result[room] &= ~set;
  }
  return result;
}

/**
 * Eliminates potions in rounds, each with the smallest sets that make progress. A room with no
 * potion left is ruled out, with the routes through it. The cave may have at most 31 potions.
 */
export function deduce(cave: CaveChart, allRoutes: readonly Route[]): Deduction {
  let routes = allRoutes;
  let candidates = cave.successors.map((_, room) =>
    cave.isOutside(room) ? 0 : cave.weaknesses(room).reduce((set, i) => set | 1 << i, 0)
  );
  const hasChoice = (room: number): boolean => (candidates[room] & candidates[room] - 1) !== 0;
  const countDoubts = (): number =>
    routes.length - 1 + [...new Set(routes.flat())].filter(hasChoice).length;
  const rounds: number[] = [];
  let size = 1;
  while (size <= MAX_SET_SIZE && countDoubts() > 0) {
    const next = eliminate(candidates, routes, cave.potionCount, size);
    if (routes.some((route) => route.some((room) => next[room] !== candidates[room]))) {
      rounds.push(size);
      candidates = next;
      routes = routes.filter((route) => route.every((room) => next[room] !== 0));
      size = 1;
    } else size++;
  }
  return { rounds, doubts: countDoubts() };
}
