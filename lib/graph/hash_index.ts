// Hash tables for building large graphs. Unlike a `Map`, they store consecutive hashes next to
// each other in memory, which makes reading a large file about twice as fast.

/** Returns a copy of the array that has twice the length. */
export function doubleLength(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/**
 * A hash table with separate chaining, whose items are the numbers 0, 1, 2 and so on. It stores
 * only their hashes: the caller stores the keys and compares them.
 */
export class HashIndex {
  #count = 0;
  #hashes: Int32Array = new Int32Array(8);
  /** The first item of each bucket, plus one, so that 0 means an empty bucket. */
  #heads: Int32Array = new Int32Array(8);
  /** The next item in each item's bucket, plus one. */
  #links: Int32Array = new Int32Array(8);

  /** Returns the first item with this hash, or the next one after `previous`, or -1 if none. */
  find(hash: number, previous = -1): number {
    const link = previous < 0 ? this.#heads[this.#bucketOf(hash)] : this.#links[previous];
    let item = link - 1;
    while (item >= 0 && this.#hashes[item] !== hash) item = this.#links[item] - 1;
    return item;
  }

  /** Adds the next item, with this hash. */
  add(hash: number): void {
    if (this.#count === this.#hashes.length) {
      this.#hashes = doubleLength(this.#hashes);
      this.#heads = new Int32Array(this.#hashes.length);
      this.#links = new Int32Array(this.#hashes.length);
      for (let item = 0; item < this.#count; item++) this.#link(item);
    }
    this.#hashes[this.#count] = hash;
    this.#link(this.#count++);
  }

  #bucketOf(hash: number): number {
    return hash & (this.#heads.length - 1);
  }

  #link(item: number): void {
    const bucket = this.#bucketOf(this.#hashes[item]);
    this.#links[item] = this.#heads[bucket];
    this.#heads[bucket] = item + 1;
  }
}

/** Gives consecutive hashes to names that differ only in the last character, like v1 and v2. */
function hashName(name: string): number {
  let hash = 0;
  for (let i = 0; i < name.length; i++) {
    hash = (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + name.charCodeAt(i)) | 0;
  }
  return hash;
}

/** A list of vertex names, with fast lookup by name. */
export class NameIndex {
  readonly names: string[] = [];
  readonly #index = new HashIndex();

  /** Returns the vertex with this name, or -1. */
  indexOf(name: string): number {
    const hash = hashName(name);
    let vertex = this.#index.find(hash);
    while (vertex >= 0 && this.names[vertex] !== name) vertex = this.#index.find(hash, vertex);
    return vertex;
  }

  add(name: string): void {
    this.#index.add(hashName(name));
    this.names.push(name);
  }
}
