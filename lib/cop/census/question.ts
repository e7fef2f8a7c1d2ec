/** How each graph is printed. The format `graph` prints only the input line, as a filter does. */
export type RowFormat = "graph" | "text" | "json" | "csv";

interface CensusFilters {
  readonly minCops?: number;
  readonly maxCops?: number;
  readonly minTime?: number;
}

/** What a census computes for every graph. It is plain data, so it can be sent to a worker. */
export interface CensusQuestion extends CensusFilters {
  /** The name of the rules. */
  readonly rules: string;
  /** Ask whether this many cops win, instead of finding the cop number. */
  readonly cops?: number;
  /** Find the capture time and a best placement. */
  readonly time?: boolean;
  readonly throttle?: boolean;
  /** If this is undefined, the graphs are only counted. */
  readonly rowFormat?: RowFormat;
  /** The memory limit for tables, in bytes. */
  readonly memory?: number;
}

export interface CensusAnswer {
  /** The cop number, or the number of cops in the question. */
  readonly cops: number;
  readonly copsWin: boolean;
  /** This is null if the robber escapes, or if the time was not asked for. */
  readonly captureTime: number | null;
  readonly throttling?: number;
}

export function hasFilter({ minCops, maxCops, minTime }: CensusFilters): boolean {
  return (minCops ?? maxCops ?? minTime) !== undefined;
}

/** Returns whether a row shows a whole `CopSolution`, and not just a `CensusAnswer`. */
export function needsSolution(format: RowFormat | undefined): boolean {
  return format === "json" || format === "csv";
}
