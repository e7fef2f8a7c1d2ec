// The first two steps of a hint: the deduction that decides the next move, and where it applies.
import { formatCount, formatList } from "../../base/format.ts";
import type { IndexedCave } from "../solver/indexed_cave.ts";
import { findShortage, listRoutes, type Route } from "../solver/routes.ts";
import type { CaveView } from "../rules/cave_rules.ts";

/** A larger cave can have too many routes to list. */
const MAX_ROOMS_TO_LIST_ROUTES = 30;
const MAX_ROOMS_NAMED = 6;

export interface Reason {
  readonly idea: string;
  /** It is missing if the reason concerns no room that the player can see. */
  readonly place?: string;
}

function formatRooms(cave: IndexedCave, rooms: readonly number[]): string {
  return formatList(rooms.map((room) => cave.rooms[room].name), "and", MAX_ROOMS_NAMED);
}

/** Explains why the shortest route that leaves by another passage fails, if there is one. */
function explainRoute(cave: IndexedCave, escape: Route, view: CaveView): Reason | undefined {
  if (cave.rooms.length > MAX_ROOMS_TO_LIST_ROUTES) return undefined;
  const firstMonster = view.mayLeave ? 1 : 0;
  const rooms = listRoutes(cave, cave.potionCount + firstMonster)
    .filter((route) => route[1] !== escape[1])
    .map((route) => findShortage(cave, route.slice(firstMonster))).find(Boolean);
  if (!rooms) return undefined;
  const potions = formatCount(rooms.length - 1, "potion");
  const idea = rooms.length === 1
    ? "Rule out a room: one route has a monster that none of your potions beats."
    : `Rule out a route by counting: on one, ${rooms.length} monsters share only ${potions}.`;
  return { idea, place: `For the route that fails, look at ${formatRooms(cave, rooms)}.` };
}

/** Explains why a potion that works here must be kept, if one must. */
function explainPotion(cave: IndexedCave, escape: Route, view: CaveView): Reason | undefined {
  if (view.mayLeave) return undefined;
  const [rooms] = cave.weaknesses(0)
    .map((potion) => findShortage(cave, escape.slice(1), potion) ?? [])
    .filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  if (!rooms) return undefined;
  if (!view.hasChart) {
    return { idea: "Several potions work here, but one is needed later. Look for a clue to it." };
  }
  const idea = rooms.length === 1
    ? "Keep a forced potion: one that works here is all that beats a later monster."
    : `Keep a set: ${rooms.length} later monsters need ${rooms.length} potions, and one works here.`;
  return { idea, place: `For the potion to keep, look at ${formatRooms(cave, rooms)}.` };
}

/** Returns at least one reason for the next move. It names rooms only if they are on a chart. */
export function explainNextMove(cave: IndexedCave, escape: Route, view: CaveView): Reason[] {
  const reasons = [
    view.hasChart ? explainRoute(cave, escape, view) : undefined,
    explainPotion(cave, escape, view),
  ].flatMap((reason) => reason ?? []);
  if (reasons.length > 0) return reasons;
  if (!view.mayLeave) return [{ idea: 'Compare the description of this monster with "potions".' }];
  const source = view.hasChart ? "the chart" : "the description of this room";
  return [{ idea: `You need no more potions here. Use ${source} to choose a passage.` }];
}
