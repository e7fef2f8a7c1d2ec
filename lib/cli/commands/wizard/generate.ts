import { Random } from "../../../base/random.ts";
import { type CaveRecipe, generateCave, recipeFlags } from "../../../wizard/generator/generate.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, integer, withDefault } from "../../args/flag.ts";
import { DIFFICULTY, SEED } from "../../args/flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { printAll, warn } from "../../io/streams.ts";

const FEWEST_USUAL_POTIONS = 3;
const MOST_USUAL_POTIONS = 12;
const ROOMS_PER_POTION = 2;

const ROOMS = withDefault(integer("rooms", "N", "rooms to make, the outside included"), 12);
const POTIONS = integer("potions", "P", "potions to carry (default: half the rooms, from 3 to 12)");

export const RECIPE_FLAGS: readonly Flag[] = [ROOMS, POTIONS, DIFFICULTY];

export function caveRecipe(args: Arguments): CaveRecipe {
  const potions = args.get(POTIONS);
  const rooms = Math.max(args.get(ROOMS), args.has(ROOMS) ? 0 : ROOMS_PER_POTION * (potions ?? 0));
  const share = Math.max(FEWEST_USUAL_POTIONS, Math.floor(rooms / ROOMS_PER_POTION));
  return {
    rooms,
    potions: potions ?? Math.min(MOST_USUAL_POTIONS, rooms, share),
    difficulty: args.get(DIFFICULTY),
    seed: args.get(SEED) ?? Random.randomSeed(),
  };
}

function run(args: Arguments): void {
  const recipe = caveRecipe(args);
  printAll(generateCave(recipe));
  if (!args.has(SEED)) warn(`To make this cave again: ${recipeFlags(recipe)}`);
}

export const COMMAND: Subcommand = {
  operands: "",
  about: "write a new cave with exactly one escape",
  flags: [...RECIPE_FLAGS, SEED],
  examples: ["graphgames wizard generate --rooms 16 --potions 7 --seed 1 > cave.txt"],
  run,
};
