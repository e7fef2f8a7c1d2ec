// The subcommands `new` and `daily`, which every game has.
import { quote } from "../../base/format.ts";
import { isDate, today } from "../../play/daily.ts";
import type { Ladder, PlayableFactory } from "../../play/playable.ts";
import type { Tier } from "../../play/puzzles.ts";
import { customFlag, type Flag, UsageError, withDefault } from "../args/flag.ts";
import { SEED, TIER } from "../args/shared_flags.ts";
import type { GameSubcommand, PrepareContext } from "../play/game_setup.ts";
import { createGameSubcommand } from "../play/game_subcommand.ts";
import { selectDailyLevel } from "../play/selected_game.ts";

export interface NewLevelOptions {
  readonly game: string;
  /** The game's own flags. */
  readonly flags?: readonly Flag[];
  generate(tier: Tier, context: PrepareContext): PlayableFactory | Promise<PlayableFactory>;
}

const TIER_OR_MEDIUM = withDefault(TIER, "medium");
const DATE = customFlag(
  "date",
  "YYYY-MM-DD",
  "play that day's level instead of today's",
  (text) => {
    if (isDate(text)) return text;
    throw new UsageError(`--date takes a date such as 2026-03-31, not ${quote(text)}`);
  },
);

export function createNewSubcommand(
  { game, flags = [], generate }: NewLevelOptions,
): GameSubcommand {
  return createGameSubcommand({
    game,
    operands: "",
    description: "play a fresh level of a measured difficulty",
    flags: [TIER_OR_MEDIUM, SEED, ...flags],
    examples: [`graphgames ${game} new --difficulty hard --seed 1`],
    async prepare(context) {
      const tier = context.args.get(TIER_OR_MEDIUM);
      return { start: await generate(tier, context), generated: { tier } };
    },
  });
}

export function createDailySubcommand(game: string, ladder: Ladder): GameSubcommand {
  return createGameSubcommand({
    game,
    operands: "",
    description: "play today's level, which is the same for everyone",
    flags: [DATE],
    examples: [`graphgames ${game} daily`, `graphgames ${game} daily --date 2026-03-30`],
    prepare: ({ args }) => selectDailyLevel(game, ladder, args.get(DATE) ?? today()),
  });
}
