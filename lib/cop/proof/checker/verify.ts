// The entry point of the proof checker. It relies on the game's rules, but not on any solver.
import { Effort } from "../../../base/effort.ts";
import { InputError, LimitError } from "../../../base/errors.ts";
import { JsonValue } from "../../../base/json.ts";
import { checkLimit } from "../../../base/limits.ts";
import { formatBytes, formatCount, formatNumber } from "../../../base/format.ts";
import { decodeNautyLine } from "../../../graph/formats/nauty.ts";
import type { Graph } from "../../../graph/graph.ts";
import { CopRules } from "../../rules/cop_rules.ts";
import { MAX_PROOF_BYTES, MAX_PROOF_EDGES, PROOF_FORMAT, PROOF_VERSION } from "../format.ts";
import { checkLower } from "./lower.ts";
import { ensure, WitnessContext } from "./witness_context.ts";
import { checkUpper } from "./upper.ts";

/** This many steps take a few minutes. */
const MAX_STEPS = 1e10;

/** The statement that a valid proof establishes. */
export interface VerifiedProof {
  readonly graph6: string;
  readonly graph: Graph;
  readonly rules: CopRules;
  readonly copNumber: number;
  /** The kinds of witness that the proof uses. */
  readonly kinds: readonly string[];
}

/** Throws an `InputError` that describes the first check that fails. */
export function verifyProof(text: string): VerifiedProof {
  if (text.length > MAX_PROOF_BYTES) {
    throw new LimitError(`a proof may take at most ${formatBytes(MAX_PROOF_BYTES)}`);
  }
  const json = JsonValue.parse(text);
  if (!json.at("format").is(PROOF_FORMAT)) throw new InputError("it is not a cop number's proof");
  const version = json.at("version");
  ensure(version.integer() === PROOF_VERSION, version, `${PROOF_VERSION}, for this program`);
  const graph6 = json.at("graph6").string();
  const graph = decodeNautyLine(new TextEncoder().encode(graph6), () => undefined, () => {
    throw json.at("graph6").expected("a graph without loops");
  });
  checkLimit(graph.size, MAX_PROOF_EDGES, "edges");
  const rules = CopRules.fromJson(json.at("rules"));
  const matchesGraph = rules.properties.isDirected === graph.isDirected;
  ensure(matchesGraph, json.at("rules"), "directed exactly if the graph is");
  const claimed = json.at("copNumber").integer();

  const { copNumber, kinds } = checkParts(json.at("parts"), graph, rules);
  ensure(claimed === copNumber, json.at("copNumber"), `${copNumber}, by the rest of the proof`);
  return { graph6, graph, rules, copNumber, kinds };
}

/** The robber chooses his component, so the cop number is the sum over the disconnected parts. */
export function checkParts(
  parts: JsonValue,
  graph: Graph,
  rules: CopRules,
): Pick<VerifiedProof, "copNumber" | "kinds"> {
  // The checker's positions have no room for a variant's state.
  if (rules.hasState) throw new InputError(`proofs do not support the rules "${rules.name}"`);
  const whole = new WitnessContext(graph, rules, new Effort(MAX_STEPS));
  const isUsed = new Uint8Array(graph.order);
  let edges = 0;
  const checkNext = (json: JsonValue): number => {
    const listed = json.optional("vertices");
    const vertices = listed ? whole.parseVertexSet(listed) : [...isUsed.keys()];
    const isNew = vertices.length > 0 && vertices.every((v) => !isUsed[v]);
    ensure(isNew, json, "about vertices that no other part contains");
    for (const v of vertices) isUsed[v] = 1;
    if (vertices.length < graph.order) whole.ensureSound(json, "components", "moreCops");
    const part = listed ? graph.induced(vertices) : graph;
    edges += part.size;
    return checkPart(json, whole.nested(part));
  };
  const copNumbers = whole.effort.attempt(() => parts.list(checkNext));
  if (!copNumbers) throw new LimitError(`checking it takes over ${formatNumber(MAX_STEPS)} steps`);
  const isComplete = !isUsed.includes(0) && edges === graph.size;
  ensure(isComplete, parts, "parts that contain every vertex and every edge");
  return { copNumber: copNumbers.reduce((sum, cops) => sum + cops, 0), kinds: [...whole.kinds] };
}

/** Returns the part's cop number. */
function checkPart(json: JsonValue, context: WitnessContext): number {
  const cops = checkUpper(json.at("upper"), context);
  // If an extra cop can be a disadvantage, every smaller team needs its own witness.
  const needed = context.allows("moreCops") ? Math.min(1, cops - 1) : cops - 1;
  const lower = json.at("lower").list((witness) => witness);
  const witnesses = formatCount(needed, "witness", "witnesses");
  const expected = `${witnesses}, with a win for ${formatCount(cops, "cop")}`;
  ensure(lower.length === needed, json.at("lower"), expected);
  lower.forEach((witness, i) => checkLower(witness, context, cops - 1 - i));
  return cops;
}
