import { displayWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatList, formatNumber } from "../../base/format.ts";
import type { Graph } from "../graph.ts";
import { flowed, markAt, type Marks } from "./captions.ts";
import { type Chessboard, chessboardOf } from "./chessboard.ts";
import type { Room } from "./layout/figure.ts";
import { Legend } from "./legend.ts";
import { Neighbourhood } from "./neighbourhood.ts";
import type { Placement } from "./placement.ts";
import { type Plan, planOf } from "./plan.ts";
import { Tags } from "./tags.ts";
import { drawWindow } from "./window.ts";

export interface BoardOptions {
  readonly columns?: number;
  /** For the picture, its legend and its notes together. */
  readonly rows?: number;
  /** The columns kept free after each name for a mark. */
  readonly markWidth?: number;
  readonly tolls?: boolean;
  readonly placement?: Placement;
}

/** A larger terminal gets no larger picture: it would only be slower to lay out. */
const LARGEST: Room = { columns: 160, rows: 60 };
const NO_MARKS: Marks = new Map();

/** The toll of every road, if they have the same. */
function commonToll(graph: Graph): number | undefined {
  for (let slot = 1; slot < graph.targets.length; slot++) {
    if (graph.tollAt(slot) !== graph.tollAt(0)) return undefined;
  }
  return graph.size > 0 ? graph.tollAt(0) : undefined;
}

/** A graph drawn in text. It is laid out once, when first needed; marks never move anything. */
export class Board {
  readonly tags: Tags;
  /** Whether the board tells the tolls, on the roads or in a note. */
  readonly hasTolls: boolean;
  readonly #graph: Graph;
  /** Without the row of the note on tolls. */
  readonly #room: Room;
  readonly #legend: Legend;
  readonly #markWidth: number;
  readonly #showsTolls: boolean;
  readonly #tollNote: string[];
  readonly #placement?: Placement;
  readonly #chessboard?: Chessboard;
  #settled?: { readonly plan?: Plan };

  constructor(graph: Graph, options: BoardOptions = {}) {
    const { columns = 79, rows = 17, markWidth = 3, tolls = false } = options;
    const toll = tolls ? commonToll(graph) : undefined;
    this.tags = new Tags(graph);
    this.hasTolls = tolls;
    this.#graph = graph;
    this.#showsTolls = tolls && toll === undefined;
    this.#tollNote = toll !== undefined && rows > 1 ? [`Every toll is ${formatNumber(toll)}.`] : [];
    this.#room = {
      columns: Math.max(1, Math.min(columns, LARGEST.columns)),
      rows: Math.max(1, Math.min(rows, LARGEST.rows) - this.#tollNote.length),
    };
    this.#legend = new Legend(graph, this.tags, this.#room.columns);
    this.#markWidth = markWidth;
    this.#placement = options.placement;
    this.#chessboard = chessboardOf(graph);
  }

  /** Whether `draw` shows the whole graph. */
  get isWhole(): boolean {
    return this.#plan() !== undefined;
  }

  /** The vertex as `draw` writes it: its tag or its name. */
  labelOf(vertex: number): string {
    return this.#usesTags ? this.tags.of(vertex) : this.#graph.name(vertex);
  }

  /**
   * The picture, with as much of its legend as fits. Where no legible picture exists, it is the
   * neighbourhood of the vertices in `focus`.
   */
  draw(marks: Marks = NO_MARKS, focus: readonly number[] = [...marks.keys()]): string[] {
    const plan = this.#plan();
    if (!plan) return this.drawAround(focus, marks);
    const lines = plan.draw((vertex) => this.#shortMark(marks, vertex));
    if (plan.rule) lines.push(plan.rule);
    const spareRows = this.#room.rows - lines.length;
    const notes = this.#longMarks(marks, plan.usesTags ? Math.min(1, spareRows) : spareRows);
    if (plan.usesTags) {
      lines.push(...this.#legend.within(spareRows - notes.length, [...focus, ...marks.keys()]));
    }
    lines.push(...notes);
    return this.#finished(lines);
  }

  /** What lies around some vertices: a part of a large board, or else the exits of each. */
  drawAround(centres: readonly number[], marks: Marks = NO_MARKS): string[] {
    if (this.#graph.order === 0) return [];
    const distinct = centres.length > 0 ? [...new Set(centres)] : [0];
    return this.#finished(
      this.#window(distinct, marks) ??
        new Neighbourhood(this.#graph, this.#room, this.#showsTolls, marks).lines(distinct),
    );
  }

  /** Every tag of the picture with its name; nothing if the picture has whole names. */
  legend(): string[] {
    return this.#usesTags ? this.#legend.table() : [];
  }

  /** Whether a picture from `draw` has tags that it found no room to spell out. */
  lacksNames(picture: readonly string[]): boolean {
    return this.#usesTags && !this.#legend.isWholeIn(picture.join("\n"));
  }

  get #usesTags(): boolean {
    return this.#plan()?.usesTags ?? false;
  }

  #plan(): Plan | undefined {
    this.#settled ??= {
      plan: planOf({
        graph: this.#graph,
        tags: this.tags,
        room: this.#room,
        legendRows: this.#legend.packed().length,
        markWidth: this.#markWidth,
        showsTolls: this.#showsTolls,
        chessboard: this.#chessboard,
        placement: this.#placement,
      }),
    };
    return this.#settled.plan;
  }

  #window(centres: readonly number[], marks: Marks): string[] | undefined {
    const graph = this.#graph;
    const board = this.#chessboard;
    const last = graph.order - 1;
    // Names other than numbers could be of any width.
    if (!board || this.#showsTolls || graph.name(last) !== String(last)) return undefined;
    if (centres.length > this.#room.columns * this.#room.rows) return undefined;
    const labelWidth = String(last).length;
    const lines = drawWindow(board, centres, { ...this.#room, rows: this.#room.rows - 1 }, {
      labelWidth,
      markWidth: this.#markWidth,
      labelOf: (vertex) => truncate(escapeControls(graph.name(vertex)), labelWidth),
      markOf: (vertex) => this.#shortMark(marks, vertex),
    });
    const size = `${formatNumber(board.rows)} rows of ${formatNumber(board.columns)}`;
    const around = formatList(
      centres.map((vertex) => escapeControls(graph.name(vertex))),
      "and",
      3,
    );
    return lines && [...lines, `Around ${around}, on a ${board.movement.title} of ${size}.`];
  }

  #finished(lines: readonly string[]): string[] {
    return [...lines, ...this.#tollNote].map((line) => truncate(line, this.#room.columns));
  }

  #shortMark(marks: Marks, vertex: number): string {
    return truncate(markAt(marks, vertex), this.#markWidth, "+");
  }

  /** Spells out the marks that the picture cuts short. */
  #longMarks(marks: Marks, rows: number): string[] {
    const lead = "In full: ";
    const items = [...marks.keys()]
      .filter((vertex) => displayWidth(markAt(marks, vertex)) > this.#markWidth)
      .map((vertex) => escapeControls(this.#graph.name(vertex)) + markAt(marks, vertex));
    return flowed(items, "  ", { columns: this.#room.columns - lead.length, rows })
      .map((line, i) => (i === 0 ? lead : " ".repeat(lead.length)) + line);
  }
}
