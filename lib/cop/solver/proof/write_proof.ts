import { InputError, LimitError } from "../../../base/errors.ts";
import { checkLimit } from "../../../base/limits.ts";
import { formatBytes } from "../../../base/format.ts";
import { digraph6BodyLength, encodeDigraph6 } from "../../../graph/formats/digraph6.ts";
import { encodeGraph6 } from "../../../graph/formats/graph6.ts";
import { encodeSparse6 } from "../../../graph/formats/sparse6.ts";
import type { Graph } from "../../../graph/graph.ts";
import {
  MAX_PROOF_BYTES,
  MAX_PROOF_EDGES,
  type Proof,
  PROOF_FORMAT,
  PROOF_VERSION,
  type ProofPart,
} from "../../proof/format.ts";
import { verifyProof } from "../../proof/verify.ts";
import type { CopSolver } from "../cop_solver.ts";
import type { TableRunner } from "../table/table_runner.ts";
import { listedStrategy, WitnessWriter } from "./witness_writer.ts";

/** Past this, the square of the order that graph6 takes would be most of a proof. */
const MOST_GRAPH6_VERTICES = 1000;

function checkSize(bytes: number, what: string): void {
  if (bytes <= MAX_PROOF_BYTES) return;
  throw new LimitError(
    `${what} would take ${formatBytes(bytes)}, and the limit is ${formatBytes(MAX_PROOF_BYTES)}`,
  );
}

function encoded(graph: Graph): string {
  checkLimit(graph.size, MAX_PROOF_EDGES, "edges");
  if (!graph.isDirected) {
    return graph.order > MOST_GRAPH6_VERTICES ? encodeSparse6(graph) : encodeGraph6(graph);
  }
  checkSize(digraph6BodyLength(graph.order), "its graph alone");
  return encodeDigraph6(graph);
}

function partsOf({ graph, rules, parts }: CopSolver, runner: TableRunner): ProofPart[] {
  const writer = new WitnessWriter(rules, runner);
  const isInPart = new Uint8Array(graph.order);
  const written = parts.map(({ game, vertices }): ProofPart => {
    for (const vertex of vertices) isInPart[vertex] = 1;
    const { lower, upper } = game.bounds;
    const smallerTeams = Array.from({ length: upper.cops - 1 }, (_, i) => upper.cops - 1 - i);
    const teams = rules.allows("moreCops", graph) ? smallerTeams.slice(0, 1) : smallerTeams;
    return {
      vertices: game.graph === graph ? undefined : [...vertices],
      lower: teams.map((cops, i) => writer.lower(game.graph, cops, i === 0 ? lower : undefined)),
      upper: writer.upper(game.graph, upper),
    };
  });
  const loners = [...isInPart.keys()].filter((vertex) => !isInPart[vertex]);
  return written.concat(
    loners.map((vertex) => ({ vertices: [vertex], lower: [], upper: listedStrategy([0]) })),
  );
}

/** Throws a `LimitError` for a strategy too large to list. */
export function proofOf(solver: CopSolver, runner: TableRunner): Proof {
  const copNumber = solver.copNumber();
  return {
    format: PROOF_FORMAT,
    version: PROOF_VERSION,
    graph6: encoded(solver.graph),
    rules: solver.rules.name,
    copNumber,
    parts: partsOf(solver, runner),
  };
}

/** The text of a proof that has passed the checker. Throws a `LimitError` if it is too large. */
export function proofText(solver: CopSolver, runner: TableRunner): string {
  try {
    const text = `${JSON.stringify(proofOf(solver, runner))}\n`;
    checkSize(text.length, "it");
    verifyProof(text);
    return text;
  } catch (error) {
    if (error instanceof LimitError) {
      throw new LimitError(`the proof is too large to write: ${error.reason}`);
    }
    if (error instanceof InputError) throw new Error(`a new proof fails: ${error.reason}`);
    throw error;
  }
}
