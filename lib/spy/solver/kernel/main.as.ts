// deno-lint-ignore-file prefer-const -- ../exact_search.ts sets the globals.
// The branch and bound search for the minimum loss, in AssemblyScript. `deno task wasm` compiles it.
//
// It stores the loss of each position in which the spy's node is known. Knowing more cannot hurt
// the hunter, so the weighted sum of those losses is a lower bound for any belief, and it is exact
// if a sighting follows. A belief is a range of `Entry` records on a stack, from `start` to `end`.
import {
  allocateUnknown,
  findPosition,
  getPosition,
  lossBeforeSpyMove,
  lossWithSpySeen,
  maxPrice,
  minPrice,
  minSearchBudget,
  Move,
  order,
  Place,
  Position,
  searchCost,
  UNAFFORDABLE,
  UNKNOWN,
  word,
} from "./records.as.ts";

export { maxPrice, minPrice, minSearchBudget, order, searchCost };
export let meanPrice: f64 = 0;
export let sightingInterval: i32 = 0;
/** If true, any loss above 0 counts as 1. That shows quickly whether a win is forced. */
export let isWorstCase: bool = false;
export let stackEnd: usize = 0;
/** An array with a 0 for each node, in which the weights of a new belief are added up. */
export let sums: usize = 0;

/** Subtracts search nodes from the effort, and ends the search if that runs out. */
declare function spend(nodes: f64): void;
/** Sets the place's `moves` and `moveCount`. */
declare function listMoves(place: Place): void;
declare function placeAfterMove(place: Place, move: u32): usize;
declare function placeWithoutSpycam(place: Place, spycam: u32): usize;

/** An option must improve a loss by more than this factor. Smaller changes are rounding errors. */
const MIN_IMPROVEMENT: f64 = 1 - 1e-12;
// Work is counted in products of a weight and a loss, and reported in batches.
const WORK_PER_NODE: u32 = 512;
const WORK_PER_SEARCH: u32 = 128;
const WORK_PER_BATCH: u32 = 32 * WORK_PER_NODE;
const ENTRY: usize = 16;
let work: u32 = 0;

/** A node with its weight in a belief, or an index in `successors` with its estimated loss. */
@unmanaged
export class Entry {
  value: f64;
  index: u32;
}

// @inline
function entry(address: usize): Entry {
  return changetype<Entry>(address);
}

// @inline
function setEntry(address: usize, index: u32, value: f64): void {
  entry(address).index = index;
  entry(address).value = value;
}

/** Returns the minimum loss if it is below `cutoff`, and otherwise at least `cutoff`. */
export function solve(
  place: Place,
  budget: i32,
  moves: i32,
  untilSighting: i32,
  isSeen: bool,
  start: usize,
  end: usize,
  cutoff: f64,
): f64 {
  const position = getPosition(place, budget, moves, untilSighting);
  work = 0;
  if (!isSeen) return search(position, start, end, cutoff, 0);
  let loss: f64 = 0;
  for (let e = start; e < end && loss < cutoff; e += ENTRY) {
    loss += entry(e).value * knownLoss(position, entry(e).index, end);
  }
  return loss;
}

/** Returns the loss with the spy known to be at `spy`. The stack is unused from `free` on. */
function knownLoss(position: Position, spy: u32, free: usize): f64 {
  let loss = load<f64>(lossWithSpySeen(position, spy));
  if (!isNaN(loss)) return loss;
  loss = computeKnownLoss(position, spy, free);
  if (isWorstCase && loss > 0) loss = 1;
  store<f64>(lossWithSpySeen(position, spy), loss);
  return loss;
}

function computeKnownLoss(position: Position, spy: u32, free: usize): f64 {
  const place = position.place;
  const moves = position.movesLeft;
  if (spy === place.at && position.budget >= minSearchBudget) return 0;
  if (moves === 0) return 1;
  const canMove = word(place.exitStarts, spy) < word(place.exitStarts, spy + 1);
  if (canMove && distance(place, place.spycamCount, spy) > 2 * moves + 1) return 1;

  // More spycams and more money cannot hurt, so similar positions give bounds.
  let upper: f64 = 1;
  if (place.spycamCount > 0) {
    let farthest: u32 = 0;
    for (let i: u32 = 1; i < place.spycamCount; i++) {
      if (distance(place, i, spy) > distance(place, farthest, spy)) farthest = i;
    }
    const slot = place.withoutSpycam + 4 * farthest;
    if (load<usize>(slot) === UNKNOWN) store<usize>(slot, placeWithoutSpycam(place, farthest));
    const without = getPosition(load<Place>(slot), position.budget, moves, position.untilSighting);
    upper = knownLoss(without, spy, free);
    // A spycam that the spy cannot reach in time makes no difference.
    if (upper === 0 || distance(place, farthest, spy) > moves) return upper;
  }
  upper = min(upper, storedLoss(position, position.budget - 1, spy, 1));
  const lower = storedLoss(position, position.budget + 1, spy, 0);
  if (lower >= upper * MIN_IMPROVEMENT) return upper;
  setEntry(free, spy, 1);
  return min(upper, search(position, free, free + ENTRY, isWorstCase ? 1e-300 : upper, lower));
}

// @inline
function distance(place: Place, piece: u32, node: u32): i32 {
  return word(word(place.distances, piece), node);
}

/** Returns the known loss of the same position with another budget, or else `fallback`. */
function storedLoss(position: Position, budget: i32, spy: u32, fallback: f64): f64 {
  const other = findPosition(position.place, budget, position.movesLeft, position.untilSighting);
  if (other === UNKNOWN) return fallback;
  const loss = load<f64>(lossWithSpySeen(changetype<Position>(other), spy));
  return isNaN(loss) ? fallback : loss;
}

/** Like `solve` for an unseen spy. The loss is known to be at least `lower`. */
function search(position: Position, start: usize, end: usize, cutoff: f64, lower: f64): f64 {
  const place = position.place;
  const canSearch = position.budget >= minSearchBudget;
  let searches: i32 = 0;
  let adjacency: u32 = 0;
  // This starts as the loss if the hunter makes a last search and stops.
  let best: f64 = 0;
  for (let e = end - ENTRY; e >= start; e -= ENTRY) {
    const spy = entry(e).index;
    const weight = entry(e).value;
    adjacency |= word(place.adjacency, spy);
    if (spy === place.at && canSearch) {
      // With the hunter's node last, a search only shortens the belief by one entry.
      setEntry(e, entry(end - ENTRY).index, entry(end - ENTRY).value);
      setEntry(end - ENTRY, spy, weight);
      searches = 1;
    } else best += weight;
  }
  if (best === 0 || position.movesLeft === 0) return best;
  prepareSearch(position, start, end);

  // The options that may beat `best` are put on the stack, sorted by their estimated loss.
  const isSighting = position.untilSighting === 1;
  let free = end;
  for (let searched = searches; searched >= 0; searched--) {
    const last = end - searched * ENTRY;
    for (let i: u32 = 0; i < place.moveCount; i++) {
      if (moveOf(place, i).neededAdjacency & ~adjacency) continue;
      const option = 2 * i + searched;
      if (word(position.successors, option) === UNKNOWN) linkSuccessor(position, option);
      if (word(position.successors, option) === UNAFFORDABLE) continue;
      const next = changetype<Position>(word(position.successors, option));
      let loss: f64 = 0;
      for (let e = start; e < last; e += ENTRY) {
        loss += entry(e).value * load<f64>(lossBeforeSpyMove(next, entry(e).index));
      }
      if (loss >= best || loss >= cutoff) continue;
      if (isNaN(loss)) loss = estimateLoss(next, start, last);
      else if (isSighting) {
        best = loss;
        continue;
      }
      let slot = free;
      for (; slot > end && entry(slot - ENTRY).value > loss; slot -= ENTRY) {
        setEntry(slot, entry(slot - ENTRY).index, entry(slot - ENTRY).value);
      }
      setEntry(slot, option, loss);
      free += ENTRY;
    }
  }

  for (let e = end; e < free && best * MIN_IMPROVEMENT > lower; e += ENTRY) {
    const next = changetype<Position>(word(position.successors, entry(e).index));
    const last = end - (entry(e).index & 1) * ENTRY;
    const limit = min(cutoff, best * MIN_IMPROVEMENT);
    let loss = lossIfSeen(next, start, last, free, limit);
    if (loss < limit && !isSighting) loss = lossIfUnseen(next, start, last, free, limit, loss);
    if (loss < limit) best = loss;
  }
  return best;
}

// @inline
function moveOf(place: Place, index: u32): Move {
  return changetype<Move>(place.moves + offsetof<Move>() * index);
}

/** Creates the lists that a search needs, and checks that its effort and stack space are there. */
// @inline
function prepareSearch(position: Position, start: usize, end: usize): void {
  const place = position.place;
  if (place.moves === UNKNOWN) listMoves(place);
  if (position.successors === UNKNOWN) position.successors = allocateUnknown(8 * place.moveCount);
  if (end + ENTRY * (2 * place.moveCount + order + 1) > stackEnd) spend(Infinity);
  work += WORK_PER_SEARCH + place.moveCount * <u32> ((end - start) / ENTRY);
  if (work >= WORK_PER_BATCH) {
    spend(<f64> work / WORK_PER_NODE);
    work = 0;
  }
}

/** Stores the position that an option leads to. An odd `option` includes a search. */
function linkSuccessor(position: Position, option: u32): void {
  const move = moveOf(position.place, option / 2);
  // All overdrawn budgets allow the same actions, so they are all stored as -1.
  const budget = option & 1 ? max(-1, position.budget - searchCost) : position.budget;
  let next = UNAFFORDABLE;
  if (budget >= move.minBudget) {
    if (move.target === UNKNOWN) move.target = placeAfterMove(position.place, option / 2);
    const until = position.untilSighting > 1 ? position.untilSighting - 1 : sightingInterval;
    const target = changetype<Place>(move.target);
    next = changetype<usize>(
      getPosition(target, budget - move.price, position.movesLeft - 1, until),
    );
  }
  store<usize>(position.successors + 4 * option, next);
}

/** Like `lossIfSeen`, but guesses the parts that are not stored from the spy's distance. */
function estimateLoss(position: Position, start: usize, end: usize): f64 {
  const affordableMoves = <f64> (position.budget - searchCost) / meanPrice;
  const moves = 0.01 + max<f64>(0, min<f64>(position.movesLeft, affordableMoves));
  let loss: f64 = 0;
  for (let e = start; e < end; e += ENTRY) {
    const stored = load<f64>(lossBeforeSpyMove(position, entry(e).index));
    const roads = <f64> distance(position.place, position.place.spycamCount, entry(e).index);
    loss += entry(e).value * (isNaN(stored) ? 0.5 * roads / (roads + moves) : stored);
  }
  return loss;
}

/** Returns the loss if the spy moves and is then seen. It stops adding when it reaches `cutoff`. */
function lossIfSeen(position: Position, start: usize, end: usize, free: usize, cutoff: f64): f64 {
  let loss: f64 = 0;
  let missing = 0;
  for (let e = start; e < end; e += ENTRY) {
    const stored = load<f64>(lossBeforeSpyMove(position, entry(e).index));
    if (isNaN(stored)) missing++;
    else loss += entry(e).value * stored;
  }
  for (let e = start; missing > 0 && loss < cutoff; e += ENTRY) {
    const spy = entry(e).index;
    if (!isNaN(load<f64>(lossBeforeSpyMove(position, spy)))) continue;
    const first = word(position.place.exitStarts, spy);
    const stop = word(position.place.exitStarts, spy + 1);
    let mean: f64 = 0;
    for (let slot = first; slot < stop && !(isWorstCase && mean > 0); slot++) {
      mean += knownLoss(position, word(position.place.exits, slot), free);
    }
    if (mean > 0) mean /= stop - first;
    store<f64>(lossBeforeSpyMove(position, spy), mean);
    loss += entry(e).value * mean;
    missing--;
  }
  return loss;
}

/** Lets the spy move unseen, and then searches. `bound` is the result of `lossIfSeen`. */
function lossIfUnseen(
  position: Position,
  start: usize,
  end: usize,
  free: usize,
  cutoff: f64,
  bound: f64,
): f64 {
  const place = position.place;
  let reachedEnd = free;
  for (let e = start; e < end; e += ENTRY) {
    const first = word(place.exitStarts, entry(e).index);
    const stop = word(place.exitStarts, entry(e).index + 1);
    const share = entry(e).value / (stop - first);
    for (let slot = first; slot < stop; slot++) {
      const exit = word(place.exits, slot);
      const sum = load<f64>(sums + 8 * exit);
      store<f64>(sums + 8 * exit, sum + share);
      // The entry is kept only if the node is new. Writing it in any case avoids a branch.
      entry(reachedEnd).index = exit;
      reachedEnd += ENTRY * usize(sum === 0);
    }
  }
  // A spy who could not be caught even if seen is left out of the new belief.
  let escaped: f64 = 0;
  let nextEnd = free;
  for (let e = free; e < reachedEnd; e += ENTRY) {
    const spy = entry(e).index;
    const weight = load<f64>(sums + 8 * spy);
    store<f64>(sums + 8 * spy, 0);
    if (load<f64>(lossWithSpySeen(position, spy)) === 1) escaped += weight;
    else {
      setEntry(nextEnd, spy, weight);
      nextEnd += ENTRY;
    }
  }
  if (nextEnd - free <= ENTRY) return bound;
  const loss = search(position, free, nextEnd, cutoff - escaped, bound - escaped);
  return loss < cutoff - escaped ? escaped + loss : cutoff;
}
