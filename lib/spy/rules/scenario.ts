import { InputError } from "../../base/errors.ts";
import { compareNames } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import type { SpyBehaviour } from "./behaviour.ts";
import type { SpyConfig } from "./config.ts";
import { type Edition, STANDARD } from "./edition.ts";

/** What both seats know before a game begins. */
export interface Scenario {
  readonly map: RoadMap;
  readonly config: SpyConfig;
  /** How the spy is expected to move. */
  readonly spy: SpyBehaviour;
}

export interface Road {
  readonly to: number;
  readonly name: string;
  readonly toll: number;
}

export function checkPlayable(map: RoadMap, edition: Edition = STANDARD): void {
  if (map.order < (edition.startsMayCoincide ? 1 : 2)) {
    throw new InputError("the area needs two nodes, so that the player and the spy start apart");
  }
}

/** In alphabetical order. */
export function roadsFrom(map: RoadMap, node: number): Road[] {
  const roads: Road[] = [];
  for (let slot = map.offsets[node]; slot < map.offsets[node + 1]; slot++) {
    const to = map.targets[slot];
    roads.push({ to, name: map.name(to), toll: map.tollAt(slot) });
  }
  return roads.sort((a, b) => compareNames(a.name, b.name));
}
