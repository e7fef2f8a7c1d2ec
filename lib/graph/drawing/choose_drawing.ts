import { displayWidth } from "../../base/width.ts";
import type { Graph } from "../graph.ts";
import type { Size } from "../../base/width.ts";
import type { Chessboard } from "./chessboard.ts";
import { automaticLayout, isLikelyToFit } from "./layout/automatic_layout.ts";
import { fixedLayout } from "./layout/fixed_layout.ts";
import { LayoutGraph, toLayoutEdges } from "./layout/layout_graph.ts";
import { clutter, isClean, isLegible } from "./layout/legibility.ts";
import type { OrthogonalLayout } from "./layout/orthogonal_layout.ts";
import { renderLayout } from "./layout/render.ts";
import { standardPlacement } from "./layout/shapes.ts";
import type { Legend } from "./legend.ts";
import type { Placement } from "./placement.ts";
import { squareStyles, styleFits } from "./squares.ts";
import { type Abbreviations, isDrawable, MAX_DRAWN_VERTICES } from "./abbreviations.ts";

const MAX_NAME_WIDTH = 20;
const MAX_EDGES_PER_VERTEX = 3;
/** For a larger graph, automatic layout is slow and finds nothing legible. */
const MAX_AUTOMATIC_VERTICES = 45;
const MAX_AUTOMATIC_EDGES = 64;
/** A layout with better labels is preferred if it has at most this much more clutter. */
const CLUTTER_TOLERANCE = 0.3;

/** A graph, and everything else that determines how it is drawn. */
export interface DrawingInput {
  readonly graph: Graph;
  /** The space for the drawing and its legend. */
  readonly size: Size;
  readonly markWidth: number;
  readonly placement?: Placement;
  readonly abbreviations: Abbreviations;
  readonly legend: Legend;
  /** Whether each edge is labelled with its toll. */
  readonly hasTollLabels: boolean;
  readonly chessboard?: Chessboard;
}

/** A drawing of the whole graph. Everything in it is fixed except the marks. */
export interface Drawing {
  readonly isAbbreviated: boolean;
  /** The label of each vertex as it is drawn, with any brackets. */
  readonly labels: readonly string[];
  render(markOf: (vertex: number) => string): string[];
}

/** A label for each vertex, and the space that the legend then leaves for the drawing. */
interface Labeling {
  readonly labels: readonly string[];
  readonly isAbbreviated: boolean;
  readonly size: Size;
}

interface LayoutOption {
  readonly graph: LayoutGraph;
  readonly isAbbreviated: boolean;
}

/** Returns the clearest drawing of the whole graph that fits, or undefined if none is legible. */
export function chooseDrawing(input: DrawingInput): Drawing | undefined {
  if (input.graph.order === 0 || input.graph.order > MAX_DRAWN_VERTICES) return undefined;
  return drawAsSquares(input) ?? drawWithEdges(input);
}

/**
 * Returns the ways to label the vertices, best first: full names, abbreviations with the whole
 * legend, abbreviations with one line of it and, only for a given placement, with none of it.
 */
function labelings({ graph, abbreviations, size, legend, placement }: DrawingInput): Labeling[] {
  const names = graph.names();
  const options: Labeling[] = [];
  if (names.every((name) => isDrawable(name) && displayWidth(name) <= MAX_NAME_WIDTH)) {
    options.push({ labels: names, isAbbreviated: false, size });
  }
  const fullLegendRows = legend.wrapped().length;
  if (fullLegendRows === 0) return options;
  const labels = names.map((_, vertex) => abbreviations.of(vertex));
  for (const legendRows of new Set([fullLegendRows, 1, placement ? 0 : 1])) {
    const rows = size.rows - legendRows;
    if (rows > 0) options.push({ labels, isAbbreviated: true, size: { ...size, rows } });
  }
  return options;
}

function drawAsSquares(input: DrawingInput): Drawing | undefined {
  const { chessboard, markWidth } = input;
  if (!chessboard || input.hasTollLabels || input.placement) return undefined;
  const { columns, moveRule } = chessboard;
  const rows = Array.from(
    { length: chessboard.rows },
    (_, row) => Array.from({ length: columns }, (_, column) => row * columns + column),
  );
  for (const { style, showsAllMoves } of squareStyles(moveRule, markWidth)) {
    const note = showsAllMoves ? [] : [moveRule.description];
    for (const { labels, isAbbreviated, size } of labelings(input)) {
      const labelWidth = Math.max(...labels.map(displayWidth));
      const squares = { rows, labelWidth, markWidth, labelOf: (vertex: number) => labels[vertex] };
      if (!styleFits(style, squares, { ...size, rows: size.rows - note.length })) continue;
      return {
        isAbbreviated,
        labels,
        render: (markOf) => [...style({ ...squares, markOf }), ...note],
      };
    }
  }
  return undefined;
}

function drawWithEdges(input: DrawingInput): Drawing | undefined {
  const { graph, markWidth } = input;
  const edges = toLayoutEdges(graph, input.hasTollLabels);
  if (edges.length > MAX_EDGES_PER_VERTEX * graph.order) return undefined;
  const options = labelings(input).map(({ labels, isAbbreviated, size }) => ({
    isAbbreviated,
    graph: new LayoutGraph(labels, edges, markWidth, size),
  }));
  const fixed = bestDrawing(options, ({ graph: layoutGraph, isAbbreviated }) => {
    const placement = input.placement ?? standardPlacement(graph, layoutGraph);
    // Distinct abbreviations are wider, so they may need every column.
    const needsWidth = isAbbreviated && input.abbreviations.style === "distinct";
    return placement && fixedLayout(layoutGraph, placement, needsWidth ? "stretched" : "even");
  });
  const isTooLarge = graph.order > MAX_AUTOMATIC_VERTICES || edges.length > MAX_AUTOMATIC_EDGES;
  if (fixed || isTooLarge) return fixed;

  // Automatic layout is slow, so it tries only the first option that is likely to fit and the last.
  const likely = options.find((option) => isLikelyToFit(option.graph));
  const shortlist = options.filter((option) => option === likely || option === options.at(-1));
  return bestDrawing(shortlist, (option) => automaticLayout(option.graph));
}

/**
 * Lays out each option in turn, and returns the first clean drawing. If there is none, returns the
 * first legible one whose clutter is close to the minimum.
 */
function bestDrawing(
  options: readonly LayoutOption[],
  layOut: (option: LayoutOption) => OrthogonalLayout | undefined,
): Drawing | undefined {
  const legible: { drawing: Drawing; score: number }[] = [];
  for (const { graph, isAbbreviated } of options) {
    const layout = layOut({ graph, isAbbreviated });
    if (!layout || !isLegible(layout)) continue;
    const drawing: Drawing = {
      isAbbreviated,
      labels: graph.labels,
      render: (markOf) => renderLayout(layout, markOf),
    };
    if (isClean(layout)) return drawing;
    legible.push({ drawing, score: clutter(layout) });
  }
  const minScore = Math.min(...legible.map(({ score }) => score));
  return legible.find(({ score }) => score <= minScore + CLUTTER_TOLERANCE)?.drawing;
}
