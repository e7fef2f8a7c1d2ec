// The engines that solve a game by filling a table of all its positions.
import { LimitError } from "../../../base/errors.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import type { Capture } from "../bounds/witness.ts";
import { PlainTable } from "./plain_table.ts";
import { SmallTable } from "../small/small_table.ts";
import { estimateFogTable, fillFogTables } from "../fog/fog_solver.ts";
import type { CaptureTable } from "./capture_table.ts";
import { checkWorkLimit } from "./kernel_table.ts";
import { findLayoutCandidates, type LayoutCandidate } from "./layout/candidates.ts";
import { kernelSupports } from "./layout/table_game.ts";
import { TableChoice, type TableRequest } from "./table_choice.ts";
import type { TableRunner } from "./table_runner.ts";

export interface TableCost {
  /** The size without lookup tables and move lists, which are small compared with a large table. */
  readonly bytes: number;
  /** The estimated 16-byte operations in one round. A core does about 10^9 of them a second. */
  readonly work: number;
  /** Whether the table is within the runner's memory limit. */
  readonly fits: boolean;
}

/** A table that has been sized but not allocated. Filling it may throw a `LimitError`. */
export interface SizedTable extends TableCost {
  /** The expected number of rounds, if it does not depend on the graph. */
  readonly rounds?: number;
  /** Returns null if the robber escapes. For the goal "decide", a faster capture may exist. */
  findCapture(maxWork: number): Capture | null;
}

interface PlayableTable extends SizedTable {
  open(maxWork: number): CaptureTable;
}

export interface TableEngine<Table extends SizedTable = SizedTable> {
  readonly name: string;
  supports(rules: CopRules): boolean;
  /** Returns undefined if the engine does not handle this game. */
  size(request: TableRequest, runner: TableRunner): Table | undefined;
}

const SMALL_TABLE_ROUNDS = 5;
/** A census solves many graphs under the same rules, so the last `SmallTable` is reused. */
let lastSmall: { rules: CopRules; runner: TableRunner; table: SmallTable } | undefined;

/** On a very small graph, this engine finishes before the kernel would be set up. */
const SMALL_ENGINE: TableEngine = {
  name: "small table",
  supports: (rules) => !rules.hasState,
  size({ graph, rules, cops }, runner) {
    if (lastSmall?.rules !== rules || lastSmall.runner !== runner) {
      lastSmall = { rules, runner, table: new SmallTable(rules, runner.memoryLimit) };
    }
    const { table } = lastSmall;
    if (!table.accepts(graph.order, cops)) return undefined;
    const stepsPerVertex = 1 + graph.targets.length / graph.order;
    const work = SmallTable.countCells(graph.order, cops) * stepsPerVertex;
    const findCapture = (): Capture | null => table.fastestCapture(graph, cops);
    return { bytes: 0, work, fits: true, rounds: SMALL_TABLE_ROUNDS, findCapture };
  },
};

/** The layouts last found for each graph. Finding them again would repeat a symmetry search. */
const lastCandidates = new WeakMap<Graph, { key: string; candidates: LayoutCandidate[] }>();

const KERNEL_ENGINE: TableEngine<PlayableTable> = {
  name: "kernel table",
  supports: (rules) => !rules.hasState && kernelSupports(rules),
  size(request, runner) {
    const { graph, rules, cops } = request;
    if (graph.order === 0 || cops === 0) return undefined;
    const key = `${cops} ${rules.name}`;
    if (lastCandidates.get(graph)?.key !== key) {
      lastCandidates.set(graph, { key, candidates: findLayoutCandidates(graph, rules, cops) });
    }
    const choice = TableChoice.best(request, lastCandidates.get(graph)!.candidates, runner);
    return {
      bytes: choice.bytes,
      work: choice.work,
      fits: choice.fits(runner),
      findCapture: () => choice.fastestCapture(runner),
      open: (maxWork) => choice.open(runner, maxWork),
    };
  },
};

const PLAIN_ENGINE: TableEngine<PlayableTable> = {
  name: "plain table",
  supports: (rules) => !rules.hasState,
  size({ graph, rules, cops }, runner) {
    const { bytes, work } = PlainTable.cost(graph, rules, cops);
    const open = (): PlainTable => new PlainTable(graph, rules, cops, runner.memoryLimit);
    return { bytes, work, fits: runner.fits(bytes), open, findCapture: () => open().findCapture() };
  },
};

const FOG_ENGINE: TableEngine = {
  name: "fog table",
  supports: (rules) => rules.hasFog,
  size({ graph, rules, cops, goal }, runner) {
    const game = { graph, cops, sight: rules.properties.sight };
    const findCapture = (maxWork: number): Capture | null => {
      for (const table of fillFogTables(game, runner, { keepsHistory: false, maxWork })) {
        if (table.capture && (goal === "decide" || table.isExact)) return table.capture;
      }
      return null;
    };
    return { ...estimateFogTable(game, runner), rounds: 1, findCapture };
  },
};

/** The engines, fastest first. The first one that handles a game is used for it. */
export const TABLE_ENGINES: readonly TableEngine[] = [
  SMALL_ENGINE,
  KERNEL_ENGINE,
  PLAIN_ENGINE,
  FOG_ENGINE,
];

/** Sizes the table of the first engine that handles the game, or returns undefined if none does. */
export function sizeTable<Table extends SizedTable>(
  engines: readonly TableEngine<Table>[],
  request: TableRequest,
  runner: TableRunner,
): Table | undefined {
  for (const engine of engines) {
    const table = engine.supports(request.rules) && engine.size(request, runner);
    if (table) return table;
  }
}

export function describeUnsupported(rules: CopRules): string {
  return `no table supports the rules "${rules.name}"`;
}

/** Sizes a table that can be opened for play. Returns undefined if none supports the rules. */
export function sizePlayableTable(
  request: TableRequest,
  runner: TableRunner,
): PlayableTable | undefined {
  return sizeTable([KERNEL_ENGINE, PLAIN_ENGINE], request, runner);
}

/**
 * Computes the capture time of every position. Throws a `LimitError` if no table supports the rules,
 * if the table does not fit, or after `maxWork`.
 */
export function openTable(
  graph: Graph,
  rules: CopRules,
  cops: number,
  runner: TableRunner,
  maxWork = Infinity,
): CaptureTable {
  const table = sizePlayableTable({ graph, rules, cops, goal: "play" }, runner);
  if (!table) throw new LimitError(describeUnsupported(rules));
  checkWorkLimit(table.work, maxWork);
  return table.open(maxWork);
}
