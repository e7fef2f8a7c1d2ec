// The data and the small helpers that all the text of a standard game uses.
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import type { SolverResources } from "../../play/playable.ts";
import type { Planner } from "../agents/planner.ts";
import type { SpyRating } from "../agents/rating.ts";
import type { MoveAdvisor } from "../agents/review.ts";
import type { SpyAdvisor } from "../agents/spy_advisor.ts";
import type { SpyBehavior } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import type { SpyView } from "../rules/state.ts";

/** The values of `--play`: the seats that are not played by the computer. */
export const SPY_SIDES = ["hunter", "spy", "both"] as const;

export interface SpyLevel {
  readonly map: Graph;
  readonly config: SpyConfig;
  readonly placement?: Placement;
  readonly rating?: SpyRating;
  /** If set, the hunter always starts here, and par is the length of the shortest forced win. */
  readonly start?: number;
}

export interface SpyOptions {
  /** The hunter's name. */
  readonly name: string;
  /** How the computer's spy moves, and how the hunter expects any spy to move. */
  readonly spy: SpyBehavior;
  readonly effort: number;
  readonly play: typeof SPY_SIDES[number];
}

export interface SpyContext extends SpyLevel {
  readonly options: SpyOptions;
  readonly rules: SpyRules;
  readonly planner: Planner;
  readonly spyAdvisor: SpyAdvisor;
  readonly progress: SolverResources["showProgress"];
}

export function isSpyView(view: SpyView): boolean {
  return view.spy !== undefined;
}

export function advisorFor({ planner, spyAdvisor }: SpyContext, view: SpyView): MoveAdvisor {
  return isSpyView(view) ? spyAdvisor : planner;
}

/** Returns the node of the seat that the view belongs to. */
export function ownNode({ spy, hunter }: SpyView): number {
  return spy ?? hunter.at;
}

export function spycamNodeNames({ map }: SpyRules, { hunter }: SpyView): string[] {
  return hunter.spycams.map((node) => map.name(node));
}

/** Returns whether the level lets the hunter pay for a search, but `budget` is too small for one. */
export function isTooLittleToSearch(config: SpyConfig, budget: number): boolean {
  return budget < config.cost && config.cost <= config.budget;
}

export function formatMoney({ unit }: SpyConfig, amount: number): string {
  return `${amount} ${unit}${amount === 1 ? "" : "s"}`;
}
