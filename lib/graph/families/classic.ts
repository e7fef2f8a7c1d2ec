// Hypercubes, generalised Petersen graphs, cages and random graphs.
import { InputError } from "../../base/errors.ts";
import type { Random } from "../../base/random.ts";
import type { Graph } from "../graph.ts";
import { generateGraph } from "../graph_builder.ts";

export function hypercube(dimension: number): Graph {
  return generateGraph(2 ** dimension, dimension * 2 ** dimension / 2, (v, join) => {
    for (let bit = 0; bit < dimension; bit++) join(v, v | (1 << bit));
  });
}

export function generalizedPetersen(n: number, step: number): Graph {
  if (n < 3 || step < 1 || step >= n) throw new InputError("gp:N,K needs N >= 3 and 0 < K < N");
  return generateGraph(2 * n, 3 * n, (v, join) => {
    if (v >= n) return join(v, n + (v + step) % n);
    join(v, (v + 1) % n);
    join(v, n + v);
  });
}

/** Returns a cycle with a chord from each `v` to `v + jumps[v]`. The list of jumps repeats. */
export function chordedCycle(order: number, jumps: readonly number[]): Graph {
  return generateGraph(order, 2 * order, (v, join) => {
    join(v, (v + 1) % order);
    join(v, (v + order + jumps[v % jumps.length]) % order);
  });
}

/** Joins vertex j of pentagon h to vertex hi + j of pentagram i, for five of each shape. */
export function hoffmanSingleton(): Graph {
  return generateGraph(50, 175, (v, join) => {
    const firstPentagram = 25;
    const h = Math.floor(v / 5);
    const j = v % 5;
    if (v >= firstPentagram) return join(v, 5 * h + (j + 2) % 5);
    join(v, 5 * h + (j + 1) % 5);
    for (let i = 0; i < 5; i++) join(v, firstPentagram + 5 * i + (h * i + j) % 5);
  });
}

/** Returns a uniformly random labelled tree, by Aldous's algorithm for the complete graph. */
export function randomTree(order: number, random: Random): Graph {
  let labels: number[] | undefined;
  return generateGraph(order, order, (v, join) => {
    // The labels are allocated here, after `generateGraph` has checked the limits.
    labels ??= random.shuffled(Array(order).keys());
    if (v > 0) join(labels[Math.min(v - 1, random.below(order))], labels[v]);
  });
}

/** Samples the number of pairs to skip before each edge, so a sparse graph takes linear time. */
export function randomGraph(order: number, chance: number, random: Random): Graph {
  if (!(chance >= 0 && chance <= 1)) throw new InputError("random:N,P needs P from 0 to 1");
  const gap = (): number => Math.floor(Math.log1p(-random.fraction()) / Math.log1p(-chance));
  return generateGraph(order, Math.round(chance * order * (order - 1) / 2), (v, join) => {
    if (chance === 0) return;
    for (let other = gap(); other < v; other += 1 + gap()) join(other, v);
  });
}
