// The messages about events for a person who sees the map. They add to the exercise's messages.
import { formatSpyEvent } from "../course/messages.ts";
import { isSightingTurn } from "../rules/config.ts";
import { SPY, type SpyEvent, type SpyView } from "../rules/state.ts";
import { formatMoney, isSpyView, isTooLittleToSearch, type SpyContext } from "./context.ts";
import { describeEvent } from "./seat_text.ts";

function warnAboutBudget({ config }: SpyContext, { hunter, outcome }: SpyView): string[] {
  if (outcome || !isTooLittleToSearch(config, hunter.budget)) return [];
  const price = formatMoney(config, config.cost);
  return [`You cannot pay for a search now (${price}). Surround the spy, or type "undo".`];
}

function explainLoss({ rules }: SpyContext, view: SpyView): string[] {
  if (view.movesLeft === 0) return ["You are out of moves."];
  return rules.hunterRoads(view).length > 0 ? [] : ["There is no road that you can pay for."];
}

function narrateToHunter(context: SpyContext, event: SpyEvent, view: SpyView): string[] {
  const { config } = context;
  const { movesLeft, outcome } = view;
  const lines = describeEvent(context, event, view);
  switch (event.kind) {
    case "moved": {
      // The message must not reveal whether the spy moved or stayed.
      const isUnseen = !outcome && !isSightingTurn(config, config.moves - movesLeft);
      const spyTurn = isUnseen ? " The spy takes a turn, unseen." : "";
      return [`You go to ${event.node}.${spyTurn}`, ...warnAboutBudget(context, view)];
    }
    case "retrieved":
      return [`Took back the spycam at ${event.node}`];
    case "searched":
      return [
        ...movesLeft === 0 ? ["You make one last search."] : [],
        ...lines,
        ...event.isFound ? ["GAME OVER, you found the spy."] : warnAboutBudget(context, view),
      ];
    case "ended":
      return event.outcome.winner === SPY ? [...explainLoss(context, view), ...lines] : lines;
    default:
      return lines;
  }
}

/** Describes an event to the seat that the view belongs to. */
export function narrateEvent(context: SpyContext, event: SpyEvent, view: SpyView): string[] {
  const { play, name } = context.options;
  if (!isSpyView(view)) return narrateToHunter(context, event, view);
  if (event.kind === "ended" && play === "both") return formatSpyEvent(event, name);
  return describeEvent(context, event, view);
}
