// Solves the graph in small_graph.ts for ordinary or lazy cops, by theorems and a short search.
// Vertex u "covers" v if the closed neighbourhood of u contains that of v. Then v is a corner.
import { SMALL_GRAPH } from "../solver/small/small_graph.ts";
import type { SmallTable } from "../solver/small/small_table.ts";

const { MAX_ORDER, NO_CAPTURE, UNKNOWN, neighborhoods, lowest } = SMALL_GRAPH;
const { dominatedBy, dominatingSet, dominatorsOf, firstComponent } = SMALL_GRAPH;

/** Further results of the last call. They are stored here so that no call allocates an object. */
export const lastResult = {
  /** The set of vertices on which the cops start. */
  placement: 0,
  /** How `findCopNumber` showed that two or more cops win. */
  winMethod: "",
};

/** For each vertex, the vertices that are more than two edges away. */
const distantFrom = new Int32Array(MAX_ORDER);

/** Returns the other vertices that cover `vertex` in the subgraph induced by `set`. */
function coversOf(vertex: number, set: number): number {
  const neighbors = neighborhoods[vertex] & set & ~(1 << vertex);
  return dominatorsOf(neighbors, neighbors);
}

function removeCorners(set: number): number {
  for (let unchecked = set; unchecked;) {
    const vertex = lowest(unchecked);
    unchecked &= unchecked - 1;
    if (coversOf(vertex, set)) {
      set &= ~(1 << vertex);
      unchecked |= neighborhoods[vertex] & set;
    }
  }
  return set;
}

/** Returns the cop number of the subgraph on `set`, or `UNKNOWN` if its table is too large. */
export function findCopNumber(set: number, table: SmallTable): number {
  let total = 0;
  for (let rest = removeCorners(set); rest;) {
    let component = rest & -rest;
    if ((neighborhoods[lowest(rest)] & rest) === component) {
      total += 1;
    } else if (dominatingSet(rest, 2)) {
      // A component with edges and no corners needs both vertices, so this is the last component.
      lastResult.winMethod = "domination";
      return total + 2;
    } else {
      component = firstComponent(rest);
      const cops = copNumberWithoutCorners(component, table);
      if (cops === UNKNOWN) return UNKNOWN;
      total += cops;
    }
    rest &= ~component;
  }
  return total;
}

/** The component must have an edge and no corner, so that one cop loses. */
function copNumberWithoutCorners(component: number, table: SmallTable): number {
  lastResult.winMethod = "search";
  if (findTwoTurnWin(component, table.oneCopMoves)) return 2;
  lastResult.winMethod = "table";
  for (let cops = 2;; cops++) {
    const time = table.captureTime(component, cops);
    if (time === UNKNOWN) return UNKNOWN;
    if (time !== NO_CAPTURE) return cops;
  }
}

/** Returns the vertices that are covered by a vertex with a strictly larger neighbourhood. */
function strictCorners(set: number): number {
  let corners = 0;
  for (let rest = set; rest; rest &= rest - 1) {
    const vertex = lowest(rest);
    const nonNeighbors = set & ~neighborhoods[vertex];
    if (dominatedBy(coversOf(vertex, set)) & nonNeighbors) corners |= 1 << vertex;
  }
  return corners;
}

/** Returns one cop's capture time on a component with an edge, by removing layers of corners. */
export function oneCopCaptureTime(component: number): number {
  let rest = component;
  let layers = 0;
  let lastLayer = 0;
  for (let layer = strictCorners(rest); layer; layer = strictCorners(rest)) {
    rest &= ~layer;
    lastLayer = layer;
    layers++;
  }
  const isClique = dominatorsOf(rest, rest) === rest;
  if (!isClique) return NO_CAPTURE;
  lastResult.placement = rest & -rest;
  const dominatesLastLayer = layers > 0 && (lastLayer & ~neighborhoods[lowest(rest)]) === 0;
  return dominatesLastLayer ? layers : layers + 1;
}

/**
 * Returns two vertices from which two cops capture within two turns, or 0 if there are none. A cop
 * may step onto a corner that was removed from `component`, because its cover would do as well.
 */
export function findTwoTurnWin(component: number, oneCopMoves: boolean): number {
  for (let rest = component; rest; rest &= rest - 1) {
    distantFrom[lowest(rest)] = component & ~dominatedBy(neighborhoods[lowest(rest)]);
  }
  for (let firsts = component; firsts; firsts &= firsts - 1) {
    const a = lowest(firsts);
    for (let seconds = firsts & (firsts - 1); seconds; seconds &= seconds - 1) {
      const b = lowest(seconds);
      if (distantFrom[a] & distantFrom[b]) continue;
      let robbers = component & ~(neighborhoods[a] | neighborhoods[b]);
      for (; robbers; robbers &= robbers - 1) {
        if (!canDominate(a, b, neighborhoods[lowest(robbers)] & component, oneCopMoves)) break;
      }
      if (robbers === 0) return (1 << a) | (1 << b);
    }
  }
  return 0;
}

/** Returns whether cops on `a` and `b` can dominate `targets` after one move. */
function canDominate(a: number, b: number, targets: number, oneCopMoves: boolean): boolean {
  if (oneCopMoves) {
    return dominatorsOf(targets & ~neighborhoods[a], neighborhoods[b]) !== 0 ||
      dominatorsOf(targets & ~neighborhoods[b], neighborhoods[a]) !== 0;
  }
  for (let steps = neighborhoods[a]; steps; steps &= steps - 1) {
    if (dominatorsOf(targets & ~neighborhoods[lowest(steps)], neighborhoods[b])) return true;
  }
  return false;
}
