// The standard rules as the solvers see them: a game of the hunter against a belief.
import type { Effort } from "../../base/effort.ts";
import { cacheKey } from "../../base/limits.ts";
import type { RoadMap } from "../../graph/graph.ts";
import { SpyPolicy } from "../rules/behaviour.ts";
import { isRevealed, type SpyConfig } from "../rules/config.ts";
import type { Scenario } from "../rules/scenario.ts";
import { type Belief, BeliefFilter, certainlyAt, massOf, without } from "./belief.ts";

export interface State {
  readonly at: number;
  readonly budget: number;
  /** Moves made, and moves left. A search may look at fewer than the game has left. */
  readonly turn: number;
  readonly left: number;
  /** In rising order, without `at`: a spycam there can be dropped or fetched at will. */
  readonly cams: readonly number[];
  readonly belief: Belief;
}

/** All that the hunter does between two of the spy's turns. */
export interface Step {
  readonly search: boolean;
  /** The spycams left standing. */
  readonly cams: readonly number[];
  /** The road taken, as a slot of the map. */
  readonly road: number;
}

/** Recursion goes one level deeper for each move. */
export const DEEPEST_SEARCH = 200;

// What work costs, in search nodes.
const SPREAD_COST = 1 / 8;
const SCAN_COST = 1 / 64;
export const LOOKUP_COST = 1 / 4;

/** The moves of a hunter who holds a belief, with each piece of work taken from an effort. */
export class Hunt {
  readonly map: RoadMap;
  readonly config: SpyConfig;
  readonly effort: Effort;
  readonly meanToll: number;
  readonly #dearestToll: number;
  readonly #policy: SpyPolicy;
  readonly #filter: BeliefFilter;
  /** Passes over the whole map made inside other work, and yet to be taken from the effort. */
  #unchargedWork = 0;
  /** Counts the actions that were ruled out for want of money. */
  budgetCutoffs = 0;

  constructor({ map, config, spy }: Scenario, effort: Effort) {
    this.map = map;
    this.config = config;
    this.effort = effort;
    const tolls = map.targets.map((_, slot) => map.tollAt(slot));
    this.meanToll = tolls.reduce((sum, toll) => sum + toll, 1) / (tolls.length + 1);
    this.#dearestToll = tolls.reduce((most, toll) => Math.max(most, toll), 0);
    const sweepCost = (map.order + tolls.length) * SCAN_COST;
    this.#policy = new SpyPolicy(map, spy, () => this.#unchargedWork += sweepCost);
    this.#filter = new BeliefFilter(map, this.#policy);
  }

  hopsFrom(node: number): Int32Array {
    return this.#policy.hops.from(node);
  }

  /** Names a state in which the spy's place is known. Money that could never be spent is ignored. */
  keyWithSpyAt({ at, budget, left, cams }: State, spy: number): string {
    const { cost } = this.config;
    const usefulBudget = Math.min(budget, left * (this.#dearestToll + cost) + cost);
    return cacheKey([at, spy, left, usefulBudget, ...cams]);
  }

  /** Whether an `onspy` is allowed and could find him. */
  maySearch({ at, budget, belief }: State): boolean {
    if (!belief.nodes.includes(at)) return false;
    if (budget < this.config.cost) this.budgetCutoffs++;
    return budget >= this.config.cost;
  }

  afterSearch({ at, budget, turn, left, cams, belief }: State): State {
    return { at, budget: budget - this.config.cost, turn, left, cams, belief: without(belief, at) };
  }

  /** The weight of the spy's getting away if the hunter stops here, after a last search. */
  lossOnStopping(state: State): number {
    return massOf(this.maySearch(state) ? without(state.belief, state.at) : state.belief);
  }

  /** The state after a move and the spy's turn, before any reveal. */
  afterMove(state: State, cams: readonly number[], road: number): State {
    const at = this.map.targets[road];
    this.#charge(1 + state.belief.nodes.length * SPREAD_COST);
    return {
      at,
      budget: state.budget - this.map.tollAt(road),
      turn: state.turn + 1,
      left: state.left - 1,
      cams: cams.includes(at) ? cams.filter((cam) => cam !== at) : cams,
      belief: this.#filter.afterTurn(state.belief, at, cams),
    };
  }

  afterStep(state: State, { search, cams, road }: Step): State {
    return this.afterMove(search ? this.afterSearch(state) : state, cams, road);
  }

  endsInReveal({ turn }: State): boolean {
    return isRevealed(this.config, turn);
  }

  revealed({ at, budget, turn, left, cams }: State, spy: number): State {
    return { at, budget, turn, left, cams, belief: certainlyAt(spy) };
  }

  /** The affordable roads, those that seem best first: near the spy, and cheap if money is short. */
  roads({ at, budget, left, belief: { nodes, weights } }: State): number[] {
    const { map } = this;
    const roads: number[] = [];
    const scores: number[] = [];
    if (left === 0) return roads;
    const mass = massOf({ nodes, weights });
    const tollWeight = Math.min(1, left * this.meanToll / (budget + 1)) / (2 * this.meanToll);
    for (let road = map.offsets[at]; road < map.offsets[at + 1]; road++) {
      const toll = map.tollAt(road);
      if (toll > budget) {
        this.budgetCutoffs++;
        continue;
      }
      this.#charge(LOOKUP_COST + nodes.length * SCAN_COST);
      const hops = this.hopsFrom(map.targets[road]);
      let nearness = 0;
      for (let i = 0; i < nodes.length; i++) {
        const distance = 1 + hops[nodes[i]];
        nearness += weights[i] / (distance * distance);
      }
      const noSearchPenalty = budget - toll < this.config.cost ? 1 : 0;
      const score = Math.sqrt(mass / nearness) + tollWeight * toll + noSearchPenalty;
      let place = roads.length;
      for (; place > 0 && scores[place - 1] > score; place--) {
        roads[place] = roads[place - 1];
        scores[place] = scores[place - 1];
      }
      roads[place] = road;
      scores[place] = score;
    }
    return roads;
  }

  /** The spycams that could be left standing: those that stand, and one here. */
  keepableCams({ at, cams }: State): number[] {
    const keepable = cams.slice();
    let place = keepable.length;
    for (; place > 0 && keepable[place - 1] > at; place--) keepable[place] = keepable[place - 1];
    keepable[place] = at;
    return keepable;
  }

  /**
   * Every step worth trying with at most `mostCams` spycams, the likeliest first, until `visit`
   * returns true. It is given the step and the state that follows.
   */
  someStep(state: State, mostCams: number, visit: (step: Step, next: State) => boolean): boolean {
    for (const search of this.maySearch(state) ? [true, false] : [false]) {
      const from = search ? this.afterSearch(state) : state;
      const roads = this.roads(from);
      if (roads.length === 0) continue;
      for (const cams of this.camChoices(from, mostCams)) {
        for (const road of roads) {
          if (visit({ search, cams, road }, this.afterMove(from, cams, road))) return true;
        }
      }
    }
    return false;
  }

  /**
   * A spycam beside the spy steers him, for better or worse, so every subset of those counts.
   * Any other can be fetched later, so as many of them as possible are kept.
   */
  *camChoices(state: State, mostCams: number): Generator<readonly number[]> {
    if (mostCams === 0) return yield [];
    const { offsets, targets } = this.map;
    const keepable = this.keepableCams(state);
    const { nodes } = state.belief;
    const adjacent = keepable.filter((cam) => {
      for (const spy of nodes) {
        for (let slot = offsets[spy]; slot < offsets[spy + 1]; slot++) {
          if (targets[slot] === cam) return true;
        }
      }
      return false;
    });
    if (keepable.length <= mostCams) yield keepable;
    else {
      for (const idle of keepable) {
        if (!adjacent.includes(idle)) yield keepable.filter((cam) => cam !== idle);
      }
    }
    for (let size = 1; size <= adjacent.length; size++) {
      for (const fetched of subsets(adjacent, size)) {
        yield keepable.filter((c) => !fetched.includes(c));
      }
    }
  }

  #charge(work: number): void {
    this.effort.spend(work + this.#unchargedWork);
    this.#unchargedWork = 0;
  }
}

function* subsets(items: readonly number[], size: number, from = 0): Generator<number[]> {
  if (size === 0) return yield [];
  for (let i = from; i + size <= items.length; i++) {
    for (const rest of subsets(items, size - 1, i + 1)) yield [items[i], ...rest];
  }
}
