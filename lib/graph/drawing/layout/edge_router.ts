import { COST, HORIZONTAL, type LabelBox, type RoutingGrid, VERTICAL } from "./routing_grid.ts";

/** Queued estimates differ by less than this, so the buckets can be reused cyclically. */
const BUCKETS = 512;
const NONE = -1;

/** A search state is a cell and the axis along which the path entered it, packed in a number. */
function stateOf(cell: number, axis: number): number {
  return 2 * cell + axis - 1;
}

/**
 * Finds the cheapest path between two labels by A* search. Costs are small integers, so it uses a
 * bucket queue. A layout runs thousands of searches, so they all reuse the same arrays.
 */
export class EdgeRouter {
  /** The number of states expanded in all searches so far. */
  work = 0;
  /** The cost of the cheapest known path to each state. */
  readonly #costs: Int32Array;
  /** The previous state on that path. For a first state, it is minus the label's cell. */
  readonly #previous: Int32Array;
  /** The `#searchId` at which each state was last reached, and last expanded. */
  readonly #reachedIn: Int32Array;
  readonly #expandedIn: Int32Array;
  /** The queue: a linked list of entries for each estimated total cost, modulo `BUCKETS`. */
  readonly #heads = new Int32Array(BUCKETS);
  readonly #entryStates: Int32Array;
  readonly #entryLinks: Int32Array;
  #entryCount = 0;
  #queueLength = 0;
  #searchId = 0;
  #limit = 0;
  /** The estimate of the bucket that is being emptied. */
  #minEstimate = 0;
  #goal: LabelBox = { first: 0, center: 0, labelEnd: 0, last: 0 };

  constructor(private readonly grid: RoutingGrid) {
    const stateCount = 2 * grid.blocked.length;
    this.#costs = new Int32Array(stateCount);
    this.#previous = new Int32Array(stateCount);
    this.#reachedIn = new Int32Array(stateCount);
    this.#expandedIn = new Int32Array(stateCount);
    this.#entryStates = new Int32Array(5 * stateCount);
    this.#entryLinks = new Int32Array(5 * stateCount);
  }

  /** Returns the cells from one in `start` to one in `goal`, if a path costs less than `limit`. */
  findPath(start: LabelBox, goal: LabelBox, limit: number): number[] | undefined {
    this.#begin(start, goal, limit);
    const heads = this.#heads;
    while (this.#queueLength > 0) {
      const bucket = this.#minEstimate % BUCKETS;
      const entry = heads[bucket];
      if (entry === NONE) {
        this.#minEstimate++;
        continue;
      }
      heads[bucket] = this.#entryLinks[entry];
      this.#queueLength--;
      const state = this.#entryStates[entry];
      if (this.#expandedIn[state] === this.#searchId) continue;
      // The only blocked cells that are ever queued are those of the goal.
      if (this.grid.blocked[state >> 1]) return this.#pathTo(state);
      this.#expandedIn[state] = this.#searchId;
      this.#expand(state);
    }
    return undefined;
  }

  /** Returns a lower bound on the cost of any path between two labels. */
  minCost(start: LabelBox, goal: LabelBox): number {
    const { xs, ys } = this.grid;
    const rows = Math.abs(ys[start.first] - ys[goal.first]);
    const gap = Math.max(xs[goal.first] - xs[start.last], xs[start.first] - xs[goal.last], 1) - 1;
    const shareColumn = xs[goal.first] <= xs[start.labelEnd] &&
      xs[start.first] <= xs[goal.labelEnd];
    const bend = rows === 0 || shareColumn ? 0 : COST.bend;
    return gap * COST.column + Math.max(0, rows - 1) * COST.row + bend;
  }

  /** Resets the queue, and adds each cell through which a path can leave the start label. */
  #begin(start: LabelBox, goal: LabelBox, limit: number): void {
    this.#searchId++;
    this.#entryCount = 0;
    this.#queueLength = 0;
    this.#heads.fill(NONE);
    this.#goal = goal;
    this.#limit = limit;
    this.#minEstimate = this.minCost(start, goal);
    const { grid } = this;
    const leave = (from: number, cell: number, axis: number, cost: number): void => {
      const isFree = axis === HORIZONTAL ? grid.isBlank(cell) : grid.canPass(cell, axis);
      if (isFree) this.#relax(cell, axis, cost + grid.lineCost(cell, axis), -from);
    };
    leave(start.first, start.first - 1, HORIZONTAL, 0);
    leave(start.last, start.last + 1, HORIZONTAL, 0);
    for (let cell = start.first; cell <= start.labelEnd; cell++) {
      const cost = grid.attachCost(cell, start);
      leave(cell, cell - grid.stride, VERTICAL, cost);
      leave(cell, cell + grid.stride, VERTICAL, cost);
    }
  }

  #expand(state: number): void {
    this.work++;
    const { grid } = this;
    const cell = state >> 1;
    const axis = (state & 1) + 1;
    const cost = this.#costs[state];
    const ahead = axis === HORIZONTAL ? 1 : grid.stride;
    this.#step(state, cell + ahead, axis, cost);
    this.#step(state, cell - ahead, axis, cost);
    // A path cannot turn where it crosses another edge.
    if (grid.lines[cell] !== 0) return;
    const sideways = axis === HORIZONTAL ? grid.stride : 1;
    const otherAxis = axis === HORIZONTAL ? VERTICAL : HORIZONTAL;
    const costWithBend = cost + grid.bendCost(cell, axis);
    this.#step(state, cell + sideways, otherAxis, costWithBend);
    this.#step(state, cell - sideways, otherAxis, costWithBend);
  }

  /** Extends the path from state `from` into `cell`, if that is free or is part of the goal. */
  #step(from: number, cell: number, axis: number, cost: number): void {
    const { grid } = this;
    if (grid.canPass(cell, axis)) {
      return this.#relax(cell, axis, cost + grid.lineCost(cell, axis), from);
    }
    const goal = this.#goal;
    if (cell < goal.first || cell > goal.last) return;
    if (axis === HORIZONTAL) {
      // A crossing directly beside the label would hide the end of the edge.
      if (grid.lines[from >> 1] === 0) this.#relax(cell, axis, cost, from);
    } else if (cell <= goal.labelEnd) {
      this.#relax(cell, axis, cost + grid.attachCost(cell, goal), from);
    }
  }

  /** Queues a state, unless it has been reached as cheaply before or would cost too much. */
  #relax(cell: number, axis: number, cost: number, from: number): void {
    const state = stateOf(cell, axis);
    if (this.#reachedIn[state] === this.#searchId && this.#costs[state] <= cost) return;
    const estimate = Math.max(this.#minEstimate, cost + this.#heuristic(cell, axis));
    if (estimate >= this.#limit || estimate >= this.#minEstimate + BUCKETS) return;
    this.#reachedIn[state] = this.#searchId;
    this.#costs[state] = cost;
    this.#previous[state] = from;
    const entry = this.#entryCount++;
    this.#entryStates[entry] = state;
    this.#entryLinks[entry] = this.#heads[estimate % BUCKETS];
    this.#heads[estimate % BUCKETS] = entry;
    this.#queueLength++;
  }

  /** Returns a lower bound on the cost from a state to the goal. */
  #heuristic(cell: number, axis: number): number {
    const { xs, ys } = this.grid;
    const { first, labelEnd, last } = this.#goal;
    const x = xs[cell];
    const rows = Math.abs(ys[cell] - ys[first]);
    if (rows === 0) {
      const gap = Math.max(xs[first] - x, x - xs[last], 0);
      if (gap === 0) return 0;
      return (gap - 1) * COST.column + (axis === HORIZONTAL ? 0 : COST.bend);
    }
    const isInLine = axis === VERTICAL && x >= xs[first] && x <= xs[labelEnd];
    const gap = Math.max(xs[first] - x, x - xs[last], 1) - 1;
    return gap * COST.column + (rows - 1) * COST.row + (isInLine ? 0 : COST.bend);
  }

  #pathTo(end: number): number[] {
    const cells: number[] = [];
    let state = end;
    for (; state >= 0; state = this.#previous[state]) cells.push(state >> 1);
    cells.push(-state);
    return cells.reverse();
  }
}
