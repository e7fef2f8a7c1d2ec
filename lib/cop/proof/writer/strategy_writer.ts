// Turns a table into a strategy that lists only the positions that can occur when it is followed.
import { Effort } from "../../../base/effort.ts";
import { LimitError } from "../../../base/errors.ts";
import { formatBytes, formatCount, formatNumber } from "../../../base/format.ts";
import { findSymmetry } from "../../../graph/symmetry/find_symmetry.ts";
import type { Permutation } from "../../../graph/symmetry/permutation.ts";
import type { SymmetryGroup } from "../../../graph/symmetry/symmetry_group.ts";
import { type LowerBoundProof, MAX_PROOF_BYTES, type UpperBoundProof } from "../format.ts";
import { PositionSet } from "../checker/position_set.ts";
import type { WitnessContext } from "../checker/witness_context.ts";
import { isImmediateWin } from "../checker/strategies.ts";
import type { Cops } from "../../rules/chase.ts";
import { catchLimitError } from "../../solver/budget.ts";
import type { CaptureTable } from "../../solver/table/capture_table.ts";
import type { TableRunner } from "../../solver/table/table_runner.ts";
import { openTable } from "../../solver/table/tables.ts";
import { teamCount } from "../../solver/table/teams.ts";

/** The limit on the cops' moves from all listed positions. The checker must examine each one. */
const MAX_CHECKED_MOVES = 1e8;
/** This many random elements nearly always generate a vertex's stabiliser. */
const STABILIZER_GENERATORS = 4;
const MAX_AUTOMORPHISMS = 48;

type CopsAndRobber = readonly [cops: Cops, robber: number];

/** Returns generators of the group and of the vertex stabilisers that `PositionSet` uses. */
function chooseAutomorphisms(symmetry: SymmetryGroup): Permutation[] {
  const chosen = new Map(symmetry.generators.map((each) => [each.join(), each]));
  const largestFirst = symmetry.orbits.toSorted((a, b) => b.length - a.length);
  for (const orbit of largestFirst.slice(0, MAX_AUTOMORPHISMS)) {
    const { generators } = symmetry.stabilizer(orbit[0]);
    for (const each of generators.slice(0, STABILIZER_GENERATORS)) chosen.set(each.join(), each);
  }
  return [...chosen.values()].slice(0, MAX_AUTOMORPHISMS);
}

/** The positions that a strategy lists. Adding too many throws a `LimitError`. */
class PositionList {
  readonly positions: CopsAndRobber[] = [];
  readonly set: PositionSet;
  #moves = 0;

  /** Each position takes `entryBytes` in the file. */
  constructor(
    private readonly setting: WitnessContext,
    cops: number,
    private readonly generators: Permutation[],
    private readonly entryBytes: number,
  ) {
    this.set = new PositionSet(setting.graph.order, cops, generators, new Effort(Infinity));
  }

  get automorphisms(): number[][] {
    return this.positions.length > 0 ? this.generators.map((images) => [...images]) : [];
  }

  add(cops: Cops, robber: number): void {
    const { chase } = this.setting;
    const steps = cops.map((cop) => chase.copSteps(cop, robber).length);
    this.#moves += steps.reduce((a, b) => chase.maxCopsMoved === 1 ? a + b : a * b);
    if (this.#moves > MAX_CHECKED_MOVES) {
      throw new LimitError(
        `it passes the limit of ${formatNumber(MAX_CHECKED_MOVES)} moves to check`,
      );
    }
    this.positions.push(this.set.moveRobberToRoot(cops, robber));
    if (this.positions.length * this.entryBytes > MAX_PROOF_BYTES) {
      throw new LimitError(`it passes the limit of ${formatBytes(MAX_PROOF_BYTES)}`);
    }
    this.set.add(cops, robber);
  }
}

/** Writes the strategy of the side that wins with some number of cops on one graph. */
export class StrategyWriter {
  readonly #symmetry: SymmetryGroup;
  #openedTable?: CaptureTable;

  constructor(
    private readonly setting: WitnessContext,
    private readonly cops: number,
    private readonly runner: TableRunner,
  ) {
    this.#symmetry = findSymmetry(setting.graph, setting.allows("symmetry") ? undefined : 0);
  }

  /** Returns positions that the robber can always return to, whatever the cops do. */
  writeEvasion(): LowerBoundProof {
    const { chase, graph } = this.setting;
    return this.#writeStrategy("the robber's strategy", 1 + this.cops, (list) => {
      const longestOrbit = this.#symmetry.orbits.reduce((a, b) => Math.max(a, b.length), 1);
      // The robber needs a start against every team, and a position covers one orbit of teams.
      if (teamCount(graph.order, this.cops) / longestOrbit > list.set.capacity) {
        throw new LimitError(
          `it passes the limit of ${formatNumber(list.set.capacity)} positions`,
        );
      }
      const table = this.#table;
      const addSafeChoice = (cops: Cops, choices: number[]): void => {
        if (choices.some((to) => list.set.has(cops, to))) return;
        // Always choosing the lowest safe vertex keeps the robber in a small part of the graph.
        const safe = choices.sort((a, b) => a - b)
          .find((to) => table.turnsToCapture(cops, to) === Infinity);
        list.add(cops, safe!);
      };
      list.set.forEachPlacement((cops) => {
        const hasStart = chase.someRobberStart(cops, (start) => list.set.has(cops, start));
        if (!hasStart) addSafeChoice(cops, chase.robberStarts(cops));
      });
      for (const [cops, robber] of list.positions) {
        chase.forEachTeamMove(cops, robber, (to) => {
          if (list.set.markVisited(to, robber)) addSafeChoice(to, chase.robberMoves(to, robber));
        });
      }
      const positions = list.positions.map(([cops, robber]) => [robber, ...cops]);
      return { kind: "evasion", automorphisms: list.automorphisms, positions };
    });
  }

  /** Returns a placement and the cops' move in each position that can follow from it. */
  writeCapture(): UpperBoundProof {
    return this.#writeStrategy("the cops' strategy", 1 + 2 * this.cops, (list) => {
      const [start] = this.#table.bestPlacements(1);
      const isUnlisted = (cops: Cops, robber: number): boolean =>
        !isImmediateWin(this.setting, cops, robber) && !list.set.has(cops, robber);
      const addReplies = (cops: Cops, choices: number[]): void => {
        for (const to of choices) if (isUnlisted(cops, to)) list.add(cops, to);
      };
      addReplies(start, this.setting.chase.robberStarts(start));
      const found: { turns: number; move: number[] }[] = [];
      for (const [cops, robber] of list.positions) {
        const turns = this.#table.turnsToCapture(cops, robber);
        const { to, replies } = this.#bestMove([cops, robber], turns, isUnlisted);
        addReplies(to, replies);
        found.push({ turns, move: [robber, ...cops, ...to] });
      }
      const moves = found.sort((a, b) => a.turns - b.turns).map(({ move }) => move);
      return { kind: "strategy", automorphisms: list.automorphisms, start, moves };
    });
  }

  get #table(): CaptureTable {
    const { graph, rules } = this.setting;
    this.#openedTable ??= openTable(graph, rules, this.cops, this.runner);
    return this.#openedTable;
  }

  /** Among the moves that capture within `turns`, returns one that adds the fewest positions. */
  #bestMove(
    [cops, robber]: CopsAndRobber,
    turns: number,
    isUnlisted: (cops: Cops, robber: number) => boolean,
  ): { to: Cops; replies: number[] } {
    const { chase } = this.setting;
    let best = { to: cops, replies: [] as number[], added: Infinity };
    chase.forEachTeamMove(cops, robber, (to) => {
      if (best.added === 0) return;
      const replies = chase.isCaught(to, robber) ? [] : chase.robberMoves(to, robber);
      if (replies.some((reply) => this.#table.turnsToCapture(to, reply) >= turns)) return;
      const added = replies.filter((reply) => isUnlisted(to, reply)).length;
      if (added < best.added) best = { to, replies, added };
    });
    return best;
  }

  /** Calls `write` with an empty list, and adds the strategy's size to any `LimitError`. */
  #writeStrategy<T>(title: string, entryLength: number, write: (list: PositionList) => T): T {
    const { order } = this.setting.graph;
    const entryBytes = entryLength * `${order - 1},`.length + "[]".length;
    const automorphisms = chooseAutomorphisms(this.#symmetry);
    const result = catchLimitError(() =>
      write(new PositionList(this.setting, this.cops, automorphisms, entryBytes))
    );
    if (!(result instanceof LimitError)) return result;
    const maxPositions = teamCount(order, this.cops) * this.#symmetry.orbits.length;
    const team = formatCount(this.cops, "cop");
    throw new LimitError(
      `${title} with ${team} has up to ${formatNumber(maxPositions)} positions, ` +
        `or ${formatBytes(maxPositions * entryBytes)}, and ${result.reason}`,
    );
  }
}
