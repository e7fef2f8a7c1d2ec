// Helpers for the tests of proofs.
import { Effort } from "../../lib/base/effort.ts";
import { JsonValue } from "../../lib/base/json.ts";
import { checkLower } from "../../lib/cop/proof/checker/lower.ts";
import { WitnessContext } from "../../lib/cop/proof/checker/witness_context.ts";
import { checkUpper } from "../../lib/cop/proof/checker/upper.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { PlainTable } from "../../lib/cop/solver/table/plain_table.ts";
import { buildProof } from "../../lib/cop/proof/writer/write_proof.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { Graph } from "../../lib/graph/graph.ts";

export const RUNNER = new TableRunner();

export function createProof(graph: Graph, rules = CopRules.ORDINARY) {
  return JSON.parse(JSON.stringify(buildProof(new CopSolver(graph, rules, RUNNER), RUNNER)));
}

export function createContext(graph: Graph, rules = CopRules.ORDINARY) {
  return new WitnessContext(graph, rules.forGraph(graph), new Effort(Infinity));
}

/** Returns the number of cops that the witness uses. */
export function checkUpperWitness(witness: unknown, graph: Graph, rules?: CopRules) {
  return checkUpper(new JsonValue(witness), createContext(graph, rules));
}

export function checkLowerWitness(witness: unknown, cops: number, graph: Graph, rules?: CopRules) {
  checkLower(new JsonValue(witness), createContext(graph, rules), cops);
}

export function copsWinByPlainTable(cops: number, graph: Graph, rules: CopRules) {
  return cops >= graph.order || new PlainTable(graph, rules, cops).bestPlacements(1).length > 0;
}

/** Builds a graph from edges such as "01 12", whose vertices are digits. */
export function graphFromEdges(edges: string) {
  const ends = Int32Array.from(edges.replaceAll(" ", ""), Number);
  return new Graph(1 + Math.max(...ends), ends);
}
