import { formatCount } from "../../base/format.ts";
import { type SpyAdvice, SpyAdviser } from "../agents/spy_adviser.ts";
import { faultLine } from "../course/messages.ts";
import { writeCommand } from "../rules/notation.ts";
import { SPY, type SpyEvent, type SpyFault, type SpyMove, type SpyView } from "../rules/state.ts";
import { money, type SeatWording, type SpyContext, turnsToSighting } from "./context.ts";
import { chanceText } from "./odds.ts";

export const HUNTER_ONLY = "Only the hunter can do that.";

/** What the spy is told: everything. */
export class SpyWording implements SeatWording {
  readonly judge: SpyAdviser;
  readonly #context: SpyContext;
  readonly #isTerminal: boolean;

  constructor(context: SpyContext, isTerminal: boolean) {
    this.#context = context;
    this.#isTerminal = isTerminal;
    this.judge = new SpyAdviser(context.rules, context.planner);
  }

  goal(): string[] {
    const { config } = this.#context;
    const price = config.cost > 0 ? `${money(config, config.cost)} a try` : "free";
    const moves = formatCount(config.moves, "move");
    return [
      `You are the spy. Outlast the hunter's ${moves}; after each you must move.`,
      `He wins by "onspy" where you are (${price}), or by surrounding you.`,
      "He and his spycams block you. Your roads are free. More: rules, help, hint.",
    ];
  }

  status(view: SpyView): string {
    const { map, config } = this.#context;
    const { hunter, movesLeft } = view;
    const sighting = turnsToSighting(config, view);
    const means = `${money(config, hunter.budget)}, ${formatCount(hunter.spycamsLeft, "spycam")}`;
    return [
      `At ${map.name(view.spy!)}`,
      movesLeft > 0 ? `${formatCount(movesLeft + 1, "move")} left` : "last move",
      ...sighting ? [`seen in ${sighting}`] : [],
      `he has ${means}`,
    ].join(" | ");
  }

  situation({ spy, hunter, movesLeft }: SpyView): string {
    const { map, config } = this.#context;
    const moves = movesLeft > 0 ? formatCount(movesLeft, "more move") : "no more moves";
    return `You are at ${map.name(spy!)}. The hunter is at ${map.name(hunter.at)} with ` +
      `${money(config, hunter.budget)} and ${moves}.`;
  }

  narrate(event: SpyEvent, view: SpyView): string[] {
    // The first board shows where the hunter's opening led, and leaves no rows to tell it.
    const isOpening = view.spyTurns === 0 && !view.outcome && view.spy !== view.hunter.at;
    return this.#isTerminal && isOpening ? [] : this.#eventLines(event, view);
  }

  #eventLines(event: SpyEvent, { spy, hunter }: SpyView): string[] {
    switch (event.kind) {
      case "started":
        return [`You start at ${this.#context.map.name(spy!)}, and the hunter at ${event.node}.`];
      case "moved":
        return spy === hunter.at
          ? [`The hunter walks in on you at ${event.node}. You lie low.`]
          : [`The hunter moves to ${event.node}.`];
      case "dropped":
        return [`The hunter drops a spycam at ${event.node}.`];
      case "fetched":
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
        return [event.outcome.winner === SPY ? "You got away. You win!" : "The hunter wins."];
    }
  }

  explain(fault: SpyFault): string {
    if (fault.kind === "no road") return faultLine(fault);
    if (fault.kind !== "blocked") return HUNTER_ONLY;
    return `${fault.by === "hunter" ? "The hunter" : "A spycam"} keeps you out of ${fault.node}.`;
  }

  hint(view: SpyView): string[] {
    const advice = this.judge.best(view);
    return [
      `Hint: ${writeCommand(advice.move)} (${this.#reason(view, advice)}).`,
      `Chance of getting away: ${chanceText(advice)}.`,
    ];
  }

  advisedMove(view: SpyView): SpyMove {
    return this.judge.choose(view);
  }

  #reason(view: SpyView, { chance, isExact, caughtWithin }: SpyAdvice): string {
    if (this.#context.rules.openRoads(view).length === 1) return "it is your only road";
    if (isExact && chance === 1) return "from there you can elude any hunter";
    if (isExact) return "a perfect hunter catches you anyway; this lasts longest";
    if (caughtWithin === undefined) return "no trap is in sight there, even if he could see you";
    return `if he could see you, he would still need ${formatCount(caughtWithin, "move")}`;
  }
}
