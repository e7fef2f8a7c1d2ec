// How a table stores its positions, one bit each. A table is a list of slices. A slice has a row
// for each team (multiset of vertices) of the "row cops", and the vertex of one more piece selects
// a bit in that row. There are three layouts:
//
//   Layout   A slice for each                     Row cops      A bit for each
//   plain    (only one slice)                     all           vertex of the robber
//   folded   (only one slice)                     all           orbit of the robber
//   pinned   orbit of the robber and 0 to 2 cops  all the rest  vertex of one cop, the "bit cop"
//
// The pieces that select the slice are "pinned". The folded and pinned layouts store a position
// only if the robber is on the representative vertex of his orbit. When a move leaves the stored
// positions, a `RowLink` gives the automorphism that maps it back. docs/cop-solver.md says more.
import type { Permutation } from "../../../../graph/symmetry/permutation.ts";
import type { FundamentalDomain } from "./fundamental_domain.ts";
import type { TableGame } from "./table_game.ts";

export const WORD_BITS = 32;
export const VECTOR_BITS = 128;

export interface TableLayout {
  readonly game: TableGame;
  readonly shape: LayoutShape;
  readonly slices: readonly TableSlice[];
  /** The orbits of the robber, if the layout uses symmetry. */
  readonly orbits?: OrbitTree;
  /** A lower bound on the capture time. Earlier rounds need no search for a winning team. */
  readonly minCaptureTime: number;
  /** Returns where the table stores the position, or its image under an automorphism. */
  locate(team: readonly number[], robber: number): TableCell;
}

/** The dimensions of a layout, which are known before it is built. */
export interface LayoutShape {
  /** The robber is the first pinned piece, and any others are cops. */
  readonly pinnedPieces: number;
  readonly usesSymmetry: boolean;
  readonly slices: number;
  readonly rowCops: number;
  readonly bits: number;
}

export interface TableCell {
  readonly slice: number;
  readonly team: readonly number[];
  readonly bit: number;
}

export interface TableSlice extends SliceMasks {
  readonly pinned: readonly number[];
  /** The steps of a row cop from each vertex. */
  readonly copSteps: readonly CopSteps[];
  readonly bitCopMove?: BitRelation;
  /** The robber's moves, with the cheapest to follow first. */
  readonly robberLinks: readonly RowLink[];
  /** The pinned cops' moves: a stage for each cop, or one for all under `oneCopMoves`. */
  readonly stages: readonly (readonly RowLink[])[];
}

interface SliceMasks {
  readonly captured: readonly PositionMask[];
  /** The positions in which the robber is not captured, but must leave a cop's vertex. */
  readonly occupied: readonly PositionMask[];
  /** This is empty for capture by surrounding, which masks cannot look ahead for. */
  capturedInOneMove(): readonly PositionMask[];
}

/** The positions `bits` in every row whose team includes all of `cops`, an ascending list. */
export interface PositionMask {
  readonly cops: readonly number[];
  readonly bits: readonly number[];
}

export interface CopSteps {
  /** The vertices that a cop can step to, in ascending order. */
  readonly targets: readonly number[];
  /** For each target, the bits of the robber positions in which that step is not allowed. */
  readonly forbidden?: readonly (readonly number[])[];
}

/** Says where to read the positions that one move of the robber or of a pinned cop leads to. */
export interface RowLink {
  readonly slice: number;
  /** Maps the row cops to the team of the row to read. The default is the identity. */
  readonly automorphism?: Permutation;
  /** Says which bits of that row to read. By default, each bit reads the same bit. */
  readonly relation?: BitRelation;
}

/** Bit `bits[i]` of a row reads bit `sources[i]` of another row. `bits` is sorted. */
export interface BitRelation {
  readonly bits: ArrayLike<number>;
  readonly sources: ArrayLike<number>;
}

/** The orbits of one piece, under the automorphisms that fix the pieces pinned before it. */
export interface OrbitTree {
  readonly domain: FundamentalDomain;
  /** For each orbit, the next pinned piece's tree, the number of a slice, or the robber's bit. */
  readonly branches: readonly (OrbitTree | number)[];
}

/** A row is 8 bytes, or a whole number of SIMD vectors. */
export function rowBytesFor(bits: number): number {
  return bits <= 64 ? 8 : Math.ceil(bits / VECTOR_BITS) * VECTOR_BITS / 8;
}

/**
 * Returns the masks of a slice under the game's rule of capture. `inRange` gives the positions in
 * which a cop has the robber in range after that many steps.
 */
export function sliceMasks(
  { game, shape: { bits } }: TableLayout,
  inRange: (steps: number) => PositionMask[],
  surrounded: () => PositionMask[],
): SliceMasks {
  // The unused bits at the end of each row count as captured.
  const unusedBits = Array.from({ length: 8 * rowBytesFor(bits) - bits }, (_, i) => bits + i);
  const padding = { cops: [], bits: unusedBits };
  return game.rules.properties.captureBySurrounding
    ? { captured: [padding, ...surrounded()], occupied: inRange(0), capturedInOneMove: () => [] }
    : { captured: [padding, ...inRange(0)], occupied: [], capturedInOneMove: () => inRange(1) };
}
