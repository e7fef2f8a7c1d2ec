// The rules in the form that the solvers use: the spy's position is replaced by a belief.
// In the solvers, a "loss" is the probability that the spy escapes.
import type { Effort } from "../../base/effort.ts";
import { MAX_NUMBER } from "../../base/limits.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import { SpyPolicy } from "../rules/behavior.ts";
import { isSightingTurn, type SpyConfig } from "../rules/config.ts";
import { type Edition, STANDARD_EDITION } from "../rules/edition.ts";
import { minTravelBudget, roadPrice } from "../rules/hunter.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import {
  type Belief,
  beliefAt,
  BeliefUpdater,
  totalWeight,
  uniformBeliefExcept,
  withoutNode,
} from "./belief.ts";

export interface BeliefState {
  /** The hunter's node. */
  readonly at: number;
  readonly budget: number;
  /** The number of moves made so far. */
  readonly turn: number;
  /** A depth-limited search sets this lower than the game does. */
  readonly movesLeft: number;
  /** The nodes with a spycam, in ascending order, except `at`, where the hunter can change it. */
  readonly spycams: readonly number[];
  readonly belief: Belief;
}

/** Everything that the hunter does between two turns of the spy. */
export interface HunterAction {
  /** Whether the hunter searches before moving. */
  readonly search: boolean;
  /** The nodes that have a spycam when the hunter moves. */
  readonly spycams: readonly number[];
  /** The road that the hunter takes, as an index into `map.targets`. */
  readonly road: number;
}

/** The searches recurse once for each move, so this limit prevents a stack overflow. */
export const MAX_SEARCH_DEPTH = 200;

// The effort that one unit of each kind of work costs, in search nodes.
const UPDATE_COST = 1 / 8;
const SCAN_COST = 1 / 64;
const LOOKUP_COST = 1 / 4;

/** Generates and applies the hunter's actions, and charges the work to `effort`. */
export class BeliefGame {
  readonly map: WeightedGraph;
  readonly config: SpyConfig;
  readonly edition: Edition;
  readonly policy: SpyPolicy;
  readonly meanToll: number;
  readonly minSearchBudget: number;
  readonly minPrice: number;
  readonly maxToll: number;
  readonly #updater: BeliefUpdater;
  /** The cost of recent distance computations, which the next `charge` adds. */
  #pendingCost = 0;

  constructor(readonly scenario: SpyScenario, public effort: Effort) {
    const { map, config, edition = STANDARD_EDITION } = scenario;
    this.map = map;
    this.config = config;
    this.edition = edition;
    const tolls = map.targets.map((_, slot) => map.tollAt(slot));
    this.meanToll = tolls.reduce((sum, toll) => sum + toll, 1) / (tolls.length + 1);
    this.minPrice = tolls.reduce(
      (min, toll) => Math.min(min, roadPrice(toll, edition)),
      MAX_NUMBER,
    );
    this.maxToll = tolls.reduce((max, toll) => Math.max(max, toll), 0);
    this.minSearchBudget = edition.searchMayOverdraw ? -1 : config.cost;
    const traversalCost = (map.order + tolls.length) * SCAN_COST;
    this.policy = new SpyPolicy(scenario, () => this.#pendingCost += traversalCost);
    this.#updater = new BeliefUpdater(this.policy);
  }

  /** Returns the hunter's first decision from the starting node `at`, in a game of at least 1 move. */
  startState(at: number): BeliefState {
    const { map, config: { budget, moves }, edition } = this;
    this.charge(map.order * UPDATE_COST);
    const belief = uniformBeliefExcept(map.order, edition.startsMayCoincide ? undefined : at);
    const state = { at, budget, turn: 0, movesLeft: moves, spycams: [], belief };
    if (!edition.spyMovesFirst) return state;
    // The game ends as soon as the hunter takes the last road, so that move is of no use.
    const moved = this.#updater.afterSpyTurn(belief, at, []);
    return { ...state, turn: 1, movesLeft: moves - 1, belief: moved };
  }

  /** Returns the number of roads from `node` to each node. */
  distancesFrom(node: number): Int32Array {
    return this.policy.distances.from(node);
  }

  /** Returns an upper bound on the number of moves that the hunter can make. */
  affordableMoves({ budget, movesLeft }: BeliefState): number {
    if (this.minPrice === 0) return movesLeft;
    return Math.max(0, Math.min(movesLeft, Math.floor(budget / this.minPrice)));
  }

  /** Returns whether a search is affordable and could find the spy. */
  canSearch({ at, budget, belief }: BeliefState): boolean {
    return budget >= this.minSearchBudget && belief.nodes.includes(at);
  }

  /** Returns the possible values of `HunterAction.search`. */
  searchChoices(state: BeliefState): boolean[] {
    return this.canSearch(state) ? [true, false] : [false];
  }

  /** Returns the state after a search that finds nothing. */
  afterSearch({ at, budget, turn, movesLeft, spycams, belief }: BeliefState): BeliefState {
    const remaining = Math.max(-1, budget - this.config.cost);
    return { at, budget: remaining, turn, movesLeft, spycams, belief: withoutNode(belief, at) };
  }

  /** Returns the loss if the hunter makes a last search, if possible, and no more moves. */
  lossIfStopping(state: BeliefState): number {
    return totalWeight(this.canSearch(state) ? withoutNode(state.belief, state.at) : state.belief);
  }

  /** Returns the state after the hunter's move and the spy's turn, but before any sighting. */
  afterMove(state: BeliefState, spycams: readonly number[], road: number): BeliefState {
    const at = this.map.targets[road];
    this.charge(1 + state.belief.nodes.length * UPDATE_COST);
    return {
      at,
      budget: state.budget - roadPrice(this.map.tollAt(road), this.edition),
      turn: state.turn + 1,
      movesLeft: state.movesLeft - 1,
      spycams: spycams.includes(at) ? spycams.filter((node) => node !== at) : spycams,
      belief: this.#updater.afterSpyTurn(state.belief, at, spycams),
    };
  }

  afterAction(state: BeliefState, { search, spycams, road }: HunterAction): BeliefState {
    return this.afterMove(search ? this.afterSearch(state) : state, spycams, road);
  }

  /** Returns whether a sighting follows the move that led to this state. */
  hasSighting({ turn }: BeliefState): boolean {
    return isSightingTurn(this.config, turn);
  }

  afterSighting({ at, budget, turn, movesLeft, spycams }: BeliefState, spy: number): BeliefState {
    return { at, budget, turn, movesLeft, spycams, belief: beliefAt(spy) };
  }

  /**
   * Returns the affordable roads, the most promising first. A road gets a low (good) score if it
   * ends near the spy and leaves money for a search. Its toll counts for more when money is short.
   */
  rankedRoads({ at, budget, movesLeft, belief }: BeliefState): number[] {
    if (movesLeft === 0) return [];
    const { map, meanToll } = this;
    const { nodes, weights } = belief;
    const roads: number[] = [];
    const scores: number[] = [];
    const total = totalWeight(belief);
    const tollWeight = Math.min(1, movesLeft * meanToll / (budget + 1)) / (2 * meanToll);
    for (let road = map.offsets[at]; road < map.offsets[at + 1]; road++) {
      const toll = map.tollAt(road);
      if (budget < minTravelBudget(toll, this.edition)) continue;
      this.charge(LOOKUP_COST + nodes.length * SCAN_COST);
      const distances = this.distancesFrom(map.targets[road]);
      let closeness = 0;
      for (let i = 0; i < nodes.length; i++) {
        const distance = 1 + distances[nodes[i]];
        closeness += weights[i] / (distance * distance);
      }
      const noSearchPenalty = budget - toll < this.config.cost ? 1 : 0;
      const score = Math.sqrt(total / closeness) + tollWeight * toll + noSearchPenalty;
      // Insertion sort is faster than `sort` on lists this short.
      let index = roads.length;
      for (; index > 0 && scores[index - 1] > score; index--) {
        roads[index] = roads[index - 1];
        scores[index] = scores[index - 1];
      }
      roads[index] = road;
      scores[index] = score;
    }
    return roads;
  }

  /** Returns the nodes that have a spycam together with the hunter's node, in ascending order. */
  spycamsAfterDrop({ at, spycams }: BeliefState): number[] {
    const nodes = spycams.slice();
    let index = nodes.length;
    for (; index > 0 && nodes[index - 1] > at; index--) nodes[index] = nodes[index - 1];
    nodes[index] = at;
    return nodes;
  }

  /**
   * Returns the first action whose result satisfies `predicate`. It tries every useful action, the
   * most promising first.
   */
  findAction(
    state: BeliefState,
    predicate: (next: BeliefState) => boolean,
    spycamChoices?: (readonly number[])[],
  ): HunterAction | undefined {
    for (const search of this.searchChoices(state)) {
      const from = search ? this.afterSearch(state) : state;
      const roads = this.rankedRoads(from);
      if (roads.length === 0) continue;
      for (const spycams of spycamChoices ?? this.spycamChoices(from)) {
        for (const road of roads) {
          if (predicate(this.afterMove(from, spycams, road))) return { search, spycams, road };
        }
      }
    }
  }

  /**
   * Yields the useful sets of spycams. A spycam next to the spy changes the spy's move, which may
   * help or hurt, so every subset of those is tried. Any other spycam can be retrieved later at no
   * cost, so as many of them as possible are kept.
   */
  *spycamChoices(state: BeliefState): Generator<readonly number[]> {
    const maxSpycams = this.config.spycams;
    if (maxSpycams === 0) return yield [];
    const all = this.spycamsAfterDrop(state);
    const nextToSpy = all.filter((node) => this.#isNextToSpy(node, state.belief));
    if (all.length <= maxSpycams) yield all;
    else {
      for (const removed of all) {
        if (!nextToSpy.includes(removed)) yield all.filter((node) => node !== removed);
      }
    }
    for (let size = 1; size <= nextToSpy.length; size++) {
      for (const removed of subsets(nextToSpy, size)) {
        yield all.filter((node) => !removed.includes(node));
      }
    }
  }

  #isNextToSpy(node: number, belief: Belief): boolean {
    const { offsets, targets } = this.map;
    for (const spy of belief.nodes) {
      for (let slot = offsets[spy]; slot < offsets[spy + 1]; slot++) {
        if (targets[slot] === node) return true;
      }
    }
    return false;
  }

  charge(cost: number): void {
    this.effort.spend(cost + this.#pendingCost);
    this.#pendingCost = 0;
  }
}

export function* subsets(items: readonly number[], size: number, start = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let i = start; i + size <= items.length; i++) {
    for (const rest of subsets(items, size - 1, i + 1)) yield [items[i], ...rest];
  }
}
