import { decodeFile } from "../../../base/decode.ts";
import type { Playable } from "../../../play/playable.ts";
import { generateCave, recipeFlags } from "../../../wizard/generator/generate.ts";
import { builtInCave } from "../../../wizard/ladder.ts";
import { playableCave, type WizardOptions } from "../../../wizard/mod.ts";
import { CAVE_EFFORT } from "../../../wizard/solver/solve.ts";
import type { Arguments } from "../../args/arguments.ts";
import { text, toggle, UsageError } from "../../args/flag.ts";
import { effort, JSON_PLAY, SEED } from "../../args/flags.ts";
import { readWith } from "../../io/built_ins.ts";
import { warn } from "../../io/streams.ts";
import { type GameCommand, gameCommand, type Preparation } from "../../play/game_command.ts";
import type { Round } from "../../play/sitting.ts";
import { caveRecipe, RECIPE_FLAGS } from "./generate.ts";

export const START = text("start", "ROOM", "begin in the room of that name or index");
export const EFFORT = effort(CAVE_EFFORT);
const RANDOM = toggle("random", "play a new cave, made to the next four flags");

function randomRound(args: Arguments, options: WizardOptions): Round {
  if (args.operands.length > 0) {
    throw new UsageError("--random makes its own cave, so it takes no LEVEL or CAVE");
  }
  const recipe = caveRecipe(args);
  const caveFrom = (seed: number): Playable =>
    playableCave(generateCave({ ...recipe, seed }).join("\n"), options);
  // A program may play many games in one run, and each one's seed makes its cave.
  if (args.get(JSON_PLAY)) return { start: (seed) => caveFrom(seed()) };
  const playable = caveFrom(recipe.seed);
  warn(`To play this cave again: graphgames wizard --random ${recipeFlags(recipe)}`);
  return roundOf(playable);
}

function caveFile(path: string, options: WizardOptions): Playable {
  return readWith((content, reading) => {
    const text = typeof content === "string" ? content : decodeFile(content, reading.file!);
    return playableCave(text, options, reading);
  }, path);
}

function roundOf(playable: Playable, levelId?: string): Round {
  return { start: () => playable, levelId };
}

function prepare({ args, level }: Preparation): Round {
  const options = { start: args.get(START) ?? "", effort: args.get(EFFORT) };
  if (args.get(RANDOM)) return randomRound(args, options);
  const stray = RECIPE_FLAGS.find((flag) => args.has(flag));
  if (stray) throw new UsageError(`--${stray.name} needs --random`);
  const [path] = args.operands;
  if (!level && path !== undefined) return roundOf(caveFile(path, options));
  const { id, text } = builtInCave(level?.id);
  return roundOf(playableCave(text, options), options.start ? undefined : id);
}

export const COMMAND: GameCommand = gameCommand({
  game: "wizard",
  operands: "[LEVEL | CAVE]",
  about: "escape a cave of monsters with one dose of each potion",
  flags: [START, RANDOM, ...RECIPE_FLAGS, SEED, EFFORT],
  examples: [
    "graphgames wizard",
    "graphgames wizard 3",
    "graphgames wizard --random --difficulty hard",
  ],
  prepare,
});
