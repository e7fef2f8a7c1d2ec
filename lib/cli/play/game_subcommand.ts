// The parts that all subcommands that play a game have in common.
import { InputError } from "../../base/errors.ts";
import type { Ladder, LadderLevel } from "../../play/playable.ts";
import type { Arguments } from "../args/arguments.ts";
import { JSON_PLAY, RECORD, SEED } from "../args/shared_flags.ts";
import type { Catalog, GameEntry, Subcommand } from "../catalog.ts";
import { withConsole } from "../io/console.ts";
import { tryStat } from "../io/paths.ts";
import { playInterruptibly } from "./game_thread.ts";
import { PlaySession, type SelectedGame, selectLadderLevel } from "./play_session.ts";

/** What a subcommand gets for setting up its game. `io` is for questions before the game. */
export interface PrepareContext extends Pick<PlaySession, "args" | "io" | "seed" | "resources"> {
  /** The level that was chosen by number or from the menu. If it is set, ignore the operands. */
  readonly level?: LadderLevel;
}

interface GameSubcommandOptions extends Omit<Subcommand, "run"> {
  /** The name of the game's entry in `GAMES`. */
  readonly game: string;
  /** Returns the game to play, or undefined if the player quits at a question. */
  prepare(context: PrepareContext): SelectedGame | undefined | Promise<SelectedGame | undefined>;
}

export type GameSubcommand = GameSubcommandOptions & Subcommand;

export function isGameSubcommand<S extends Subcommand>(
  subcommand: S,
): subcommand is S & GameSubcommand {
  return "prepare" in subcommand;
}

/**
 * Returns the level if the only operand is a level number. Otherwise checks the number of operands
 * and returns undefined. If a file named `3` exists, `cop 3` opens it instead of level 3.
 */
export function findChosenLevel(
  { game, operands: usage }: GameSubcommandOptions,
  args: Arguments,
  { levels }: Ladder,
): LadderLevel | undefined {
  const [operand] = args.operands;
  const isNumber = usage.includes("LEVEL") && args.operands.length === 1 && /^\d+$/.test(operand);
  if (!isNumber || tryStat(operand)?.isDirectory === false) {
    args.checkOperandCount(usage.replace("LEVEL | ", ""));
    return undefined;
  }
  const level = levels[Number(operand) - 1];
  if (level) return level;
  const range = `the levels of ${game} are 1 to ${levels.length}`;
  throw new InputError(`no such file or level; ${range}`, operand);
}

/** Sets up the subcommand's game, and plays it and any games that the player chooses after it. */
export async function prepareAndPlay(
  subcommand: GameSubcommandOptions,
  session: PlaySession,
  ladder: Ladder,
  level?: LadderLevel,
): Promise<void> {
  const { args, io, seed, resources } = session;
  const selected = await subcommand.prepare({ args, io, seed, resources, level });
  if (selected) await session.play(subcommand.game, ladder, selected);
}

/** Returns a subcommand that plays a game. It adds the flags `--json` and `--record`. */
export function createGameSubcommand(options: GameSubcommandOptions): GameSubcommand {
  async function play(args: Arguments, catalog: Catalog): Promise<void> {
    const { ladder } = (await catalog.findGame(options.game)!.load()).GAME;
    const level = findChosenLevel(options, args, ladder);
    await withConsole(
      (io) => prepareAndPlay(options, new PlaySession(args, io), ladder, level),
      { json: args.get(JSON_PLAY) },
    );
  }
  return {
    ...options,
    flags: [...options.flags, JSON_PLAY, RECORD],
    run: (args, catalog) => playInterruptibly(args, () => play(args, catalog)),
  };
}

/** Returns the subcommand for a game that has no flags or files of its own. */
export function defaultGameSubcommand({ name, load }: GameEntry): GameSubcommand {
  return createGameSubcommand({
    game: name,
    operands: "[LEVEL]",
    flags: [SEED],
    examples: [`graphgames ${name} 1`],
    async prepare({ args, level }) {
      if (!level && args.operands[0]) throw new InputError("no such level", args.operands[0]);
      const { ladder } = (await load()).GAME;
      return selectLadderLevel(ladder, level ? ladder.levels.indexOf(level) : 0);
    },
  });
}
