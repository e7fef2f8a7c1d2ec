import { displayWidth, padEndToWidth, truncate } from "../../base/width.ts";
import { escapeControls, formatCount } from "../../base/format.ts";
import type { Size } from "../../base/width.ts";
import { formatMark, type Marks, wrapItems } from "./annotations.ts";
import type { DrawingInput } from "./choose_drawing.ts";

const MAX_NAME_WIDTH = 30;
const INDENT = "  ";
/** For a complete graph of at least this many vertices, only one vertex's neighbours are shown. */
const MIN_SUMMARIZED_ORDER = 5;

/** Returns whether a wrapped list ends with "and N more". */
function omitsItems(lines: readonly string[]): boolean {
  return lines.at(-1)?.endsWith(" more") ?? false;
}

/** Shows the neighbours of a few vertices, for a graph that is too large or too dense to draw. */
export class NeighborhoodView {
  constructor(private readonly input: DrawingInput, private readonly marks: Marks) {}

  /** Draws a tree for each centre if all trees fit, and otherwise a list. Lines may be too wide. */
  draw(centers: readonly number[]): string[] {
    const { graph, size } = this.input;
    const isComplete = graph.targets.length === graph.order * (graph.order - 1);
    if (isComplete && graph.order >= MIN_SUMMARIZED_ORDER && size.rows > 1) {
      return [...this.#list(centers[0], size.rows - 1), "Every place is joined to every other."];
    }
    const treeRows = centers.reduce((rows, center) => rows + 1 + graph.degree(center), 0);
    if (treeRows <= size.rows) return centers.flatMap((center) => this.#tree(center));

    // If there are more centres than rows, the last row only names the remaining centres.
    const listRows = centers.length > size.rows ? size.rows - 1 : size.rows;
    const listed = centers.slice(0, listRows);
    const lines: string[] = [];
    listed.forEach((center, i) => {
      lines.push(
        ...this.#list(center, Math.floor((listRows - lines.length) / (listed.length - i))),
      );
    });
    const remaining = centers.slice(listRows).map((center) => this.#label(center));
    return [...lines, ...wrapItems(remaining, ", ", { columns: size.columns, rows: 1 })];
  }

  #label(vertex: number): string {
    const name = truncate(escapeControls(this.input.graph.name(vertex)), MAX_NAME_WIDTH);
    return name + formatMark(this.marks, vertex);
  }

  #toll(from: number, to: number): string {
    const { graph, hasTollLabels } = this.input;
    return hasTollLabels ? String(graph.tollAt(graph.slotOf(from, to))) : "";
  }

  /**
   * Wraps the list of a vertex's neighbours, other than `excluded`, to fit `size`. If some must be
   * omitted, those with the longest marks are listed first.
   */
  #wrapNeighbors(
    vertex: number,
    size: Size,
    format: (v: number) => string,
    excluded = -1,
  ): string[] {
    const { graph } = this.input;
    const total = graph.degree(vertex) - (graph.hasEdge(vertex, excluded) ? 1 : 0);
    const wrap = (neighbors: number[]): string[] =>
      wrapItems(neighbors.filter((v) => v !== excluded).map(format), ", ", size, total);
    const maxCount = size.rows * size.columns;
    const lowest = [...graph.neighbors(vertex).subarray(0, maxCount)];
    const lines = wrap(lowest);
    if (!omitsItems(lines)) return lines;
    const markLength = (v: number): number => this.marks.get(v)?.length ?? 0;
    const marked = [...this.marks.keys()].filter((v) => graph.hasEdge(vertex, v));
    const neighbors = [...new Set([...marked, ...lowest])];
    return wrap(
      neighbors.sort((a, b) => markLength(b) - markLength(a) || a - b).slice(0, maxCount),
    );
  }

  /** Draws a branch to each neighbour of `center`, followed by that vertex's own neighbours. */
  #tree(center: number): string[] {
    const { graph, size } = this.input;
    const neighbors = [...graph.neighbors(center)];
    if (neighbors.length === 0) return [`${this.#label(center)} has no exit`];
    const tolls = neighbors.map((neighbor) => this.#toll(center, neighbor));
    const tollWidth = Math.max(...tolls.map((toll) => toll.length));
    const branches = neighbors.map((neighbor, i) => {
      const fork = i < neighbors.length - 1 ? "├" : "╰";
      const tip = graph.hasEdge(neighbor, center) ? "─" : "►";
      return ` ${fork}─${tolls[i].padEnd(tollWidth, "─")}${tip} ${this.#label(neighbor)}`;
    });
    const width = Math.max(...branches.map(displayWidth));
    const separator = "   then ";
    const restOfLine = { columns: size.columns - width - separator.length, rows: 1 };
    const lines = neighbors.map((neighbor, i) => {
      const [next] = this.#wrapNeighbors(neighbor, restOfLine, (v) => this.#label(v), center);
      return next ? padEndToWidth(branches[i], width) + separator + next : branches[i];
    });
    return [this.#label(center), ...lines];
  }

  /** Lists the neighbours of `center` after a heading: on the same line if they fit, else below. */
  #list(center: number, rows: number): string[] {
    const { graph, size: { columns }, hasTollLabels } = this.input;
    const degree = graph.degree(center);
    const tollNote = hasTollLabels && degree > 0 ? " (tolls in brackets)" : "";
    const heading = `${this.#label(center)} has ${formatCount(degree, "exit")}${tollNote}`;
    const format = (neighbor: number): string =>
      this.#label(neighbor) + (hasTollLabels ? ` (${this.#toll(center, neighbor)})` : "");
    const restOfLine = { columns: columns - displayWidth(`${heading}: `), rows: 1 };
    const [line] = this.#wrapNeighbors(center, restOfLine, format);
    if (!line) return [heading];
    if (rows === 1 || !omitsItems([line])) return [`${heading}: ${line}`];
    const below = { columns: columns - INDENT.length, rows: rows - 1 };
    const lines = this.#wrapNeighbors(center, below, format);
    return [`${heading}:`, ...lines.map((each) => INDENT + each)];
  }
}
