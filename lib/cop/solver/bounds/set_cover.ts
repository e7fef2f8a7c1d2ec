import type { Effort } from "../../../base/effort.ts";
import { BitRows } from "./bit_rows.ts";

/** The fixed cost of allocating the rows, in search steps. */
const SETUP_WORK = 200;

/**
 * An exact backtracking search for at most `maxSets` sets that together contain every element. It
 * branches on the first uncovered element, so elements in few sets should be numbered first.
 */
export class SetCover {
  /** The elements of each set. */
  readonly #members: BitRows;
  /** The sets that contain each element. */
  readonly #containingSets: BitRows;
  /** In these two, row `i` is the state of the search after `i` sets have been chosen. */
  readonly #uncovered: BitRows;
  readonly #untried: BitRows;
  readonly #chosen: number[] = [];

  constructor(
    elements: number,
    private readonly sets: number,
    private readonly maxSets: number,
    private readonly effort: Effort,
  ) {
    effort.spend(SETUP_WORK + 2 * (sets + maxSets) * BitRows.wordsFor(elements));
    this.#members = new BitRows(sets, elements);
    this.#containingSets = new BitRows(elements, sets);
    this.#uncovered = new BitRows(maxSets + 1, elements);
    this.#untried = new BitRows(maxSets + 1, sets);
    for (let element = 0; element < elements; element++) this.#uncovered.add(0, element);
    for (let set = 0; set < sets; set++) this.#untried.add(0, set);
  }

  add(set: number, element: number): void {
    this.#members.add(set, element);
    this.#containingSets.add(element, set);
  }

  /** Returns the sets of a cover, or null if there is none. It may be called only once. */
  find(): number[] | null {
    return this.#extend(0) ? this.#chosen : null;
  }

  #extend(depth: number): boolean {
    if (this.#uncovered.next(depth) < 0) return true;
    if (depth === this.maxSets) return false;
    if (depth + 1 === this.maxSets) return this.#chooseLastSet(depth);
    for (const set of this.#candidates(depth)) {
      // This branch tries every cover that has this set, so later branches can exclude the set.
      this.#untried.delete(depth, set);
      this.#untried.copy(depth + 1, this.#untried, depth);
      this.#uncovered.copy(depth + 1, this.#uncovered, depth);
      this.#uncovered.subtract(depth + 1, this.#members, set);
      this.#chosen.push(set);
      if (this.#extend(depth + 1)) return true;
      this.#chosen.pop();
    }
    return false;
  }

  /** Returns the sets that have the first uncovered element and are large enough, largest first. */
  #candidates(depth: number): number[] {
    const uncovered = this.#uncovered;
    const untried = this.#untried;
    this.effort.spend(this.sets * (uncovered.words + 1));
    const element = uncovered.next(depth);
    const options: { set: number; gain: number }[] = [];
    let maxGain = 0;
    for (let set = untried.next(depth); set >= 0; set = untried.next(depth, set + 1)) {
      const gain = uncovered.countShared(depth, this.#members, set);
      maxGain = Math.max(maxGain, gain);
      if (this.#members.has(set, element)) options.push({ set, gain });
    }
    const minGain = uncovered.count(depth) - (this.maxSets - depth - 1) * maxGain;
    return options.filter(({ gain }) => gain >= minGain)
      .sort((a, b) => b.gain - a.gain)
      .map(({ set }) => set);
  }

  /** Looks for one set that contains all the uncovered elements. */
  #chooseLastSet(depth: number): boolean {
    const rest = this.#uncovered;
    for (let element = rest.next(depth); element >= 0; element = rest.next(depth, element + 1)) {
      this.effort.spend(this.#untried.words);
      if (!this.#untried.intersect(depth, this.#containingSets, element)) return false;
    }
    this.#chosen.push(this.#untried.next(depth));
    return true;
  }
}
