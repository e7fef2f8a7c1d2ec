import { puzzleFactory } from "../../../cop/playable.ts";
import { UsageError } from "../../args/flag.ts";
import { MEMORY, SEED, TIER } from "../../args/shared_flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { createGameSubcommand } from "../../play/game_subcommand.ts";
import type { GameSubcommand, PrepareContext } from "../../play/game_setup.ts";
import type { SelectedGame } from "../../play/selected_game.ts";
import { COPS, PLAY } from "./puzzle_flags.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

async function prepare({ args, seed }: PrepareContext): Promise<SelectedGame> {
  const [spec] = args.operands;
  const rules = parseRuleFlags(args);
  const graph = spec === undefined ? undefined : await loadGraph(spec, args, seed);
  if (!graph && rules.properties.isDirected) throw new UsageError("--directed needs a GRAPH");
  const request = { graph, rules, cops: args.get(COPS), side: args.get(PLAY) };
  const tier = args.get(TIER);
  return { start: puzzleFactory(request, tier), generated: { tier } };
}

export const COMMAND: GameSubcommand = createGameSubcommand({
  game: "cop",
  operands: "[GRAPH]",
  description: "solve generated puzzles: capture in N turns, or survive them",
  flags: [TIER, COPS, PLAY, ...RULE_FLAGS, SEED, ...GRAPH_FLAGS, MEMORY],
  examples: ["graphgames cop puzzle", "graphgames cop puzzle dodecahedron --cops 2 --seed 7"],
  prepare,
});
