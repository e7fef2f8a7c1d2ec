import { BoundedCache } from "../../base/limits.ts";
import { massOf } from "./belief.ts";
import { type Hunt, LOOKUP_COST, type State, type Step } from "./hunt.ts";

/**
 * The least chance that the spy gets away, over every way to play. Counting losses keeps a sure
 * win at exactly 0. All the states given to one search must end on the same turn.
 */
export class ExactSearch {
  readonly #hunt: Hunt;
  readonly #mostCams: number;
  readonly #memo = new BoundedCache<number>();

  constructor(hunt: Hunt, mostCams = hunt.config.spycams) {
    this.#hunt = hunt;
    this.#mostCams = mostCams;
  }

  /** There is no step if none does better than a last search. */
  best(state: State, cutoff = Infinity): { loss: number; step?: Step } {
    const hunt = this.#hunt;
    let loss = Math.min(cutoff, hunt.lossOnStopping(state));
    let best: Step | undefined;
    if (loss === 0 || state.left === 0) return { loss };
    hunt.someStep(state, this.#mostCams, (step, next) => {
      const after = this.#lossAfterTurn(next, loss);
      if (after < loss) [loss, best] = [after, step];
      return loss === 0;
    });
    return { loss, step: best };
  }

  /** Exact if it is below `cutoff`. */
  #lossAfterTurn(state: State, cutoff: number): number {
    const hunt = this.#hunt;
    const { nodes, weights } = state.belief;
    if (state.left === 0) return hunt.lossOnStopping(state);
    if (nodes.length > 1 && !hunt.endsInReveal(state)) return this.best(state, cutoff).loss;
    let loss = 0;
    for (let i = 0; i < nodes.length && loss < cutoff; i++) {
      loss += weights[i] * this.#lossWithSpyAt(state, nodes[i]);
    }
    return Math.min(loss, massOf(state.belief));
  }

  #lossWithSpyAt(state: State, spy: number): number {
    const hunt = this.#hunt;
    hunt.effort.spend(LOOKUP_COST);
    const key = hunt.keyWithSpyAt(state, spy);
    let loss = this.#memo.get(key);
    if (loss === undefined) this.#memo.set(key, loss = this.best(hunt.revealed(state, spy)).loss);
    return loss;
  }
}
