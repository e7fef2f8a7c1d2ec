// Finds the teams that win against every start of the robber. Without symmetry those are the empty
// rows of `safe`. With symmetry, each start is mapped to a different row and must be looked up.
import { cops, order, pinnedPieces, rowCops } from "./config.as.ts";
import * as local from "./local.as.ts";
import { getWord, imageOf, OrbitEntry, rankOfImage, setWord, Slice } from "./records.as.ts";
import { addWinner, hasEnoughWinners } from "./results.as.ts";
import { hasBit, rowAt } from "./rows.as.ts";
import { lostStartCounts, robberOrbits, robberStarts, safe } from "./shared.as.ts";

// @inline
function orbitEntry(entries: usize, vertex: u32): OrbitEntry {
  return changetype<OrbitEntry>(entries + vertex * offsetof<OrbitEntry>());
}

/**
 * Returns the bit for one position in a table that uses symmetry. The cops are `local.team` and the
 * `pinnedPieces` vertices at `others`, which become the pinned cops and then the bit cop.
 */
export function readPosition(table: usize, others: usize, robber: u32): bool {
  let entry = orbitEntry(robberOrbits, robber);
  let team = local.team;
  if (!pinnedPieces) return hasBit(rowAt(table, rankOfImage(team, entry.automorphism)), entry.next);
  for (let piece: u32 = 1; piece < pinnedPieces; piece++) {
    const automorphism = entry.automorphism;
    for (let i: u32 = 0; i < cops; i++) {
      const vertex = i < rowCops ? getWord(team, i) : getWord(others, i - rowCops);
      setWord(local.mappedTeam, i, imageOf(automorphism, vertex));
    }
    team = local.mappedTeam;
    others = local.mappedTeam + rowCops * 4;
    entry = orbitEntry(entry.next, getWord(others, piece - 1));
  }
  const row = rowAt(table, entry.next + rankOfImage(team, entry.automorphism));
  return hasBit(row, imageOf(entry.automorphism, getWord(others, pinnedPieces - 1)));
}

/** Returns the index of the first safe start in `robberStarts` from `first` on, or `order`. */
function findSafeStart(slice: Slice, first: u32): u32 {
  while (first < order && !readPosition(safe, slice.pinned, getWord(robberStarts, first))) first++;
  return first;
}

/** Returns whether an earlier row represents an image of the same team, with another cop pinned. */
function isDuplicate(slice: Slice, index: u32): bool {
  if (pinnedPieces > 1) return false;
  for (let cop: u32 = 0; cop < rowCops; cop++) {
    const vertex = getWord(local.team, cop);
    const entry = orbitEntry(robberOrbits, vertex);
    if (entry.next > index) continue;
    setWord(local.team, cop, getWord(slice.pinned, 0));
    const otherIndex = entry.next + rankOfImage(local.team, entry.automorphism);
    setWord(local.team, cop, vertex);
    if (otherIndex < index) return true;
  }
  return false;
}

/**
 * Records the row if its team has just become a winner. The team is the row cops and one cop on
 * each pinned vertex. If nothing is pinned, the caller passes only rows that have just become
 * empty.
 */
export function checkWinner(slice: Slice, rank: u32): void {
  if (hasEnoughWinners()) return;
  const index = slice.firstRow + rank;
  if (!pinnedPieces) {
    if (!robberOrbits || findSafeStart(slice, 0) === order) addWinner(index);
    return;
  }
  // A start that has lost stays lost, so the search resumes where the last round left it.
  const counter = lostStartCounts + index * 2;
  const lostBefore: u32 = load<u16>(counter);
  if (lostBefore === order) return;
  if (lostBefore === 0 && isDuplicate(slice, index)) return store<u16>(counter, order);
  const lost = findSafeStart(slice, lostBefore);
  store<u16>(counter, lost);
  if (lost === order) addWinner(index);
}
