import type { Graph } from "../../../graph/graph.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Capture } from "../bounds/witness.ts";
import { rankTeam, teamCount, unrankTeam } from "../table/teams.ts";
import { SMALL_GRAPH } from "./small_graph.ts";
import { SmallRules } from "./small_rules.ts";

const { MAX_ORDER, NO_CAPTURE, UNKNOWN, neighborhoods, lowest } = SMALL_GRAPH;

/** For a larger table the kernel is faster, even with the time that it takes to set up. */
const MAX_CELLS = 50_000;
/** A cell is one word in `safe`, in `open` and in each of the two `partialTables`. */
const BYTES_PER_CELL = 16;

const safe = new Int32Array(MAX_CELLS);
const open = new Int32Array(MAX_CELLS);
/** These are indexed by the team of cops who have moved, and then by the team of the others. */
const partialTables = [new Int32Array(MAX_CELLS), new Int32Array(MAX_CELLS)];
const successors = new Int32Array(MAX_ORDER);
const indexInSubgraph = new Int32Array(MAX_ORDER);
const byTarget = new Int32Array(MAX_ORDER);

/** Lookup tables for the teams of one size, by rank. */
interface TeamTables {
  /** For each limit, the number of teams on the vertices below it. */
  readonly countBelow: Int32Array;
  readonly vertexSets: Int32Array;
  /** At `order * rank + vertex`, the rank of the team with one more cop on that vertex. */
  withCop?: Int32Array;
}

const teamTableCache: TeamTables[][] = [];

/**
 * Runs the rounds of solver/table/round.ts with one word for each row. On the graphs of a census,
 * it finishes in less time than the kernel takes to set up.
 */
export class SmallTable {
  readonly oneCopMoves: boolean;
  readonly #rules?: SmallRules;
  readonly #maxCells: number;
  #cops = 0;
  #winnerRank = 0;

  constructor(rules: CopRules, memory = Infinity) {
    this.oneCopMoves = rules.properties.oneCopMoves;
    if (SmallRules.supports(rules)) this.#rules = new SmallRules(rules.properties);
    this.#maxCells = Math.min(MAX_CELLS, memory / BYTES_PER_CELL);
  }

  /** A round computes a cell for each team and each choice of which cops have moved. */
  static countCells(order: number, cops: number): number {
    return teamCount(2 * order, cops);
  }

  accepts(order: number, cops: number): boolean {
    return this.#rules !== undefined && order > 0 && order <= MAX_ORDER &&
      SmallTable.countCells(order, cops) <= this.#maxCells;
  }

  /** A best placement for the last capture that was found, numbered within its subgraph. */
  get placement(): number[] {
    return unrankTeam(this.#winnerRank, this.#cops);
  }

  /** Returns null if the robber escapes. The table must accept the game. */
  fastestCapture({ order, offsets, targets }: Graph, cops: number): Capture | null {
    for (let v = 0, slot = 0; v < order; v++) {
      successors[v] = 0;
      for (; slot < offsets[v + 1]; slot++) successors[v] |= 1 << targets[slot];
    }
    const time = this.#solve(order, cops);
    return time === NO_CAPTURE ? null : { time, placement: this.placement };
  }

  /** Solves a subgraph of the graph in small_graph.ts. Returns `UNKNOWN` if it is too large. */
  captureTime(set: number, cops: number): number {
    let order = 0;
    for (let rest = set; rest; rest &= rest - 1) indexInSubgraph[lowest(rest)] = order++;
    if (!this.accepts(order, cops)) return UNKNOWN;
    for (let rest = set, v = 0; rest; rest &= rest - 1, v++) {
      successors[v] = 0;
      for (let ends = neighborhoods[lowest(rest)] & set; ends; ends &= ends - 1) {
        successors[v] |= 1 << indexInSubgraph[lowest(ends)];
      }
    }
    return this.#solve(order, cops);
  }

  #solve(order: number, cops: number): number {
    const rules = this.#rules!;
    rules.load(order, successors);
    const moveCops = this.oneCopMoves ? moveAnyOneCop : moveAllCops;
    const { vertexSets } = teamTables(order, cops);
    for (let round = 0, hasChanged = true; hasChanged; round++) {
      const afterMove = round === 0 ? undefined : moveCops(rules, cops);
      hasChanged = false;
      for (let team = 0; team < vertexSets.length; team++) {
        const row = afterMove ? safe[team] & afterMove[team] : rules.uncaptured(vertexSets[team]);
        if (row === 0) {
          this.#cops = cops;
          this.#winnerRank = team;
          return round;
        }
        if (afterMove && row === safe[team]) continue;
        hasChanged = true;
        safe[team] = row;
        open[team] = rules.canReach(row, vertexSets[team]);
      }
    }
    return NO_CAPTURE;
  }
}

/** Returns, for each team, the robber's vertices that are open after every move of that team. */
function moveAllCops(rules: SmallRules, cops: number): Int32Array {
  let after: Int32Array = open;
  for (let unmoved = 1; unmoved <= cops; unmoved++) {
    const before = partialTables[unmoved % 2];
    moveHighestCop(rules, cops - unmoved, unmoved, after, before);
    after = before;
  }
  return after;
}

/** Fills the partial table `before` from `after`, in which one more cop has moved. */
function moveHighestCop(
  { order, stepStarts, stepTargets, stepForbidden }: SmallRules,
  moved: number,
  unmoved: number,
  after: Int32Array,
  before: Int32Array,
): void {
  const withCop = ranksWithCop(order, moved);
  const { countBelow } = teamTables(order, unmoved - 1);
  const rowLength = countBelow[order];
  for (let first = 0, cell = 0; first < withCop.length; first += order) {
    for (let to = 0; to < order; to++) byTarget[to] = rowLength * withCop[first + to];
    for (let from = 0; from < order; from++) {
      const start = stepStarts[from];
      const end = stepStarts[from + 1];
      const lowerTeams = countBelow[from + 1];
      for (let lower = 0; lower < lowerTeams; lower++) {
        let row = ~0;
        for (let step = start; step < end; step++) {
          row &= after[byTarget[stepTargets[step]] + lower] | stepForbidden[step];
        }
        before[cell++] = row;
      }
    }
  }
}

/** This is `moveAllCops` for rules in which one cop moves. Such rules never forbid a step. */
function moveAnyOneCop({ order, stepStarts, stepTargets }: SmallRules, cops: number): Int32Array {
  const withCop = ranksWithCop(order, cops - 1);
  const before = partialTables[0].fill(~0, 0, teamTables(order, cops).vertexSets.length);
  for (let others = 0; others < withCop.length; others += order) {
    for (let to = 0; to < order; to++) byTarget[to] = open[withCop[others + to]];
    for (let from = 0, step = 0; from < order; from++) {
      let row = ~0;
      for (const end = stepStarts[from + 1]; step < end; step++) row &= byTarget[stepTargets[step]];
      before[withCop[others + from]] &= row;
    }
  }
  return before;
}

function teamTables(order: number, size: number): TeamTables {
  const bySize = teamTableCache[order] ??= [];
  return bySize[size] ??= {
    countBelow: Int32Array.from({ length: order + 1 }, (_, limit) => teamCount(limit, size)),
    vertexSets: new Int32Array(teamCount(order, size))
      .map((_, rank) => unrankTeam(rank, size).reduce((set, vertex) => set | 1 << vertex, 0)),
  };
}

function ranksWithCop(order: number, size: number): Int32Array {
  return teamTables(order, size).withCop ??= new Int32Array(order * teamCount(order, size))
    .map((_, i) => rankTeam([...unrankTeam(Math.floor(i / order), size), i % order]));
}
