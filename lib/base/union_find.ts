/**
 * Disjoint sets of the numbers below `size`, with path halving. Each number starts in its own set.
 */
export class UnionFind {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size);
    for (let item = 0; item < size; item++) this.#parents[item] = item;
  }

  /** Returns the representative of the set that contains `item`. */
  find(item: number): number {
    const parents = this.#parents;
    while (parents[item] !== item) {
      parents[item] = parents[parents[item]];
      item = parents[item];
    }
    return item;
  }

  /** Merges two sets. The representative of `kept` becomes that of the merged set. */
  join(kept: number, other: number): void {
    this.#parents[this.find(other)] = this.find(kept);
  }
}
