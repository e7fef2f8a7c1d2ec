import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const active = {
  name: "active",
  description: "every cop and the robber must move",
  explain: () =>
    "Every cop and the robber must move along an edge, unless they have none. " +
    "A robber forced onto a cop is caught.",
  sound: {
    girth: "Each cop threatens at most one of the robber's neighbours, so one of them is safe.",
    domination: "The adjacent cop steps onto the robber, and the other cops step anywhere.",
    occupation: "Placement and capture are unchanged.",
    components: "Cops in the other components move back and forth.",
    moreCops: "The extra cop copies another cop's moves.",
    degrees: "The bound gives an active robber one more neighbour to step to.",
    vertexCover: "Placement and capture are unchanged.",
    symmetry: "The rule treats all vertices alike.",
  },
  properties: () => ({ mustMove: true }),
  extend: (Base) =>
    class extends Base {
      override restrictCop(from: number, to: number, robber: number): Violation | undefined {
        return this.#forbidStaying(from, to) ?? super.restrictCop(from, to, robber);
      }

      override restrictRobber(cops: Cops, from: number, to: number): Violation | undefined {
        return this.#forbidStaying(from, to) ?? super.restrictRobber(cops, from, to);
      }

      #forbidStaying(from: number, to: number): Violation | undefined {
        return from === to && this.graph.degree(from) > 0 ? { kind: "mustMove", from } : undefined;
      }
    },
} as const satisfies Variant;
