// The limits that keep time and memory bounded for any input.
import { LimitError } from "./errors.ts";
import { formatNumber } from "./format.ts";

export const MIB = 2 ** 20;
export const MAX_FILE_BYTES = 256 * MIB;
export const MAX_VERTICES = 4_000_000;
export const MAX_EDGES = 40_000_000;
/** The maximum toll, budget or count. Sums of such numbers are exact in a double. */
export const MAX_NUMBER = 1_000_000_000;
const MAX_CACHE_ENTRIES = 2 ** 21;

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) {
    throw new LimitError(
      `too many ${things}: ${formatNumber(count)}; the limit is ${formatNumber(limit)}`,
    );
  }
}

/** A map that clears itself when it is full, so that a longer search uses no more memory. */
export class BoundedCache<T> extends Map<string, T> {
  override set(key: string, value: T): this {
    if (this.size >= MAX_CACHE_ENTRIES) this.clear();
    return super.set(key, value);
  }

  getOrCreate(key: string, create: () => T): T {
    const value = this.get(key) ?? create();
    this.set(key, value);
    return value;
  }
}

/** Returns a short string that is different for each list of non-negative integers. */
export function cacheKey(numbers: readonly number[]): string {
  const isSmall = numbers.length < 1000 && numbers.every((number) => number < 0xffff);
  return isSmall ? String.fromCharCode(...numbers) : `\uffff${numbers.join()}`;
}
