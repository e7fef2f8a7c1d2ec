// A distance cover of radius R is a set of vertices such that every vertex is within R edges of it.
import type { Effort } from "../../../base/effort.ts";
import { UNREACHABLE } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import { SetCover } from "./set_cover.ts";

/** Returns a team of exactly `cops` cops. Any extra cops stand with the first one. */
export function padTeam(team: readonly number[], cops: number): number[] {
  return Array.from({ length: cops }, (_, i) => team[i] ?? team[0]);
}

/** Finds a dominating set (a cover of radius 1) in one pass. It is not always a smallest one. */
export function greedyDominatingSet(graph: Graph): number[] {
  const { order, offsets, targets } = graph;
  const isCovered = new Uint8Array(order);
  /** The number of uncovered vertices that each vertex would cover. */
  const gains = new Int32Array(order).map((_, v) => graph.degree(v) + 1);
  const cover = (v: number): void => {
    if (isCovered[v]) return;
    isCovered[v] = 1;
    gains[v]--;
    for (let slot = offsets[v]; slot < offsets[v + 1]; slot++) gains[targets[slot]]--;
  };
  const chosen: number[] = [];
  for (let v = 0; v < order; v++) {
    if (isCovered[v]) continue;
    const best = graph.neighbors(v).reduce((a, b) => gains[b] > gains[a] ? b : a, v);
    chosen.push(best);
    cover(best);
    graph.neighbors(best).forEach(cover);
  }
  return chosen;
}

/** Returns the ball of each vertex: the vertices that are within `radius` edges of it. */
function findBalls(graph: Graph, radius: number, effort: Effort): number[][] {
  const { offsets, targets } = graph;
  const seenFrom = new Int32Array(graph.order).fill(-1);
  return Array.from(seenFrom, (_, center) => {
    const ball = [center];
    seenFrom[center] = center;
    for (let head = 0, step = 0; step < radius && head < ball.length; step++) {
      for (const end = ball.length; head < end && ball.length < graph.order; head++) {
        const from = ball[head];
        effort.spend(2 * graph.degree(from) + 1);
        for (let slot = offsets[from]; slot < offsets[from + 1]; slot++) {
          if (seenFrom[targets[slot]] !== center) ball.push(targets[slot]);
          seenFrom[targets[slot]] = center;
        }
      }
    }
    return ball;
  });
}

/** Returns a cover of that radius with at most `count` vertices, or null if there is none. */
export function findDistanceCover(
  graph: Graph,
  count: number,
  radius: number,
  effort: Effort,
): number[] | null {
  const balls = findBalls(graph, radius, effort);
  const largest = balls.reduce((max, ball) => Math.max(max, ball.length), 0);
  if (count * largest < graph.order) return null;
  const search = new SetCover(graph.order, graph.order, count, effort);
  balls.sort((a, b) => a.length - b.length).forEach((ball, element) => {
    for (const center of ball) search.add(center, element);
  });
  return search.find();
}

/** Returns the smallest radius at which that many balls could be large enough to cover the graph. */
function radiusByCounting(order: number, maxDegree: number, count: number): number {
  let radius = 0;
  for (let ball = 1, layer = maxDegree; count * ball < order && layer > 0; radius++) {
    ball += layer;
    layer *= maxDegree - 1;
  }
  return radius;
}

/**
 * Yields a lower bound on the radius of a cover with 1, 2, 3... vertices. It repeatedly picks the
 * vertex farthest from those already picked. In a cover with K vertices, two of the first K + 1
 * picks share a ball, so the radius is at least half of the distance between them. The balls must
 * also be large enough to contain every vertex.
 */
export function* radiusLowerBounds(graph: Graph): Generator<number, never> {
  const { order, maxDegree, offsets, targets } = graph;
  const hops = new Int32Array(graph.order).fill(UNREACHABLE);
  const queue = new Int32Array(graph.order);
  /** Updates the distances to the picked vertices, and returns the farthest vertex. */
  const pick = (vertex: number): number => {
    queue[0] = vertex;
    hops[vertex] = 0;
    for (let head = 0, end = 1; head < end; head++) {
      const from = queue[head];
      for (let slot = offsets[from]; slot < offsets[from + 1]; slot++) {
        const to = targets[slot];
        if (hops[to] <= hops[from] + 1) continue;
        hops[to] = hops[from] + 1;
        queue[end++] = to;
      }
    }
    let farthest = 0;
    for (let v = 1; v < hops.length; v++) if (hops[v] > hops[farthest]) farthest = v;
    return farthest;
  };
  let next = pick(0);
  hops.fill(UNREACHABLE);
  for (let count = 1;; count++) {
    next = pick(next);
    yield Math.max(Math.ceil(hops[next] / 2), radiusByCounting(order, maxDegree, count));
  }
}

/** Returns a lower bound on the radius of a cover with `count` vertices. */
export function radiusLowerBound(graph: Graph, count: number): number {
  const radii = radiusLowerBounds(graph);
  for (let i = 1; i < count; i++) radii.next();
  return radii.next().value;
}
