import { HopCache, UNREACHABLE } from "../../../graph/distances.ts";
import type { Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const zombies = {
  name: "zombies",
  description: "every cop must step closer to the robber",
  explain: () =>
    "Every cop must step to a neighbour that is closer to the robber, and stays only if there " +
    "is none. The cops choose their starts and break any ties.",
  sound: {
    girth: "Zombies have a subset of the ordinary moves.",
    domination: "A zombie who is adjacent to the robber must step onto him.",
    occupation: "Placement and capture are unchanged.",
    components: "Zombies in the other components stay still.",
    moreCops: "The extra zombie starts on the same vertex as another, and copies her moves.",
    ordinaryLowerBound: "Zombies have a subset of the ordinary moves.",
    degrees: "Zombies have a subset of the ordinary moves.",
    vertexCover: "Placement and capture are unchanged.",
    symmetry: "Automorphisms preserve distances.",
  },
  properties: () => ({ copsMustApproach: true }),
  extend: (Base) =>
    class extends Base {
      readonly #hopsTo = new HopCache(this.graph.reversed());

      /** This replaces the rule for active cops: a zombie with no path to the robber stays. */
      override restrictCop(from: number, to: number, robber: number): Violation | undefined {
        const hops = this.#hopsTo.from(robber);
        const canApproach = hops[from] > 0 && hops[from] !== UNREACHABLE;
        const isAllowed = canApproach ? hops[to] < hops[from] : to === from;
        return isAllowed ? undefined : { kind: "notCloser", from, to };
      }
    },
} as const satisfies Variant;
