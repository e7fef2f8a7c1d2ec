// The parts that all subcommands that play a game have in common.
import { InputError } from "../../base/errors.ts";
import type { Ladder, LadderLevel } from "../../play/playable.ts";
import type { Arguments } from "../args/arguments.ts";
import { PLAY_FLAGS, SEED } from "../args/shared_flags.ts";
import type { Catalog, GameEntry } from "../catalog.ts";
import { tryStat } from "../io/paths.ts";
import { type GameSubcommand, type GameSubcommandOptions, prepareAndPlay } from "./game_setup.ts";
import { selectLadderLevel } from "./selected_game.ts";
import { runSession } from "./run_session.ts";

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

/** Returns a subcommand that plays a game. It adds the flags that all such commands have. */
export function createGameSubcommand(options: GameSubcommandOptions): GameSubcommand {
  const run = (args: Arguments, catalog: Catalog): Promise<void> =>
    runSession(args, catalog, async (session) => {
      const { ladder } = (await catalog.findGame(options.game)!.load()).GAME;
      return prepareAndPlay(options, session, ladder, findChosenLevel(options, args, ladder));
    });
  return { ...options, flags: [...options.flags, ...PLAY_FLAGS], run };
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
