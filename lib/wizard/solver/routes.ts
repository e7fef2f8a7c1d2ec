// The routes through a small cave, and the reasons why they fail.
import { PotionMatching, type Weaknesses } from "./matching.ts";

/** What a chart shows. Room 0 is the start. An `IndexedCave` is one. */
export interface CaveChart {
  readonly potionCount: number;
  readonly successors: readonly (readonly number[])[];
  isOutside(room: number): boolean;
  weaknesses(room: number): Weaknesses;
}

/** The rooms from the start to the last monster before the outside. */
export type Route = readonly number[];

/** Returns the routes of at most `maxLength` rooms that have no short cut, shortest first. */
export function listRoutes(
  cave: Pick<CaveChart, "successors" | "isOutside">,
  maxLength: number,
): Route[] {
  const routes: Route[] = [];
  function extend(route: Route, excluded: readonly number[]): void {
    const next = cave.successors[route.at(-1)!].filter((room) => !excluded.includes(room));
    if (next.some((room) => cave.isOutside(room))) routes.push(route);
    else if (route.length < maxLength) {
      for (const room of next) extend([...route, room], [...excluded, ...next]);
    }
  }
  extend([0], [0]);
  return routes.sort((a, b) => a.length - b.length);
}

/** Returns the number of monsters on a route that are left with no potion, at best. */
export function countMissingPotions(cave: CaveChart, route: Route): number {
  const matching = new PotionMatching(cave.potionCount);
  return route.filter((room) => !matching.push(cave.weaknesses(room))).length;
}

/**
 * Returns rooms whose monsters cannot each have a potion, or undefined if there are none. They are
 * one more than the potions that they share, counting `spentPotion`, which is drunk elsewhere.
 */
export function findShortage(
  cave: CaveChart,
  rooms: readonly number[],
  spentPotion?: number,
): number[] | undefined {
  const matching = new PotionMatching(cave.potionCount);
  if (spentPotion !== undefined) matching.push([spentPotion]);
  const failed = rooms.findIndex((room) => !matching.push(cave.weaknesses(room)));
  if (failed < 0) return undefined;
  const potions = matching.bottleneck();
  return rooms.slice(0, failed + 1)
    .filter((room) => cave.weaknesses(room).every((potion) => potions.includes(potion)));
}
