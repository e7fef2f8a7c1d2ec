/**
 * The rules as plain values. An engine that does not call `Chase` reads these, and lists the ones
 * that it implements, so it never needs to know the name of a variant.
 */
export interface RuleProperties {
  /** At most one cop moves in a turn. */
  readonly oneCopMoves: boolean;
  /** Every cop and the robber must move along an edge, unless their vertex has none. */
  readonly mustMove: boolean;
  /** Every cop must step closer to the robber, and stays only if no step is closer. */
  readonly copsMustApproach: boolean;
  /** The maximum number of edges that the robber follows in a turn. It may be infinite. */
  readonly robberSpeed: number;
  /** The distance from which a cop captures the robber. */
  readonly captureRange: number;
  /** The robber is captured only when a cop is on every neighbour of his vertex. */
  readonly captureBySurrounding: boolean;
  /** The distance from which a cop sees the robber. */
  readonly sight: number;
  /** Each edge is an arc, which can be followed in one direction only. */
  readonly isDirected: boolean;
}

export type RuleProperty = keyof RuleProperties;

export const ORDINARY_PROPERTIES: RuleProperties = {
  oneCopMoves: false,
  mustMove: false,
  copsMustApproach: false,
  robberSpeed: 1,
  captureRange: 0,
  captureBySurrounding: false,
  sight: Infinity,
  isDirected: false,
};
