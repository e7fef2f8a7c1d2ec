import { copPlayable } from "../../../cop/playable.ts";
import { generatePuzzle } from "../../../cop/puzzles/generate.ts";
import { MAX_COPS } from "../../../cop/rules/position.ts";
import type { Starter } from "../../../play/playable.ts";
import { integer, oneOf, UsageError } from "../../args/flag.ts";
import { MEMORY, SEED } from "../../args/flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { type GameCommand, gameCommand, type Preparation } from "../../play/game_command.ts";
import type { Round } from "../../play/sitting.ts";
import { RULE_FLAGS, rulesOf } from "./rule_flags.ts";

const COPS = integer("cops", "K", "how many cops (default: automatic)", { most: MAX_COPS });
const PLAY = oneOf("play", ["cop", "robber"], "capture as the cop, or survive as the robber");

async function prepare({ args, seed }: Preparation): Promise<Round> {
  const [spec] = args.operands;
  const rules = rulesOf(args);
  const graph = spec === undefined ? undefined : await loadGraph(spec, args, seed);
  if (!graph && rules.properties.isDirected) throw new UsageError("--directed needs a GRAPH");
  const request = { graph, rules, cops: args.get(COPS), side: args.get(PLAY) };
  const start: Starter = (seed, resources) =>
    copPlayable(generatePuzzle(request, seed(), resources), seed, resources);
  return { start, next: start };
}

export const COMMAND: GameCommand = gameCommand({
  game: "cop",
  operands: "[GRAPH]",
  about: "solve generated puzzles: capture in N turns, or survive them",
  flags: [COPS, PLAY, ...RULE_FLAGS, SEED, ...GRAPH_FLAGS, MEMORY],
  examples: ["graphgames cop puzzle", "graphgames cop puzzle dodecahedron --cops 2 --seed 7"],
  prepare,
});
