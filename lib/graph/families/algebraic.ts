// Graphs defined by arithmetic or by sets.
import { InputError } from "../../base/errors.ts";
import { checkLimit, MAX_EDGES, MAX_VERTICES } from "../../base/limits.ts";
import type { Graph } from "../graph.ts";
import { generateGraph } from "../graph_builder.ts";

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
 * Returns the nonzero squares in the field of `order` = `prime`^k elements. It tries each polynomial
 * as the value of x^k until x generates all nonzero elements. The squares are then its even powers.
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
