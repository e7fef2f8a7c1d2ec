// Checks the witnesses for a lower bound on the cop number.
import type { JsonValue } from "../../../base/json.ts";
import { checkLimit } from "../../../base/limits.ts";
import { formatCount } from "../../../base/format.ts";
import { closedNeighborhood } from "../../rules/chase.ts";
import { CopRules } from "../../rules/cop_rules.ts";
import { MAX_COPS } from "../../rules/position.ts";
import type { LowerBoundProof } from "../format.ts";
import { ensure, type WitnessContext } from "./witness_context.ts";
import { checkEvasion } from "./strategies.ts";

const CHECKS: Record<LowerBoundProof["kind"], typeof checkLower> = {
  evasion: checkEvasion,
  girth: checkGirth,
  degrees: checkDegrees,
  refuge: checkRefuge,
  retract: checkRetract,
  ordinary: checkOrdinary,
};

/** Throws an `InputError` unless the witness proves that the robber escapes that many cops. */
export function checkLower(witness: JsonValue, context: WitnessContext, cops: number): void {
  const kind = witness.at("kind").oneOf(Object.keys(CHECKS) as LowerBoundProof["kind"][]);
  context.kinds.add(kind);
  CHECKS[kind](witness, context, cops);
}

/** If no cycle has length 3 or 4, each cop threatens at most one of the robber's neighbours. */
function checkGirth(witness: JsonValue, context: WitnessContext, cops: number): void {
  context.ensureSound(witness, "girth");
  const { graph, effort } = context;
  const seenFrom = new Int32Array(graph.order).fill(-1);
  for (let v = 0; v < graph.order; v++) {
    ensure(graph.degree(v) > cops, witness, `about a graph whose degrees all exceed ${cops}`);
    for (const neighbor of graph.neighbors(v)) {
      effort.spend(graph.degree(neighbor));
      for (const far of closedNeighborhood(graph, neighbor)) {
        const isNew = far === v || seenFrom[far] !== v;
        ensure(isNew, witness, "about a graph with no cycle of length 3 or 4");
        seenFrom[far] = v;
      }
    }
  }
}

/** The robber cannot be surrounded on a safe vertex, and can reach another when he must move. */
function checkDegrees(witness: JsonValue, context: WitnessContext, cops: number): void {
  context.ensureSurround(witness);
  context.ensureSound(witness, "degrees");
  const { graph, rules } = context;
  const json = witness.at("safe");
  const safe = new Set(context.parseVertexSet(json));
  const minExits = rules.properties.mustMove ? cops + 1 : cops;
  for (const v of safe) {
    const exits = graph.neighbors(v).filter((neighbor) => safe.has(neighbor));
    const isSafe = graph.degree(v) > cops && exits.length >= minExits;
    ensure(isSafe, json, `safe, but ${v} has too few neighbours for ${formatCount(cops, "cop")}`);
  }
}

/**
 * From any vertex of the refuge, the robber can stay on or step to one that no cop covers.
 * A cop covers her own vertex and its neighbours.
 */
function checkRefuge(witness: JsonValue, context: WitnessContext, cops: number): void {
  const { graph, effort } = context;
  const json = witness.at("refuge");
  ensure(context.rules.isOrdinary, witness, "about the ordinary game");
  checkLimit(cops, MAX_COPS, "cops");
  const refuge = new Set(context.parseVertexSet(json));
  ensure(refuge.size > cops, json, "more vertices than there are cops");

  const counts = new Int32Array(graph.order);
  /** Returns the maximum number of `exits` that one cop covers from a vertex other than `robber`. */
  const maxCovered = (exits: number[], robber: number): number => {
    const neighborhoods = exits.map((exit) => closedNeighborhood(graph, exit));
    let max = 0;
    for (const vertices of neighborhoods) {
      effort.spend(vertices.length);
      for (const cop of vertices) if (cop !== robber) max = Math.max(max, ++counts[cop]);
    }
    for (const vertices of neighborhoods) for (const cop of vertices) counts[cop] = 0;
    return max;
  };
  /** Decides by backtracking whether `copsLeft` cops can cover all of `exits`. */
  const canCover = (exits: number[], robber: number, copsLeft: number): boolean => {
    if (exits.length === 0) return true;
    if (copsLeft === 0 || copsLeft * maxCovered(exits, robber) < exits.length) return false;
    // Some cop must cover the first exit.
    return closedNeighborhood(graph, exits[0]).some((cop) => {
      effort.spend(exits.length);
      return cop !== robber &&
        canCover(exits.filter((exit) => !context.isNear(cop, exit)), robber, copsLeft - 1);
    });
  };
  for (const robber of refuge) {
    const exits = closedNeighborhood(graph, robber).filter((exit) => refuge.has(exit));
    if (!canCover(exits, robber, cops)) continue;
    throw json.expected(`safe, but ${formatCount(cops, "cop")} can trap the robber on ${robber}`);
  }
}

/** The robber stays in the retract, where he escapes the images of the cops. */
function checkRetract(witness: JsonValue, context: WitnessContext, cops: number): void {
  context.ensureSound(witness, "retracts");
  const { graph } = context;
  const vertices = context.parseVertexSet(witness.at("vertices"));
  const retract = context.induced(vertices);
  const json = witness.at("images");
  const images = retract.parseVertices(json, graph.order);
  ensure(vertices.every((v, i) => images[v] === i), json, "a map that fixes the retract");
  for (const [a, b] of graph.edges()) {
    ensure(
      retract.isNear(images[a], images[b]),
      json,
      "a map that keeps neighbours adjacent or equal",
    );
  }
  checkLower(witness.at("lower"), retract, cops);
}

/** The robber escapes in the ordinary game, and these rules can only help him. */
function checkOrdinary(witness: JsonValue, context: WitnessContext, cops: number): void {
  context.ensureSound(witness, "ordinaryLowerBound");
  context.ensureConnected(witness);
  checkLower(witness.at("lower"), context.nested(context.graph, CopRules.ORDINARY), cops);
}
