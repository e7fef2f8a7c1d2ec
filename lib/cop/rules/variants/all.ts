import type { Variant } from "../variant.ts";
import { active } from "./active.ts";
import { lazy } from "./lazy.ts";
import { range } from "./range.ts";
import { sight } from "./sight.ts";
import { speed } from "./speed.ts";
import { surround } from "./surround.ts";
import { zombies } from "./zombies.ts";

/** This needs no overrides, because `Graph.neighbors` already follows a digraph's arcs. */
export const directed = {
  name: "directed",
  description: "reads each edge as an arc, which both sides follow one way",
  explain: () => "Both sides follow arcs, in their direction only.",
  sound: {
    occupation: "Placement and capture are unchanged.",
    moreCops: "The extra cop copies another cop's moves, or stays still if the cops are lazy.",
    symmetry: "An automorphism of a digraph preserves its arcs.",
  },
  properties: () => ({ isDirected: true }),
} as const satisfies Variant;

/** Every variant. If two override the same method, the later one takes precedence. */
export const VARIANTS = [lazy, active, zombies, speed, range, surround, sight, directed] as const;

type BuiltInVariant = typeof VARIANTS[number];

/** Selects variants by name: with true, or with a number for a variant that has a parameter. */
export type RuleOptions = {
  readonly [V in BuiltInVariant as V["name"]]?: V extends { amount: unknown } ? number : boolean;
};
