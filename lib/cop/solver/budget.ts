import { Effort } from "../../base/effort.ts";
import { LimitError } from "../../base/errors.ts";
import { formatCount } from "../../base/format.ts";
import { hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import type { Capture } from "./bounds/witness.ts";
import { SmallTable } from "./small/small_table.ts";
import type { TableRunner } from "./table/table_runner.ts";
import { copsWin, fastestCapture, tableCost } from "./table/tables.ts";
import { teamCount } from "./table/teams.ts";

/** Whether a table is to find only who wins, or the capture time too. */
export type Goal = "decide" | "time";

export interface BudgetOptions {
  /** Tables and bounds together get this many table operations, of which 1e9 take about a second. */
  readonly mostWork?: number;
  /** Nobody will see how an answer was settled, so a bound is worth only the time that it saves. */
  readonly hidesMethods?: boolean;
}

/** A step of a bound takes about as long as this many operations of a table. */
const TABLE_WORK_PER_STEP = 5;
/** Each bound may take this share of the time of the table that it might save. */
const SHARE_OF_TABLE = 0.03;
/** Where the work as a whole is limited, one bound may take this share of what is left. */
const SHARE_OF_REST = 0.2;
/** What even the smallest table costs. */
const TABLE_SETUP_WORK = 1e5;
const TINY_TEAMS = 1000;
/** Up to both of these, a table tells who wins sooner than the bounds do on a typical graph. */
const QUICK_TEAMS = 50_000;
const QUICK_WORK = 2e7;
/** A first try at a bound gets this many passes over the graph, unless its table is small. */
const FIRST_PASSES = 32;
const FIRST_STEPS_PER_TEAM = 6;
/** Where the table does not fit, a bound gets at least this many steps. */
const LAST_RESORT_STEPS = 2e7;
/** About as many rounds as a `SmallTable` takes. */
const SMALL_ROUNDS = 5;

/** Roughly how many rounds a table takes: enough for a cop to cross the graph and come back. */
function likelyRounds(graph: Graph): number {
  const far = hopsFrom(graph, [0]).reduce((a, b) => b === UNREACHABLE ? a : Math.max(a, b), 0);
  return 2 * (far + 1);
}

/** Runs the tables for one set of rules, and says how much work to spend on avoiding each. */
export class Budget {
  readonly rules: CopRules;
  readonly #runner: TableRunner;
  readonly #small: SmallTable;
  readonly #hidesMethods: boolean;
  #workLeft: number;

  constructor(rules: CopRules, runner: TableRunner, options: BudgetOptions = {}) {
    this.rules = rules;
    this.#runner = runner;
    this.#small = new SmallTable(rules, runner.memoryLimit);
    this.#workLeft = options.mostWork ?? Infinity;
    this.#hidesMethods = options.hidesMethods ?? false;
  }

  /** Whether that table is filled sooner than most bounds could be set up. */
  isTiny(graph: Graph, cops: number, goal: Goal): boolean {
    const teams = teamCount(graph.order, cops);
    const mostTeams = this.#hidesMethods && goal === "decide" ? QUICK_TEAMS : TINY_TEAMS;
    if (teams > mostTeams || this.#workLeft !== Infinity) return false;
    const { work, fits } = this.cost(graph, cops, goal);
    return fits && (teams <= TINY_TEAMS || work <= QUICK_WORK);
  }

  /** The steps for a first try at a bound, before any table is sized. */
  firstSteps(graph: Graph, cops: number): number {
    const passes = FIRST_PASSES * (graph.order + graph.targets.length);
    return Math.min(passes, FIRST_STEPS_PER_TEAM * teamCount(graph.order, cops));
  }

  /** The steps that one bound may take before that table is run. */
  stepsBefore(graph: Graph, cops: number, goal: Goal): number {
    const { work, fits } = this.cost(graph, cops, goal);
    const share = SHARE_OF_TABLE * work / TABLE_WORK_PER_STEP;
    return Math.max(share, this.firstSteps(graph, cops), fits ? 0 : LAST_RESORT_STEPS);
  }

  /** Runs the search for a bound; undefined if that many steps were not enough. */
  attempt<T>(steps: number, search: (effort: Effort) => T): T | undefined {
    const granted = Math.min(steps, SHARE_OF_REST * this.#workLeft / TABLE_WORK_PER_STEP);
    const effort = new Effort(granted);
    const result = effort.attempt(() => search(effort));
    this.#workLeft -= (granted - effort.remaining) * TABLE_WORK_PER_STEP;
    return result;
  }

  /** Whether that table fits the memory, and an estimate of its work in table operations. */
  cost(graph: Graph, cops: number, goal: Goal): { work: number; fits: boolean } {
    if (this.#small.takes(graph.order, cops)) {
      const steps = 1 + graph.targets.length / graph.order;
      return { work: SmallTable.cells(graph.order, cops) * steps * SMALL_ROUNDS, fits: true };
    }
    const { work, fits } = tableCost(graph, this.rules, cops, goal, this.#runner);
    return { work: work * likelyRounds(graph), fits };
  }

  copsWin(graph: Graph, cops: number): boolean {
    this.#payFor(graph, cops, "decide");
    if (this.#small.takes(graph.order, cops)) {
      return this.#small.fastestCapture(graph, cops) !== null;
    }
    return copsWin(graph, this.rules, cops, this.#runner);
  }

  fastestCapture(graph: Graph, cops: number): Capture | null {
    this.#payFor(graph, cops, "time");
    if (this.#small.takes(graph.order, cops)) return this.#small.fastestCapture(graph, cops);
    return fastestCapture(graph, this.rules, cops, this.#runner);
  }

  #payFor(graph: Graph, cops: number, goal: Goal): void {
    if (this.#workLeft === Infinity) return;
    const work = TABLE_SETUP_WORK + this.cost(graph, cops, goal).work;
    if (work > this.#workLeft) {
      throw new LimitError(`the table for ${formatCount(cops, "cop")} would take too long`);
    }
    this.#workLeft -= work;
  }
}

/** The result of `work`, or the limit that stopped it. */
export function orLimit<T>(work: () => T): T | LimitError {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return error;
    throw error;
  }
}

/** The result of `work`, or undefined if a limit stopped it. */
export function ifWithinLimits<T>(work: () => T): T | undefined {
  const result = orLimit(work);
  return result instanceof LimitError ? undefined : result;
}
