import { HopCache } from "../../graph/distances.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import { type Edition, STANDARD_EDITION } from "./edition.ts";

export const SPY_BEHAVIORS = ["random", "wary"] as const;
/** A random spy takes any open road. A wary spy takes one that ends farthest from the hunter. */
export type SpyBehavior = typeof SPY_BEHAVIORS[number];

/** Returns whether the hunter or a spycam keeps the spy out of the node. */
export function isBlocked(node: number, hunter: number, spycams: readonly number[]): boolean {
  return node === hunter || spycams.includes(node);
}

/** Decides where a computer spy may move. The game and all the solvers use this class. */
export class SpyPolicy {
  readonly distances: HopCache;
  readonly map: WeightedGraph;
  readonly #isWary: boolean;
  readonly #liesLow: boolean;

  /** `onTraversal` is called for each breadth-first search of the whole map. */
  constructor(
    scenario: { map: WeightedGraph; spy: SpyBehavior; edition?: Edition },
    onTraversal?: () => void,
  ) {
    const { map, spy, edition = STANDARD_EDITION } = scenario;
    this.map = map;
    this.distances = new HopCache(map, onTraversal);
    this.#isWary = spy === "wary";
    this.#liesLow = edition.spyLiesLow;
  }

  /** Returns the nodes that the spy may move to. They are all equally likely. */
  choices(spy: number, hunter: number, spycams: readonly number[]): number[] {
    const nodes: number[] = [];
    const count = this.writeChoices(spy, hunter, spycams, nodes);
    return nodes.slice(0, count);
  }

  /** Writes those nodes to the start of `out` without allocating, and returns their count. */
  writeChoices(spy: number, hunter: number, spycams: readonly number[], out: number[]): number {
    if (spy === hunter && this.#liesLow) {
      out[0] = spy;
      return 1;
    }
    const { offsets, targets } = this.map;
    const distances = this.#isWary ? this.distances.from(hunter) : undefined;
    let count = 0;
    let maxDistance = 0;
    for (let slot = offsets[spy]; slot < offsets[spy + 1]; slot++) {
      const to = targets[slot];
      if (isBlocked(to, hunter, spycams)) continue;
      if (distances) {
        if (distances[to] < maxDistance) continue;
        if (distances[to] > maxDistance) count = 0;
        maxDistance = distances[to];
      }
      out[count++] = to;
    }
    return count;
  }
}
