// The text that is shown after a game: the spy's route, and what each of the player's moves cost.
import { formatNumber, formatPercent, quote } from "../../base/format.ts";
import {
  findCostliest,
  type MoveAnalysis,
  reviewMoves,
  type SpyStep,
  totalCost,
} from "../agents/review.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { HUNTER, SPY } from "../rules/state.ts";
import { type ChanceRange, isExact } from "../solver/chance.ts";
import { advisorFor, ownNode, type SpyContext } from "./context.ts";
import { formatChanceRange } from "./odds.ts";

const MAX_COSTS_LISTED = 30;
/** Each grade applies if the player gave away less than its chance in the whole game. */
const GRADES = [
  [0.02, "very well"],
  [0.1, "well"],
  [0.3, "fairly well"],
  [Infinity, "poorly"],
] as const;

/** Lists the spy's node at the start and after each round. Past `maxNodes`, it omits the middle. */
export function formatSpyRoute(
  { map }: SpyContext,
  steps: readonly SpyStep[],
  maxNodes = Infinity,
): string {
  const route: string[] = [];
  for (const { seat, move: { kind }, after } of steps) {
    // The hunter's move adds the spy's current node, which the spy's reply replaces or removes.
    if (seat === SPY) route.pop();
    if (kind === "start" || kind === "move" || kind === "spy") route.push(map.name(after.spy));
  }
  const omitted = route.length - maxNodes;
  if (omitted > 0) route.splice(maxNodes / 2, omitted, `(${formatNumber(omitted)} more)`);
  return route.join(" -> ");
}

const analysesByLastStep = new WeakMap<SpyStep, MoveAnalysis[]>();

function moveNumber({ before }: SpyStep): number {
  return before.spyTurns + 1;
}

/** Analyses the player's moves in a finished game, once. With `--play both` there are none. */
export function analyzeGame(context: SpyContext, steps: readonly SpyStep[]): MoveAnalysis[] {
  const { rules, planner, spyAdvisor, options: { play, effort }, progress } = context;
  const analyses = analysesByLastStep.get(steps.at(-1)!) ??
    reviewMoves(steps.filter(({ seat }) => seat === play), {
      rules,
      advisor: play === SPY ? spyAdvisor : planner,
      effort,
      onAnalyze: (step) => progress(() => `Reviewing move ${formatNumber(moveNumber(step))}`),
    });
  analysesByLastStep.set(steps.at(-1)!, analyses);
  return analyses;
}

function formatCost(cost: ChanceRange): string {
  if (isExact(cost)) return cost.low === 0 ? "0" : formatPercent(cost.low);
  return cost.low === 0 ? "?" : `${formatPercent(cost.low)}+`;
}

/** A move's cost includes the searches and spycam changes that came before its road. */
function formatCosts(analyses: readonly MoveAnalysis[]): string {
  const moves: MoveAnalysis[][] = [];
  for (const analysis of analyses) (moves[moveNumber(analysis.step)] ??= []).push(analysis);
  const costs = moves.slice(-MAX_COSTS_LISTED).flatMap((parts) => formatCost(totalCost(parts)));
  const scope = moves.length > MAX_COSTS_LISTED + 1 ? "your last moves" : "each move";
  const key = costs.some((cost) => /[?+]/.test(cost)) ? " (? and + mean not solved)" : "";
  return `Chance given away by ${scope}: ${costs.join(", ")}${key}`;
}

function formatCostliest(context: SpyContext, { step, before, after }: MoveAnalysis): string[] {
  if (step.move.kind === "quit") return [`You gave up a chance of ${formatChanceRange(before)}.`];
  const view = context.rules.observe(step.before, step.seat);
  const { move, nextMove } = advisorFor(context, view).advise(view);
  const better = (nextMove ? [move, nextMove] : [move]).map((it) => quote(formatSpyCommand(it)));
  const command = quote(formatSpyCommand(step.move));
  const node = context.map.name(ownNode(view));
  return [
    `Costliest move: ${command} at ${node}, on move ${formatNumber(moveNumber(step))}.`,
    `It took your chance from ${formatChanceRange(before)} to ${formatChanceRange(after)}.`,
    `Better: ${better.join(" and ")}.`,
  ];
}

/** Grades the play by the chance that it gave away, and says whether the result was due to luck. */
function formatVerdict(analyses: readonly MoveAnalysis[], { after }: SpyStep): string {
  const { step: { seat }, before: initial } = analyses[0];
  const cost = totalCost(analyses);
  const isWon = after.outcome?.winner === seat;
  if (initial.high === 0) return "This game could not be won.";
  const [best, worst] = [cost.low, cost.high].map((it) => GRADES.find(([max]) => it < max)![1]);
  if (best !== worst) return "This game is too large to rate all of your moves.";
  const deserved = initial.low - cost.high;
  let luck = "";
  if (seat === HUNTER && !isWon && (cost.high === 0 || deserved > 0.5)) luck = " and were unlucky";
  if (seat === HUNTER && isWon && initial.high - cost.low < 0.5) luck = " and were lucky";
  return `You played ${cost.high === 0 ? "perfectly" : best}${luck}.`;
}

export function formatMoveReview(context: SpyContext, steps: readonly SpyStep[]): string[] {
  const analyses = analyzeGame(context, steps);
  if (analyses.length === 0) return [];
  const costliest = findCostliest(analyses);
  const details = costliest ? formatCostliest(context, costliest) : [];
  if (steps.at(-1)!.move.kind === "quit") return details;
  return [formatCosts(analyses), ...details, formatVerdict(analyses, steps.at(-1)!)];
}
