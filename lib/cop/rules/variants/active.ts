import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const active = {
  name: "active",
  description: "every cop and the robber must move",
  explain: () =>
    "Every cop and the robber must move along an edge, unless they have none. " +
    "A robber forced onto a cop is caught.",
  sound: {
    girth: "A cop threatens at most one of his neighbours, so he can always move to a safe one.",
    domination: "The cop next to him steps onto him, and the others step anywhere.",
    occupation: "Placement and capture are unchanged.",
    components: "Cops in the other components step to and fro.",
    moreCops: "The extra cop copies another's moves.",
    symmetry: "The rule names no vertex.",
  },
  properties: () => ({ mustMove: true }),
  extend: (Base) =>
    class extends Base {
      protected override forbidsCop(
        from: number,
        to: number,
        robber: number,
      ): Violation | undefined {
        return this.#idles(from, to) ?? super.forbidsCop(from, to, robber);
      }

      protected override forbidsRobber(
        cops: Cops,
        from: number,
        to: number,
      ): Violation | undefined {
        return this.#idles(from, to) ?? super.forbidsRobber(cops, from, to);
      }

      #idles(from: number, to: number): Violation | undefined {
        return from === to && this.graph.degree(from) > 0 ? { kind: "mustMove", from } : undefined;
      }
    },
} as const satisfies Variant;
