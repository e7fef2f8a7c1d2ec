import type { Variant } from "../variant.ts";

export const lazy = {
  name: "lazy",
  description: "only one cop moves in a turn",
  explain: () => "At most one cop moves in a turn.",
  conflicts: {
    mustMove: "only one lazy cop moves in a turn, but every active cop must",
    copsMustApproach: "only one lazy cop moves in a turn, but every zombie must",
  },
  sound: {
    corners: "Once a cop catches the robber's image on a corner's cover, only she needs to move.",
    girth: "Lazy cops have a subset of the ordinary moves.",
    domination: "Only the adjacent cop needs to move.",
    occupation: "Placement and capture are unchanged.",
    components: "Cops in the other components stay still.",
    moreCops: "The extra cop stays still, which can only reduce the robber's options.",
    retracts: "If only one cop moves, then at most one cop's image in the retract moves.",
    ordinaryLowerBound: "Lazy cops have a subset of the ordinary moves.",
    blocks: "The extra cop stays still on a cut vertex.",
    posts: "The strategy moves only one cop.",
    shortSearch: "The search moves only one cop in each turn.",
    distances: "The robber may stay still.",
    degrees: "Lazy cops have a subset of the ordinary moves.",
    vertexCover: "Placement and capture are unchanged.",
    pursuit: "The strategy moves only one cop in each turn.",
    symmetry: "The rule treats all vertices alike.",
  },
  properties: () => ({ oneCopMoves: true }),
  extend: (Base) =>
    class extends Base {
      override get maxCopsMoved(): number {
        return 1;
      }
    },
} as const satisfies Variant;
