import { MAX_NUMBER } from "../../base/limits.ts";
import { compareNames, type Print, printToConsole, quote } from "../../base/format.ts";
import { formatRoad } from "./messages.ts";
import { Neighbor } from "./neighbor.ts";

/**
 * The error that a node throws when it is asked about a road that it does not have.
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

/** Connects a node to its graph, which supplies the roads on first use and tracks changes. */
export interface NodeOwner {
  loadRoads(name: string): Neighbor[];
  onRoadAdded(): void;
}

/**
 * A named node and the roads that leave it.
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

  /** Only a `SpyGraph` passes an `owner`, for the nodes that it creates. */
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

  /** Returns the roads in alphabetical order. */
  getNeighbors(): Neighbor[] {
    return [...this.#roadsByName().values()].sort((a, b) => a.compareTo(b));
  }

  getNeighborNames(): IterableIterator<string> {
    return [...this.#roadsByName().keys()].sort(compareNames).values();
  }

  /** Throws a `NotNeighborException` if there is no such road. */
  getNeighbor(name: string | GraphNode): GraphNode {
    return this.#getRoad(name).getNeighborNode();
  }

  isNeighbor(node: string | GraphNode): boolean {
    return this.#roadsByName().has(String(node));
  }

  /** Adds a one-way road, which replaces any existing road to a node of the same name. */
  addNeighbor(node: GraphNode, cost: number): void {
    if (!Number.isInteger(cost) || cost < 0 || cost > MAX_NUMBER) {
      throw new RangeError(`a toll is a whole number from 0 to ${MAX_NUMBER}, not ${cost}`);
    }
    this.#roadsByName().set(node.getNodeName(), new Neighbor(cost, node));
    this.#owner?.onRoadAdded();
  }

  /** Throws a `NotNeighborException` if there is no such road. */
  getCostTo(node: string | GraphNode): number {
    return this.#getRoad(node).getCost();
  }

  /** Prints a line such as `3 dock` for each road. */
  displayCostToEachNeighbor(print: Print = printToConsole): void {
    for (const road of this.getNeighbors()) {
      print(formatRoad(road.getCost(), road.getNeighborNode().getNodeName()));
    }
  }

  /** Prints the names and also the tolls, as the course's program does. */
  printNeighborNames(print: Print = printToConsole): void {
    this.displayCostToEachNeighbor(print);
  }

  /** Compares the two names, and returns a negative number, zero or a positive one. */
  compareTo(other: GraphNode): number {
    return compareNames(this.#name, other.getNodeName());
  }

  toString(): string {
    return this.#name;
  }

  #getRoad(node: string | GraphNode): Neighbor {
    const name = String(node);
    const road = this.#roadsByName().get(name);
    if (road) return road;
    throw new NotNeighborException(`${quote(name)} is not a neighbor of ${quote(this.#name)}`);
  }

  #roadsByName(): Map<string, Neighbor> {
    this.#roads ??= new Map(
      this.#owner?.loadRoads(this.#name).map((road) => [String(road.getNeighborNode()), road]),
    );
    return this.#roads;
  }
}
