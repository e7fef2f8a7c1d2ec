import { type SpyGraph, toRoadMap } from "./course/spy_graph.ts";
import type { SpyBehavior } from "./rules/behavior.ts";
import type { SpyConfig } from "./rules/config.ts";
import { checkMapSize } from "./rules/scenario.ts";
import { solveScenario, type SpySolution } from "./solver/solve.ts";

export interface SpySolveOptions {
  spy?: SpyBehavior;
  /** The maximum number of search nodes. */
  effort?: number;
}

/**
 * Finds the best possible chance of winning under the standard rules, as `spy solve` does.
 *
 * ```ts
 * import { readArea, readConfig, solveSpy } from "../mod.ts";
 * const area = readArea("NODES\na\nb\nEDGES\na b 1\n");
 * console.log(solveSpy(area, readConfig("")).forcedWin); // true
 * ```
 */
export function solveSpy(
  area: SpyGraph,
  config: SpyConfig,
  { spy = "random", effort }: SpySolveOptions = {},
): SpySolution {
  const map = toRoadMap(area);
  checkMapSize(map);
  const hasOneWayRoads = [...area].some((node) =>
    node.getNeighbors().some((road) => !road.getNeighborNode().isNeighbor(node.getNodeName()))
  );
  return solveScenario({ map, config, spy, hasOneWayRoads }, { effort });
}
