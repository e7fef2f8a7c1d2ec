import { LimitError } from "../../base/errors.ts";
import { hopsFrom } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { SolverResources } from "../../play/playable.ts";
import type { CopGame } from "../rules/game.ts";
import type { CopPosition } from "../rules/position.ts";
import { type QuickSolution, solveQuickly } from "../solver/quick_solution.ts";
import { catchLimitError } from "../solver/budget.ts";
import { createTableRunner, type TableRunner } from "../solver/table/table_runner.ts";
import { openTable, sizePlayableTable, type TableCost } from "../solver/table/tables.ts";
import type { MoveRanker, MoveTable, RatedMove } from "./move_ranker.ts";
import { findFarthestVertex } from "./heuristics.ts";
import { MAX_ALPHA_BETA_DEPTH, SearchRanker } from "./search_ranker.ts";
import { TableRanker } from "./table_ranker.ts";

// Work is counted in table operations. A core does about a billion of them a second.
/** A player does not notice the wait for a table with at most this much work. */
const MAX_UNNOTICED_WORK = 2e8;
const MAX_ESTIMATED_WORK = 1e10;
/** An estimate can be too low, so a table is abandoned once it has taken this much work. */
const MAX_ACTUAL_WORK = 5e10;
/** Above this number of cops, the time of an operation grows in proportion to their number. */
const SMALL_TEAM = 4;
/** The cost under rules that no table supports. */
const UNSUPPORTED: TableCost = { bytes: 0, work: Infinity, fits: false };

/** The reason why a game is played without a table. */
export type NoTableReason =
  | { readonly kind: "memory"; readonly bytes: number; readonly limit: number }
  | { readonly kind: "work" }
  | { readonly kind: "rules" }
  /** The estimate was within the limits, but the table exceeded one while it was being built. */
  | { readonly kind: "overrun"; readonly error: LimitError };

/** The result of a game under perfect play, as far as it is known. */
export type KnownResult = Pick<QuickSolution, "copsWin" | "captureTime" | "placement">;

/** What the computer players, the hints and the review ask a solver. */
export interface CopAdvisor extends MoveRanker {
  readonly noTableReason: NoTableReason | undefined;
  /** The table, if it is already built or can be built without a noticeable wait. */
  readonly quickTable: MoveTable | undefined;
  /** The result of the game according to the bounds and small tables of the solver. */
  readonly resultFromSolver: KnownResult;
  /** The result of the game from the table if that needs no wait, and otherwise from the solver. */
  readonly bestKnownResult: KnownResult;
  /** Ranks the moves as `rank` does, but does not wait for a table to place the cops. */
  rankWithQuickPlacement(position: CopPosition): RatedMove[];
  /** Returns a ranker that uses no table, and looks at most `depth` cop turns ahead. */
  createWeakRanker(depth: number): MoveRanker;
}

/** Estimates the rounds of a table as slightly more than the graph's diameter. */
function estimateRounds(graph: Graph): number {
  const undirected = graph.underlying();
  const start = undirected.targets.at(0) ?? 0;
  const hops = hopsFrom(undirected, [findFarthestVertex(hopsFrom(undirected, [start]))]);
  return hops[findFarthestVertex(hops)] + 4;
}

/**
 * Ranks moves with a table if its memory and work are within the limits, and otherwise with the
 * deepest search. A table that takes noticeable time is built only when a move depends on it.
 */
export class Advisor implements CopAdvisor {
  readonly #game: CopGame;
  readonly #runner: TableRunner;
  readonly #search: SearchRanker;
  #cost?: TableCost;
  #table?: TableRanker | LimitError;
  #known?: QuickSolution;

  constructor(game: CopGame, resources: SolverResources, known?: QuickSolution) {
    this.#game = game;
    this.#runner = createTableRunner(resources);
    this.#search = new SearchRanker(game, MAX_ALPHA_BETA_DEPTH, resources.showProgress);
    this.#known = known;
  }

  get noTableReason(): NoTableReason | undefined {
    if (this.#table instanceof LimitError) return { kind: "overrun", error: this.#table };
    if (this.#tableCost === UNSUPPORTED) return { kind: "rules" };
    const { bytes, work, fits } = this.#tableCost;
    const limit = this.#runner.memoryLimit;
    if (bytes > limit) return { kind: "memory", bytes, limit };
    return fits && work <= MAX_ESTIMATED_WORK ? undefined : { kind: "work" };
  }

  get quickTable(): TableRanker | undefined {
    return this.#table || this.#isQuick ? this.#tableIfWithinLimits : undefined;
  }

  /** Returns the table, if building it takes at most that much work. */
  tableWithin(work: number): TableRanker | undefined {
    return this.#tableCost.work <= work ? this.#tableIfWithinLimits : undefined;
  }

  get resultFromSolver(): KnownResult {
    const { graph, rules, cops } = this.#game;
    this.#known ??= solveQuickly(graph, rules, cops);
    return this.#known;
  }

  get bestKnownResult(): KnownResult {
    const table = this.quickTable;
    if (!table) return this.resultFromSolver;
    const [{ to, turns }] = table.rate(this.#game.initialState);
    if (turns === Infinity) return { copsWin: false };
    return { copsWin: true, captureTime: turns, placement: [...to] };
  }

  rank(position: CopPosition): RatedMove[] {
    const moves = this.#isQuick ? undefined : this.#rankWithoutTable(position);
    return moves ?? (this.#tableIfWithinLimits ?? this.#search).rank(position);
  }

  createWeakRanker(depth: number): MoveRanker {
    return new SearchRanker(this.#game, depth);
  }

  rankWithQuickPlacement(position: CopPosition): RatedMove[] {
    if (position.cops.length > 0 || this.#isQuick) return this.rank(position);
    return this.#rankWithoutTable(position) ?? this.#search.rank(position);
  }

  /** Returns the ranking if it can be found exactly without a table. */
  #rankWithoutTable(position: CopPosition): RatedMove[] | undefined {
    if (position.cops.length > 0) return this.#search.rankLastMoves(position);
    const { placement, captureTime } = this.resultFromSolver;
    return placement && [{ to: placement, turns: captureTime, isExact: true }];
  }

  /** The cost of the table. Here `work` is the total for all rounds. */
  get #tableCost(): TableCost {
    if (this.#cost) return this.#cost;
    const { graph, rules, cops } = this.#game;
    const cost = sizePlayableTable({ graph, rules, cops, goal: "play" }, this.#runner);
    if (!cost) return UNSUPPORTED;
    const work = cost.work * estimateRounds(graph) * Math.max(1, cops / SMALL_TEAM);
    this.#cost = { ...cost, work };
    return this.#cost;
  }

  get #isQuick(): boolean {
    return !this.noTableReason && this.#tableCost.work <= MAX_UNNOTICED_WORK;
  }

  get #tableIfWithinLimits(): TableRanker | undefined {
    if (this.noTableReason) return undefined;
    const { graph, rules, cops } = this.#game;
    this.#table ??= catchLimitError(() =>
      new TableRanker(this.#game, openTable(graph, rules, cops, this.#runner, MAX_ACTUAL_WORK))
    );
    return this.#table instanceof LimitError ? undefined : this.#table;
  }
}
