// Generates a random map, then adjusts the budget and the number of moves until the best chance
// of winning matches the requested difficulty.
import { InputError } from "../../base/errors.ts";
import { Random, type WinCount } from "../../base/random.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Difficulty } from "../../play/playable.ts";
import { Planner } from "../agents/planner.ts";
import { simulateGames } from "../agents/simulate.ts";
import type { SpyBehavior } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import type { ChanceRange } from "../solver/chance.ts";
import { solveScenario } from "../solver/solve.ts";
import { generateRoadMap, townPlacement } from "./road_map.ts";

export interface SpyGeneratorOptions {
  readonly nodes: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly spy: SpyBehavior;
  /** Called often, with the config that is being tried. */
  readonly onProgress?: (config: SpyConfig) => void;
}

export interface GeneratedSpyGame {
  readonly map: Graph;
  readonly placement: Placement;
  readonly config: SpyConfig;
  /** The best chance of winning, or the results of trial games if the game is too large to solve. */
  readonly grade: ChanceRange | WinCount;
}

/** `low` and `high` are the limits of the best chance of winning. */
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
  random: { easy: 2.2, normal: 1.7, hard: 1.5 },
  wary: { easy: 3, normal: 2.4, hard: 1.9 },
};
const CURRENCIES = ["crown", "ducat", "florin", "guilder", "mark", "shilling"];
const SEARCH_COST = 2;
const BUDGET_PER_MOVE = 3.5;
/** The maximum ratio between one budget that is tried and the next. */
const MAX_BUDGET_RATIO = 1.15;
const MAX_MAPS = 20;
const MAX_BUDGETS_PER_MAP = 12;
const MAX_SOLVED_NODES = 100;
const SOLVE_EFFORT = 6_000_000;
const TRIAL_GAMES = 200;
const TRIAL_EFFORT = 500;
/** The hunter of the trial games needs about this much more money than perfect play. */
const TRIAL_BUDGET_FACTOR = 1.6;

function runTrial(scenario: SpyScenario, seed: number, onMove: () => void): WinCount {
  return simulateGames(new Planner(scenario, TRIAL_EFFORT), { games: TRIAL_GAMES, seed, onMove });
}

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

  let result: GeneratedSpyGame | undefined;
  let isSolvable = nodes <= MAX_SOLVED_NODES;
  let tooLow = SEARCH_COST;
  let tooHigh = Infinity;
  const perWidth = BUDGET_PER_WIDTH[spy][difficulty] * (isSolvable ? 1 : TRIAL_BUDGET_FACTOR);
  let budget = Math.round(BASE_BUDGET + perWidth * Math.sqrt(nodes));
  for (let tried = 0; tried < MAX_BUDGETS_PER_MAP && budget > tooLow; tried++) {
    const moves = Math.ceil(budget / BUDGET_PER_MOVE);
    const config = { revealSpy, spycams, moves, budget, unit, cost: SEARCH_COST };
    const scenario = { map, config, spy };
    const report = (): void => onProgress?.(config);
    const solution = isSolvable
      ? solveScenario(scenario, { effort: SOLVE_EFFORT, onProgress: report })
      : undefined;
    isSolvable = solution !== undefined && (solution.exact || solution.winChance.low > targetLow);
    const grade = isSolvable ? solution!.winChance : runTrial(scenario, random.seed(), report);
    const winRate = "low" in grade ? grade.low : grade.wins / grade.games;
    const maxRate = "low" in grade ? grade.high : winRate;
    if (winRate >= low && maxRate <= high) {
      result = { map, placement: townPlacement(nodes), config, grade };
    }
    if (winRate < targetLow) tooLow = budget;
    else if (maxRate > targetHigh && (high < 1 || winRate > targetHigh)) tooHigh = budget;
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
