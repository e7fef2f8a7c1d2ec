// Simple hunters that measure how hard a level is. They play through the real rules.
import { Effort } from "../../lib/base/effort.ts";
import type { Agent } from "../../lib/play/rules.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import type { SpyPuzzle } from "../../lib/spy/generator/puzzles.ts";
import { HUNTER, type SpyMove, type SpyTypes } from "../../lib/spy/rules/state.ts";
import {
  BeliefGame,
  type BeliefState,
  type HunterAction,
} from "../../lib/spy/solver/belief_game.ts";
import { greedyAction, oneMoveAction } from "../../lib/spy/solver/greedy.ts";
import { playOut } from "./games.ts";

type ChooseAction = (game: BeliefGame, state: BeliefState) => HunterAction | undefined;

function createBot(puzzle: SpyPuzzle, chooseAction: ChooseAction): Agent<SpyTypes> {
  const { map } = puzzle;
  const game = new BeliefGame(puzzle, new Effort(Infinity));
  const planner = new Planner(puzzle, 1);
  const queue: SpyMove[] = [];
  return {
    choose(view) {
      if (queue.length > 0) return queue.shift()!;
      const state = planner.toBeliefState(view);
      const action = chooseAction(game, state);
      if (!action || game.lossIfStopping(state) === 0) return { kind: "onspy" };
      const { at, spycams } = view.hunter;
      if (action.search) queue.push({ kind: "onspy" });
      for (const node of spycams) {
        if (!action.spycams.includes(node)) queue.push({ kind: "get", node: map.name(node) });
      }
      if (action.spycams.includes(at) && !spycams.includes(at)) queue.push({ kind: "drop" });
      queue.push({ kind: "move", node: map.name(map.targets[action.road]) });
      return queue.shift()!;
    },
  };
}

export const BOTS = {
  random: () => undefined,
  greedy: (puzzle: SpyPuzzle) => createBot(puzzle, greedyAction),
  oneMove: (puzzle: SpyPuzzle) => createBot(puzzle, oneMoveAction),
};

/** Returns the share of games that the bot wins, each with other moves of the spy. */
export function winRate(puzzle: SpyPuzzle, bot: keyof typeof BOTS, games: number): number {
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const { state } = [...playOut(puzzle, seed, BOTS[bot](puzzle))].at(-1)!;
    if (state.outcome!.winner === HUNTER) wins++;
  }
  return wins / games;
}

/** Returns whether a hunter who sees the spy after each move, and never steps away, always wins. */
export function winsWithoutRetreat(puzzle: SpyPuzzle): boolean {
  const game = new BeliefGame(puzzle, new Effort(Infinity));
  function wins(state: BeliefState): boolean {
    const distances = game.distancesFrom(state.belief.nodes[0]);
    const mustApproach = state.turn > 0 && distances[state.at] > 0;
    const isWin = (next: BeliefState) =>
      !(mustApproach && distances[next.at] > distances[state.at]) &&
      next.belief.nodes.every((spy) => wins(game.afterSighting(next, spy)));
    return game.findAction(state, isWin) !== undefined;
  }
  return wins(game.startState(puzzle.start));
}
