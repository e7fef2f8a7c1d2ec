import type { Variant } from "../variant.ts";
import { active } from "./active.ts";
import { lazy } from "./lazy.ts";
import { range } from "./range.ts";
import { speed } from "./speed.ts";
import { surround } from "./surround.ts";
import { zombies } from "./zombies.ts";

/** It overrides nothing: the neighbours of a vertex in a digraph are those that its arcs lead to. */
export const directed = {
  name: "directed",
  description: "reads each edge as an arc, which both sides follow one way",
  explain: () => "Both sides follow arcs, in their direction only.",
  sound: {
    occupation: "Placement and capture are unchanged.",
    moreCops: "The extra cop copies another's moves, or stands still among lazy cops.",
    symmetry: "An automorphism of a digraph keeps its arcs.",
  },
  properties: () => ({ isDirected: true }),
  extend: (Base) => Base,
} as const satisfies Variant;

/** Every variant. Where two override one method, the later has the last word. */
export const VARIANTS = [lazy, active, zombies, speed, range, surround, directed] as const;

type Known = typeof VARIANTS[number];

export type VariantName = Known["name"];

/** The variants in force: true, or a number for one that takes an amount. */
export type RuleOptions = {
  readonly [V in Known as V["name"]]?: V extends { amount: unknown } ? number : boolean;
};
