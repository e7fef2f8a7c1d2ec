import { formatBytes } from "../../../base/format.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Chase, Cops } from "../../rules/chase.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Capture } from "../bounds/witness.ts";
import { DEFAULT_MEMORY_LIMIT, tableTooLargeError } from "./table_runner.ts";
import { rankTeam, teamCount, unrankTeam } from "./teams.ts";

const NEVER = 2 ** 31 - 1;
/** The length of the longest typed array that every runtime can allocate. */
const MAX_POSITIONS = 2 ** 30;
/** Each position has an entry in `#turns` and one in `#isTrapped`. */
const BYTES_PER_POSITION = 5;
/** The cost of calling the rules for one position, in operations of the kernel. */
const WORK_PER_POSITION = 1000;

/**
 * Computes the capture time of every position by retrograde analysis: round R marks the positions
 * that the cops win in R turns. It only calls `Chase`, so it supports any variant without state of
 * its own, but it is much slower than the kernel.
 */
export class PlainTable {
  readonly #chase: Chase;
  readonly #cops: number;
  readonly #order: number;
  readonly #teams: number;
  /** The cop turns until capture with the cops to move, indexed by team and then by robber. */
  readonly #turns: Int32Array;
  /** With the robber to move, whether he is caught within the rounds computed so far. */
  readonly #isTrapped: Uint8Array;

  /** Returns the memory that the table needs, and an estimate of the work of one round. */
  static cost(graph: Graph, rules: CopRules, cops: number): { bytes: number; work: number } {
    const teams = teamCount(graph.order, cops);
    const positions = teams * graph.order;
    const steps = 1 + graph.targets.length / Math.max(1, graph.order);
    const movers = Math.min(cops, rules.createChase(graph).maxCopsMoved);
    const moves = Math.min(teams, cops * steps ** movers);
    return { bytes: BYTES_PER_POSITION * positions, work: positions * (WORK_PER_POSITION + moves) };
  }

  /** Throws a `LimitError` if it would take more than `memory` bytes. */
  constructor(graph: Graph, rules: CopRules, cops: number, memory = DEFAULT_MEMORY_LIMIT) {
    const { bytes } = PlainTable.cost(graph, rules, cops);
    const limit = Math.min(memory, BYTES_PER_POSITION * MAX_POSITIONS);
    if (bytes > limit) {
      throw tableTooLargeError(
        graph.order,
        cops,
        bytes,
        `the memory limit of ${formatBytes(limit)}`,
      );
    }
    this.#chase = rules.createChase(graph);
    this.#cops = cops;
    this.#order = graph.order;
    this.#teams = teamCount(graph.order, cops);
    this.#turns = new Int32Array(this.#teams * this.#order).fill(NEVER);
    this.#isTrapped = new Uint8Array(this.#turns.length);

    this.#markCaptures();
    for (let round = 1, changed = true; changed; round++) {
      this.#markTraps();
      changed = this.#moveCops(round);
    }
  }

  /** Returns the cop turns until capture with the cops to move, or Infinity for an escape. */
  turnsToCapture(team: Cops, robber: number): number {
    const turns = this.#turns[rankTeam(team) * this.#order + robber];
    return turns === NEVER ? Infinity : turns;
  }

  /** Returns the cop turns until capture if the robber chooses his best start. */
  turnsAfterPlacing(team: Cops): number {
    return this.#chase.robberStarts(team)
      .reduce((max, robber) => Math.max(max, this.turnsToCapture(team, robber)), 0);
  }

  /** Returns up to `count` winning placements, fastest first. */
  bestPlacements(count: number): number[][] {
    let best: { team: number[]; turns: number }[] = [];
    const trim = (): void => {
      best = best.sort((a, b) => a.turns - b.turns).slice(0, count);
    };
    for (const [team] of this.#rows()) {
      const turns = this.turnsAfterPlacing(team);
      if (turns < Infinity) best.push({ team, turns });
      if (best.length > 2 * count) trim();
    }
    trim();
    return best.map(({ team }) => team);
  }

  /** Returns a fastest capture, or null if the robber escapes. */
  findCapture(): Capture | null {
    const [placement] = this.bestPlacements(1);
    return placement ? { time: this.turnsAfterPlacing(placement), placement } : null;
  }

  /** Yields each team with the index of its first position. */
  *#rows(): Generator<[team: number[], row: number]> {
    for (let rank = 0; rank < this.#teams; rank++) {
      yield [unrankTeam(rank, this.#cops), rank * this.#order];
    }
  }

  #markCaptures(): void {
    for (const [team, row] of this.#rows()) {
      for (let robber = 0; robber < this.#order; robber++) {
        if (!this.#chase.isCaught(team, robber)) continue;
        this.#turns[row + robber] = 0;
        this.#isTrapped[row + robber] = 1;
      }
    }
  }

  #markTraps(): void {
    for (const [team, row] of this.#rows()) {
      for (let robber = 0; robber < this.#order; robber++) {
        if (this.#isTrapped[row + robber]) continue;
        const moves = this.#chase.robberMoves(team, robber);
        if (moves.every((to) => this.#turns[row + to] !== NEVER)) this.#isTrapped[row + robber] = 1;
      }
    }
  }

  /** Returns whether the cops win any new position in this round. */
  #moveCops(round: number): boolean {
    let changed = false;
    for (const [team, row] of this.#rows()) {
      // Under most rules the cops' moves do not depend on the robber, so they are reused.
      let previousSteps = "";
      let nextRows: number[] = [];
      for (let robber = 0; robber < this.#order; robber++) {
        if (this.#turns[row + robber] !== NEVER) continue;
        const steps = team.map((cop) => this.#chase.copSteps(cop, robber)).join(";");
        if (steps !== previousSteps) {
          previousSteps = steps;
          nextRows = this.#chase.teamMoves(team, robber).map((to) => rankTeam(to) * this.#order);
        }
        if (!nextRows.some((next) => this.#isTrapped[next + robber])) continue;
        this.#turns[row + robber] = round;
        changed = true;
      }
    }
    return changed;
  }
}
