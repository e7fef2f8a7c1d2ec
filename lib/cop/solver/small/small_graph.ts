// The graph of the census's fast path. It has at most 32 vertices, so a set of vertices is a 32-bit
// integer. To avoid allocation, this module holds one graph at a time.
import { graph6BodyLength } from "../../../graph/formats/graph6.ts";
import { SPARSE6_PREFIX } from "../../../graph/formats/nauty.ts";
import { SIX_BIT_OFFSET } from "../../../graph/formats/six_bit.ts";
import { forEachSparse6Edge } from "../../../graph/formats/sparse6.ts";

const MAX_ORDER = 32;
/** The result for a line or a question that needs the general solver. */
const UNKNOWN = -1;
/** The capture time if the robber escapes. An integer is faster than Infinity. */
const NO_CAPTURE = 1 << 20;
const BITS_PER_CHARACTER = 6;

/** The closed neighbourhood of each vertex: the vertex and its neighbours. */
const neighborhoods = new Int32Array(MAX_ORDER);

const BODY_LENGTHS = Uint8Array.from({ length: MAX_ORDER + 1 }, (_, n) => graph6BodyLength(n));
/** The two ends of the edge that each bit of a graph6 line represents. */
const LOW_END = new Uint8Array(MAX_ORDER * MAX_ORDER);
const HIGH_END = new Uint8Array(MAX_ORDER * MAX_ORDER);
for (let high = 1, bit = 0; high <= MAX_ORDER; high++) {
  for (let low = 0; low < high; low++, bit++) {
    LOW_END[bit] = low;
    HIGH_END[bit] = high;
  }
}

/** The body of the graph6 line that is loaded. It is valid unless `loadedOrder` is `UNKNOWN`. */
const loadedBody = new Uint8Array(MAX_ORDER * MAX_ORDER);
let loadedOrder = UNKNOWN;

/** Loads a graph6 or sparse6 line and returns its order. Returns `UNKNOWN` for any other line. */
function loadLine(bytes: Uint8Array, start: number, end: number): number {
  const isSparse = bytes[start] === SPARSE6_PREFIX;
  if (isSparse) start++;
  const order = start < end ? bytes[start++] - SIX_BIT_OFFSET : UNKNOWN;
  if (order < 0 || order > MAX_ORDER) return UNKNOWN;
  const isLoaded = isSparse
    ? loadSparse6(order, bytes, start, end)
    : end - start === BODY_LENGTHS[order] && loadGraph6(order, bytes, start, end);
  return isLoaded ? order : UNKNOWN;
}

function removeAllEdges(order: number): void {
  for (let v = 0; v < order; v++) neighborhoods[v] = 1 << v;
  loadedOrder = UNKNOWN;
}

function addEdge(a: number, b: number): void {
  neighborhoods[a] |= 1 << b;
  neighborhoods[b] |= 1 << a;
}

function loadSparse6(order: number, bytes: Uint8Array, start: number, end: number): boolean {
  for (let i = start; i < end; i++) {
    if ((bytes[i] - SIX_BIT_OFFSET) >>> BITS_PER_CHARACTER) return false;
  }
  removeAllEdges(order);
  forEachSparse6Edge(order, bytes.subarray(start, end), addEdge);
  return true;
}

/** Consecutive lines from a generator differ in few edges, so only the differences are applied. */
function loadGraph6(order: number, bytes: Uint8Array, start: number, end: number): boolean {
  if (order !== loadedOrder) {
    removeAllEdges(order);
    loadedBody.fill(0, 0, end - start);
  }
  loadedOrder = UNKNOWN;
  for (let i = 0; i < end - start; i++) {
    const value = bytes[start + i] - SIX_BIT_OFFSET;
    if (value >>> BITS_PER_CHARACTER) return false;
    for (let changed = value ^ loadedBody[i]; changed; changed &= changed - 1) {
      // A character's first edge is its highest bit.
      const bit = BITS_PER_CHARACTER * (i + 1) - 1 - lowest(changed);
      if (HIGH_END[bit] >= order) return false;
      neighborhoods[LOW_END[bit]] ^= 1 << HIGH_END[bit];
      neighborhoods[HIGH_END[bit]] ^= 1 << LOW_END[bit];
    }
    loadedBody[i] = value;
  }
  loadedOrder = order;
  return true;
}

/** `order` must be at least 1. */
function allVertices(order: number): number {
  return (-1 >>> (MAX_ORDER - order)) | 0;
}

function highest(set: number): number {
  return 31 - Math.clz32(set);
}

function lowest(set: number): number {
  return highest(set & -set);
}

function countEdges(order: number): number {
  let count = 0;
  for (let v = 0; v < order; v++) {
    for (let higher = neighborhoods[v] >>> v >>> 1; higher; higher &= higher - 1) count++;
  }
  return count;
}

/** Returns the vertices that are in `set` or adjacent to a vertex in it. */
function dominatedBy(set: number): number {
  let dominated = 0;
  for (; set; set &= set - 1) dominated |= neighborhoods[lowest(set)];
  return dominated;
}

/** Returns the `candidates` whose closed neighbourhood contains all of `set`. */
function dominatorsOf(set: number, candidates: number): number {
  for (; set; set &= set - 1) candidates &= neighborhoods[lowest(set)];
  return candidates;
}

/** Returns the component of the lowest vertex, in the subgraph induced by `set`. */
function firstComponent(set: number): number {
  let component = set & -set;
  for (let frontier = component; frontier && component !== set; component |= frontier) {
    frontier = dominatedBy(frontier) & set & ~component;
  }
  return component;
}

function firstDominator(set: number, targets: number): number {
  const dominators = dominatorsOf(targets, set);
  return dominators & -dominators;
}

/** Returns at most `size` vertices of `set` that dominate its subset `targets`, or 0 if none do. */
function dominatingSet(set: number, size: number, targets = set): number {
  if (size === 1) return firstDominator(set, targets);
  // In geng's output the highest vertices have the most neighbours, so they are tried first.
  for (let candidates = neighborhoods[lowest(targets)] & set; candidates;) {
    const first = 1 << highest(candidates);
    const rest = targets & ~neighborhoods[highest(candidates)];
    candidates ^= first;
    if (rest === 0) return first;
    const others = size === 2 ? firstDominator(set, rest) : dominatingSet(set, size - 1, rest);
    if (others) return first | others;
  }
  return 0;
}

/**
 * Destructure this object into constants. V8 reloads an imported or exported name at each use,
 * which would take a third of the time of these loops.
 */
export const SMALL_GRAPH = {
  MAX_ORDER,
  UNKNOWN,
  NO_CAPTURE,
  neighborhoods,
  loadLine,
  allVertices,
  lowest,
  countEdges,
  dominatedBy,
  dominatorsOf,
  firstComponent,
  dominatingSet,
} as const;
