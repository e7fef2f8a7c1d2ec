import { copPlayable } from "../../../cop/playable.ts";
import { generatePuzzle } from "../../../cop/puzzles/generate.ts";
import { MAX_COPS } from "../../../cop/rules/position.ts";
import type { PlayableFactory } from "../../../play/playable.ts";
import { choiceFlag, integerFlag, UsageError } from "../../args/flag.ts";
import { MEMORY, SEED } from "../../args/shared_flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { createGameSubcommand } from "../../play/game_subcommand.ts";
import type { GameSubcommand, PrepareContext } from "../../play/game_setup.ts";
import type { SelectedGame } from "../../play/selected_game.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

const COPS = integerFlag("cops", "K", "how many cops (default: automatic)", { max: MAX_COPS });
const PLAY = choiceFlag("play", ["cop", "robber"], "capture as the cop, or survive as the robber");

async function prepare({ args, seed }: PrepareContext): Promise<SelectedGame> {
  const [spec] = args.operands;
  const rules = parseRuleFlags(args);
  const graph = spec === undefined ? undefined : await loadGraph(spec, args, seed);
  if (!graph && rules.properties.isDirected) throw new UsageError("--directed needs a GRAPH");
  const request = { graph, rules, cops: args.get(COPS), side: args.get(PLAY) };
  const start: PlayableFactory = (seed, resources) =>
    copPlayable(generatePuzzle(request, seed(), resources), seed, resources);
  return { start, generated: {} };
}

export const COMMAND: GameSubcommand = createGameSubcommand({
  game: "cop",
  operands: "[GRAPH]",
  description: "solve generated puzzles: capture in N turns, or survive them",
  flags: [COPS, PLAY, ...RULE_FLAGS, SEED, ...GRAPH_FLAGS, MEMORY],
  examples: ["graphgames cop puzzle", "graphgames cop puzzle dodecahedron --cops 2 --seed 7"],
  prepare,
});
