// Draws a graph as text. `Board` is the entry point, and `choose_drawing.ts` picks the first of
// these that fits and is legible:
//
// 1. Rows of squares, for a grid, a torus or a chess piece's graph (`chessboard.ts`, `squares.ts`).
// 2. Labels at known coordinates, joined by horizontal and vertical lines. The caller gives the
//    coordinates (`placement.ts`), or the graph's shape does (`layout/shapes.ts`), and
//    `layout/fixed_layout.ts` routes the edges.
// 3. The same, with coordinates found by simulated annealing (`layout/automatic_layout.ts`).
//
// Each is tried with full names and then with abbreviations and a legend. If the whole graph cannot
// be drawn, the board shows only what is near some vertices: part of a large board of squares
// (`viewport.ts`), or lists of neighbours (`neighborhood.ts`).
import { displayWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatNumber } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import type { Size } from "../../base/width.ts";
import { formatMark, type Marks, wrapItems } from "./annotations.ts";
import { detectChessboard } from "./chessboard.ts";
import { chooseDrawing, type Drawing, type DrawingInput } from "./choose_drawing.ts";
import { Legend } from "./legend.ts";
import { type LocatedDrawing, locateVertices } from "./positions.ts";
import { NeighborhoodView } from "./neighborhood.ts";
import type { Placement } from "./placement.ts";
import { Abbreviations, type AbbreviationStyle } from "./abbreviations.ts";
import { drawViewport } from "./viewport.ts";

/** The size is for the drawing, its legend and its notes together. */
export interface BoardOptions extends Partial<Size> {
  /** The number of columns reserved after each label for a mark. */
  readonly markWidth?: number;
  /** Whether to show the tolls: on the edges or, if all are equal, in a note. */
  readonly tolls?: boolean;
  readonly placement?: Placement;
  readonly abbreviationStyle?: AbbreviationStyle;
}

/** A larger drawing would only be slower to lay out. */
const MAX_SIZE: Size = { columns: 160, rows: 60 };
const NO_MARKS: Marks = new Map();

/** Returns the toll that all edges have, or undefined if they differ or there is no edge. */
function commonToll(graph: Graph): number | undefined {
  for (let slot = 1; slot < graph.targets.length; slot++) {
    if (graph.tollAt(slot) !== graph.tollAt(0)) return undefined;
  }
  return graph.size > 0 ? graph.tollAt(0) : undefined;
}

/** A graph drawn as text. It is laid out once, when first needed, and marks never change that. */
export class Board {
  readonly #input: DrawingInput;
  readonly #tollNote: string[];
  #cache?: { readonly drawing?: Drawing };

  constructor(graph: Graph, options: BoardOptions = {}) {
    const { columns = 79, rows = 17, markWidth = 3, tolls = false, placement } = options;
    const toll = tolls ? commonToll(graph) : undefined;
    this.#tollNote = toll !== undefined && rows > 1 ? [`Every toll is ${formatNumber(toll)}.`] : [];
    const size = {
      columns: Math.max(1, Math.min(columns, MAX_SIZE.columns)),
      rows: Math.max(1, Math.min(rows, MAX_SIZE.rows) - this.#tollNote.length),
    };
    const abbreviations = new Abbreviations(graph, options.abbreviationStyle);
    this.#input = {
      graph,
      size,
      markWidth,
      placement,
      abbreviations,
      legend: new Legend(graph, abbreviations, size.columns),
      hasTollLabels: tolls && toll === undefined,
      chessboard: detectChessboard(graph),
    };
  }

  /** Whether `draw` shows the whole graph. */
  get showsWholeGraph(): boolean {
    return this.#drawing !== undefined;
  }

  /** Returns the vertex's name or its abbreviation, whichever `draw` uses. */
  labelOf(vertex: number): string {
    const { abbreviations, graph } = this.#input;
    return this.#drawing?.isAbbreviated ? abbreviations.of(vertex) : graph.name(vertex);
  }

  /**
   * Draws the whole graph, with as much of its legend as fits. If the graph has no legible drawing,
   * draws the surroundings of the vertices in `focus` instead.
   */
  draw(marks: Marks = NO_MARKS, focus: readonly number[] = [...marks.keys()]): string[] {
    const drawing = this.#drawing;
    if (!drawing) return this.drawAround(focus, marks);
    const lines = drawing.render((vertex) => this.#truncatedMark(marks, vertex));
    const freeRows = this.#input.size.rows - lines.length;
    const notes = this.#listLongMarks(
      marks,
      drawing.isAbbreviated ? Math.min(1, freeRows) : freeRows,
    );
    if (drawing.isAbbreviated) {
      lines.push(...this.#input.legend.fit(freeRows - notes.length, [...focus, ...marks.keys()]));
    }
    return this.#finish([...lines, ...notes]);
  }

  /** Like `draw`, but with no legend, and with the position of each vertex that has one. */
  drawWithPositions(marks: Marks, focus: readonly number[]): LocatedDrawing {
    const { graph, size } = this.#input;
    const drawing = this.#drawing;
    const centers = focus.length > 0 ? [...new Set(focus)] : [0];
    const located = locateVertices(
      (markOf) => drawing ? drawing.render(markOf) : drawViewport(this.#input, centers, markOf),
      (vertex) => drawing?.labels[vertex] ?? graph.name(vertex),
      (vertex) => this.#truncatedMark(marks, vertex),
    );
    if (!located) return { lines: this.drawAround(focus, marks), positions: [] };
    const notes = this.#listLongMarks(marks, size.rows - located.lines.length);
    return { ...located, lines: this.#finish([...located.lines, ...notes]) };
  }

  /** Draws the surroundings of some vertices: part of a board of squares, or their neighbours. */
  drawAround(vertices: readonly number[], marks: Marks = NO_MARKS): string[] {
    if (this.#input.graph.order === 0) return [];
    const centers = vertices.length > 0 ? [...new Set(vertices)] : [0];
    const viewport = drawViewport(this.#input, centers, (v) => this.#truncatedMark(marks, v));
    return this.#finish(viewport ?? new NeighborhoodView(this.#input, marks).draw(centers));
  }

  /** Returns the complete legend, or no lines if the drawing uses full names. */
  legend(): string[] {
    return this.#drawing?.isAbbreviated ? this.#input.legend.table() : [];
  }

  /** Returns whether these lines from `draw` omit part of the legend for lack of space. */
  hasIncompleteLegend(lines: readonly string[]): boolean {
    if (!this.#drawing?.isAbbreviated) return false;
    return !this.#input.legend.isCompleteIn(lines.join("\n"));
  }

  get #drawing(): Drawing | undefined {
    this.#cache ??= { drawing: chooseDrawing(this.#input) };
    return this.#cache.drawing;
  }

  /** Appends the note about tolls, and truncates each line to the board's width. */
  #finish(lines: readonly string[]): string[] {
    return [...lines, ...this.#tollNote].map((line) => truncate(line, this.#input.size.columns));
  }

  #truncatedMark(marks: Marks, vertex: number): string {
    return truncate(formatMark(marks, vertex), this.#input.markWidth, "+");
  }

  /** Lists in full the marks that the drawing truncates. */
  #listLongMarks(marks: Marks, rows: number): string[] {
    const { graph, size, markWidth } = this.#input;
    const prefix = "In full: ";
    const items = [...marks.keys()]
      .filter((vertex) => displayWidth(formatMark(marks, vertex)) > markWidth)
      .map((vertex) => escapeControls(graph.name(vertex)) + formatMark(marks, vertex));
    return wrapItems(items, "  ", { columns: size.columns - prefix.length, rows })
      .map((line, i) => (i === 0 ? prefix : " ".repeat(prefix.length)) + line);
  }
}
