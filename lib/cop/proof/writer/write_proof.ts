import { InputError, LimitError } from "../../../base/errors.ts";
import { checkLimit } from "../../../base/limits.ts";
import { formatBytes } from "../../../base/format.ts";
import { digraph6BodyLength, encodeDigraph6, encodeGraph6 } from "../../../graph/formats/graph6.ts";
import { encodeSparse6 } from "../../../graph/formats/sparse6.ts";
import type { Graph } from "../../../graph/graph.ts";
import {
  MAX_PROOF_BYTES,
  MAX_PROOF_EDGES,
  type Proof,
  PROOF_FORMAT,
  PROOF_VERSION,
  type ProofPart,
} from "../format.ts";
import { verifyProof } from "../checker/verify.ts";
import type { CopSolver } from "../../solver/cop_solver.ts";
import type { TableRunner } from "../../solver/table/table_runner.ts";
import { listedStrategy, WitnessWriter } from "./witness_writer.ts";

/** graph6 takes quadratic space, so a larger graph is written as sparse6. */
const MAX_GRAPH6_VERTICES = 1000;

function checkSize(bytes: number, subject: string): void {
  if (bytes <= MAX_PROOF_BYTES) return;
  throw new LimitError(
    `${subject} would take ${formatBytes(bytes)}, and the limit is ${formatBytes(MAX_PROOF_BYTES)}`,
  );
}

function encodeGraph(graph: Graph): string {
  checkLimit(graph.size, MAX_PROOF_EDGES, "edges");
  if (!graph.isDirected) {
    return graph.order > MAX_GRAPH6_VERTICES ? encodeSparse6(graph) : encodeGraph6(graph);
  }
  checkSize(digraph6BodyLength(graph.order), "its graph alone");
  return encodeDigraph6(graph);
}

function writeParts(solver: CopSolver, runner: TableRunner): ProofPart[] {
  const { graph, rules, parts, isolatedVertices } = solver;
  const writer = new WitnessWriter(rules, runner);
  const written = parts.map(({ component, vertices }): ProofPart => {
    const { graph: subgraph, lower, upper } = component;
    // If more cops can do worse, every smaller team needs its own witness.
    const smallerTeams = Array.from({ length: upper.cops - 1 }, (_, i) => upper.cops - 1 - i);
    const teams = rules.allows("moreCops", graph) ? smallerTeams.slice(0, 1) : smallerTeams;
    return {
      vertices: subgraph === graph ? undefined : vertices,
      lower: teams.map((cops, i) => writer.lower(subgraph, cops, i === 0 ? lower : undefined)),
      upper: writer.upper(subgraph, upper),
    };
  });
  const upper = listedStrategy([0]);
  return written.concat(isolatedVertices.map((v) => ({ vertices: [v], lower: [], upper })));
}

/** Builds a proof of the cop number. Throws a `LimitError` if a strategy is too large to list. */
export function buildProof(solver: CopSolver, runner: TableRunner): Proof {
  const copNumber = solver.copNumber();
  return {
    format: PROOF_FORMAT,
    version: PROOF_VERSION,
    graph6: encodeGraph(solver.graph),
    rules: solver.rules.name,
    copNumber,
    parts: writeParts(solver, runner),
  };
}

/** Returns the JSON of a proof, after checking it. Throws a `LimitError` if it is too large. */
export function buildProofText(solver: CopSolver, runner: TableRunner): string {
  try {
    const text = `${JSON.stringify(buildProof(solver, runner))}\n`;
    checkSize(text.length, "it");
    verifyProof(text);
    return text;
  } catch (error) {
    if (error instanceof LimitError) {
      throw new LimitError(`the proof is too large to write: ${error.reason}`);
    }
    if (error instanceof InputError) throw new Error(`the new proof is invalid: ${error.reason}`);
    throw error;
  }
}
