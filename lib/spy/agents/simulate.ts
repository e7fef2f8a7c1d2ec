import { Random } from "../../base/random.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import type { SpyPolicy } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import { createRandomAgents } from "../rules/random_agents.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import { HUNTER, type SpyState } from "../rules/state.ts";
import { isHuntHopeless, isSpyDisconnected } from "../solver/reachability.ts";
import type { Planner } from "./planner.ts";

export interface SimulationResult {
  readonly games: number;
  readonly wins: number;
  readonly meanMoves: number;
  readonly meanSpent: number;
  /** The games that were stopped and counted as lost because the spy could not be caught. */
  readonly outOfReach: number;
  /** The games that were stopped and counted as lost after `maxSimulatedMoves`. */
  readonly unfinished: number;
}

export interface SimulationOptions {
  readonly games: number;
  readonly seed: number;
  /** Whether to stop a long game once it is proven that the spy cannot be caught. */
  readonly stopOutOfReach?: boolean;
  /** Called after each move with the numbers of finished games and of wins. */
  readonly onMove?: (played: number, wins: number) => void;
}

/** A game with at most this many moves left is always played to its end. */
const SHORT_GAME_MOVES = 16;

/** Returns the move limit: 10 for each node, but at least 1,000. By then the planner is looping. */
export function maxSimulatedMoves(map: WeightedGraph): number {
  return Math.max(1000, 10 * map.order);
}

/** The full check is slow, so it runs only after turn 16, 32, 64 and so on. */
function isOutOfReach(policy: SpyPolicy, config: SpyConfig, state: SpyState): boolean {
  const { toMove, spyTurns, movesLeft } = state;
  if (toMove !== HUNTER || movesLeft <= SHORT_GAME_MOVES) return false;
  if (spyTurns === 0) return isSpyDisconnected(policy, state);
  const isCheckDue = spyTurns >= SHORT_GAME_MOVES && Number.isInteger(Math.log2(spyTurns));
  return isCheckDue && isHuntHopeless(policy, config, state);
}

/** Plays whole games of the planner against the computer's spy, under the standard rules. */
export function simulateGames(planner: Planner, options: SimulationOptions): SimulationResult {
  const { map, config, spy } = planner.scenario;
  const { games, stopOutOfReach, onMove } = options;
  const rules = new SpyRules(map, config);
  const seeds = new Random(options.seed);
  const maxMoves = maxSimulatedMoves(map);
  const counts = { wins: 0, outOfReach: 0, unfinished: 0 };
  let totalMoves = 0;
  let totalSpent = 0;
  for (let played = 0; played < games; played++) {
    const agents = createRandomAgents(rules, spy, seeds.below(2 ** 32)).set(HUNTER, planner);
    let state = rules.initialState;
    while (!state.outcome && state.spyTurns < maxMoves) {
      if (stopOutOfReach && isOutOfReach(planner.policy, config, state)) break;
      const move = agents.get(state.toMove)!.choose(rules.observe(state, state.toMove));
      state = rules.play(state, move).state;
      onMove?.(played, counts.wins);
    }
    if (!state.outcome) counts[state.spyTurns < maxMoves ? "outOfReach" : "unfinished"]++;
    else if (state.outcome.winner === HUNTER) counts.wins++;
    totalMoves += config.moves - state.movesLeft;
    totalSpent += config.budget - state.hunter.budget;
  }
  return { games, ...counts, meanMoves: totalMoves / games, meanSpent: totalSpent / games };
}
