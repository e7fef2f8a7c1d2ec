import type { LayoutEdge } from "./layout_graph.ts";
import {
  BEND,
  COST,
  HORIZONTAL,
  type LabelBox,
  type RoutingGrid,
  VERTICAL,
} from "./routing_grid.ts";

/** An edge with more bends than this is hard to follow, and costs extra. */
const MAX_EASY_BENDS = 3;
/** A toll within this many columns of another edge could be read as belonging to that edge. */
const TOLL_CLEARANCE = 3;

/** The path of one edge through the grid, with the positions of its toll and its arrow. */
export class EdgeRoute {
  /** The axes of the line in each cell. The first and last cells are in the labels, and have 0. */
  readonly axes: number[];
  /** The cells that no other edge may enter. */
  readonly reserved: number[] = [];
  readonly bends: number;
  /** The cell of the toll's first digit. */
  tollCell?: number;
  /** The index in `cells` of the arrow. */
  arrowIndex?: number;
  /** The part of the cost that does not depend on the other edges. */
  readonly #fixedCost: number;

  /** Puts the toll and the arrow in cells that are now free. It does not change the grid. */
  constructor(
    private readonly grid: RoutingGrid,
    private readonly edge: LayoutEdge,
    readonly cells: readonly number[],
    start: LabelBox,
    goal: LabelBox,
  ) {
    const last = cells.length - 1;
    this.axes = cells.map((_, i) =>
      i === 0 || i === last ? 0 : this.#axisInto(i) | this.#axisInto(i + 1)
    );
    for (let i = 1; i < last; i++) if (this.axes[i] === BEND) this.reserved.push(cells[i]);
    this.bends = this.reserved.length;
    let offCenter = 0;
    if (this.#axisInto(1) === HORIZONTAL) this.reserved.push(cells[1]);
    else offCenter += grid.attachCost(cells[0], start);
    if (this.#axisInto(last) === HORIZONTAL) this.reserved.push(cells[last - 1]);
    else offCenter += grid.attachCost(cells[last], goal);
    if (edge.isOneWay) this.#placeArrow();
    if (edge.toll !== "") {
      // An edge at the right of a label is also drawn across the unused space for the mark, which
      // shifts its visible midpoint.
      const halfMark = (start.last - start.labelEnd) >> 1;
      const startShift = cells[1] === start.last + 1 ? halfMark : 0;
      const goalShift = cells[last - 1] === goal.last + 1 ? halfMark : 0;
      this.#placeToll((last - startShift + goalShift) >> 1);
    }
    this.#fixedCost = offCenter + Math.max(0, this.bends - MAX_EASY_BENDS) * COST.excessBend +
      (this.isFullyAnnotated ? 0 : COST.missingAnnotation);
  }

  /** Whether there was space for the toll and the arrow, if the edge has them. */
  get isFullyAnnotated(): boolean {
    const lacksToll = this.edge.toll !== "" && this.tollCell === undefined;
    const lacksArrow = this.edge.isOneWay && this.arrowIndex === undefined;
    return !lacksToll && !lacksArrow;
  }

  addToGrid(): void {
    const { lines, reserved } = this.grid;
    for (let i = 0; i < this.cells.length; i++) lines[this.cells[i]] |= this.axes[i];
    for (const cell of this.reserved) reserved[cell] = 1;
  }

  removeFromGrid(): void {
    const { lines, reserved } = this.grid;
    for (let i = 0; i < this.cells.length; i++) lines[this.cells[i]] &= ~this.axes[i];
    for (const cell of this.reserved) reserved[cell] = 0;
  }

  /** Returns the cost of adding the route to the grid. The route must not be on the grid. */
  cost(): number {
    let cost = this.#fixedCost;
    for (let i = 1; i < this.cells.length - 1; i++) {
      cost += this.grid.lineCost(this.cells[i], this.#axisInto(i));
      if (this.axes[i] === BEND) cost += this.grid.bendCost(this.cells[i], this.#axisInto(i));
    }
    return cost;
  }

  /** Returns the cells where another edge crosses this one. The route must be on the grid. */
  crossings(): number[] {
    const { lines } = this.grid;
    return this.cells.filter((cell, i) => this.axes[i] !== 0 && lines[cell] !== this.axes[i]);
  }

  /** Returns whether the route uses any of the cells from `first` to `last`. */
  overlaps(first: number, last: number): boolean {
    for (const cell of this.cells) if (cell >= first && cell <= last) return true;
    for (const cell of this.reserved) if (cell >= first && cell <= last) return true;
    return false;
  }

  /** Returns the axis of the step from `cells[index - 1]` to `cells[index]`. */
  #axisInto(index: number): number {
    return Math.abs(this.cells[index] - this.cells[index - 1]) === 1 ? HORIZONTAL : VERTICAL;
  }

  #isUncrossed(index: number, axis: number): boolean {
    return this.axes[index] === axis && this.grid.lines[this.cells[index]] === 0;
  }

  /** Returns whether no other edge is within `TOLL_CLEARANCE` columns of this cell. */
  #hasClearance(index: number): boolean {
    const cell = this.cells[index];
    const near = this.grid.lines.subarray(
      Math.max(0, cell - TOLL_CLEARANCE),
      cell + TOLL_CLEARANCE + 1,
    );
    return near.every((axes) => axes === 0);
  }

  /** Puts the arrow in the last cell that is straight and not crossed. */
  #placeArrow(): void {
    for (let i = this.cells.length - 2; i > 0; i--) {
      if (!this.#isUncrossed(i, HORIZONTAL) && !this.#isUncrossed(i, VERTICAL)) continue;
      this.arrowIndex = i;
      this.reserved.push(this.cells[i]);
      return;
    }
  }

  /** Tries each way to show the toll, best first, searching outwards from `cells[midpoint]`. */
  #placeToll(midpoint: number): void {
    const strategies = [
      (index: number) => this.#tryTollInline(index, { allowBends: false }),
      (index: number) => this.#hasClearance(index) && this.#tryTollBeside(index),
      (index: number) => this.#tryTollBeside(index),
      (index: number) => this.#tryTollInline(index, { allowBends: true }),
    ];
    for (const tryAt of strategies) {
      for (let distance = 0; distance < this.cells.length; distance++) {
        if (tryAt(midpoint - distance) || tryAt(midpoint + distance + 1)) return;
      }
    }
  }

  /** Tries to put the toll in a horizontal line, as in `─12─`, or with `allowBends`, `╭12─`. */
  #tryTollInline(index: number, { allowBends }: { allowBends: boolean }): boolean {
    const digits = this.edge.toll.length;
    const start = index - ((digits - 1) >> 1);
    for (let i = start - 1; i <= start + digits; i++) {
      const isBesideDigits = i < start || i === start + digits;
      const isFree = this.#isUncrossed(i, HORIZONTAL) && i !== this.arrowIndex;
      const isAllowedBend = allowBends && isBesideDigits && this.axes[i] === BEND;
      if (!isFree && !isAllowedBend) return false;
    }
    this.tollCell = Math.min(this.cells[start], this.cells[start + digits - 1]);
    this.reserved.push(...this.cells.slice(start - 1, start + digits + 1));
    return true;
  }

  /** Tries to put the toll beside a vertical line, as in `│12`, with a blank on its other side. */
  #tryTollBeside(index: number): boolean {
    if (!this.#isUncrossed(index, VERTICAL)) return false;
    const digits = this.edge.toll.length;
    const line = this.cells[index];
    for (const side of [1, -1]) {
      const taken: number[] = [];
      for (let cell = line + side; taken.length <= digits; cell += side) {
        if (!this.grid.isBlank(cell) || this.cells.includes(cell)) break;
        taken.push(cell);
      }
      if (taken.length <= digits) continue;
      this.tollCell = Math.min(taken[0], taken[digits - 1]);
      this.reserved.push(line, ...taken);
      return true;
    }
    return false;
  }
}
