// What is told once nothing is secret any more.
import { formatNumber, quote } from "../../base/format.ts";
import type { Seat, Step } from "../../play/rules.ts";
import { type Judge, review } from "../agents/review.ts";
import { writeCommand } from "../rules/notation.ts";
import { SPY, type SpyTypes, type SpyView } from "../rules/state.ts";
import type { SpyContext } from "./context.ts";
import { placeOf } from "./course_commands.ts";
import { chanceText } from "./odds.ts";

type Steps = readonly Step<SpyTypes>[];

/** Where the spy was at the start and after each of the hunter's moves. */
export function spyRoute({ map }: SpyContext, steps: Steps): string[] {
  const route: number[] = [];
  for (const { seat, move: { kind }, after } of steps) {
    // His own move, or his giving up, takes the place of standing still.
    if (seat === SPY) route.pop();
    if (kind === "start" || kind === "move" || kind === "spy") route.push(after.spy);
  }
  return route.map((node) => map.name(node));
}

/** With only its two ends, if it has more than `most` places. */
export function routeText(route: readonly string[], most = Infinity): string {
  if (route.length <= most) return route.join(" -> ");
  const middle = `(${formatNumber(route.length - most)} more)`;
  return [...route.slice(0, most / 2), middle, ...route.slice(-most / 2)].join(" -> ");
}

/** The move of `seat` that cost the most. */
export function costliestLines(
  context: SpyContext,
  steps: Steps,
  seat: Seat,
  judge: Judge,
): string[] {
  const { rules, map, options, progress } = context;
  const decisions = steps.filter((step) => step.seat === seat);
  if (decisions.length === 0) return [];
  const observe = ({ before }: Step<SpyTypes>): SpyView => rules.observe(before, seat);
  const onLook = ({ before }: Step<SpyTypes>): void =>
    progress?.(() => `Reviewing move ${formatNumber(before.spyTurns + 1)}`);
  const { costliest, first, isExact, isWhole } = review(decisions, {
    observe,
    judge,
    effort: options.effort,
    onLook,
  });
  const scope = isWhole ? "" : " near the end";
  if (!costliest) {
    const verb = isExact ? "lowered" : "seems to have lowered";
    return [`No move of yours${scope} ${verb} your chance of ${chanceText(first)}.`];
  }
  const { step, better, before, after } = costliest;
  const place = map.name(placeOf(observe(step)));
  const when = `at ${place}, on move ${formatNumber(step.before.spyTurns + 1)}`;
  if (step.move === rules.resignation) return [`You gave up a chance of ${chanceText(before)}.`];
  const advice = better.map((move) => quote(writeCommand(move))).join(" and ");
  return [
    `Costliest move${scope}: ${quote(writeCommand(step.move))} ${when}.`,
    `It took your chance from ${chanceText(before)} to ${chanceText(after)}.`,
    `Better: ${advice}.`,
  ];
}
