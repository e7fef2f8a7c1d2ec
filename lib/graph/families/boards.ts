// Grids and the moves of chess pieces. Vertices are numbered row by row.
import { checkLimit, MAX_VERTICES } from "../../base/limits.ts";
import type { Graph } from "../graph.ts";
import { generateGraph } from "../graph_builder.ts";

/** A move to a square with a higher number. The opposite move is the same edge. */
type Offset = readonly [down: number, right: number];

const KING_STEPS: readonly Offset[] = [[0, 1], [1, -1], [1, 0], [1, 1]];
const KNIGHT_STEPS: readonly Offset[] = [[1, -2], [1, 2], [2, -1], [2, 1]];
const ROOK_STEPS: readonly Offset[] = [[0, 1], [1, 0]];

/** Returns the Cartesian product of paths or of cycles. The last coordinate changes fastest. */
function product(sides: readonly number[], factors: "paths" | "cycles"): Graph {
  const wraps = factors === "cycles";
  const axes = sides.filter((side) => side > 1).reverse();
  const order = axes.reduce((total, side) => total * side, 1);
  const edgesAlong = (side: number): number => wraps && side > 2 ? order : order - order / side;
  const size = axes.reduce((total, side) => total + edgesAlong(side), 0);
  return generateGraph(order, size, (v, join) => {
    let stride = 1;
    for (const side of axes) {
      const coordinate = Math.floor(v / stride) % side;
      if (coordinate + 1 < side) join(v, v + stride);
      else if (wraps) join(v, v - coordinate * stride);
      stride *= side;
    }
  });
}

export function grid(sides: readonly number[]): Graph {
  return product(sides, "paths");
}

export function torus(sides: readonly number[]): Graph {
  return product(sides, "cycles");
}

/** Returns the graph of a piece that moves by one of `steps`, repeated at most `reach` times. */
function moveGraph(rows: number, columns: number, steps: readonly Offset[], reach: number): Graph {
  const order = rows * columns;
  checkLimit(order, MAX_VERTICES, "vertices");
  let size = 0;
  for (const [down, right] of steps) {
    for (let times = 1; times <= reach; times++) {
      size += Math.max(0, rows - times * down) * Math.max(0, columns - times * Math.abs(right));
    }
  }
  return generateGraph(order, size, (v, join) => {
    for (const [down, right] of steps) {
      for (let times = 1; times <= reach; times++) {
        const row = Math.floor(v / columns) + times * down;
        const column = v % columns + times * right;
        if (row >= rows || column < 0 || column >= columns) break;
        join(v, row * columns + column);
      }
    }
  });
}

export function rook(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, ROOK_STEPS, Math.max(rows, columns));
}

export function queen(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KING_STEPS, Math.max(rows, columns));
}

export function king(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KING_STEPS, 1);
}

export function knight(rows: number, columns: number): Graph {
  return moveGraph(rows, columns, KNIGHT_STEPS, 1);
}
