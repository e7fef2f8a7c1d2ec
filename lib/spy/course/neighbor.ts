import type { GraphNode } from "./graph_node.ts";

/**
 * A road's destination node and its toll.
 *
 * ```ts
 * import { GraphNode, Neighbor } from "../../mod.ts";
 * console.log(String(new Neighbor(1, new GraphNode("b")))); // --1--> b
 * ```
 */
export class Neighbor {
  readonly #cost: number;
  readonly #node: GraphNode;

  constructor(cost: number, node: GraphNode) {
    this.#cost = cost;
    this.#node = node;
  }

  getCost(): number {
    return this.#cost;
  }

  getNeighborNode(): GraphNode {
    return this.#node;
  }

  /** Compares the names of the two nodes, and returns a negative number, zero or a positive one. */
  compareTo(other: Neighbor): number {
    return this.#node.compareTo(other.getNeighborNode());
  }

  toString(): string {
    return `--${this.#cost}--> ${this.#node.getNodeName()}`;
  }
}
