import { formatCount } from "../../../base/format.ts";
import { HopCache, UNREACHABLE } from "../../../graph/distances.ts";
import type { Cops } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const range = {
  name: "range",
  description: "a cop catches the robber from D edges away",
  amount: { symbol: "D", min: 0, ordinary: 0, mayBeInfinite: false },
  explain: (edges) =>
    `The robber is caught whenever a cop is within ${formatCount(edges, "edge")}, ` +
    "at placement too.",
  conflicts: { captureBySurrounding: "each is a different rule for when the robber is caught" },
  sound: {
    domination: "A robber who is adjacent to a cop is already within range.",
    components: "A cop's range does not extend into another component.",
    moreCops: "An extra cop can only put more vertices within range.",
    retracts: "A retraction never increases a distance.",
    posts: "A larger range can only make the capture earlier.",
    symmetry: "Automorphisms preserve distances.",
  },
  properties: (edges) => ({ captureRange: edges }),
  extend: (Base, edges) =>
    class extends Base {
      readonly #hops = new HopCache(this.graph);

      override guards(cops: Cops, vertex: number): boolean {
        return cops.some((cop) => {
          const hops = this.#hops.from(cop)[vertex];
          return hops !== UNREACHABLE && hops <= edges;
        });
      }
    },
} as const satisfies Variant;
