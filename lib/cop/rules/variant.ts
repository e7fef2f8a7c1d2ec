import type { Chase, Violation } from "./chase.ts";
import type { CopPosition, Side } from "./position.ts";
import type { RuleProperties, RuleProperty } from "./properties.ts";

/**
 * The theorems about the ordinary game that a solver may use instead of a table. Under other rules,
 * a solver may use a theorem only if every selected variant lists it in `sound`.
 */
export const SHORTCUTS = {
  corners: "Removing a corner keeps the cop number, and corner ranks give one cop's capture time.",
  girth: "If no cycle has length 3 or 4, the cop number is at least the minimum degree.",
  domination: "A cop who is adjacent to the robber captures him within one turn.",
  occupation: "The capture time is 0 if and only if the cops can start on every vertex.",
  components: "The cop number is the sum over the components, and the capture time is the maximum.",
  moreCops: "Adding a cop never turns a win into a loss, and never delays the capture.",
  retracts: "The cop number is at least that of any retract.",
  ordinaryLowerBound: "A connected graph needs at least as many cops as in the ordinary game.",
  blocks: "The cop number is at most one more than the largest cop number of a block.",
  products: "The cop numbers of a Cartesian product's factors give an upper bound on its own.",
  guarding: "One cop can keep the robber off a shortest path.",
  posts: "If stationary cops leave only a forest, one more cop captures the robber in it.",
  shortSearch: "Cops who dominate the robber's closed neighbourhood capture in one more turn.",
  distances: "The capture time is at least the distance from the nearest cop to the robber.",
  trees: "On a tree, the capture time is the distance from the cops to the farthest vertex.",
  degrees: "A robber who must be surrounded is safe in a subgraph whose degrees are large enough.",
  vertexCover: "Cops surround the robber at placement if and only if they are on a vertex cover.",
  pursuit: "If stationary cops leave only a forest or a cycle, two more surround the robber in it.",
  symmetry: "An automorphism of the graph maps each position to one of the same value.",
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

/** One change to the rules. Its name is also its flag, its `solveCop` option and its JSON name. */
export interface Variant {
  readonly name: string;
  /** One line for the help. */
  readonly description: string;
  /** Describes the variant's integer parameter. `symbol` is its letter in the help. */
  readonly amount?: {
    readonly symbol: string;
    readonly min: number;
    /** The value that gives the ordinary game. */
    readonly ordinary: number;
    readonly mayBeInfinite: boolean;
  };
  /** Returns the rule in complete sentences, for a player. */
  explain(amount: number): string;
  /** The properties that no other selected variant may change, each with the reason. */
  readonly conflicts?: Readonly<Partial<Record<RuleProperty, string>>>;
  /** The shortcuts that remain valid under this variant, each with the reason. */
  readonly sound: Readonly<Partial<Record<Shortcut, string>>>;
  /**
   * Returns the properties that the variant changes. Leave it out if the existing properties cannot
   * describe the variant completely; only the engines that call `Chase` are then used.
   */
  properties?(amount: number): Partial<RuleProperties>;
  /** Returns a subclass of `Base`, which already has the overrides of the earlier variants. */
  extend?(Base: typeof Chase, amount: number): typeof Chase;
  /** Returns the rules for the variant's own state. `chase` has every variant's overrides. */
  state?(chase: Chase, amount: number): StateRules;
}

/**
 * The rules of a variant that adds the fields of `State` to every position. `CopGame` applies them.
 * No method may modify its arguments, because undo returns to earlier positions.
 */
export interface StateRules<State extends object = object> {
  /** Returns the values of the fields when a game starts from this position. */
  initial(start: CopPosition): State;
  /** Returns the position after a placement or move. `after` is the result without this variant. */
  afterMove(before: CopPosition & State, after: CopPosition & State): CopPosition & State;
  /** Returns the reason why the state forbids a robber's start or move, if there is one. */
  restrictRobber?(position: CopPosition & State, to: number): Violation | undefined;
  /** Returns the position as one side sees it. By default, both sides see everything. */
  observe?(position: CopPosition & State, side: Side): CopPosition & State;
}
