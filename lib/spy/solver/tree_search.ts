// The parts that the policy search and the Monte Carlo search share.
import type { BeliefGame, BeliefState, HunterAction } from "./belief_game.ts";
import { greedyAction } from "./greedy.ts";

/** A win is multiplied by this for each move that it takes, so that faster wins are preferred. */
export const DISCOUNT = 0.9998;
/** The searches do not try to improve a chance of winning that is higher than this. */
export const GOOD_ENOUGH_CHANCE = 0.997;
const MAX_SPYCAM_CHOICES = 5;
// These are added to an action's rank where it differs from the greedy one. Each later road adds 1.
const SPYCAM_RANK_PENALTY = 1.7;
const SEARCH_RANK_PENALTY = 0.9;
/** Progressive widening opens this many branches times the square root of the visit count. */
const WIDENING_RATE = 1.5;

export interface ActionEstimate {
  readonly action?: HunterAction;
  /** The hunter's chance of winning. */
  readonly chance: number;
}

/** An edge of the search tree. */
export interface ActionBranch {
  readonly action: HunterAction;
  value: number;
  visits: number;
  /** Whether the value is final. */
  isSolved: boolean;
}

/** Returns the branches from a state, with the actions most like the greedy one first. */
export function createBranches(game: BeliefGame, state: BeliefState): ActionBranch[] {
  const greedy = greedyAction(game, state);
  const ranked: { action: HunterAction; rank: number }[] = [];
  for (const search of game.searchChoices(state)) {
    const from = search ? game.afterSearch(state) : state;
    const roads = game.rankedRoads(from);
    const spycamChoices = greedy ? [greedy.spycams] : [];
    for (const spycams of game.spycamChoices(from, game.config.spycams)) {
      if (spycamChoices.length >= MAX_SPYCAM_CHOICES) break;
      if (String(spycams) !== String(greedy?.spycams)) spycamChoices.push(spycams);
    }
    const searchPenalty = search === greedy?.search ? 0 : SEARCH_RANK_PENALTY;
    for (const [spycamRank, spycams] of spycamChoices.entries()) {
      for (const [roadRank, road] of roads.entries()) {
        const rank = roadRank + SPYCAM_RANK_PENALTY * spycamRank + searchPenalty;
        ranked.push({ action: { search, spycams, road }, rank });
      }
    }
  }
  game.effort.spend(ranked.length / 2);
  return ranked.sort((a, b) => a.rank - b.rank)
    .map(({ action }) => ({ action, value: 0, visits: 0, isSolved: false }));
}

/** Returns the open branch with the highest upper confidence bound, unless all are solved. */
export function selectBranch<T extends ActionBranch>(
  branches: readonly T[],
  parentVisits: number,
  exploration: number,
): T | undefined {
  const openCount = 1 + WIDENING_RATE * Math.sqrt(parentVisits);
  const bonus = exploration * Math.sqrt(Math.sqrt(parentVisits));
  let best: T | undefined;
  let maxBound = -Infinity;
  for (let i = 0; i < branches.length && (i < openCount || !best); i++) {
    const branch = branches[i];
    if (branch.visits === 0) return branch;
    const upperBound = branch.value + bonus / Math.sqrt(branch.visits);
    if (!branch.isSolved && upperBound > maxBound) {
      best = branch;
      maxBound = upperBound;
    }
  }
  return best;
}
