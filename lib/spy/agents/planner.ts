import { BoundedCache } from "../../base/limits.ts";
import type { Agent } from "../../play/rules.ts";
import type { Scenario } from "../rules/scenario.ts";
import type { HunterMove, SpyTypes, SpyView } from "../rules/state.ts";
import type { Belief } from "../solver/belief.ts";
import type { State, Step } from "../solver/hunt.ts";
import { bestPlan, type Plan } from "../solver/plan.ts";
import { Tracker } from "../solver/tracker.ts";

/** The default budget of search nodes for one decision. */
export const HINT_EFFORT = 600_000;
/** Less for a hunter whom a person waits for, since he may make several moves in a row. */
export const OPPONENT_EFFORT = 200_000;
/** Larger beliefs are too costly as keys, and seldom come twice. */
const LARGEST_REMEMBERED = 100;

export interface Advice extends Omit<Plan, "step"> {
  readonly move: HunterMove;
  /** The road that is to follow, if `move` only rearranges the spycams. */
  readonly sequel?: HunterMove;
}

/** The computer's hunter, and the source of a hunter's hints. */
export class Planner implements Agent<SpyTypes> {
  readonly #tracker: Tracker;
  readonly #plans = new BoundedCache<Plan>();
  readonly #search: typeof bestPlan;

  constructor(readonly scenario: Scenario, readonly effort: number, search = bestPlan) {
    this.#search = search;
    this.#tracker = new Tracker(scenario.map, scenario.spy);
  }

  belief({ lastClue }: SpyView): Belief {
    return this.#tracker.beliefAfter(lastClue);
  }

  /** The view as the solvers hold it. */
  stateOf(view: SpyView): State {
    const { hunter: { at, budget, spycams }, movesLeft: left } = view;
    const cams = spycams.filter((cam) => cam !== at).sort((a, b) => a - b);
    const turn = this.scenario.config.moves - left;
    return { at, budget, turn, left, cams, belief: this.belief(view) };
  }

  choose(view: SpyView): HunterMove {
    return this.advise(view).move;
  }

  advise(view: SpyView, effort = this.effort): Advice {
    const { step, ...outlook } = this.#plan(this.stateOf(view), effort);
    if (!step || step.search) return { move: { kind: "onspy" }, ...outlook };
    const { map } = this.scenario;
    const road: HunterMove = { kind: "move", node: map.name(map.targets[step.road]) };
    const move = this.#spycamMove(view, step);
    return move ? { move, sequel: road, ...outlook } : { move: road, ...outlook };
  }

  #spycamMove({ hunter: { at, spycams } }: SpyView, { cams }: Step): HunterMove | undefined {
    const unwanted = spycams.filter((cam) => !cams.includes(cam));
    const { map } = this.scenario;
    if (unwanted.length > 0) return { kind: "get", node: map.name(Math.min(...unwanted)) };
    return cams.includes(at) && !spycams.includes(at) ? { kind: "drop" } : undefined;
  }

  #plan(state: State, effort: number): Plan {
    const search = (): Plan => this.#search(this.scenario, state, effort);
    if (state.belief.nodes.length > LARGEST_REMEMBERED) return search();
    const key = JSON.stringify([state, effort]);
    const plan = this.#plans.get(key) ?? search();
    this.#plans.set(key, plan);
    return plan;
  }
}
