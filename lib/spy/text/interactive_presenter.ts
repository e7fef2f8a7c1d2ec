// The text and the scenes for a person who sees the map on every turn.
import { formatCount } from "../../base/format.ts";
import type { Size } from "../../base/width.ts";
import {
  CommandError,
  type Presenter,
  printLines,
  type TurnContext,
} from "../../play/presenter.ts";
import type { SpyStep } from "../agents/review.ts";
import { HUNTER, SPY, type SpyTypes } from "../rules/state.ts";
import { SpyBoard } from "./board.ts";
import { SpyCommands } from "./commands.ts";
import { isSpyView, ownNode, type SpyContext } from "./context.ts";
import type { SpyCommand } from "./course_commands.ts";
import { formatMoveReview, formatSpyRoute } from "./game_review.ts";
import { formatUnmarkedOdds, spyMapMarks } from "./marks.ts";
import { narrateEvent } from "./narration.ts";
import { createDialogue, MIN_MAP_ROWS } from "./presenter.ts";
import { formatDirections } from "./route_report.ts";
import { createReviewScene, createScene } from "./scene.ts";
import { formatGoal, formatShortGoal } from "./seat_text.ts";

/** The maximum length of the spy's route in the review. */
const MAX_ROUTE_NODES = 40;
/** A larger map leaves room for only one line about the goal. */
const MAX_NODES_FOR_FULL_GOAL = 20;
const STAY_PATTERN = /^(pass|wait|stay)$/i;

function formatReview(context: SpyContext, steps: readonly SpyStep[]): string[] {
  const heading = context.options.play === SPY ? "You went" : "The spy really went";
  const route = formatSpyRoute(context, steps, MAX_ROUTE_NODES);
  return [`${heading}: ${route}`, ...formatMoveReview(context, steps)];
}

function refuseToStay({ view }: TurnContext<SpyTypes>): never {
  const reason = isSpyView(view)
    ? "You cannot stay here: the spy must take a road on every turn."
    : "You cannot stay here: the spy moves only after you take a road.";
  throw new CommandError(reason, 'Type a neighbor\'s name, or "look" to list your moves.');
}

/** Makes `map` also print the odds that its marks leave out. */
function withUnmarkedOdds(context: SpyContext, command: SpyCommand): SpyCommand {
  if (command.name !== "map") return command;
  const run: SpyCommand["run"] = (operand, turn) => {
    command.run(operand, turn);
    const { marks } = spyMapMarks(context, turn.view);
    printLines(turn.print, formatUnmarkedOdds(context, turn.view, marks));
  };
  return { ...command, run };
}

export function createInteractivePresenter(context: SpyContext, size: Size): Presenter<SpyTypes> {
  const { map, options: { play } } = context;
  // Each scene replaces this size, so `map` and `legend` use the labels that are on the screen.
  const firstSize = { columns: size.columns - 1, rows: Math.max(MIN_MAP_ROWS, size.rows) };
  const board = new SpyBoard(context, firstSize, "distinct");
  const commands = new SpyCommands(context, board, formatCount);
  const dialogue = createDialogue(commands);
  return {
    ...dialogue,
    commands: dialogue.commands.map((command) => withUnmarkedOdds(context, command)),
    // A single letter is always one of the exercise's commands.
    isName: (text) => text.length > 1 && commands.isNode(text),
    handleOtherInput(line, turn, commandNames): void {
      if (STAY_PATTERN.test(line) && !commands.isNode(line)) refuseToStay(turn);
      dialogue.handleOtherInput(line, turn, commandNames);
    },
    // The spy stays without a choice when the hunter moves onto the spy's node.
    findSkippedSeat: ({ move, after }) =>
      move.kind === "move" && after.toMove === HUNTER ? SPY : undefined,
    seatName: (seat) => seat === HUNTER ? "hunter" : "spy",
    explainIllegalMove(fault, view): CommandError {
      const error = dialogue.explainIllegalMove(fault, view);
      if (fault.kind !== "no road") return error;
      return new CommandError(error.message, formatDirections(map, ownNode(view), fault.node));
    },
    describeEvents: (events, view) => events.flatMap((event) => narrateEvent(context, event, view)),
    introduction: (view) =>
      map.order > MAX_NODES_FOR_FULL_GOAL
        ? [formatShortGoal(context, view)]
        : formatGoal(context, view),
    describePosition(view): string[] {
      // After the hunter's undo the view is the spy's, but the hunter is still at the keyboard.
      const isSecret = play === "both" && isSpyView(view) && !view.outcome;
      return isSecret ? ["It is the spy's turn."] : dialogue.describePosition(view);
    },
    review: (steps) => formatReview(context, steps),
    scene: (view, previous) => ({
      ...dialogue.scene(view),
      ...createScene(commands, { view, previous }),
    }),
    reviewScenes: (steps) => steps.map((step) => createReviewScene(commands, step)),
  };
}
