// The JSON format of a proof of a cop number. docs/cop-proofs.md is the specification.
import { MIB } from "../../base/limits.ts";

export const PROOF_FORMAT = "graphgames-cop-proof";
export const PROOF_VERSION = 1;

export const MAX_PROOF_BYTES = 32 * MIB;
export const MAX_PROOF_EDGES = 4_000_000;

export type Vertices = readonly number[];

export interface Proof {
  readonly format: typeof PROOF_FORMAT;
  readonly version: typeof PROOF_VERSION;
  /** A line of graph6, sparse6 or digraph6. */
  readonly graph6: string;
  readonly rules: string;
  readonly copNumber: number;
  readonly parts: readonly ProofPart[];
}

/** In these types, `vertices` defines an induced subgraph whose vertex `i` is `vertices[i]`. */
export interface ProofPart {
  /** If this is missing, the part is the whole graph. */
  readonly vertices?: Vertices;
  /** The first is for one cop fewer than `upper` uses. Some rules need one for each smaller team. */
  readonly lower: readonly LowerBoundProof[];
  readonly upper: UpperBoundProof;
}

/** Evidence that the robber escapes a given number of cops. */
export type LowerBoundProof =
  | { kind: "evasion"; automorphisms: Vertices[]; positions: Vertices[] }
  | { kind: "girth" }
  | { kind: "degrees"; safe: Vertices }
  | { kind: "refuge"; refuge: Vertices }
  | { kind: "retract"; vertices: Vertices; images: Vertices; lower: LowerBoundProof }
  | { kind: "ordinary"; lower: LowerBoundProof };

/** Evidence that a given number of cops win. */
export type UpperBoundProof =
  | { kind: "strategy"; automorphisms: Vertices[]; start: Vertices; moves: Vertices[] }
  | { kind: "corners"; corners: Vertices; covers: Vertices; upper: UpperBoundProof }
  | { kind: "posts" | "pursuit"; posts: Vertices }
  | { kind: "guarding"; steps: { guards: number[]; path: Vertices }[] }
  | { kind: "blocks"; blocks: { vertices: Vertices; upper: UpperBoundProof }[] }
  | {
    kind: "product";
    factors: { vertices: Vertices; coordinates: Vertices; upper?: UpperBoundProof }[];
  };
