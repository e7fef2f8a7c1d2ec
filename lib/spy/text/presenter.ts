import { graphToJson } from "../../graph/formats/graph_json.ts";
import type { Coach } from "../../play/playable.ts";
import { type Presenter, Refusal, type Report } from "../../play/presenter.ts";
import type { SpyStep } from "../agents/review.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { HUNTER, SPY, type SpyTypes, type SpyView } from "../rules/state.ts";
import { SpyBoard } from "./board.ts";
import { SpyCommands } from "./commands.ts";
import { isSpyView, ownNode, spycamNodeNames, type SpyContext } from "./context.ts";
import { PROMPT } from "./course_commands.ts";
import { formatCostliestMove, formatSpyRoute } from "./game_review.ts";
import { sortByChance } from "./odds.ts";
import { formatDirections } from "./route_report.ts";
import { seatText } from "./seat_text.ts";

/** The maximum length of the spy's route as it is shown on a terminal. */
const MAX_ROUTE_NODES = 40;

export function createSpyCoach(context: SpyContext): Coach<SpyTypes> {
  return {
    hint: (view) => seatText(context, view).hint(),
    auto(turn): void {
      while (!turn.view.outcome) {
        const { move } = seatText(context, turn.view).adviser.advise(turn.view);
        turn.say(`Auto: ${formatSpyCommand(move)}`);
        turn.make(move);
        if (move.kind === "move" || move.kind === "spy") break;
      }
    },
  };
}

function toJsonReport({ map, rules, planner }: SpyContext, view: SpyView): Report {
  const { hunter, spy } = view;
  const location = map.name(hunter.at);
  const state = {
    location,
    budget: hunter.budget,
    movesLeft: view.movesLeft,
    spycams: spycamNodeNames(rules, view),
    spycamsLeft: hunter.spycamsLeft,
    belief: Object.fromEntries(sortByChance(map, planner.belief(view))),
    ...(spy !== undefined && { spy: map.name(spy), hunter: location }),
  };
  const hasTurn = view.toMove === (isSpyView(view) ? SPY : HUNTER);
  return { state, moves: hasTurn ? Array.from(rules.legalMoves(view), formatSpyCommand) : [] };
}

function formatReview(context: SpyContext, steps: readonly SpyStep[]): string[] {
  const heading = context.options.play === SPY ? "You went" : "The spy really went";
  const route = formatSpyRoute(context, steps, MAX_ROUTE_NODES);
  return [`${heading}: ${route}`, ...formatCostliestMove(context, steps)];
}

/** Creates the presenter of the standard game. It addresses the seat that each view belongs to. */
export function createSpyPresenter(context: SpyContext): Presenter<SpyTypes> {
  const { map, rules, options, display: { isTerminal } } = context;
  const firstView = rules.observe(rules.initial, options.play === SPY ? SPY : HUNTER);
  const board = new SpyBoard(context, seatText(context, firstView).goal());
  const commands = new SpyCommands(context, board);
  return {
    commands: commands.all,
    interpret: (line, turn, commandNames) => commands.interpret(line, turn, commandNames),
    names: (view, command) => commands.operandNames(view, command),
    help: (shared) => commands.help(shared),
    prompt(view): string {
      if (options.play !== "both") return PROMPT;
      return isSpyView(view) ? "Spy, enter command: " : "Hunter, enter command: ";
    },
    status: (view) => seatText(context, view).status(),
    explain(fault, view): Refusal {
      const reason = seatText(context, view).describeFault(fault);
      if (!isTerminal || fault.kind !== "no road") return new Refusal(reason);
      return new Refusal(reason, formatDirections(map, ownNode(view), fault.node));
    },
    narrate: (events, view) =>
      events.flatMap((event) => seatText(context, view).describeEvent(event)),
    opening: (view) => isTerminal ? seatText(context, view).goal() : [],
    situation(view): string[] {
      if (view.outcome) return [`The game is over: the ${view.outcome.name} won.`];
      return [seatText(context, view).situation()];
    },
    remarks(view): string[] {
      if (!isTerminal || view.outcome) return [];
      return [...board.draw(view), commands.formatMoves(view)];
    },
    review: (steps) => isTerminal ? formatReview(context, steps) : [],
    secrets: (steps) => [`The spy really went: ${formatSpyRoute(context, steps)}`],
    report: (view) => toJsonReport(context, view),
    graph: () => graphToJson(map, { tolls: true }),
  };
}
