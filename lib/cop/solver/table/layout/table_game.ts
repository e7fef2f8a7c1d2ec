import { components, hopsFrom } from "../../../../graph/distances.ts";
import type { Graph } from "../../../../graph/graph.ts";
import { identity, inverse, type Permutation } from "../../../../graph/symmetry/permutation.ts";
import type { Chase } from "../../../rules/chase.ts";
import type { CopRules } from "../../../rules/cop_rules.ts";
import { teamCount } from "../teams.ts";

/** For a smaller table, renumbering the vertices costs more than it saves. */
const MIN_TEAMS_TO_RENUMBER = 2000;

export function kernelSupports(rules: CopRules): boolean {
  return rules.usesOnly([
    "oneCopMoves",
    "mustMove",
    "copsMustApproach",
    "robberSpeed",
    "captureRange",
    "captureBySurrounding",
    "isDirected",
  ]);
}

/** Returns whether a robber who is not captured is always allowed to stay on his vertex. */
export function canAlwaysStay({ properties }: CopRules): boolean {
  return !properties.mustMove && !properties.captureBySurrounding;
}

/** A game on a copy of the graph, whose vertices are renumbered to make the table faster. */
export class TableGame {
  readonly graph: Graph;
  readonly reversed: Graph;
  readonly vertices: readonly number[];
  readonly toOriginal: Permutation;
  readonly fromOriginal: Permutation;
  readonly #chase: Chase;

  constructor(original: Graph, readonly rules: CopRules, readonly cops: number) {
    const isTiny = teamCount(original.order, cops) < MIN_TEAMS_TO_RENUMBER;
    this.toOriginal = isTiny ? identity(original.order) : lowBandwidthOrder(original.underlying());
    this.fromOriginal = inverse(this.toOriginal);
    this.graph = isTiny ? original : original.induced(this.toOriginal);
    this.reversed = this.graph.reversed();
    this.vertices = [...this.toOriginal.keys()];
    this.#chase = rules.createChase(this.graph);
  }

  /** Returns where a cop may step, in ascending order. `robber` matters to `copsMustApproach`. */
  copSteps(from: number, robber: number): number[] {
    const steps = this.#chase.copSteps(from, robber);
    // The list is sorted except for `from` itself, which comes first.
    for (let i = 1; i < steps.length && steps[i] < steps[i - 1]; i++) {
      steps[i - 1] = steps[i];
      steps[i] = from;
    }
    return steps;
  }

  /** Returns where the robber can be after at most one edge. If he may stay, `from` comes first. */
  robberSteps(from: number): number[] {
    const neighbors = Array.from(this.graph.neighbors(from));
    return this.rules.properties.mustMove && neighbors.length > 0
      ? neighbors
      : [from, ...neighbors];
  }

  /** Returns the vertices that a cop has in range after at most that many steps. */
  inRangeOf(cop: number, steps: number): number[] {
    return verticesWithin(this.graph, cop, this.rules.properties.captureRange + steps);
  }

  /** Returns the vertices from which a cop can have the robber in range after that many steps. */
  threatsTo(robber: number, steps: number): number[] {
    return verticesWithin(this.reversed, robber, this.rules.properties.captureRange + steps);
  }

  /**
   * Returns a lower bound on the capture time. The robber may never move, so some cop must be able
   * to reach her share of the vertices. `representatives` must include a vertex of each orbit.
   */
  minCaptureTime(representatives: readonly number[]): number {
    if (!canAlwaysStay(this.rules)) return 0;
    const share = Math.ceil(this.graph.order / this.cops);
    const radius = representatives
      .map((center) => hopsFrom(this.graph, [center]).sort()[share - 1])
      .reduce((a, b) => Math.min(a, b));
    return Math.max(0, radius - this.rules.properties.captureRange);
  }
}

/** Breadth-first order from an outer vertex gives neighbours close numbers, and so nearby rows. */
function lowBandwidthOrder(graph: Graph): Permutation {
  const outerVertices = [...components(graph)].map((component) => component[component.length - 1]);
  return Int32Array.from([...components(graph, outerVertices)].flatMap((part) => [...part]));
}

function verticesWithin(graph: Graph, center: number, radius: number): number[] {
  if (radius === 0) return [center];
  const distances = new Map([[center, 0]]);
  for (const [vertex, distance] of distances) {
    if (distance === radius) break;
    for (const next of graph.neighbors(vertex)) {
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return [...distances.keys()];
}
