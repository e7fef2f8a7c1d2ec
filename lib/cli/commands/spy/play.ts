import { normalize } from "../../../base/normalize.ts";
import { ESCAPE_LINE } from "../../../play/console.ts";
import { HUNTER_OPPONENT_EFFORT, SPY_HINT_EFFORT } from "../../../spy/agents/default_effort.ts";
import { DEFAULT_PLAYER_NAME } from "../../../spy/course/messages.ts";
import { SPY_LEVELS } from "../../../spy/levels.ts";
import { CLASSIC_EDITION } from "../../../spy/rules/edition.ts";
import { playClassic } from "../../../spy/text/classic.ts";
import { SPY_SIDES, type SpyOptions } from "../../../spy/text/context.ts";
import { NAME_PROMPT } from "../../../spy/text/course_commands.ts";
import type { Arguments } from "../../args/arguments.ts";
import { booleanFlag, choiceFlag, stringFlag, UsageError, withDefault } from "../../args/flag.ts";
import { effortFlag, JSON_PLAY, RECORD, SEED } from "../../args/shared_flags.ts";
import { withConsole } from "../../ui/console.ts";
import { createGameSubcommand } from "../../play/game_subcommand.ts";
import type { GameSubcommand, PrepareContext } from "../../play/game_setup.ts";
import { type SelectedGame, selectLadderLevel } from "../../play/selected_game.ts";
import { loadSpyLevel, SPY_BEHAVIOR } from "./load_level.ts";

const DEFAULT_FILES = ["config1.txt", "area1.txt"];

const NAME = stringFlag("name", "NAME", "the hunter's name (otherwise the game asks for it)");
const IS_CLASSIC = booleanFlag("classic", "behave exactly like the course's own program");
export const PLAY = withDefault(choiceFlag("play", SPY_SIDES, "the side that you play"), "hunter");
export const EFFORT = effortFlag(SPY_HINT_EFFORT);

function runClassic(args: Arguments): Promise<void> {
  args.checkOperandCount("[CONFIG AREA]");
  args.rejectCombination(IS_CLASSIC, JSON_PLAY, RECORD, SPY_BEHAVIOR, EFFORT, PLAY);
  const files = args.operands.length > 0 ? args.operands : DEFAULT_FILES;
  const { config, map } = loadSpyLevel(files, CLASSIC_EDITION);
  return withConsole(async (io) => {
    const name = args.get(NAME) ?? await io.ask(NAME_PROMPT);
    if (name !== null) await playClassic({ map, config, name, seed: args.get(SEED) }, io);
  }, { mode: "verbatim" });
}

/** Returns the options that the flags set. Without `--spy`, each level keeps its own spy. */
export function optionsFromFlags(args: Arguments): Partial<SpyOptions> {
  const play = args.get(PLAY);
  if (play !== "hunter" && args.has(SPY_BEHAVIOR)) {
    throw new UsageError(`--spy applies only to the computer's spy, not to --play ${play}`);
  }
  const effort = play === "spy" && !args.has(EFFORT) ? HUNTER_OPPONENT_EFFORT : args.get(EFFORT);
  return { play, effort, ...(args.has(SPY_BEHAVIOR) && { spy: args.get(SPY_BEHAVIOR) }) };
}

async function prepare(
  { args, io, seed, level }: PrepareContext,
): Promise<SelectedGame | undefined> {
  if (args.get(IS_CLASSIC)) {
    throw new UsageError("--classic does not support JSON, so bots cannot play it");
  }
  const flags = optionsFromFlags(args);
  const files = args.operands.length > 0 ? args.operands : DEFAULT_FILES;
  // The spy cannot escape in the default game, so a person who plays the spy gets a level.
  const isDefaultAsSpy = io.isTerminal && flags.play === "spy" && args.operands.length === 0;
  const levelId = level?.id ?? (isDefaultAsSpy ? SPY_LEVELS[1].id : undefined);
  const custom = levelId ? undefined : loadSpyLevel(files);
  // This prints a randomly chosen seed, which must appear before the name prompt.
  seed();
  const needsName = io.isTerminal ? !level && flags.play !== "spy" : flags.play === "hunter";
  const asksForName = needsName && !args.get(JSON_PLAY);
  const name = args.get(NAME) ?? (asksForName ? await io.ask(NAME_PROMPT) : "");
  if (name === null || name === ESCAPE_LINE) return undefined;
  const overrides = { ...flags, name: normalize(name).trim() || DEFAULT_PLAYER_NAME };
  // These are imported here because they load the solver, which `--classic` does not need.
  const { spyLadder } = await import("../../../spy/mod.ts");
  const { DEFAULT_SPY_OPTIONS, spyPlayable } = await import("../../../spy/playable.ts");
  const ladder = spyLadder(overrides);
  if (!custom) return selectLadderLevel(ladder, SPY_LEVELS.findIndex(({ id }) => id === levelId));
  const options = { ...DEFAULT_SPY_OPTIONS, ...overrides };
  return { start: (seed, resources) => spyPlayable(custom, options, seed(), resources), ladder };
}

const STANDARD_GAME = createGameSubcommand({
  game: "spy",
  operands: "[LEVEL | CONFIG AREA]",
  flags: [PLAY, NAME, IS_CLASSIC, SPY_BEHAVIOR, SEED, EFFORT],
  examples: [
    "graphgames spy 2",
    "graphgames spy 2 --play spy",
    "graphgames spy config3.txt area3.txt --spy wary --seed 7",
  ],
  prepare,
});

export const COMMAND: GameSubcommand = {
  ...STANDARD_GAME,
  run: (args, catalog) =>
    args.get(IS_CLASSIC) ? runClassic(args) : STANDARD_GAME.run(args, catalog),
};
