// What keeps time and memory bounded, whatever the input.
import { LimitError } from "./errors.ts";
import { formatNumber } from "./format.ts";

export const MIB = 2 ** 20;
export const MAX_FILE_BYTES = 256 * MIB;
export const MAX_VERTICES = 4_000_000;
export const MAX_EDGES = 40_000_000;
/** Tolls, budgets and counts. Sums of them stay exact in a double. */
export const MAX_NUMBER = 1_000_000_000;
const MAX_MEMO_ENTRIES = 2 ** 21;

export function checkLimit(count: number, limit: number, things: string): void {
  if (count > limit) {
    throw new LimitError(
      `too many ${things}: ${formatNumber(count)}; the limit is ${formatNumber(limit)}`,
    );
  }
}

/** A map that starts afresh when it is full, so that more effort takes no more memory. */
export class BoundedCache<T> extends Map<string, T> {
  override set(key: string, value: T): this {
    if (this.size >= MAX_MEMO_ENTRIES) this.clear();
    return super.set(key, value);
  }
}

/** A short string that no other list of whole numbers shares. */
export function cacheKey(numbers: readonly number[]): string {
  const isSmall = numbers.length < 1000 && numbers.every((number) => number < 0xffff);
  return isSmall ? String.fromCharCode(...numbers) : `\uffff${numbers.join()}`;
}
