import { HopCache, UNREACHABLE } from "../../../graph/distances.ts";
import type { Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const zombies = {
  name: "zombies",
  description: "every cop must step closer to the robber",
  explain: () =>
    "Every cop must step to a neighbour that is closer to the robber, and stays only if there " +
    "is none. The cops choose their starts and break the ties.",
  sound: {
    girth: "Zombies have only fewer moves.",
    domination: "The zombie next to him must step onto him.",
    occupation: "Placement and capture are unchanged.",
    components: "Zombies in the other components stand still.",
    moreCops: "The extra zombie starts with another, and breaks every tie as she does.",
    ordinaryLowerBound: "Zombies have only fewer moves.",
    symmetry: "Automorphisms keep distances.",
  },
  properties: () => ({ copsMustApproach: true }),
  extend: (Base) =>
    class extends Base {
      readonly #hopsTo = new HopCache(this.graph.reversed());

      /** This replaces the rule for active cops: a zombie with no way to the robber stays. */
      protected override forbidsCop(
        from: number,
        to: number,
        robber: number,
      ): Violation | undefined {
        const hops = this.#hopsTo.from(robber);
        const canApproach = hops[from] > 0 && hops[from] !== UNREACHABLE;
        const isAllowed = canApproach ? hops[to] < hops[from] : to === from;
        return isAllowed ? undefined : { kind: "notCloser", from, to };
      }
    },
} as const satisfies Variant;
