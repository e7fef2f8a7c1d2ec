// Builds the result of `cop solve` and `solveCop` from the solver's answers.
import type { Graph } from "../../graph/graph.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { checkTeamSize } from "../rules/position.ts";
import type { RuleOptions } from "../rules/variants/all.ts";
import { CopSolver } from "./cop_solver.ts";
import type { CopSolution, PartialSolution, SolveMethod } from "./solution.ts";
import { TableRunner } from "./table/table_runner.ts";
import { findThrottling } from "./throttling.ts";
import { NoAnswer, UnsolvedError } from "./unsolved.ts";

export type { CopSolution };

export interface CopQuestion {
  /** Ask about this many cops, instead of finding the cop number. */
  cops?: number;
  /** Skip the capture time and the placement. */
  decide?: boolean;
  /** Add the throttling number. */
  throttle?: boolean;
}

/**
 * Each rule variant is an option with the same name: `lazy`, `active`, `zombies`, `speed`, `range`,
 * `surround`, `sight` and `directed`. A graph that was read as directed needs no option.
 */
export type CopSolveOptions =
  & { -readonly [Name in keyof RuleOptions]: RuleOptions[Name] }
  & CopQuestion
  & {
    /** The memory limit for tables, in bytes. The default is 4 GiB. */
    memory?: number;
  };

/**
 * Solves Cop and Robber exactly, on one thread. The result is the JSON of `cop solve`.
 * Throws a `LimitError` if a table would not fit; its message says what was found and gives bounds
 * on the rest. Throws a `RangeError` for variants that cannot be combined.
 *
 * ```ts
 * import { readGraph, solveCop } from "../../mod.ts";
 * const square = readGraph("a b\nb c\nc d\nd a\n");
 * console.log(solveCop(square).copNumber); // 2
 * console.log(solveCop(square, { range: 1 }).copNumber); // 1
 * ```
 */
export function solveCop(graph: Graph, options: CopSolveOptions = {}): CopSolution {
  const board = options.directed ? graph.asDirected() : graph;
  const runner = new TableRunner({ memory: options.memory });
  const result = trySolve(new CopSolver(board, CopRules.of(options), runner), options);
  if (result instanceof UnsolvedError) throw result;
  return result;
}

/** Answers each part of the question, even if an earlier part has no answer. */
export function trySolve(solver: CopSolver, question: CopQuestion): CopSolution | UnsolvedError {
  const { cops, decide, throttle } = question;
  if (cops !== undefined) checkTeamSize(cops);
  const builder = new SolutionBuilder(solver);
  const goal = decide ? "decide" : "time";
  const teamSize = cops === undefined ? builder.addCopNumber(goal) : builder.addWinner(cops, goal);
  if (decide) builder.addNoCapture();
  else if (teamSize !== undefined) builder.addCapture(teamSize);
  if (throttle) builder.addThrottling();
  return builder.build();
}

class SolutionBuilder {
  readonly #found: Omit<PartialSolution, "method" | "unresolved">;
  readonly #method: SolveMethod = {};
  readonly #unresolved: PartialSolution["unresolved"] = {};
  #firstFailure?: NoAnswer;

  constructor(private readonly solver: CopSolver) {
    const { graph, rules } = solver;
    this.#found = { vertices: graph.order, edges: graph.size, rules: rules.name };
  }

  /** Returns the cop number, or undefined if it was not found. */
  addCopNumber(goal: "decide" | "time"): number | undefined {
    const copNumber = this.solver.tryCopNumber(goal);
    if (copNumber instanceof NoAnswer) return this.#addCopNumberBounds(copNumber);
    this.#found.copNumber = copNumber;
    this.#method.lower = this.#methodForLoss(copNumber - 1);
    this.#method.upper = this.#methodForWin(copNumber);
    return copNumber;
  }

  /** Returns `cops`, or undefined if the winner was not found. */
  addWinner(cops: number, goal: "decide" | "time"): number | undefined {
    this.#found.cops = cops;
    // The table for the capture time also shows who wins, and the solver caches its result.
    const capture = goal === "time" ? this.solver.tryCapture(cops) : undefined;
    if (capture instanceof NoAnswer) this.#firstFailure = capture;
    const isDecided = capture !== undefined && !(capture instanceof NoAnswer);
    const copsWin = isDecided ? capture !== null : this.solver.tryCopsWin(cops);
    if (copsWin instanceof NoAnswer) return this.#addCopNumberBounds(copsWin);
    this.#found.copsWin = copsWin;
    if (copsWin) this.#method.upper = this.#methodForWin(cops);
    else this.#method.lower = this.#methodForLoss(cops);
    return cops;
  }

  addCapture(cops: number): void {
    const { solver } = this;
    const capture = solver.tryCapture(cops);
    if (capture === null) return this.addNoCapture();
    if (capture instanceof NoAnswer) {
      this.#firstFailure ??= capture;
      const maxTime = solver.maxTime(cops);
      const atMost = maxTime < Infinity ? maxTime : null;
      this.#unresolved.captureTime = { atLeast: solver.minTime(cops), atMost };
      return;
    }
    this.#found.captureTime = capture.time;
    this.#found.placement = capture.placement.map((vertex) => solver.graph.name(vertex));
    const methods = capture.parts.map(({ witness }) => witness.method);
    this.#method.captureTime = joinMethods(methods) || "occupation";
  }

  addNoCapture(): void {
    this.#found.captureTime = null;
    this.#found.placement = null;
  }

  addThrottling(): void {
    const { atLeast, atMost, method, failure } = findThrottling(this.solver);
    if (failure) {
      this.#firstFailure ??= failure;
      this.#unresolved.throttling = { atLeast, atMost };
    } else {
      this.#found.throttling = atMost;
      this.#method.throttling = method;
    }
  }

  build(): CopSolution | UnsolvedError {
    const found = { ...this.#found, method: this.#method };
    if (Object.keys(this.#unresolved).length === 0) return found as CopSolution;
    return new UnsolvedError(this.#firstFailure!, { ...found, unresolved: this.#unresolved });
  }

  #addCopNumberBounds(failure: NoAnswer): undefined {
    this.#firstFailure ??= failure;
    this.#unresolved.copNumber = { atLeast: this.solver.lower, atMost: this.solver.upper };
  }

  #methodForLoss(cops: number): string {
    const { lower, parts } = this.solver;
    // Under rules where more cops can do worse, only a table shows that a larger team loses.
    if (cops >= lower) return "table";
    const methods = parts.map(({ component }) => component.lower.witness.method);
    return joinMethods(methods.filter((method) => method !== "trivial")) || "trivial";
  }

  #methodForWin(cops: number): string {
    const { graph, rules, parts, upper } = this.solver;
    const followsFromBound = cops === upper || (cops > upper && rules.allows("moreCops", graph));
    if (!followsFromBound) return cops >= graph.order ? "occupation" : "table";
    const methods = parts.map(({ component }) => component.upper.witness.method);
    return joinMethods(methods) || "occupation";
  }
}

function joinMethods(methods: readonly string[]): string {
  return [...new Set(methods)].sort().join("+");
}
