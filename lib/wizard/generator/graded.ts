// Generates caves that are graded by the depth of deduction that they need.
import { Random } from "../../base/random.ts";
import { findGradedPuzzle, type PuzzleSource, type Tier, TIERS } from "../../play/puzzles.ts";
import { deduce } from "../solver/deduction.ts";
import { type CaveChart, countMissingPotions, listRoutes, type Route } from "../solver/routes.ts";
import { describeGradedCave } from "./descriptions.ts";
import { Maze } from "./maze.ts";

interface TierRules {
  /** The possible numbers of rooms, and of monsters on the escape. */
  readonly rooms: readonly number[];
  readonly lengths: readonly number[];
  /** The range of the size of the largest set of potions that the deduction needs. */
  readonly minSet: number;
  readonly maxSet: number;
  /** The minimum number of rounds that need a set of two or more potions. */
  readonly setRounds: number;
  /** The minimum number of routes that fail by exactly one potion. */
  readonly nearMisses: number;
  /** If true, each of the shortest routes fails by exactly one potion. */
  readonly isShortestATrap?: boolean;
}

const TIER_RULES: Record<Tier, TierRules> = {
  easy: { rooms: [7, 8, 9], lengths: [4, 5], minSet: 1, maxSet: 1, setRounds: 0, nearMisses: 1 },
  medium: {
    rooms: [10, 11, 12, 13],
    lengths: [5, 6],
    minSet: 2,
    maxSet: 2,
    setRounds: 1,
    nearMisses: 2,
  },
  hard: {
    rooms: [13, 14, 15, 16],
    lengths: [6, 7, 8],
    minSet: 3,
    maxSet: 3,
    setRounds: 1,
    nearMisses: 3,
    isShortestATrap: true,
  },
  expert: {
    rooms: [17, 18, 19, 20],
    lengths: [8, 9],
    minSet: 3,
    maxSet: 4,
    setRounds: 3,
    nearMisses: 5,
    isShortestATrap: true,
  },
};
const WEAKNESS_COUNTS = [1, 2, 2, 2, 2, 2, 3];
const MAX_BOARDS = 1_000_000;
/** A second escape counts for more than any fault in the depth of deduction. */
const EXTRA_ESCAPE_DISTANCE = 100;

interface Board {
  readonly maze: Maze;
  readonly routes: readonly Route[];
  /** The rooms of the escape, shuffled. Potion `i` always beats the monster of `escape[i]`. */
  readonly escape: Route;
  readonly potionCount: number;
  readonly weaknesses: readonly (readonly number[])[];
}

/** Returns 0 if a cave belongs to the tier, and otherwise how far from it the cave is. */
export function gradeCave(
  cave: CaveChart,
  tier: Tier,
  routes: readonly Route[] = listRoutes(cave, cave.potionCount),
): number {
  const rules = TIER_RULES[tier];
  const missing = routes.map((route) => countMissingPotions(cave, route));
  const escapeCount = missing.filter((count) => count === 0).length;
  if (escapeCount !== 1) return EXTRA_ESCAPE_DISTANCE * Math.abs(escapeCount - 1);
  const { rounds, doubts } = deduce(cave, routes);
  const largestSet = Math.max(0, ...rounds);
  const shortest = missing.filter((_, i) => routes[i].length === routes[0].length);
  const potionsFeared = [...cave.successors.keys()].filter((room) => !cave.isOutside(room))
    .flatMap((room) => cave.weaknesses(room));
  // A potion that beats only one monster would show where the escape goes.
  const rarePotions = [...Array(cave.potionCount).keys()]
    .filter((potion) => potionsFeared.indexOf(potion) === potionsFeared.lastIndexOf(potion));
  return [
    doubts,
    rarePotions.length,
    rules.minSet - largestSet,
    largestSet - rules.maxSet,
    rules.setRounds - rounds.filter((size) => size > 1).length,
    rules.nearMisses - missing.filter((count) => count === 1).length,
    rules.isShortestATrap ? shortest.filter((count) => count !== 1).length : 0,
  ].reduce((sum, fault) => sum + Math.max(0, fault), 0);
}

/** A decoy on the escape is a potion with a lower index, so that the matching is unique. */
function chooseWeaknesses(
  room: number,
  escape: Route,
  potionCount: number,
  random: Random,
): number[] {
  const count = random.pick(WEAKNESS_COUNTS);
  const own = escape.indexOf(room);
  if (own < 0) return random.shuffled(Array(potionCount).keys()).slice(0, count);
  return [own, ...random.shuffled(Array(own).keys()).slice(0, Math.max(1, count - 1))];
}

function generateBoard(rules: TierRules, random: Random): Board {
  const length = random.pick(rules.lengths);
  const exitCount = random.pick([1, 1, 2]);
  // With one exit, a detour on a grid adds at least two rooms, so one spare potion cannot allow it.
  const potionCount = length + (exitCount === 1 ? random.below(2) : 0);
  for (;;) {
    const maze = new Maze(random.pick(rules.rooms), exitCount, random);
    if (!maze.isUsable()) continue;
    const routes = listRoutes(maze, potionCount);
    const escapes = routes.filter((route) => route.length === length);
    if (escapes.length === 0 || routes.length <= rules.nearMisses) continue;
    const minShortest = rules.isShortestATrap ? length - 2 : length - 3;
    if (routes[0].length < minShortest) continue;
    if (rules.isShortestATrap && routes[0].length === length) continue;
    const escape = random.shuffled(random.pick(escapes));
    const weaknesses = maze.successors
      .map((_, room) => chooseWeaknesses(room, escape, potionCount, random));
    return { maze, routes, escape, potionCount, weaknesses };
  }
}

function toChart({ maze, potionCount, weaknesses }: Board): CaveChart {
  return {
    potionCount,
    successors: maze.successors,
    isOutside: (room) => maze.isOutside(room),
    weaknesses: (room) => weaknesses[room],
  };
}

function createSource(tier: Tier): PuzzleSource<Board, Board> {
  return {
    maxBoards: MAX_BOARDS,
    generate: (random) => generateBoard(TIER_RULES[tier], random),
    mutate(board, random) {
      const room = random.pick(random.pick(board.routes));
      const potions = chooseWeaknesses(room, board.escape, board.potionCount, random);
      return { ...board, weaknesses: board.weaknesses.with(room, potions) };
    },
    solve: (board) => countMissingPotions(toChart(board), board.escape) === 0 ? board : undefined,
    grade: (board) => gradeCave(toChart(board), tier, board.routes),
  };
}

/** Returns the text of a cave file with exactly one escape, which deduction alone can find. */
export function generateGradedCave(tier: Tier, seed: number): string {
  const board = findGradedPuzzle(createSource(tier), tier, seed);
  // Each tier has its own stream for names, after the streams that `findGradedPuzzle` uses.
  const random = new Random(seed, TIERS.length + TIERS.indexOf(tier));
  const title = `# graphgames wizard new --difficulty ${tier} --seed ${seed}`;
  return [title, ...describeGradedCave(board.maze, toChart(board), random)].join("\n");
}
