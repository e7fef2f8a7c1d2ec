// What the player is told about the game, as against the room he is in.
import { formatCount } from "../../base/format.ts";
import type { CaveWorld } from "../rules/cave.ts";

/** What anyone may know of a cave before the first move. */
export interface Briefing extends Omit<CaveWorld, "rooms"> {
  readonly hasChart: boolean;
  size(): { monsters: number; waysOut: number };
  /** The moves of the shortest escape. `isProven` is false if the solver could not tell. */
  par(): { moves?: number; isProven: boolean };
}

export const STORY = [
  "You have locked your wand in the car and, looking for a coat hanger, fallen into a cave.",
  'A monster bars every room, and each potion is one dose. Type "help" for the commands.',
];

export const GOAL = [
  "Your wand is locked in the car, and you have fallen into a cave. Get outside!",
  "A monster bars each room: type the potion that beats it, then n, s, e or w.",
  'Each potion is one dose, so read the clues. Try "potions", "rules" or "help".',
];

function parLine({ moves, isProven }: ReturnType<Briefing["par"]>): string {
  if (!isProven) return "The solver could not settle this cave's par.";
  if (moves === undefined) return "This cave has no escape, and so no par.";
  return `Par is ${
    formatCount(moves, "move")
  }. Each drink, walk and restart is one; looking is free.`;
}

export function rulesLines({ potions, hasChart, size, par }: Briefing): string[] {
  const { monsters, waysOut } = size();
  return [
    `You win by reaching the outside. You set out with ${formatCount(potions.length, "potion")}.`,
    `This cave has ${formatCount(monsters, "room")} with a monster, and ` +
    `${formatCount(waysOut, "way")} out.`,
    "You can leave a room only after drinking a potion that beats its monster.",
    "The effect wears off as you leave, so a room takes a potion on every visit.",
    "Each potion is one dose, and is used up even if it has no effect.",
    "The descriptions say what beats what. A potion that works may be needed later.",
    hasChart
      ? 'There is a chart: "chart" shows the monsters, so you can plan before you drink.'
      : 'There is no chart: "map" draws the rooms that you have seen.',
    'If you are stuck, "undo" takes back a move, and "restart" refills your potions.',
    parLine(par()),
  ];
}
