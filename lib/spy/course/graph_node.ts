import { MAX_NUMBER } from "../../base/limits.ts";
import { compareNames, type Print, printToConsole, quote } from "../../base/format.ts";
import { roadLine } from "./messages.ts";
import { Neighbor } from "./neighbor.ts";

/**
 * Thrown on asking a node about a road that it does not have.
 *
 * ```ts
 * import { GraphNode, NotNeighborException } from "../../mod.ts";
 * try {
 *   new GraphNode("mill").getCostTo("dock");
 * } catch (error) {
 *   console.log(error instanceof NotNeighborException); // true
 * }
 * ```
 */
export class NotNeighborException extends RangeError {
  override name = "NotNeighborException";
}

/** How a node's graph gives it roads when they are first needed, and hears of new ones. */
export interface NodeOwner {
  roadsFrom(name: string): Neighbor[];
  changed(): void;
}

/**
 * A named place, and the roads that leave it.
 *
 * ```ts
 * import { GraphNode } from "../../mod.ts";
 * const mill = new GraphNode("mill");
 * mill.addNeighbor(new GraphNode("dock"), 3);
 * console.log(mill.getCostTo("dock")); // 3
 * ```
 */
export class GraphNode {
  readonly #name: string;
  readonly #owner?: NodeOwner;
  #roads?: Map<string, Neighbor>;
  #hasSpycam = false;

  /** A graph passes itself as the `owner` of the nodes it makes. */
  constructor(name: string, owner?: NodeOwner) {
    this.#name = name;
    this.#owner = owner;
  }

  getNodeName(): string {
    return this.#name;
  }

  getSpycam(): boolean {
    return this.#hasSpycam;
  }

  setSpycam(on: boolean): void {
    this.#hasSpycam = on;
  }

  /** In alphabetical order. */
  getNeighbors(): Neighbor[] {
    return [...this.#loaded().values()].sort((a, b) => a.compareTo(b));
  }

  getNeighborNames(): IterableIterator<string> {
    return [...this.#loaded().keys()].sort(compareNames).values();
  }

  /** Throws a `NotNeighborException` if there is no such road. */
  getNeighbor(name: string | GraphNode): GraphNode {
    return this.#roadTo(name).getNeighborNode();
  }

  isNeighbor(node: string | GraphNode): boolean {
    return this.#loaded().has(String(node));
  }

  /** Adds a road from here only, in place of any that leads to the same name. */
  addNeighbor(node: GraphNode, cost: number): void {
    if (!Number.isInteger(cost) || cost < 0 || cost > MAX_NUMBER) {
      throw new RangeError(`a toll is a whole number from 0 to ${MAX_NUMBER}, not ${cost}`);
    }
    this.#loaded().set(node.getNodeName(), new Neighbor(cost, node));
    this.#owner?.changed();
  }

  /** Throws a `NotNeighborException` if there is no such road. */
  getCostTo(node: string | GraphNode): number {
    return this.#roadTo(node).getCost();
  }

  /** Prints a line such as `3 dock` for each road. */
  displayCostToEachNeighbor(print: Print = printToConsole): void {
    for (const road of this.getNeighbors()) {
      print(roadLine(road.getCost(), road.getNeighborNode().getNodeName()));
    }
  }

  /** As in the course's program, it prints the tolls too. */
  printNeighborNames(print: Print = printToConsole): void {
    this.displayCostToEachNeighbor(print);
  }

  /** Negative, zero or positive, by name. */
  compareTo(other: GraphNode): number {
    return compareNames(this.#name, other.getNodeName());
  }

  toString(): string {
    return this.#name;
  }

  #roadTo(node: string | GraphNode): Neighbor {
    const name = String(node);
    const road = this.#loaded().get(name);
    if (road) return road;
    throw new NotNeighborException(`${quote(name)} is not a neighbor of ${quote(this.#name)}`);
  }

  #loaded(): Map<string, Neighbor> {
    return this.#roads ??= new Map(
      this.#owner?.roadsFrom(this.#name).map((road) => [String(road.getNeighborNode()), road]),
    );
  }
}
