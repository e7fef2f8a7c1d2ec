// The constructions of the graph families. In those on a board, vertices are numbered row by row.
import { InputError } from "../base/errors.ts";
import { checkLimit, MAX_EDGES, MAX_VERTICES } from "../base/limits.ts";
import type { Random } from "../base/random.ts";
import type { Graph } from "./graph.ts";
import { GraphBuilder } from "./graph_builder.ts";

/** A move to a square with a higher number. The opposite move is the same edge. */
type Offset = readonly [down: number, right: number];

const KING_STEPS: readonly Offset[] = [[0, 1], [1, -1], [1, 0], [1, 1]];
const KNIGHT_STEPS: readonly Offset[] = [[1, -2], [1, 2], [2, -1], [2, 1]];
const ROOK_STEPS: readonly Offset[] = [[0, 1], [1, 0]];

/**
 * Builds a graph by calling `addEdgesOf` for each vertex. Loops and repeated edges are dropped.
 * `order` and the expected `size` are checked first, so that too large a graph fails at once.
 */
function generateGraph(
  order: number,
  size: number,
  addEdgesOf: (vertex: number, join: (a: number, b: number) => void) => void,
): Graph {
  const builder = GraphBuilder.numbered(order, size);
  const join = (a: number, b: number): void => void builder.addEdge(a, b);
  for (let v = 0; v < order; v++) addEdgesOf(v, join);
  return builder.build();
}

/** Returns the Cartesian product of paths or of cycles. The last coordinate changes fastest. */
function product(sides: readonly number[], factors: "paths" | "cycles"): Graph {
  const wraps = factors === "cycles";
  const axes = sides.filter((side) => side > 1).reverse();
  const order = axes.reduce((total, side) => total * side, 1);
  const edgesAlong = (side: number): number => wraps && side > 2 ? order : order - order / side;
  const size = axes.reduce((total, side) => total + edgesAlong(side), 0);
  return generateGraph(order, size, (v, join) => {
    let stride = 1;
    for (const side of axes) {
      const coordinate = Math.floor(v / stride) % side;
      if (coordinate + 1 < side) join(v, v + stride);
      else if (wraps) join(v, v - coordinate * stride);
      stride *= side;
    }
  });
}

export function grid(sides: readonly number[]): Graph {
  return product(sides, "paths");
}

export function torus(sides: readonly number[]): Graph {
  return product(sides, "cycles");
}

/** Returns the graph of a piece that moves by one of `steps`, repeated at most `reach` times. */
function moveGraph(rows: number, columns: number, steps: readonly Offset[], reach: number): Graph {
  const order = rows * columns;
  checkLimit(order, MAX_VERTICES, "vertices");
  let size = 0;
  for (const [down, right] of steps) {
    for (let times = 1; times <= reach; times++) {
      size += Math.max(0, rows - times * down) * Math.max(0, columns - times * Math.abs(right));
    }
  }
  return generateGraph(order, size, (v, join) => {
    for (const [down, right] of steps) {
      for (let times = 1; times <= reach; times++) {
        const row = Math.floor(v / columns) + times * down;
        const column = v % columns + times * right;
        if (row >= rows || column < 0 || column >= columns) break;
        join(v, row * columns + column);
      }
    }
  });
}

export function rook(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, ROOK_STEPS, Math.max(rows, columns));
}

export function queen(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KING_STEPS, Math.max(rows, columns));
}

export function king(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KING_STEPS, 1);
}

export function knight(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KNIGHT_STEPS, 1);
}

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

function smallestFactor(number: number): number {
  for (let factor = 2; factor * factor <= number; factor++) {
    if (number % factor === 0) return factor;
  }
  return number;
}

export function circulant(order: number, jumps: readonly number[]): Graph {
  if (jumps.some((jump) => jump % order === 0 || !Number.isSafeInteger(jump))) {
    throw new InputError("circulant:N,A,B,... needs jumps that are not multiples of N");
  }
  const spans = [...new Set(jumps.map((jump) => Math.min(jump % order, order - jump % order)))];
  // A jump of half the cycle gives each edge twice.
  const size = spans.reduce((total, span) => total + (2 * span === order ? span : order), 0);
  return generateGraph(order, size, (v, join) => {
    for (const span of spans) join(v, (v + span) % order);
  });
}

/** Returns `a + times * b`, for polynomials whose coefficients are the digits in base `prime`. */
function addPolynomials(a: number, b: number, times: number, prime: number): number {
  let total = 0;
  for (let place = 1; place <= a || place <= b; place *= prime) {
    total += (Math.floor(a / place) + times * Math.floor(b / place)) % prime * place;
  }
  return total;
}

/**
 * Returns the nonzero squares in the field of `order` = `prime`^k elements. It tries polynomials as
 * the value of x^k until x generates all nonzero elements. The squares are then its even powers.
 */
function fieldSquares(order: number, prime: number): number[] {
  for (let xToTheK = 1;; xToTheK++) {
    const powers = [1];
    while (powers.length < order) {
      const shifted = powers.at(-1)! * prime;
      const next = addPolynomials(shifted % order, xToTheK, Math.floor(shifted / order), prime);
      if (next === 1) break;
      powers.push(next);
    }
    if (powers.length === order - 1) return powers.filter((_, exponent) => exponent % 2 === 0);
  }
}

/** Returns the Paley graph, which joins two field elements if their difference is a square. */
export function paley(order: number): Graph {
  const size = order * (order - 1) / 4;
  checkLimit(size, MAX_EDGES, "edges");
  const prime = smallestFactor(order);
  let power = prime;
  while (power < order) power *= prime;
  if (order === 1 || order % 4 !== 1 || power !== order) {
    throw new InputError("paley:P needs a prime or a prime power of the form 4k+1, like 9 or 13");
  }
  const differences = fieldSquares(order, prime);
  return generateGraph(order, size, (v, join) => {
    for (const difference of differences) join(v, addPolynomials(v, difference, 1, prime));
  });
}

/**
 * Returns the incidence graph of a projective plane, with the points first and then the lines.
 * The points are the pairs (x, y), then one for each slope, then one for the vertical direction.
 * The lines are y = mx + b, then the vertical lines, then the line at infinity.
 */
export function projectivePlane(prime: number): Graph {
  const pairCount = prime * prime;
  const verticalPoint = pairCount + prime;
  const pointCount = verticalPoint + 1;
  checkLimit(2 * pointCount, MAX_VERTICES, "vertices");
  if (prime < 2 || smallestFactor(prime) !== prime) throw new InputError("plane:P needs a prime P");
  return generateGraph(2 * pointCount, pointCount * (prime + 1), (v, join) => {
    const line = v - pointCount;
    if (line < 0) return;
    const slope = Math.floor(line / prime);
    for (let i = 0; i < prime; i++) {
      if (line < pairCount) join(i * prime + (slope * i + line) % prime, v);
      else join((line - pairCount) * prime + i, v);
    }
    join(line < pairCount ? pairCount + slope : verticalPoint, v);
  });
}

function binomial(n: number, k: number): number {
  let count = k > n ? 0 : 1;
  for (let i = 0; i < Math.min(k, n - k) && count < Infinity; i++) {
    count = count * (n - i) / (i + 1);
  }
  return count;
}

/**
 * Returns the items that are not in the `k`-subset with this rank, in descending order. A subset's
 * rank is the sum of binomial(its i-th smallest item, i), for i from 1 to `k`.
 */
function complementOfSubset(rank: number, n: number, k: number): number[] {
  const outside: number[] = [];
  for (let item = n - 1; item >= 0; item--) {
    if (k > 0 && binomial(item, k) <= rank) rank -= binomial(item, k--);
    else outside.push(item);
  }
  return outside;
}

/** Returns the graph that joins disjoint `k`-subsets of `n` items, in colexicographic order. */
export function kneser(n: number, k: number): Graph {
  if (k > n || !Number.isSafeInteger(n)) throw new InputError("kneser:N,K needs K <= N");
  const order = binomial(n, k);
  if (2 * k > n) return generateGraph(order, 0, () => {});
  return generateGraph(order, order * binomial(n - k, k) / 2, (v, join) => {
    const outside = complementOfSubset(v, n, k);
    const joinSubsets = (first: number, itemsLeft: number, rank: number): void => {
      if (itemsLeft === 0) {
        if (rank > v) join(v, rank);
        return;
      }
      for (let i = first; i + itemsLeft <= outside.length; i++) {
        joinSubsets(i + 1, itemsLeft - 1, rank + binomial(outside[i], itemsLeft));
      }
    };
    joinSubsets(0, k, 0);
  });
}
