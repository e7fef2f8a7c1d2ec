import { quoteIfNeeded } from "../../base/fields.ts";
import { escapeControls } from "../../base/format.ts";
import { graphToJson } from "../../graph/formats/graph_json.ts";
import {
  CommandError,
  type CommandInfo,
  formatCommandTable,
  type PlayerCommand,
  type Presenter,
  printAction,
  SHARED_COMMAND_NAMES,
  type TurnContext,
} from "../../play/presenter.ts";
import type { JsonPosition } from "../../play/scene.ts";
import type { Display } from "../../play/display.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { Advisor } from "../agents/advisor.ts";
import { formatDisplay, formatPlayers } from "../course/display.ts";
import type { CopEvent, CopGame, CopIllegal, CopState, CopTypes } from "../rules/game.ts";
import { isPlacing, piecesOf } from "../rules/position.ts";
import { type CopScenario, isHuman } from "../scenario.ts";
import { assignCops } from "./assign_cops.ts";
import { formatPrediction } from "./coach.ts";
import { CopMap } from "./cop_map.ts";
import { formatCopRules, formatObjective } from "./instructions.ts";
import {
  formatCopEvent,
  formatIllegalMove,
  formatSideAction,
  formatVertices,
  quotedNames,
  sideName,
} from "./messages.ts";
import { formatCopReview } from "./review.ts";
import { VertexParser } from "./vertex_parser.ts";

const MAX_CHOICES_SHOWN = 100;
/** One row each for both sides' moves, the legal moves, the status and the last two prompts. */
const ROWS_AROUND_BOARD = 6;
/** The options of a command that only shows information. */
const READ_ONLY = { isHiddenByNames: true, worksAfterGameOver: true };
/** These commands take precedence over a vertex of the same name. */
const RESERVED_WORDS = [...SHARED_COMMAND_NAMES, "move", "show"];

/** The commands, and the output for a pipe: the exercise's lines, with a board only on request. */
export class CopPresenter implements Presenter<CopTypes> {
  readonly commands: readonly PlayerCommand<CopTypes>[] = [{
    name: "move",
    aliases: ["m", "go"],
    operand: "NAME",
    description: "moves to a vertex, even if its name is also a command",
    run: (names, turn) => this.handleOtherInput(this.#stripLeadingTo(names), turn, []),
  }, {
    name: "stay",
    description: "passes your turn",
    isHiddenByNames: true,
    run: (_, { view, makeMove }) => {
      if (isPlacing(view)) throw new CommandError("Name a vertex to start on.");
      makeMove({ kind: "go", side: view.side, to: piecesOf(view, view.side) });
    },
  }, {
    name: "map",
    operand: "[NAME]",
    description: "draws the board, or the area around a vertex",
    ...READ_ONLY,
    run: printAction((view, name) => this.#drawMap(view, name)),
  }, {
    name: "look",
    aliases: ["l"],
    description: "shows the position and the legal moves again",
    ...READ_ONLY,
    run: printAction((view) => this.look(view)),
  }, {
    name: "neighbors",
    operand: "[NAME]",
    description: "lists the neighbors of a vertex, or of your own",
    ...READ_ONLY,
    run: printAction((view, name) => this.#listNeighbors(view, name)),
  }, {
    name: "rules",
    description: "explains the rules of this game",
    ...READ_ONLY,
    run: printAction(() => formatCopRules(this.game, this.scenario)),
  }, {
    name: "show",
    aliases: ["s"],
    description: "lists the players, the vertices and the edges",
    worksAfterGameOver: true,
    run: printAction((view) => formatDisplay(this.game, view)),
  }];

  protected readonly map: CopMap;
  readonly #parser: VertexParser;

  constructor(
    protected readonly game: CopGame,
    protected readonly scenario: CopScenario,
    private readonly advisor: Advisor,
    protected readonly display: Display,
  ) {
    this.map = new CopMap(game, display, () => this.reservedRows(), scenario.placement);
    this.#parser = new VertexParser(game.graph);
  }

  handleOtherInput(
    line: string,
    { view, makeMove }: TurnContext<CopTypes>,
    commands: readonly string[],
  ): void {
    const { cops, robber, side } = view;
    const typed = this.#parser.parse(line, side === "cop" ? this.game.cops : 1, commands);
    const isTeamMove = side === "cop" && !isPlacing(view);
    const to = isTeamMove ? assignCops(this.game.chase, cops, robber, typed) : typed;
    makeMove({ kind: "go", side, to });
  }

  isName(word: string): boolean {
    return this.#parser.find(word) >= 0;
  }

  completionNames(view: CopState, command = "move"): readonly string[] {
    if (command === "map" || command === "neighbors") return this.game.graph.names();
    if (command !== "move" || this.game.outcome(view)) return [];
    return quotedNames(this.game, [...new Set(this.game.choices(view).flat())]);
  }

  help(shared: readonly CommandInfo[]): string[] {
    return [
      "Type a vertex's name to go there, or your own to stay.",
      ...this.game.cops > 1 ? ["For the cops, type one name each, in any order, on one line."] : [],
      ...formatCommandTable([...this.commands, ...shared]),
    ];
  }

  prompt(view: CopState): string {
    return `${isPlacing(view) ? "Place" : "Move"} the ${sideName(this.game, view.side)}: `;
  }

  explainIllegalMove(illegal: CopIllegal): CommandError {
    return new CommandError(formatIllegalMove(this.game, illegal));
  }

  /** The players' positions are shown before a person's turn, and after the game's last move. */
  describeEvents(events: readonly CopEvent[], view: CopState): string[] {
    const [move, ...ending] = events.map((event) => formatCopEvent(this.game, event));
    const showsPlayers = !view.resigned && (ending.length > 0 || isHuman(view.side, this.scenario));
    return showsPlayers ? [move, formatPlayers(this.game, view), ...ending] : [move, ...ending];
  }

  introduction(view: CopState): string[] {
    const { game, scenario } = this;
    const objective = scenario.start ? [formatObjective(game, scenario)] : [];
    return [...formatDisplay(game, view), ...objective, ...game.rules.explain(), ...this.advice()];
  }

  describePosition(view: CopState): string[] {
    const lines = formatDisplay(this.game, view);
    const winner = this.game.outcome(view)?.winner;
    if (!winner) return lines;
    return [...lines, `The game is over. ${formatSideAction(this.game, winner, "win")}.`];
  }

  linesAfterTurn(view: CopState): string[] {
    if (this.game.outcome(view)) return [];
    const choices = this.game.choices(view);
    const formatChoices = (vertices: number[]): string =>
      formatVertices(vertices, (v) => this.game.graph.name(v), MAX_CHOICES_SHOWN);
    if (!isPlacing(view)) return [`Legal moves: ${choices.map(formatChoices).join(" | ")}`];
    const howMany = choices.length > 1 ? ` (name ${choices.length})` : "";
    return [`Legal moves: ${formatChoices(choices[0])}${howMany}`];
  }

  review(steps: readonly PlayedMove<CopTypes>[]): string[] {
    return formatCopReview(this.game, this.advisor, steps);
  }

  positionToJson(view: CopState): JsonPosition {
    const { graph, moveLimit } = this.game;
    const state = {
      cops: view.cops.map((cop) => graph.name(cop)),
      robber: isPlacing(view) ? null : graph.name(view.robber),
      turn: view.side,
      movesLeft: Math.max(0, moveLimit - view.moves),
    };
    if (this.game.outcome(view)) return { state, moves: [] };
    const choices = this.game.choices(view).map((to) => to.map((v) => graph.name(v)));
    return { state, moves: choices.length > 1 ? choices : choices[0].map(formatMoveCommand) };
  }

  graph(): unknown {
    return graphToJson(this.game.graph, { tolls: false });
  }

  /** Returns the end of the opening text: a puzzle's tip, or whether the cops can win. */
  protected advice(): string[] {
    const { start, tip } = this.scenario;
    if (start) return tip ? [tip] : [];
    return formatPrediction(this.game, this.scenario, this.advisor, this.display);
  }

  protected look(view: CopState): string[] {
    return [formatPlayers(this.game, view), ...this.linesAfterTurn(view)];
  }

  /** Returns the number of screen rows that the board must leave for other text. */
  protected reservedRows(): number {
    return ROWS_AROUND_BOARD;
  }

  /** Treats "go to X" as "go X", unless "to" could be part of a name. */
  #stripLeadingTo(names: string): string {
    return this.isName("to") || this.isName(names) ? names : names.replace(/^to\s+/i, "");
  }

  #drawMap(view: CopState, name: string): string[] {
    const { map } = this;
    const lines = name
      ? map.board.drawAround([this.#parseVertex(name)], map.marks(view))
      : map.draw(view);
    const legend = !name && map.board.hasIncompleteLegend(lines) ? map.board.legend() : [];
    const key = map.formatKey(view);
    return [...lines, ...legend, ...key ? [key] : []];
  }

  #listNeighbors(view: CopState, name: string): string[] {
    if (!name && isPlacing(view)) throw new CommandError('Name a vertex: type "neighbors NAME".');
    const vertices = name ? [this.#parseVertex(name)] : [...new Set(piecesOf(view, view.side))];
    return vertices.map((vertex) => this.map.formatNeighbors(vertex, view));
  }

  #parseVertex(name: string): number {
    const vertices = this.#parser.parse(name, 1);
    if (vertices.length !== 1) throw new CommandError("Name one vertex.");
    return vertices[0];
  }
}

/** Returns the line that a program must send to move to the vertex of that name. */
function formatMoveCommand(name: string): string {
  if (escapeControls(name) !== name) return `move ${JSON.stringify([name])}`;
  const isPlain = quoteIfNeeded(name) === name && !RESERVED_WORDS.includes(name.toLowerCase());
  return isPlain ? name : `move ${quoteIfNeeded(name)}`;
}
