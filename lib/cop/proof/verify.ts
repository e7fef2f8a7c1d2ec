// The checker starts here. It trusts the rules, and nothing in the file.
import { Effort } from "../../base/effort.ts";
import { InputError, LimitError } from "../../base/errors.ts";
import { JsonValue } from "../../base/json.ts";
import { checkLimit } from "../../base/limits.ts";
import { formatBytes, formatCount, formatNumber } from "../../base/format.ts";
import { decodeNautyLine } from "../../graph/formats/nauty.ts";
import type { Graph } from "../../graph/graph.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { MAX_PROOF_BYTES, MAX_PROOF_EDGES, PROOF_FORMAT, PROOF_VERSION } from "./format.ts";
import { checkLower } from "./lower.ts";
import { demand, Setting } from "./setting.ts";
import { checkUpper } from "./upper.ts";

/** A few minutes' work. */
const MOST_STEPS = 1e10;

/** What a proof has shown. */
export interface Theorem {
  readonly graph6: string;
  readonly graph: Graph;
  readonly rules: CopRules;
  readonly copNumber: number;
  /** The kinds of witness that it rests on. */
  readonly kinds: readonly string[];
}

/** Throws an `InputError` with the first thing that fails. */
export function verifyProof(text: string): Theorem {
  if (text.length > MAX_PROOF_BYTES) {
    throw new LimitError(`a proof may take at most ${formatBytes(MAX_PROOF_BYTES)}`);
  }
  const json = JsonValue.parse(text);
  if (!json.at("format").is(PROOF_FORMAT)) throw new InputError("it is not a cop number's proof");
  const version = json.at("version");
  demand(version.integer() === PROOF_VERSION, version, `${PROOF_VERSION}, for this program`);
  const graph6 = json.at("graph6").string();
  const graph = decodeNautyLine(new TextEncoder().encode(graph6), () => undefined, () => {
    throw json.at("graph6").expected("a graph without loops");
  });
  checkLimit(graph.size, MAX_PROOF_EDGES, "edges");
  const rules = CopRules.fromJson(json.at("rules"));
  const isDirectedAlike = rules.has("directed") === graph.isDirected;
  demand(isDirectedAlike, json.at("rules"), "directed exactly if the graph is");
  const claimed = json.at("copNumber").integer();

  const { copNumber, kinds } = checkParts(json.at("parts"), graph, rules);
  demand(claimed === copNumber, json.at("copNumber"), `${copNumber}, by the rest of the proof`);
  return { graph6, graph, rules, copNumber, kinds };
}

/** The robber picks his component, so the cop number is the sum over parts that no edge joins. */
export function checkParts(
  parts: JsonValue,
  graph: Graph,
  rules: CopRules,
): Pick<Theorem, "copNumber" | "kinds"> {
  const whole = new Setting(graph, rules, new Effort(MOST_STEPS));
  const isTaken = new Uint8Array(graph.order);
  let edges = 0;
  const checkNext = (json: JsonValue): number => {
    const listed = json.optional("vertices");
    const vertices = listed ? whole.vertexSet(listed) : [...isTaken.keys()];
    const isNew = vertices.length > 0 && vertices.every((v) => !isTaken[v]);
    demand(isNew, json, "about vertices that no other part holds");
    for (const v of vertices) isTaken[v] = 1;
    if (vertices.length < graph.order) whole.relyOn(json, "components", "moreCops");
    const part = listed ? graph.induced(vertices) : graph;
    edges += part.size;
    return checkPart(json, whole.inner(part));
  };
  const numbers = whole.effort.attempt(() => parts.list(checkNext));
  if (!numbers) throw new LimitError(`checking it takes over ${formatNumber(MOST_STEPS)} steps`);
  const isWhole = !isTaken.includes(0) && edges === graph.size;
  demand(isWhole, parts, "parts that hold every vertex and every edge");
  return { copNumber: numbers.reduce((sum, cops) => sum + cops, 0), kinds: [...whole.kinds] };
}

/** Returns the part's cop number. */
function checkPart(json: JsonValue, setting: Setting): number {
  const cops = checkUpper(json.at("upper"), setting);
  // Unless one more cop never hurts, a loss by one team says nothing of a smaller one.
  const teams = setting.allows("moreCops") ? Math.min(1, cops - 1) : cops - 1;
  const lower = json.at("lower").list((witness) => witness);
  const expected = `${formatCount(teams, "witness", "witnesses")}, with a win for ${
    formatCount(cops, "cop")
  }`;
  demand(lower.length === teams, json.at("lower"), expected);
  lower.forEach((witness, i) => checkLower(witness, setting, cops - 1 - i));
  return cops;
}
