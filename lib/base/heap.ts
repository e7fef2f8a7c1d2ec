function parentOf(index: number): number {
  return (index - 1) >> 1;
}

function firstChildOf(index: number): number {
  return 2 * index + 1;
}

/** A binary min-heap: `pop` returns the smallest item according to `compare`. */
export class Heap<T> {
  readonly #items: T[] = [];
  readonly #compare: (a: T, b: T) => number;

  constructor(compare: (a: T, b: T) => number) {
    this.#compare = compare;
  }

  push(item: T): void {
    const items = this.#items;
    let at = items.length;
    while (at > 0 && this.#compare(item, items[parentOf(at)]) < 0) {
      items[at] = items[parentOf(at)];
      at = parentOf(at);
    }
    items[at] = item;
  }

  pop(): T | undefined {
    const items = this.#items;
    const smallest = items[0];
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let at = 0;
    for (let child = 1; child < items.length; child = firstChildOf(at)) {
      if (child + 1 < items.length && this.#compare(items[child + 1], items[child]) < 0) child++;
      if (this.#compare(items[child], last) >= 0) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    return smallest;
  }
}
