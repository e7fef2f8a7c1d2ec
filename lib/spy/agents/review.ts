// Finds a seat's costliest move. A move's cost is the chance of winning before it minus the
// expected chance after it. Both come from the seat's view, so luck does not affect the cost.
import type { PlayedMove } from "../../play/rules.ts";
import { formatSpyMove } from "../rules/notation.ts";
import type { SpyRules } from "../rules/spy_rules.ts";
import type { SpyMove, SpyTypes, SpyView } from "../rules/state.ts";

export type SpyStep = PlayedMove<SpyTypes>;

export interface WinChance {
  readonly chance: number;
  readonly isExact: boolean;
}

/** Advises one seat. `effort` is the maximum number of search nodes for one call. */
export interface MoveAdvisor {
  /** Returns the best move and the seat's chance of winning with it. */
  advise(view: SpyView, effort?: number): WinChance & { move: SpyMove; nextMove?: SpyMove };
  /** Returns the seat's chance of winning with the best play after `move`. */
  evaluate(view: SpyView, move: SpyMove, effort: number): WinChance;
}

interface MoveAnalysis {
  readonly step: SpyStep;
  readonly bestMoves: readonly SpyMove[];
  readonly before: WinChance;
  readonly after: WinChance;
  readonly isExact: boolean;
  /** It is 0 if the difference between `before` and `after` is too small to trust. */
  readonly cost: number;
}

export interface MoveReview {
  readonly costliest?: MoveAnalysis;
  /** The chance before the first reviewed move. It is given only if no move had a cost. */
  readonly initial?: WinChance;
  /** Whether every reviewed move was evaluated exactly. */
  readonly isExact: boolean;
  /** Whether the game was so long that only its last moves were reviewed. */
  readonly isPartial: boolean;
}

export interface MoveReviewOptions {
  readonly rules: SpyRules;
  readonly advisor: MoveAdvisor;
  readonly effort: number;
  /** Called before each analysis of a move. */
  readonly onAnalyze: (step: SpyStep) => void;
}

const MAX_MOVES_REVIEWED = 60;
/** The share of the effort that the first pass divides among all the moves. */
const FIRST_PASS_SHARE = 0.5;
/** The number of moves with the highest estimated cost that are analysed again at full effort. */
const SECOND_PASS_MOVES = 2;
// Smaller costs are rounding errors, or noise in an estimate.
const MIN_EXACT_COST = 1e-9;
const MIN_ESTIMATED_COST = 0.01;

function analyzeMove(step: SpyStep, options: MoveReviewOptions): MoveAnalysis {
  const { rules, advisor, effort, onAnalyze } = options;
  onAnalyze(step);
  const view = rules.observe(step.before, step.seat);
  const { move, nextMove, ...before } = advisor.advise(view, effort);
  // A drop costs nothing, because the spycam can be retrieved at once.
  const isFree = step.move.kind === "drop" || formatSpyMove(step.move) === formatSpyMove(move);
  let after: WinChance = before;
  if (step.move.kind === "quit") after = { chance: 0, isExact: true };
  else if (!isFree) after = advisor.evaluate(view, step.move, effort);
  const isExact = before.isExact && after.isExact;
  const difference = before.chance - after.chance;
  const cost = difference > (isExact ? MIN_EXACT_COST : MIN_ESTIMATED_COST) ? difference : 0;
  return { step, bestMoves: nextMove ? [move, nextMove] : [move], before, after, isExact, cost };
}

/** Reviews the moves of the advisor's seat. There must be at least one. */
export function reviewMoves(steps: readonly SpyStep[], options: MoveReviewOptions): MoveReview {
  const { rules, advisor, effort } = options;
  const recent = steps.slice(-MAX_MOVES_REVIEWED);
  const isPartial = recent.length < steps.length;
  const firstPass = { ...options, effort: FIRST_PASS_SHARE * effort / recent.length };
  const analyses = recent.map((step) => analyzeMove(step, firstPass));
  const mistakes = analyses.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  let costliest = mistakes.find(({ isExact }) => isExact);
  for (const estimate of mistakes.filter(({ isExact }) => !isExact).slice(0, SECOND_PASS_MOVES)) {
    const maxCost = costliest?.cost ?? 0;
    if (estimate.cost <= maxCost) break;
    const analysis = analyzeMove(estimate.step, options);
    if (analysis.cost > maxCost) costliest = analysis;
  }
  const isExact = analyses.every((analysis) => analysis.isExact);
  if (costliest) return { costliest, isExact, isPartial };
  // An estimate from the first pass is too rough to show, so it is computed again.
  const { step, before } = analyses[0];
  const view = rules.observe(step.before, step.seat);
  const initial = before.isExact ? before : advisor.advise(view, effort);
  return { initial, isExact, isPartial };
}
