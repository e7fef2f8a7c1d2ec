import { Effort } from "../../base/effort.ts";
import { BoundedCache } from "../../base/limits.ts";
import type { Agent } from "../../play/rules.ts";
import { SpyPolicy } from "../rules/behavior.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import type { HunterMove, SpyMove, SpyTypes, SpyView } from "../rules/state.ts";
import type { Belief } from "../solver/belief.ts";
import type { BeliefState } from "../solver/belief_game.ts";
import { BeliefTracker } from "../solver/belief_tracker.ts";
import type { ChanceRange } from "../solver/chance.ts";
import { type HunterPlan, SpySolver } from "../solver/spy_solver.ts";
import type { MoveAdvisor } from "./review.ts";

/** Larger beliefs make long cache keys and seldom occur twice. */
const MAX_CACHED_BELIEF_SIZE = 100;

export interface HunterAdvice extends Omit<HunterPlan, "action"> {
  readonly move: HunterMove;
  /** The road to take afterwards, if `move` only drops or retrieves a spycam. */
  readonly nextMove?: HunterMove;
}

/** The computer's hunter. It also gives hints to a human hunter and evaluates the moves made. */
export class Planner implements Agent<SpyTypes>, MoveAdvisor {
  readonly policy: SpyPolicy;
  readonly #tracker: BeliefTracker;
  readonly #plans = new BoundedCache<HunterPlan>();
  readonly #isPredictable: boolean;
  #lastSolver?: SpySolver;
  /** The number of search nodes that all decisions so far have taken. */
  spentEffort = 0;

  /** A predictable planner starts each decision afresh, so its move depends only on the view. */
  constructor(
    readonly scenario: SpyScenario,
    readonly effort: number,
    { isPredictable = false } = {},
  ) {
    this.policy = new SpyPolicy(scenario);
    this.#tracker = new BeliefTracker(this.policy);
    this.#isPredictable = isPredictable;
  }

  get #solver(): SpySolver {
    if (!this.#lastSolver || this.#isPredictable) {
      this.#lastSolver = new SpySolver(this.scenario);
    }
    return this.#lastSolver;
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
    return this.advise(view, this.effort, { isHasty: true }).move;
  }

  advise(view: SpyView, nodes = this.effort, { isHasty = false } = {}): HunterAdvice {
    const state = this.toBeliefState(view);
    const search = (): HunterPlan => {
      const effort = new Effort(nodes);
      const plan = this.#solver.plan(state, effort, { isHasty });
      this.spentEffort += nodes - effort.remaining;
      return plan;
    };
    if (state.belief.nodes.length > MAX_CACHED_BELIEF_SIZE) return this.#toAdvice(view, search());
    const key = JSON.stringify([state, nodes, isHasty]);
    return this.#toAdvice(view, this.#plans.getOrCreate(key, search));
  }

  evaluate(view: SpyView, effort: Effort, move?: SpyMove): ChanceRange {
    const solver = this.#solver;
    const { game } = solver;
    const { map } = game;
    let state = this.toBeliefState(view);
    game.effort = new Effort(Infinity);
    if (move?.kind === "move") {
      const road = map.targets.indexOf(map.indexOf(move.node), map.offsets[state.at]);
      state = game.afterMove(state, view.hunter.spycams.toSorted((a, b) => a - b), road);
    } else if (move?.kind === "get") {
      const retrieved = map.indexOf(move.node);
      state = { ...state, spycams: state.spycams.filter((node) => node !== retrieved) };
    } else if (move?.kind === "onspy") state = game.afterSearch(state);
    return solver.evaluate(state, effort);
  }

  /** Takes the first move of the plan's action: a search, then spycam changes, then a road. */
  #toAdvice(view: SpyView, { action, ...result }: HunterPlan): HunterAdvice {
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
}
