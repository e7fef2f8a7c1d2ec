import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const surround = {
  name: "surround",
  description: "the cops must hold every neighbour of the robber",
  explain: () =>
    "The robber is caught when every neighbour of his holds a cop, and only then. He may not " +
    "start or end a move on a cop, so a cop on his vertex forces him out.",
  // Components do not add up: a vertex with no edge is surrounded by no cops at all.
  sound: {
    girth: "Fewer cops than the least degree surround nothing.",
    moreCops: "An extra cop only takes moves from the robber.",
    ordinaryLowerBound: "Ordinary cops who surround him step onto him in their next turn.",
    symmetry: "Automorphisms keep neighbourhoods.",
  },
  properties: () => ({ captureBySurrounding: true }),
  extend: (Base) =>
    class extends Base {
      override isCaught(cops: Cops, robber: number): boolean {
        return this.graph.neighbors(robber).every((next) => cops.includes(next));
      }

      override checkRobberStart(cops: Cops, at: number): Violation | undefined {
        return occupied(cops, at) ?? super.checkRobberStart(cops, at);
      }

      protected override forbidsRobber(
        cops: Cops,
        from: number,
        to: number,
      ): Violation | undefined {
        return occupied(cops, to) ?? super.forbidsRobber(cops, from, to);
      }
    },
} as const satisfies Variant;

function occupied(cops: Cops, to: number): Violation | undefined {
  return cops.includes(to) ? { kind: "occupied", to } : undefined;
}
