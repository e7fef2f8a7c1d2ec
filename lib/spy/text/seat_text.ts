// The text that differs between the hunter's seat and the spy's seat.
import { formatCount } from "../../base/format.ts";
import { formatSpyEvent, formatSpyFault } from "../course/messages.ts";
import { turnsUntilSighting } from "../rules/config.ts";
import { SPY, type SpyEvent, type SpyFault, type SpyView } from "../rules/state.ts";
import { formatMoney, isSpyView, ownNode, type SpyContext } from "./context.ts";

export const HUNTER_ONLY_MESSAGE = "Only the hunter can do that.";

function hunterGoal({ config, rating, options, start }: SpyContext): string[] {
  const moves = formatCount(config.moves, "move");
  const isWary = options.spy === "wary";
  let summary = isWary ? "The spy moves away from you." : "The spy moves when you do.";
  if (rating?.winPercent !== undefined && options.play === "hunter") {
    summary = start === undefined
      ? `Par ${rating.par}; odds ${rating.winPercent}% (exact).`
      : `A sure win takes ${rating.par} (par).`;
  }
  const price = config.cost > 0 ? `costs ${formatMoney(config, config.cost)}` : "is free";
  const blocking = config.spycams > 0
    ? `You and spycams block the spy; "drop" leaves one.`
    : "You block the spy. This game has no spycams.";
  return [
    `Catch the ${isWary ? "wary" : "hidden"} spy in ${moves}, paying tolls. ${summary}`,
    config.cost > config.budget
      ? `Win by surrounding the spy. You cannot afford "onspy" (it ${price}).`
      : `Win by "onspy" at the spy's node (it ${price}) or by surrounding it.`,
    `${blocking} More: rules, help, hint.`,
  ];
}

function spyGoal({ config }: SpyContext): string[] {
  const price = config.cost > 0 ? `${formatMoney(config, config.cost)} each` : "free";
  const moves = formatCount(config.moves, "move");
  return [
    `You are the spy. Avoid the hunter for ${moves}; you must move after each.`,
    `You lose to "onspy" at your node (${price}) or if you are surrounded.`,
    "The hunter and spycams block you. You pay no tolls. More: rules, help, hint.",
  ];
}

/** Returns the three lines that state the goal and the main rules. */
export function formatGoal(context: SpyContext, view: SpyView): string[] {
  return isSpyView(view) ? spyGoal(context) : hunterGoal(context);
}

/** Returns the goal in one line, for a map that leaves little room for text. */
export function formatShortGoal({ config }: SpyContext, view: SpyView): string {
  if (isSpyView(view)) {
    return 'You are the spy. Do not be found by "onspy" or surrounded. More: "rules".';
  }
  if (config.cost > config.budget) return 'Surround the spy to win. More: "rules".';
  const price = formatMoney(config, config.cost);
  return `Win by "onspy" (${price}) at the spy's node, or surround it. More: "rules".`;
}

export function formatStatus({ map, config }: SpyContext, view: SpyView): string[] {
  const { hunter, movesLeft, spyTurns } = view;
  const place = `At ${map.name(ownNode(view))}`;
  const money = formatMoney(config, hunter.budget);
  const spycams = formatCount(hunter.spycamsLeft, "spycam");
  const turns = turnsUntilSighting(config, spyTurns);
  const label = isSpyView(view) ? "seen" : "sighting";
  // The next sighting is left out if the game will end first.
  const sighting = spyTurns + turns <= config.moves ? [`${label} in ${turns}`] : [];
  if (!isSpyView(view)) {
    return [place, money, `${formatCount(movesLeft, "move")} left`, spycams, ...sighting];
  }
  const moves = movesLeft > 0 ? `${formatCount(movesLeft + 1, "move")} left` : "last move";
  return [place, moves, ...sighting, `hunter: ${money}, ${spycams}`];
}

export function formatSituation({ map, config }: SpyContext, view: SpyView): string {
  const { spy, hunter, movesLeft } = view;
  const details = `at ${map.name(hunter.at)} with ${formatMoney(config, hunter.budget)}`;
  if (spy === undefined) return `You are ${details} and ${formatCount(movesLeft, "move")}.`;
  const moves = movesLeft > 0 ? formatCount(movesLeft, "more move") : "no more moves";
  return `You are at ${map.name(spy)}. The hunter is ${details} and ${moves}.`;
}

function describeToSpy({ map }: SpyContext, event: SpyEvent, { spy, hunter }: SpyView): string {
  switch (event.kind) {
    case "started":
      return `You start at ${map.name(spy!)}, and the hunter at ${event.node}.`;
    case "moved":
      if (spy !== hunter.at) return `The hunter moves to ${event.node}.`;
      return `The hunter moves to your node, ${event.node}. You stay there and hide.`;
    case "dropped":
      return `The hunter drops a spycam at ${event.node}.`;
    case "retrieved":
      return `The hunter takes back the spycam at ${event.node}.`;
    case "sighted":
      return `You are seen at ${event.node}.`;
    case "searched":
      return `The hunter searches ${event.node} and finds ${event.isFound ? "you" : "nothing"}.`;
    case "surrounded":
      return "You are surrounded.";
    case "ended":
      return event.outcome.winner === SPY ? "You escaped. You win!" : "The hunter wins.";
  }
}

export function describeEvent(context: SpyContext, event: SpyEvent, view: SpyView): string[] {
  if (isSpyView(view)) return [describeToSpy(context, event, view)];
  const isFixedStart = event.kind === "started" && context.start !== undefined;
  const lines = formatSpyEvent(event, context.options.name);
  return isFixedStart ? lines.with(0, `Your starting location is ${event.node}`) : lines;
}

export function describeFault(fault: SpyFault, view: SpyView): string {
  if (!isSpyView(view) || fault.kind === "no road") return formatSpyFault(fault);
  if (fault.kind !== "blocked") return HUNTER_ONLY_MESSAGE;
  return `${fault.by === "hunter" ? "The hunter" : "A spycam"} keeps you out of ${fault.node}.`;
}
