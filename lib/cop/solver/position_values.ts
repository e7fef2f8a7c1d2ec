import { LimitError } from "../../base/errors.ts";
import { formatNumber } from "../../base/format.ts";
import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Chase, Cops } from "../rules/chase.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import type { TableRunner } from "./table/table_runner.ts";
import { openTable } from "./table/tables.ts";

export interface ValuedMove {
  /** Cop `i` moves to `cops[i]`. */
  readonly cops: Cops;
  /** The cop turns until capture, including this one, or Infinity if the robber escapes. */
  readonly turns: number;
}

const MAX_LISTED_MOVES = 1_000_000;

/** Returns the robber's component, or all vertices if other components can affect the game. */
function relevantVertices(graph: Graph, rules: CopRules, vertex: number): number[] {
  if (!rules.allows("components", graph)) return [...Array(graph.order).keys()];
  const [component] = components(graph, [vertex]);
  return [...component.sort()];
}

/**
 * The exact capture times of all positions that can follow from a given one. If the rules allow it,
 * the table covers only the robber's component and the cops in it.
 */
export class PositionValues {
  readonly chase: Chase;
  /** Returns the cop turns until capture with the cops to move, or Infinity for an escape. */
  readonly turnsToCapture: (cops: Cops, robber: number) => number;

  /** Throws a `LimitError` if the table would not fit. */
  constructor(graph: Graph, rules: CopRules, cops: Cops, robber: number, runner: TableRunner) {
    this.chase = rules.createChase(graph);
    const vertices = relevantVertices(graph, rules, robber);
    const indexes = new Map(vertices.map((vertex, index) => [vertex, index]));
    const toSubgraph = (team: Cops): number[] => team.flatMap((cop) => indexes.get(cop) ?? []);
    const teamSize = toSubgraph(cops).length;
    const subgraph = vertices.length === graph.order ? graph : graph.induced(vertices);
    const table = teamSize > 0 ? openTable(subgraph, rules, teamSize, runner) : undefined;
    this.turnsToCapture = (team, vertex) =>
      table?.turnsToCapture(toSubgraph(team), indexes.get(vertex)!) ?? Infinity;
  }

  /** Returns one move for each placement that the cops can reach, fastest capture first. */
  copMoves(cops: Cops, robber: number): ValuedMove[] {
    const moves = this.chase.teamMoves(cops, robber, MAX_LISTED_MOVES);
    if (!moves) {
      throw new LimitError(`the cops have more than ${formatNumber(MAX_LISTED_MOVES)} moves`);
    }
    return moves.map((to) => ({ cops: to, turns: this.#turnsAfterMove(to, robber) }))
      .sort((a, b) => a.turns === b.turns ? 0 : a.turns - b.turns);
  }

  /** Returns the first of `vertices` where the robber lasts longest, if there are any. */
  safestVertex(cops: Cops, vertices: readonly number[]): number | undefined {
    const turns = vertices.map((vertex) => this.turnsToCapture(cops, vertex));
    return vertices[turns.indexOf(turns.reduce((a, b) => Math.max(a, b), 0))];
  }

  #turnsAfterMove(cops: Cops, robber: number): number {
    if (this.chase.isCaught(cops, robber)) return 1;
    const reply = this.safestVertex(cops, this.chase.robberMoves(cops, robber));
    return reply === undefined ? 1 : 1 + this.turnsToCapture(cops, reply);
  }
}
