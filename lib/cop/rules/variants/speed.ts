import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const speed = {
  name: "speed",
  description: "the robber runs up to S edges a turn, or any number with inf",
  amount: { symbol: "S", min: 1, ordinary: 1, mayBeInfinite: true },
  explain: (edges) =>
    `The robber follows a path of ${edges === Infinity ? "any length" : `at most ${edges} edges`}` +
    " with no cop on it.",
  sound: {
    girth: "A fast robber has every safe move that an ordinary robber has.",
    domination: "The robber is caught before he can move.",
    occupation: "Placement and capture are unchanged.",
    components: "No path leaves the robber's component.",
    moreCops: "An extra cop can only block more paths.",
    retracts: "A path in the retract that avoids the cops' images also avoids the cops.",
    ordinaryLowerBound: "A fast robber has every safe move that an ordinary robber has.",
    posts: "The robber's path cannot pass through a cop.",
    degrees: "A fast robber has every safe move that an ordinary robber has.",
    vertexCover: "Placement and capture are unchanged.",
    pursuit: "The robber's path cannot pass through a cop.",
    symmetry: "Automorphisms preserve paths.",
  },
  properties: (edges) => ({ robberSpeed: edges }),
  extend: (Base, edges) =>
    class extends Base {
      /** Searches breadth first through the vertices that no cop guards. */
      override robberReach(cops: Cops, from: number): number[] {
        const reached = [from];
        const seen = new Set(reached);
        let head = 0;
        for (let distance = 0; distance < edges && head < reached.length; distance++) {
          for (const levelEnd = reached.length; head < levelEnd; head++) {
            for (const next of this.graph.neighbors(reached[head])) {
              if (!seen.has(next) && !this.guards(cops, next)) reached.push(next);
              seen.add(next);
            }
          }
        }
        return reached;
      }

      override outOfReach(from: number, to: number): Violation {
        return { kind: "noFreePath", from, to };
      }
    },
} as const satisfies Variant;
