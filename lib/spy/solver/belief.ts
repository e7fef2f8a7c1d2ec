import type { SpyPolicy } from "../rules/behavior.ts";

/**
 * The nodes where the spy may be, in ascending order, and the probability of each. The weights may
 * sum to less than 1: the remainder is the probability that the spy has already been caught.
 */
export interface Belief {
  readonly nodes: readonly number[];
  readonly weights: readonly number[];
}

export function beliefAt(node: number, weight = 1): Belief {
  return { nodes: [node], weights: [weight] };
}

export function uniformBeliefExcept(nodeCount: number, excluded?: number): Belief {
  const nodes = [...Array(nodeCount).keys()].filter((node) => node !== excluded);
  return { nodes, weights: nodes.map(() => 1 / nodes.length) };
}

export function totalWeight({ weights }: Belief): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  return total;
}

export function weightAt({ nodes, weights }: Belief, node: number): number {
  const index = nodes.indexOf(node);
  return index < 0 ? 0 : weights[index];
}

export function withoutNode({ nodes, weights }: Belief, node: number): Belief {
  return {
    nodes: nodes.filter((other) => other !== node),
    weights: weights.filter((_, i) => nodes[i] !== node),
  };
}

export function normalizeBelief(belief: Belief): Belief {
  const total = totalWeight(belief);
  return { nodes: belief.nodes, weights: belief.weights.map((weight) => weight / total) };
}

/** Returns one belief for each node at which a sighting could show the spy. */
export function splitByNode({ nodes, weights }: Belief): Belief[] {
  return nodes.map((node, i) => beliefAt(node, weights[i]));
}

/** Sorting one node costs about as much as scanning this many nodes. */
const SORT_COST = 16;
const NOT_REACHED = -1;

/** Computes how a belief changes when the spy takes a turn. */
export class BeliefUpdater {
  /** Scratch space for the weight that arrives at each node. */
  readonly #sums: Float64Array;
  readonly #choices: number[] = [];

  constructor(readonly policy: SpyPolicy) {
    this.#sums = new Float64Array(policy.map.order).fill(NOT_REACHED);
  }

  /** Returns the next belief. It loses the weight of the nodes where the spy is surrounded. */
  afterSpyTurn(belief: Belief, hunter: number, spycams: readonly number[]): Belief {
    const sums = this.#sums;
    const choices = this.#choices;
    const nodes: number[] = [];
    for (let i = 0; i < belief.nodes.length; i++) {
      const count = this.policy.writeChoices(belief.nodes[i], hunter, spycams, choices);
      const share = belief.weights[i] / count;
      for (let c = 0; c < count; c++) {
        const to = choices[c];
        if (sums[to] === NOT_REACHED) {
          nodes.push(to);
          sums[to] = share;
        } else sums[to] += share;
      }
    }
    // Put the nodes in order by sorting them or by scanning the map, whichever is cheaper.
    if (sums.length > SORT_COST * (nodes.length + 2)) nodes.sort((a, b) => a - b);
    else {
      for (let node = 0, i = 0; i < nodes.length; node++) {
        if (sums[node] !== NOT_REACHED) nodes[i++] = node;
      }
    }
    const weights: number[] = [];
    for (let i = 0; i < nodes.length; i++) {
      weights.push(sums[nodes[i]]);
      sums[nodes[i]] = NOT_REACHED;
    }
    return { nodes, weights };
  }
}
