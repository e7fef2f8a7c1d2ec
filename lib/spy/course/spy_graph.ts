import { Random } from "../../base/random.ts";
import type { ReadOptions } from "../../base/source.ts";
import { quote } from "../../base/format.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import { breadthFirst, depthFirst, dijkstra, type RouteSearch } from "../../graph/routes.ts";
import { readAreaGraph } from "../rules/area.ts";
import { roadsFrom } from "../rules/scenario.ts";
import { GraphNode, type NodeOwner } from "./graph_node.ts";
import { Neighbor } from "./neighbor.ts";

/** The result of `toRoadMap` for each graph. A graph deletes its entry when it changes. */
const roadMapCache = new WeakMap<SpyGraph, WeightedGraph>();

/**
 * A map of toll roads. It iterates over its nodes in the order they were added. Each search
 * returns the roads from start to end. The list is empty if there is no route or start equals end.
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
  readonly #source?: WeightedGraph;
  #cachedNames?: string[];
  readonly #nodes = new Map<string, GraphNode>();
  readonly #owner: NodeOwner = {
    loadRoads: (name) => this.#sourceRoads(name),
    onRoadAdded: () => roadMapCache.delete(this),
  };

  /** Creates an empty graph, or wraps one from `readGraph` and creates its nodes on first use. */
  constructor(source?: WeightedGraph) {
    this.#source = source;
    if (source) roadMapCache.set(this, source);
  }

  /** Adds a node, unless one of that name exists. */
  addGraphNode(name: string): void {
    if (this.getNodeFromName(name)) return;
    this.#createNode(name);
    this.#names.push(name);
    roadMapCache.delete(this);
  }

  /** Adds a two-way road. Throws a `RangeError` for equal or unknown names, or a bad toll. */
  addEdge(a: string, b: string, cost: number): void {
    const from = this.#requireNode(a);
    const to = this.#requireNode(b);
    if (from === to) throw new RangeError(`a road cannot lead from ${quote(a)} to itself`);
    from.addNeighbor(to, cost);
    to.addNeighbor(from, cost);
  }

  /** Returns the node of that name, or null if there is none. */
  getNodeFromName(name: string): GraphNode | null {
    const isInSource = this.#source !== undefined && this.#source.indexOf(name) >= 0;
    return this.#nodes.get(name) ?? (isInSource ? this.#createNode(name) : null);
  }

  /** Returns a node chosen uniformly at random, or null if the graph is empty. */
  getRandomNode(): GraphNode | null {
    if (this.#names.length === 0) return null;
    return this.#requireNode(new Random(Random.randomSeed()).pick(this.#names));
  }

  *[Symbol.iterator](): Iterator<GraphNode> {
    for (const name of this.#names) yield this.#requireNode(name);
  }

  /** Returns a route with the fewest roads. */
  BFS(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#findRoute(breadthFirst, start, end);
  }

  /** Returns the route that a depth-first search finds by trying roads in alphabetical order. */
  DFS(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#findRoute(depthFirst, start, end);
  }

  /** Returns a cheapest route. */
  Dijkstra(start: string | GraphNode, end: string | GraphNode): Neighbor[] {
    return this.#findRoute(dijkstra, start, end);
  }

  #findRoute(search: RouteSearch, ...ends: (string | GraphNode)[]): Neighbor[] {
    const map = toRoadMap(this);
    const [start, end] = ends.map((node) => map.indexOf(String(this.#requireNode(String(node)))));
    const legs = search(map, start, end) ?? [];
    return legs.map(({ to, toll }) => new Neighbor(toll, this.#requireNode(map.name(to))));
  }

  /** The names of the source's nodes, and then those of the added nodes. */
  get #names(): string[] {
    const length = this.#source?.order ?? 0;
    return this.#cachedNames ??= Array.from({ length }, (_, v) => this.#source!.name(v));
  }

  #requireNode(name: string): GraphNode {
    const node = this.getNodeFromName(name);
    if (!node) throw new RangeError(`no node is named ${quote(name)}`);
    return node;
  }

  #createNode(name: string): GraphNode {
    const node = new GraphNode(name, this.#owner);
    this.#nodes.set(name, node);
    return node;
  }

  #sourceRoads(name: string): Neighbor[] {
    const from = this.#source?.indexOf(name) ?? -1;
    const roads = from >= 0 ? roadsFrom(this.#source!, from) : [];
    return roads.map((road) => new Neighbor(road.toll, this.#requireNode(road.name)));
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

/** Converts the graph to the compact form that the rules, searches and solvers use. */
export function toRoadMap(area: SpyGraph): WeightedGraph {
  const map = roadMapCache.get(area) ?? buildRoadMap([...area]);
  roadMapCache.set(area, map);
  return map;
}

function buildRoadMap(nodes: readonly GraphNode[]): WeightedGraph {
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
