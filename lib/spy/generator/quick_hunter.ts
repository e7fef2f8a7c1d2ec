// The quick hunter rates generated games, which the full planner would take too long to do. It
// looks a few moves ahead, ignores future sightings, and then estimates the loss.
import { Effort } from "../../base/effort.ts";
import { Planner } from "../agents/planner.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import { totalWeight } from "../solver/belief.ts";
import { BeliefGame, type BeliefState, type HunterAction } from "../solver/belief_game.ts";
import { greedyAction, greedySpycams } from "../solver/greedy.ts";

/** The search depth when the belief is small and the spy may be near. Otherwise the depth is 1. */
const NEAR_SEARCH_DEPTH = 3;
const NEAR_DISTANCE = 2;
const MAX_NEAR_BELIEF_SIZE = 20;
/** With a larger belief, looking ahead is slow and does not help, so the greedy action is taken. */
const MAX_SEARCHED_BELIEF_SIZE = 100;
const MAX_ROADS_TRIED = 3;

interface LookaheadResult {
  /** The estimated probability that the spy escapes. */
  readonly loss: number;
  readonly action?: HunterAction;
}

/** Estimates the loss by comparing the spy's distance with the number of affordable moves. */
function estimateLoss(game: BeliefGame, state: BeliefState): number {
  const { at, budget, movesLeft, belief } = state;
  const { cost } = game.config;
  if (budget < cost) return totalWeight(belief);
  const searches = game.canSearch(state) ? 2 : 1;
  const moves = Math.max(0, Math.min(movesLeft, (budget - searches * cost) / game.meanToll));
  const distances = game.distancesFrom(at);
  let loss = 0;
  for (let i = 0; i < belief.nodes.length; i++) {
    const distance = distances[belief.nodes[i]];
    if (distance > 0) loss += belief.weights[i] * distance / (distance + moves);
  }
  return loss;
}

function lookAhead(game: BeliefGame, state: BeliefState, depth: number): LookaheadResult {
  if (depth === 0) return { loss: estimateLoss(game, state) };
  let best: LookaheadResult = { loss: game.lossIfStopping(state) };
  if (best.loss === 0 || state.movesLeft === 0) return best;
  const spycams = greedySpycams(game, state);
  for (const search of game.searchChoices(state)) {
    const from = search ? game.afterSearch(state) : state;
    for (const road of game.rankedRoads(from).slice(0, MAX_ROADS_TRIED)) {
      const { loss } = lookAhead(game, game.afterMove(from, spycams, road), depth - 1);
      // A hunter who cannot search has to take a road, even one that is no better than stopping.
      const mustMove = !best.action && !game.canSearch(state);
      if (loss < best.loss || mustMove) best = { loss, action: { search, spycams, road } };
    }
  }
  return best;
}

function chooseAction(game: BeliefGame, state: BeliefState): LookaheadResult {
  const { nodes } = state.belief;
  if (nodes.length > MAX_SEARCHED_BELIEF_SIZE) {
    return { loss: estimateLoss(game, state), action: greedyAction(game, state) };
  }
  const distances = game.distancesFrom(state.at);
  const isNear = nodes.length <= MAX_NEAR_BELIEF_SIZE &&
    nodes.some((node) => distances[node] <= NEAR_DISTANCE);
  return lookAhead(game, state, isNear ? NEAR_SEARCH_DEPTH : 1);
}

export function createQuickHunter(scenario: SpyScenario): Planner {
  const game = new BeliefGame(scenario, new Effort(Infinity));
  return new Planner(scenario, Infinity, (_, state) => {
    const { loss, action } = chooseAction(game, state);
    return { action, chance: 1 - loss, isExact: false };
  });
}
