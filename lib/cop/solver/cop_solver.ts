import { LimitError } from "../../base/errors.ts";
import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { padTeam } from "./bounds/covers.ts";
import type { Capture, WitnessedCapture } from "./bounds/witness.ts";
import { Budget, type BudgetOptions } from "./budget.ts";
import type { EmbeddedComponent } from "./component.ts";
import { ComponentSolver } from "./component_solver.ts";
import { TableRunner } from "./table/table_runner.ts";
import { NoAnswer } from "./unsolved.ts";

/** A fastest capture on the whole graph. */
export interface GraphCapture extends Capture {
  /** The capture on each of `CopSolver.parts`. It is empty if the cops start on every vertex. */
  readonly parts: readonly WitnessedCapture[];
}

/**
 * Solves the game on any graph by combining the answers for its components. If no method can answer
 * a question, the functions named `try...` return a `NoAnswer` and the others throw a `LimitError`.
 * `lower` and `upper` are then the best bounds that can be found.
 */
export class CopSolver {
  readonly rules: CopRules;
  /** The components with an edge, or the whole graph if the rules do not allow splitting it. */
  readonly parts: EmbeddedComponent[] = [];
  /** The vertices that are in no part. Each needs one cop and no time. */
  readonly isolatedVertices: number[] = [];
  readonly #solver: ComponentSolver;

  constructor(
    readonly graph: Graph,
    rules = CopRules.ORDINARY,
    runner = new TableRunner(),
    options: BudgetOptions = {},
  ) {
    this.rules = rules.forGraph(graph);
    this.#solver = new ComponentSolver(this.rules, new Budget(runner, options));
    const canSplit = this.rules.allows("components", graph) && this.rules.allows("moreCops", graph);
    const vertexSets = canSplit || graph.order === 0 ? components(graph) : [undefined];
    for (const set of vertexSets) {
      if (set?.length === 1) {
        this.isolatedVertices.push(set[0]);
        continue;
      }
      const isWholeGraph = !set || set.length === graph.order;
      const vertices = isWholeGraph ? [...Array(graph.order).keys()] : [...set];
      const subgraph = isWholeGraph ? graph : graph.induced(vertices);
      this.parts.push({ component: this.#solver.createComponent(subgraph), vertices });
    }
  }

  /** The best known lower bound on the cop number. */
  get lower(): number {
    const isolated = this.isolatedVertices.length;
    return this.parts.reduce((sum, { component }) => sum + component.lower.cops, isolated);
  }

  /** The best known upper bound on the cop number. */
  get upper(): number {
    const isolated = this.isolatedVertices.length;
    return this.parts.reduce((sum, { component }) => sum + component.upper.cops, isolated);
  }

  copNumber(): number {
    return orThrow(this.tryCopNumber("decide"));
  }

  copsWin(cops: number): boolean {
    return orThrow(this.tryCopsWin(cops));
  }

  capture(cops: number): GraphCapture | null {
    return orThrow(this.tryCapture(cops));
  }

  /** Returns whether the cop number is at most `cops`, without finding it if that is not needed. */
  needsAtMost(cops: number): boolean {
    return orThrow(this.#retryWithTighterBounds(() => this.#needsAtMost(cops)));
  }

  needsAtLeast(cops: number): boolean {
    return !this.needsAtMost(cops - 1);
  }

  /** Finds the cop number. With the goal "time", it uses the tables that `capture` will need. */
  tryCopNumber(goal: "decide" | "time"): number | NoAnswer {
    return this.#retryWithTighterBounds(() => {
      for (const { component } of this.parts) {
        const noAnswer = this.#solver.findCopNumber(component, goal);
        if (noAnswer) return noAnswer;
      }
      return this.lower;
    });
  }

  /** Finds whether exactly that many cops win. Under some rules, more cops can do worse. */
  tryCopsWin(cops: number): boolean | NoAnswer {
    if (cops >= this.graph.order) return true;
    return this.#retryWithTighterBounds(() =>
      this.rules.allows("moreCops", this.graph)
        ? this.#needsAtMost(cops)
        : this.#solver.copsWin(this.parts[0].component, cops)
    );
  }

  /** Finds the fastest capture by that many cops. Returns null if the robber escapes. */
  tryCapture(cops: number): GraphCapture | null | NoAnswer {
    const { order } = this.graph;
    if (cops >= order) {
      const placement = order === 0 ? [] : padTeam([...Array(order).keys()], cops);
      return { time: 0, placement, parts: [] };
    }
    const parts = this.#retryWithTighterBounds(() => this.#captureOnEachPart(cops));
    if (!parts || parts instanceof NoAnswer) return parts;
    const placed = parts.flatMap(({ placement }, i) =>
      placement.map((vertex) => this.parts[i].vertices[vertex])
    );
    const placement = padTeam([...this.isolatedVertices, ...placed], cops).sort((a, b) => a - b);
    return { time: longestTime(parts), placement, parts };
  }

  /** Returns a lower bound on the capture time of that many cops, without filling a table. */
  minTime(cops: number): number {
    const spare = cops - this.lower;
    const needsTurn = cops < this.graph.order && this.rules.allows("occupation", this.graph);
    return this.parts.reduce(
      (max, { component }) => Math.max(max, component.minTime(component.lower.cops + spare)),
      needsTurn ? 1 : 0,
    );
  }

  /** Returns an upper bound on the capture time from the wins of smaller teams, or Infinity. */
  maxTime(cops: number): number {
    if (cops < this.upper) return Infinity;
    const spare = this.parts.length === 1 ? cops - this.upper : 0;
    return this.parts.reduce(
      (max, { component }) => Math.max(max, component.maxTime(component.upper.cops + spare)),
      0,
    );
  }

  #needsAtMost(cops: number): boolean | NoAnswer {
    // The sums are updated in place, because a graph can have millions of components.
    let { lower, upper } = this;
    const isUndecided = (): boolean => lower <= cops && cops < upper;
    if (isUndecided() && this.parts.length === 1 && this.rules.allows("moreCops", this.graph)) {
      return this.#solver.copsWin(this.parts[0].component, cops - this.isolatedVertices.length);
    }
    for (const { component } of this.parts) {
      while (isUndecided() && component.lower.cops < component.upper.cops) {
        const { lower: oldLower, upper: oldUpper } = component;
        const result = this.#solver.copsWin(component, oldLower.cops);
        if (result instanceof NoAnswer) return result;
        lower += component.lower.cops - oldLower.cops;
        upper += component.upper.cops - oldUpper.cops;
      }
    }
    return cops >= upper;
  }

  /** Gives each part the cops that it needs, and then the spare cops to the slowest parts. */
  #captureOnEachPart(cops: number): WitnessedCapture[] | null | NoAnswer {
    const { parts } = this;
    if (parts.length === 1) {
      const capture = this.#solver.capture(parts[0].component, cops - this.isolatedVertices.length);
      return !capture || capture instanceof NoAnswer ? capture : [capture];
    }
    let spare = cops - this.lower;
    const captures: WitnessedCapture[] = [];
    while (spare >= 0 && captures.length < parts.length) {
      const { component } = parts[captures.length];
      const teamSize = component.lower.cops;
      const capture = this.#solver.capture(component, teamSize);
      if (capture instanceof NoAnswer) return capture;
      if (capture) captures.push(capture);
      else spare -= component.lower.cops - teamSize;
    }
    if (spare < 0) return null;
    const minTime = this.minTime(cops);
    while (spare > 0) {
      const time = longestTime(captures);
      const slowest = [...parts.keys()].filter((i) => captures[i].time === time);
      if (time <= minTime || slowest.length > spare) break;
      for (const i of slowest) {
        const capture = this.#solver.capture(parts[i].component, captures[i].placement.length + 1);
        if (capture instanceof NoAnswer) return capture;
        captures[i] = capture!;
      }
      spare -= slowest.length;
    }
    return captures;
  }

  /** If one part is too large, better bounds on the other parts may still answer the question. */
  #retryWithTighterBounds<T>(solve: () => T | NoAnswer): T | NoAnswer {
    const result = solve();
    if (!(result instanceof NoAnswer)) return result;
    for (const { component } of this.parts) this.#solver.tighten(component);
    return solve();
  }
}

function longestTime(captures: readonly Capture[]): number {
  return captures.reduce((max, { time }) => Math.max(max, time), 0);
}

function orThrow<T>(result: T | NoAnswer): T {
  if (result instanceof NoAnswer) throw new LimitError(result.reason);
  return result;
}
