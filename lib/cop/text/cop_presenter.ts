import { quoteIfNeeded } from "../../base/fields.ts";
import { escapeControls } from "../../base/format.ts";
import { graphToJson } from "../../graph/formats/graph_json.ts";
import {
  type Command,
  type CommandName,
  commandTable,
  type Display,
  type Presenter,
  Refusal,
  type Report,
  SHARED_WORDS,
  telling,
  type Turn,
} from "../../play/presenter.ts";
import type { Step } from "../../play/rules.ts";
import type { Advisor } from "../agents/advisor.ts";
import { displayLines, playersLine } from "../course/display.ts";
import { isHuman, type Scenario } from "../options.ts";
import type { CopEvent, CopGame, CopIllegal, CopState, CopTypes } from "../rules/game.ts";
import { isPlacing } from "../rules/position.ts";
import { rulesText, task } from "./briefing.ts";
import { verdict } from "./coach.ts";
import { CopMap } from "./cop_map.ts";
import {
  clause,
  eventSentence,
  faultSentence,
  sideName,
  typable,
  vertexList,
} from "./narration.ts";
import { review } from "./review.ts";
import { inLegalOrder } from "./team_order.ts";
import { VertexReader } from "./typed_names.ts";

const CHOICES_SHOWN = 100;
/** Both sides' moves, the legal moves, the status, the prompt, and the line typed before. */
const ROWS_AROUND_BOARD = 6;
const LOOKING = { yieldsToNames: true, worksAfterEnd: true };

/** The commands, and the game as a pipe gets it: the course's lines, and boards on request. */
export class CopPresenter implements Presenter<CopTypes> {
  readonly commands: readonly Command<CopTypes>[] = [{
    name: "move",
    aliases: ["m", "go"],
    operand: "NAME",
    about: "goes there, even if the name is also a command",
    run: (names, turn) => this.interpret(this.#withoutTo(names), turn, []),
  }, {
    name: "stay",
    about: "lets your turn pass",
    yieldsToNames: true,
    run: (_, turn) => this.#stay(turn),
  }, {
    name: "map",
    operand: "[NAME]",
    about: "draws the board, or what lies around a vertex",
    ...LOOKING,
    run: telling((view, name) => this.#mapLines(view, name)),
  }, {
    name: "look",
    aliases: ["l"],
    about: "shows the position and the legal moves again",
    ...LOOKING,
    run: telling((view) => this.look(view)),
  }, {
    name: "neighbors",
    operand: "[NAME]",
    about: "lists the neighbors of a vertex, or of your own",
    ...LOOKING,
    run: telling((view, name) => this.#neighbours(view, name)),
  }, {
    name: "rules",
    about: "explains the rules of this game",
    ...LOOKING,
    run: telling(() => rulesText(this.game, this.scenario)),
  }, {
    name: "show",
    aliases: ["s"],
    about: "lists the players, the vertices and the edges",
    worksAfterEnd: true,
    run: telling((view) => displayLines(this.game, view)),
  }];

  protected readonly map: CopMap;
  protected readonly reader: VertexReader;

  constructor(
    protected readonly game: CopGame,
    protected readonly scenario: Scenario,
    protected readonly advisor: Advisor,
    protected readonly display: Display,
  ) {
    this.map = new CopMap(game, display, () => this.rowsKeptFree(), scenario.placement);
    this.reader = new VertexReader(game.graph);
  }

  interpret(line: string, { view, make }: Turn<CopTypes>, commands: readonly string[]): void {
    const { cops, robber, side } = view;
    const named = this.reader.read(line, side === "cop" ? this.game.cops : 1, commands);
    const isTeamMove = side === "cop" && !isPlacing(view);
    const to = isTeamMove ? inLegalOrder(this.game.chase, cops, robber, named) : named;
    make({ kind: "go", side, to });
  }

  isName(word: string): boolean {
    return this.reader.find(word) >= 0;
  }

  names(view: CopState, command = "move"): readonly string[] {
    if (command === "map" || command === "neighbors") return this.game.graph.names();
    if (command !== "move" || this.game.outcome(view)) return [];
    return typable(this.game, [...new Set(this.game.choices(view).flat())]);
  }

  help(shared: readonly CommandName[]): string[] {
    return [
      "Type a vertex's name to go there, or your own to stay.",
      ...this.game.cops > 1 ? ["For the cops, type one name each, in any order, on one line."] : [],
      ...commandTable([...this.commands, ...shared]),
    ];
  }

  prompt(view: CopState): string {
    return `${isPlacing(view) ? "Place" : "Move"} the ${sideName(this.game, view.side)}: `;
  }

  explain(illegal: CopIllegal): Refusal {
    return new Refusal(faultSentence(this.game, illegal));
  }

  /** The players' line ends each stretch of moves, unless someone gave up. */
  narrate(events: readonly CopEvent[], view: CopState): string[] {
    const [move, ...ending] = events.map((event) => eventSentence(this.game, event));
    const isPause = ending.length > 0 || isHuman(view.side, this.scenario);
    return isPause && !view.resigned
      ? [move, playersLine(this.game, view), ...ending]
      : [move, ...ending];
  }

  opening(view: CopState): string[] {
    const { game, scenario } = this;
    const puzzle = scenario.start ? [task(game, scenario)] : [];
    return [...displayLines(game, view), ...puzzle, ...game.rules.explain(), ...this.outlook()];
  }

  situation(view: CopState): string[] {
    return [...displayLines(this.game, view), ...this.gameOver(view)];
  }

  remarks(view: CopState): string[] {
    if (this.game.outcome(view)) return [];
    const { game } = this;
    const choices = game.choices(view);
    const shown = (vertices: number[]): string =>
      vertexList(vertices, (v) => quoteIfNeeded(game.graph.name(v)), CHOICES_SHOWN);
    const moves = isPlacing(view)
      ? shown(choices[0]) + (choices.length > 1 ? ` (name ${choices.length})` : "")
      : choices.map(shown).join(" | ");
    return [`Legal moves: ${moves}`];
  }

  review(steps: readonly Step<CopTypes>[]): string[] {
    return review(this.game, this.scenario, this.advisor, steps);
  }

  report(view: CopState): Report {
    const { graph, moveLimit } = this.game;
    const state = {
      cops: view.cops.map((cop) => graph.name(cop)),
      robber: isPlacing(view) ? null : graph.name(view.robber),
      turn: view.side,
      movesLeft: Math.max(0, moveLimit - view.moves),
    };
    if (this.game.outcome(view)) return { state, moves: [] };
    const choices = this.game.choices(view).map((to) => to.map((v) => graph.name(v)));
    return { state, moves: choices.length > 1 ? choices : choices[0].map(commandToGoTo) };
  }

  graph(): unknown {
    return graphToJson(this.game.graph, { tolls: false });
  }

  /** What the opening adds to the rules: a puzzle's tip, or who should win. */
  protected outlook(): string[] {
    const { start, tip } = this.scenario;
    if (start) return tip ? [tip] : [];
    return verdict(this.game, this.scenario, this.advisor);
  }

  protected gameOver(view: CopState): string[] {
    const winner = this.game.outcome(view)?.winner;
    return winner ? [`The game is over. ${clause(this.game, winner, "win")}.`] : [];
  }

  protected look(view: CopState): string[] {
    return [playersLine(this.game, view), ...this.remarks(view)];
  }

  protected rowsKeptFree(): number {
    return ROWS_AROUND_BOARD;
  }

  /** "go to X" is "go X", unless "to" may be a part of the names. */
  #withoutTo(names: string): string {
    return this.isName("to") || this.isName(names) ? names : names.replace(/^to\s+/i, "");
  }

  #stay({ view, make }: Turn<CopTypes>): void {
    if (isPlacing(view)) throw new Refusal("Name a vertex to start on.");
    make({ kind: "go", side: view.side, to: view.side === "cop" ? view.cops : [view.robber] });
  }

  #mapLines(view: CopState, name: string): string[] {
    const picture = name ? this.map.drawAround(this.#vertex(name), view) : this.map.draw(view);
    const key = this.map.key(view);
    return [...picture, ...name ? [] : this.map.missingLegend(picture), ...key ? [key] : []];
  }

  #neighbours(view: CopState, name: string): string[] {
    if (!name && isPlacing(view)) throw new Refusal('Name a vertex: type "neighbors NAME".');
    const own = view.side === "cop" ? [...new Set(view.cops)] : [view.robber];
    return (name ? [this.#vertex(name)] : own).map((vertex) => this.map.neighbours(vertex, view));
  }

  #vertex(name: string): number {
    const vertices = this.reader.read(name, 1);
    if (vertices.length !== 1) throw new Refusal("Name one vertex.");
    return vertices[0];
  }
}

/** The commands that win over a vertex of the same name. */
const RESERVED_WORDS = [...SHARED_WORDS, "move", "show"];

function commandToGoTo(name: string): string {
  if (escapeControls(name) !== name) return `move ${JSON.stringify([name])}`;
  const isPlain = quoteIfNeeded(name) === name && !RESERVED_WORDS.includes(name.toLowerCase());
  return isPlain ? name : `move ${quoteIfNeeded(name)}`;
}
