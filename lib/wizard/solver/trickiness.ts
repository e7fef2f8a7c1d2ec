// Measures how difficult a cave with exactly one escape is.
import type { IndexedCave } from "./indexed_cave.ts";
import { matchPotions, PotionMatching } from "./matching.ts";

/** A wrong turn is followed for at most this many rooms. */
const MAX_DETOUR = 5;

/**
 * Returns the cave's trickiness. A wrong choice along the escape is a potion that works but is
 * needed later, or a passage to a monster that the wizard can still beat. Each one scores the
 * number of rooms that he passes before he is stuck. The sum is divided by the escape's length.
 */
export function measureTrickiness(cave: IndexedCave, path: readonly number[]): number {
  const monsters = path.slice(0, -1).map((room) => cave.weaknesses(room));
  const correctPotions = matchPotions(monsters, cave.potionCount)!;

  function matchingWithout(usedPotions: readonly number[]): PotionMatching {
    const matching = new PotionMatching(cave.potionCount);
    for (const potion of usedPotions) matching.push([potion]);
    return matching;
  }

  let total = 0;
  monsters.forEach((weaknesses, i) => {
    for (const potion of weaknesses.filter((potion) => correctPotions.indexOf(potion) > i)) {
      const matching = matchingWithout([...correctPotions.slice(0, i), potion]);
      total += 1 + monsters.slice(i + 1).findIndex((later) => !matching.push(later));
    }
    const matching = matchingWithout(correctPotions.slice(0, i + 1));
    const detourLength = (room: number, visited: number[], max: number): number => {
      if (max === 0 || visited.includes(room) || cave.isOutside(room)) return 0;
      if (!matching.push(cave.weaknesses(room))) return 0;
      const lengths = cave.successors[room]
        .map((next) => detourLength(next, [...visited, room], max - 1));
      matching.pop();
      return 1 + Math.max(0, ...lengths);
    };
    for (const room of cave.successors[path[i]].filter((room) => room !== path[i + 1])) {
      total += detourLength(room, path.slice(0, i + 1), MAX_DETOUR);
    }
  });
  return total / monsters.length;
}

/** Returns whether always drinking the first potion that works gets the wizard along the path. */
export function canEscapeGreedily(cave: IndexedCave, path: readonly number[]): boolean {
  const used = new Set<number>();
  for (const room of path.slice(0, -1)) {
    const potion = cave.weaknesses(room).find((potion) => !used.has(potion));
    if (potion === undefined) return false;
    used.add(potion);
  }
  return true;
}
