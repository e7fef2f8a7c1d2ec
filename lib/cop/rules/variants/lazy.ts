import type { Variant } from "../variant.ts";

export const lazy = {
  name: "lazy",
  description: "only one cop moves in a turn",
  explain: () => "At most one cop moves in a turn.",
  conflicts: {
    active: "only one lazy cop moves in a turn, but every active cop must",
    zombies: "only one lazy cop moves in a turn, but every zombie must",
  },
  sound: {
    corners: "A cop who catches the robber's image on a corner's cover needs one more step alone.",
    girth: "Lazy cops have only fewer moves.",
    domination: "One cop's step is enough.",
    occupation: "Placement and capture are unchanged.",
    components: "Cops in the other components stand still.",
    moreCops: "The extra cop stands still, which only takes moves from the robber.",
    retracts: "The images of lazy cops move lazily.",
    ordinaryLowerBound: "Lazy cops have only fewer moves.",
    blocks: "The extra cop stands still on a cut vertex.",
    posts: "Only one cop moves.",
    shortSearch: "The search moves one cop in a turn.",
    distances: "He can stand still.",
    symmetry: "The rule names no vertex.",
  },
  properties: () => ({ oneCopMoves: true }),
  extend: (Base) =>
    class extends Base {
      override get maxCopsMoved(): number {
        return 1;
      }
    },
} as const satisfies Variant;
