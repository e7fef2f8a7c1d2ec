// Asks the kernel or the plain table directly, without any of the solver's other methods.
import type { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import type { TableGoal } from "../../lib/cop/solver/table/table_choice.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { sizePlayableTable } from "../../lib/cop/solver/table/tables.ts";
import type { Graph } from "../../lib/graph/graph.ts";

export function estimateTableCost(
  graph: Graph,
  rules: CopRules,
  cops: number,
  goal: TableGoal,
  runner = new TableRunner(),
) {
  return sizePlayableTable({ graph, rules, cops, goal }, runner)!;
}

export function fastestCapture(graph: Graph, rules: CopRules, cops: number, runner: TableRunner) {
  return estimateTableCost(graph, rules, cops, "time", runner).findCapture();
}

export function copsWin(graph: Graph, rules: CopRules, cops: number, runner: TableRunner) {
  return estimateTableCost(graph, rules, cops, "decide", runner).findCapture() !== null;
}
