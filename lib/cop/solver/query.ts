import type { Effort } from "../../base/effort.ts";
import type { Budget } from "./budget.ts";
import type { Component } from "./component.ts";
import type { TableRequest } from "./table/table_choice.ts";

/**
 * What a query asks for:
 * - "start": the first bounds on the cop number, from methods that need no search.
 * - "decide": whether the cops win.
 * - "time": their fastest capture, if they win.
 * - "tighten": a better upper bound, when `cops` is the lower bound and its table is too large.
 */
export type QueryGoal = "start" | "decide" | "time" | "tighten";

/** A search gets `factor` times the budget's steps, but no more than `maxSteps`. */
export interface StepLimit {
  readonly factor: number;
  readonly maxSteps: number;
}

/** One question about a number of cops on one component. Each method in turn receives it. */
export class Query {
  /** The table that would answer the query. Only the capture time depends on the corners. */
  readonly table: TableRequest;
  /** Whether methods may search. They may not if the table is cheap or they have already failed. */
  allowsSearch = true;
  /** The steps that each search has had, by name. The value is Infinity if the search finished. */
  readonly stepsTried = new Map<string, number>();
  #fullSteps?: number;

  /** With `fixedSteps`, every search gets exactly that many steps. */
  constructor(
    readonly component: Component,
    readonly cops: number,
    readonly goal: QueryGoal,
    readonly budget: Budget,
    private readonly fixedSteps?: number,
  ) {
    const { graph, core, rules } = component;
    this.table = goal === "time"
      ? { graph, rules, cops, goal }
      : { graph: core.graph, rules, cops, goal: "decide" };
  }

  get isAnswered(): boolean {
    const { component, cops } = this;
    if (this.goal === "start") return component.lower.cops === component.upper.cops;
    if (this.goal === "tighten") return component.upper.cops <= cops + 1;
    if (this.goal === "decide") return component.verdict(cops) !== undefined;
    return component.captures.has(cops) || component.verdict(cops) === false;
  }

  /** Whether a search for a bound on the cop number is allowed and could decide the winner. */
  get needsBound(): boolean {
    return this.allowsSearch && this.cops < this.component.upper.cops;
  }

  get briefSteps(): number {
    return this.fixedSteps ?? this.budget.briefSteps(this.table);
  }

  get fullSteps(): number {
    this.#fullSteps ??= this.fixedSteps ?? this.budget.fullSteps(this.table);
    return this.#fullSteps;
  }

  /** Returns the result of the search, or undefined if it runs out of steps. */
  runSearch<T>(limit: StepLimit, steps: number, search: (effort: Effort) => T): T | undefined {
    const granted = this.fixedSteps ?? Math.min(limit.factor * steps, limit.maxSteps);
    return this.budget.runSearch(granted, search);
  }
}
