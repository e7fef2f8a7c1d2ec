import { quote } from "../../base/format.ts";
import type { GraphNode } from "./graph_node.ts";

/**
 * The one who hides. His roads are free; the game chooses among them.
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

  /** Throws a `RangeError` unless the node is a neighbor. */
  move(node: GraphNode): void {
    if (!this.#location.isNeighbor(node)) {
      throw new RangeError(`the spy has no road to ${quote(node.getNodeName())}`);
    }
    this.#location = node;
  }
}
