import { BoundedCache } from "../../base/limits.ts";
import { totalWeight } from "./belief.ts";
import {
  type BeliefGame,
  type BeliefState,
  type HunterAction,
  LOOKUP_COST,
} from "./belief_game.ts";

/**
 * An exhaustive expectimax search that minimizes the loss. It sums losses instead of wins so that a
 * certain win is exactly 0. It caches the states in which the spy's node is known, so all states
 * given to one instance must have the same final turn.
 */
export class ExactSearch {
  readonly #cache = new BoundedCache<number>();

  constructor(readonly game: BeliefGame, readonly maxSpycams = game.config.spycams) {}

  /** Returns the minimum loss, capped at `cutoff`, and the best action if one beats stopping. */
  solve(state: BeliefState, cutoff = Infinity): { loss: number; action?: HunterAction } {
    let minLoss = Math.min(cutoff, this.game.lossIfStopping(state));
    if (minLoss === 0 || state.movesLeft === 0) return { loss: minLoss };
    let bestAction: HunterAction | undefined;
    this.game.findAction(state, this.maxSpycams, (next, action) => {
      const loss = this.#lossAfterMove(next, minLoss);
      if (loss < minLoss) {
        minLoss = loss;
        bestAction = action;
      }
      return minLoss === 0;
    });
    return { loss: minLoss, action: bestAction };
  }

  /** The result is exact only if it is below `cutoff`. */
  #lossAfterMove(state: BeliefState, cutoff: number): number {
    const { nodes, weights } = state.belief;
    if (state.movesLeft === 0) return this.game.lossIfStopping(state);
    if (nodes.length > 1 && !this.game.hasSighting(state)) return this.solve(state, cutoff).loss;
    let loss = 0;
    for (let i = 0; i < nodes.length && loss < cutoff; i++) {
      loss += weights[i] * this.#lossWithSpyAt(state, nodes[i]);
    }
    return Math.min(loss, totalWeight(state.belief));
  }

  #lossWithSpyAt(state: BeliefState, spy: number): number {
    this.game.effort.spend(LOOKUP_COST);
    const key = this.game.keyWithSpyAt(state, spy);
    const cached = this.#cache.get(key);
    if (cached !== undefined) return cached;
    const { loss } = this.solve(this.game.afterSighting(state, spy));
    this.#cache.set(key, loss);
    return loss;
  }
}
