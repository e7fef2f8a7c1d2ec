import type { Chase } from "./chase.ts";
import type { RuleProperties } from "./properties.ts";

/**
 * The theorems about the ordinary game that a solver may use in place of a table. Under other
 * rules it may use one only if every variant in force declares it sound.
 */
export const SHORTCUTS = {
  corners: "Removing a corner keeps the cop number, and corner ranks give one cop's capture time.",
  girth: "With no cycle of length 3 or 4, the cop number is at least the least degree.",
  domination: "Cops who start on a dominating set capture within one turn.",
  occupation: "The capture time is 0 exactly when the cops can start on every vertex.",
  components: "The cop number is the sum over the components, and the time is the slowest one's.",
  moreCops: "One more cop never loses a won game, nor slows the capture.",
  retracts: "The cop number is at least that of any retract.",
  ordinaryLowerBound: "A connected graph needs at least as many cops as in the ordinary game.",
  blocks: "One cop more than any block needs is enough.",
  products: "The cop numbers of a Cartesian product's factors bound its own from above.",
  guarding: "One cop can guard a shortest path.",
  posts: "One cop who moves catches the robber in a forest that standing cops cut out.",
  shortSearch:
    "Cops who step or stay to dominate his closed neighbourhood capture in one more turn.",
  distances: "Capture takes at least as many turns as the nearest cop is edges away.",
  trees: "On a tree, the capture time is the distance from the cops to the farthest vertex.",
  symmetry: "An automorphism of the graph maps each position to one of the same value.",
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

/** The whole number that a variant such as `speed` takes. */
export interface Amount {
  /** Its letter in the help. */
  readonly symbol: string;
  /** The least it can be, which gives the ordinary game. */
  readonly ordinary: number;
  readonly mayBeInfinite: boolean;
}

/** One change to the rules. Its name is its flag, its option in `solveCop` and its word in JSON. */
export interface Variant {
  readonly name: string;
  /** One line for the help. */
  readonly description: string;
  readonly amount?: Amount;
  /** The rule in whole sentences, for a player. */
  explain(amount: number): string;
  /** By name, the variants that it cannot be combined with, and why not. */
  readonly conflicts?: Readonly<Record<string, string>>;
  /** The shortcuts that stay sound, each with its source or reason. */
  readonly sound: Readonly<Partial<Record<Shortcut, string>>>;
  /**
   * Returns the properties that the variant changes. Leave it out if the existing properties cannot
   * describe the variant completely; only the engines that call `Chase` are then used.
   */
  properties?(amount: number): Partial<RuleProperties>;
  /** Whether a position holds more than the vertices of the cops and the robber. */
  readonly hasState?: boolean;
  /** Adds its overrides to those of the variants before it. */
  extend(Base: typeof Chase, amount: number): typeof Chase;
}
