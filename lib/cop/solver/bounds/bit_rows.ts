/** Counts the set bits by adding them in pairs, then in groups of four, then in bytes. */
function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const WORD_BITS = 32;
/** `column >> WORD_SHIFT` is the word of a column. `1 << column` is its bit, since shifts wrap. */
const WORD_SHIFT = 5;

/** A matrix of bits in which each row is a set. Rows that are combined must be equally wide. */
export class BitRows {
  /** The number of words in a row, which is also the work of one operation on it. */
  readonly words: number;
  readonly #bits: Int32Array;

  constructor(rows: number, columns: number) {
    this.words = BitRows.wordsFor(columns);
    this.#bits = new Int32Array(rows * this.words);
  }

  static wordsFor(columns: number): number {
    return Math.ceil(columns / WORD_BITS);
  }

  has(row: number, column: number): boolean {
    return (this.#bits[row * this.words + (column >> WORD_SHIFT)] & (1 << column)) !== 0;
  }

  add(row: number, column: number): void {
    this.#bits[row * this.words + (column >> WORD_SHIFT)] |= 1 << column;
  }

  delete(row: number, column: number): void {
    this.#bits[row * this.words + (column >> WORD_SHIFT)] &= ~(1 << column);
  }

  /** Returns the smallest member that is at least `from`, or -1 if there is none. */
  next(row: number, from = 0): number {
    let mask = -1 << from;
    for (let i = from >> WORD_SHIFT; i < this.words; i++, mask = -1) {
      const word = this.#bits[row * this.words + i] & mask;
      if (word !== 0) return i * WORD_BITS + (WORD_BITS - 1 - Math.clz32(word & -word));
    }
    return -1;
  }

  countShared(row: number, other: BitRows, otherRow: number): number {
    const { words } = this;
    let count = 0;
    for (let i = 0; i < words; i++) {
      count += bitCount(this.#bits[row * words + i] & other.#bits[otherRow * words + i]);
    }
    return count;
  }

  count(row: number): number {
    return this.countShared(row, this, row);
  }

  copy(row: number, other: BitRows, otherRow: number): void {
    const { words } = this;
    for (let i = 0; i < words; i++) this.#bits[row * words + i] = other.#bits[otherRow * words + i];
  }

  /** Intersects the row with the other row, and returns whether any member remains. */
  intersect(row: number, other: BitRows, otherRow: number): boolean {
    const { words } = this;
    let remaining = 0;
    for (let i = 0; i < words; i++) {
      this.#bits[row * words + i] &= other.#bits[otherRow * words + i];
      remaining |= this.#bits[row * words + i];
    }
    return remaining !== 0;
  }

  subtract(row: number, other: BitRows, otherRow: number): void {
    const { words } = this;
    for (let i = 0; i < words; i++) {
      this.#bits[row * words + i] &= ~other.#bits[otherRow * words + i];
    }
  }
}
