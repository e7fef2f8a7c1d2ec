import { Effort } from "../../base/effort.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import {
  BeliefGame,
  type BeliefState,
  type HunterAction,
  MAX_SEARCH_DEPTH,
} from "./belief_game.ts";
import { ExactSearch } from "./exact_search.ts";
import { ForcedWinSearch } from "./forced_win.ts";
import { greedyAction } from "./greedy.ts";
import { MonteCarloSearch } from "./monte_carlo.ts";
import { PolicySearch } from "./policy_search.ts";
import type { ActionEstimate } from "./tree_search.ts";

/** The hunter's best action. If there is none, the hunter should search without moving. */
export interface HunterPlan extends ActionEstimate {
  readonly isExact: boolean;
  /** If the win is forced, the maximum number of moves that it takes. */
  readonly forcedWinMoves?: number;
}

// The shares of the remaining effort that one attempt may use.
const SHORT_ATTEMPT = 0.02;
const LONG_ATTEMPT = 0.15;

/** Returns the best plan that `maxNodes` search nodes can find. The belief must sum to 1. */
export function findHunterPlan(
  scenario: SpyScenario,
  state: BeliefState,
  maxNodes: number,
): HunterPlan {
  const effort = new Effort(maxNodes);
  const game = new BeliefGame(scenario, effort);
  if (state.belief.nodes.length === 1 && game.canSearch(state)) {
    return { chance: 1, isExact: true, forcedWinMoves: 0 };
  }
  const forcedWinSearch = new ForcedWinSearch(game, state.spycams.length);
  const exactSearch = new ExactSearch(game);
  const monteCarlo = new MonteCarloSearch(game);
  const fallbackAction = (): HunterAction | undefined =>
    greedyAction(new BeliefGame(scenario, new Effort(Infinity)), state);

  function findExactPlan(share: number): HunterPlan | undefined {
    const win = effort.attempt(() => forcedWinSearch.find(state), share);
    if (win?.exists) {
      return { action: win.action, chance: 1, isExact: true, forcedWinMoves: win.maxMoves };
    }
    if (state.movesLeft > MAX_SEARCH_DEPTH) return undefined;
    const best = effort.attempt(() => exactSearch.solve(state), share);
    if (!best) return undefined;
    const action = best.action ?? (game.canSearch(state) ? undefined : fallbackAction());
    return { action, chance: Math.max(0, 1 - best.loss), isExact: true };
  }

  let exactPlan = findExactPlan(SHORT_ATTEMPT);
  if (exactPlan) return exactPlan;
  const easyWin = effort.attempt(() => monteCarlo.findEasyWin(state), LONG_ATTEMPT);
  if (!easyWin) exactPlan = findExactPlan(LONG_ATTEMPT);
  if (exactPlan) return exactPlan;
  const estimate = easyWin ?? new PolicySearch(game).search(state) ?? monteCarlo.search(state) ??
    { action: fallbackAction(), chance: 0 };
  const stopChance = game.canSearch(state) ? 1 - game.lossIfStopping(state) : -Infinity;
  if (stopChance > estimate.chance) return { chance: stopChance, isExact: false };
  return { ...estimate, isExact: false };
}
