import { formatCommaList, formatCount } from "../../base/format.ts";
import type { Size } from "../../base/width.ts";
import { hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import { Board } from "../../graph/drawing/board.ts";
import { type Marks, wrapItems } from "../../graph/drawing/annotations.ts";
import { detectChessboard } from "../../graph/drawing/chessboard.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { LocatedDrawing } from "../../graph/drawing/positions.ts";
import { ChaseHeuristics } from "../agents/heuristics.ts";
import type { CopGame, CopState } from "../rules/game.ts";
import { isPlacing, opponent, piecesOf, UNSEEN } from "../rules/position.ts";
import { LAST_SEEN, markFog, POSSIBLE } from "./fog.ts";
import { quotedNames } from "./messages.ts";

const LEGAL = "*";
export const GUARDED = "!";
const COP = "[C]";
const ROBBER = "[R]";
const COP_AND_ROBBER = "[CR]";
/** The width of one piece's mark and one more character. */
const MARK_WIDTH = 4;
/** No drawing shows more vertices than this, so no more are marked. */
const MAX_MARKED = 1000;
const MAX_NEIGHBORS_SHOWN = 100;

function countCopsAt(vertex: number, { cops }: CopState): number {
  return cops.filter((cop) => cop === vertex).length;
}

export function markPieces(state: CopState): Map<number, string> {
  const marks = markFog(state);
  for (const cop of state.cops) {
    const count = countCopsAt(cop, state);
    marks.set(cop, count === 1 ? COP : `[${count}C]`);
  }
  for (const robber of piecesOf(state, "robber")) {
    marks.set(robber, state.cops.includes(robber) ? COP_AND_ROBBER : ROBBER);
  }
  return marks;
}

/** Returns the vertices of all the pieces, starting with the side to move. */
export function listPieces(state: CopState): number[] {
  return [...piecesOf(state, state.side), ...piecesOf(state, opponent(state.side))];
}

/** Explains each of the marks that are in use. */
export function explainMarks(marks: Marks): string[] {
  const usedMarks = [...marks.values()].join("");
  const severalCops = usedMarks.match(/\[(\d+)C\]/);
  const meanings = [
    [COP, "cop"],
    ...severalCops ? [[severalCops[0], `${severalCops[1]} cops`]] : [],
    [ROBBER, "robber"],
    [COP_AND_ROBBER, "cop and robber"],
    [POSSIBLE, "he may be here"],
    [LAST_SEEN, "last seen"],
    [LEGAL, "legal move"],
    [GUARDED, "guarded"],
  ];
  return meanings.filter(([mark]) => usedMarks.includes(mark)).map((pair) => pair.join(" "));
}

/** Keeps the map of the size that was used last, because laying one out can be slow. */
export class CopMapCache {
  #latest?: CopMap;

  constructor(
    private readonly game: CopGame,
    private readonly defaultSize: Size,
    private readonly placement?: Placement,
  ) {}

  get latest(): CopMap {
    return this.#latest ?? this.ofSize(this.defaultSize);
  }

  ofSize({ columns, rows }: Size): CopMap {
    if (this.#latest?.size.columns !== columns || this.#latest.size.rows !== rows) {
      this.#latest = new CopMap(this.game, { columns, rows }, this.placement);
    }
    return this.#latest;
  }
}

/** Draws the board at one size, with marks for the pieces and the legal moves. */
export class CopMap {
  readonly board: Board;
  #heuristics?: ChaseHeuristics;
  #middle?: number;

  constructor(private readonly game: CopGame, readonly size: Size, placement?: Placement) {
    this.board = new Board(game.graph, { ...size, markWidth: MARK_WIDTH, placement });
  }

  /** The middle square of a board of squares, or else the middle of the list of vertices. */
  get middle(): number {
    if (this.#middle === undefined) {
      const { graph } = this.game;
      const { rows, columns } = detectChessboard(graph) ?? { rows: 1, columns: graph.order };
      this.#middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
    }
    return this.#middle;
  }

  /** Draws the whole graph if it fits, and otherwise the vertices around the pieces. */
  draw(state: CopState): string[] {
    return this.board.draw(this.marks(state), listPieces(state));
  }

  /** Like `draw`, but with no legend. Before any piece is placed, it shows the middle. */
  drawWithPositions(state: CopState, marks: Marks): LocatedDrawing {
    const pieces = listPieces(state);
    return this.board.drawWithPositions(marks, pieces.length > 0 ? pieces : [this.middle]);
  }

  /** Returns whether the cops could capture a robber on `vertex` with their next move. */
  isGuarded(vertex: number, { cops }: CopState): boolean {
    this.#heuristics ??= new ChaseHeuristics(this.game);
    return this.#heuristics.isUnsafe(cops, vertex);
  }

  /** Gives each cop's distance and first step to the robber, for a graph too large to draw. */
  formatDirections({ cops, robber }: CopState): string {
    const { graph } = this.game;
    const hops = hopsFrom(graph.reversed(), [robber]);
    const nearestFirst = [...new Set(cops)].sort((a, b) => hops[a] - hops[b]);
    const directions = nearestFirst.filter((cop) => hops[cop] < UNREACHABLE).map((cop) => {
      const step = graph.neighbors(cop).find((next) => hops[next] < hops[cop]) ?? cop;
      const [from, via] = quotedNames(this.game, [cop, step]);
      return `${hops[cop]} from ${from}${hops[cop] > 1 ? ` via ${via}` : ""}`;
    });
    if (directions.length === 0) return "No cop has a path to the robber.";
    const prefix = "Steps to the robber: ";
    const size = { columns: this.size.columns - prefix.length, rows: 1 };
    return prefix + wrapItems(directions, ", ", size)[0];
  }

  formatNeighbors(vertex: number, state: CopState): string {
    const neighbors = [...this.game.graph.neighbors(vertex)];
    const [name, ...names] = quotedNames(this.game, [vertex, ...neighbors]);
    const items = neighbors.map((neighbor, i) => {
      const cops = countCopsAt(neighbor, state);
      const pieces: string[] = [];
      if (cops > 0) pieces.push(cops === 1 ? "cop" : formatCount(cops, "cop"));
      if (neighbor === state.robber) pieces.push("robber");
      return pieces.length > 0 ? `${names[i]} (${pieces.join(", ")})` : names[i];
    });
    return `Neighbors of ${name}: ${formatCommaList(items, MAX_NEIGHBORS_SHOWN) || "none"}`;
  }

  marks(state: CopState): Map<number, string> {
    const pieces = markPieces(state);
    if (state.cops.length === 0 || this.game.outcome(state)) return pieces;
    // Nearly every vertex is a legal start, so starts are not marked.
    const legal = new Set(isPlacing(state) ? [] : this.game.choices(state).flat());
    const guarded = new Set(this.#guardedVertices(state));
    const marks = new Map<number, string>();
    for (const vertex of [...pieces.keys(), ...guarded, ...[...legal].slice(0, MAX_MARKED)]) {
      const piece = pieces.get(vertex) ?? "";
      const guard = guarded.has(vertex) ? GUARDED : "";
      // If the marks do not all fit, `LEGAL` is dropped, because legal moves are also listed.
      const showsLegal = legal.has(vertex) && (piece + LEGAL + guard).length <= MARK_WIDTH;
      marks.set(vertex, piece + (showsLegal ? LEGAL : "") + guard);
    }
    return marks;
  }

  /**
   * Returns the robber's choices that would let the cops capture him. His starts are marked only if
   * the whole graph is drawn. On the cops' turn, his moves are marked only if it is not.
   */
  #guardedVertices(state: CopState): number[] {
    const { showsWholeGraph } = this.board;
    const areShown = isPlacing(state)
      ? showsWholeGraph
      : state.side === "robber" || !showsWholeGraph;
    if (!areShown || state.robber === UNSEEN) return [];
    return this.game.robberChoices(state).slice(0, MAX_MARKED)
      .filter((to) => !state.cops.includes(to) && this.isGuarded(to, state));
  }
}
