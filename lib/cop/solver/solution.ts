/**
 * The method that found each part of a solution; the manual lists their names. If the components
 * were solved by different methods, the names are joined with "+".
 */
export interface SolveMethod {
  /** Why fewer cops lose, or why the given number of cops lose. */
  lower?: string;
  /** Why the cops win. */
  upper?: string;
  captureTime?: string;
  throttling?: string;
}

/** A solution has `cops` and `copsWin` if a number of cops was given, and otherwise `copNumber`. */
export interface CopSolution {
  vertices: number;
  /** The number of edges, or of arcs in a directed graph. */
  edges: number;
  /** Either "ordinary" or the variants in use, such as "lazy speed=2". */
  rules: string;
  copNumber?: number;
  cops?: number;
  copsWin?: boolean;
  captureTime: number | null;
  placement: string[] | null;
  throttling?: number;
  method: SolveMethod;
}

export interface NumberRange {
  atLeast: number;
  /** It is null if no upper bound is known. */
  atMost: number | null;
}

/** A solution that lacks the keys that were not found. */
export interface PartialSolution extends Omit<CopSolution, "captureTime" | "placement"> {
  captureTime?: number | null;
  placement?: string[] | null;
  /** Bounds on the missing values. If the winner is unknown, it has bounds on the cop number. */
  unresolved: { copNumber?: NumberRange; captureTime?: NumberRange; throttling?: NumberRange };
}
