// The greedy hunter, who does not look ahead: search if the spy is likely enough to be here, drop a
// spycam, and take the best-ranked road. The one-move hunter looks one move ahead.
import { splitByNode, totalWeight, weightAt } from "./belief.ts";
import {
  type BeliefGame,
  type BeliefState,
  type HunterAction,
  MAX_SEARCH_DEPTH,
} from "./belief_game.ts";

/** A search with at least this probability of success is made however short money is. */
const MAX_SEARCH_THRESHOLD = 0.6;
/** It is so small that the number of the spy's possible nodes only breaks ties. */
const LOSS_PER_NODE = 1e-6;

/**
 * Returns the first index below `count` that has the highest score. It does not take the array,
 * because V8 converts arrays of different element types to a slower one if they share a function.
 */
export function indexOfMax(count: number, score: (index: number) => number): number {
  let best = 0;
  for (let i = 1; i < count; i++) if (score(i) > score(best)) best = i;
  return best;
}

/** Adds a spycam at the hunter's node. If that is too many, removes the farthest from the spy. */
function greedySpycams(game: BeliefGame, state: BeliefState): number[] {
  const spycams = game.spycamsAfterDrop(state);
  if (spycams.length > game.config.spycams) {
    const { nodes, weights } = state.belief;
    const distances = game.distancesFrom(nodes[indexOfMax(nodes.length, (i) => weights[i])]);
    spycams.splice(indexOfMax(spycams.length, (i) => distances[spycams[i]]), 1);
  }
  return spycams;
}

/** Returns the greedy hunter's action, or undefined if the hunter cannot move. */
export function greedyAction(game: BeliefGame, state: BeliefState): HunterAction | undefined {
  const { cost } = game.config;
  const moneyShortage = Math.min(1, state.movesLeft * (cost + game.meanToll) / (state.budget + 1));
  const threshold = moneyShortage * Math.min(MAX_SEARCH_THRESHOLD, cost / (state.budget + 1));
  const chanceHere = weightAt(state.belief, state.at) / totalWeight(state.belief);
  const search = game.canSearch(state) && chanceHere >= threshold;
  const [road] = game.rankedRoads(search ? game.afterSearch(state) : state);
  if (road === undefined) return undefined;
  return { search, spycams: greedySpycams(game, state), road };
}

/** Maximises the chance of a catch by the next move, and then leaves the spy the fewest nodes. */
export function oneMoveAction(game: BeliefGame, state: BeliefState): HunterAction | undefined {
  const score = (next: BeliefState): number =>
    game.lossIfStopping(next) / totalWeight(state.belief) +
    LOSS_PER_NODE * next.belief.nodes.length;
  let best = Infinity;
  game.findAction(state, (next) => {
    best = Math.min(best, score(next));
    return false;
  });
  return game.findAction(state, (next) => score(next) === best);
}

/** Returns an upper bound on a simple hunter's loss. Branches below `minLoss` count as lost. */
export function greedyLoss(
  game: BeliefGame,
  state: BeliefState,
  minLoss: number,
  chooseAction = greedyAction,
): number {
  const stopLoss = game.lossIfStopping(state);
  if (stopLoss <= minLoss || state.turn >= MAX_SEARCH_DEPTH) return stopLoss;
  const action = chooseAction(game, state);
  if (!action) return stopLoss;
  const next = game.afterAction(state, action);
  const beliefs = game.hasSighting(next) ? splitByNode(next.belief) : [next.belief];
  let loss = 0;
  for (const belief of beliefs) {
    loss += greedyLoss(game, { ...next, belief }, minLoss, chooseAction);
  }
  return Math.min(stopLoss, loss);
}
