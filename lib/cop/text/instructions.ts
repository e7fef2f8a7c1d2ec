// The text that starts a game, and the output of the `rules` command.
import { formatCount } from "../../base/format.ts";
import { EvasiveGame } from "../rules/evasive_game.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopScenario } from "../scenario.ts";
import { sideName } from "./messages.ts";

const OPPONENT_DESCRIPTIONS = {
  easy: "The computer is on easy: half of its moves are random.",
  normal: "The computer is on normal: it looks one turn ahead.",
  perfect: "The computer plays as well as its solver can.",
};

/** Says which side the player has, and how to win. */
export function formatObjective(game: CopGame, { play, start }: CopScenario): string {
  const turns = formatCount(game.lastTurn, "turn");
  const cops = game.cops === 1 ? "the cop" : `${game.cops} cops`;
  if (play === "cop" && start && game.rules.hasFog) {
    return `Capture in ${turns}, wherever he is: you move ${cops}.`;
  }
  if (play === "cop") {
    return start
      ? `Capture in ${turns}: you move ${cops}, and only one first move wins.`
      : `You move ${cops}. Catch the robber within ${turns}.`;
  }
  if (play === "robber") {
    return start
      ? `Survive ${turns}: you are the robber, and only one first move is best.`
      : `You are the robber. Avoid ${cops} for ${turns}.`;
  }
  const subject = play === "both" ? "You play" : "The computer plays";
  return `${subject} both sides: ${cops} must catch the robber within ${turns}.`;
}

/** Returns the objective and a summary of the rules. A puzzle also says how to move. */
export function formatIntroduction(game: CopGame, scenario: CopScenario): string[] {
  const { rules, cops } = game;
  const lines = [formatObjective(game, scenario), ...rules.explain()];
  if (rules.isOrdinary) {
    lines.push("In turns, each piece follows one edge or stays. A cop on the robber wins.");
  }
  if (!scenario.start) return [...lines, formatLimit(game)];
  const names = cops > 1 && scenario.play === "cop" ? `${cops} names` : "a name";
  return [...lines, `Type ${names} to move. Also: hint, undo, rules, help, quit.`];
}

/** Explains how the limit, which counts moves, gives the number of turns. */
function formatLimit({ moveLimit, lastTurn }: CopGame): string {
  const limit = formatCount(moveLimit, "move");
  return `A turn is a move by each side, so turn ${lastTurn} passes the limit of ${limit}.`;
}

export function formatCopRules(game: CopGame, scenario: CopScenario): string[] {
  const { graph, cops, rules, moveLimit } = game;
  const vertices = formatCount(graph.order, "vertex", "vertices");
  const edges = formatCount(graph.size, graph.isDirected ? "arc" : "edge");
  const limit = `, when the two sides together pass the limit of ${formatCount(moveLimit, "move")}`;
  const first = sideName(game, game.initialState.side);
  const changes = rules.explain().map((sentence) => `  ${sentence}`);
  return [
    formatObjective(game, scenario),
    `The graph has ${vertices} and ${edges}${
      rules.hasFog ? "" : ", and everyone sees everything"
    }.`,
    scenario.start
      ? `The pieces are placed already. Each turn begins with the ${first}.`
      : `The ${first} may start anywhere, and then the robber. Each turn begins with the ${first}.`,
    cops === 1
      ? "In a turn, the cop and the robber each follow one edge or stay."
      : "In a turn, every cop and the robber follow one edge or stay. Cops may share a vertex.",
    "The robber is caught as soon as he shares a vertex with a cop.",
    ...changes.length > 0 ? ["This game changes those rules:", ...changes] : [],
    `The robber wins if he is still free after turn ${game.lastTurn}` +
    `${scenario.start ? "" : limit}. Whoever quits loses.`,
    ...scenario.play === "both" ? [] : [OPPONENT_DESCRIPTIONS[scenario.level]],
    ...game instanceof EvasiveGame
      ? ["He may be anywhere that fits what the cops have seen, so luck never catches him."]
      : [],
    ...scenario.tip ? [scenario.tip] : [],
  ];
}
