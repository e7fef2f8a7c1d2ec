// Generates a random map, then adjusts the budget and the number of moves until the quick hunter's
// win rate matches the requested difficulty.
import { InputError } from "../../base/errors.ts";
import { confidenceInterval, Random } from "../../base/random.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Difficulty } from "../../play/playable.ts";
import { simulateGames, type SimulationResult } from "../agents/simulate.ts";
import type { SpyBehavior } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import { createQuickHunter } from "./quick_hunter.ts";
import { generateRoadMap, townPlacement } from "./road_map.ts";

export interface SpyGeneratorOptions {
  readonly nodes: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly spy: SpyBehavior;
  /** Called during the trial games, with the config being tried and the games played so far. */
  readonly onProgress?: (config: SpyConfig, played: number) => void;
}

export interface GeneratedSpyGame {
  readonly map: Graph;
  readonly placement: Placement;
  readonly config: SpyConfig;
  /** The quick hunter's results in this game. */
  readonly trial: SimulationResult;
}

/** `low` and `high` are the limits of the quick hunter's win rate. */
export const SPY_DIFFICULTIES = {
  easy: { low: 0.85, high: 1, revealSpy: 2, spycams: 3 },
  normal: { low: 0.6, high: 0.8, revealSpy: 3, spycams: 2 },
  hard: { low: 0.3, high: 0.55, revealSpy: 4, spycams: 1 },
};
/** The win rate that is aimed for avoids this share of the allowed range at each end. */
const RANGE_MARGIN = 0.2;
/** The first budget tried is `BASE_BUDGET` plus `BUDGET_PER_WIDTH` times the width of the map. */
const BASE_BUDGET = 12;
const BUDGET_PER_WIDTH = {
  random: { easy: 3.4, normal: 2.6, hard: 1.9 },
  wary: { easy: 7, normal: 4.4, hard: 3.6 },
};
const CURRENCIES = ["crown", "ducat", "florin", "guilder", "mark", "shilling"];
const SEARCH_COST = 2;
const BUDGET_PER_MOVE = 3.5;
/** The maximum ratio between one budget that is tried and the next. */
const MAX_BUDGET_RATIO = 1.25;
const MAX_MAPS = 20;
const MAX_BUDGETS_PER_MAP = 12;
/** A short trial is enough to reject a budget that is far from the target. */
const SHORT_TRIAL_GAMES = 40;
export const FULL_TRIAL_GAMES = 200;

function nextBudget(tooLow: number, tooHigh: number): number {
  if (tooHigh === Infinity) return Math.ceil(tooLow * MAX_BUDGET_RATIO);
  return Math.floor(Math.max((tooLow + tooHigh) / 2, tooHigh / MAX_BUDGET_RATIO));
}

/** Generates one map and bisects its budget. Returns undefined if no budget is suitable. */
function tryRandomMap(options: SpyGeneratorOptions, random: Random): GeneratedSpyGame | undefined {
  const { nodes, difficulty, spy, onProgress } = options;
  const { low, high, revealSpy, spycams } = SPY_DIFFICULTIES[difficulty];
  const targetLow = low + RANGE_MARGIN * (high - low);
  const targetHigh = high - RANGE_MARGIN * (high - low);
  const map = generateRoadMap(nodes, random);
  const unit = random.pick(CURRENCIES);

  function runTrial(config: SpyConfig): SimulationResult {
    const hunter = createQuickHunter({ map, config, spy });
    const onMove = (played: number): void => onProgress?.(config, played);
    const short = simulateGames(hunter, { games: SHORT_TRIAL_GAMES, seed: random.seed(), onMove });
    const [minRate, maxRate] = confidenceInterval(short);
    if (maxRate < targetLow || minRate > targetHigh) return short;
    return simulateGames(hunter, { games: FULL_TRIAL_GAMES, seed: random.seed(), onMove });
  }

  let result: GeneratedSpyGame | undefined;
  let tooLow = SEARCH_COST;
  let tooHigh = Infinity;
  let budget = Math.round(BASE_BUDGET + BUDGET_PER_WIDTH[spy][difficulty] * Math.sqrt(nodes));
  for (let tried = 0; tried < MAX_BUDGETS_PER_MAP && budget > tooLow; tried++) {
    const moves = Math.ceil(budget / BUDGET_PER_MOVE);
    const config = { revealSpy, spycams, moves, budget, unit, cost: SEARCH_COST };
    const trial = runTrial(config);
    const winRate = trial.wins / trial.games;
    if (trial.games === FULL_TRIAL_GAMES && winRate >= low && winRate <= high) {
      result = { map, placement: townPlacement(nodes), config, trial };
    }
    if (winRate < targetLow) tooLow = budget;
    else if (winRate > targetHigh) tooHigh = budget;
    else break;
    budget = nextBudget(tooLow, tooHigh);
  }
  return result;
}

export function generateSpyGame(options: SpyGeneratorOptions): GeneratedSpyGame {
  const { nodes, difficulty, seed } = options;
  for (let attempt = 0; attempt < MAX_MAPS; attempt++) {
    const game = tryRandomMap(options, new Random(seed, attempt));
    if (game) return game;
  }
  throw new InputError(`found no ${difficulty} game on ${nodes} nodes; try more nodes`);
}
