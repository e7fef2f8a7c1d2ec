// Simple players for measuring puzzles. They share no code with the grader.
import type { Random } from "../../lib/base/random.ts";
import { copPlayable } from "../../lib/cop/playable.ts";
import { CopGame, type CopState } from "../../lib/cop/rules/game.ts";
import type { CopScenario } from "../../lib/cop/scenario.ts";
import { hopsFrom } from "../../lib/graph/distances.ts";
import { RESOURCES } from "../support/games.ts";

/** Gives a move a cost. A bot plays a move of the lowest cost. */
type Bot = (game: CopGame, state: CopState, to: readonly number[]) => number;

function territory({ graph }: CopGame, cops: readonly number[], robber: number) {
  const fromCops = hopsFrom(graph, cops);
  return hopsFrom(graph, [robber]).filter((hops, v) => hops < fromCops[v]).length;
}

export const BOTS = {
  random: () => 0,
  greedy({ graph }, { side, cops, robber }, to) {
    if (side === "robber") return -hopsFrom(graph, cops)[to[0]];
    const hops = hopsFrom(graph, [robber]);
    return to.includes(robber) ? -1 : to.reduce((sum, cop) => sum + hops[cop], 0);
  },
  territory(game, { side, cops, robber }, to) {
    if (side === "cop") return territory(game, to, robber);
    const distance = hopsFrom(game.graph, cops)[to[0]];
    return distance < 2 ? 2 - distance : -territory(game, cops, to[0]);
  },
  /** Never waits or retreats, except in the move that captures. It moves at most two cops. */
  direct({ graph }, { side, cops, robber }, to) {
    if (side === "robber") {
      const hops = hopsFrom(graph, cops);
      return to[0] === robber || hops[to[0]] < hops[robber] ? Infinity : 0;
    }
    if (to.includes(robber)) return -1;
    const hops = hopsFrom(graph, [robber]);
    const isDirect = (team: readonly number[]) =>
      team.every((cop, i) => graph.hasEdge(cops[i], cop) && hops[cop] <= hops[cops[i]]);
    return isDirect(to) || isDirect(to.toReversed()) ? 0 : Infinity;
  },
} satisfies Record<string, Bot>;

/** Plays the bot against the real opponent. Without `random`, every way to break ties is tried. */
export function botWins(scenario: CopScenario, bot: Bot, random?: Random): boolean {
  const game = new CopGame(scenario.graph, scenario);
  const { agents } = copPlayable(scenario, () => 1, RESOURCES);
  const visited = new Set<string>();
  const wins = (state: CopState): boolean => {
    const outcome = game.outcome(state);
    if (outcome) return outcome.winner === scenario.play;
    const key = JSON.stringify(state);
    if (visited.has(key)) return false;
    visited.add(key);
    const opponent = agents.get(state.side);
    if (opponent) return wins(game.play(state, opponent.choose(state)).state);
    const moves = [...game.legalMoves(state)].filter((move) => move.kind === "go");
    const costs = moves.map(({ to }) => bot(game, state, to));
    const best = moves.filter((_, i) => costs[i] < Infinity && costs[i] === Math.min(...costs));
    return (random ? [random.pick(best)] : best).some((move) => wins(game.play(state, move).state));
  };
  return wins(game.initialState);
}

export function turnsOf(scenario: CopScenario): number {
  return new CopGame(scenario.graph, scenario).lastTurn;
}
