import { Effort } from "../../base/effort.ts";
import { BoundedCache } from "../../base/limits.ts";
import type { Agent } from "../../play/rules.ts";
import { SpyPolicy } from "../rules/behavior.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import type { HunterMove, SpyMove, SpyTypes, SpyView } from "../rules/state.ts";
import { type Belief, normalizeBelief, splitByNode, totalWeight } from "../solver/belief.ts";
import { BeliefGame, type BeliefState } from "../solver/belief_game.ts";
import { BeliefTracker } from "../solver/belief_tracker.ts";
import { findHunterPlan, type HunterPlan } from "../solver/plan.ts";
import type { MoveAdvisor, WinChance } from "./review.ts";

/** The default number of search nodes for one decision. */
export const SPY_HINT_EFFORT = 600_000;
/** The default against a human spy, who may have to wait for several decisions in a row. */
export const HUNTER_OPPONENT_EFFORT = 200_000;
/** Larger beliefs make long cache keys and seldom occur twice. */
const MAX_CACHED_BELIEF_SIZE = 100;
/** If a sighting could show more nodes than this, only the most likely ones are evaluated. */
const MAX_SIGHTINGS_EVALUATED = 30;

export interface HunterAdvice extends Omit<HunterPlan, "action"> {
  readonly move: HunterMove;
  /** The road to take afterwards, if `move` only drops or retrieves a spycam. */
  readonly nextMove?: HunterMove;
}

/** The computer's hunter. It also gives hints to a human hunter and evaluates the moves made. */
export class Planner implements Agent<SpyTypes>, MoveAdvisor {
  readonly #tracker: BeliefTracker;
  readonly #plans = new BoundedCache<HunterPlan>();

  constructor(
    readonly scenario: SpyScenario,
    readonly effort: number,
    readonly findPlan = findHunterPlan,
  ) {
    this.#tracker = new BeliefTracker(new SpyPolicy(scenario.map, scenario.spy));
  }

  belief({ lastClue }: SpyView): Belief {
    return this.#tracker.beliefAfter(lastClue);
  }

  toBeliefState(view: SpyView): BeliefState {
    const { hunter: { at, budget }, movesLeft } = view;
    const spycams = view.hunter.spycams.filter((node) => node !== at).sort((a, b) => a - b);
    const turn = this.scenario.config.moves - movesLeft;
    return { at, budget, turn, movesLeft, spycams, belief: this.belief(view) };
  }

  choose(view: SpyView): HunterMove {
    return this.advise(view).move;
  }

  /** Returns the first move of the best action: a search, then spycam changes, then a road. */
  advise(view: SpyView, effort = this.effort): HunterAdvice {
    const { action, ...result } = this.#cachedPlan(this.toBeliefState(view), effort);
    if (!action || action.search) return { move: { kind: "onspy" }, ...result };
    const { map } = this.scenario;
    const { at, spycams } = view.hunter;
    const travel: HunterMove = { kind: "move", node: map.name(map.targets[action.road]) };
    const toRetrieve = spycams.filter((node) => !action.spycams.includes(node));
    if (toRetrieve.length > 0) {
      const node = map.name(Math.min(...toRetrieve));
      return { move: { kind: "get", node }, nextMove: travel, ...result };
    }
    if (action.spycams.includes(at) && !spycams.includes(at)) {
      return { move: { kind: "drop" }, nextMove: travel, ...result };
    }
    return { move: travel, ...result };
  }

  evaluate(view: SpyView, move: SpyMove, effort: number): WinChance {
    const { map } = this.scenario;
    const game = new BeliefGame(this.scenario, new Effort(Infinity));
    const state = this.toBeliefState(view);
    if (move.kind === "move") {
      const road = map.targets.indexOf(map.indexOf(move.node), map.offsets[state.at]);
      const next = game.afterMove(state, view.hunter.spycams.toSorted((a, b) => a - b), road);
      const beliefs = game.hasSighting(next) ? splitByNode(next.belief) : [next.belief];
      return this.#averageChance(next, beliefs, effort);
    }
    const retrieved = move.kind === "get" ? map.indexOf(move.node) : undefined;
    const spycams = state.spycams.filter((node) => node !== retrieved);
    const next = move.kind === "onspy" ? game.afterSearch(state) : { ...state, spycams };
    return this.#averageChance(next, [next.belief], effort);
  }

  /** Averages the chance over `beliefs`, which are the possible parts of the state's belief. */
  #averageChance(state: BeliefState, beliefs: Belief[], effort: number): WinChance {
    const uncaught = totalWeight(state.belief);
    if (uncaught === 0) return { chance: 1, isExact: true };
    const likeliest = beliefs.toSorted((a, b) => totalWeight(b) - totalWeight(a))
      .slice(0, MAX_SIGHTINGS_EVALUATED);
    const evaluatedWeight = likeliest.reduce((sum, belief) => sum + totalWeight(belief), 0);
    let loss = 0;
    let isExact = likeliest.length === beliefs.length;
    for (const belief of likeliest) {
      const share = totalWeight(belief) / evaluatedWeight;
      const next = { ...state, belief: normalizeBelief(belief) };
      const plan = this.findPlan(this.scenario, next, effort * share);
      loss += uncaught * share * (1 - plan.chance);
      isExact &&= plan.isExact;
    }
    const roundingError = Number.EPSILON * state.belief.nodes.length;
    return { chance: loss > 1 - roundingError ? 0 : 1 - loss, isExact };
  }

  #cachedPlan(state: BeliefState, effort: number): HunterPlan {
    const search = (): HunterPlan => this.findPlan(this.scenario, state, effort);
    if (state.belief.nodes.length > MAX_CACHED_BELIEF_SIZE) return search();
    const key = JSON.stringify([state, effort]);
    const plan = this.#plans.get(key) ?? search();
    this.#plans.set(key, plan);
    return plan;
  }
}
