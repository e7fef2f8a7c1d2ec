import { formatCount, formatList, formatPercent } from "../../base/format.ts";
import { HunterJudge } from "../agents/hunter_judge.ts";
import { DEFAULT_NAME, eventLines, faultLine } from "../course/messages.ts";
import { isRevealed } from "../rules/config.ts";
import { writeMove } from "../rules/notation.ts";
import type { HunterMove, SpyEvent, SpyFault, SpyView } from "../rules/state.ts";
import { weightAt } from "../solver/belief.ts";
import { money, type SeatWording, type SpyContext, turnsToSighting } from "./context.ts";
import { chanceText, likeliestFirst, ratingText } from "./odds.ts";

const LAST_SEARCH = "You make one last search.";

/** What the hunter is told: on a pipe, the course's lines and no others. */
export class HunterWording implements SeatWording {
  readonly #context: SpyContext;
  readonly #isTerminal: boolean;

  constructor(context: SpyContext, isTerminal: boolean) {
    this.#context = context;
    this.#isTerminal = isTerminal;
  }

  get judge(): HunterJudge {
    return new HunterJudge(this.#context.planner);
  }

  goal(): string[] {
    const { config, rating, options } = this.#context;
    const moves = formatCount(config.moves, "move");
    const isWary = options.spy === "wary";
    const habit = isWary ? "He moves away from you." : "He moves when you do.";
    const isRated = rating && options.play === "hunter";
    const outlook = isRated ? ratingText(rating) : habit;
    const price = config.cost > 0 ? `costs ${money(config, config.cost)}` : "is free";
    const spycams = config.spycams > 0
      ? `You and your spycams block him; "drop" leaves one.`
      : "Spycams would block him, but here only you do.";
    return [
      `Catch the ${isWary ? "wary" : "hidden"} spy in ${moves}, paying tolls. ${outlook}`,
      config.cost > config.budget
        ? `Win by surrounding him. You cannot afford "onspy" (it ${price}).`
        : `Win by "onspy" where he is (it ${price}), or by surrounding him.`,
      `${spycams} More: rules, help, hint.`,
    ];
  }

  status(view: SpyView): string {
    const { map, config } = this.#context;
    const { hunter, movesLeft } = view;
    const sighting = turnsToSighting(config, view);
    return [
      `At ${map.name(hunter.at)}`,
      money(config, hunter.budget),
      `${formatCount(movesLeft, "move")} left`,
      formatCount(hunter.spycamsLeft, "spycam"),
      ...sighting ? [`sighting in ${sighting}`] : [],
    ].join(" | ");
  }

  situation({ hunter, movesLeft }: SpyView): string {
    const { map, config } = this.#context;
    const means = `${money(config, hunter.budget)} and ${formatCount(movesLeft, "move")}`;
    return `You are at ${map.name(hunter.at)} with ${means}.`;
  }

  narrate(event: SpyEvent, view: SpyView): string[] {
    const { name } = this.#context.options;
    const lines = eventLines(event, name);
    if (!this.#isTerminal) return lines;
    if (event.kind === "started") return [];
    if (event.kind === "moved") return this.#afterMove(event.node, view);
    if (event.kind === "fetched") return [`Took back the spycam at ${event.node}`];
    if (event.kind === "searched" && view.movesLeft === 0) return [LAST_SEARCH, ...lines];
    if (event.kind !== "ended") return lines;
    if (event.outcome.name === "player") return [name === DEFAULT_NAME ? "You win!" : lines[0]];
    if (view.movesLeft === 0) return ["You are out of moves.", lines[0]];
    const isStranded = this.#context.rules.affordableRoads(view).length === 0;
    return isStranded ? ["There is no road that you can pay for.", lines[0]] : [lines[0]];
  }

  explain(fault: SpyFault): string {
    return faultLine(fault);
  }

  hint(view: SpyView): string[] {
    const advice = this.#context.planner.advise(view);
    const within = advice.sureWithin ? `, within ${formatCount(advice.sureWithin, "move")}` : "";
    return [
      `Hint: ${writeMove(advice.move)} (${this.#reason(view, advice.move)}).`,
      `Chance of winning: ${chanceText(advice)}${within}.`,
    ];
  }

  advisedMove(view: SpyView): HunterMove {
    return this.#context.planner.choose(view);
  }

  /** It reads the same whether he moves or lies low. */
  #afterMove(node: string, { movesLeft, outcome }: SpyView): string[] {
    const { config } = this.#context;
    const isUnseen = !outcome && !isRevealed(config, config.moves - movesLeft);
    return [`You go to ${node}.${isUnseen ? " The spy takes his turn, unseen." : ""}`];
  }

  #reason(view: SpyView, move: HunterMove): string {
    const { map, planner } = this.#context;
    const belief = planner.belief(view);
    const node = "node" in move ? map.indexOf(move.node) : view.hunter.at;
    const here = weightAt(belief, node);
    const beside = [...map.neighbors(node)].filter((near) => weightAt(belief, near) > 0)
      .map((near) => map.name(near));
    switch (move.kind) {
      case "onspy":
        return here === 1 ? "he is here" : `the chance that he is here is ${formatPercent(here)}`;
      case "drop":
        return "it keeps him out of here once you have left";
      case "get":
        return beside.length > 0 ? "it is better to let him go that way" : "it is not needed there";
      case "move": {
        if (here > 0) return `the chance that he is there is ${formatPercent(here)}`;
        if (beside.length > 0) return `it blocks his road from ${formatList(beside, "or", 3)}`;
        const [[likeliest]] = likeliestFirst(map, belief);
        return `it is the best way to hunt him; he is likeliest at ${likeliest}`;
      }
    }
  }
}
