// Answers questions about one position, within an effort. What the exact search has stored is kept,
// so later questions about the same game get further.
import { Effort } from "../../base/effort.ts";
import { MIB } from "../../base/limits.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import {
  BeliefGame,
  type BeliefState,
  type HunterAction,
  MAX_SEARCH_DEPTH,
} from "./belief_game.ts";
import { chanceFromLoss, type ChanceRange, exactly, isExact } from "./chance.ts";
import { ExactSearch, type Relaxation } from "./exact_search.ts";
import { greedyAction, greedyLoss } from "./greedy.ts";
import { MonteCarloSearch } from "./monte_carlo.ts";

export interface HunterPlan extends ChanceRange {
  /** If there is none, the hunter should search without moving. */
  readonly action?: HunterAction;
  /** If the win is forced, the maximum number of moves that it takes. */
  readonly forcedWinMoves?: number;
}

/** A solved game whose best action is also possible in the real game. */
interface Strategy {
  readonly loss: number;
  readonly relaxation: Relaxation;
  readonly forcedWinMoves?: number;
}

/** Games with these limits are much smaller than the real game, and the hunter does nearly as well. */
export const SPYCAM_LIMITS = [0, 1, 2];
const DEFAULT_MEMORY = 512 * MIB;
const FIRST_EFFORT_SLICE = 500;
/** The greedy hunter's bound counts branches that are less likely than this as lost. */
const MIN_GREEDY_BRANCH = 1e-4;
/** An estimated chance must be this much higher than a proven one for its action to be chosen. */
const ESTIMATE_MARGIN = 0.05;
const TIE_FACTOR = 1 + 1e-9;
// The shares of the remaining effort that one attempt may use.
const TINY_SHARE = 0.02;
const SMALL_SHARE = 0.15;
const MEDIUM_SHARE = 0.4;
const LARGE_SHARE = 0.7;

export class SpySolver {
  readonly game: BeliefGame;
  readonly search: ExactSearch;

  constructor(scenario: SpyScenario, maxBytes = DEFAULT_MEMORY) {
    this.game = new BeliefGame(scenario, new Effort(Infinity));
    this.search = new ExactSearch(this.game, maxBytes);
  }

  /** Sets the effort for the calls that follow, and makes room if the memory is full. */
  beginQuestion(effort: Effort): void {
    this.game.effort = effort;
    if (this.search.isFull) this.search.clear();
  }

  /** Returns bounds on the hunter's chance. The belief's missing weight counts as won. */
  evaluate(state: BeliefState, effort: Effort): ChanceRange {
    this.beginQuestion(effort);
    return this.#bound(state, this.#solve(state));
  }

  /**
   * Returns the best action that the effort can find. The belief must sum to 1. With `isHasty`, the
   * greedy action is taken without a long search if it almost always wins.
   */
  plan(state: BeliefState, effort: Effort, { isHasty = false } = {}): HunterPlan {
    const { game } = this;
    this.beginQuestion(effort);
    if (game.lossIfStopping(state) === 0) return { ...exactly(1), forcedWinMoves: 0 };
    const monteCarlo = new MonteCarloSearch(game);
    if (isHasty && !effort.attempt(() => this.#solve(state), TINY_SHARE)?.isBest) {
      const action = effort.attempt(() => monteCarlo.findEasyWin(state), SMALL_SHARE);
      if (action) return { action, low: 0, high: 1 };
    }
    const strategy = this.#solve(state);
    const proven = strategy && effort.attempt(() => this.#follow(state, strategy), LARGE_SHARE);
    const range = this.#bound(state, strategy);
    if (proven && isExact(range)) return { ...range, ...proven };
    const estimate = monteCarlo.search(state);
    if (proven && (estimate?.chance ?? 0) <= range.low + ESTIMATE_MARGIN) {
      return { ...range, ...proven };
    }
    const stopChance = 1 - game.lossIfStopping(state);
    if (game.canSearch(state) && stopChance > (estimate?.chance ?? 0)) return range;
    game.effort = new Effort(Infinity);
    return { ...range, action: estimate?.action ?? greedyAction(game, state) };
  }

  /**
   * Finds a forced win by iterative deepening. More spycams allow shorter wins but widen the search,
   * so the spycam limits take turns, with a slice of effort that keeps doubling. Returns null if
   * there is no forced win, and undefined if the effort or the maximum depth is not enough to decide.
   */
  findForcedWin(state: BeliefState, { isVisible = false } = {}): Strategy | null | undefined {
    const { effort, config, scenario } = this.game;
    const movesLeft = this.game.affordableMoves(state);
    const maxDepth = Math.min(movesLeft, MAX_SEARCH_DEPTH);
    // A win with a spycam limit is found sooner, but may not be the shortest.
    const triesLimits = config.spycams > 0 && scenario.start === undefined;
    const limits = [...triesLimits ? SPYCAM_LIMITS : [], Infinity];
    const depths = limits.map(() => 0);
    for (let slice = FIRST_EFFORT_SLICE; effort.remaining >= 1 && !this.search.isFull; slice *= 2) {
      for (const [i, spycamLimit] of limits.entries()) {
        const relaxation = { spycamLimit, isVisible, isWorstCase: true };
        const isWin = effort.attemptWithin(slice, () => {
          for (; depths[i] <= maxDepth; depths[i]++) {
            if (this.search.loss({ ...state, movesLeft: depths[i] }, relaxation) === 0) return true;
          }
        });
        if (isWin) return { loss: 0, relaxation, forcedWinMoves: depths[i] };
      }
      if (depths.at(-1)! > maxDepth) return maxDepth === movesLeft ? null : undefined;
    }
  }

  /** Solves the real game if the effort allows it, and otherwise one with a spycam limit. */
  #solve(state: BeliefState): Strategy & { isBest: boolean } | undefined {
    const { effort, config } = this.game;
    const attempt = (relaxation: Relaxation, share: number): Strategy | undefined =>
      effort.attempt(() => ({ loss: this.search.loss(state, relaxation), relaxation }), share);
    const forced = effort.attempt(() => this.findForcedWin(state), SMALL_SHARE);
    // If even the game without spycams is too large, the effort is better spent on an estimate.
    let limited = config.spycams > 0 && !forced
      ? attempt({ spycamLimit: 0 }, SMALL_SHARE)
      : undefined;
    const best = forced ?? (limited || config.spycams === 0 ? attempt({}, LARGE_SHARE) : undefined);
    if (best) return { ...best, isBest: true };
    if (!limited) return undefined;
    for (const spycamLimit of SPYCAM_LIMITS.slice(1)) {
      limited = attempt({ spycamLimit }, MEDIUM_SHARE) ?? limited;
    }
    return { ...limited, isBest: limited.loss === 0 };
  }

  #bound(state: BeliefState, strategy?: Strategy & { isBest: boolean }): ChanceRange {
    if (strategy?.isBest) return chanceFromLoss(strategy.loss);
    const { game, search } = this;
    const maxLoss = strategy?.loss ??
      game.effort.attempt(() => greedyLoss(game, state, MIN_GREEDY_BRANCH), SMALL_SHARE) ??
      game.lossIfStopping(state);
    const minLoss = game.effort.attempt(() => search.loss(state, { isVisible: true }), SMALL_SHARE);
    return chanceFromLoss(minLoss ?? 0, maxLoss);
  }

  /** Of several best actions this takes the first, so the stored results do not affect the choice. */
  #follow(state: BeliefState, strategy: Strategy): Pick<HunterPlan, "action" | "forcedWinMoves"> {
    const { game, search } = this;
    const { loss, relaxation, forcedWinMoves } = strategy;
    const maxLoss = loss * TIE_FACTOR;
    if (game.canSearch(state) && game.lossIfStopping(state) <= maxLoss) return {};
    const cutoff = maxLoss * TIE_FACTOR + Number.MIN_VALUE;
    const from = { ...state, movesLeft: forcedWinMoves ?? state.movesLeft };
    const isBest = (next: BeliefState): boolean => search.loss(next, relaxation, cutoff) <= maxLoss;
    // The spycams are changed only if that helps.
    const action = game.findAction(from, isBest, [state.spycams]) ?? game.findAction(from, isBest);
    return { action: action ?? greedyAction(game, state), forcedWinMoves };
  }
}
