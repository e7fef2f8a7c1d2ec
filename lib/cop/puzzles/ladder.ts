// Creates the scenarios of the built-in levels.
import { InputError } from "../../base/errors.ts";
import type { SolverResources } from "../../play/playable.ts";
import { Advisor } from "../agents/advisor.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { CopGame } from "../rules/game.ts";
import { puzzleStart, type Side } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import { toPuzzle } from "./find.ts";
import { createFogAdvisor, createFogPuzzle } from "./fog.ts";
import { toScenario } from "./generate.ts";
import { buildTown } from "./town.ts";

/** An entry of `data/cop_levels.json`. The par is not stored, because the solver computes it. */
interface CopLevelData {
  readonly id: string;
  readonly tip: string;
  readonly play: string;
  readonly rules?: string;
  readonly cops: string;
  /** A level in fog has none. */
  readonly robber?: string;
  /** Paths separated by spaces, such as "a1-b1-c1 b1-b2". */
  readonly roads: string;
}

export function ladderPuzzle(level: CopLevelData, resources: SolverResources): CopScenario {
  const board = {
    ...buildTown(level.roads.split(" ").map((road) => road.split("-"))),
    tip: level.tip,
  };
  const { graph } = board;
  const cops = level.cops.split(" ").map((name) => graph.indexOf(name));
  const rules = level.rules ? CopRules.parse(level.rules) : CopRules.ORDINARY;
  const error = new InputError(`level ${level.id} cannot be solved within the memory limit`);
  if (level.robber === undefined) {
    const advisor = createFogAdvisor(board, rules, cops.length, resources);
    if (!advisor.quickTable) throw error;
    return createFogPuzzle(board, rules, cops, advisor);
  }
  const start = puzzleStart(level.play as Side, cops, graph.indexOf(level.robber));
  const game = new CopGame(graph, { moveLimit: Infinity, cops: cops.length, rules });
  const table = new Advisor(game, resources).quickTable;
  const puzzle = table && toPuzzle(start, table.rate(start).map(({ turns }) => turns));
  if (!puzzle) throw error;
  return toScenario(game, board, puzzle);
}
