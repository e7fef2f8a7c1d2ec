import { LimitError } from "../../base/errors.ts";
import { formatNumber } from "../../base/format.ts";
import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Chase, Cops } from "../rules/chase.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import type { TableRunner } from "./table/table_runner.ts";
import { openTable } from "./table/tables.ts";

export interface ValuedMove {
  /** Cop `i` goes to `cops[i]`. */
  readonly cops: Cops;
  /** Cop turns until capture, this one included. Infinity if the robber escapes. */
  readonly turns: number;
}

const MOST_MOVES = 1_000_000;

/** The vertices that matter to a robber on `vertex`. */
function verticesInPlay(graph: Graph, rules: CopRules, vertex: number): number[] {
  if (!rules.allows("components", graph)) return [...Array(graph.order).keys()];
  const [component] = components(graph, [vertex]);
  return [...component.sort()];
}

/**
 * Exact values of the positions that can follow from one. Where the rules allow it, the table
 * holds only the robber's component and the cops in it.
 */
export class PositionValues {
  readonly chase: Chase;
  /** Cop turns until capture, with the cops to move. Infinity if the robber escapes. */
  readonly turnsToCapture: (cops: Cops, robber: number) => number;

  /** Throws a `LimitError` if the table would not fit. */
  constructor(graph: Graph, rules: CopRules, cops: Cops, robber: number, runner: TableRunner) {
    this.chase = rules.on(graph);
    const vertices = verticesInPlay(graph, rules, robber);
    const indexes = new Map(vertices.map((vertex, index) => [vertex, index]));
    const inPlay = (team: Cops): number[] => team.flatMap((cop) => indexes.get(cop) ?? []);
    const size = inPlay(cops).length;
    const part = vertices.length === graph.order ? graph : graph.induced(vertices);
    const table = size > 0 ? openTable(part, rules, size, runner) : undefined;
    this.turnsToCapture = (team, at) =>
      table?.turnsToCapture(inPlay(team), indexes.get(at)!) ?? Infinity;
  }

  /** One move for each placement that the cops can reach, the fastest first. */
  copMoves(cops: Cops, robber: number): ValuedMove[] {
    const moves = this.chase.teamMoves(cops, robber, MOST_MOVES);
    if (!moves) throw new LimitError(`the cops have more than ${formatNumber(MOST_MOVES)} moves`);
    return moves.map((to) => ({ cops: to, turns: this.#turnsAfterMove(to, robber) }))
      .sort((a, b) => a.turns === b.turns ? 0 : a.turns - b.turns);
  }

  /** The first of `vertices` from which the robber lasts longest; undefined if there are none. */
  safest(cops: Cops, vertices: readonly number[]): number | undefined {
    const turns = vertices.map((vertex) => this.turnsToCapture(cops, vertex));
    return vertices[turns.indexOf(turns.reduce((a, b) => Math.max(a, b), 0))];
  }

  #turnsAfterMove(cops: Cops, robber: number): number {
    if (this.chase.isCaught(cops, robber)) return 1;
    const reply = this.safest(cops, this.chase.robberMoves(cops, robber));
    return reply === undefined ? 1 : 1 + this.turnsToCapture(cops, reply);
  }
}
