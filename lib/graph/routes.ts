import { Heap } from "../base/heap.ts";
import { compareNames } from "../base/format.ts";
import type { RoadMap } from "./graph.ts";

/** One road of a route. */
export interface Leg {
  readonly to: number;
  readonly toll: number;
}

/** A vertex waiting in a search's queue, stack or heap. Only the heap has costs. */
export interface Waiting {
  readonly vertex: number;
  readonly cost?: number;
}

/** Told of each vertex that a search visits, and of what is waiting after that visit. */
export type Trace = (visited: Waiting, waiting: Waiting[]) => void;

/** The legs from start to end, or null if there is no route. Ties go alphabetically. */
export type RouteSearch = (map: RoadMap, start: number, end: number, trace?: Trace) => Leg[] | null;

/** The road by which each vertex was reached. */
class RouteTree {
  readonly #map: RoadMap;
  readonly #start: number;
  readonly #parents: Int32Array;
  readonly #slots: Int32Array;

  constructor(map: RoadMap, start: number) {
    this.#map = map;
    this.#start = start;
    this.#parents = new Int32Array(map.order).fill(-1);
    this.#slots = new Int32Array(map.order);
    this.#parents[start] = start;
  }

  has(vertex: number): boolean {
    return this.#parents[vertex] >= 0;
  }

  extend(from: number, slot: number): number {
    const to = this.#map.targets[slot];
    this.#parents[to] = from;
    this.#slots[to] = slot;
    return to;
  }

  /** The slots of the roads from `from` to vertices not yet reached, alphabetically. */
  freshRoads(from: number): number[] {
    const map = this.#map;
    const slots: number[] = [];
    for (let slot = map.offsets[from]; slot < map.offsets[from + 1]; slot++) {
      if (!this.has(map.targets[slot])) slots.push(slot);
    }
    if (slots.length < 2) return slots;
    return slots.sort((a, b) => compareNames(map.name(map.targets[a]), map.name(map.targets[b])));
  }

  routeTo(end: number): Leg[] {
    const legs: Leg[] = [];
    for (let to = end; to !== this.#start; to = this.#parents[to]) {
      legs.push({ to, toll: this.#map.tollAt(this.#slots[to]) });
    }
    return legs.reverse();
  }
}

export function breadthFirst(
  map: RoadMap,
  start: number,
  end: number,
  trace?: Trace,
): Leg[] | null {
  const tree = new RouteTree(map, start);
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const vertex = queue[head];
    if (vertex !== end) {
      for (const slot of tree.freshRoads(vertex)) queue.push(tree.extend(vertex, slot));
    }
    trace?.({ vertex }, queue.slice(head + 1).map((vertex) => ({ vertex })));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}

export function depthFirst(map: RoadMap, start: number, end: number, trace?: Trace): Leg[] | null {
  const tree = new RouteTree(map, start);
  const stack: number[] = [];
  // Roads still to try, the next on top, with where each stacked vertex's roads begin.
  const untried: number[] = [];
  const firstUntried: number[] = [];
  for (let vertex = start;;) {
    stack.push(vertex);
    trace?.({ vertex }, stack.map((vertex) => ({ vertex })));
    if (vertex === end) return tree.routeTo(end);
    firstUntried.push(untried.length);
    for (const slot of tree.freshRoads(vertex).reverse()) untried.push(slot);
    let slot = untried.pop();
    while (slot !== undefined && tree.has(map.targets[slot])) slot = untried.pop();
    if (slot === undefined) return null;
    while (firstUntried.at(-1)! > untried.length) {
      firstUntried.pop();
      stack.pop();
    }
    vertex = tree.extend(stack.at(-1)!, slot);
  }
}

export function dijkstra(map: RoadMap, start: number, end: number, trace?: Trace): Leg[] | null {
  const tree = new RouteTree(map, start);
  const costs = new Float64Array(map.order).fill(Infinity);
  const heap = new Heap<Required<Waiting>>((a, b) =>
    a.cost - b.cost || compareNames(map.name(a.vertex), map.name(b.vertex))
  );
  const isCurrent = ({ vertex, cost }: Waiting): boolean => cost === costs[vertex];
  costs[start] = 0;
  heap.push({ vertex: start, cost: 0 });
  for (let entry; (entry = heap.pop());) {
    if (!isCurrent(entry)) continue;
    const { vertex } = entry;
    for (let slot = map.offsets[vertex]; vertex !== end && slot < map.offsets[vertex + 1]; slot++) {
      const cost = entry.cost + map.tollAt(slot);
      if (cost >= costs[map.targets[slot]]) continue;
      costs[map.targets[slot]] = cost;
      heap.push({ vertex: tree.extend(vertex, slot), cost });
    }
    trace?.(entry, heap.sorted().filter(isCurrent));
    if (vertex === end) return tree.routeTo(end);
  }
  return null;
}
