// Applies a `Relation` to a row with lookup tables (the "method of four Russians"). For each byte
// of the source row, a table maps the byte's value to the target bits that read one of its set
// bits. An entry covers one chunk of the target: a whole row of up to 32 bytes, or else a vector.
import * as local from "./local.as.ts";
import { getWord, Link, Relation, setWord } from "./records.as.ts";
import * as rows from "./rows.as.ts";
import { IS_64_BIT, loadVector, rowBytes, storeVector, VECTOR } from "./rows.as.ts";
import { slotStarts } from "./shared.as.ts";

const CHUNK: u32 = ROW_BYTES ? ROW_BYTES : VECTOR;
const ENTRY_BYTES: u32 = 256 * CHUNK;
/** Without the padding, the entries for one value would all map to one set of the CPU cache. */
const BYTE_TABLE: u32 = ENTRY_BYTES + 64;
const WORD_TABLES: u32 = 4 * BYTE_TABLE;

/** Fills the entries for values with one bit set, and then combines them into the others. */
function buildLookups(relation: Relation, lookups: usize): void {
  const chunks = (rowBytes() + CHUNK - 1) / CHUNK;
  const end = lookups + getWord(relation.chunkStarts, chunks) * WORD_TABLES;
  for (let table = lookups; table < end; table += BYTE_TABLE) {
    for (let base = table; base < table + CHUNK; base += VECTOR) {
      storeVector(base, i32x4.splat(0));
      for (let bit = CHUNK; bit < ENTRY_BYTES; bit *= 2) storeVector(base + bit, i32x4.splat(0));
    }
  }
  for (let i: u32 = 0; i < relation.pairs.length; i++) {
    const pair = relation.pairs.get(i);
    const source = pair / (8 * CHUNK);
    rows.setBit(lookups + (source / 8) * BYTE_TABLE + (CHUNK << (source % 8)), pair % (8 * CHUNK));
  }
  for (let table = lookups; table < end; table += BYTE_TABLE) {
    for (let base = table; base < table + CHUNK; base += VECTOR) {
      for (let bit: u32 = 2 * CHUNK; bit < ENTRY_BYTES; bit *= 2) {
        const highBitEntry = loadVector(base + bit);
        for (let lower = base + CHUNK; lower < base + bit; lower += CHUNK) {
          storeVector(lower + bit, v128.or(highBitEntry, loadVector(lower)));
        }
      }
    }
  }
}

/** Returns the lookup tables of a link's relation. They are valid until its slot is reused. */
// @inline
export function lookupsFor(link: Link): usize {
  const lookups = local.lookups + getWord(slotStarts, link.slot) * WORD_TABLES;
  if (getWord(local.slotRelations, link.slot) !== link.relation) {
    setWord(local.slotRelations, link.slot, link.relation);
    buildLookups(changetype<Relation>(link.relation), lookups);
  }
  return lookups;
}

// @inline
function lookUpWord(tables: usize, word: u32): v128 {
  const first = v128.load(tables + (word & 0xff) * CHUNK);
  const second = v128.load(tables + ((word >> 8) & 0xff) * CHUNK, BYTE_TABLE);
  const third = v128.load(tables + ((word >> 16) & 0xff) * CHUNK, 2 * BYTE_TABLE);
  const fourth = v128.load(tables + (word >> 24) * CHUNK, 3 * BYTE_TABLE);
  return v128.or(v128.or(first, second), v128.or(third, fourth));
}

// @inline
function lookUpWord64(tables: usize, word: u32): u64 {
  const first = load<u64>(tables + (word & 0xff) * CHUNK);
  const second = load<u64>(tables + ((word >> 8) & 0xff) * CHUNK, BYTE_TABLE);
  const third = load<u64>(tables + ((word >> 16) & 0xff) * CHUNK, 2 * BYTE_TABLE);
  const fourth = load<u64>(tables + (word >> 24) * CHUNK, 3 * BYTE_TABLE);
  return (first | second) | (third | fourth);
}

/** Returns the bits that read a set bit of a 64-bit row, which always has tables for both words. */
// @inline
export function lookUpRow64(lookups: usize, row: u64): u64 {
  return lookUpWord64(lookups, <u32> row) | lookUpWord64(lookups + WORD_TABLES, <u32> (row >> 32));
}

/** Clears the bits of `to` that read a set bit of `from ^ invert`. Returns whether `to` changed. */
function clearRelated(to: usize, from: usize, link: Link, invert: u32): bool {
  const lookups = lookupsFor(link);
  if (IS_64_BIT) {
    const source = invert ? ~load<u64>(from) : load<u64>(from);
    const cleared = load<u64>(to) & lookUpRow64(lookups, source);
    store<u64>(to, load<u64>(to) ^ cleared);
    return cleared !== 0;
  }
  const relation = changetype<Relation>(link.relation);
  const words = relation.sourceWords, starts = relation.chunkStarts;
  const zero = i32x4.splat(0);
  let changed = zero;
  for (let chunk: u32 = 0; chunk * CHUNK < rowBytes(); chunk++) {
    const target = to + chunk * CHUNK;
    const low = loadVector(target), high = CHUNK > VECTOR ? v128.load(target, VECTOR) : zero;
    if (!v128.any_true(v128.or(low, high))) continue;
    let lowMask = zero, highMask = zero;
    for (let i = getWord(starts, chunk), end = getWord(starts, chunk + 1); i < end; i++) {
      const word = load<u32>(from + getWord(words, i)) ^ invert;
      const tables = lookups + i * WORD_TABLES;
      lowMask = v128.or(lowMask, lookUpWord(tables, word));
      if (CHUNK > VECTOR) highMask = v128.or(highMask, lookUpWord(tables + VECTOR, word));
    }
    storeVector(target, v128.andnot(low, lowMask));
    if (CHUNK > VECTOR) v128.store(target, v128.andnot(high, highMask), VECTOR);
    changed = v128.or(changed, v128.or(v128.and(low, lowMask), v128.and(high, highMask)));
  }
  return v128.any_true(changed);
}

/** Clears the bits of `to` that read a one of `from`, and returns whether `to` changed. */
// @inline
export function subtractLinked(to: usize, from: usize, link: Link): bool {
  return link.relation ? clearRelated(to, from, link, 0) : rows.subtract(to, from);
}

/** Clears the bits of `to` that read a zero of `from`, and returns whether `to` changed. */
// @inline
export function intersectLinked(to: usize, from: usize, link: Link): bool {
  return link.relation ? clearRelated(to, from, link, ~0) : rows.intersect(to, from);
}
