import { Canvas } from "../canvas.ts";
import type { EdgeRoute } from "./edge_route.ts";
import type { OrthogonalLayout } from "./orthogonal_layout.ts";
import { HORIZONTAL, VERTICAL } from "./routing_grid.ts";

/** Returns the character for `cells[index]`, which connects the cells before and after it. */
function characterAt({ cells, axes, arrowIndex }: EdgeRoute, index: number): string {
  const back = cells[index - 1] - cells[index];
  const ahead = cells[index + 1] - cells[index];
  if (index === arrowIndex) {
    if (axes[index] === HORIZONTAL) return ahead > 0 ? "►" : "◄";
    return ahead > 0 ? "▼" : "▲";
  }
  if (axes[index] === HORIZONTAL) return "─";
  if (axes[index] === VERTICAL) return "│";
  const [horizontalStep, verticalStep] = Math.abs(back) === 1 ? [back, ahead] : [ahead, back];
  if (verticalStep > 0) return horizontalStep > 0 ? "╭" : "╮";
  return horizontalStep > 0 ? "╰" : "╯";
}

/** Converts a layout to lines of text. At a crossing, only the vertical line is drawn. */
export function renderLayout(
  layout: OrthogonalLayout,
  markOf: (vertex: number) => string,
): string[] {
  const { grid, graph, boxes } = layout;
  const canvas = new Canvas();
  const write = (cell: number, text: string): void =>
    canvas.write(grid.xs[cell], grid.ys[cell], text);
  const fillMarkSpace = (vertex: number): void => {
    const { labelEnd, last } = boxes[vertex];
    for (let cell = labelEnd + 1; cell <= last; cell++) write(cell, "─");
  };
  layout.routes.forEach((route, edge) => {
    if (!route) return;
    const { cells, axes } = route;
    for (let i = 1; i < cells.length - 1; i++) {
      const isCrossed = axes[i] === HORIZONTAL && grid.lines[cells[i]] !== HORIZONTAL;
      if (!isCrossed) write(cells[i], characterAt(route, i));
    }
    if (route.tollCell !== undefined) write(route.tollCell, graph.edges[edge].toll);
    // An edge at the right of a label is extended across the space for the mark.
    const { from, to } = graph.edges[edge];
    if (cells[1] === boxes[from].last + 1) fillMarkSpace(from);
    if (cells.at(-2) === boxes[to].last + 1) fillMarkSpace(to);
  });
  boxes.forEach(({ first }, vertex) => write(first, graph.labels[vertex] + markOf(vertex)));
  return canvas.lines();
}
