class EffortSpent extends Error {}

// Made once: a stack trace costs more than a small search.
const SPENT = new EffortSpent("the search used up its effort");

/** A budget of search nodes. Unlike a clock, it stops a search at the same point on every run. */
export class Effort {
  #left: number;

  constructor(nodes: number) {
    this.#left = nodes;
  }

  get remaining(): number {
    return this.#left;
  }

  /** Abandons the enclosing `attempt` once the budget is gone. */
  spend(nodes = 1): void {
    if ((this.#left -= nodes) < 0) throw SPENT;
  }

  /** Runs a search on at most `share` of what is left; undefined if that was not enough. */
  attempt<T>(search: () => T, share = 1): T | undefined {
    const reserve = Math.max(0, this.#left * (1 - share));
    this.#left -= reserve;
    try {
      return search();
    } catch (error) {
      if (error !== SPENT) throw error;
      return undefined;
    } finally {
      this.#left = Math.max(0, this.#left) + reserve;
    }
  }
}
