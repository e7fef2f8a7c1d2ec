import { decodeFile } from "../../../base/decode.ts";
import type { PlayableGame } from "../../../play/playable.ts";
import { formatCaveFlags, generateCave } from "../../../wizard/generator/generate.ts";
import { builtInCave } from "../../../wizard/levels.ts";
import { createGameInCave, type WizardOptions } from "../../../wizard/mod.ts";
import { CAVE_EFFORT } from "../../../wizard/solver/solve.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, stringFlag, UsageError } from "../../args/flag.ts";
import { effortFlag, JSON_PLAY, SEED } from "../../args/shared_flags.ts";
import { parseFileOrBuiltIn } from "../../io/built_ins.ts";
import { printNotice } from "../../io/streams.ts";
import { createGameSubcommand } from "../../play/game_subcommand.ts";
import type { GameSubcommand, PrepareContext } from "../../play/game_setup.ts";
import type { SelectedGame } from "../../play/selected_game.ts";
import { GENERATOR_FLAGS, getCaveParameters } from "./generate.ts";

export const START = stringFlag("start", "ROOM", "begin in the room of that name or index");
export const EFFORT = effortFlag(CAVE_EFFORT);
const RANDOM = booleanFlag("random", "play a new cave, generated from the next four flags");

function prepareRandomCave(args: Arguments, options: WizardOptions): SelectedGame {
  if (args.operands.length > 0) {
    throw new UsageError("--random makes its own cave, so it takes no LEVEL or CAVE");
  }
  const parameters = getCaveParameters(args);
  const generate = (seed: number): PlayableGame =>
    createGameInCave(generateCave({ ...parameters, seed }).join("\n"), options);
  // The arena plays many games in one run, and generates each cave from that game's seed.
  if (args.get(JSON_PLAY)) return { start: (seed) => generate(seed()) };
  const playable = generate(parameters.seed);
  printNotice(`To play this cave again: graphgames wizard --random ${formatCaveFlags(parameters)}`);
  return { start: () => playable };
}

function loadCave(path: string, options: WizardOptions): PlayableGame {
  return parseFileOrBuiltIn((content, readOptions) => {
    const text = typeof content === "string" ? content : decodeFile(content, readOptions.file!);
    return createGameInCave(text, options, readOptions);
  }, path);
}

function prepare({ args, level }: PrepareContext): SelectedGame {
  const options = { start: args.get(START) ?? "", effort: args.get(EFFORT) };
  if (args.get(RANDOM)) return prepareRandomCave(args, options);
  const unusedFlag = GENERATOR_FLAGS.find((flag) => args.has(flag));
  if (unusedFlag) throw new UsageError(`--${unusedFlag.name} needs --random`);
  const [path] = args.operands;
  const builtIn = level || path === undefined ? builtInCave(level?.id) : undefined;
  const playable = builtIn ? createGameInCave(builtIn.text, options) : loadCave(path, options);
  // A game that starts in another room does not count as a result for the level.
  return { start: () => playable, levelId: options.start ? undefined : builtIn?.id };
}

export const COMMAND: GameSubcommand = createGameSubcommand({
  game: "wizard",
  operands: "[LEVEL | CAVE]",
  flags: [START, RANDOM, ...GENERATOR_FLAGS, SEED, EFFORT],
  examples: [
    "graphgames wizard",
    "graphgames wizard 3",
    "graphgames wizard --random --difficulty hard",
  ],
  prepare,
});
