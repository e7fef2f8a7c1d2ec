import { puzzleFactory } from "../../../cop/playable.ts";
import { UsageError, withDefault } from "../../args/flag.ts";
import type { GameSubcommand } from "../../play/game_setup.ts";
import { createNewSubcommand } from "../levels.ts";
import { COPS, PLAY } from "./puzzle_flags.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

const PLAY_OR_COP = withDefault(PLAY, "cop");

export const COMMAND: GameSubcommand = createNewSubcommand({
  game: "cop",
  flags: [PLAY_OR_COP, COPS, ...RULE_FLAGS],
  generate(tier, { args }) {
    const rules = parseRuleFlags(args);
    if (rules.properties.isDirected) {
      throw new UsageError('--directed needs a graph; use "cop puzzle GRAPH --difficulty TIER"');
    }
    return puzzleFactory({ rules, cops: args.get(COPS), side: args.get(PLAY_OR_COP) }, tier);
  },
});
