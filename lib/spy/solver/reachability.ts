// Finds the nodes that the hunter cannot reach, and the games that the hunter cannot win.
import { components, hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Adjacency, WeightedGraph } from "../../graph/graph.ts";
import type { SpyPolicy } from "../rules/behavior.ts";
import type { SpyConfig } from "../rules/config.ts";
import type { SpyState } from "../rules/state.ts";

/** `isHuntHopeless` gives up and returns false after this many pairs of positions. */
const MAX_POSITION_PAIRS = 200_000;

export interface InaccessibleNodes {
  /** The nodes outside the largest connected component. */
  readonly unreachable: string[];
  /** The nodes of that component that only a toll higher than the whole budget leads to. */
  readonly unaffordable: string[];
}

function neighborsOf({ offsets, targets }: Adjacency, node: number): number[] {
  return [...targets.subarray(offsets[node], offsets[node + 1])];
}

/** Returns the map with each road that costs more than `budget` replaced by a loop. */
function withoutExpensiveRoads(map: WeightedGraph, budget: number): Adjacency {
  const targets = map.targets.slice();
  for (let node = 0; node < map.order; node++) {
    for (let slot = map.offsets[node]; slot < map.offsets[node + 1]; slot++) {
      if (map.tollAt(slot) > budget) targets[slot] = node;
    }
  }
  return { order: map.order, offsets: map.offsets, targets };
}

/** Returns a mask of the largest component, or of the largest inside the mask `within`. */
function largestComponent(map: Adjacency, within?: Uint8Array): Uint8Array {
  let largest: Int32Array = new Int32Array();
  for (const component of components(map)) {
    if (component.length > largest.length && within?.[component[0]] !== 0) largest = component;
  }
  const mask = new Uint8Array(map.order);
  for (const node of largest) mask[node] = 1;
  return mask;
}

export function findInaccessibleNodes(map: WeightedGraph, budget: number): InaccessibleNodes {
  const isReachable = largestComponent(map);
  const isAffordable = largestComponent(withoutExpensiveRoads(map, budget), isReachable);
  const result: InaccessibleNodes = { unreachable: [], unaffordable: [] };
  for (let node = 0; node < map.order; node++) {
    if (!isReachable[node]) result.unreachable.push(map.name(node));
    else if (!isAffordable[node]) result.unaffordable.push(map.name(node));
  }
  return result;
}

/** Returns whether no route leads from the hunter to the spy, and the spy is able to move. */
export function isSpyDisconnected(policy: SpyPolicy, { hunter, spy }: SpyState): boolean {
  const canMove = neighborsOf(policy.map, spy).length > 0;
  return canMove && policy.distances.from(hunter.at)[spy] === UNREACHABLE;
}

/**
 * Returns true only if no moves and no luck can catch the spy. It is a breadth-first search over
 * pairs of positions, under rules that favour the hunter: the whole budget is available for each
 * road, and spycams may stand on any nodes that the hunter can reach.
 */
export function isHuntHopeless(policy: SpyPolicy, config: SpyConfig, state: SpyState): boolean {
  const { map } = policy;
  const { at, budget, spycams } = state.hunter;
  const hunterMap = withoutExpensiveRoads(map, budget);
  const distances = hopsFrom(hunterMap, [at]);
  const canBlock = (node: number): boolean =>
    config.spycams > 0 && (distances[node] !== UNREACHABLE || spycams.includes(node));
  const canSearch = config.cost <= budget;
  const pairs = new Set([at * map.order + state.spy]);
  for (const pair of pairs) {
    const from = Math.floor(pair / map.order);
    const spy = pair % map.order;
    if ((from === spy && canSearch) || pairs.size > MAX_POSITION_PAIRS) return false;
    for (const hunter of neighborsOf(hunterMap, from)) {
      if (hunter === from) continue;
      const exits = neighborsOf(map, spy).filter((node) => node !== hunter);
      const blockable = exits.filter(canBlock);
      const canSurround = blockable.length === exits.length && exits.length <= config.spycams;
      if (hunter !== spy && canSurround) return false;
      // If the spy can ever take an exit, the spy can take it when all the others are blocked.
      const canTake = (exit: number): boolean =>
        policy.choices(spy, hunter, blockable.filter((node) => node !== exit)).includes(exit);
      const destinations = hunter === spy ? [spy] : exits.filter(canTake);
      for (const destination of destinations) pairs.add(hunter * map.order + destination);
    }
  }
  return true;
}
