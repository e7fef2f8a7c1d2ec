import { BoundedCache, cacheKey } from "../../base/limits.ts";
import { DEEPEST_SEARCH, type Hunt, type State, type Step } from "./hunt.ts";

/** Pairs of moves and budget that were enough, and pairs that were not. */
interface Findings {
  readonly enough: number[];
  readonly tooLittle: number[];
}

/** Looks for a win against every choice of the spy's. Only where he can be matters, not the odds. */
class SureSearch {
  readonly mostCams: number;
  readonly #hunt: Hunt;
  readonly #memo = new BoundedCache<Findings>();

  constructor(hunt: Hunt, mostCams: number) {
    this.#hunt = hunt;
    this.mostCams = mostCams;
  }

  /** The first step of a sure win within `state.left` moves. */
  firstStep(state: State): Step | undefined {
    const hunt = this.#hunt;
    let found: Step | undefined;
    hunt.someStep(state, this.mostCams, (step, next) => {
      const wins = hunt.endsInReveal(next)
        ? next.belief.nodes.every((spy) => this.#wins(hunt.revealed(next, spy)))
        : this.#wins(next);
      if (wins) found = step;
      return wins;
    });
    return found;
  }

  #wins(state: State): boolean {
    const hunt = this.#hunt;
    const { at, budget, turn, left, cams, belief: { nodes } } = state;
    if (nodes.length === 0 || nodes.length === 1 && hunt.maySearch(state)) return true;
    if (left === 0) return false;
    const { revealSpy } = hunt.config;
    const key = cacheKey([at, revealSpy && turn % revealSpy, cams.length, ...cams, ...nodes]);
    let findings = this.#memo.get(key);
    if (!findings) this.#memo.set(key, findings = { enough: [], tooLittle: [] });
    const { enough, tooLittle } = findings;
    for (let i = 0; i < enough.length; i += 2) {
      if (left >= enough[i] && budget >= enough[i + 1]) return true;
    }
    for (let i = tooLittle.length - 2; i >= 0; i -= 2) {
      if (left > tooLittle[i] || budget > tooLittle[i + 1]) continue;
      if (tooLittle[i + 1] < Infinity) hunt.budgetCutoffs++;
      return false;
    }
    const cutoffsBefore = hunt.budgetCutoffs;
    const wins = this.firstStep(state) !== undefined;
    // A failure that money played no part in holds for any budget.
    if (wins) enough.push(left, budget);
    else tooLittle.push(left, hunt.budgetCutoffs === cutoffsBefore ? Infinity : budget);
    return wins;
  }
}

export interface SureWin {
  readonly step: Step;
  /** It takes at most this many moves. */
  readonly moves: number;
}

const FIRST_SLICE = 500;

/** More spycams give shorter wins but wider searches, so several numbers of them take turns. */
export class ForcedWin {
  readonly #hunt: Hunt;
  readonly #searches: SureSearch[];

  /** `standing` is how many spycams are out in the states that will be asked about. */
  constructor(hunt: Hunt, standing = 0) {
    this.#hunt = hunt;
    const { spycams } = hunt.config;
    const counts = [0, 1, 2, spycams].map((count) => Math.min(spycams, Math.max(standing, count)));
    this.#searches = [...new Set(counts)].map((count) => new SureSearch(hunt, count));
  }

  /** The answer is unknown if the effort runs out, or the game is longer than the search goes. */
  find(state: State): SureWin | "none" | "unknown" {
    const { effort, config } = this.#hunt;
    const deepest = Math.min(state.left, DEEPEST_SEARCH);
    const depths = this.#searches.map(() => 1);
    for (let slice = FIRST_SLICE; effort.remaining >= 1; slice *= 2) {
      for (const [i, search] of this.#searches.entries()) {
        const step = effort.attempt(() => {
          for (; depths[i] <= deepest; depths[i]++) {
            const step = search.firstStep({ ...state, left: depths[i] });
            if (step) return step;
          }
        }, Math.min(1, slice / effort.remaining));
        if (step) return { step, moves: depths[i] };
        if (depths[i] > deepest && search.mostCams === config.spycams) {
          return deepest === state.left ? "none" : "unknown";
        }
      }
    }
    return "unknown";
  }
}
