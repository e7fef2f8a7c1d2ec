// Moves one cop in every row, by intersecting the rows for the vertices that she can step to.
// `targets` holds `count` vertices in ascending order, and `forbidden` is as in `Steps`.
import { getWord, teamCount } from "./records.as.ts";
import { IS_64_BIT, loadVector, rowAt, rowBytes, storeVector, VECTOR } from "./rows.as.ts";

/** Returns the intersection of a 64-bit `row` and the row of `table` at each target. */
// @inline
export function intersection64(row: u64, table: usize, targets: usize, count: u32): u64 {
  const end = targets + count * 4;
  for (let item = targets; item < end; item += 4) row &= load<u64>(table + load<u32>(item) * 8);
  return row;
}

/** Intersects `to` with the row of `table` at each target, and returns whether `to` changed. */
// @inline
export function intersectRows(to: usize, table: usize, targets: usize, count: u32): bool {
  if (IS_64_BIT) {
    const before = load<u64>(to);
    const after = intersection64(before, table, targets, count);
    store<u64>(to, after);
    return after !== before;
  }
  const width = rowBytes();
  const end = targets + count * 4;
  let changed = i32x4.splat(0);
  let i: u32 = 0;
  for (; i + VECTOR < width; i += 2 * VECTOR) {
    const lowBefore = v128.load(to + i), highBefore = v128.load(to + i, VECTOR);
    let low = lowBefore, high = highBefore;
    for (let item = targets; item < end; item += 4) {
      const from = table + i + load<u32>(item) * width;
      low = v128.and(low, v128.load(from));
      high = v128.and(high, v128.load(from, VECTOR));
    }
    v128.store(to + i, low);
    v128.store(to + i, high, VECTOR);
    changed = v128.or(changed, v128.or(v128.xor(low, lowBefore), v128.xor(high, highBefore)));
  }
  if (i < width) {
    const before = v128.load(to + i);
    let after = before;
    for (let item = targets; item < end; item += 4) {
      after = v128.and(after, v128.load(table + i + load<u32>(item) * width));
    }
    v128.store(to + i, after);
    changed = v128.or(changed, v128.xor(after, before));
  }
  return v128.any_true(changed);
}

/** Does the same, but a target does not clear the bits of its row in `forbidden`. */
export function intersectAllowedRows(
  to: usize,
  table: usize,
  targets: usize,
  count: u32,
  forbidden: usize,
): bool {
  let changed = i32x4.splat(0);
  for (let i: u32 = 0; i < rowBytes(); i += VECTOR) {
    const before = loadVector(to + i);
    let after = before;
    for (let step: u32 = 0; step < count; step++) {
      const from = loadVector(rowAt(table, getWord(targets, step)) + i);
      after = v128.and(after, v128.or(from, loadVector(rowAt(forbidden, step) + i)));
    }
    storeVector(to + i, after);
    changed = v128.or(changed, v128.xor(after, before));
  }
  return v128.any_true(changed);
}

/** Intersects `bytes` bytes of rows with those at `from`, except in the bits of `forbiddenRow`. */
function intersectAllowedRange(to: usize, from: usize, bytes: u32, forbiddenRow: usize): void {
  const width = rowBytes();
  for (let offset: u32 = 0; offset < width; offset += VECTOR) {
    const mask = loadVector(forbiddenRow + offset);
    for (let i = offset; i < bytes; i += width) {
      storeVector(to + i, v128.and(loadVector(to + i), v128.or(loadVector(from + i), mask)));
    }
  }
}

/** Applies targets 0 to `last`, at most four, to the teams whose highest cop is the target. */
// @inline
function applyFour(to: usize, from: usize, size: u32, limit: u32, targets: usize, last: u32): void {
  let a = rowAt(from, teamCount(getWord(targets, 0), size + 1));
  let b = rowAt(from, teamCount(getWord(targets, min(1, last)), size + 1));
  let c = rowAt(from, teamCount(getWord(targets, min(2, last)), size + 1));
  const d = rowAt(from, teamCount(getWord(targets, last), size + 1));
  // A higher target applies to more rows. When a target's rows end, the highest takes its place.
  for (let step: u32 = 0, start: u32 = 0; step <= last; step++) {
    const end = teamCount(min(limit, getWord(targets, step) + 1), size) * rowBytes();
    let i = start;
    for (; i + VECTOR <= end; i += VECTOR) {
      const first = v128.and(v128.load(a + i), v128.load(b + i));
      const second = v128.and(v128.load(c + i), v128.load(d + i));
      v128.store(to + i, v128.and(v128.load(to + i), v128.and(first, second)));
    }
    if (i < end) {
      const all = load<u64>(a + i) & load<u64>(b + i) & load<u64>(c + i) & load<u64>(d + i);
      store<u64>(to + i, load<u64>(to + i) & all);
    }
    start = end;
    a = b;
    b = c;
    c = d;
  }
}

/** Applies each target to the teams of one higher cop. This order is faster for 64-bit rows. */
// @inline
function applyToPairs64(to: usize, from: usize, limit: u32, targets: usize, count: u32): void {
  const width = rowBytes();
  const end = rowAt(to, limit);
  for (let i: u32 = 0; i < count; i++) {
    const target = getWord(targets, i);
    let stride = (target + 1) * width;
    let source = rowAt(from, teamCount(target + 1, 2) + target);
    for (let row = to + stride; row < end; row += width, stride += width, source += stride) {
      store<u64>(row, load<u64>(row) & load<u64>(source));
    }
  }
}

/** For each team T of `size` cops below `limit`, intersects `to[T]` with each `from[T+target]`. */
export function moveDense(
  to: usize,
  from: usize,
  size: u32,
  limit: u32,
  targets: usize,
  count: u32,
  forbidden: usize,
): void {
  // The teams in which the target is the highest cop have consecutive rows in both tables.
  if (forbidden) {
    for (let i: u32 = 0; i < count; i++) {
      const target = getWord(targets, i);
      const source = rowAt(from, teamCount(target, size + 1));
      const bytes = teamCount(min(limit, target + 1), size) * rowBytes();
      intersectAllowedRange(to, source, bytes, rowAt(forbidden, i));
    }
  } else {
    for (let i: u32 = 0; i < count; i += 4) {
      applyFour(to, from, size, limit, targets + i * 4, min(4, count - i) - 1);
    }
    if (IS_64_BIT && size === 1) return applyToPairs64(to, from, limit, targets, count);
  }
  // The other teams are grouped by their highest cop, which leaves the same task for one cop fewer.
  let lowerTargets: u32 = 0;
  for (let highest = getWord(targets, 0) + 1; highest < limit; highest++) {
    while (lowerTargets < count && getWord(targets, lowerTargets) < highest) lowerTargets++;
    const group = rowAt(to, teamCount(highest, size));
    const source = rowAt(from, teamCount(highest, size + 1));
    if (size > 1) moveDense(group, source, size - 1, highest + 1, targets, lowerTargets, forbidden);
    else if (forbidden) intersectAllowedRows(group, source, targets, lowerTargets, forbidden);
    else intersectRows(group, source, targets, lowerTargets);
  }
}
