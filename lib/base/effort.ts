class EffortExhausted extends Error {}

// One instance is reused, because creating a stack trace takes longer than a small search.
const EXHAUSTED = new EffortExhausted("the search used up its effort");

/** A budget of search nodes. Unlike a clock, it stops a search at the same point on every run. */
export class Effort {
  #remaining: number;

  constructor(nodes: number) {
    this.#remaining = nodes;
  }

  get remaining(): number {
    return this.#remaining;
  }

  /** Subtracts `nodes` from the budget, and ends the enclosing `attempt` if it is exceeded. */
  spend(nodes = 1): void {
    this.#remaining -= nodes;
    if (this.#remaining < 0) throw EXHAUSTED;
  }

  /** Runs `search` with a share of the remaining budget. Returns undefined if that runs out. */
  attempt<T>(search: () => T, share = 1): T | undefined {
    const reserve = Math.max(0, this.#remaining * (1 - share));
    this.#remaining -= reserve;
    try {
      return search();
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      return undefined;
    } finally {
      this.#remaining = Math.max(0, this.#remaining) + reserve;
    }
  }

  /** Like `attempt`, with at most `nodes` of the remaining budget. */
  attemptWithin<T>(nodes: number, search: () => T): T | undefined {
    return this.attempt(search, Math.min(1, nodes / this.#remaining));
  }
}
