// Finds puzzles among the positions of a solved game.
import type { Random } from "../../base/random.ts";
import { hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { TableRanker } from "../agents/table_ranker.ts";
import type { CopGame } from "../rules/game.ts";
import { type CopPosition, puzzleStart, type Side } from "../rules/position.ts";

/** A position with one best move. The player must capture within `turns`, or survive that long. */
export interface CopPuzzle {
  readonly start: CopPosition;
  readonly turns: number;
  /** Measures how much too short or too long the puzzle is. It is 0 for a good puzzle. */
  readonly penalty: number;
}

/** Shorter puzzles are trivial, and longer ones are tedious. */
const MIN_TURNS = 3;
const MAX_TURNS = 7;
/** Choosing the best of only a few good puzzles keeps a small graph's puzzles varied. */
const MAX_CANDIDATES = 8;
/** Effort is counted in table lookups. Each sample also has a fixed cost, and a cost per edge. */
const SAMPLE_EFFORT = 50;
const EDGES_PER_EFFORT = 20;
/** Cops start at most this far from the robber, because distant cops have many best moves. */
const MAX_COP_DISTANCE = 6;
/** An adjacent cop usually captures immediately, but some graphs have no other place for her. */
const ADJACENT_COP_CHANCE = 0.1;

/** `values` has the cop turns until capture after each move, best first. */
export function toPuzzle(start: CopPosition, values: readonly number[]): CopPuzzle | undefined {
  const [best, second] = values;
  if (second === undefined || best === second) return undefined;
  let turns = best;
  let depth = best;
  if (start.side === "robber") {
    // A robber who can escape forever must survive for longer than any other move allows.
    turns = best === Infinity ? Math.max(second, MIN_TURNS) : best - 1;
    if (turns <= 0) return undefined;
    // The robber needs to look only far enough ahead to reject the second-best move.
    depth = Math.min(turns, second + 1);
  }
  return { start, turns, penalty: Math.max(MIN_TURNS - depth, (turns - MAX_TURNS) / turns, 0) };
}

/** Samples random positions until `effort` runs out, and returns the best puzzle for that side. */
export function findPuzzle(
  game: CopGame,
  table: TableRanker,
  { side, effort, random }: { side: Side; effort: number; random: Random },
): CopPuzzle | undefined {
  const { graph } = game;
  const candidates: CopPuzzle[] = [];
  let closest: CopPuzzle | undefined;
  while (effort > 0 && candidates.length < MAX_CANDIDATES) {
    effort -= SAMPLE_EFFORT + (graph.order + graph.size) / EDGES_PER_EFFORT;
    const start = randomStart(game, side, random);
    if (!start) continue;
    const values = table.rate(start).map(({ turns }) => turns);
    effort -= values.length * (side === "cop" ? 1 + graph.degree(start.robber) : 1);
    const puzzle = toPuzzle(start, values);
    if (!puzzle) continue;
    if (puzzle.penalty === 0) candidates.push(puzzle);
    if (!closest || puzzle.penalty < closest.penalty) closest = puzzle;
  }
  if (candidates.length === 0) return closest;
  const scores = candidates.map((puzzle) => countForcedMoves(game, table, puzzle));
  return candidates[scores.indexOf(Math.max(...scores))];
}

export function randomStart(game: CopGame, side: Side, random: Random): CopPosition | undefined {
  const robber = random.below(game.graph.order);
  const hops = hopsFrom(game.graph.reversed(), [robber]);
  const minHops = side === "cop" && !random.chance(ADJACENT_COP_CHANCE) ? 2 : 1;
  const maxHops = 2 + random.below(MAX_COP_DISTANCE - 1);
  const vertices = [...hops.keys()];
  const nearby = vertices.filter((v) => hops[v] >= minHops && hops[v] <= maxHops);
  const allowed = nearby.length > 0 ? nearby : vertices.filter((v) => hops[v] === UNREACHABLE);
  if (allowed.length === 0) return undefined;
  const cops = Array.from({ length: game.cops }, () => random.pick(allowed));
  const start = puzzleStart(side, cops.sort((a, b) => a - b), robber);
  return game.outcome(start) ? undefined : start;
}

/** Counts the turns of the solution in which exactly one of the player's moves is best. */
function countForcedMoves(game: CopGame, table: TableRanker, { start, turns }: CopPuzzle): number {
  let count = 0;
  let position = start;
  for (let move = 0; move < 2 * turns && !game.outcome(position); move++) {
    const [best, second] = table.rank(position);
    if (position.side === start.side && second && best.turns !== second.turns) count++;
    position = game.play(position, { kind: "go", side: position.side, to: best.to }).state;
  }
  return count;
}
