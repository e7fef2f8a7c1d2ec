// The settings of one game of Cop and Robber, and their form in a save.
import type { JsonValue } from "../base/json.ts";
import { type Placement, placementFromJson } from "../graph/drawing/placement.ts";
import { graphFromJson, graphToJson } from "../graph/formats/graph_json.ts";
import type { Graph } from "../graph/graph.ts";
import type { Save, SavedSetup } from "../play/save.ts";
import { CopRules } from "./rules/cop_rules.ts";
import { type CopPosition, MAX_COPS, puzzleStart, type Side } from "./rules/position.ts";
import type { QuickSolution } from "./solver/quick_solution.ts";

export const HUMAN_SIDES = ["cop", "robber", "both", "none"] as const;
export const OPPONENT_LEVELS = ["easy", "normal", "perfect"] as const;
export const DEFAULT_MOVE_LIMIT = 25;
export const MAX_MOVE_LIMIT = 1_000_000;

export interface CopScenario {
  readonly graph: Graph;
  readonly cops: number;
  readonly rules: CopRules;
  readonly moveLimit: number;
  /** The sides that people play. */
  readonly play: typeof HUMAN_SIDES[number];
  readonly level: typeof OPPONENT_LEVELS[number];
  /** Where each vertex is drawn. */
  readonly placement?: Placement;
  /** A puzzle's starting position. In other games the players place their pieces. */
  readonly start?: CopPosition;
  /** Advice that is shown when the game starts. */
  readonly tip?: string;
  /** The solver's bounds for this team, if they have already been computed. */
  readonly known?: QuickSolution;
}

export function isHuman(side: Side, { play }: CopScenario): boolean {
  return play === "both" || play === side;
}

export function scenarioToSave(scenario: CopScenario, seed: number): SavedSetup {
  const { graph, placement, start, tip, cops, moveLimit, play, level } = scenario;
  const puzzle = start &&
    { cops: start.cops.map((cop) => graph.name(cop)), robber: graph.name(start.robber) };
  return {
    game: "cop",
    seed,
    options: { cops, rules: scenario.rules.forGraph(graph), moves: moveLimit, play, level },
    level: { ...graphToJson(graph, { tolls: false }), placement, puzzle, tip },
  };
}

/** Throws an `InputError` if the save is damaged. */
export function scenarioFromSave({ level, options }: Save): CopScenario {
  const graph = graphFromJson(level);
  const cops = options.at("cops").integer(1, MAX_COPS);
  const placement = level.optional("placement");
  const puzzle = level.optional("puzzle");
  // A version 1 save has `lazy` instead of `rules`.
  const lazy = options.optional("lazy")?.boolean();
  return {
    graph,
    cops,
    rules: lazy === undefined ? CopRules.fromJson(options.at("rules")) : CopRules.of({ lazy }),
    moveLimit: options.at("moves").integer(1, MAX_MOVE_LIMIT),
    play: options.at("play").oneOf(HUMAN_SIDES),
    level: options.at("level").oneOf(OPPONENT_LEVELS),
    placement: placement && placementFromJson(placement, graph),
    start: puzzle && parseStart(puzzle, graph, cops, options.at("play").oneOf(["cop", "robber"])),
    tip: level.optional("tip")?.string(),
  };
}

function parseStart(puzzle: JsonValue, graph: Graph, teamSize: number, side: Side): CopPosition {
  const parseVertex = (name: JsonValue): number => {
    const vertex = graph.indexOf(name.string());
    if (vertex < 0) throw name.expected("one of the vertices");
    return vertex;
  };
  const cops = puzzle.at("cops").list(parseVertex);
  if (cops.length !== teamSize) throw puzzle.at("cops").expected("a vertex for each cop");
  return puzzleStart(side, cops, parseVertex(puzzle.at("robber")));
}
