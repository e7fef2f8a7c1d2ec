/** The potions that beat one monster. */
export type Weaknesses = readonly number[];

const UNUSED = -1;

/** A bipartite matching that gives each monster on a stack its own potion (Kuhn's algorithm). */
export class PotionMatching {
  /** The potion of each monster, from the bottom of the stack. */
  readonly potions: number[] = [];
  readonly #monsters: Weaknesses[] = [];
  readonly #monsterOf: Int32Array;
  /** For each potion, the number of the last search that visited it. */
  readonly #lastSearch: Float64Array;
  #searchCount = 0;

  constructor(potionCount: number) {
    this.#monsterOf = new Int32Array(potionCount).fill(UNUSED);
    this.#lastSearch = new Float64Array(potionCount);
  }

  /** Adds a monster, reassigning potions if needed. Returns false, with no change, on failure. */
  push(monster: Weaknesses): boolean {
    this.#searchCount++;
    this.#monsters.push(monster);
    if (this.#augment(this.#monsters.length - 1)) return true;
    this.#monsters.pop();
    return false;
  }

  pop(): void {
    this.#monsters.pop();
    this.#monsterOf[this.potions.pop()!] = UNUSED;
  }

  /** After a failed `push`, returns potions that are too few for the monsters that need them. */
  bottleneck(): number[] {
    return [...this.#lastSearch.keys()].filter((i) => this.#lastSearch[i] === this.#searchCount);
  }

  /** Returns every potion that no reassignment can free. */
  largestBottleneck(): number[] {
    const canFree = Array.from(this.#monsterOf, (monster) => monster === UNUSED);
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      this.potions.forEach((potion, monster) => {
        if (canFree[potion] || !this.#monsters[monster].some((other) => canFree[other])) return;
        canFree[potion] = true;
        hasChanged = true;
      });
    }
    return [...canFree.keys()].filter((potion) => !canFree[potion]);
  }

  /** Gives a monster an unused potion, or one whose current monster can be given another. */
  #augment(monster: number): boolean {
    for (const potion of this.#monsters[monster]) {
      if (this.#lastSearch[potion] === this.#searchCount) continue;
      this.#lastSearch[potion] = this.#searchCount;
      if (this.#monsterOf[potion] !== UNUSED && !this.#augment(this.#monsterOf[potion])) continue;
      this.#monsterOf[potion] = monster;
      this.potions[monster] = potion;
      return true;
    }
    return false;
  }
}

/** Returns a different potion for each monster, or undefined if that is impossible. */
export function matchPotions(monsters: Weaknesses[], potionCount: number): number[] | undefined {
  const matching = new PotionMatching(potionCount);
  return monsters.every((monster) => matching.push(monster)) ? matching.potions : undefined;
}
