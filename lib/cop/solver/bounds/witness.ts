// A witness is the data that shows why a bound holds. The proof writer turns it into a proof.
import type { GuardPlan } from "./guarding.ts";
import type { MatchingStrategy } from "./matching.ts";
import type { Factor } from "./products.ts";
import type { ShortWin } from "./short_win.ts";

/** A bound on the cop number. */
export interface Bound<Witness> {
  readonly cops: number;
  readonly witness: Witness;
  /** If present, the witness is about the graph without corners, whose vertex `i` is `core[i]`. */
  readonly core?: readonly number[];
}

/** Shows that the robber escapes one cop fewer than the bound. */
export type LowerWitness =
  | { readonly method: "trivial" | "corners" | "girth" | "table" }
  | { readonly method: "local"; readonly refuge: readonly number[] }
  | { readonly method: "degrees"; readonly safe: readonly number[] }
  /** Vertex `i` of `bound` is `block[i]`. */
  | {
    readonly method: "retract";
    readonly block: readonly number[];
    readonly bound: Bound<LowerWitness>;
  };

/** Shows that as many cops as the bound win. */
export type UpperWitness =
  | { readonly method: "occupation" | "corners" | "table" }
  | { readonly method: "domination" | "cover"; readonly placement: readonly number[] }
  | { readonly method: "search"; readonly win: ShortWin }
  | { readonly method: "guarding"; readonly plan: GuardPlan }
  | { readonly method: "posts" | "pursuit"; readonly posts: readonly number[] }
  | { readonly method: "matching"; readonly strategy: MatchingStrategy }
  | { readonly method: "product"; readonly factors: readonly Factor[] }
  /** One cop fewer wins on each block. Vertex `i` of `bound` is `block[i]`. */
  | {
    readonly method: "blocks";
    readonly blocks: readonly { block: readonly number[]; bound: Bound<UpperWitness> }[];
  };

/** Shows that a placement captures in a given time, and that no placement is faster. */
export type CaptureWitness =
  | { readonly method: "occupation" | "corners" | "domination" | "trees" | "table" }
  | { readonly method: "split" | "cover" | "matching" }
  | { readonly method: "search"; readonly win: ShortWin };

/** A fastest capture. */
export interface Capture {
  /** The number of cop turns after the placement. */
  readonly time: number;
  readonly placement: number[];
}

export interface WitnessedCapture extends Capture {
  readonly witness: CaptureWitness;
}
