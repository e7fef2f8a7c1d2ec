// Decides how much work the solver spends on bounds before it fills a table.
import { Effort } from "../../base/effort.ts";
import { LimitError } from "../../base/errors.ts";
import { formatCount } from "../../base/format.ts";
import { hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Capture } from "./bounds/witness.ts";
import type { TableRunner } from "./table/table_runner.ts";
import type { TableRequest } from "./table/table_choice.ts";
import { type SizedTable, sizeTable, TABLE_ENGINES } from "./table/tables.ts";
import { teamCount } from "./table/teams.ts";
import { NoAnswer } from "./unsolved.ts";

export interface BudgetOptions {
  /** The limit for all tables and bounds together, in table operations (about 1e9 a second). */
  readonly maxWork?: number;
  /** Whether the output omits the methods. A bound is then tried only if it should save time. */
  readonly hidesMethods?: boolean;
}

/** One step of a search takes about as long as this many table operations. */
const WORK_PER_STEP = 5;
/** A full search may take this fraction of the time of the table that it might make unnecessary. */
const FRACTION_OF_TABLE = 0.03;
/** Under `maxWork`, one search may take this fraction of the remaining work. */
const FRACTION_OF_REMAINING = 0.2;
const TABLE_SETUP_WORK = 1e5;
/** A table with at most this many teams is filled faster than most searches are set up. */
const MAX_TINY_TEAMS = 1000;
/** Within both of these limits, a table usually decides the winner faster than the bounds do. */
const MAX_QUICK_TEAMS = 50_000;
const MAX_QUICK_WORK = 2e7;
/** A brief search gets this many passes over the graph, but at most this many steps a team. */
const BRIEF_PASSES = 32;
const BRIEF_STEPS_PER_TEAM = 6;
/** If the table does not fit, a full search gets at least this many steps. */
const MIN_STEPS_WITHOUT_TABLE = 2e7;

/** Estimates the work of all rounds. There are about enough for a cop to cross the graph twice. */
function totalWork({ work, rounds }: SizedTable, graph: Graph): number {
  if (rounds !== undefined) return work * rounds;
  const eccentricity = hopsFrom(graph, [0])
    .reduce((max, hops) => hops === UNREACHABLE ? max : Math.max(max, hops), 0);
  return work * 2 * (eccentricity + 1);
}

/** Grants steps to searches and runs tables, and counts the work of both against `maxWork`. */
export class Budget {
  #remainingWork: number;

  constructor(readonly runner: TableRunner, private readonly options: BudgetOptions = {}) {
    this.#remainingWork = options.maxWork ?? Infinity;
  }

  /** Returns the total work of the table that would be used, and whether it fits in memory. */
  estimate(request: TableRequest): { work: number; fits: boolean } {
    const table = sizeTable(TABLE_ENGINES, request, this.runner);
    if (!table) return { work: 0, fits: false };
    return { work: totalWork(table, request.graph), fits: table.fits };
  }

  /** Returns whether the table is so cheap that no search should be tried before it. */
  isCheap(request: TableRequest): boolean {
    const teams = teamCount(request.graph.order, request.cops);
    const onlySpeedMatters = this.options.hidesMethods && request.goal === "decide";
    const maxTeams = onlySpeedMatters ? MAX_QUICK_TEAMS : MAX_TINY_TEAMS;
    if (teams > maxTeams || this.#remainingWork !== Infinity) return false;
    const { work, fits } = this.estimate(request);
    return fits && (teams <= MAX_TINY_TEAMS || work <= MAX_QUICK_WORK);
  }

  /** Returns the steps for a first try at a bound. It does not size the table, which takes time. */
  briefSteps({ graph, cops }: TableRequest): number {
    const passSteps = BRIEF_PASSES * (graph.order + graph.targets.length);
    return Math.min(passSteps, BRIEF_STEPS_PER_TEAM * teamCount(graph.order, cops));
  }

  /** Returns the steps for the last try at a bound before the table is filled. */
  fullSteps(request: TableRequest): number {
    const { work, fits } = this.estimate(request);
    const steps = FRACTION_OF_TABLE * work / WORK_PER_STEP;
    return Math.max(steps, this.briefSteps(request), fits ? 0 : MIN_STEPS_WITHOUT_TABLE);
  }

  /** Returns the result of the search, or undefined if it runs out of steps. */
  runSearch<T>(steps: number, search: (effort: Effort) => T): T | undefined {
    const granted = Math.min(steps, FRACTION_OF_REMAINING * this.#remainingWork / WORK_PER_STEP);
    const effort = new Effort(granted);
    const result = effort.attempt(() => search(effort));
    this.#remainingWork -= (granted - effort.remaining) * WORK_PER_STEP;
    return result;
  }

  /** Fills the table, if time and memory allow. Returns null if the robber escapes. */
  runTable(table: SizedTable, { graph, cops }: TableRequest): Capture | null | NoAnswer {
    const maxWork = this.#remainingWork;
    if (this.#remainingWork !== Infinity) {
      const work = TABLE_SETUP_WORK + totalWork(table, graph);
      if (work > this.#remainingWork) {
        return new NoAnswer(`the table for ${formatCount(cops, "cop")} would take too long`);
      }
      this.#remainingWork -= work;
    }
    // An engine throws because even a table within the limit can fail to get its memory.
    const result = catchLimitError(() => table.findCapture(maxWork));
    return result instanceof LimitError ? new NoAnswer(result.reason) : result;
  }
}

/** Returns the result of `action`, or the `LimitError` that it throws. */
export function catchLimitError<T>(action: () => T): T | LimitError {
  try {
    return action();
  } catch (error) {
    if (error instanceof LimitError) return error;
    throw error;
  }
}
