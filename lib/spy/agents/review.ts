// Finds what each move cost: the chance of winning before it minus the expected chance after it.
// Both come from the seat's view, so luck does not affect the cost.
import { Effort } from "../../base/effort.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import type { SpyMove, SpyTypes, SpyView } from "../rules/state.ts";
import { type ChanceRange, exactly, isExact, ROUNDING_ERROR } from "../solver/chance.ts";

export type SpyStep = PlayedMove<SpyTypes>;

/** Advises one seat. */
export interface MoveAdvisor {
  /** Returns the best move and the seat's chance of winning with it. */
  advise(view: SpyView): ChanceRange & { move: SpyMove; nextMove?: SpyMove };
  /** Returns the seat's chance of winning with the best play, after `move` if one is given. */
  evaluate(view: SpyView, effort: Effort, move?: SpyMove): ChanceRange;
}

export interface MoveAnalysis {
  readonly step: SpyStep;
  readonly before: ChanceRange;
  readonly after: ChanceRange;
  readonly cost: ChanceRange;
}

export interface MoveReviewOptions {
  readonly rules: SpyRules;
  readonly advisor: MoveAdvisor;
  /** The effort of one hint. */
  readonly effort: number;
  /** Called before each analysis of a move. */
  readonly onAnalyze: (step: SpyStep) => void;
}

// The efforts for one position and for the whole review, as multiples of the effort of a hint.
const POSITION_EFFORT = 4;
const TOTAL_EFFORT = 12;
/** If a position cannot be solved, the earlier ones are larger still, and get only this much. */
const UNSOLVABLE_EFFORT = 1 / 30;

/** Analyses the moves of the advisor's seat, starting with the last, which is the quickest. */
export function reviewMoves(steps: readonly SpyStep[], options: MoveReviewOptions): MoveAnalysis[] {
  const { rules, advisor, effort, onAnalyze } = options;
  let remaining = TOTAL_EFFORT * effort;
  let share = POSITION_EFFORT;
  function evaluate(view: SpyView, move?: SpyMove): ChanceRange {
    if (move?.kind === "quit") return exactly(0);
    if (remaining < 1) return { low: 0, high: 1 };
    const nodes = Math.min(remaining, share * effort);
    const limit = new Effort(nodes);
    const chance = advisor.evaluate(view, limit, move);
    remaining -= nodes - limit.remaining;
    if (!isExact(chance)) share = UNSOLVABLE_EFFORT;
    return chance;
  }
  // A drop costs nothing, because the spycam can be retrieved at once.
  return steps.filter(({ move }) => move.kind !== "drop").reverse().map((step) => {
    onAnalyze(step);
    const view = rules.observe(step.before, step.seat);
    const after = evaluate(view, step.move);
    const before = evaluate(view);
    const [low, high] = [before.low - after.high, before.high - after.low]
      .map((difference) => difference > 100 * ROUNDING_ERROR ? difference : 0);
    return { step, before, after, cost: { low, high } };
  }).reverse();
}

export function totalCost(analyses: readonly MoveAnalysis[]): ChanceRange {
  const sum = (bound: keyof ChanceRange): number =>
    analyses.reduce((total, { cost }) => total + cost[bound], 0);
  return { low: sum("low"), high: sum("high") };
}

/** Returns the first of the moves that cost the most, or undefined if none is known to cost anything. */
export function findCostliest(analyses: readonly MoveAnalysis[]): MoveAnalysis | undefined {
  return analyses.filter(({ cost }) => cost.low > 0).sort((a, b) => b.cost.low - a.cost.low)[0];
}
