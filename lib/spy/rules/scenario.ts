import { InputError } from "../../base/errors.ts";
import { compareNames } from "../../base/format.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import type { SpyBehavior } from "./behavior.ts";
import type { SpyConfig } from "./config.ts";
import { type Edition, STANDARD_EDITION } from "./edition.ts";

/** Everything that both seats know before a game begins. */
export interface SpyScenario {
  readonly map: WeightedGraph;
  readonly config: SpyConfig;
  /** How the hunter expects the spy to move. */
  readonly spy: SpyBehavior;
  /** The hunter's start, if it is fixed. Hints then give the shortest forced win, which is par. */
  readonly start?: number;
  /** Only a map that a program has built can have these. */
  readonly hasOneWayRoads?: boolean;
  /** The default is the standard edition. */
  readonly edition?: Edition;
}

export interface Road {
  readonly to: number;
  readonly name: string;
  readonly toll: number;
}

export function checkMapSize(map: WeightedGraph, edition: Edition = STANDARD_EDITION): void {
  if (map.order < (edition.startsMayCoincide ? 1 : 2)) {
    throw new InputError("the area needs two nodes, so that the player and the spy start apart");
  }
}

/** Returns the roads from a node, sorted by the names of their destinations. */
export function roadsFrom(map: WeightedGraph, node: number): Road[] {
  const roads: Road[] = [];
  for (let slot = map.offsets[node]; slot < map.offsets[node + 1]; slot++) {
    const to = map.targets[slot];
    roads.push({ to, name: map.name(to), toll: map.tollAt(slot) });
  }
  return roads.sort((a, b) => compareNames(a.name, b.name));
}
