import { graphToJson } from "../../graph/formats/graph_json.ts";
import type { Coach } from "../../play/presenter.ts";
import { CommandError, type Presenter } from "../../play/presenter.ts";
import type { JsonPosition } from "../../play/scene.ts";
import type { SpyStep } from "../agents/review.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { HUNTER, SPY, type SpyTypes, type SpyView } from "../rules/state.ts";
import { SpyBoard } from "./board.ts";
import { SpyCommands } from "./commands.ts";
import { isSpyView, ownNode, spycamNodeNames, type SpyContext } from "./context.ts";
import { SPY_PROMPT } from "./course_commands.ts";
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
        const { move } = seatText(context, turn.view).advisor.advise(turn.view);
        turn.print(`Auto: ${formatSpyCommand(move)}`);
        turn.makeMove(move);
        if (move.kind === "move" || move.kind === "spy") break;
      }
    },
  };
}

function toJsonReport({ map, rules, planner }: SpyContext, view: SpyView): JsonPosition {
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
  const firstView = rules.observe(rules.initialState, options.play === SPY ? SPY : HUNTER);
  const board = new SpyBoard(context, seatText(context, firstView).goal());
  const commands = new SpyCommands(context, board);
  return {
    commands: commands.all,
    handleOtherInput: (line, turn, commandNames) => commands.interpret(line, turn, commandNames),
    completionNames: (view, command) => commands.operandNames(view, command),
    help: (shared) => commands.help(shared),
    prompt(view): string {
      if (options.play !== "both") return SPY_PROMPT;
      return isSpyView(view) ? "Spy, enter command: " : "Hunter, enter command: ";
    },
    status: (view) => seatText(context, view).status(),
    explainIllegalMove(fault, view): CommandError {
      const reason = seatText(context, view).describeFault(fault);
      if (!isTerminal || fault.kind !== "no road") return new CommandError(reason);
      return new CommandError(reason, formatDirections(map, ownNode(view), fault.node));
    },
    describeEvents: (events, view) =>
      events.flatMap((event) => seatText(context, view).describeEvent(event)),
    introduction: (view) => isTerminal ? seatText(context, view).goal() : [],
    describePosition(view): string[] {
      if (view.outcome) return [`The game is over: the ${view.outcome.name} won.`];
      return [seatText(context, view).situation()];
    },
    linesAfterTurn(view): string[] {
      if (!isTerminal || view.outcome) return [];
      return [...board.draw(view), commands.formatMoves(view)];
    },
    review: (steps) => isTerminal ? formatReview(context, steps) : [],
    revealSecrets: (steps) => [`The spy really went: ${formatSpyRoute(context, steps)}`],
    positionToJson: (view) => toJsonReport(context, view),
    graph: () => graphToJson(map, { tolls: true }),
  };
}
