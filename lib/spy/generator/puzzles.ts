// Generates levels with a forced win, graded by its length and by how often simple hunters win.
import themesJson from "../../../data/spy_themes.json" with { type: "text" };
import { Effort } from "../../base/effort.ts";
import { Random } from "../../base/random.ts";
import { components } from "../../graph/distances.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import { findGradedPuzzle, type PuzzleSource, type Tier, TIERS } from "../../play/puzzles.ts";
import type { SpyRating } from "../agents/rating.ts";
import type { SpyBehavior } from "../rules/behavior.ts";
import type { SpyScenario } from "../rules/scenario.ts";
import { BeliefGame } from "../solver/belief_game.ts";
import { greedyAction, greedyLoss, oneMoveAction } from "../solver/greedy.ts";
import { SpySolver } from "../solver/spy_solver.ts";

export interface SpyPuzzle extends SpyScenario {
  readonly map: Graph;
  readonly placement?: Placement;
  readonly start: number;
  readonly rating: SpyRating;
}

/** The nodes' cells, and every road that could join two of them. A toll of 0 means no road. */
interface Layout {
  readonly cells: Placement;
  readonly roads: readonly { readonly a: number; readonly b: number; readonly toll: number }[];
}

const UNAFFORDABLE = 50;
const SURROUND = {
  spy: "random" as SpyBehavior,
  revealSpy: 1,
  spycams: 1,
  cost: UNAFFORDABLE,
  maxNodes: Infinity,
  maxToll: 2,
  maxBudget: 18,
  /** The budget is this much more than a win within par needs. */
  spareMoney: 2,
};
type Task = typeof SURROUND;

const EXPERT_TASKS: readonly Task[] = [
  SURROUND,
  { ...SURROUND, spycams: 2, maxToll: 5, maxBudget: 30, spareMoney: 0 },
  { ...SURROUND, spy: "wary" },
  { ...SURROUND, spy: "wary", revealSpy: 2, cost: 3, maxToll: 4, maxBudget: 30, spareMoney: 0 },
];
/** An expert level of these tasks takes too long to find. */
const HARD_TASKS: readonly Task[] = [
  ...EXPERT_TASKS,
  { ...SURROUND, spy: "wary", revealSpy: 0, cost: 3, maxNodes: 10, maxBudget: 16, spareMoney: 1 },
];
/** The greedy hunter wins these so often that a hard level takes too long to find. */
const EASIER_TASKS: readonly Task[] = [
  ...HARD_TASKS,
  { ...SURROUND, spycams: 2 },
  { ...SURROUND, revealSpy: 2, cost: 5 },
  { ...SURROUND, revealSpy: 0, cost: 2 },
];

const SPY_TIERS = {
  easy: { tasks: EASIER_TASKS, nodes: [7, 8, 9], spareMoves: 3 },
  medium: { tasks: EASIER_TASKS, nodes: [8, 9, 10], spareMoves: 2 },
  hard: { tasks: HARD_TASKS, nodes: [9, 10, 11], spareMoves: 0 },
  expert: { tasks: EXPERT_TASKS, nodes: [11, 12], spareMoves: 0 },
};
/** The inclusive ranges of par, and of the chances that the two simple hunters win. */
const TIER_RANGES = {
  easy: { par: [3, 4], greedy: [0.7, 1], oneMove: [0, 1] },
  medium: { par: [5, 6], greedy: [0.3, 0.7], oneMove: [0, 0.8] },
  hard: { par: [6, 7], greedy: [0, 0.25], oneMove: [0, 0.5] },
  expert: { par: [8, 9], greedy: [0, 0.2], oneMove: [0, 0.4] },
};

/** The columns and rows of the grids. Each fits on a terminal of 80 by 24. */
const GRIDS = [[5, 3], [4, 3], [4, 4], [3, 4], [5, 4]];
const ROAD_CHANCE = 0.85;
const MAX_BOARDS = 100_000;

/** A road may pass over empty cells only along a row, so that roads never cross. */
function randomLayout(nodes: number, task: Task, random: Random): Layout {
  const [columns, rows] = random.pick(GRIDS);
  const cells = random.shuffled(Array(columns * rows).keys()).slice(0, nodes).sort((a, b) => a - b)
    .map((cell) => [cell % columns, Math.floor(cell / columns)] as const);
  const roads = cells.flatMap(([x, y], a) => {
    const east = cells[a + 1]?.[1] === y ? a + 1 : -1;
    const south = cells.findIndex((cell) => cell[0] === x && cell[1] === y + 1);
    return [east, south].filter((b) => b >= 0).map((b) => {
      return { a, b, toll: random.chance(ROAD_CHANCE) ? 1 + random.below(task.maxToll) : 0 };
    });
  });
  return { cells, roads };
}

/** Adds or removes one road, and gives the others new tolls. */
function mutateLayout({ cells, roads }: Layout, task: Task, random: Random): Layout {
  const changed = random.pick(roads);
  const reprice = (road: Layout["roads"][number]): typeof road => {
    const exists = road === changed ? road.toll === 0 : road.toll > 0;
    return { ...road, toll: exists ? 1 + random.below(task.maxToll) : 0 };
  };
  return { cells, roads: roads.map(reprice) };
}

/** Returns the fewest moves, and then the least money, with which the hunter always wins. */
export function findShortestWin(
  { game, search }: SpySolver,
  start: number,
): { moves: number; budget: number } | undefined {
  const wins = (movesLeft: number, budget: number): boolean =>
    search.loss({ ...game.startState(start), movesLeft, budget }, { isWorstCase: true }) === 0;
  let { budget } = game.config;
  for (let moves = 1; moves <= game.config.moves; moves++) {
    if (!wins(moves, budget)) continue;
    while (wins(moves, budget - 1)) budget--;
    return { moves, budget };
  }
}

/** Returns 0 if the puzzle belongs to the tier, and otherwise how far from it the puzzle is. */
export function gradeSpyPuzzle(puzzle: SpyPuzzle, tier: Tier): number {
  const distance = (value: number, [min, max]: number[]): number =>
    Math.max(0, min - value, value - max);
  const { par, greedy, oneMove } = TIER_RANGES[tier];
  // The first range that is missed decides the grade, and each later range then counts as 1.
  const parDistance = distance(puzzle.rating.par, par);
  if (parDistance > 0) return 2 + parDistance;
  const game = new BeliefGame(puzzle, new Effort(Infinity));
  const chance = (chooseAction: typeof greedyAction): number =>
    1 - greedyLoss(game, game.startState(puzzle.start), 0, chooseAction);
  const greedyDistance = distance(chance(greedyAction), greedy);
  return greedyDistance > 0 ? 1 + greedyDistance : distance(chance(oneMoveAction), oneMove);
}

/** The task is chosen once, so that a task whose levels are found quickly is not more common. */
function createSource(tier: Tier, random: Random): PuzzleSource<Layout, SpyPuzzle[]> {
  const { tasks, nodes, spareMoves } = SPY_TIERS[tier];
  // On a tree, walking towards the spy is nearly the whole solution.
  const needsCycle = tier === "hard" || tier === "expert";
  const [, maxPar] = TIER_RANGES[tier].par;
  const task = random.pick(tasks);
  const theme = random.pick<{ unit: string; names: string }>(JSON.parse(themesJson));
  const names = random.shuffled(theme.names.split(" "));
  const { spy, revealSpy, spycams, cost, maxBudget, spareMoney } = task;
  const limits = { revealSpy, spycams, cost, unit: theme.unit, moves: maxPar, budget: maxBudget };
  return {
    maxBoards: MAX_BOARDS,
    generate: (random) => randomLayout(Math.min(random.pick(nodes), task.maxNodes), task, random),
    mutate: (layout, random) => mutateLayout(layout, task, random),
    /** Returns a puzzle for each start that has a forced win. */
    solve({ cells, roads }) {
      const builder = new GraphBuilder();
      for (const name of names.slice(0, cells.length)) builder.vertex(name);
      for (const { a, b, toll } of roads) if (toll > 0) builder.addEdge(a, b, toll);
      const map = builder.build();
      if ([...components(map)].length > 1) return undefined;
      if (needsCycle && map.size < map.order) return undefined;
      const solver = new SpySolver({ map, config: limits, spy });
      const puzzles = cells.flatMap((_, start) => {
        const win = findShortestWin(solver, start);
        if (!win) return [];
        const moves = win.moves + spareMoves;
        const config = { ...limits, moves, budget: win.budget + spareMoney };
        const rating = { par: win.moves, winPercent: 100 };
        return { map, placement: cells, config, spy, start, rating };
      });
      return puzzles.length > 0 ? puzzles : undefined;
    },
    grade: (puzzles) => Math.min(...puzzles.map((puzzle) => gradeSpyPuzzle(puzzle, tier))),
  };
}

export function generateSpyPuzzle(tier: Tier, seed: number): SpyPuzzle {
  // The spy's moves use the seed's streams from 0 up, and must be independent of the level.
  const random = new Random(seed, -1 - TIERS.indexOf(tier));
  const puzzles = findGradedPuzzle(createSource(tier, random), tier, random.seed());
  return random.pick(puzzles.filter((puzzle) => gradeSpyPuzzle(puzzle, tier) === 0));
}
