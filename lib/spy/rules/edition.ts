import { Random } from "../../base/random.ts";
import { JavaRandom } from "./java_random.ts";

/** Returns the random number generator for one turn of the spy. Turn 0 chooses the start. */
type Dice = (turn: number) => { below(bound: number): number };

/** The rules that differ between editions of the spy game. */
export interface Edition {
  /** The seed to use when none is given. Without it, a random seed is used. */
  readonly defaultSeed?: number;
  dice(seed: number): Dice;
  /** The hunter and the spy may start on the same node. */
  readonly startsMayCoincide: boolean;
  /** The spy takes a turn before the hunter's first move, and none after the last. */
  readonly spyMovesFirst: boolean;
  /** The spy does not move when the hunter has moved onto the spy's node. */
  readonly spyLiesLow: boolean;
  /** Roads with this toll are free. */
  readonly freeToll?: number;
  /** `onspy` may make the budget negative. */
  readonly searchMayOverdraw: boolean;
  /** The game also ends when no road is affordable, and a last `onspy` is made at the end. */
  readonly endsWithSearch: boolean;
  /** A `get` of a node that has no spycam fails without a message. */
  readonly getFailsSilently: boolean;
}

export const STANDARD_EDITION: Edition = {
  dice: (seed) => (turn) => new Random(seed, turn),
  startsMayCoincide: false,
  spyMovesFirst: false,
  spyLiesLow: true,
  searchMayOverdraw: false,
  endsWithSearch: true,
  getFailsSilently: false,
};

/** The rules of the course's own program. */
export const CLASSIC_EDITION: Edition = {
  defaultSeed: 2,
  dice(seed) {
    const random = new JavaRandom(seed);
    return () => random;
  },
  startsMayCoincide: true,
  spyMovesFirst: true,
  spyLiesLow: false,
  freeToll: 1,
  searchMayOverdraw: true,
  endsWithSearch: false,
  getFailsSilently: true,
};
