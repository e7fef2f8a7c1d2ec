import { Effort } from "../../base/effort.ts";
import { type SpyScenario, withVisibleSpy } from "../rules/scenario.ts";
import { uniformBeliefExcept } from "./belief.ts";
import { BeliefGame, type BeliefState, MAX_SEARCH_DEPTH } from "./belief_game.ts";
import { ExactSearch } from "./exact_search.ts";
import { ForcedWinSearch } from "./forced_win.ts";
import { greedyLoss } from "./greedy.ts";

/** The default budget of search nodes. */
export const SPY_SOLVE_EFFORT = 20_000_000;

export interface SpySolution {
  /** Proven bounds on the best chance of winning, averaged over the starts. */
  winChance: { low: number; high: number };
  exact: boolean;
  /** Whether the player can always win, or null if the effort ran out. */
  forcedWin: boolean | null;
}

/** Keeps a lower and an upper bound on the loss from each start. Each method tightens them. */
class LossBounds {
  readonly #game: BeliefGame;
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  #isForcedWinDisproved = false;

  constructor(readonly scenario: SpyScenario, readonly effort: Effort) {
    this.#game = new BeliefGame(scenario, effort);
    this.#lower = new Float64Array(scenario.map.order);
    this.#upper = new Float64Array(scenario.map.order).fill(1);
  }

  toSolution(): SpySolution {
    const winChance = (losses: Float64Array): number =>
      Math.max(0, 1 - losses.reduce((sum, loss) => sum + loss) / losses.length);
    const canLose = this.#isForcedWinDisproved || this.#lower.some((loss) => loss > 0);
    const isDecided = canLose || this.#upper.every((loss) => loss === 0);
    return {
      winChance: { low: winChance(this.#upper), high: winChance(this.#lower) },
      exact: this.#lower.every((loss, start) => loss === this.#upper[start]),
      forcedWin: isDecided ? !canLose : null,
    };
  }

  findForcedWins(): void {
    const search = new ForcedWinSearch(this.#game);
    for (const state of this.#unsolvedStarts()) {
      const win = search.find(state);
      if (!win) return;
      if (win.exists) this.#upper[state.at] = 0;
      else this.#isForcedWinDisproved = true;
    }
  }

  solveExactly(): void {
    if (this.scenario.config.moves > MAX_SEARCH_DEPTH) return;
    const search = new ExactSearch(this.#game);
    for (const state of this.#unsolvedStarts()) {
      this.#lower[state.at] = this.#upper[state.at] = search.solve(state).loss;
    }
  }

  /** The greedy hunter's loss is an upper bound. Each pass follows less likely branches. */
  boundByGreedyPlay(): void {
    for (let minLoss = 0.1; minLoss > 1e-12; minLoss /= 3) {
      for (const state of this.#unsolvedStarts()) {
        this.#tightenUpper(state.at, greedyLoss(this.#game, state, minLoss));
      }
    }
  }

  /** The loss with fewer moves and no spycams is an upper bound. */
  boundByShorterGames(): void {
    const maxMoves = Math.min(this.scenario.config.moves, MAX_SEARCH_DEPTH);
    for (let movesLeft = 1; movesLeft <= maxMoves; movesLeft++) {
      const search = new ExactSearch(this.#game, 0);
      for (const state of this.#unsolvedStarts()) {
        const { loss } = search.solve({ ...state, movesLeft }, this.#upper[state.at]);
        this.#tightenUpper(state.at, loss);
      }
    }
  }

  /** The loss of a hunter who sees the spy after every turn is a lower bound. */
  boundByVisibleSpy(): void {
    const { config } = this.scenario;
    if (config.moves > MAX_SEARCH_DEPTH || config.revealSpy === 1) return;
    const search = new ExactSearch(new BeliefGame(withVisibleSpy(this.scenario), this.effort));
    for (const state of this.#unsolvedStarts()) {
      this.#lower[state.at] = Math.min(this.#upper[state.at], search.solve(state).loss);
    }
  }

  #tightenUpper(start: number, loss: number): void {
    this.#upper[start] = Math.max(this.#lower[start], Math.min(this.#upper[start], loss));
  }

  *#unsolvedStarts(): Generator<BeliefState> {
    const { map, config: { budget, moves } } = this.scenario;
    for (let at = 0; at < map.order; at++) {
      if (this.#lower[at] === this.#upper[at]) continue;
      this.effort.spend(map.order / 8);
      const belief = uniformBeliefExcept(map.order, at);
      yield { at, budget, turn: 0, movesLeft: moves, spycams: [], belief };
    }
  }
}

/** Bounds the best chance of winning under the standard rules, using `maxNodes` search nodes. */
export function solveScenario(scenario: SpyScenario, maxNodes = SPY_SOLVE_EFFORT): SpySolution {
  const effort = new Effort(maxNodes);
  const bounds = new LossBounds(scenario, effort);
  // The second argument is the share of the remaining effort that the method may use.
  effort.attempt(() => bounds.findForcedWins(), 0.25);
  effort.attempt(() => bounds.solveExactly(), 0.65);
  effort.attempt(() => bounds.boundByGreedyPlay(), 0.4);
  effort.attempt(() => bounds.boundByShorterGames(), 0.5);
  effort.attempt(() => bounds.boundByVisibleSpy(), 1);
  return bounds.toSolution();
}
