// The records that ../kernel_data.ts writes to the kernel's memory. Most correspond to a type in
// ../layout/layout.ts, which explains them. Address 0 means "none", and reads as an empty `List`.
import { order, rowCops } from "./config.as.ts";
import * as local from "./local.as.ts";
import { teamCounts } from "./shared.as.ts";

@unmanaged
export class Slice {
  firstRow: u32;
  pinned: usize;
  /** An array with the `Steps` from each vertex. */
  copSteps: usize;
  /** The `Link` that moves the bit cop, or 0. */
  bitCopMove: usize;
  robberLinks: List;
  /** A `List` of links for each stage. */
  stages: List;
  captured: MaskSet;
  occupied: MaskSet;
  capturedInOneMove: MaskSet;
}

@unmanaged
export class Steps {
  count: u32;
  targets: usize;
  /** Every step from this vertex or a lower one ends below `limit`. */
  limit: u32;
  /** For each target, a row of the robber positions that forbid the step; or 0. */
  forbidden: usize;
}

@unmanaged
export class Link {
  firstRow: u32;
  /** An array of 16-bit images, or 0 for the identity. */
  automorphism: usize;
  relation: usize;
  /** The slot of `local.lookups` that caches the relation's lookup tables. */
  slot: u32;
}

/** lookups.as.ts explains the chunks. */
@unmanaged
export class Relation {
  /** For each chunk of the target row, the index of its first entry in `sourceWords`. */
  chunkStarts: usize;
  /** The byte offsets of the 32-bit words of the source row that each chunk reads. */
  sourceWords: usize;
  /** Each item packs an index in `sourceWords`, a bit of that word and a bit of the chunk. */
  pairs: List;
  /** A row of the target bits that read at least one source bit. */
  targetBits: usize;
}

@unmanaged
export class MaskSet {
  /** The masks that need no row cop. */
  unconditional: List;
  /** For each vertex, a `List` of the masks whose lowest required row cop is there. */
  byLowestCop: usize;
  hasMultiCopMask: bool;
}

@unmanaged
export class Mask {
  otherCops: List;
  /** Five words for each vector with bits to clear: its offset in the row, and then the bits. */
  vectors: List;
}

@unmanaged
export class OrbitEntry {
  /** An automorphism that maps the vertex to the representative of its orbit. */
  automorphism: usize;
  /** The next pinned piece's entries, the slice's first row, or the robber's bit. */
  next: usize;
}

/** A length, followed by that many words. */
@unmanaged
export class List {
  length: u32;

  // @inline
  get(index: u32): u32 {
    return load<u32>(this.addressOf(index));
  }

  // @inline
  addressOf(index: u32): usize {
    return changetype<usize>(this) + 4 + index * 4;
  }
}

// @inline
export function getWord(array: usize, index: u32): u32 {
  return load<u32>(array + index * 4);
}

// @inline
export function setWord(array: usize, index: u32, value: u32): void {
  store<u32>(array + index * 4, value);
}

// @inline
export function imageOf(automorphism: usize, vertex: u32): u32 {
  return load<u16>(automorphism + vertex * 2);
}

// @inline
export function stepsFrom(slice: Slice, vertex: u32): Steps {
  return changetype<Steps>(slice.copSteps + vertex * offsetof<Steps>());
}

/** Returns the number of teams of `size` cops on the vertices below `limit`. */
// @inline
export function teamCount(limit: u32, size: u32): u32 {
  return getWord(teamCounts, size * (order + 1) + limit);
}

/** Returns the rank, as in ../teams.ts, of the image of the `rowCops` vertices at `team`. */
export function rankOfImage(team: usize, automorphism: usize): u32 {
  const a = imageOf(automorphism, getWord(team, 0));
  if (rowCops === 1) return a;
  const b = imageOf(automorphism, getWord(team, 1));
  const low = min(a, b), high = max(a, b);
  if (rowCops === 2) return low + teamCount(high, 2);
  if (rowCops === 3) {
    const c = imageOf(automorphism, getWord(team, 2));
    return min(low, c) + teamCount(max(low, min(high, c)), 2) + teamCount(max(high, c), 3);
  }
  // A larger team is sorted by insertion.
  for (let i: u32 = 0; i < rowCops; i++) {
    let largest = imageOf(automorphism, getWord(team, i));
    for (let j: u32 = 0; j < i; j++) {
      const other = getWord(local.sortedTeam, j);
      setWord(local.sortedTeam, j, min(largest, other));
      largest = max(largest, other);
    }
    setWord(local.sortedTeam, i, largest);
  }
  let rank: u32 = 0;
  for (let i: u32 = 0; i < rowCops; i++) rank += teamCount(getWord(local.sortedTeam, i), i + 1);
  return rank;
}

/** Returns the index of the row that `link` reads for `local.team`, whose rank is `rank`. */
// @inline
export function linkedRow(link: Link, rank: u32): u32 {
  return link.firstRow + (link.automorphism ? rankOfImage(local.team, link.automorphism) : rank);
}
