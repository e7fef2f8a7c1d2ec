// The goal that a game opens with, and the answer to `rules`.
import { formatCount } from "../../base/format.ts";
import type { Scenario } from "../options.ts";
import { type CopGame, lastTurn } from "../rules/game.ts";
import { sideName } from "./narration.ts";

const OPPONENTS = {
  easy: "The computer is on easy: it wanders half the time.",
  normal: "The computer is on normal: it looks one turn ahead.",
  perfect: "The computer plays as well as its solver can.",
};

/** Who the player is, and what wins. */
export function task(game: CopGame, { play, start }: Scenario): string {
  const turns = formatCount(lastTurn(game), "turn");
  const cops = game.cops === 1 ? "the cop" : `${game.cops} cops`;
  if (play === "cop") {
    return start
      ? `Capture in ${turns}: you move ${cops}, and only one first move wins.`
      : `You move ${cops}. Catch the robber within ${turns}.`;
  }
  if (play === "robber") {
    return start
      ? `Survive ${turns}: you are the robber, and only one first move is best.`
      : `You are the robber. Stay free of ${cops} for ${turns}.`;
  }
  const who = play === "both" ? "You play" : "The computer plays";
  return `${who} both sides: ${cops} must catch the robber within ${turns}.`;
}

/** Three lines, unless variants take more to explain. */
export function goal(game: CopGame, scenario: Scenario): string[] {
  const moving = game.rules.isOrdinary
    ? ["In turns, each piece follows one edge or stays. A cop on the robber wins."]
    : game.rules.explain();
  const typing = game.cops > 1 && scenario.play !== "robber"
    ? `Type ${game.cops} names to move the cops.`
    : `Type a name to go there${game.rules.isOrdinary ? ', or "stay"' : ""}.`;
  const commands = `${typing} Also: hint, undo, map, rules, help, quit.`;
  return [task(game, scenario), ...moving, ...scenario.play === "none" ? [] : [commands]];
}

export function rulesText(game: CopGame, scenario: Scenario): string[] {
  const { graph, cops, rules, moveLimit } = game;
  const vertices = formatCount(graph.order, "vertex", "vertices");
  const edges = formatCount(graph.size, graph.isDirected ? "arc" : "edge");
  const limit = `, when the two sides together pass the limit of ${formatCount(moveLimit, "move")}`;
  const first = sideName(game, game.initial.side);
  const changes = rules.explain().map((sentence) => `  ${sentence}`);
  return [
    task(game, scenario),
    `The graph has ${vertices} and ${edges}, and everyone sees everything.`,
    scenario.start
      ? `The pieces are placed already. Each turn begins with the ${first}.`
      : `The ${first} may start anywhere, and then the robber. Each turn begins with the ${first}.`,
    cops === 1
      ? "In a turn, the cop and the robber each follow one edge or stay."
      : "In a turn, every cop and the robber follow one edge or stay. Cops may share a vertex.",
    "The robber is caught as soon as he shares a vertex with a cop.",
    ...changes.length > 0 ? ["This game changes those rules:", ...changes] : [],
    `The robber wins if he is still free after turn ${lastTurn(game)}` +
    `${scenario.start ? "" : limit}. Whoever quits loses.`,
    ...scenario.play === "both" ? [] : [OPPONENTS[scenario.level]],
    ...scenario.tip ? [scenario.tip] : [],
  ];
}
