import type { Graph } from "../../../graph/graph.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Capture } from "../bounds/witness.ts";
import { KernelTable, RESERVED_PLANES } from "./kernel_table.ts";
import type { LayoutCandidate } from "./layout/candidates.ts";
import { canAlwaysStay } from "./layout/table_game.ts";
import { MemoryPlan, type TableOptions, TableSizes } from "./memory_plan.ts";
import type { TableRunner } from "./table_runner.ts";

/** What a table must find: who wins, the capture time, or the capture time of every position. */
export type TableGoal = "decide" | "time" | "play";

export interface TableRequest {
  readonly graph: Graph;
  readonly rules: CopRules;
  readonly cops: number;
  readonly goal: TableGoal;
}

const MAX_PLACEMENTS = 32;
// An in-place table needs fewer rounds, but visits every row in each. It is faster only while it
// fits in the CPU cache.
const CPU_CACHE_BYTES = 2 ** 24;
const IN_CACHE_FACTOR = 0.7;
const OUT_OF_CACHE_FACTOR = 1.5;

/** One way for the kernel to answer a request, with its cost. Creating one allocates no table. */
export class TableChoice {
  readonly work: number;
  readonly #request: TableRequest;
  readonly #candidate: LayoutCandidate;
  readonly #options: TableOptions;
  readonly #kernelBytes: number;
  readonly #extraBytes: number;

  /** Returns the fastest choice that fits in memory, or the smallest if none fits. */
  static best(
    request: TableRequest,
    candidates: LayoutCandidate[],
    runner: TableRunner,
  ): TableChoice {
    const choices = candidates.map((candidate) => new TableChoice(request, candidate));
    if (request.goal === "decide" && canAlwaysStay(request.rules)) {
      choices.push(new TableChoice(request, candidates[0], { isInPlace: true }));
    }
    const fitting = choices.filter((choice) => choice.fits(runner));
    return fitting.length > 0
      ? fitting.reduce((best, choice) => choice.work < best.work ? choice : best)
      : choices.reduce((best, choice) => choice.bytes < best.bytes ? choice : best);
  }

  constructor(request: TableRequest, candidate: LayoutCandidate, { isInPlace = false } = {}) {
    const { graph, rules, goal } = request;
    this.#request = request;
    this.#candidate = candidate;
    this.#options = { isInPlace, maxWinners: goal === "play" ? MAX_PLACEMENTS : 1 };
    const { bytes, tableBytes } = new TableSizes(
      graph.order,
      rules,
      candidate.shape,
      this.#options,
    );
    this.#kernelBytes = bytes;
    const planeBytes = goal === "play" ? RESERVED_PLANES * tableBytes : 0;
    this.#extraBytes = planeBytes + candidate.symmetryBytes;
    const factor = tableBytes <= CPU_CACHE_BYTES ? IN_CACHE_FACTOR : OUT_OF_CACHE_FACTOR;
    this.work = isInPlace ? factor * candidate.work : candidate.work;
  }

  get bytes(): number {
    return this.#kernelBytes + this.#extraBytes;
  }

  fits(runner: TableRunner): boolean {
    return runner.fits(this.#kernelBytes, this.#extraBytes);
  }

  /** Returns null if the robber escapes. From an in-place table, only that fact is reliable. */
  fastestCapture(runner: TableRunner): Capture | null {
    for (const round of runner.rounds(this.#plan(runner), this.work)) {
      const [placement] = round.findWinners();
      if (placement) return { time: round.number, placement };
    }
    return null;
  }

  open(runner: TableRunner, maxWork = Infinity): KernelTable {
    return new KernelTable(this.#plan(runner), runner, this.work, maxWork);
  }

  #plan(runner: TableRunner): MemoryPlan {
    const { graph, cops } = this.#request;
    runner.checkFits(graph.order, cops, this.#kernelBytes, this.#extraBytes);
    return new MemoryPlan(this.#candidate.build(), this.#options);
  }
}
