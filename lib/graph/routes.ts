// The three route searches of the spy exercise. Each breaks ties alphabetically by vertex name.
import { Heap } from "../base/heap.ts";
import { compareNames } from "../base/format.ts";
import type { RoadMap } from "./graph.ts";

/** One edge of a route. */
export interface Leg {
  readonly to: number;
  readonly toll: number;
}

/** A vertex in a search's queue, stack or heap. Only Dijkstra's algorithm sets `cost`. */
export interface Waiting {
  readonly vertex: number;
  readonly cost?: number;
}

/** Receives each vertex that a search visits, and the queue, stack or heap after that visit. */
export type Trace = (visited: Waiting, frontier: Waiting[]) => void;

/** Returns the legs of a route from `start` to `end`, or null if there is no route. */
export type RouteSearch = (map: RoadMap, start: number, end: number, trace?: Trace) => Leg[] | null;

/** Records the edge by which a search reached each vertex. */
class SearchTree {
  readonly #parents: Int32Array;
  readonly #slots: Int32Array;

  constructor(private readonly map: RoadMap, private readonly start: number) {
    this.#parents = new Int32Array(map.order);
    this.#slots = new Int32Array(map.order);
  }

  /** Makes the edge in `slot` the way to its target, replacing any other, and returns the target. */
  link(from: number, slot: number): number {
    const to = this.map.targets[slot];
    this.#parents[to] = from;
    this.#slots[to] = slot;
    return to;
  }

  routeTo(end: number): Leg[] {
    const legs: Leg[] = [];
    for (let to = end; to !== this.start; to = this.#parents[to]) {
      legs.push({ to, toll: this.map.tollAt(this.#slots[to]) });
    }
    return legs.reverse();
  }
}

/** Returns the slots of the edges from `from` to unmarked vertices, in alphabetical order. */
function slotsToUnmarked(map: RoadMap, from: number, isMarked: Uint8Array): number[] {
  const slots: number[] = [];
  for (let slot = map.offsets[from]; slot < map.offsets[from + 1]; slot++) {
    if (!isMarked[map.targets[slot]]) slots.push(slot);
  }
  if (slots.length < 2) return slots;
  return slots.sort((a, b) => compareNames(map.name(map.targets[a]), map.name(map.targets[b])));
}

export function breadthFirst(
  map: RoadMap,
  start: number,
  end: number,
  trace?: Trace,
): Leg[] | null {
  const tree = new SearchTree(map, start);
  const isQueued = new Uint8Array(map.order);
  isQueued[start] = 1;
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const vertex = queue[head];
    if (vertex !== end) {
      for (const slot of slotsToUnmarked(map, vertex, isQueued)) {
        isQueued[map.targets[slot]] = 1;
        queue.push(tree.link(vertex, slot));
      }
    }
    trace?.({ vertex }, queue.slice(head + 1).map((vertex) => ({ vertex })));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}

/** The stack that it traces is that of the recursive algorithm: the route to the visited vertex. */
export function depthFirst(map: RoadMap, start: number, end: number, trace?: Trace): Leg[] | null {
  const tree = new SearchTree(map, start);
  const isVisited = new Uint8Array(map.order);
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
    for (const slot of slotsToUnmarked(map, vertex, isVisited).reverse()) {
      pending.push(tree.link(vertex, slot));
    }
  }
  return null;
}

export function dijkstra(map: RoadMap, start: number, end: number, trace?: Trace): Leg[] | null {
  const tree = new SearchTree(map, start);
  const costs = new Float64Array(map.order).fill(Infinity);
  const heap = new Heap<Required<Waiting>>((a, b) =>
    a.cost - b.cost || compareNames(map.name(a.vertex), map.name(b.vertex))
  );
  // When a cheaper route to a vertex is found, its old entry stays in the heap and is skipped.
  const isCurrent = ({ vertex, cost }: Waiting): boolean => cost === costs[vertex];
  costs[start] = 0;
  heap.push({ vertex: start, cost: 0 });
  for (let entry = heap.pop(); entry; entry = heap.pop()) {
    if (!isCurrent(entry)) continue;
    const { vertex } = entry;
    if (vertex !== end) {
      for (let slot = map.offsets[vertex]; slot < map.offsets[vertex + 1]; slot++) {
        const cost = entry.cost + map.tollAt(slot);
        if (cost >= costs[map.targets[slot]]) continue;
        costs[map.targets[slot]] = cost;
        heap.push({ vertex: tree.link(vertex, slot), cost });
      }
    }
    trace?.(entry, heap.sorted().filter(isCurrent));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}
