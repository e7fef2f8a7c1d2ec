const MULTIPLIER = 0x5deece66dn;
const ADDEND = 0xbn;
const STATE_BITS = 48;
/** Each draw takes this many of the highest bits of the state. */
const DRAW_BITS = 31;
const DRAW_RANGE = 2 ** DRAW_BITS;

/** The generator that the documentation of `java.util.Random` specifies. */
export class JavaRandom {
  #state: bigint;

  constructor(seed: number) {
    this.#state = BigInt.asUintN(STATE_BITS, BigInt(seed) ^ MULTIPLIER);
  }

  /** Returns the same value as Java's `nextInt(bound)`. */
  below(bound: number): number {
    const isPowerOfTwo = (bound & (bound - 1)) === 0;
    for (;;) {
      this.#state = BigInt.asUintN(STATE_BITS, this.#state * MULTIPLIER + ADDEND);
      const draw = Number(this.#state >> BigInt(STATE_BITS - DRAW_BITS));
      if (isPowerOfTwo) return Math.floor(draw / (DRAW_RANGE / bound));
      // Reject draws in the last, incomplete block of `bound` values, which would bias the result.
      if (draw - (draw % bound) + bound <= DRAW_RANGE) return draw % bound;
    }
  }
}
