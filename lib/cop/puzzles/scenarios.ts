// Puzzles as games to play: the ladder's, and generated ones.
import { InputError } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import { formatCount } from "../../base/format.ts";
import { components } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import type { Resources } from "../../play/playable.ts";
import { Advisor } from "../agents/advisor.ts";
import { puzzleStart, type Scenario } from "../options.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { CopGame, opponent } from "../rules/game.ts";
import type { Side } from "../rules/position.ts";
import { knownAtOnce } from "../solver/at_once.ts";
import { moveLimitOf, type Puzzle, puzzleAt, PuzzleFinder } from "./puzzle.ts";
import { randomTown, townOf } from "./town.ts";

/** An entry of `data/cop_levels.json`. It has no par: the solver finds that. */
export interface LadderEntry {
  readonly id: string;
  readonly tip: string;
  readonly play: string;
  readonly rules?: string;
  readonly cops: string;
  readonly robber: string;
  /** Such as "a1-b1-c1 b1-b2". */
  readonly roads: string;
}

/** Whatever is left out is chosen to suit the rest. */
export interface PuzzleRequest {
  readonly graph?: Graph;
  readonly cops?: number;
  readonly side?: Side;
  readonly rules?: CopRules;
}

const CHANCE_OF_CAPTURE_PUZZLE = 0.7;
/** In table operations: about half a second. */
const MOST_TABLE_WORK = 4e8;
/** For each side and team size. Another town is cheaper than a long search of one. */
const GRAPH_EFFORT = 150_000;
const TOWN_EFFORT = 40_000;
const MOST_TOWNS = 12;
/** Teams smaller than the cop number give puzzles of survival. So many sizes are tried. */
const TEAM_SIZES_TRIED = 3;
/** The orders of the parts that are tried in turn, where the whole graph gives no puzzle. */
const PART_ORDERS = [30, 20, 12];

function scenarioOf(game: CopGame, puzzle: Puzzle): Scenario {
  const { graph, cops, rules } = game;
  const { start } = puzzle;
  const moves = moveLimitOf(puzzle);
  return { graph, cops, rules, start, moves, play: start.side, level: "perfect" };
}

export function ladderPuzzle(entry: LadderEntry, resources: Resources): Scenario {
  const { graph, placement } = townOf(entry.roads.split(" ").map((road) => road.split("-")));
  const cops = entry.cops.split(" ").map((name) => graph.indexOf(name));
  const start = puzzleStart(entry.play as Side, cops, graph.indexOf(entry.robber));
  const rules = entry.rules ? CopRules.named(entry.rules) : CopRules.ORDINARY;
  const game = new CopGame(graph, { moveLimit: Infinity, cops: cops.length, rules });
  const table = new Advisor(game, resources).tableAtHand;
  const puzzle = table && puzzleAt(table, start);
  if (!puzzle) throw new InputError(`level ${entry.id} cannot be solved within the memory limit`);
  return { ...scenarioOf(game, puzzle), placement, tip: entry.tip };
}

/** The `order` vertices that are nearest to a random one, with their names and edges. */
function randomPart(graph: Graph, order: number, random: Random): Graph {
  const [nearestFirst] = components(graph.underlying(), [random.below(graph.order)]);
  const vertices = nearestFirst.slice(0, order).sort();
  const builder = new GraphBuilder(graph.isDirected);
  for (const vertex of vertices) builder.vertex(graph.name(vertex));
  for (const [from, to] of graph.induced(vertices).edges()) builder.addEdge(from, to);
  return builder.build();
}

class PuzzleMaker {
  readonly #request: PuzzleRequest;
  readonly #rules: CopRules;
  readonly #random: Random;
  readonly #resources: Resources;
  /** The sides that the player may get, the favoured one first. */
  readonly #sides: Side[];
  /** The best puzzle so far that is too short or too long. */
  #fallback?: { readonly scenario: Scenario; readonly flaw: number };
  #hasSolvedAny = false;

  constructor(request: PuzzleRequest, seed: number, resources: Resources) {
    this.#request = request;
    this.#rules = request.rules ?? CopRules.ORDINARY;
    this.#random = new Random(seed);
    this.#resources = resources;
    const favoured = this.#random.chance(CHANCE_OF_CAPTURE_PUZZLE) ? "cop" : "robber";
    this.#sides = request.side ? [request.side] : [favoured, opponent(favoured)];
  }

  make(): Scenario {
    const { graph, cops } = this.#request;
    const scenario = (graph ? this.#onGraph(graph) : this.#inTowns()) ?? this.#fallback?.scenario;
    if (scenario) return scenario;
    const team = cops === undefined ? "" : ` for ${formatCount(cops, "cop")}`;
    throw new InputError(
      this.#hasSolvedAny
        ? `no position${team} was found that has one best move; try another graph or --cops`
        : `a puzzle${team} would take too long or too much memory to solve; try fewer --cops`,
    );
  }

  #inTowns(): Scenario | undefined {
    const random = this.#random;
    const cops = this.#request.cops ?? (this.#rules.isOrdinary ? random.pick([1, 2, 2]) : 2);
    // One cop can win only where triangles abound, and a larger team needs a smaller table.
    const chanceOfDiagonal = cops === 1 ? 0.6 : 0.15;
    for (let towns = 0; towns < MOST_TOWNS; towns++) {
      const [columns, rows] = cops > 3 ? [4, 3] : [random.pick([4, 5]), random.pick([3, 4])];
      const { graph, placement } = randomTown({ columns, rows, chanceOfDiagonal }, random);
      const sides = towns < MOST_TOWNS / 2 ? this.#sides.slice(0, 1) : this.#sides;
      const scenario = this.#search(graph, [cops], sides, { placement });
      if (scenario || !this.#hasSolvedAny) return scenario;
    }
    return undefined;
  }

  #onGraph(graph: Graph): Scenario | undefined {
    const scenario = this.#search(graph, this.#teamSizes(graph), this.#sides);
    if (scenario) return scenario;
    for (const order of PART_ORDERS.filter((order) => order < graph.order)) {
      if (this.#fallback) break;
      const part = randomPart(graph, order, this.#random);
      const size = formatCount(part.order, "vertex", "vertices");
      const tip = `The whole graph gave no puzzle quickly, so this is a part of it, with ${size}.`;
      const scenario = this.#search(part, this.#teamSizes(part), this.#sides, { tip });
      if (scenario) return scenario;
    }
    return undefined;
  }

  #teamSizes(graph: Graph): number[] {
    if (this.#request.cops !== undefined) return [this.#request.cops];
    const { lower } = knownAtOnce(graph, this.#rules);
    const sizes = Array.from({ length: TEAM_SIZES_TRIED }, (_, i) => Math.max(1, lower) - i);
    return sizes.filter((size) => size >= 1);
  }

  /** The first good puzzle, among the team sizes whose tables are cheap enough. */
  #search(
    graph: Graph,
    teamSizes: readonly number[],
    sides: readonly Side[],
    extras: Pick<Scenario, "placement" | "tip"> = {},
  ): Scenario | undefined {
    const effort = this.#request.graph ? GRAPH_EFFORT : TOWN_EFFORT;
    for (const cops of teamSizes) {
      const game = new CopGame(graph, { moveLimit: Infinity, cops, rules: this.#rules });
      const table = new Advisor(game, this.#resources).tableWithin(MOST_TABLE_WORK);
      if (!table) continue;
      this.#hasSolvedAny = true;
      const finder = new PuzzleFinder(game, table, this.#random);
      for (const side of sides) {
        const found = finder.find(side, effort);
        if (!found) continue;
        const scenario = { ...scenarioOf(game, found.puzzle), ...extras };
        const { flaw } = found;
        if (flaw === 0) return scenario;
        if (flaw < (this.#fallback?.flaw ?? Infinity)) this.#fallback = { scenario, flaw };
      }
    }
    return undefined;
  }
}

/** The same request and seed give the same puzzle. Throws an `InputError` if none is found. */
export function generatePuzzle(
  request: PuzzleRequest,
  seed: number,
  resources: Resources,
): Scenario {
  return new PuzzleMaker(request, seed, resources).make();
}
