// The subcommands `new` and `daily`, which every game has.
import type { PlayableFactory } from "../../play/playable.ts";
import type { Tier } from "../../play/puzzles.ts";
import type { Flag } from "../args/flag.ts";
import { withDefault } from "../args/flag.ts";
import { SEED, TIER } from "../args/shared_flags.ts";
import type { GameSubcommand, PrepareContext } from "../play/game_setup.ts";
import { createGameSubcommand } from "../play/game_subcommand.ts";

export interface NewLevelOptions {
  readonly game: string;
  /** The game's own flags. */
  readonly flags?: readonly Flag[];
  generate(tier: Tier, context: PrepareContext): PlayableFactory | Promise<PlayableFactory>;
}

const TIER_OR_MEDIUM = withDefault(TIER, "medium");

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
