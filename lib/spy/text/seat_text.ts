// The text that differs between the hunter's seat and the spy's seat.
import { formatCount } from "../../base/format.ts";
import { formatSpyEvent, formatSpyFault } from "../course/messages.ts";
import { turnsUntilSighting } from "../rules/config.ts";
import { SPY, type SpyEvent, type SpyFault, type SpyView } from "../rules/state.ts";
import { formatMoney, isSpyView, type SpyContext } from "./context.ts";

export const HUNTER_ONLY_MESSAGE = "Only the hunter can do that.";

/** Describes one position to the seat that it is shown to. */
interface SeatText {
  /** Returns the three lines that state the goal and the main rules. */
  goal(): string[];
  /** Returns the goal in one line, for a map that leaves little room for text. */
  shortGoal(): string;
  status(): string[];
  situation(): string;
  describeEvent(event: SpyEvent): string[];
  describeFault(fault: SpyFault): string;
}

export function seatText(context: SpyContext, view: SpyView): SeatText {
  return isSpyView(view) ? new SpyText(context, view) : new HunterText(context, view);
}

/** Returns the status field for the next sighting, or no field if the game will end first. */
function sightingField({ config }: SpyContext, { spyTurns }: SpyView, label: string): string[] {
  const turns = turnsUntilSighting(config, spyTurns);
  return spyTurns + turns <= config.moves ? [`${label} in ${turns}`] : [];
}

class HunterText implements SeatText {
  constructor(readonly context: SpyContext, readonly view: SpyView) {}

  goal(): string[] {
    const { config, rating, options, start } = this.context;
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

  shortGoal(): string {
    const { config } = this.context;
    if (config.cost > config.budget) return 'Surround the spy to win. More: "rules".';
    const price = formatMoney(config, config.cost);
    return `Win by "onspy" (${price}) at the spy's node, or surround it. More: "rules".`;
  }

  status(): string[] {
    const { map, config } = this.context;
    const { hunter, movesLeft } = this.view;
    return [
      `At ${map.name(hunter.at)}`,
      formatMoney(config, hunter.budget),
      `${formatCount(movesLeft, "move")} left`,
      formatCount(hunter.spycamsLeft, "spycam"),
      ...sightingField(this.context, this.view, "sighting"),
    ];
  }

  situation(): string {
    const { map, config } = this.context;
    const { hunter, movesLeft } = this.view;
    const budget = formatMoney(config, hunter.budget);
    return `You are at ${map.name(hunter.at)} with ${budget} and ${
      formatCount(movesLeft, "move")
    }.`;
  }

  describeEvent(event: SpyEvent): string[] {
    const isFixedStart = event.kind === "started" && this.context.start !== undefined;
    const lines = formatSpyEvent(event, this.context.options.name);
    return isFixedStart ? lines.with(0, `Your starting location is ${event.node}`) : lines;
  }

  describeFault(fault: SpyFault): string {
    return formatSpyFault(fault);
  }
}

class SpyText implements SeatText {
  constructor(readonly context: SpyContext, readonly view: SpyView) {}

  goal(): string[] {
    const { config } = this.context;
    const price = config.cost > 0 ? `${formatMoney(config, config.cost)} each` : "free";
    const moves = formatCount(config.moves, "move");
    return [
      `You are the spy. Avoid the hunter for ${moves}; you must move after each.`,
      `You lose to "onspy" at your node (${price}) or if you are surrounded.`,
      "The hunter and spycams block you. You pay no tolls. More: rules, help, hint.",
    ];
  }

  shortGoal(): string {
    return 'You are the spy. Do not be found by "onspy" or surrounded. More: "rules".';
  }

  status(): string[] {
    const { map, config } = this.context;
    const { spy, hunter, movesLeft } = this.view;
    return [
      `At ${map.name(spy!)}`,
      movesLeft > 0 ? `${formatCount(movesLeft + 1, "move")} left` : "last move",
      ...sightingField(this.context, this.view, "seen"),
      `hunter: ${formatMoney(config, hunter.budget)}, ${formatCount(hunter.spycamsLeft, "spycam")}`,
    ];
  }

  situation(): string {
    const { map, config } = this.context;
    const { spy, hunter, movesLeft } = this.view;
    const moves = movesLeft > 0 ? formatCount(movesLeft, "more move") : "no more moves";
    return `You are at ${map.name(spy!)}. The hunter is at ${map.name(hunter.at)} with ` +
      `${formatMoney(config, hunter.budget)} and ${moves}.`;
  }

  describeEvent(event: SpyEvent): string[] {
    const { map } = this.context;
    const { spy, hunter } = this.view;
    switch (event.kind) {
      case "started":
        return [`You start at ${map.name(spy!)}, and the hunter at ${event.node}.`];
      case "moved":
        if (spy !== hunter.at) return [`The hunter moves to ${event.node}.`];
        return [`The hunter moves to your node, ${event.node}. You stay there and hide.`];
      case "dropped":
        return [`The hunter drops a spycam at ${event.node}.`];
      case "retrieved":
        return [`The hunter takes back the spycam at ${event.node}.`];
      case "sighted":
        return [`You are seen at ${event.node}.`];
      case "searched":
        return [
          `The hunter searches ${event.node} and finds ${event.isFound ? "you" : "nothing"}.`,
        ];
      case "surrounded":
        return ["You are surrounded."];
      case "ended":
        return [event.outcome.winner === SPY ? "You escaped. You win!" : "The hunter wins."];
    }
  }

  describeFault(fault: SpyFault): string {
    if (fault.kind === "no road") return formatSpyFault(fault);
    if (fault.kind !== "blocked") return HUNTER_ONLY_MESSAGE;
    return `${fault.by === "hunter" ? "The hunter" : "A spycam"} keeps you out of ${fault.node}.`;
  }
}
