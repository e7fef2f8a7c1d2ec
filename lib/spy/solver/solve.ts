import { Effort } from "../../base/effort.ts";
import { MIB } from "../../base/limits.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import type { BeliefState } from "./belief_game.ts";
import { chanceFromLoss, type ChanceRange } from "./chance.ts";
import { greedyLoss } from "./greedy.ts";
import { SPYCAM_LIMITS, SpySolver } from "./spy_solver.ts";

export interface SpySolution {
  /** Proven bounds on the best chance of winning, averaged over the starts. */
  winChance: ChanceRange;
  exact: boolean;
  /** Whether the player can always win, or null if that is not known. */
  forcedWin: boolean | null;
}

export interface SolveLimits {
  /** The maximum number of search nodes. */
  readonly effort?: number;
  /** The maximum size of the solver's table, in bytes. */
  readonly memory?: number;
  /** Called whenever the bounds improve. */
  readonly onProgress?: (solution: SpySolution) => void;
}

export const SPY_SOLVE_EFFORT = 100_000_000;
export const SPY_SOLVE_MEMORY = 1536 * MIB;
/** The effort of the exact search in the first round. It doubles in each round. */
const FIRST_SLICE = 100_000;
/** The effort for each method that gives only a bound, as a share of that of the exact search. */
const BOUND_SHARE = 1 / 50;
const EXACT_SHARE = 0.8;
const SHORTER_GAME_MOVES = [2, 4, 6, 8, 10, 12, 15, 18, 21, 25, 30, 40, 60];
/** Each pass of the greedy hunter counts the branches that are less likely than this as lost. */
const GREEDY_CUTOFFS = [1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-8];

/** Keeps a lower and an upper bound on the loss from each start. Each method tightens them. */
class LossBounds {
  readonly #lower: Float64Array;
  readonly #upper: Float64Array;
  /** The starts that are known to have no forced win. */
  readonly losable = new Set<number>();

  constructor(readonly solver: SpySolver, readonly onProgress: SolveLimits["onProgress"]) {
    this.#lower = new Float64Array(solver.game.map.order);
    this.#upper = new Float64Array(solver.game.map.order).fill(1);
  }

  toSolution(): SpySolution {
    const mean = (losses: Float64Array): number =>
      losses.reduce((sum, loss) => sum + loss) / losses.length;
    const canLose = this.losable.size > 0 || mean(this.#lower) > 0;
    return {
      winChance: chanceFromLoss(mean(this.#lower), mean(this.#upper)),
      exact: this.#lower.every((loss, start) => loss === this.#upper[start]),
      forcedWin: canLose || mean(this.#upper) === 0 ? !canLose : null,
    };
  }

  /**
   * Returns a function that tightens the bounds of each unsolved start in turn. If its effort runs
   * out, the next call continues with the same start.
   */
  method(findBounds: (state: BeliefState) => { lower?: number; upper?: number }): () => void {
    let start = 0;
    return () => {
      for (; start < this.#lower.length; start++) {
        if (this.#lower[start] === this.#upper[start]) continue;
        const { lower = 0, upper = 1 } = findBounds(this.solver.game.startState(start));
        this.#upper[start] = lower === upper ? upper : Math.min(this.#upper[start], upper);
        this.#lower[start] = Math.min(this.#upper[start], Math.max(this.#lower[start], lower));
        this.onProgress?.(this.toSolution());
      }
    };
  }
}

/** Finds the best chance of winning, or bounds on it if a limit is reached. */
export function solveScenario(scenario: SpyScenario, limits: SolveLimits = {}): SpySolution {
  if (scenario.edition?.spyMovesFirst && scenario.config.moves === 0) {
    // The game ends before the hunter can do anything.
    return { winChance: chanceFromLoss(1), exact: true, forcedWin: false };
  }
  const solver = new SpySolver(scenario, limits.memory ?? SPY_SOLVE_MEMORY);
  const { game, search } = solver;
  const totalEffort = limits.effort ?? SPY_SOLVE_EFFORT;
  const effort = game.effort = new Effort(totalEffort);
  const bounds = new LossBounds(solver, limits.onProgress);
  const findForcedWins = bounds.method((state) => {
    const win = solver.findForcedWin(state);
    if (win === undefined) game.charge(Infinity);
    if (win === null) bounds.losable.add(state.at);
    return { upper: win?.loss };
  });
  const solveExactly = bounds.method((state) => {
    const loss = search.loss(state);
    return { lower: loss, upper: loss };
  });
  const limitedGames = SPYCAM_LIMITS.map((spycamLimit) =>
    bounds.method((state) => ({ upper: search.loss(state, { spycamLimit }) }))
  );
  const shorterGames = SHORTER_GAME_MOVES.map((moves) =>
    bounds.method((state) => {
      const movesLeft = Math.min(moves, state.movesLeft);
      return { upper: search.loss({ ...state, movesLeft }, { spycamLimit: 0 }) };
    })
  );
  const greedyPasses = GREEDY_CUTOFFS.map((minLoss) =>
    bounds.method((state) => ({ upper: greedyLoss(game, state, minLoss) }))
  );
  const visibleGame = bounds.method((state) => ({
    lower: search.loss(state, { isVisible: true }),
  }));

  const boundMethods = [limitedGames, shorterGames, greedyPasses, [visibleGame]];
  const tightenBounds = (nodes: number): void => {
    for (const methods of boundMethods) {
      effort.attemptWithin(nodes, () => methods.forEach((method) => method()));
    }
  };
  const isRunning = (): boolean =>
    effort.remaining >= 1 && !search.isFull && !bounds.toSolution().exact;

  effort.attempt(() => {
    for (let slice = FIRST_SLICE; isRunning(); slice *= 2) {
      const nodes = Math.min(slice, effort.remaining);
      const mayBeForced = bounds.toSolution().forcedWin === null;
      effort.attemptWithin(mayBeForced ? nodes / 2 : nodes * BOUND_SHARE, findForcedWins);
      tightenBounds(nodes * BOUND_SHARE);
      effort.attemptWithin(nodes, solveExactly);
    }
  }, EXACT_SHARE);
  // If a limit was reached, the memory and some of the effort that is left go to the bounds.
  if (search.isFull) search.clear();
  tightenBounds(Math.min(effort.remaining, totalEffort * (1 - EXACT_SHARE)) / 2);
  return bounds.toSolution();
}
