// Recognises the graphs that can be drawn as a board of squares.
import type { Graph } from "../graph.ts";

/** A rule that says which squares of a board are adjacent. */
export interface MoveRule {
  readonly name: "grid" | "torus" | "king" | "knight" | "rook" | "queen";
  /** What the board is called in a caption. */
  readonly title: string;
  /** The rule as a sentence for the player. */
  readonly description: string;
  /** The maximum number of rows or columns that one move covers. */
  readonly reach: number;
  /** Returns whether squares that are `down` rows and `across` columns apart are adjacent. */
  joins(down: number, across: number, rows: number, columns: number): boolean;
}

/** A graph whose vertices, numbered row by row, are the squares of a board. */
export interface Chessboard {
  readonly moveRule: MoveRule;
  readonly rows: number;
  readonly columns: number;
}

/** Above this order, every board but a two-row knight's has more edges than vertices. */
const MAX_SPARSE_BOARD_ORDER = 100;

const MOVE_RULES: readonly MoveRule[] = [
  {
    name: "grid",
    title: "grid",
    description: "A move goes one square up, down, left or right.",
    reach: 1,
    joins: (down, across) => down + across === 1,
  },
  {
    name: "king",
    title: "king's board",
    description: "A move is a king's: one square in any direction, diagonals too.",
    reach: 1,
    joins: (down, across) => Math.max(down, across) === 1,
  },
  {
    name: "torus",
    title: "torus",
    description: "A move goes one square up, down, left or right; opposite edges join.",
    reach: 1,
    joins: (down, across, rows, columns) =>
      Math.min(down, rows - down) + Math.min(across, columns - across) === 1,
  },
  {
    name: "knight",
    title: "knight's board",
    description: "A move is a knight's: two squares one way and one to the side.",
    reach: 2,
    joins: (down, across) => down * across === 2,
  },
  {
    name: "rook",
    title: "rook's board",
    description: "A move is a rook's: any distance along a row or a column.",
    reach: Infinity,
    joins: (down, across) => (down === 0) !== (across === 0),
  },
  {
    name: "queen",
    title: "queen's board",
    description: "A move is a queen's: any distance along a row, a column or a diagonal.",
    reach: Infinity,
    joins: (down, across) => down + across > 0 && (down === 0 || across === 0 || down === across),
  },
];

/** In a grid or a torus, each move can be drawn as a line between two adjacent squares. */
export function isGridOrTorus({ name }: MoveRule): boolean {
  return name === "grid" || name === "torus";
}

function allEdgesAreMoves(graph: Graph, { moveRule, rows, columns }: Chessboard): boolean {
  const { ends } = graph;
  for (let i = 0; i < ends.length; i += 2) {
    const down = Math.abs(Math.floor(ends[i] / columns) - Math.floor(ends[i + 1] / columns));
    const across = Math.abs(ends[i] % columns - ends[i + 1] % columns);
    if (!moveRule.joins(down, across, rows, columns)) return false;
  }
  return true;
}

/** Returns the number of pairs of squares that the rule joins. */
function countMoves({ moveRule, rows, columns }: Chessboard): number {
  let count = 0;
  for (let down = 0; down < rows; down++) {
    for (let across = 0; across < columns; across++) {
      if (!moveRule.joins(down, across, rows, columns)) continue;
      const directions = down > 0 && across > 0 ? 2 : 1;
      count += directions * (rows - down) * (columns - across);
    }
  }
  return count;
}

/** Returns the board, at least 2 by 2, that has exactly the graph's edges, or undefined. */
export function detectChessboard(graph: Graph): Chessboard | undefined {
  if (graph.isDirected || graph.size === 0) return undefined;
  // The loops below would be slow to reject a long path or cycle, which matches a whole row.
  if (graph.order > MAX_SPARSE_BOARD_ORDER && graph.size <= graph.order) return undefined;
  for (const moveRule of MOVE_RULES) {
    for (let rows = 2; rows <= graph.order / 2; rows++) {
      if (graph.order % rows !== 0) continue;
      const board = { moveRule, rows, columns: graph.order / rows };
      if (allEdgesAreMoves(graph, board) && countMoves(board) === graph.size) return board;
    }
  }
  return undefined;
}
