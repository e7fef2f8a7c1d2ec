import { quote } from "../../base/format.ts";
import type { GraphNode } from "./graph_node.ts";

/**
 * The spy, who moves along roads without paying tolls.
 *
 * ```ts
 * import { GraphNode, Spy } from "../../mod.ts";
 * console.log(new Spy(new GraphNode("mill")).getLocationName()); // mill
 * ```
 */
export class Spy {
  #location: GraphNode;

  constructor(start: GraphNode) {
    this.#location = start;
  }

  getLocation(): GraphNode {
    return this.#location;
  }

  getLocationName(): string {
    return this.#location.getNodeName();
  }

  /** Moves to a neighbor. Throws a `RangeError` for any other node. */
  move(node: GraphNode): void {
    if (!this.#location.isNeighbor(node)) {
      throw new RangeError(`the spy has no road to ${quote(node.getNodeName())}`);
    }
    this.#location = node;
  }
}
