import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const speed = {
  name: "speed",
  description: "the robber runs up to S edges a turn, or any number with inf",
  amount: { symbol: "S", ordinary: 1, mayBeInfinite: true },
  explain: (edges) =>
    `The robber follows a path of ${edges === Infinity ? "any length" : `at most ${edges} edges`}` +
    " with no cop on it.",
  sound: {
    girth: "A fast robber has every safe move of a slow one.",
    domination: "He is caught before he moves.",
    occupation: "Placement and capture are unchanged.",
    components: "No path leaves his component.",
    moreCops: "An extra cop only closes paths.",
    retracts: "A path in the retract that avoids the cops' images avoids the cops.",
    ordinaryLowerBound: "A fast robber has every safe move of a slow one.",
    posts: "No path leads past a cop.",
    symmetry: "Automorphisms keep paths.",
  },
  properties: (edges) => ({ robberSpeed: edges }),
  extend: (Base, edges) =>
    class extends Base {
      protected override robberReach(cops: Cops, from: number): number[] {
        const reached = [from];
        const seen = new Set(reached);
        for (let head = 0, length = 0; length < edges && head < reached.length; length++) {
          for (const end = reached.length; head < end; head++) {
            for (const next of this.graph.neighbors(reached[head])) {
              if (!seen.has(next) && !this.guards(cops, next)) reached.push(next);
              seen.add(next);
            }
          }
        }
        return reached;
      }

      protected override beyondRobberReach(from: number, to: number): Violation {
        return { kind: "noFreePath", from, to };
      }
    },
} as const satisfies Variant;
