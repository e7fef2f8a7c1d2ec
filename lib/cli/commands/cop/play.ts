import { formatList } from "../../../base/format.ts";
import { copPlayable } from "../../../cop/playable.ts";
import { MAX_COPS } from "../../../cop/rules/position.ts";
import {
  type CopScenario,
  DEFAULT_MOVE_LIMIT,
  HUMAN_SIDES,
  MAX_MOVE_LIMIT,
  OPPONENT_LEVELS,
} from "../../../cop/scenario.ts";
import { solveQuickly } from "../../../cop/solver/quick_solution.ts";
import { DEFAULT_GRAPH, SetupCanceled, SetupQuestions } from "../../../cop/text/questions.ts";
import type { Graph } from "../../../graph/graph.ts";
import { choiceFlag, type Flag, integerFlag, UsageError, withDefault } from "../../args/flag.ts";
import { JSON_PLAY, MEMORY, SEED } from "../../args/shared_flags.ts";
import { GRAPH_FLAGS, loadGraph } from "../../args/graph_operand.ts";
import { isStandardInput } from "../../io/read_file.ts";
import { showProgressNow, warn } from "../../io/streams.ts";
import { createGameSubcommand } from "../../play/game_subcommand.ts";
import type { GameSubcommand, PrepareContext } from "../../play/game_setup.ts";
import type { SelectedGame } from "../../play/selected_game.ts";
import { parseRuleFlags, RULE_FLAGS } from "./rule_flags.ts";

const MOVES = withDefault(
  integerFlag("moves", "N", "the robber wins after more than N moves", { max: MAX_MOVE_LIMIT }),
  DEFAULT_MOVE_LIMIT,
);
const COPS = withDefault(integerFlag("cops", "K", "how many cops", { max: MAX_COPS }), 1);
const PLAY = withDefault(choiceFlag("play", HUMAN_SIDES, "your side"), "cop");
const STRENGTH = choiceFlag("level", OPPONENT_LEVELS, "the computer's strength");
const LEVEL = withDefault({ ...STRENGTH, read: readStrength }, "perfect");

/** These flags cannot be used with a built-in level. */
const SETUP_FLAGS = [MOVES, COPS, PLAY, LEVEL, ...RULE_FLAGS, ...GRAPH_FLAGS];

function readStrength(texts: readonly string[]): CopScenario["level"] | undefined {
  const text = texts.at(-1) ?? "";
  if (!/^\d+$/.test(text)) return STRENGTH.read(texts);
  throw new UsageError(
    `--level takes ${formatList(OPPONENT_LEVELS, "or")}; ` +
      `to play level ${text}, run "graphgames cop ${text}"`,
  );
}

/** Uses the flags that were given. Other settings are asked for, or take their defaults. */
async function chooseScenario({ args, io, seed }: PrepareContext): Promise<CopScenario> {
  const rules = parseRuleFlags(args);
  const questions = new SetupQuestions(io);
  const showStage = (stage: string): void => {
    if (io.isTerminal) showProgressNow(`${stage}...`);
  };
  const load = (spec: string): Promise<Graph> => {
    if (!isStandardInput(spec)) showStage(`Opening ${spec}`);
    return loadGraph(spec, args, seed);
  };
  const isJson = args.get(JSON_PLAY);
  const spec = args.operands.at(0) ?? (isJson ? DEFAULT_GRAPH : undefined);
  const shouldAsk = (flag: Flag): boolean => spec === undefined && !args.has(flag);

  if (spec === undefined && io.isTerminal) {
    io.print('This is free play. "graphgames cop 1" begins the levels, which teach the game.');
    if (shouldAsk(MOVES)) {
      io.print("The limit counts both sides' moves, so two moves make one turn.");
    }
  }
  const moveLimit = shouldAsk(MOVES) ? await questions.askMoveLimit() : args.get(MOVES);
  const graph = await (spec === undefined ? questions.askGraph(load) : load(spec));
  const play = shouldAsk(PLAY) ? await questions.askSide() : args.get(PLAY);
  if (spec !== undefined && isStandardInput(spec) && play !== "none") {
    warn("warning: the graph was read from standard input, so moves cannot be piped in");
  }
  const mayAskTeamSize = io.isTerminal && !isJson && !args.has(COPS) && play !== "none";
  showStage("Estimating the cop number");
  const bounds = mayAskTeamSize ? solveQuickly(graph, rules) : undefined;
  const cops = bounds && bounds.lower > 1 ? await questions.askTeamSize(bounds) : args.get(COPS);
  showStage("Setting up the game");
  const known = bounds?.lower === cops ? bounds : undefined;
  return { graph, cops, rules, moveLimit, play, level: args.get(LEVEL), known };
}

async function prepare(preparation: PrepareContext): Promise<SelectedGame | undefined> {
  const { args, level } = preparation;
  if (level) {
    const flag = SETUP_FLAGS.find((flag) => args.has(flag));
    if (flag) throw new UsageError(`--${flag.name} cannot be used with a built-in level`);
    return { start: level.start, levelId: level.id };
  }
  try {
    const scenario = await chooseScenario(preparation);
    return { start: (seed, resources) => copPlayable(scenario, seed, resources) };
  } catch (error) {
    if (!(error instanceof SetupCanceled)) throw error;
    return undefined;
  }
}

export const COMMAND: GameSubcommand = createGameSubcommand({
  game: "cop",
  operands: "[LEVEL | GRAPH]",
  flags: [...SETUP_FLAGS, SEED, MEMORY],
  examples: ["graphgames cop 1", "graphgames cop grid:4x4 --cops 2 --play robber"],
  prepare,
});
