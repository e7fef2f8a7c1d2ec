import type { CopRules } from "../rules/cop_rules.ts";
import { type CensusAnswer, type CensusQuestion, needsSolution } from "./question.ts";
import type { CopSolution, SolveMethod } from "../solver/solution.ts";
import { SMALL_GRAPH } from "../solver/small/small_graph.ts";
import { SmallRules } from "../solver/small/small_rules.ts";
import { findCopNumber, findTwoTurnWin, lastResult, oneCopCaptureTime } from "./small_shortcuts.ts";
import { SmallTable } from "../solver/small/small_table.ts";

const { NO_CAPTURE, UNKNOWN, allVertices, countEdges, loadLine, lowest } = SMALL_GRAPH;
const { dominatingSet, firstComponent } = SMALL_GRAPH;

/** Larger dominating sets are left to the general solver, which limits the effort of its search. */
const MAX_DOMINATORS = 4;
const UNDIRECTED = { isDirected: false };

/**
 * The census's fast path, for undirected graphs with at most 32 vertices. To avoid allocation, the
 * solver's own fields hold the answer for the last line that it solved.
 */
export class SmallSolver implements CensusAnswer {
  cops = 0;
  copsWin = false;
  captureTime: number | null = null;
  throttling?: number;
  /** If this is false, the other fields are not valid. */
  passesFilters = false;

  readonly #question: CensusQuestion;
  readonly #table: SmallTable;
  /** Whether the rules allow the theorems in small_shortcuts.ts. */
  readonly #usesShortcuts: boolean;
  /** Whether cops on a dominating set have a capture time of exactly 1. */
  readonly #usesDomination: boolean;
  readonly #needsSolution: boolean;
  readonly #minCops: number;
  readonly #maxCops: number;
  #order = 0;
  #copNumber = 0;
  #winMethod = "";
  #captureMethod = "";
  #placement: number[] | null = null;
  /** The last call of `#timeFor` on this graph. */
  readonly #last = { cops: 0, time: 0, method: "" };

  static supports(rules: CopRules): boolean {
    return SmallRules.supports(rules) && !rules.properties.isDirected &&
      rules.allows("moreCops", UNDIRECTED);
  }

  constructor(question: CensusQuestion, rules: CopRules) {
    this.#question = question;
    this.#table = new SmallTable(rules, question.memory);
    this.#usesShortcuts = (["corners", "components", "shortSearch"] as const)
      .every((shortcut) => rules.allows(shortcut, UNDIRECTED));
    this.#usesDomination = rules.allows("domination", UNDIRECTED) &&
      rules.allows("occupation", UNDIRECTED);
    this.#needsSolution = needsSolution(question.rowFormat);
    this.#minCops = question.minCops ?? 0;
    this.#maxCops = question.maxCops ?? Infinity;
  }

  /** The answer in the form that `cop solve` gives. */
  get solution(): CopSolution {
    const { cops, copsWin, captureTime, throttling } = this;
    return {
      vertices: this.#order,
      edges: countEdges(this.#order),
      rules: this.#question.rules,
      ...this.#question.cops === undefined ? { copNumber: cops } : { cops, copsWin },
      captureTime,
      placement: this.#placement && this.#placement.map(String),
      ...this.#question.throttle && { throttling },
      method: this.#methods(),
    };
  }

  /** Returns false if the line needs the general parser or the general solver. */
  solve(bytes: Uint8Array, start: number, end: number): boolean {
    this.#order = loadLine(bytes, start, end);
    if (this.#order === UNKNOWN || this.#order === 0) return false;
    const all = allVertices(this.#order);
    this.#last.cops = 0;
    const copNumber = this.#usesShortcuts ? findCopNumber(all, this.#table) : this.#tryTeams(all);
    if (copNumber === UNKNOWN) return false;
    this.#copNumber = copNumber;
    this.passesFilters = copNumber >= this.#minCops && copNumber <= this.#maxCops;
    if (!this.passesFilters) return true;
    // The shortcuts find no placement on a disconnected graph.
    if (this.#needsSolution && this.#usesShortcuts && firstComponent(all) !== all) return false;

    const { cops, time, minTime, throttle } = this.#question;
    this.cops = cops ?? copNumber;
    this.copsWin = this.cops >= copNumber;
    if ((time || minTime !== undefined) && !this.#setCapture(all)) return false;
    if (!throttle || !this.passesFilters) return true;
    this.throttling = this.#throttlingNumber(all);
    return this.throttling !== UNKNOWN;
  }

  /** Returns the cop number, or a lower bound on it that is enough to answer the question. */
  #tryTeams(all: number): number {
    const { cops: asked = Infinity, throttle } = this.#question;
    const isBoundEnough = !throttle && this.#maxCops === Infinity;
    const max = isBoundEnough ? Math.max(asked, this.#minCops) : this.#maxCops;
    for (let cops = 1; cops <= max; cops++) {
      const time = this.#timeFor(cops, all);
      this.#winMethod = this.#last.method;
      if (time === UNKNOWN) return UNKNOWN;
      if (time !== NO_CAPTURE) return cops;
    }
    return max + 1;
  }

  /** Sets the capture time and the placement. Returns false if they need the general solver. */
  #setCapture(all: number): boolean {
    const time = this.copsWin ? this.#timeFor(this.cops, all) : null;
    if (time === UNKNOWN) return false;
    this.captureTime = time;
    const { minTime } = this.#question;
    if (minTime !== undefined) this.passesFilters = time !== null && time >= minTime;
    if (this.#needsSolution) {
      this.#captureMethod = this.#last.method;
      this.#placement = time === null ? null : this.#lastPlacement();
    }
    return true;
  }

  #lastPlacement(): number[] {
    if (this.#last.method === "table") return this.#table.placement;
    const team: number[] = [];
    for (let rest = lastResult.placement; rest; rest &= rest - 1) team.push(lowest(rest));
    // Any spare cops start with the first cop.
    while (team.length < this.cops) team.unshift(team[0]);
    return team;
  }

  #methods(): SolveMethod {
    const copNumber = this.#copNumber;
    const method: SolveMethod = {};
    if (this.#question.cops === undefined || !this.copsWin) {
      if (copNumber === 1) method.lower = "trivial";
      else method.lower = this.#usesShortcuts && copNumber === 2 ? "corners" : "table";
    }
    if (this.copsWin && !this.#usesShortcuts) method.upper = this.#winMethod;
    else if (this.copsWin) method.upper = copNumber === 1 ? "corners" : lastResult.winMethod;
    if (this.captureTime !== null) method.captureTime = this.#captureMethod;
    if (this.#question.throttle) method.throttling = "teams";
    return method;
  }

  /** Returns the capture time, `NO_CAPTURE` or `UNKNOWN`. With shortcuts, the cops must win. */
  #timeFor(cops: number, all: number): number {
    if (cops !== this.#last.cops) this.#last.time = this.#computeTime(cops, all);
    this.#last.cops = cops;
    return this.#last.time;
  }

  #computeTime(cops: number, all: number): number {
    if (cops >= this.#order) {
      this.#last.method = "occupation";
      lastResult.placement = all;
      return 0;
    }
    if (this.#usesDomination) {
      this.#last.method = "domination";
      lastResult.placement = dominatingSet(all, Math.min(cops, MAX_DOMINATORS));
      if (lastResult.placement) return 1;
    }
    const mustSplit = this.#usesShortcuts && cops > 1 && firstComponent(all) !== all;
    return mustSplit ? this.#timeByComponents(cops, all) : this.#timeIfUndominated(cops, all);
  }

  /** With shortcuts, `set` must be connected, and no dominating set may have been found. */
  #timeIfUndominated(cops: number, set: number): number {
    if (this.#usesShortcuts && cops === 1) {
      this.#last.method = "corners";
      return oneCopCaptureTime(set);
    }
    if (this.#usesShortcuts && cops <= MAX_DOMINATORS) {
      this.#last.method = "search";
      lastResult.placement = findTwoTurnWin(set, this.#table.oneCopMoves);
      if (lastResult.placement) return 2;
    }
    this.#last.method = "table";
    return this.#table.captureTime(set, cops);
  }

  /** Gives each component the fewest cops that win on it, and returns the longest capture time. */
  #timeByComponents(cops: number, all: number): number {
    let maxTime = 0;
    for (let rest = all; rest;) {
      const component = firstComponent(rest);
      rest &= ~component;
      const isOneVertex = (component & (component - 1)) === 0;
      let time = isOneVertex ? 0 : NO_CAPTURE;
      for (let size = 1; time === NO_CAPTURE; size++) {
        const dominates = size <= MAX_DOMINATORS && dominatingSet(component, size) !== 0;
        time = dominates ? 1 : this.#timeIfUndominated(size, component);
      }
      if (time === UNKNOWN) return UNKNOWN;
      maxTime = Math.max(maxTime, time);
    }
    // Spare cops cannot capture in fewer than two turns, because they do not dominate the graph.
    const isOptimal = cops === this.#copNumber || (maxTime <= 2 && cops <= MAX_DOMINATORS);
    return isOptimal ? maxTime : UNKNOWN;
  }

  #throttlingNumber(all: number): number {
    let best = this.#order;
    let minTime = 0;
    if (this.#usesShortcuts) {
      let dominators = this.#copNumber;
      while (dominators <= MAX_DOMINATORS && !dominatingSet(all, dominators)) dominators++;
      if (dominators > MAX_DOMINATORS) return UNKNOWN;
      best = Math.min(best, dominators + 1);
      // A team that is too small to dominate the graph needs at least two turns.
      minTime = 2;
    }
    for (let cops = this.#copNumber; cops + minTime < best; cops++) {
      const time = this.#timeFor(cops, all);
      if (time === UNKNOWN) return UNKNOWN;
      best = Math.min(best, cops + time);
    }
    return best;
  }
}
