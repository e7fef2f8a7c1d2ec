import type { Cops, Violation } from "../chase.ts";
import type { Variant } from "../variant.ts";

export const surround = {
  name: "surround",
  description: "the cops must occupy every neighbour of the robber",
  explain: () =>
    "The robber is caught only when a cop is on every neighbour of his vertex. He may not " +
    "start or end a move on a cop, so a cop on his vertex forces him to leave.",
  // `components` is not valid here, because an isolated vertex is surrounded without any cop.
  sound: {
    girth: "Fewer cops than the minimum degree cannot surround any vertex.",
    moreCops: "An extra cop can only reduce the robber's options.",
    ordinaryLowerBound: "Ordinary cops who surround the robber capture him in their next turn.",
    degrees:
      "The robber waits where he cannot be surrounded, and has a free exit when he needs one.",
    vertexCover: "Every neighbour of a free vertex has a cop if and only if every edge has one.",
    pursuit: "The robber cannot pass a cop who stays still.",
    symmetry: "Automorphisms preserve neighbourhoods.",
  },
  properties: () => ({ captureBySurrounding: true }),
  extend: (Base) =>
    class extends Base {
      override isCaught(cops: Cops, robber: number): boolean {
        return this.graph.neighbors(robber).every((next) => cops.includes(next));
      }

      override checkRobberStart(cops: Cops, at: number): Violation | undefined {
        return forbidOccupied(cops, at) ?? super.checkRobberStart(cops, at);
      }

      override restrictRobber(cops: Cops, from: number, to: number): Violation | undefined {
        return forbidOccupied(cops, to) ?? super.restrictRobber(cops, from, to);
      }
    },
} as const satisfies Variant;

function forbidOccupied(cops: Cops, to: number): Violation | undefined {
  return cops.includes(to) ? { kind: "occupied", to } : undefined;
}
