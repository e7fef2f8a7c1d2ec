/** The default number of search nodes for one decision. */
export const SPY_HINT_EFFORT = 600_000;
/** The default against a human spy, who may have to wait for several decisions in a row. */
export const HUNTER_OPPONENT_EFFORT = 200_000;
