import type { Graph } from "../../graph/graph.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import { CopSolver } from "./cop_solver.ts";
import { TableRunner } from "./table/table_runner.ts";
import { NoAnswer } from "./unsolved.ts";

/** What bounds and small tables show about a game. A field is missing if it was not found. */
export interface QuickSolution {
  /** The lower and upper bounds on the cop number. */
  readonly lower: number;
  readonly upper: number;
  readonly copsWin?: boolean;
  readonly captureTime?: number;
  /** A placement that captures in `captureTime` turns. */
  readonly placement?: number[];
}

/** This many table operations take about a tenth of a second. */
const MAX_QUICK_WORK = 5e7;

/**
 * Solves as much of a game as it can without making the player wait. The winner and the capture
 * are for `cops` cops, or by default for the cop number.
 */
export function solveQuickly(graph: Graph, rules: CopRules, cops?: number): QuickSolution {
  const solver = new CopSolver(graph, rules, new TableRunner(), { maxWork: MAX_QUICK_WORK });
  const teamSize = cops ?? valueOf(solver.tryCopNumber("decide"));
  const copsWin = teamSize === undefined ? undefined : valueOf(solver.tryCopsWin(teamSize));
  const capture = copsWin ? valueOf(solver.tryCapture(teamSize!)) : undefined;
  solver.tryCopNumber("decide");
  const { lower, upper } = solver;
  return { lower, upper, copsWin, captureTime: capture?.time, placement: capture?.placement };
}

function valueOf<T>(result: T | NoAnswer): T | undefined {
  return result instanceof NoAnswer ? undefined : result;
}
