// The text that is shown after a game: the spy's route and the player's costliest move.
import { formatNumber, quote } from "../../base/format.ts";
import { reviewMoves, type SpyStep } from "../agents/review.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { SPY } from "../rules/state.ts";
import { ownNode, type SpyContext } from "./context.ts";
import { formatWinChance } from "./odds.ts";
import { seatText } from "./seat_text.ts";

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

/** Describes the player's costliest move. With `--play both` it returns no lines. */
export function formatCostliestMove(context: SpyContext, steps: readonly SpyStep[]): string[] {
  const { rules, map, options: { play, effort }, progress } = context;
  const ownSteps = steps.filter(({ seat }) => seat === play);
  if (ownSteps.length === 0) return [];
  const moveNumber = ({ before }: SpyStep): string => formatNumber(before.spyTurns + 1);
  const onAnalyze = (step: SpyStep): void => progress(() => `Reviewing move ${moveNumber(step)}`);
  const { advisor } = seatText(context, rules.observe(rules.initialState, play));
  const review = reviewMoves(ownSteps, { rules, advisor, effort, onAnalyze });
  const scope = review.isPartial ? " near the end" : "";
  if (!review.costliest) {
    const verb = review.isExact ? "lowered" : "seems to have lowered";
    return [`No move of yours${scope} ${verb} your chance of ${formatWinChance(review.initial!)}.`];
  }
  const { step, bestMoves, before, after } = review.costliest;
  if (step.move.kind === "quit") return [`You gave up a chance of ${formatWinChance(before)}.`];
  const command = quote(formatSpyCommand(step.move));
  const node = map.name(ownNode(rules.observe(step.before, play)));
  return [
    `Costliest move${scope}: ${command} at ${node}, on move ${moveNumber(step)}.`,
    `It took your chance from ${formatWinChance(before)} to ${formatWinChance(after)}.`,
    `Better: ${bestMoves.map((move) => quote(formatSpyCommand(move))).join(" and ")}.`,
  ];
}
