// Searches for a forced win: one that succeeds whatever the spy does. Only the set of nodes where
// the spy may be matters here, and the probabilities are ignored.
import { BoundedCache, cacheKey } from "../../base/limits.ts";
import {
  type BeliefGame,
  type BeliefState,
  type HunterAction,
  MAX_SEARCH_DEPTH,
} from "./belief_game.ts";

/** The known results for one position. Each array is a flat list of (moves, budget) pairs. */
interface CacheEntry {
  readonly wins: number[];
  readonly failures: number[];
}

/** Searches to a depth of `state.movesLeft`, using at most `maxSpycams` spycams. */
class DepthLimitedSearch {
  readonly #cache = new BoundedCache<CacheEntry>();

  constructor(readonly game: BeliefGame, readonly maxSpycams: number) {}

  findWinningAction(state: BeliefState): HunterAction | undefined {
    const { game } = this;
    return game.findAction(state, this.maxSpycams, (next) => {
      if (!game.hasSighting(next)) return this.#isWin(next);
      return next.belief.nodes.every((spy) => this.#isWin(game.afterSighting(next, spy)));
    });
  }

  #isWin(state: BeliefState): boolean {
    const { game } = this;
    const { budget, movesLeft, belief: { nodes } } = state;
    if (nodes.length === 0 || (nodes.length === 1 && game.canSearch(state))) return true;
    if (movesLeft === 0) return false;
    // A win also holds with more moves and money, and a failure also holds with less.
    const { wins, failures } = this.#cacheEntry(state);
    for (let i = 0; i < wins.length; i += 2) {
      if (movesLeft >= wins[i] && budget >= wins[i + 1]) return true;
    }
    for (let i = failures.length - 2; i >= 0; i -= 2) {
      if (movesLeft > failures[i] || budget > failures[i + 1]) continue;
      if (failures[i + 1] < Infinity) game.budgetCutoffs++;
      return false;
    }
    const cutoffsBefore = game.budgetCutoffs;
    const isWin = this.findWinningAction(state) !== undefined;
    // If the budget ruled out no action, a failure holds for every budget.
    if (isWin) wins.push(movesLeft, budget);
    else failures.push(movesLeft, game.budgetCutoffs === cutoffsBefore ? Infinity : budget);
    return isWin;
  }

  #cacheEntry({ at, turn, spycams, belief }: BeliefState): CacheEntry {
    const { revealSpy } = this.game.config;
    const turnsSinceSighting = revealSpy === 0 ? 0 : turn % revealSpy;
    const key = cacheKey([at, turnsSinceSighting, spycams.length, ...spycams, ...belief.nodes]);
    let entry = this.#cache.get(key);
    if (!entry) {
      entry = { wins: [], failures: [] };
      this.#cache.set(key, entry);
    }
    return entry;
  }
}

export type ForcedWin =
  | { readonly exists: true; readonly action: HunterAction; readonly maxMoves: number }
  | { readonly exists: false };

const FIRST_EFFORT_SLICE = 500;

/**
 * Finds a forced win by iterative deepening. More spycams allow shorter wins but widen the search,
 * so searches with different spycam limits take turns, with a slice of effort that keeps doubling.
 */
export class ForcedWinSearch {
  readonly #searches: DepthLimitedSearch[];

  /** `placedSpycams` is the number of spycams in the states that will be passed to `find`. */
  constructor(readonly game: BeliefGame, placedSpycams = 0) {
    const { spycams } = game.config;
    const limits = [0, 1, 2, spycams].map((n) => Math.min(spycams, Math.max(placedSpycams, n)));
    this.#searches = [...new Set(limits)].map((limit) => new DepthLimitedSearch(game, limit));
  }

  /** Returns undefined if the effort or the maximum depth is not enough to decide. */
  find(state: BeliefState): ForcedWin | undefined {
    const { effort, config } = this.game;
    const maxDepth = Math.min(state.movesLeft, MAX_SEARCH_DEPTH);
    const depths = this.#searches.map(() => 1);
    for (let slice = FIRST_EFFORT_SLICE; effort.remaining >= 1; slice *= 2) {
      for (const [i, search] of this.#searches.entries()) {
        const action = effort.attempt(() => {
          for (; depths[i] <= maxDepth; depths[i]++) {
            const action = search.findWinningAction({ ...state, movesLeft: depths[i] });
            if (action) return action;
          }
        }, Math.min(1, slice / effort.remaining));
        if (action) return { exists: true, action, maxMoves: depths[i] };
        if (depths[i] > maxDepth && search.maxSpycams === config.spycams) {
          return maxDepth === state.movesLeft ? { exists: false } : undefined;
        }
      }
    }
  }
}
