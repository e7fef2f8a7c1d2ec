// Witnesses that the robber escapes a given number of cops.
import type { JsonValue } from "../../base/json.ts";
import { checkLimit } from "../../base/limits.ts";
import { formatCount } from "../../base/format.ts";
import { closedNeighborhood } from "../rules/chase.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { MAX_COPS } from "../rules/position.ts";
import type { Lower } from "./format.ts";
import { demand, type Setting } from "./setting.ts";
import { checkEvasion } from "./strategies.ts";

type Check = (witness: JsonValue, setting: Setting, cops: number) => void;

const CHECKS: Record<Lower["kind"], Check> = {
  evasion: checkEvasion,
  girth: checkGirth,
  refuge: checkRefuge,
  retract: checkRetract,
  ordinary: checkOrdinary,
};

export function checkLower(witness: JsonValue, setting: Setting, cops: number): void {
  const kind = witness.at("kind").oneOf(Object.keys(CHECKS) as Lower["kind"][]);
  setting.kinds.add(kind);
  CHECKS[kind](witness, setting, cops);
}

/** With no cycle of length 3 or 4, a cop threatens at most one of the robber's neighbours. */
function checkGirth(witness: JsonValue, setting: Setting, cops: number): void {
  setting.relyOn(witness, "girth");
  const { graph, effort } = setting;
  const seenFrom = new Int32Array(graph.order).fill(-1);
  for (let v = 0; v < graph.order; v++) {
    demand(graph.degree(v) > cops, witness, `about a graph whose degrees all exceed ${cops}`);
    for (const near of graph.neighbors(v)) {
      effort.spend(graph.degree(near));
      for (const far of closedNeighborhood(graph, near)) {
        const isNew = far === v || seenFrom[far] !== v;
        demand(isNew, witness, "about a graph with no cycle of length 3 or 4");
        seenFrom[far] = v;
      }
    }
  }
}

/** Wherever he is in the refuge, he can stay or step to a vertex of it that no cop is near. */
function checkRefuge(witness: JsonValue, setting: Setting, cops: number): void {
  const { graph, effort } = setting;
  const json = witness.at("refuge");
  demand(setting.rules.isOrdinary, witness, "about the ordinary game");
  checkLimit(cops, MAX_COPS, "cops");
  const refuge = new Set(setting.vertexSet(json));
  demand(refuge.size > cops, json, "more vertices than there are cops");

  const gains = new Int32Array(graph.order);
  /** The most of `exits` that one cop is near, unless she is on `robber`. */
  const mostGain = (exits: number[], robber: number): number => {
    const posts = exits.map((exit) => closedNeighborhood(graph, exit));
    let most = 0;
    for (const near of posts) {
      effort.spend(near.length);
      for (const post of near) if (post !== robber) most = Math.max(most, ++gains[post]);
    }
    for (const near of posts) for (const post of near) gains[post] = 0;
    return most;
  };
  const canClose = (exits: number[], robber: number, free: number): boolean => {
    if (exits.length === 0) return true;
    if (free === 0 || free * mostGain(exits, robber) < exits.length) return false;
    // Some cop must be near the first exit.
    return closedNeighborhood(graph, exits[0]).some((post) => {
      effort.spend(exits.length);
      return post !== robber &&
        canClose(exits.filter((exit) => !setting.isNear(post, exit)), robber, free - 1);
    });
  };
  for (const robber of refuge) {
    const exits = closedNeighborhood(graph, robber).filter((exit) => refuge.has(exit));
    if (!canClose(exits, robber, cops)) continue;
    throw json.expected(`safe, but ${formatCount(cops, "cop")} can trap the robber on ${robber}`);
  }
}

/** He stays in the retract, and escapes the cops' images there. */
function checkRetract(witness: JsonValue, setting: Setting, cops: number): void {
  setting.relyOn(witness, "retracts");
  const { graph } = setting;
  const vertices = setting.vertexSet(witness.at("vertices"));
  const retract = setting.induced(vertices);
  const json = witness.at("images");
  const images = retract.vertices(json, graph.order);
  demand(vertices.every((v, i) => images[v] === i), json, "a map that fixes the retract");
  for (const [a, b] of graph.edges()) {
    demand(retract.isNear(images[a], images[b]), json, "a map that pulls no edge apart");
  }
  checkLower(witness.at("lower"), retract, cops);
}

/** These rules only favour the robber, and he escapes in the ordinary game. */
function checkOrdinary(witness: JsonValue, setting: Setting, cops: number): void {
  setting.relyOn(witness, "ordinaryLowerBound");
  setting.demandConnected(witness);
  checkLower(witness.at("lower"), setting.inner(setting.graph, CopRules.ORDINARY), cops);
}
