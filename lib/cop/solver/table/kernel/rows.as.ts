// Operations on rows of bits. A row is either 8 bytes or a whole number of 16-byte SIMD vectors.
import { variableRowBytes } from "./config.as.ts";
import { scratchRows } from "./local.as.ts";

export const VECTOR: u32 = 16;
export const IS_64_BIT: bool = ROW_BYTES === 8;

/** The kernel is compiled once for each common `ROW_BYTES`, and once with 0 for other widths. */
// @inline
export function rowBytes(): u32 {
  return ROW_BYTES ? ROW_BYTES : variableRowBytes;
}

// @inline
export function rowAt(table: usize, index: u32): usize {
  return table + index * rowBytes();
}

// @inline
export function scratch(index: u32): usize {
  return rowAt(scratchRows, index);
}

// @inline
export function loadVector(address: usize): v128 {
  return IS_64_BIT ? v128.load64_zero(address) : v128.load(address);
}

// @inline
export function storeVector(address: usize, vector: v128): void {
  if (IS_64_BIT) v128.store64_lane(address, vector, 0);
  else v128.store(address, vector);
}

// @inline
export function hasBit(row: usize, bit: u32): bool {
  return ((load<u32>(row + (bit / 32) * 4) >> (bit % 32)) & 1) !== 0;
}

// @inline
export function setBit(row: usize, bit: u32): void {
  const word = row + (bit / 32) * 4;
  store<u32>(word, load<u32>(word) | (1 << (bit % 32)));
}

// @inline
export function isEmpty(row: usize): bool {
  let union = loadVector(row);
  for (let i = VECTOR; i < rowBytes(); i += VECTOR) union = v128.or(union, v128.load(row + i));
  return !v128.any_true(union);
}

// @inline
export function overlaps(a: usize, b: usize): bool {
  let common = i32x4.splat(0);
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
    common = v128.or(common, v128.and(loadVector(a + i), loadVector(b + i)));
  }
  return v128.any_true(common);
}

// @inline
export function copy(to: usize, from: usize): void {
  storeVector(to, loadVector(from));
  for (let i = VECTOR; i < rowBytes(); i += VECTOR) v128.store(to + i, v128.load(from + i));
}

// @inline
export function setAll(row: usize): void {
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) storeVector(row + i, i8x16.splat(-1));
}

/** Clears the bits of `to` that are set in `from ^ invert`, and returns whether `to` changed. */
// @inline
function clearBits(to: usize, from: usize, invert: u32): bool {
  let changed = i32x4.splat(0);
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
    const before = loadVector(to + i);
    const cleared = v128.and(before, v128.xor(loadVector(from + i), i32x4.splat(invert)));
    storeVector(to + i, v128.xor(before, cleared));
    changed = v128.or(changed, cleared);
  }
  return v128.any_true(changed);
}

// @inline
export function subtract(to: usize, from: usize): bool {
  return clearBits(to, from, 0);
}

// @inline
export function intersect(to: usize, from: usize): bool {
  return clearBits(to, from, ~0);
}
