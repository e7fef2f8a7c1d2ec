import { Random } from "../../../base/random.ts";
import {
  type CaveParameters,
  formatCaveFlags,
  generateCave,
} from "../../../wizard/generator/generate.ts";
import type { Arguments } from "../../args/arguments.ts";
import { type Flag, integerFlag, withDefault } from "../../args/flag.ts";
import { DIFFICULTY, SEED } from "../../args/shared_flags.ts";
import type { Subcommand } from "../../catalog.ts";
import { printAll, warn } from "../../io/streams.ts";

const MIN_DEFAULT_POTIONS = 3;
const MAX_DEFAULT_POTIONS = 12;
const ROOMS_PER_POTION = 2;

const ROOMS = withDefault(integerFlag("rooms", "N", "rooms to make, including the outside"), 12);
const POTIONS = integerFlag(
  "potions",
  "P",
  "potions to carry (default: half the rooms, from 3 to 12)",
);

export const GENERATOR_FLAGS: readonly Flag[] = [ROOMS, POTIONS, DIFFICULTY];

/** If only one of `--rooms` and `--potions` is given, the other is chosen to suit it. */
export function getCaveParameters(args: Arguments): CaveParameters {
  const potions = args.get(POTIONS);
  let rooms = args.get(ROOMS);
  if (potions && !args.has(ROOMS)) rooms = Math.max(rooms, ROOMS_PER_POTION * potions);
  const defaultPotions = Math.max(MIN_DEFAULT_POTIONS, Math.floor(rooms / ROOMS_PER_POTION));
  return {
    rooms,
    potions: potions ?? Math.min(MAX_DEFAULT_POTIONS, rooms, defaultPotions),
    difficulty: args.get(DIFFICULTY),
    seed: args.get(SEED) ?? Random.randomSeed(),
  };
}

function run(args: Arguments): void {
  const parameters = getCaveParameters(args);
  printAll(generateCave(parameters));
  if (!args.has(SEED)) warn(`To make this cave again: ${formatCaveFlags(parameters)}`);
}

export const COMMAND: Subcommand = {
  operands: "",
  description: "write a new cave with exactly one escape",
  flags: [...GENERATOR_FLAGS, SEED],
  examples: ["graphgames wizard generate --rooms 16 --potions 7 --seed 1 > cave.txt"],
  run,
};
