// deno-lint-ignore-file prefer-const -- ../exact_search.ts sets the globals.
// The records in the kernel's memory. A `usize` is a byte address. New memory has every bit set,
// which reads as `UNKNOWN` for an address and as NaN for a loss.

export let order: u32 = 0;
export let searchCost: i32 = 0;
export let minSearchBudget: i32 = 0;
export let minPrice: i32 = 0;
export let maxPrice: i32 = 0;

export const UNKNOWN: usize = usize.MAX_VALUE;
export const UNAFFORDABLE: usize = 0;
/** The number of hash chains in which a place keeps its positions. */
const BUCKETS: u32 = 128;

/** Returns the address of new memory, or ends the search if the memory limit is reached. */
declare function allocate(bytes: u32): usize;

/** The hunter's node and spycams, with everything that depends only on those. */
@unmanaged
export class Place {
  at: u32;
  spycamCount: u32;
  /** For each spycam and then for the hunter, an array with the distance to each node. */
  distances: usize;
  /** For each node, bit i is set if a road leads from it to the piece of `distances[i]`. */
  adjacency: usize;
  /** A spy at node v moves to `exits[i]`, for i from `exitStarts[v]` up to `exitStarts[v + 1]`. */
  exitStarts: usize;
  exits: usize;
  /** For each spycam, the same place without it, or `UNKNOWN`. */
  withoutSpycam: usize;
  buckets: usize;
  /** An array of `Move` records, or `UNKNOWN`. */
  moves: usize;
  moveCount: u32;
}

/** A road, and a set of spycams to keep. */
@unmanaged
export class Move {
  /** The `Place` after the move, or `UNKNOWN`. */
  target: usize;
  price: i32;
  minBudget: i32;
  /** The move is useful only if the spy may be next to these spycams, as in `Place.adjacency`. */
  neededAdjacency: u32;
}

/** Everything that is public about the hunter. Two losses for each node follow the record. */
@unmanaged
export class Position {
  place: Place;
  budget: i32;
  movesLeft: i32;
  untilSighting: i32;
  nextInBucket: usize;
  /** For each `Move`, the positions that it leads to without and with a search; or `UNKNOWN`. */
  successors: usize;
}

// @inline
export function word(array: usize, index: u32): u32 {
  return load<u32>(array + 4 * index);
}

/** Returns the address of the loss if the spy moves from node `spy` and is then seen. */
// @inline
export function lossBeforeSpyMove(position: Position, spy: u32): usize {
  return changetype<usize>(position) + offsetof<Position>() + 8 * spy;
}

/** Returns the address of the loss if the hunter is to move and knows that the spy is at `spy`. */
// @inline
export function lossWithSpySeen(position: Position, spy: u32): usize {
  return lossBeforeSpyMove(position, order + spy);
}

export function allocateUnknown(bytes: u32): usize {
  const address = allocate(bytes);
  memory.fill(address, 0xff, bytes);
  return address;
}

// @inline
function bucketOf(place: Place, budget: i32, movesLeft: i32): usize {
  if (place.buckets === UNKNOWN) place.buckets = allocateUnknown(4 * BUCKETS);
  return place.buckets + 4 * (<u32> (budget + 37 * movesLeft) % BUCKETS);
}

/** Returns the address of a position, or `UNKNOWN` if it has not been created. */
export function findPosition(place: Place, budget: i32, moves: i32, untilSighting: i32): usize {
  let address = load<usize>(bucketOf(place, budget, moves));
  while (address !== UNKNOWN) {
    const position = changetype<Position>(address);
    const hasSameTurn = position.movesLeft === moves && position.untilSighting === untilSighting;
    if (position.budget === budget && hasSameTurn) break;
    address = position.nextInBucket;
  }
  return address;
}

/** Finds or creates a position. Moves and money that cannot be used are removed first. */
export function getPosition(place: Place, budget: i32, moves: i32, untilSighting: i32): Position {
  if (minPrice > 0) moves = min(moves, max(budget, 0) / minPrice);
  budget = <i32> min<i64>(budget, <i64> moves * (maxPrice + searchCost) + searchCost);
  untilSighting = min(untilSighting, moves);
  const known = findPosition(place, budget, moves, untilSighting);
  if (known !== UNKNOWN) return changetype<Position>(known);
  const position = changetype<Position>(allocateUnknown(offsetof<Position>() + 16 * order));
  const bucket = bucketOf(place, budget, moves);
  position.place = place;
  position.budget = budget;
  position.movesLeft = moves;
  position.untilSighting = untilSighting;
  position.nextInBucket = load<usize>(bucket);
  store<Position>(bucket, position);
  return position;
}
