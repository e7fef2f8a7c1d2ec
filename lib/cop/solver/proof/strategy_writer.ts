// Turns a table into a strategy, which lists only the positions that play by it can reach.
import { Effort } from "../../../base/effort.ts";
import { LimitError } from "../../../base/errors.ts";
import { formatBytes, formatCount, formatNumber } from "../../../base/format.ts";
import { findSymmetry } from "../../../graph/symmetry/find_symmetry.ts";
import type { Permutation } from "../../../graph/symmetry/permutation.ts";
import type { Symmetry } from "../../../graph/symmetry/symmetry.ts";
import { type Lower, MAX_PROOF_BYTES, type Upper } from "../../proof/format.ts";
import { PositionSet } from "../../proof/positions.ts";
import type { Setting } from "../../proof/setting.ts";
import { isPlainWin } from "../../proof/strategies.ts";
import type { Cops } from "../../rules/chase.ts";
import { orLimit } from "../budget.ts";
import type { CaptureTable } from "../table/capture_table.ts";
import type { TableRunner } from "../table/table_runner.ts";
import { openTable } from "../table/tables.ts";
import { teamCount } from "../table/teams.ts";

/** The cops' moves, over all listed positions, that the writer and the checker can get through. */
const MOST_MOVES = 1e8;
/** This many random elements nearly always generate a vertex's stabiliser. */
const STABILISER_GENERATORS = 4;
const MOST_AUTOMORPHISMS = 48;

type Position = readonly [cops: Cops, robber: number];

/** The group's generators, and those of the stabilisers that `PositionSet` will want. */
function automorphismsFor(symmetry: Symmetry): Permutation[] {
  const chosen = new Map(symmetry.generators.map((each) => [each.join(), each]));
  const largestFirst = symmetry.orbits.toSorted((a, b) => b.length - a.length);
  for (const orbit of largestFirst.slice(0, MOST_AUTOMORPHISMS)) {
    const { generators } = symmetry.stabiliser(orbit[0]);
    for (const each of generators.slice(0, STABILISER_GENERATORS)) chosen.set(each.join(), each);
  }
  return [...chosen.values()].slice(0, MOST_AUTOMORPHISMS);
}

/** The positions of a strategy so far. It throws a `LimitError` once they are too many. */
class Listing {
  readonly positions: Position[] = [];
  readonly set: PositionSet;
  readonly #setting: Setting;
  readonly #automorphisms: Permutation[];
  readonly #mostPositions: number;
  #moves = 0;

  /** An entry in the file takes `entryBytes`. */
  constructor(setting: Setting, cops: number, automorphisms: Permutation[], entryBytes: number) {
    this.#setting = setting;
    this.#automorphisms = automorphisms;
    this.#mostPositions = Math.floor(MAX_PROOF_BYTES / entryBytes);
    this.set = new PositionSet(setting.graph.order, cops, automorphisms, new Effort(Infinity));
  }

  get automorphisms(): number[][] {
    return this.positions.length > 0 ? this.#automorphisms.map((images) => [...images]) : [];
  }

  add(cops: Cops, robber: number): void {
    const { chase } = this.#setting;
    const steps = cops.map((cop) => chase.copSteps(cop, robber).length);
    this.#moves += steps.reduce((a, b) => chase.maxCopsMoved === 1 ? a + b : a * b);
    if (this.#moves > MOST_MOVES) {
      throw new LimitError(`it passes the limit of ${formatNumber(MOST_MOVES)} moves to check`);
    }
    if (this.positions.push(this.set.onRoot(cops, robber)) > this.#mostPositions) {
      throw new LimitError(`it passes the limit of ${formatBytes(MAX_PROOF_BYTES)}`);
    }
    this.set.add(cops, robber);
  }
}

/** Writes the strategy of the side that wins with some number of cops on one graph. */
export class StrategyWriter {
  readonly #setting: Setting;
  readonly #cops: number;
  readonly #runner: TableRunner;
  readonly #symmetry: Symmetry;
  #openedTable?: CaptureTable;

  constructor(setting: Setting, cops: number, runner: TableRunner) {
    this.#setting = setting;
    this.#cops = cops;
    this.#runner = runner;
    this.#symmetry = findSymmetry(setting.graph, setting.allows("symmetry") ? undefined : 0);
  }

  evasion(): Lower {
    const { chase, graph } = this.#setting;
    return this.#withListing("the robber's strategy", 1 + this.#cops, (listing) => {
      const longestOrbit = this.#symmetry.orbits.reduce((a, b) => Math.max(a, b.length), 1);
      // He needs a start against every team, and a position that is held serves few teams.
      if (teamCount(graph.order, this.#cops) / longestOrbit > listing.set.capacity) {
        throw new LimitError(
          `it passes the limit of ${formatNumber(listing.set.capacity)} positions`,
        );
      }
      const table = this.#table;
      const choose = (cops: Cops, choices: number[]): void => {
        if (choices.some((to) => listing.set.has(cops, to))) return;
        // Always taking the lowest keeps him to a small part of the graph.
        const safe = choices.sort((a, b) => a - b)
          .find((to) => table.turnsToCapture(cops, to) === Infinity);
        listing.add(cops, safe!);
      };
      listing.set.forEachPlacement((cops) => {
        const hasStart = chase.someRobberStart(cops, (start) => listing.set.has(cops, start));
        if (!hasStart) choose(cops, chase.robberStarts(cops));
      });
      for (const [cops, robber] of listing.positions) {
        chase.forEachTeamMove(cops, robber, (to) => {
          if (listing.set.isFirstMeeting(to, robber)) choose(to, chase.robberMoves(to, robber));
        });
      }
      const positions = listing.positions.map(([cops, robber]) => [robber, ...cops]);
      return { kind: "evasion", automorphisms: listing.automorphisms, positions };
    });
  }

  capture(): Upper {
    return this.#withListing("the cops' strategy", 1 + 2 * this.#cops, (listing) => {
      const [start] = this.#table.bestPlacements(1);
      const isOpen = (cops: Cops, robber: number): boolean =>
        !isPlainWin(this.#setting, cops, robber) && !listing.set.has(cops, robber);
      const answer = (cops: Cops, choices: number[]): void => {
        for (const to of choices) if (isOpen(cops, to)) listing.add(cops, to);
      };
      answer(start, this.#setting.chase.robberStarts(start));
      const found: { turns: number; move: number[] }[] = [];
      for (const [cops, robber] of listing.positions) {
        const turns = this.#table.turnsToCapture(cops, robber);
        const { to, replies } = this.#bestMove([cops, robber], turns, isOpen);
        answer(to, replies);
        found.push({ turns, move: [robber, ...cops, ...to] });
      }
      const moves = found.sort((a, b) => a.turns - b.turns).map(({ move }) => move);
      return { kind: "strategy", automorphisms: listing.automorphisms, start, moves };
    });
  }

  get #table(): CaptureTable {
    const { graph, rules } = this.#setting;
    return this.#openedTable ??= openTable(graph, rules, this.#cops, this.#runner);
  }

  /** Of the moves that capture within `turns`, one that opens the fewest new positions. */
  #bestMove(
    [cops, robber]: Position,
    turns: number,
    isOpen: (cops: Cops, robber: number) => boolean,
  ): { to: Cops; replies: number[] } {
    const { chase } = this.#setting;
    let best = { to: cops, replies: [] as number[], opened: Infinity };
    chase.forEachTeamMove(cops, robber, (to) => {
      if (best.opened === 0) return;
      const replies = chase.isCaught(to, robber) ? [] : chase.robberMoves(to, robber);
      if (replies.some((reply) => this.#table.turnsToCapture(to, reply) >= turns)) return;
      const opened = replies.filter((reply) => isOpen(to, reply)).length;
      if (opened < best.opened) best = { to, replies, opened };
    });
    return best;
  }

  /** Runs `write`, and gives any refusal the size of what was refused. */
  #withListing<T>(what: string, entryLength: number, write: (listing: Listing) => T): T {
    const { order } = this.#setting.graph;
    const entryBytes = entryLength * `${order - 1},`.length + "[]".length;
    const automorphisms = automorphismsFor(this.#symmetry);
    const result = orLimit(() =>
      write(new Listing(this.#setting, this.#cops, automorphisms, entryBytes))
    );
    if (!(result instanceof LimitError)) return result;
    const most = teamCount(order, this.#cops) * this.#symmetry.orbits.length;
    throw new LimitError(
      `${what} with ${formatCount(this.#cops, "cop")} has up to ${formatNumber(most)} positions, ` +
        `or ${formatBytes(most * entryBytes)}, and ${result.reason}`,
    );
  }
}
