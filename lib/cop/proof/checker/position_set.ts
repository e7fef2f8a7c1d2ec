import type { Effort } from "../../../base/effort.ts";
import { checkLimit } from "../../../base/limits.ts";
import { inverse, type Permutation } from "../../../graph/symmetry/permutation.ts";
import type { Cops } from "../../rules/chase.ts";

/** These limit the memory: the number of positions in a set, and the total of their cops. */
const MAX_POSITIONS = 6_000_000;
const MAX_TOTAL_COPS = 36_000_000;
/** The effort of looking up one position. */
export const POSITION_EFFORT = 20;

type Key = number | string;

/**
 * A set of positions with the cops to move. Each one also represents its images under the given
 * automorphisms. It is stored with the robber on a root, which is the lowest vertex of an orbit.
 */
export class PositionSet {
  /** The maximum number of stored positions, including images. */
  readonly capacity: number;
  /** For each vertex that is not a root, an automorphism that takes it one step towards its root. */
  readonly #towardsRoot: (Permutation | undefined)[];
  readonly #keys = new Set<Key>();
  readonly #visited = new Set<Key>();
  readonly #sorted: number[];
  readonly #keysAreNumbers: boolean;

  constructor(
    private readonly order: number,
    private readonly cops: number,
    private readonly automorphisms: readonly Permutation[],
    private readonly effort: Effort,
  ) {
    this.capacity = Math.min(MAX_POSITIONS, Math.floor(MAX_TOTAL_COPS / cops));
    this.#keysAreNumbers = order ** (cops + 1) < Number.MAX_SAFE_INTEGER;
    this.#sorted = new Array(cops).fill(0);
    this.#towardsRoot = new Array(order).fill(undefined);
    const inverses = automorphisms.map(inverse);
    for (let root = 0; root < order; root++) {
      const orbit = this.#towardsRoot[root] ? [] : [root];
      for (const vertex of orbit) {
        automorphisms.forEach((images, i) => {
          const image = images[vertex];
          if (image === root || this.#towardsRoot[image]) return;
          this.#towardsRoot[image] = inverses[i];
          orbit.push(image);
        });
      }
    }
  }

  has(cops: Cops, robber: number): boolean {
    return this.#keys.has(this.#rootKey(cops, robber));
  }

  add(cops: Cops, robber: number): void {
    const [team, root] = this.moveRobberToRoot(cops, robber);
    this.effort.spend(this.automorphisms.length);
    const stabilizers = this.automorphisms.filter((images) => images[root] === root);
    const pending: Cops[] = [];
    const store = (image: Cops): void => {
      const key = this.#key(image, root);
      if (this.#keys.has(key)) return;
      this.#keys.add(key);
      checkLimit(this.#keys.size, this.capacity, "positions");
      pending.push(image);
    };
    store(team);
    while (pending.length > 0) {
      const next = pending.pop()!;
      for (const images of stabilizers) store(next.map((cop) => images[cop]));
    }
  }

  /** Visits the teams whose lowest cop is on a root. Every team has an image among them. */
  forEachPlacement(visit: (cops: Cops) => void, placed: Cops = []): void {
    if (placed.length === this.cops) return visit(placed);
    for (let vertex = placed.at(-1) ?? 0; vertex < this.order; vertex++) {
      if (placed.length === 0 && this.#towardsRoot[vertex]) continue;
      this.forEachPlacement(visit, [...placed, vertex]);
    }
  }

  /**
   * Records a visit, separately from the set's contents. Returns false only if this position or one
   * of its images was visited before. Old visits may be forgotten.
   */
  markVisited(cops: Cops, robber: number): boolean {
    if (this.#visited.size === this.capacity) this.#visited.clear();
    const { size } = this.#visited;
    this.#visited.add(this.#rootKey(cops, robber));
    return this.#visited.size > size;
  }

  /** Returns an image of the position in which the robber is on a root. */
  moveRobberToRoot(cops: Cops, robber: number): [cops: Cops, root: number] {
    const team = [...cops];
    while (this.#towardsRoot[robber]) {
      const images = this.#towardsRoot[robber]!;
      robber = images[robber];
      this.effort.spend();
      for (let i = 0; i < team.length; i++) team[i] = images[team[i]];
    }
    return [team, robber];
  }

  #rootKey(cops: Cops, robber: number): Key {
    if (!this.#towardsRoot[robber]) return this.#key(cops, robber);
    return this.#key(...this.moveRobberToRoot(cops, robber));
  }

  /** Two positions have the same key if and only if they differ only in the order of the cops. */
  #key(cops: Cops, robber: number): Key {
    this.effort.spend(POSITION_EFFORT + cops.length);
    if (!this.#keysAreNumbers) return [robber, ...Int32Array.from(cops).sort()].join();
    // For so few items, insertion sort is several times faster than the built-in sort.
    const sorted = this.#sorted;
    for (let i = 0; i < cops.length; i++) {
      let place = i;
      for (; place > 0 && sorted[place - 1] > cops[i]; place--) sorted[place] = sorted[place - 1];
      sorted[place] = cops[i];
    }
    return sorted.reduce((key, cop) => key * this.order + cop, robber);
  }
}
