// Creates random puzzles that have no tier.
import { InputError } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import { formatCount } from "../../base/format.ts";
import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import type { SolverResources } from "../../play/playable.ts";
import { Advisor } from "../agents/advisor.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { CopGame } from "../rules/game.ts";
import { opponent, type Side } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import { solveQuickly } from "../solver/quick_solution.ts";
import { type CopPuzzle, findPuzzle } from "./find.ts";
import { randomTown, smallTownShape } from "./town.ts";

/** The generator chooses any field that is left out. */
export interface PuzzleRequest {
  readonly graph?: Graph;
  readonly cops?: number;
  readonly side?: Side;
  readonly rules?: CopRules;
}

export type PuzzleBoard = Pick<CopScenario, "graph" | "placement" | "tip">;

const CAPTURE_PUZZLE_CHANCE = 0.7;
/** This many table operations take about half a second. */
export const MAX_TABLE_WORK = 4e8;
/** The effort for each side and team size. A town gets less, because another is cheap to make. */
const GRAPH_EFFORT = 150_000;
const TOWN_EFFORT = 40_000;
const MAX_TOWNS = 12;
/** The sizes of the subgraphs that are tried if the whole graph gives no puzzle. */
const SUBGRAPH_ORDERS = [30, 20, 12];

export function toScenario(
  game: CopGame,
  board: PuzzleBoard,
  { start, turns }: Pick<CopPuzzle, "start" | "turns">,
): CopScenario {
  const { cops, rules } = game;
  const moveLimit = start.moves + 2 * turns - 1;
  return { ...board, cops, rules, start, moveLimit, play: start.side, level: "perfect" };
}

/** Returns the subgraph on the `order` vertices that are nearest to a random vertex. */
function randomSubgraph(graph: Graph, order: number, random: Random): PuzzleBoard {
  const [nearestFirst] = components(graph.underlying(), [random.below(graph.order)]);
  const vertices = nearestFirst.slice(0, order).sort();
  const builder = new GraphBuilder(graph.isDirected);
  for (const vertex of vertices) builder.vertex(graph.name(vertex));
  for (const [from, to] of graph.induced(vertices).edges()) builder.addEdge(from, to);
  const size = formatCount(vertices.length, "vertex", "vertices");
  const tip = `The whole graph gave no puzzle quickly, so this is a part of it, with ${size}.`;
  return { graph: builder.build(), tip };
}

/** Returns a lower bound on the cop number, and two smaller sizes for survival puzzles. */
export function defaultTeamSizes(graph: Graph, rules: CopRules): number[] {
  const largest = Math.max(1, solveQuickly(graph, rules).lower);
  return [largest, largest - 1, largest - 2].filter((size) => size >= 1);
}

export function randomSide(random: Random): Side {
  return random.chance(CAPTURE_PUZZLE_CHANCE) ? "cop" : "robber";
}

/** The same request and seed give the same puzzle. Throws an `InputError` if none is found. */
export function generatePuzzle(
  request: PuzzleRequest,
  seed: number,
  resources: SolverResources,
): CopScenario {
  const { graph, rules = CopRules.ORDINARY } = request;
  const random = new Random(seed);
  const preferredSide = randomSide(random);
  const allSides: Side[] = request.side ? [request.side] : [preferredSide, opponent(preferredSide)];
  const effort = graph ? GRAPH_EFFORT : TOWN_EFFORT;
  let best: CopScenario | undefined;
  let bestPenalty = Infinity;
  let hasSolvedAny = false;

  /** Updates `best` from one board, and stops at the first puzzle that has no penalty. */
  const search = (board: PuzzleBoard, teamSize: number | undefined, sides: Side[]): void => {
    for (const cops of teamSize ? [teamSize] : defaultTeamSizes(board.graph, rules)) {
      const game = new CopGame(board.graph, { moveLimit: Infinity, cops, rules });
      const table = new Advisor(game, resources).tableWithin(MAX_TABLE_WORK);
      if (!table) continue;
      hasSolvedAny = true;
      for (const side of sides) {
        const puzzle = findPuzzle(game, table, { side, effort, random });
        if (puzzle && puzzle.penalty < bestPenalty) {
          best = toScenario(game, board, puzzle);
          bestPenalty = puzzle.penalty;
        }
        if (bestPenalty === 0) return;
      }
    }
  };

  if (graph) {
    search({ graph }, request.cops, allSides);
    for (const order of SUBGRAPH_ORDERS) {
      if (best || order >= graph.order) continue;
      search(randomSubgraph(graph, order, random), request.cops, allSides);
    }
  } else {
    const cops = request.cops ?? (rules.isOrdinary ? random.pick([1, 2, 2]) : 2);
    for (let i = 0; i < MAX_TOWNS && bestPenalty > 0; i++) {
      const town = randomTown(smallTownShape(cops, random), random);
      search(town, cops, i < MAX_TOWNS / 2 ? allSides.slice(0, 1) : allSides);
      if (!hasSolvedAny) break;
    }
  }
  if (best) return best;
  const team = request.cops ? ` for ${formatCount(request.cops, "cop")}` : "";
  throw new InputError(
    hasSolvedAny
      ? `no position${team} was found that has one best move; try another graph or --cops`
      : `a puzzle${team} would take too long or too much memory to solve; try fewer --cops`,
  );
}
