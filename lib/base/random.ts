// Seeded random numbers, and confidence intervals for simulations.
const WARM_UP_DRAWS = 12;
const SEED_COUNT = 1_000_000_000;
/** The normal distribution holds 95% of its mass within this many standard deviations. */
const Z = 1.96;

/** MurmurHash3's finalizer, which makes similar seeds give unrelated states. */
function mix(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/** Seeded random numbers (the sfc32 generator), the same on every machine. */
export class Random {
  #a: number;
  #b: number;
  #c: number;
  #counter = 1;

  /** The streams of a seed are independent, so one turn can be redrawn without the earlier ones. */
  constructor(seed: number, stream = 0) {
    this.#a = mix(seed ^ 0x9e3779b9);
    this.#b = mix(Math.floor(seed / 2 ** 32) + 0x7f4a7c15);
    this.#c = mix(stream + 0x3c6ef372);
    for (let i = 0; i < WARM_UP_DRAWS; i++) this.fraction();
  }

  /** Returns an unpredictable seed that is short enough to type. */
  static randomSeed(): number {
    return crypto.getRandomValues(new Uint32Array(1))[0] % SEED_COUNT;
  }

  /** Returns a seed for another generator. */
  seed(): number {
    return this.below(SEED_COUNT);
  }

  /** Returns a number from 0 up to but not including 1. */
  fraction(): number {
    const sum = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  shuffled<T>(items: Iterable<T>): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}

export interface WinCount {
  readonly games: number;
  readonly wins: number;
}

/** Returns Wilson's 95% interval for a win rate, which is accurate even near 0 and 1. */
export function confidenceInterval({ games, wins }: WinCount): [low: number, high: number] {
  const paddedGames = games + Z * Z;
  const center = (wins + Z * Z / 2) / paddedGames;
  const variance = wins * (games - wins) / games;
  const half = Z * Math.sqrt(variance + Z * Z / 4) / paddedGames;
  return [wins === 0 ? 0 : center - half, wins === games ? 1 : center + half];
}
