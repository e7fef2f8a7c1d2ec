import type { Effort } from "../../../base/effort.ts";
import type { Graph } from "../../../graph/graph.ts";
import type { CopRules } from "../../rules/cop_rules.ts";
import { findCover, greedyDominatingSet, leastRadius } from "./covers.ts";
import { ForestCovers } from "./forest_covers.ts";
import { findShortWin, MOST_SHORT_TURNS } from "./short_win.ts";
import type { WitnessedCapture } from "./witness.ts";

/** A fastest capture, or else the least time that has not been ruled out. */
export type QuickCapture = WitnessedCapture | { readonly leastTime: number };

/** Runs a search on a limited effort; undefined if that was not enough. */
export type Attempt = <T>(kind: "cover" | "search", search: (effort: Effort) => T) => T | undefined;

/**
 * Looks for a capture that is as soon as the distances allow, which makes it a fastest one. There
 * must be fewer cops than vertices. Without `attempt`, it searches for nothing.
 */
export function quickCapture(
  graph: Graph,
  rules: CopRules,
  cops: number,
  attempt?: Attempt,
): QuickCapture {
  if (rules.allows("trees", graph) && graph.size === graph.order - 1) {
    const covers = new ForestCovers(graph);
    const time = covers.leastRadius(cops);
    return { time, placement: covers.leastCover(time), witness: { method: "trees" } };
  }
  if (!rules.allows("occupation", graph)) return { leastTime: 0 };
  const cover = (radius: number): number[] | null | undefined =>
    attempt?.("cover", (effort) => findCover(graph, cops, radius, effort));

  const hasDistances = rules.allows("distances", graph);
  let leastTime = hasDistances ? leastRadius(graph, cops) : 1;
  if (leastTime === 1 && rules.allows("domination", graph)) {
    const greedy = greedyDominatingSet(graph);
    const placement = greedy.length <= cops ? greedy : cover(1);
    if (placement) return { time: 1, placement, witness: { method: "domination" } };
    if (placement === null && hasDistances) leastTime++;
  }
  if (leastTime === 1 || !attempt || !rules.allows("shortSearch", graph)) return { leastTime };
  for (; leastTime <= MOST_SHORT_TURNS; leastTime++) {
    const hint = cover(leastTime);
    if (hint === null) continue;
    const goal = { cops, mostMoved: rules.on(graph).maxCopsMoved, turns: leastTime, hint };
    const win = attempt("search", (effort) => findShortWin(graph, goal, effort));
    if (!win) break;
    return { time: leastTime, placement: win.placement, witness: { method: "search", win } };
  }
  return { leastTime };
}
