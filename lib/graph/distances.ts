// Distances and connected components, by breadth-first search. Tolls are ignored.
import type { Adjacency } from "./graph.ts";

/** The distance to a vertex that cannot be reached. It is larger than any real distance. */
export const UNREACHABLE = 2 ** 30;
const MAX_CACHED_DISTANCES = 2 ** 24;

/**
 * Continues a breadth-first search from the vertices in `queue[start..end)`, whose `hops` must be
 * set. Appends each vertex that it reaches to the queue, and returns the queue's new end.
 */
function search(
  { offsets, targets }: Adjacency,
  hops: Int32Array,
  queue: Int32Array,
  start: number,
  end: number,
): number {
  for (let head = start; head < end; head++) {
    const from = queue[head];
    for (let slot = offsets[from]; slot < offsets[from + 1]; slot++) {
      const to = targets[slot];
      if (hops[to] !== UNREACHABLE) continue;
      hops[to] = hops[from] + 1;
      queue[end++] = to;
    }
  }
  return end;
}

/** Returns the number of edges from the nearest of `sources` to each vertex, or `UNREACHABLE`. */
export function hopsFrom(graph: Adjacency, sources: Iterable<number>): Int32Array {
  const hops = new Int32Array(graph.order).fill(UNREACHABLE);
  const queue = new Int32Array(graph.order);
  let end = 0;
  for (const source of new Set(sources)) {
    hops[source] = 0;
    queue[end++] = source;
  }
  search(graph, hops, queue, 0, end);
  return hops;
}

/**
 * Yields the vertices of each component in breadth-first order. The searches start from `roots`
 * first, and then from the lowest vertex that has not been reached.
 */
export function* components(
  graph: Adjacency,
  roots: readonly number[] = [],
): Generator<Int32Array> {
  const hops = new Int32Array(graph.order).fill(UNREACHABLE);
  const queue = new Int32Array(graph.order);
  let start = 0;
  for (let i = 0; start < graph.order; i++) {
    const root = i < roots.length ? roots[i] : i - roots.length;
    if (hops[root] !== UNREACHABLE) continue;
    hops[root] = 0;
    queue[start] = root;
    const end = search(graph, hops, queue, start, start + 1);
    yield queue.subarray(start, end);
    start = end;
  }
}

/** Caches the result of `hopsFrom` for each source vertex. The cache is emptied when it is full. */
export class HopCache {
  readonly #rows = new Map<number, Int32Array>();

  /** `onSearch` is called on each cache miss, so that the caller can count the work. */
  constructor(private readonly graph: Adjacency, private readonly onSearch?: () => void) {}

  from(source: number): Int32Array {
    const cached = this.#rows.get(source);
    if (cached) return cached;
    if (this.#rows.size >= Math.max(2, MAX_CACHED_DISTANCES / this.graph.order)) this.#rows.clear();
    this.onSearch?.();
    const row = hopsFrom(this.graph, [source]);
    this.#rows.set(source, row);
    return row;
  }
}
