// The loop that makes a level of a measured difficulty, for every game.
import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";

export const TIERS = ["easy", "medium", "hard", "expert"] as const;
export type Tier = typeof TIERS[number];

/**
 * One game's part of the loop, for one tier. Daily levels must stay the same in later releases, so
 * a method may depend only on its arguments and on exact results, never on time or a solver's effort.
 */
export interface PuzzleSource<Board, Puzzle> {
  /** The number of boards to solve before giving up. */
  readonly maxBoards: number;
  generate(random: Random): Board;
  /** Returns a slightly different board. Without this method, every board is a new one. */
  mutate?(board: Board, random: Random): Board;
  /** Returns the board's puzzle, or undefined unless it is proven that the player can win it. */
  solve(board: Board, random: Random): Puzzle | undefined;
  /** Returns 0 if the puzzle belongs to the tier, and otherwise how far from it the puzzle is. */
  grade(puzzle: Puzzle): number;
}

/** After this many changes in a row that do not improve a board, the loop takes a new one. */
const MAX_IDLE_MUTATIONS = 60;

/** Generates, solves and grades boards, and keeps each change that is not for the worse. */
export function findGradedPuzzle<Board, Puzzle>(
  source: PuzzleSource<Board, Puzzle>,
  tier: Tier,
  seed: number,
): Puzzle {
  const random = new Random(seed, TIERS.indexOf(tier));
  let best: { board: Board; distance: number } | undefined;
  let idleMutations = 0;
  for (let count = 0; count < source.maxBoards; count++) {
    if (!source.mutate || idleMutations++ >= MAX_IDLE_MUTATIONS) best = undefined;
    const board = best ? source.mutate!(best.board, random) : source.generate(random);
    const puzzle = source.solve(board, random);
    if (!puzzle) continue;
    const distance = source.grade(puzzle);
    if (distance === 0) return puzzle;
    if (!best || distance < best.distance) idleMutations = 0;
    if (!best || distance <= best.distance) best = { board, distance };
  }
  throw new InputError(`found no ${tier} level; try another difficulty or other settings`);
}
