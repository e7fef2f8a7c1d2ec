// The three route searches of the spy exercise. Each breaks ties alphabetically by vertex name.
import { Heap } from "../base/heap.ts";
import { compareNames } from "../base/format.ts";
import type { WeightedGraph } from "./graph.ts";

/** One edge of a route. */
export interface RouteLeg {
  readonly to: number;
  readonly toll: number;
}

/** A vertex in a search's queue, stack or heap. Only Dijkstra's algorithm sets `cost`. */
export interface FrontierEntry {
  readonly vertex: number;
  readonly cost?: number;
}

/** Receives each vertex that a search visits, and the queue, stack or heap after that visit. */
export type SearchTracer = (visited: FrontierEntry, frontier: FrontierEntry[]) => void;

/** Returns the legs of a route from `start` to `end`, or null if there is no route. */
export type RouteSearch = (
  graph: WeightedGraph,
  start: number,
  end: number,
  trace?: SearchTracer,
) => RouteLeg[] | null;

/** Records the edge by which a search reached each vertex. */
class SearchTree {
  readonly #parents: Int32Array;
  readonly #slots: Int32Array;

  constructor(private readonly graph: WeightedGraph, private readonly start: number) {
    this.#parents = new Int32Array(graph.order);
    this.#slots = new Int32Array(graph.order);
  }

  /** Makes `from` the parent of the target of the edge in `slot`, and returns that target. */
  link(from: number, slot: number): number {
    const to = this.graph.targets[slot];
    this.#parents[to] = from;
    this.#slots[to] = slot;
    return to;
  }

  routeTo(end: number): RouteLeg[] {
    const legs: RouteLeg[] = [];
    for (let to = end; to !== this.start; to = this.#parents[to]) {
      legs.push({ to, toll: this.graph.tollAt(this.#slots[to]) });
    }
    return legs.reverse();
  }
}

/** Returns the slots of the edges from `from` to unmarked vertices, in alphabetical order. */
function slotsToUnmarked(graph: WeightedGraph, from: number, isMarked: Uint8Array): number[] {
  const slots: number[] = [];
  for (let slot = graph.offsets[from]; slot < graph.offsets[from + 1]; slot++) {
    if (!isMarked[graph.targets[slot]]) slots.push(slot);
  }
  if (slots.length < 2) return slots;
  return slots.sort((a, b) =>
    compareNames(graph.name(graph.targets[a]), graph.name(graph.targets[b]))
  );
}

export function breadthFirst(
  graph: WeightedGraph,
  start: number,
  end: number,
  trace?: SearchTracer,
): RouteLeg[] | null {
  const tree = new SearchTree(graph, start);
  const isQueued = new Uint8Array(graph.order);
  isQueued[start] = 1;
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const vertex = queue[head];
    if (vertex !== end) {
      for (const slot of slotsToUnmarked(graph, vertex, isQueued)) {
        isQueued[graph.targets[slot]] = 1;
        queue.push(tree.link(vertex, slot));
      }
    }
    trace?.({ vertex }, queue.slice(head + 1).map((vertex) => ({ vertex })));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}

/** The stack that it traces is that of the recursive algorithm: the route to the visited vertex. */
export function depthFirst(
  graph: WeightedGraph,
  start: number,
  end: number,
  trace?: SearchTracer,
): RouteLeg[] | null {
  const tree = new SearchTree(graph, start);
  const isVisited = new Uint8Array(graph.order);
  const pending = [start];
  while (pending.length > 0) {
    const vertex = pending.pop()!;
    if (isVisited[vertex]) continue;
    isVisited[vertex] = 1;
    if (trace) {
      const stack = [start, ...tree.routeTo(vertex).map(({ to }) => to)];
      trace({ vertex }, stack.map((vertex) => ({ vertex })));
    }
    if (vertex === end) return tree.routeTo(end);
    for (const slot of slotsToUnmarked(graph, vertex, isVisited).reverse()) {
      pending.push(tree.link(vertex, slot));
    }
  }
  return null;
}

export function dijkstra(
  graph: WeightedGraph,
  start: number,
  end: number,
  trace?: SearchTracer,
): RouteLeg[] | null {
  const tree = new SearchTree(graph, start);
  const costs = new Float64Array(graph.order).fill(Infinity);
  const heap = new Heap<Required<FrontierEntry>>((a, b) =>
    a.cost - b.cost || compareNames(graph.name(a.vertex), graph.name(b.vertex))
  );
  // When a cheaper route to a vertex is found, its old entry stays in the heap and is skipped.
  const isCurrent = ({ vertex, cost }: FrontierEntry): boolean => cost === costs[vertex];
  costs[start] = 0;
  heap.push({ vertex: start, cost: 0 });
  for (let entry = heap.pop(); entry; entry = heap.pop()) {
    if (!isCurrent(entry)) continue;
    const { vertex } = entry;
    if (vertex !== end) {
      for (let slot = graph.offsets[vertex]; slot < graph.offsets[vertex + 1]; slot++) {
        const cost = entry.cost + graph.tollAt(slot);
        if (cost >= costs[graph.targets[slot]]) continue;
        costs[graph.targets[slot]] = cost;
        heap.push({ vertex: tree.link(vertex, slot), cost });
      }
    }
    trace?.(entry, heap.sorted().filter(isCurrent));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}
