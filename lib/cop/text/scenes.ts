// What the screen shows of a position: the status, the styled board and the side panel.
import { formatCount } from "../../base/format.ts";
import type { Size } from "../../base/width.ts";
import type { Marks } from "../../graph/drawing/annotations.ts";
import type { PlayedMove } from "../../play/rules.ts";
import type { GameScene, PlaceStyle, Scene, SceneBoard } from "../../play/scene.ts";
import type { CopGame, CopState, CopTypes } from "../rules/game.ts";
import { isPlacing, opponent, piecesOf, type Side, UNSEEN } from "../rules/position.ts";
import type { CopScenario } from "../scenario.ts";
import { CopChoices } from "./choices.ts";
import {
  type CopMap,
  type CopMapCache,
  explainMarks,
  GUARDED,
  listPieces,
  markPieces,
} from "./cop_map.ts";
import { formatFogPanel, POSSIBLE } from "./fog.ts";
import { formatSideAction } from "./messages.ts";
import type { VertexParser } from "./vertex_parser.ts";

const MAX_COPS_LISTED = 5;
const MAX_NAMES_EXPLAINED = 8;
const GOALS = { cop: "Catch the robber", robber: "Avoid capture" };

export class CopScenes {
  readonly #choices: CopChoices;

  constructor(
    private readonly game: CopGame,
    private readonly scenario: CopScenario,
    private readonly maps: CopMapCache,
    parser: VertexParser,
  ) {
    this.#choices = new CopChoices(game, parser);
  }

  ofPosition(view: CopState, previous?: CopState): GameScene {
    const { maps } = this;
    return {
      status: () => this.#formatStatus(view),
      board: (size) => this.#drawBoard(size, maps.ofSize(size).marks(view), view, previous),
      summary: (columns) => this.#choices.summarize(view, maps.latest, columns),
      panel: () => this.#listPieces(view),
      choices: () => this.#choices.forKeys(view, maps.latest),
      position: () => this.#choices.toJson(view),
    };
  }

  /** Returns one step of a review. It marks no legal moves, because none can be made. */
  afterMove({ before, after }: PlayedMove<CopTypes>, comment?: string): Scene {
    const stage = isPlacing(before) ? "Placement" : this.#formatTurn(before.moves);
    return {
      status: () => comment ? [stage, comment] : [stage],
      board: (size) => this.#drawBoard(size, markPieces(after), after, before),
      panel: () => this.#listPieces(after),
    };
  }

  /** Returns the person's side. If people play both sides or neither, it is the side to move. */
  #ownSide({ side }: CopState): Side {
    const { play } = this.scenario;
    return play === "cop" || play === "robber" ? play : side;
  }

  #formatTurn(moves: number): string {
    return `Turn ${this.game.turnNumber(moves)} of ${this.game.lastTurn}`;
  }

  #formatStatus(view: CopState): string[] {
    const { game } = this;
    const winner = game.outcome(view)?.winner;
    if (winner) {
      const hasMoved = view.moves > game.initialState.moves;
      const lastTurn = hasMoved ? [this.#formatTurn(view.moves - 1)] : [];
      return [formatSideAction(game, winner, "win"), ...lastTurn];
    }
    const goal = GOALS[this.#ownSide(view)];
    if (!isPlacing(view)) return [this.#formatTurn(view.moves), goal];
    const isTeam = view.side === "cop" && game.cops > 1;
    return [isTeam ? `Pick ${game.cops} starts` : "Pick a start", goal];
  }

  #drawBoard(size: Size, marks: Marks, view: CopState, previous?: CopState): SceneBoard {
    const map = this.maps.ofSize(size);
    const { lines, positions } = map.drawWithPositions(view, marks);
    const styles = this.#chooseStyles(marks, view, previous);
    const needsDirections = !map.board.showsWholeGraph && view.robber >= 0 &&
      !this.game.outcome(view);
    return {
      // If the rows are all used, the directions replace the caption on the last one.
      lines: needsDirections
        ? [...lines.slice(0, size.rows - 1), map.formatDirections(view)]
        : lines,
      places: positions.map((position) => ({ ...position, style: styles.get(position.id) })),
      key: [...explainMarks(marks), ...this.#explainLabels(map, view)],
    };
  }

  /** If a vertex qualifies for several styles, it gets the one that is set last. */
  #chooseStyles(marks: Marks, view: CopState, previous?: CopState): Map<number, PlaceStyle> {
    const styles = new Map<number, PlaceStyle>();
    const setStyle = (vertices: Iterable<number>, style: PlaceStyle): void => {
      for (const vertex of vertices) styles.set(vertex, style);
    };
    const ownSide = this.#ownSide(view);
    setStyle(marks.keys(), "reachable");
    setStyle([...marks.keys()].filter((vertex) => marks.get(vertex)!.includes(POSSIBLE)), "fog");
    setStyle(previous ? listPieces(previous) : [], "lastMove");
    setStyle([...marks.keys()].filter((vertex) => marks.get(vertex)!.includes(GUARDED)), "danger");
    setStyle(piecesOf(view, opponent(ownSide)), "opponent");
    setStyle(piecesOf(view, ownSide), "own");
    return styles;
  }

  /** Gives the full names of the abbreviated labels on and next to the pieces. */
  #explainLabels({ board }: CopMap, view: CopState): string[] {
    const { graph } = this.game;
    if (board.legend().length === 0) return [];
    const pieces = listPieces(view);
    const nearby = new Set([...pieces, ...pieces.flatMap((piece) => [...graph.neighbors(piece)])]);
    const entries = [...nearby]
      .filter((vertex) => board.labelOf(vertex) !== graph.name(vertex))
      .map((vertex) => `${board.labelOf(vertex)}=${graph.name(vertex)}`);
    return [...entries.slice(0, MAX_NAMES_EXPLAINED), '"map" lists all names'];
  }

  /** Lists the cops in the order in which Tab selects them, and then the robber. */
  #listPieces(view: CopState): string[] {
    const { graph, cops } = this.game;
    const formatPiece = (title: string, vertex?: number): string =>
      `${title}: ${vertex === undefined ? "not placed" : graph.name(vertex)}`;
    const lines = Array.from(
      { length: Math.min(cops, MAX_COPS_LISTED) },
      (_, i) => formatPiece(cops > 1 ? `Cop ${i + 1}` : "Cop", view.cops.at(i)),
    );
    if (cops > lines.length) lines.push(`and ${formatCount(cops - lines.length, "more cop")}`);
    const robber = view.robber === UNSEEN
      ? "Robber: unseen"
      : formatPiece("Robber", piecesOf(view, "robber").at(0));
    return [...lines, robber, ...formatFogPanel(this.game, view)];
  }
}
