import { Random } from "../../base/random.ts";
import type { ReadOptions } from "../../base/source.ts";
import { quote } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import { breadthFirst, depthFirst, dijkstra, type RouteSearch } from "../../graph/routes.ts";
import { readAreaGraph } from "../rules/area.ts";
import { roadsFrom } from "../rules/scenario.ts";
import { GraphNode, type NodeOwner } from "./graph_node.ts";
import { Neighbor } from "./neighbor.ts";

const compactForms = new WeakMap<SpyGraph, RoadMap>();

/**
 * A map of toll roads. It iterates over its nodes in the order they were added. Each search
 * returns the roads from start to end: none if there is no route, or if they are the same.
 *
 * ```ts
 * import { SpyGraph } from "../../mod.ts";
 * const area = new SpyGraph();
 * area.addGraphNode("mill");
 * area.addGraphNode("dock");
 * area.addEdge("mill", "dock", 3);
 * console.log(area.Dijkstra("mill", "dock").join(" ")); // --3--> dock
 * ```
 */
export class SpyGraph implements Iterable<GraphNode> {
  readonly #source?: RoadMap;
  readonly #added: string[] = [];
  readonly #nodes = new Map<string, GraphNode>();
  readonly #owner: NodeOwner = {
    roadsFrom: (name) => this.#sourceRoads(name),
    changed: () => compactForms.delete(this),
  };

  /** Empty, or a graph from `readGraph`, whose nodes become objects only when asked for. */
  constructor(source?: RoadMap) {
    this.#source = source;
    if (source) compactForms.set(this, source);
  }

  /** A repeat changes nothing. */
  addGraphNode(name: string): void {
    if (this.getNodeFromName(name)) return;
    this.#make(name);
    this.#added.push(name);
    compactForms.delete(this);
  }

  /** Adds a two-way road. Throws a `RangeError` for equal or unknown names, or a bad toll. */
  addEdge(a: string, b: string, cost: number): void {
    const [from, to] = [this.#known(a), this.#known(b)];
    if (from === to) throw new RangeError(`a road cannot lead from ${quote(a)} to itself`);
    from.addNeighbor(to, cost);
    to.addNeighbor(from, cost);
  }

  /** Null if there is none. */
  getNodeFromName(name: string): GraphNode | null {
    const isInSource = this.#source !== undefined && this.#source.indexOf(name) >= 0;
    return this.#nodes.get(name) ?? (isInSource ? this.#make(name) : null);
  }

  /** Any node, each as likely as the others; null if there is none. */
  getRandomNode(): GraphNode | null {
    const inSource = this.#source?.order ?? 0;
    const count = inSource + this.#added.length;
    if (count === 0) return null;
    const pick = new Random(Random.randomSeed()).below(count);
    return this.#known(pick < inSource ? this.#source!.name(pick) : this.#added[pick - inSource]);
  }

  *[Symbol.iterator](): Iterator<GraphNode> {
    for (let v = 0; v < (this.#source?.order ?? 0); v++) yield this.#known(this.#source!.name(v));
    for (const name of this.#added) yield this.#known(name);
  }

  /** A route with the fewest roads. */
  BFS(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#route(breadthFirst, start, end);
  }

  /** The route found by always taking the first road, alphabetically, to somewhere new. */
  DFS(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#route(depthFirst, start, end);
  }

  /** A cheapest route. */
  Dijkstra(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#route(dijkstra, start, end);
  }

  #route(search: RouteSearch, ...ends: (string | GraphNode)[]): Neighbor[] {
    const map = roadMapOf(this);
    const [start, end] = ends.map((node) => map.indexOf(String(this.#known(String(node)))));
    const legs = search(map, start, end) ?? [];
    return legs.map(({ to, toll }) => new Neighbor(toll, this.#known(map.name(to))));
  }

  #known(name: string): GraphNode {
    const node = this.getNodeFromName(name);
    if (!node) throw new RangeError(`no node is named ${quote(name)}`);
    return node;
  }

  #make(name: string): GraphNode {
    const node = new GraphNode(name, this.#owner);
    this.#nodes.set(name, node);
    return node;
  }

  #sourceRoads(name: string): Neighbor[] {
    const source = this.#source;
    const from = source?.indexOf(name) ?? -1;
    const roads = source && from >= 0 ? roadsFrom(source, from) : [];
    return roads.map((road) => new Neighbor(road.toll, this.#known(road.name)));
  }
}

/**
 * Reads an area: a line `NODES`, the names, a line `EDGES`, then the roads and their tolls.
 *
 * ```ts
 * import { readArea } from "../../mod.ts";
 * const area = readArea("NODES\nmill\ndock\nEDGES\nmill dock 3\n");
 * console.log(area.BFS("mill", "dock").length); // 1
 * ```
 */
export function readArea(content: string | Uint8Array, options?: ReadOptions): SpyGraph {
  return new SpyGraph(readAreaGraph(content, options));
}

/** The area as it is now, in the form that the rules, searches and solvers work on. */
export function roadMapOf(area: SpyGraph): RoadMap {
  const map = compactForms.get(area) ?? compacted([...area]);
  compactForms.set(area, map);
  return map;
}

function compacted(nodes: readonly GraphNode[]): RoadMap {
  const indexes = new Map(nodes.map((node, v) => [String(node), v]));
  const offsets = [0];
  const targets: number[] = [];
  const tolls: number[] = [];
  for (const node of nodes) {
    for (const road of node.getNeighbors()) {
      const to = indexes.get(String(road.getNeighborNode()));
      if (to === undefined) throw new RangeError(`the road "${node} ${road}" leaves the graph`);
      targets.push(to);
      tolls.push(road.getCost());
    }
    offsets.push(targets.length);
  }
  return {
    order: nodes.length,
    offsets: Int32Array.from(offsets),
    targets: Int32Array.from(targets),
    tollAt: (slot) => tolls[slot],
    name: (v) => String(nodes[v]),
    indexOf: (name) => indexes.get(name) ?? -1,
  };
}
