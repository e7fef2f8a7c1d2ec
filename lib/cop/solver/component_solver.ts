import type { Graph } from "../../graph/graph.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import { padTeam } from "./bounds/covers.ts";
import type { Bound, UpperWitness, WitnessedCapture } from "./bounds/witness.ts";
import type { Budget } from "./budget.ts";
import { Component } from "./component.ts";
import { BOUND_METHODS, METHODS, type SolverMethod, type SubgraphSolver } from "./methods.ts";
import { Query } from "./query.ts";
import { describeUnsupported } from "./table/tables.ts";
import { NoAnswer } from "./unsolved.ts";

/** A census creates a solver for each graph, so the methods for each set of rules are cached. */
const methodsByRules = new WeakMap<CopRules, SolverMethod[]>();

/** Answers questions about components by trying the methods of methods.ts in order. */
export class ComponentSolver implements SubgraphSolver {
  /** The methods that support the rules. */
  readonly methods: readonly SolverMethod[];

  constructor(readonly rules: CopRules, readonly budget: Budget) {
    if (!methodsByRules.has(rules)) {
      methodsByRules.set(rules, METHODS.filter((method) => method.supports(rules)));
    }
    this.methods = methodsByRules.get(rules)!;
  }

  /**
   * Runs each applicable method until the query is answered, and records what they learn. It stops
   * at a table that is too large, because the tables after it in the list are larger still.
   */
  applyMethods(query: Query, methods = this.methods): NoAnswer | undefined {
    const { component, cops, goal } = query;
    if (query.isAnswered) return undefined;
    for (const method of methods) {
      if (!method.goals.includes(goal)) continue;
      const result = method.run(query, this);
      if (result instanceof NoAnswer) return result;
      if (!result) continue;
      component.record(cops, result);
      if (query.isAnswered) return undefined;
    }
  }

  /** Returns a component with its first bounds. */
  createComponent(graph: Graph): Component {
    const component = new Component(graph, this.rules);
    this.applyMethods(new Query(component, 1, "start", this.budget));
    return component;
  }

  copsWin(component: Component, cops: number): boolean | NoAnswer {
    const noAnswer = this.#ask(component, cops, "decide");
    if (noAnswer && component.allows("moreCops")) {
      // A smaller team has a smaller table, and if it wins then so does this one.
      while (component.lower.cops < cops) {
        if (this.copsWin(component, component.lower.cops) !== false) break;
      }
    }
    return component.verdict(cops) ?? noAnswer!;
  }

  /** Returns the fastest capture by that many cops, or null if the robber escapes. */
  capture(component: Component, cops: number): WitnessedCapture | null | NoAnswer {
    if (cops >= component.graph.order) {
      const placement = padTeam([...Array(component.graph.order).keys()], cops);
      return { time: 0, placement, witness: { method: "occupation" } };
    }
    const noAnswer = this.#ask(component, cops, "time");
    // Deciding the winner takes a smaller table, and if the robber wins there is no time to find.
    if (noAnswer && this.copsWin(component, cops) !== false) return noAnswer;
    return component.captures.get(cops) ?? null;
  }

  /** Makes the bounds equal. With the goal "time", it finds the fastest capture on the way. */
  findCopNumber(component: Component, goal: "decide" | "time"): NoAnswer | undefined {
    while (component.lower.cops < component.upper.cops) {
      const { cops } = component.lower;
      const capture = goal === "time" ? this.capture(component, cops) : undefined;
      const copsWin = this.copsWin(component, cops);
      if (copsWin instanceof NoAnswer) return capture instanceof NoAnswer ? capture : copsWin;
    }
  }

  findUpperBound(graph: Graph): Bound<UpperWitness> {
    const component = this.createComponent(graph);
    this.findCopNumber(component, "decide");
    return component.upper;
  }

  /** Brings the bounds as close together as possible without a table of the whole component. */
  tighten(component: Component): void {
    if (component.isTightened) return;
    component.isTightened = true;
    const methods = this.methods.filter((method) => BOUND_METHODS.includes(method));
    let cops = 0;
    while (cops < component.lower.cops) {
      cops = component.lower.cops;
      if (component.searchedTeams.has(cops)) continue;
      component.searchedTeams.add(cops);
      this.applyMethods(new Query(component, cops, "decide", this.budget), methods);
    }
    this.applyMethods(new Query(component, cops, "tighten", this.budget));
  }

  /** Applies the methods, unless the answer is known or the same query has failed before. */
  #ask(component: Component, cops: number, goal: "decide" | "time"): NoAnswer | undefined {
    const query = new Query(component, cops, goal, this.budget);
    if (query.isAnswered) return undefined;
    const key = `${goal} ${cops}`;
    if (component.unanswered.has(key)) return component.unanswered.get(key);
    // Searching is pointless if it has failed before, or if the table would be faster.
    const wasSearched = goal === "decide" && component.searchedTeams.has(cops);
    query.allowsSearch = !wasSearched && !this.budget.isCheap(query.table);
    if (goal === "decide" && query.allowsSearch) component.searchedTeams.add(cops);
    const tooLarge = this.applyMethods(query);
    if (query.isAnswered) return undefined;
    const noAnswer = tooLarge ?? new NoAnswer(describeUnsupported(this.rules));
    component.unanswered.set(key, noAnswer);
    return noAnswer;
  }
}
