import { LimitError } from "../../../base/errors.ts";
import type { CaptureTable } from "./capture_table.ts";
import { type TableLayout, WORD_BITS } from "./layout/layout.ts";
import type { MemoryPlan, TableSizes } from "./memory_plan.ts";
import type { TableRunner } from "./table_runner.ts";
import { rankTeam } from "./teams.ts";

/** The number of bit planes that a table's estimated size includes. It allows for 63 rounds. */
export const RESERVED_PLANES = 6;

/**
 * A capture table that counts the rounds in which each position is safe. Plane `i` holds bit `i` of
 * every count. The counts are in Gray code, so that each round changes only one plane.
 */
export class KernelTable implements CaptureTable {
  readonly #layout: TableLayout;
  readonly #sizes: TableSizes;
  readonly #planes: Int32Array[] = [];
  /** The winning teams, keyed by their vertices to remove duplicates. */
  readonly #placements = new Map<string, number[]>();
  #rounds = 0;

  /** Throws a `LimitError` if it does not fit, or if its rounds need more than `maxWork` in all. */
  constructor(plan: MemoryPlan, runner: TableRunner, workPerRound: number, maxWork: number) {
    const { layout: { game }, sizes: { tableBytes } } = plan;
    this.#layout = plan.layout;
    this.#sizes = plan.sizes;
    for (const round of runner.rounds(plan, workPerRound, RESERVED_PLANES * tableBytes)) {
      this.#rounds++;
      checkWorkLimit(this.#rounds * workPerRound, maxWork);
      const lowestSetBit = 31 - Math.clz32(this.#rounds & -this.#rounds);
      runner.checkFits(game.graph.order, game.cops, plan.bytes(1), (lowestSetBit + 1) * tableBytes);
      toggleBits(this.#planes[lowestSetBit] ??= new Int32Array(tableBytes / 4), round.safe);
      if (this.#placements.size >= plan.options.maxWinners) continue;
      for (const team of round.findWinners()) this.#placements.set(team.join(), team);
    }
  }

  turnsToCapture(cops: readonly number[], robber: number): number {
    const { fromOriginal } = this.#layout.game;
    const cell = this.#layout.locate(cops.map((cop) => fromOriginal[cop]), fromOriginal[robber]);
    const row = cell.slice * this.#sizes.rowsPerSlice + rankTeam(cell.team);
    const word = row * this.#sizes.rowBytes / 4 + Math.floor(cell.bit / WORD_BITS);
    let turns = 0;
    for (let plane = this.#planes.length - 1; plane >= 0; plane--) {
      const grayDigit = (this.#planes[plane][word] >>> (cell.bit % WORD_BITS)) & 1;
      turns = 2 * turns + (grayDigit ^ (turns & 1));
    }
    // A position that was safe in every round is safe for ever.
    return turns === this.#rounds ? Infinity : turns;
  }

  turnsAfterPlacing(team: readonly number[]): number {
    let max = 0;
    for (let robber = 0; robber < this.#layout.game.graph.order && max < Infinity; robber++) {
      max = Math.max(max, this.turnsToCapture(team, robber));
    }
    return max;
  }

  bestPlacements(count: number): number[][] {
    const timed = [...this.#placements.values()]
      .map((team) => ({ team, turns: this.turnsAfterPlacing(team) }));
    return timed.sort((a, b) => a.turns - b.turns).slice(0, count).map(({ team }) => [...team]);
  }
}

export function checkWorkLimit(work: number, maxWork: number): void {
  if (work > maxWork) throw new LimitError("the table would take more work than it is allowed");
}

function toggleBits(plane: Int32Array, bits: Int32Array): void {
  for (let word = 0; word < plane.length; word++) plane[word] ^= bits[word];
}
