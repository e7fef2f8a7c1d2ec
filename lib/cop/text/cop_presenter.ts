import type { Size } from "../../base/width.ts";
import { graphToJson } from "../../graph/formats/graph_json.ts";
import {
  type Coach,
  CommandError,
  type CommandInfo,
  formatCommandTable,
  type PlayerCommand,
  type Presenter,
  printAction,
  type TurnContext,
} from "../../play/presenter.ts";
import type { GameScene } from "../../play/scene.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { CopAdvisor } from "../agents/advisor.ts";
import { formatDisplay, formatPlayers } from "../course/display.ts";
import type { CopEvent, CopGame, CopIllegal, CopState, CopTypes } from "../rules/game.ts";
import { isPlacing, piecesOf } from "../rules/position.ts";
import { type CopScenario, isHuman } from "../scenario.ts";
import { STAY } from "./assign_cops.ts";
import { createCopCoach, formatPrediction } from "./coach.ts";
import { CopMapCache, explainMarks } from "./cop_map.ts";
import { formatFogEvent, formatPossible, formatRobberRoute } from "./fog.ts";
import { formatCopRules, formatObjective } from "./instructions.ts";
import {
  formatCopEvent,
  formatIllegalMove,
  formatSideAction,
  formatVertices,
  quotedNames,
  sideName,
} from "./messages.ts";
import { isWholeMove, parseMove } from "./parse_move.ts";
import { formatCopReview } from "./review.ts";
import { CopScenes } from "./scenes.ts";
import { VertexParser } from "./vertex_parser.ts";

const MAX_CHOICES_SHOWN = 100;
const MAX_HINT_MOVES = 20;
/** The `map` command leaves this many rows for the lines around it. */
const ROWS_AROUND_BOARD = 6;
/** The options of a command that only shows information. */
const READ_ONLY = { isHiddenByNames: true, worksAfterGameOver: true };
const MOVE_ALIASES = ["m", "go"];
/** The help lists `stay` like this, without the names of other cops that may follow it. */
const STAY_INFO: CommandInfo = { name: "stay", description: "passes your turn" };

/** The commands, and the output for a pipe: the exercise's lines, with a board only on request. */
export class CopPresenter implements Presenter<CopTypes> {
  readonly commands: readonly PlayerCommand<CopTypes>[] = [{
    name: "move",
    aliases: MOVE_ALIASES,
    operand: "NAME",
    description: "moves to a vertex, even if its name is also a command",
    run: (names, turn) => this.handleOtherInput(this.#stripLeadingTo(names), turn, []),
  }, {
    ...STAY_INFO,
    operand: "[NAMES]",
    isHiddenByNames: true,
    run: (names, turn) => this.handleOtherInput(`stay ${names}`.trim(), turn, []),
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
    run: printAction((view) => [formatPlayers(this.game, view), ...this.#listLegalMoves(view)]),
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

  readonly coach: Coach<CopTypes>;
  protected readonly scenes: CopScenes;
  /** The `map` command prints the same drawing as the last scene, if there was one. */
  readonly #maps: CopMapCache;
  readonly #parser: VertexParser;

  constructor(
    protected readonly game: CopGame,
    protected readonly scenario: CopScenario,
    protected readonly advisor: CopAdvisor,
    { columns, rows }: Size,
  ) {
    this.coach = createCopCoach(game, advisor, this.maxHintMoves);
    const mapSize = { columns: columns - 1, rows: rows - ROWS_AROUND_BOARD };
    this.#parser = new VertexParser(game.graph);
    this.#maps = new CopMapCache(game, mapSize, scenario.placement);
    this.scenes = new CopScenes(game, scenario, this.#maps, this.#parser);
  }

  handleOtherInput(
    line: string,
    { view, makeMove }: TurnContext<CopTypes>,
    commands: readonly string[],
  ): void {
    const to = parseMove(this.game, this.#parser, view, line, commands);
    makeMove({ kind: "go", side: view.side, to });
  }

  /** A semicolon may separate the names of a team's move, or be part of a name. */
  isOneCommand(line: string, view: CopState): boolean {
    const isMove = (text: string): boolean => isWholeMove(this.game, this.#parser, view, text);
    const [, word = "", operand = ""] = /^(\S+)\s+(.*)$/.exec(line) ?? [];
    const command = word.toLowerCase();
    if (isMove(line)) return true;
    if (command === "map" || command === "neighbors") return this.isName(operand);
    return ["move", ...MOVE_ALIASES].includes(command) && isMove(this.#stripLeadingTo(operand));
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
    const own = this.commands.map((info) => info.name === STAY_INFO.name ? STAY_INFO : info);
    return [...this.formatMoveHelp(), ...formatCommandTable([...own, ...shared])];
  }

  prompt(view: CopState): string {
    return `${isPlacing(view) ? "Place" : "Move"} the ${sideName(this.game, view.side)}: `;
  }

  explainIllegalMove(illegal: CopIllegal): CommandError {
    return new CommandError(formatIllegalMove(this.game, illegal));
  }

  /** The players' positions are shown before a person's turn, and after the game's last move. */
  describeEvents(events: readonly CopEvent[], ownView: CopState): string[] {
    // With two players, the text of the robber's move is on the JSON line that the cops get next.
    const view = this.scenario.play === "both" ? this.game.observe(ownView, "cop") : ownView;
    const [move, ...ending] = events.map((event) =>
      formatFogEvent(this.game, event, view) ?? formatCopEvent(this.game, event)
    );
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
    return this.#listLegalMoves(view);
  }

  review(steps: readonly PlayedMove<CopTypes>[]): string[] {
    return [
      ...formatRobberRoute(this.game, steps),
      ...formatCopReview(this.game, this.advisor, steps),
    ];
  }

  scene(view: CopState, previous?: CopState): GameScene {
    return this.scenes.ofPosition(view, previous);
  }

  graph(): unknown {
    return graphToJson(this.game.graph, { tolls: false });
  }

  /** Returns the end of the opening text: a puzzle's tip, or whether the cops can win. */
  protected advice(): string[] {
    const { start, tip } = this.scenario;
    if (start) return tip ? [tip] : [];
    return this.prediction();
  }

  protected prediction(): string[] {
    return formatPrediction(this.game, this.scenario, this.advisor);
  }

  protected formatMoveHelp(): string[] {
    return [
      "Type a vertex's name to go there, or your own to stay.",
      ...this.game.cops > 1 ? ["For the cops, type one name each, in any order, on one line."] : [],
    ];
  }

  protected get maxHintMoves(): number {
    return MAX_HINT_MOVES;
  }

  #listLegalMoves(view: CopState): string[] {
    if (this.game.outcome(view)) return [];
    const choices = this.game.choices(view);
    const formatChoices = (vertices: number[]): string =>
      formatVertices(vertices, (v) => this.game.graph.name(v), MAX_CHOICES_SHOWN);
    if (!isPlacing(view)) {
      return [
        ...formatPossible(this.game, view),
        `Legal moves: ${choices.map(formatChoices).join(" | ")}`,
      ];
    }
    const howMany = choices.length > 1 ? ` (name ${choices.length})` : "";
    return [`Legal moves: ${formatChoices(choices[0])}${howMany}`];
  }

  /** Treats "go to X" as "go X", unless "to" could be part of a name. */
  #stripLeadingTo(names: string): string {
    return this.isName("to") || this.isName(names) ? names : names.replace(/^to\s+/i, "");
  }

  #drawMap(view: CopState, name: string): string[] {
    const map = this.#maps.latest;
    const lines = name
      ? map.board.drawAround([this.#parseVertex(name)], map.marks(view))
      : map.draw(view);
    const legend = !name && map.board.hasIncompleteLegend(lines) ? map.board.legend() : [];
    const key = explainMarks(map.marks(view)).join("  ");
    return [...lines, ...legend, ...key ? [key] : []];
  }

  #listNeighbors(view: CopState, name: string): string[] {
    if (!name && isPlacing(view)) throw new CommandError('Name a vertex: type "neighbors NAME".');
    const vertices = name ? [this.#parseVertex(name)] : [...new Set(piecesOf(view, view.side))];
    return vertices.map((vertex) => this.#maps.latest.formatNeighbors(vertex, view));
  }

  #parseVertex(name: string): number {
    const vertices = this.#parser.parse(name, 1);
    if (vertices.length !== 1 || vertices[0] === STAY) throw new CommandError("Name one vertex.");
    return vertices[0];
  }
}
