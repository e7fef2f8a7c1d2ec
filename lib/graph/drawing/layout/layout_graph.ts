import { displayWidth } from "../../../base/width.ts";
import type { Graph } from "../../graph.ts";
import type { Size } from "../../../base/width.ts";

/** An edge as it is drawn: one line, perhaps with an arrow and a toll. */
export interface LayoutEdge {
  readonly from: number;
  readonly to: number;
  readonly isOneWay: boolean;
  /** The toll as it is printed, or an empty string. */
  readonly toll: string;
}

/** A narrower label is put in brackets, which gives its edges more cells to attach to. */
const MIN_UNBRACKETED_WIDTH = 3;
/** At this width, three edges can leave one side of a label without touching. */
const WIDENED_LABEL_WIDTH = 5;
/** A wheel with this many spokes fits a 3 by 3 grid of vertices. A larger one needs a wider hub. */
const MAX_SQUARE_WHEEL_SPOKES = 8;
const HUB_WIDTH = { min: 9, perFourSpokes: 22, max: 45 };

/** Returns the edges to draw. Two opposite arcs that look the same become one two-way edge. */
export function toLayoutEdges(graph: Graph, hasTollLabels: boolean): LayoutEdge[] {
  const edges: LayoutEdge[] = [];
  for (const [from, to, toll] of graph.edges()) {
    const reverseSlot = graph.slotOf(to, from);
    const isOneWay = reverseSlot < 0 || (hasTollLabels && graph.tollAt(reverseSlot) !== toll);
    if (graph.isDirected && !isOneWay && from > to) continue;
    edges.push({ from, to, isOneWay, toll: hasTollLabels ? String(toll) : "" });
  }
  return edges;
}

/**
 * Returns the width that a label needs for its edges to leave from both ends and from every second
 * column. The hub of a wheel or a star is wider, so that most of its spokes can be straight.
 */
function widthForDegree(degree: number, order: number): number {
  const isHub = degree === order - 1;
  if (isHub && degree > MAX_SQUARE_WHEEL_SPOKES) {
    const steps = Math.ceil((degree - MAX_SQUARE_WHEEL_SPOKES) / 4);
    return Math.min(HUB_WIDTH.min + steps * HUB_WIDTH.perFourSpokes, HUB_WIDTH.max);
  }
  const edgesPerSide = Math.ceil((degree - 1) / 2);
  return degree <= 4 ? 1 : 2 * edgesPerSide - 1;
}

/** Returns `(name)`, padded to `width` with `=` signs so that edges do not end at blank cells. */
function bracket(name: string, width: number): string {
  const padding = Math.ceil((width - displayWidth(name) - 2) / 2);
  if (padding <= 0) return `(${name})`;
  const bar = "=".repeat(padding - 1);
  return `(${bar} ${name} ${bar})`;
}

/** The input to layout: a label for each vertex, with space for a mark after it, and the edges. */
export class LayoutGraph {
  readonly labels: readonly string[];
  readonly widths: readonly number[];
  /** The indexes in `edges` of the edges at each vertex. */
  readonly edgesAt: readonly (readonly number[])[];

  constructor(
    private readonly names: readonly string[],
    readonly edges: readonly LayoutEdge[],
    readonly markWidth: number,
    /** The space that the drawing may take. */
    readonly bounds: Size,
    minLabelWidth = 1,
  ) {
    const edgesAt = names.map((): number[] => []);
    edges.forEach(({ from, to }, edge) => {
      edgesAt[from].push(edge);
      edgesAt[to].push(edge);
    });
    this.edgesAt = edgesAt;
    const hasTolls = edges.some(({ toll }) => toll !== "");
    const looksLikeToll = (name: string): boolean => hasTolls && /^\d/.test(name);
    const shouldBracketAll = names.some((name) =>
      displayWidth(name) < MIN_UNBRACKETED_WIDTH || name.includes(" ") || looksLikeToll(name)
    );
    this.labels = names.map((name, vertex) => {
      const width = Math.max(minLabelWidth, widthForDegree(edgesAt[vertex].length, names.length));
      return shouldBracketAll || displayWidth(name) + 2 < width ? bracket(name, width) : name;
    });
    this.widths = this.labels.map(displayWidth);
  }

  get order(): number {
    return this.labels.length;
  }

  /** The number of columns between two labels that lets any of the edges run straight. */
  get minEdgeLength(): number {
    const lengths = this.edges.map(({ toll, isOneWay }) => 2 + toll.length + Number(isOneWay));
    return Math.max(2, ...lengths);
  }

  withWiderLabels(): LayoutGraph {
    return new LayoutGraph(
      this.names,
      this.edges,
      this.markWidth,
      this.bounds,
      WIDENED_LABEL_WIDTH,
    );
  }

  /** Returns the number of columns that a label takes to the left of its centre. */
  leftExtent(vertex: number): number {
    return (this.widths[vertex] - 1) >> 1;
  }

  /** Returns the number of columns that a label and its mark take to the right of its centre. */
  rightExtent(vertex: number): number {
    return (this.widths[vertex] >> 1) + this.markWidth;
  }

  otherEnd(edge: number, vertex: number): number {
    const { from, to } = this.edges[edge];
    return from === vertex ? to : from;
  }
}
