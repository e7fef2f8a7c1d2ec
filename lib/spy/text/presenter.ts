import type { Size } from "../../base/width.ts";
import { countWrappedRows } from "../../base/wrap.ts";
import { graphToJson } from "../../graph/formats/graph_json.ts";
import type { Coach } from "../../play/presenter.ts";
import { CommandError, type Presenter } from "../../play/presenter.ts";
import type { JsonPosition } from "../../play/scene.ts";
import { formatSpyCommand } from "../rules/notation.ts";
import { HUNTER, SPY, type SpyTypes, type SpyView } from "../rules/state.ts";
import { SpyBoard } from "./board.ts";
import { SpyCommands } from "./commands.ts";
import { advisorFor, isSpyView, spycamNodeNames, type SpyContext } from "./context.ts";
import { formatAlwaysPlural, SPY_PROMPT } from "./course_commands.ts";
import { formatSpyRoute } from "./game_review.ts";
import { formatHint } from "./hints.ts";
import { sortByChance } from "./odds.ts";
import { describeEvent, describeFault, formatGoal, formatSituation } from "./seat_text.ts";

/** The rows that `map` leaves for other text, besides the rows of the level's goal. */
const RESERVED_ROWS = 5;
export const MIN_MAP_ROWS = 5;

function createSpyCoach(context: SpyContext): Coach<SpyTypes> {
  return {
    hint: (view, step) => formatHint(context, view, step),
    auto(turn): void {
      while (!turn.view.outcome) {
        const { move } = advisorFor(context, turn.view).advise(turn.view);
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

/** Creates the presenter of the exercise's dialogue. `size` limits the maps that it prints. */
export function createSpyPresenter(context: SpyContext, size: Size): Presenter<SpyTypes> {
  const { rules, options } = context;
  const firstView = rules.observe(rules.initialState, options.play === SPY ? SPY : HUNTER);
  const goalRows = countWrappedRows(formatGoal(context, firstView), size.columns);
  const rows = Math.max(MIN_MAP_ROWS, size.rows - goalRows - RESERVED_ROWS);
  const board = new SpyBoard(context, { columns: size.columns - 1, rows }, "short");
  return createDialogue(new SpyCommands(context, board, formatAlwaysPlural));
}

/** Creates the text that both presenters start from. It addresses the seat of each view. */
export function createDialogue(commands: SpyCommands): Presenter<SpyTypes> {
  const { context } = commands;
  const { map, options } = context;
  return {
    commands: commands.all,
    coach: createSpyCoach(context),
    isOneCommand: (line) =>
      commands.isNode(line) || commands.isNode(line.replace(/^[^\s;]+\s+/, "")),
    handleOtherInput: (line, turn, commandNames) => commands.interpret(line, turn, commandNames),
    completionNames: (view, command) => commands.operandNames(view, command),
    help: (shared) => commands.help(shared),
    prompt(view): string {
      if (options.play !== "both") return SPY_PROMPT;
      return isSpyView(view) ? "Spy, enter command: " : "Hunter, enter command: ";
    },
    explainIllegalMove: (fault, view) => new CommandError(describeFault(fault, view)),
    describeEvents: (events, view) =>
      events.flatMap((event) => describeEvent(context, event, view)),
    introduction: () => [],
    describePosition(view): string[] {
      if (view.outcome) return [`The game is over: the ${view.outcome.name} won.`];
      return [formatSituation(context, view)];
    },
    revealSecrets: (steps) => [`The spy really went: ${formatSpyRoute(context, steps)}`],
    scene: (view) => ({ position: () => toJsonReport(context, view) }),
    graph: () => graphToJson(map, { tolls: true }),
  };
}
