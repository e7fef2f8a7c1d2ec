// A strategy for surrounding the robber on a dense graph. docs/cop-solver.md proves it.
import type { Effort } from "../../../base/effort.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { Cops } from "../../rules/chase.ts";
import { unsafeVertices } from "./surround.ts";

export interface MatchingStrategy {
  readonly placement: number[];
  /** Cop `i` goes from `from[i]` to `to[i]`. Each move comes after those that follow it in play. */
  readonly moves: readonly { robber: number; from: Cops; to: Cops }[];
}

/** The cost of looking up an edge, in search steps. */
const LOOKUP_WORK = 4;
const UNMATCHED = -1;

/** Finds by augmenting paths how the cops can occupy `targets` in one turn, or returns null. */
function findMove(graph: Graph, cops: Cops, targets: Cops, effort: Effort): Cops | null {
  const isNear = (from: number, to: number): boolean => from === to || graph.hasEdge(from, to);
  const copByTarget = targets.map(() => UNMATCHED);
  const assign = (cop: number, visited: Set<number>): boolean => {
    effort.spend(LOOKUP_WORK * targets.length);
    const canReach = (target: number): boolean => isNear(cops[cop], targets[target]);
    let target = copByTarget.findIndex((other, i) => other === UNMATCHED && canReach(i));
    visited.add(cop);
    if (target < 0) {
      target = copByTarget.findIndex((other, i) =>
        canReach(i) && !visited.has(other) && assign(other, visited)
      );
    }
    if (target >= 0) copByTarget[target] = cop;
    return target >= 0;
  };
  if (!cops.every((_, cop) => assign(cop, new Set()))) return null;
  return cops.map((_, cop) => targets[copByTarget.indexOf(cop)]);
}

/**
 * Gives each vertex a team that surrounds a robber there, or forces him to an earlier vertex of
 * `unsafeVertices`. Returns null unless the cops can always reach the next team in one turn.
 */
export function findMatchingStrategy(
  graph: Graph,
  cops: number,
  effort: Effort,
): MatchingStrategy | null {
  effort.spend(LOOKUP_WORK * graph.order * graph.order);
  const unsafe = unsafeVertices(graph, cops, cops);
  if (unsafe.length < graph.order) return null;
  /** The team of each vertex that comes after the current one. */
  const teams = new Map<number, number[]>();
  const moves: MatchingStrategy["moves"][number][] = [];
  let placement: number[] | undefined;
  for (const robber of unsafe.toReversed()) {
    const neighbors = [...graph.neighbors(robber)];
    const later = neighbors.filter((v) => teams.has(v));
    const required = neighbors.length <= cops ? neighbors : [robber, ...later];
    const team = [...new Set([...required, ...neighbors, ...unsafe])].slice(0, cops);
    teams.set(robber, team);
    placement ??= team;
    for (const from of [placement, ...later.map((v) => teams.get(v)!)]) {
      if (from.includes(robber)) continue;
      const to = findMove(graph, from, team, effort);
      if (!to) return null;
      moves.push({ robber, from, to });
    }
  }
  return { placement: placement!, moves: moves.reverse() };
}
