// Rates a level by its exact solution.
import { Effort } from "../../base/effort.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import { beliefAt, normalizeBelief, totalWeight } from "../solver/belief.ts";
import type { BeliefState } from "../solver/belief_game.ts";
import { ROUNDING_ERROR } from "../solver/chance.ts";
import { SPY_SOLVE_EFFORT, SPY_SOLVE_MEMORY } from "../solver/solve.ts";
import { SpySolver } from "../solver/spy_solver.ts";

export interface SpyRating {
  /** The expected number of moves in the games that perfect play wins, rounded up. */
  readonly par: number;
  /** The best chance of winning, rounded down. A save may hold a rating without it. */
  readonly winPercent?: number;
}

/** The chance of winning, and the sum over the wins of their probability times their moves. */
type Totals = readonly [wins: number, moves: number];

/** Follows the hints through every possible game. The level must be small enough to solve. */
export function rateLevel(scenario: SpyScenario): Required<SpyRating> {
  const solver = new SpySolver(scenario, SPY_SOLVE_MEMORY);
  const { game } = solver;
  const known = new Map<string, Totals>();
  const sum = (parts: [number, Totals][]): Totals =>
    parts.reduce<Totals>(
      ([a, b], [weight, [wins, moves]]) => [a + weight * wins, b + weight * moves],
      [0, 0],
    );

  function follow(state: BeliefState): Totals {
    const { action, high } = solver.plan(state, new Effort(SPY_SOLVE_EFFORT));
    if (!action || high === 0) return [high, high * state.turn];
    const found = action.search ? 1 - game.lossIfStopping(state) : 0;
    const next = game.afterAction(state, action);
    const { nodes, weights } = next.belief;
    const uncaught = totalWeight(next.belief);
    const later: [number, Totals][] = game.hasSighting(next) || nodes.length <= 1
      ? nodes.map((spy, i) => [weights[i], followSeen({ ...next, belief: beliefAt(spy) })])
      : [[uncaught, follow({ ...next, belief: normalizeBelief(next.belief) })]];
    return sum([[found, [1, state.turn]], [1 - found - uncaught, [1, next.turn]], ...later]);
  }

  function followSeen(state: BeliefState): Totals {
    const key = JSON.stringify(state);
    if (!known.has(key)) known.set(key, follow(state));
    return known.get(key)!;
  }

  const { order } = scenario.map;
  const [wins, moves] = sum(
    Array.from({ length: order }, (_, at) => [1 / order, follow(game.startState(at))]),
  );
  const par = wins > 0 ? Math.ceil(moves / wins - ROUNDING_ERROR) : 0;
  return { par, winPercent: Math.floor(100 * (wins + ROUNDING_ERROR)) };
}
