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

/** The number of entries of a queue, stack or heap that a tracer receives. */
const MAX_TRACED_ENTRIES = 50;

/**
 * Receives each vertex that a search visits, and the first entries and the size of the queue, stack
 * or heap after that visit.
 */
export type SearchTracer = (visited: FrontierEntry, first: FrontierEntry[], size: number) => void;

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

  parentOf(vertex: number): number {
    return this.#parents[vertex];
  }

  routeTo(end: number): RouteLeg[] {
    const legs: RouteLeg[] = [];
    for (let to = end; to !== this.start; to = this.#parents[to]) {
      legs.push({ to, toll: this.graph.tollAt(this.#slots[to]) });
    }
    return legs.reverse();
  }
}

/** A priority queue that lists its first `MAX_TRACED_ENTRIES` items without sorting the rest. */
class TracedHeap<T> {
  /** The smallest items at the time of the last listing, in ascending order. */
  #first: T[] = [];
  readonly #rest: Heap<T>;

  /** An item is removed once it fails `isWaiting`. */
  constructor(
    private readonly compare: (a: T, b: T) => number,
    private readonly isWaiting: (item: T) => boolean,
  ) {
    this.#rest = new Heap(compare);
  }

  push(item: T): void {
    this.#rest.push(item);
  }

  listFirst(): T[] {
    const first = this.#first.filter(this.isWaiting);
    for (let item = this.#rest.pop(); item; item = this.#rest.pop()) {
      if (!this.isWaiting(item)) continue;
      const index = first.findLastIndex((other) => this.compare(other, item) < 0) + 1;
      first.splice(index, 0, item);
      if (first.length > MAX_TRACED_ENTRIES) this.#rest.push(first.pop()!);
      if (index === MAX_TRACED_ENTRIES) break;
    }
    this.#first = first;
    return first;
  }
}

function firstEntries(vertices: readonly number[], start: number): FrontierEntry[] {
  return vertices.slice(start, start + MAX_TRACED_ENTRIES).map((vertex) => ({ vertex }));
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
    trace?.({ vertex }, firstEntries(queue, head + 1), queue.length - head - 1);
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
  const stack: number[] = [];
  while (pending.length > 0) {
    const vertex = pending.pop()!;
    if (isVisited[vertex]) continue;
    isVisited[vertex] = 1;
    if (trace) {
      stack.length = stack.lastIndexOf(tree.parentOf(vertex)) + 1;
      stack.push(vertex);
      trace({ vertex }, firstEntries(stack, 0), stack.length);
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
  const compare = (a: Required<FrontierEntry>, b: Required<FrontierEntry>): number =>
    a.cost - b.cost || compareNames(graph.name(a.vertex), graph.name(b.vertex));
  const heap = new Heap(compare);
  // When a cheaper route to a vertex is found, its old entry stays in the heap and is skipped.
  const isCurrent = ({ vertex, cost }: FrontierEntry): boolean => cost === costs[vertex];
  /** The vertices that are in the heap. Only a traced search keeps this set and `tracedHeap`. */
  const waiting = new Set<number>();
  const tracedHeap = new TracedHeap(compare, (each) => isCurrent(each) && waiting.has(each.vertex));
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
        const next = { vertex: tree.link(vertex, slot), cost };
        heap.push(next);
        if (!trace) continue;
        waiting.add(next.vertex);
        tracedHeap.push(next);
      }
    }
    if (trace) {
      waiting.delete(vertex);
      trace(entry, tracedHeap.listFirst(), waiting.size);
    }
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}
