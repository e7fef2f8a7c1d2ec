// Generates puzzles of a given tier.
import { InputError } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import type { SolverResources } from "../../play/playable.ts";
import { findGradedPuzzle, type PuzzleSource, type Tier } from "../../play/puzzles.ts";
import { Advisor } from "../agents/advisor.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { CopGame } from "../rules/game.ts";
import type { CopPosition, Side } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import { type CopPuzzle, randomStart, toPuzzle } from "./find.ts";
import {
  defaultTeamSizes,
  MAX_TABLE_WORK,
  type PuzzleBoard,
  type PuzzleRequest,
  randomSide,
  toScenario,
} from "./generate.ts";
import { PuzzleGrader, TIER_RULES, turnsOutsideTier } from "./grade.ts";
import { mutateTown, randomTown, type Town, type TownShape } from "./town.ts";

interface Candidate {
  readonly scenario: CopScenario;
  readonly distance: number;
}

interface TownBoard {
  readonly town: Town;
  readonly cops: number;
  /** The best start that was found when this town, or the one it was made from, was solved. */
  start?: CopPosition;
}

interface StartSearch {
  readonly side: Side;
  readonly tier: Tier;
  readonly random: Random;
  /** A position to try before the random ones. */
  readonly first?: CopPosition;
}

// A change to any of these constants changes the daily levels.
/** The numbers of columns and rows. Each size fits on a screen of 80 by 24. */
const TOWN_SIZES: Readonly<Record<Tier, readonly (readonly [number, number])[]>> = {
  easy: [[4, 3], [5, 3], [3, 4], [4, 4]],
  medium: [[5, 3], [4, 4], [6, 3], [5, 4]],
  hard: [[5, 4], [6, 4], [4, 5], [5, 5], [7, 3]],
  expert: [[6, 4], [7, 4], [5, 5], [6, 5]],
};
const STREET_CHANCES = [0.65, 0.75, 0.85];
const ONE_COP_DIAGONAL_CHANCES = [0.35, 0.5];
const DENSE_TOWN = { streetChance: 0.85, diagonalChance: 0.95 };
const TEAM_DIAGONAL_CHANCES = [0, 0.1, 0.25];
/** A vertex with more edges makes the drawing hard to read. */
const MAX_DEGREE = 5;
/** For each board, this many positions are looked up, and those of the best length are rated. */
const SAMPLED_STARTS = 40;
const RATED_STARTS = 10;
/** Only this many of a board's puzzles are played by the simple strategies. */
const GRADED_STARTS = 3;

const MAX_TOWNS = 20_000;
/** Other rules, a large team or a given graph may allow no puzzle, so the search stops sooner. */
const MAX_CUSTOM_TOWNS = 500;
const MAX_GRAPH_ROUNDS = 100;
/** One more cop makes a town about this many times slower to grade. */
const COST_FACTOR_PER_COP = 10;

function createGrader(game: CopGame, resources: SolverResources): PuzzleGrader {
  const table = new Advisor(game, resources).tableWithin(MAX_TABLE_WORK);
  if (table) return new PuzzleGrader(game, table);
  throw new InputError(
    "grading would take too long or too much memory; try fewer --cops or a smaller graph",
  );
}

/** Samples positions, and returns the puzzle that is nearest to the tier. */
function findCandidate(
  board: PuzzleBoard,
  grader: PuzzleGrader,
  { side, tier, random, first }: StartSearch,
): Candidate | undefined {
  const { game, table } = grader;
  const samples = Array.from({ length: SAMPLED_STARTS }, () => randomStart(game, side, random));
  const starts = [first, ...samples]
    .flatMap((start) => start ? [{ start, value: table.bestTurns(start) }] : [])
    // A robber who can escape forever has nothing to decide after the first few moves.
    .filter(({ value }) => value < Infinity)
    .map(({ start, value }) => {
      const turns = side === "cop" ? value : value - 1;
      return { start, gap: turnsOutsideTier(turns, tier) };
    })
    .sort((a, b) => a.gap - b.gap);
  const puzzles: CopPuzzle[] = [];
  for (const { start } of starts.slice(0, RATED_STARTS)) {
    const puzzle = toPuzzle(start, table.rate(start).map(({ turns }) => turns));
    if (puzzle && puzzles.push(puzzle) === GRADED_STARTS) break;
  }
  let best: Candidate | undefined;
  for (const puzzle of puzzles) {
    if (best && best.distance <= turnsOutsideTier(puzzle.turns, tier)) break;
    const distance = grader.distanceFromTier(puzzle, tier);
    if (best && best.distance <= distance) continue;
    best = { scenario: toScenario(game, board, puzzle), distance };
  }
  return best;
}

function randomShape(tier: Tier, cops: number, random: Random): TownShape {
  const [columns, rows] = random.pick(TOWN_SIZES[tier]);
  const streetChance = random.pick(STREET_CHANCES);
  const diagonalChance = random.pick(cops === 1 ? ONE_COP_DIAGONAL_CHANCES : TEAM_DIAGONAL_CHANCES);
  return { columns, rows, streetChance, diagonalChance };
}

function maxTowns(rules: CopRules, cops = 2): number {
  if (rules.isOrdinary && cops <= 2) return MAX_TOWNS;
  return Math.ceil(MAX_CUSTOM_TOWNS / COST_FACTOR_PER_COP ** Math.max(0, cops - 3));
}

function townSource(
  { cops: teamSize, rules = CopRules.ORDINARY }: PuzzleRequest,
  side: Side,
  tier: Tier,
  resources: SolverResources,
): PuzzleSource<TownBoard, Candidate> {
  // A lone cop never gains by waiting, and in a town she almost never has to retreat.
  const needsTeam = side === "cop" && TIER_RULES[tier].losers.includes("direct");
  if (needsTeam && teamSize === 1 && rules.isOrdinary) {
    throw new InputError(
      `${tier} capture puzzles are not made for one cop; try --cops 2 or --play robber`,
    );
  }
  // A lone cop needs a move that is not greedy only among many triangles, so her town may be crowded.
  const isDense = side === "cop" && teamSize === 1 && tier !== "easy";
  return {
    maxBoards: maxTowns(rules, teamSize),
    generate(random) {
      const cops = teamSize ?? (needsTeam ? 2 : random.pick([1, 2]));
      const shape = randomShape(tier, cops, random);
      return { town: randomTown({ ...shape, ...isDense && DENSE_TOWN }, random), cops };
    },
    mutate: (board, random) => ({ ...board, town: mutateTown(board.town, random) }),
    solve(board, random) {
      const { town, cops, start: first } = board;
      if (!isDense && town.graph.maxDegree > MAX_DEGREE) return undefined;
      const game = new CopGame(town.graph, { moveLimit: Infinity, cops, rules });
      const grader = createGrader(game, resources);
      const candidate = findCandidate(town, grader, { side, tier, random, first });
      board.start = candidate?.scenario.start;
      return candidate;
    },
    grade: ({ distance }) => distance,
  };
}

/** The graph never changes, so each round samples more positions from the same table. */
function graphSource(
  { graph, cops: teamSize, side, rules = CopRules.ORDINARY }: PuzzleRequest & PuzzleBoard,
  tier: Tier,
  resources: SolverResources,
): PuzzleSource<PuzzleGrader, Candidate> {
  const cops = teamSize ?? defaultTeamSizes(graph, rules)[0];
  const grader = createGrader(new CopGame(graph, { moveLimit: Infinity, cops, rules }), resources);
  return {
    maxBoards: MAX_GRAPH_ROUNDS,
    generate: () => grader,
    solve: (grader, random) =>
      findCandidate({ graph }, grader, { side: side ?? randomSide(random), tier, random }),
    grade: ({ distance }) => distance,
  };
}

/** The same arguments give the same puzzle. Throws an `InputError` if none is found. */
export function generateGradedPuzzle(
  request: PuzzleRequest,
  tier: Tier,
  seed: number,
  resources: SolverResources,
): CopScenario {
  const { graph, rules = CopRules.ORDINARY } = request;
  const isRobberOnly = rules.properties.copsMustApproach && TIER_RULES[tier].losers.length > 0;
  const side = request.side ?? (isRobberOnly ? "robber" : randomSide(new Random(seed)));
  if (isRobberOnly && side === "cop") {
    throw new InputError(
      `cops who must walk towards the robber have no ${tier} puzzle; try --play robber`,
    );
  }
  const source: PuzzleSource<unknown, Candidate> = graph
    ? graphSource({ ...request, graph }, tier, resources)
    : townSource(request, side, tier, resources);
  return findGradedPuzzle(source, tier, seed).scenario;
}
