// Generates capture puzzles in fog, which start with the robber on any vertex that no cop sees.
import { InputError } from "../../base/errors.ts";
import { hopsFrom } from "../../graph/distances.ts";
import type { SolverResources } from "../../play/playable.ts";
import { findGradedPuzzle, type Tier, TIERS } from "../../play/puzzles.ts";
import { FogAdvisor } from "../agents/fog_advisor.ts";
import { findFarthestVertex } from "../agents/heuristics.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import { EvasiveGame } from "../rules/evasive_game.ts";
import { puzzleStart } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import { defaultTeamSizes, type PuzzleBoard, type PuzzleRequest, toScenario } from "./generate.ts";
import { turnsOutsideTier } from "./grade.ts";
import { mutateTown, randomTown, type Town } from "./town.ts";

/** The sizes for each tier in turn, for cops who see nothing. Cops who see more skip the first row. */
const TOWN_SIZES = [
  [[3, 2], [4, 2], [3, 3]],
  [[3, 3], [4, 2], [5, 2]],
  [[4, 3], [5, 2], [3, 4]],
  [[5, 3], [4, 4], [6, 3]],
  [[5, 4], [6, 3], [4, 4]],
];
const SAMPLED_STARTS = 10;
const MAX_TOWNS = 1000;
const MAX_GRAPH_ROUNDS = 30;

/** Returns the puzzle with the cops on these vertices. Its `moveLimit` is infinite if they cannot win. */
export function createFogPuzzle(
  board: PuzzleBoard,
  rules: CopRules,
  cops: Cops,
  advisor: FogAdvisor,
): CopScenario {
  const start = puzzleStart("cop", cops, findFarthestVertex(hopsFrom(board.graph, cops)));
  const game = new EvasiveGame(board.graph, {
    moveLimit: Infinity,
    cops: cops.length,
    rules,
    start,
  });
  const turns = advisor.quickTable?.bestTurns(game.initialState) ?? Infinity;
  return toScenario(game, board, { start, turns });
}

export function createFogAdvisor(
  { graph }: PuzzleBoard,
  rules: CopRules,
  cops: number,
  resources: SolverResources,
): FogAdvisor {
  return new FogAdvisor(new EvasiveGame(graph, { moveLimit: Infinity, cops, rules }), resources);
}

/** Returns whether cops who always leave the fewest unseen vertices win against the best robber. */
function doesGreedyWin(puzzle: CopScenario, advisor: FogAdvisor): boolean {
  const game = new EvasiveGame(puzzle.graph, puzzle);
  const greedy = advisor.createWeakRanker();
  let state = game.initialState;
  while (!game.outcome(state)) {
    const [{ to }] = (state.side === "cop" ? greedy : advisor).rank(state);
    state = game.play(state, { kind: "go", side: state.side, to }).state;
  }
  return game.outcome(state)!.winner === "cop";
}

export function generateFogPuzzle(
  request: PuzzleRequest & { rules: CopRules },
  tier: Tier,
  seed: number,
  resources: SolverResources,
): CopScenario {
  const { graph, rules } = request;
  if (request.side === "robber") throw new InputError("--sight has no puzzles for --play robber");
  const teamSize = request.cops ?? (graph ? defaultTeamSizes(graph, rules)[0] : 2);
  const defeatsGreedy = tier === "hard" || tier === "expert";
  const graphAdvisor = graph && createFogAdvisor({ graph }, rules, teamSize, resources);
  return findGradedPuzzle<PuzzleBoard, { puzzle: CopScenario; distance: number }>(
    {
      maxBoards: graph ? MAX_GRAPH_ROUNDS : MAX_TOWNS / Math.max(1, teamSize - 1) ** 3,
      generate(random) {
        const [columns, rows] = random.pick(
          TOWN_SIZES[TIERS.indexOf(tier) + Math.min(1, rules.properties.sight)],
        );
        const shape = {
          columns,
          rows,
          streetChance: random.pick([0.6, 0.75]),
          diagonalChance: random.pick([0, 0.15]),
        };
        return graph ? { graph } : randomTown(shape, random);
      },
      mutate: defeatsGreedy && !graph
        ? (town, random) => mutateTown(town as Town, random)
        : undefined,
      solve(board, random) {
        const advisor = graphAdvisor ?? createFogAdvisor(board, rules, teamSize, resources);
        const reason = advisor.noTableReason;
        if (reason?.kind === "overrun") throw reason.error;
        const gap = ({ moveLimit }: CopScenario): number =>
          turnsOutsideTier((moveLimit + 1) / 2, tier);
        const [puzzle] = Array.from({ length: SAMPLED_STARTS }, () => {
          const cops = Array.from({ length: teamSize }, () => random.below(board.graph.order));
          return createFogPuzzle(board, rules, cops.sort((a, b) => a - b), advisor);
        }).filter(({ moveLimit }) => moveLimit < Infinity).sort((a, b) => gap(a) - gap(b));
        if (!puzzle) return undefined;
        const isTooSimple = defeatsGreedy && doesGreedyWin(puzzle, advisor);
        return { puzzle, distance: gap(puzzle) + Number(isTooSimple) };
      },
      grade: ({ distance }) => distance,
    },
    tier,
    seed,
  ).puzzle;
}
