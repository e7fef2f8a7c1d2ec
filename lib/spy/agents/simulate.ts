import { confidenceInterval, Random } from "../../base/random.ts";
import { formatCount, formatNumber, formatPercent } from "../../base/format.ts";
import { diceAgents } from "../rules/dice_agents.ts";
import type { Scenario } from "../rules/scenario.ts";
import { SpyRules } from "../rules/spy_rules.ts";
import { HUNTER, type SpyState } from "../rules/state.ts";
import { Reach } from "../solver/reach.ts";
import { Planner } from "./planner.ts";

export interface Simulation {
  readonly games: number;
  readonly wins: number;
  readonly meanMoves: number;
  readonly meanSpent: number;
  /** The moves of all the games that were won. */
  readonly winningMoves: number;
  /** Games that were counted as lost as soon as it was proven that the spy could not be caught. */
  readonly outOfReach: number;
  /** Games that were counted as lost when they reached `longestGame`. */
  readonly unfinished: number;
}

/** How hard a level is. */
export interface Rating {
  /** The mean moves of a game that the computer wins, rounded up. */
  readonly par: number;
  /** Rounded down. */
  readonly winPercent: number;
  /** Whether that is the proven chance of perfect play, and not the quick hunter's share of wins. */
  readonly isExact: boolean;
}

export interface SimulationOptions {
  readonly games: number;
  readonly seed: number;
  readonly effort: number;
  /** Told the games that are finished so far, and the wins among them. */
  readonly onMove?: (played: number, wins: number) => void;
}

/** A game with no more moves left is played out. At each power of two from here, one is examined. */
const LONG_GAME = 16;

const MOVES_PER_NODE = 10;
const LEAST_LONGEST_GAME = 1000;

/** The moves after which a game is stopped: a planner that has not won by then is going round. */
export function longestGame({ map }: Pick<Scenario, "map">): number {
  return Math.max(LEAST_LONGEST_GAME, MOVES_PER_NODE * map.order);
}

function isOutOfReach(state: SpyState, reach: Reach): boolean {
  const { toMove, hunter, spy, spyTurns, movesLeft } = state;
  if (toMove !== HUNTER || movesLeft <= LONG_GAME) return false;
  if (spyTurns === 0) return reach.isCutOff(hunter, spy);
  const isDue = spyTurns >= LONG_GAME && Number.isInteger(Math.log2(spyTurns));
  return isDue && reach.isHopeless(hunter, spy);
}

/** The planner plays whole games through the real rules. */
export function simulate(scenario: Scenario, options: SimulationOptions): Simulation {
  return playGames(new Planner(scenario, options.effort), options, new Reach(scenario));
}

/** Given a `reach`, it stops the long games that cannot be won. */
export function playGames(
  planner: Planner,
  options: Omit<SimulationOptions, "effort">,
  reach?: Reach,
): Simulation {
  const { map, config, spy } = planner.scenario;
  const { games, onMove } = options;
  const rules = new SpyRules(map, config);
  const seeds = new Random(options.seed);
  const isTooLong = ({ spyTurns }: SpyState): boolean => spyTurns >= longestGame({ map });
  const tally = { wins: 0, winningMoves: 0, outOfReach: 0, unfinished: 0 };
  let moves = 0;
  let spent = 0;
  for (let played = 1; played <= games; played++) {
    const agents = diceAgents(rules, spy, seeds.below(2 ** 32)).set(HUNTER, planner);
    let state = rules.initial;
    while (!state.outcome && !isTooLong(state) && !(reach && isOutOfReach(state, reach))) {
      const move = agents.get(state.toMove)!.choose(rules.observe(state, state.toMove));
      state = rules.play(state, move).state;
      onMove?.(played - 1, tally.wins);
    }
    const made = config.moves - state.movesLeft;
    if (!state.outcome) tally[isTooLong(state) ? "unfinished" : "outOfReach"]++;
    else if (state.outcome.winner === HUNTER) {
      tally.wins++;
      tally.winningMoves += made;
    }
    moves += made;
    spent += config.budget - state.hunter.budget;
  }
  return { games, ...tally, meanMoves: moves / games, meanSpent: spent / games };
}

export function ratingOf({ games, wins, winningMoves }: Simulation): Rating {
  const par = Math.ceil(winningMoves / Math.max(1, wins));
  return { par, winPercent: Math.floor(100 * wins / games), isExact: false };
}

export function winRateLine({ games, wins }: Simulation, hunter = "The planner"): string {
  const [low, high] = confidenceInterval({ games, wins }).map(formatPercent);
  return `${hunter} won ${formatNumber(wins)} of ${formatCount(games, "game")}: ` +
    `${formatPercent(wins / games)} (95% confidence interval ${low} to ${high}).`;
}
