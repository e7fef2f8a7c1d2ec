import type { Random } from "../../../base/random.ts";
import type { Size } from "../../../base/width.ts";
import type { Placement } from "../placement.ts";
import type { LayoutGraph } from "./layout_graph.ts";
import type { Lattice } from "./lattice.ts";
import { LABEL_GAP } from "./orthogonal_layout.ts";

/** The penalty for each feature. `column` and `row` are per lattice step of an edge. */
const COST = { column: 9, row: 12, diagonal: 12, crossing: 42, throughLabel: 38, overlap: 150 };
const INITIAL_TEMPERATURE = 45;
const FINAL_TEMPERATURE = 4;
/** The probabilities that a vertex moves near a neighbour, and that its offset is at most 1. */
const CHANCE = { nearNeighbor: 0.6, shortStep: 0.75 };
const EMPTY = -1;

/**
 * An initial arrangement of the vertices on a lattice, found by simulated annealing. It treats each
 * edge as a straight line, whose cost is much faster to compute than that of a routed edge.
 */
export class StraightLineLayout {
  /** The lattice column and row of each vertex. */
  readonly #xs: Int32Array;
  readonly #ys: Int32Array;
  /** The two ends of each edge. */
  readonly #froms: Int32Array;
  readonly #tos: Int32Array;
  /** The vertex at each lattice point, row by row, or `EMPTY`. */
  readonly #occupants: Int32Array;
  /** The vertices whose labels are wide enough to overlap a label at the next lattice point. */
  readonly #wide: number[];

  /** Places the vertices at random. The lattice must have a point for each vertex. */
  constructor(
    private readonly graph: LayoutGraph,
    private readonly lattice: Lattice,
    random: Random,
  ) {
    this.#xs = new Int32Array(graph.order);
    this.#ys = new Int32Array(graph.order);
    this.#froms = Int32Array.from(graph.edges, ({ from }) => from);
    this.#tos = Int32Array.from(graph.edges, ({ to }) => to);
    this.#occupants = new Int32Array(lattice.pointCount).fill(EMPTY);
    this.#wide = [...graph.widths.keys()].filter((vertex) =>
      graph.widths[vertex] + graph.markWidth + LABEL_GAP > lattice.spacing.columns
    );
    random.shuffled(this.#occupants.keys()).slice(0, graph.order).forEach((point, vertex) => {
      this.#put(vertex, point % lattice.columns, Math.floor(point / lattice.columns));
    });
  }

  anneal(steps: number, random: Random): void {
    const cooling = (FINAL_TEMPERATURE / INITIAL_TEMPERATURE) ** (1 / steps);
    let temperature = INITIAL_TEMPERATURE;
    for (let step = 0; step < steps; step++) {
      const vertex = random.below(this.graph.order);
      const edges = this.graph.edgesAt[vertex];
      const movesToNeighbor = edges.length > 0 && random.chance(CHANCE.nearNeighbor);
      const anchor = movesToNeighbor ? this.graph.otherEnd(random.pick(edges), vertex) : vertex;
      const maxOffset = random.chance(CHANCE.shortStep) ? 1 : 2;
      const x = this.#xs[anchor] + random.below(2 * maxOffset + 1) - maxOffset;
      const y = this.#ys[anchor] + random.below(2 * maxOffset + 1) - maxOffset;
      this.#tryMove(vertex, x, y, -temperature * Math.log(1 - random.fraction()));
      temperature *= cooling;
    }
  }

  /** Returns the total cost. Each edge is counted at 2 vertices, and each crossing at 4. */
  cost(): number {
    let cost = 0;
    for (let vertex = 0; vertex < this.graph.order; vertex++) {
      cost += this.#lengthCost(vertex) / 2 + this.#crossingCost(vertex, Infinity) / 4;
    }
    return cost;
  }

  /** Returns the number of lattice columns and rows that the vertices span. */
  extent(): Size {
    const count = (values: Int32Array): number => Math.max(...values) - Math.min(...values) + 1;
    return { columns: count(this.#xs), rows: count(this.#ys) };
  }

  /** Returns the vertices' positions when the layout is centred on `lattice`. */
  placementOn(lattice: Lattice): Placement {
    const { columns, rows } = this.extent();
    const columnOffset = ((lattice.columns - columns) >> 1) - Math.min(...this.#xs);
    const rowOffset = ((lattice.rows - rows) >> 1) - Math.min(...this.#ys);
    return Array.from(
      this.#xs,
      (x, v) => lattice.pointAt(x + columnOffset, this.#ys[v] + rowOffset),
    );
  }

  /** Moves a vertex, swapping with any that is there, if the cost rises by under `threshold`. */
  #tryMove(vertex: number, x: number, y: number, threshold: number): void {
    const { columns, rows } = this.lattice;
    if (x < 0 || x >= columns || y < 0 || y >= rows) return;
    const other = this.#occupants[y * columns + x];
    if (other === vertex) return;
    const oldX = this.#xs[vertex];
    const oldY = this.#ys[vertex];
    let slack = threshold + this.#lengthCost(vertex) + this.#lengthCost(other) +
      this.#crossingCost(vertex, Infinity) + this.#crossingCost(other, Infinity);
    this.#put(other, oldX, oldY);
    this.#put(vertex, x, y);
    slack -= this.#lengthCost(vertex) + this.#lengthCost(other);
    if (slack > 0) slack -= this.#crossingCost(vertex, slack);
    if (slack > 0) slack -= this.#crossingCost(other, slack);
    if (slack > 0) return;
    this.#put(other, x, y);
    this.#put(vertex, oldX, oldY);
  }

  #put(vertex: number, x: number, y: number): void {
    this.#occupants[y * this.lattice.columns + x] = vertex;
    if (vertex === EMPTY) return;
    this.#xs[vertex] = x;
    this.#ys[vertex] = y;
  }

  /** Returns the cost of the length and slope of a vertex's edges, and of its label's overlaps. */
  #lengthCost(vertex: number): number {
    if (vertex === EMPTY) return 0;
    let cost = 0;
    for (const edge of this.graph.edgesAt[vertex]) {
      const across = Math.abs(this.#xs[this.#froms[edge]] - this.#xs[this.#tos[edge]]);
      const down = Math.abs(this.#ys[this.#froms[edge]] - this.#ys[this.#tos[edge]]);
      cost += across * COST.column + down * COST.row;
      if (across > 0 && down > 0) cost += COST.diagonal;
    }
    for (const wide of this.#wide) {
      if (wide !== vertex) cost += this.#overlapCost(vertex, wide);
      else for (let v = 0; v < this.#xs.length; v++) cost += this.#overlapCost(vertex, v);
    }
    return cost;
  }

  #overlapCost(a: number, b: number): number {
    if (a === b || this.#ys[a] !== this.#ys[b]) return 0;
    const left = this.#xs[a] < this.#xs[b] ? a : b;
    const right = left === a ? b : a;
    const distance = (this.#xs[right] - this.#xs[left]) * this.lattice.spacing.columns;
    const needed = this.graph.rightExtent(left) + this.graph.leftExtent(right);
    return distance > needed + LABEL_GAP ? 0 : COST.overlap;
  }

  /** Returns the cost of the edges that meet a vertex's edges. It stops counting at `limit`. */
  #crossingCost(vertex: number, limit: number): number {
    if (vertex === EMPTY) return 0;
    let cost = 0;
    for (const edge of this.graph.edgesAt[vertex]) {
      cost += this.#edgeCrossingCost(this.#froms[edge], this.#tos[edge]);
      if (cost >= limit) break;
    }
    return cost;
  }

  /** Returns the cost of the edges that cross or touch the edge between vertices `a` and `b`. */
  #edgeCrossingCost(a: number, b: number): number {
    const xs = this.#xs;
    const ys = this.#ys;
    const froms = this.#froms;
    const tos = this.#tos;
    const ax = xs[a], ay = ys[a], bx = xs[b], by = ys[b];
    const left = Math.min(ax, bx), right = Math.max(ax, bx);
    const top = Math.min(ay, by), bottom = Math.max(ay, by);
    let cost = 0;
    for (let edge = 0; edge < froms.length; edge++) {
      const c = froms[edge], d = tos[edge];
      // Comparing bounding boxes rules out most edges quickly.
      const cx = xs[c], dx = xs[d];
      if ((cx < left && dx < left) || (cx > right && dx > right)) continue;
      const cy = ys[c], dy = ys[d];
      if ((cy < top && dy < top) || (cy > bottom && dy > bottom)) continue;
      if (c === a || c === b || d === a || d === b) continue;
      // Each product is negative when one line's ends lie on opposite sides of the other line.
      const sidesOfAB = ((bx - ax) * (cy - ay) - (by - ay) * (cx - ax)) *
        ((bx - ax) * (dy - ay) - (by - ay) * (dx - ax));
      if (sidesOfAB > 0) continue;
      const sidesOfCD = ((dx - cx) * (ay - cy) - (dy - cy) * (ax - cx)) *
        ((dx - cx) * (by - cy) - (dy - cy) * (bx - cx));
      if (sidesOfCD > 0) continue;
      cost += sidesOfAB < 0 && sidesOfCD < 0 ? COST.crossing : COST.throughLabel;
    }
    return cost;
  }
}
