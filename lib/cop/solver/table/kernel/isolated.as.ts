// A fast robber who must move may not return to his own vertex. That matters only for an isolated
// position: a safe one with no single step to another safe one. Each gets a breadth-first search.
import { pinnedPieces, robberSpeed, rowCops } from "./config.as.ts";
import { isVisited, otherCops, team, vertexQueue } from "./local.as.ts";
import { getWord, List, setWord, Slice } from "./records.as.ts";
import { hasBit, rowAt, rowBytes } from "./rows.as.ts";
import { neighbors, open, representatives, robberOrbits, safe } from "./shared.as.ts";
import { readPosition } from "./winners.as.ts";

/** Returns the bit of `table` for the robber on `vertex` and the cops of the current position. */
function readBit(table: usize, index: u32, vertex: u32): bool {
  if (robberOrbits) return readPosition(table, otherCops, vertex);
  return hasBit(rowAt(table, index), vertex);
}

function hasCop(vertex: u32): bool {
  for (let i: u32 = 0; i < rowCops; i++) if (getWord(team, i) === vertex) return true;
  for (let i: u32 = 0; i < pinnedPieces; i++) if (getWord(otherCops, i) === vertex) return true;
  return false;
}

/** Returns whether a path of open vertices without cops leads from `start` to another safe one. */
function reachesOtherSafeVertex(index: u32, start: u32): bool {
  setWord(vertexQueue, 0, start);
  store<bool>(isVisited + start, true);
  let isFound = false;
  let head: u32 = 0, tail: u32 = 1;
  for (let length: u32 = 0; length < robberSpeed && head < tail && !isFound; length++) {
    for (const end = tail; head < end && !isFound; head++) {
      const vertex = getWord(vertexQueue, head);
      if (head > 0 && (hasCop(vertex) || !readBit(open, index, vertex))) continue;
      const targets = changetype<List>(getWord(neighbors, vertex));
      for (let i: u32 = 0; i < targets.length && !isFound; i++) {
        const next = targets.get(i);
        if (load<bool>(isVisited + next)) continue;
        store<bool>(isVisited + next, true);
        setWord(vertexQueue, tail++, next);
        isFound = readBit(safe, index, next);
      }
    }
  }
  for (let i: u32 = 0; i < tail; i++) store<bool>(isVisited + getWord(vertexQueue, i), false);
  return isFound;
}

/** Returns the robber's vertex for `bit`, and puts the bit cop and pinned cops in `otherCops`. */
function decodePosition(slice: Slice, bit: u32): u32 {
  if (!pinnedPieces) return robberOrbits ? getWord(representatives, bit) : bit;
  memory.copy(otherCops, slice.pinned, pinnedPieces * 4);
  setWord(otherCops, 0, bit);
  return getWord(slice.pinned, 0);
}

/**
 * Removes the isolated positions of row `index` from `pending`, and the lost ones from `open` too.
 * Returns whether any was lost. This does not affect later searches, which stop at a safe vertex.
 */
export function resolveIsolated(slice: Slice, index: u32, pending: usize): bool {
  const openRow = rowAt(open, index), safeRow = rowAt(safe, index);
  let isAnyLost = false;
  for (let word: u32 = 0; word < rowBytes() / 4; word++) {
    const isolated = getWord(pending, word) & getWord(safeRow, word);
    setWord(pending, word, getWord(pending, word) ^ isolated);
    for (let bits = isolated; bits; bits &= bits - 1) {
      if (reachesOtherSafeVertex(index, decodePosition(slice, 32 * word + ctz(bits)))) continue;
      setWord(openRow, word, getWord(openRow, word) & ~(1 << ctz(bits)));
      isAnyLost = true;
    }
  }
  return isAnyLost;
}
