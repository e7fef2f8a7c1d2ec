import { InputError, LimitError } from "../../base/errors.ts";
import { decodeNautyLine, INCREMENTAL_PREFIX } from "../../graph/formats/nauty.ts";
import { encodeSparse6 } from "../../graph/formats/sparse6.ts";
import type { Graph } from "../../graph/graph.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { catchLimitError } from "../solver/budget.ts";
import { CopSolver } from "../solver/cop_solver.ts";
import { SmallSolver } from "./small_solver.ts";
import { type CopSolution, trySolve } from "../solver/solve.ts";
import { TableRunner } from "../solver/table/table_runner.ts";
import { NoAnswer, UnsolvedError } from "../solver/unsolved.ts";
import { type CensusBatch, findLineEnd, graphBytesOf, skipLineBreak } from "./batches.ts";
import { type CensusAnswer, type CensusQuestion, hasFilter, needsSolution } from "./question.ts";
import { RowWriter } from "./row_writer.ts";
import { addAnswer, emptyTally, type Tally } from "./tally.ts";

/** The results for the lines of a batch since the previous report. */
export interface BatchReport {
  /** The number of lines, not counting an invalid one. */
  readonly lines: number;
  readonly tally: Tally;
  readonly output: Uint8Array<ArrayBuffer>;
  /** The graph on the last of these lines, if its table did not fit in memory. */
  readonly unresolved?: { readonly graph: string; readonly reason: string };
  /** Why the next line is invalid. The batch stops there. */
  readonly error?: string;
  readonly isLast?: boolean;
}

type ReportListener = (report: BatchReport) => void;

/** A larger graph may take a long time, so the results before it are reported first. */
const MAX_QUICK_ORDER = 10;
const QUICK_GRAPHS_PER_REPORT = 50;

/** Answers a question for each graph in a batch, with `SmallSolver` if possible. */
export class Census {
  readonly #question: CensusQuestion;
  readonly #rules: CopRules;
  readonly #small?: SmallSolver;
  readonly #rows: RowWriter;
  readonly #runner: TableRunner;
  // These three are reset by each report.
  #tally: Tally;
  #lines = 0;
  #generalSolves = 0;
  /** The graph before the current line, or its line if it has not been decoded. */
  #previous?: Graph | Uint8Array;

  constructor(question: CensusQuestion) {
    this.#question = question;
    this.#rules = CopRules.parse(question.rules);
    if (SmallSolver.supports(this.#rules)) this.#small = new SmallSolver(question, this.#rules);
    this.#rows = new RowWriter(question);
    this.#runner = new TableRunner({ memory: question.memory });
    this.#tally = emptyTally(question);
  }

  /** Reports results in order while it works, so that little is lost if it is interrupted. */
  solve({ bytes, previous }: CensusBatch, onReport: ReportListener): void {
    this.#previous = previous;
    let reason: string | undefined;
    try {
      for (let start = this.#runFastPath(bytes, 0); start < bytes.length;) {
        const end = findLineEnd(bytes, start);
        const line = graphBytesOf(bytes.subarray(start, end));
        if (line.length > 0) this.#runGeneralSolver(line, onReport);
        else this.#lines++;
        start = this.#runFastPath(bytes, skipLineBreak(bytes, end));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reason = error.reason;
    }
    onReport({ ...this.#flush(), error: reason, isLast: true });
  }

  /** Solves a batch by the fast path. Returns undefined if a line needs the general solver. */
  tryFastPath({ bytes }: CensusBatch): BatchReport | undefined {
    const isComplete = this.#runFastPath(bytes, 0) >= bytes.length;
    const report = this.#flush();
    return isComplete ? { ...report, isLast: true } : undefined;
  }

  /** Solves lines from `start` on, and returns the start of the first that it cannot solve. */
  #runFastPath(bytes: Uint8Array, start: number): number {
    const small = this.#small;
    if (!small) return start;
    const tally = this.#tally;
    const { rowFormat } = this.#question;
    const writesSolutions = needsSolution(rowFormat);
    let lastStart = 0;
    let lastEnd = 0;
    let lines = 0;
    while (start < bytes.length) {
      const end = findLineEnd(bytes, start);
      if (!small.solve(bytes, start, end)) break;
      if (small.passesFilters) {
        addAnswer(tally, small);
        if (writesSolutions) this.#rows.writeSolution(bytes.subarray(start, end), small.solution);
        else if (rowFormat) this.#rows.writeAnswer(bytes, start, end, small);
      }
      lines++;
      lastStart = start;
      lastEnd = end;
      start = skipLineBreak(bytes, end);
    }
    this.#lines += lines;
    tally.graphs += lines;
    if (lines > 0) this.#previous = bytes.subarray(lastStart, lastEnd);
    return start;
  }

  #runGeneralSolver(line: Uint8Array, onReport: ReportListener): void {
    const graph = decodeNautyLine(line, () => this.#previousGraph());
    this.#previous = graph;
    this.#generalSolves++;
    const isDue = graph.order > MAX_QUICK_ORDER || this.#generalSolves > QUICK_GRAPHS_PER_REPORT;
    if (isDue && this.#lines > 0) onReport(this.#flush());

    const { rowFormat } = this.#question;
    const board = this.#rules.properties.isDirected ? graph.asDirected() : graph;
    const options = { hidesMethods: !needsSolution(rowFormat) };
    const solver = new CopSolver(board, this.#rules, this.#runner, options);
    // An incremental line can be printed as it is only if the line before it is printed too.
    const printsEveryLine = rowFormat === "text" && !hasFilter(this.#question);
    const row = printsEveryLine || !rowFormat ? line : completeLine(line, graph);
    const failure = this.#solveGraph(solver, row);
    if (board.isDirected) this.#tally.rules = solver.rules.name;
    this.#tally.graphs++;
    this.#lines++;
    if (!failure) return;
    this.#tally.unresolved++;
    const text = new TextDecoder().decode(completeLine(line, graph));
    onReport({ ...this.#flush(), unresolved: { graph: text, reason: failure.reason } });
  }

  /** Counts and prints the graph if it passes the filters. Returns an error if it is unresolved. */
  #solveGraph(solver: CopSolver, row: Uint8Array): UnsolvedError | undefined {
    const { rowFormat, cops, time, throttle } = this.#question;
    const passes = catchLimitError(() => passesFilters(solver, this.#question));
    if (passes instanceof LimitError) return withCopNumberBounds(passes, solver);
    if (passes && rowFormat === "graph") this.#rows.writeAnswer(row, 0, row.length);
    if (!passes || rowFormat === "graph") return undefined;

    const result = trySolve(solver, { cops, throttle, decide: !time });
    const isUnsolved = result instanceof UnsolvedError;
    const answer = isUnsolved ? undefined : toAnswer(result);
    if (answer) addAnswer(this.#tally, answer);
    const solution = isUnsolved ? { ...result.found, warnings: [result.reason] } : result;
    if (needsSolution(rowFormat)) this.#rows.writeSolution(row, solution);
    else if (rowFormat) this.#rows.writeAnswer(row, 0, row.length, answer);
    return isUnsolved ? result : undefined;
  }

  #previousGraph(): Graph | undefined {
    const previous = this.#previous;
    return previous instanceof Uint8Array ? decodeNautyLine(previous, () => undefined) : previous;
  }

  #flush(): BatchReport {
    const report = { lines: this.#lines, tally: this.#tally, output: this.#rows.flush() };
    this.#tally = emptyTally(this.#question);
    this.#lines = 0;
    this.#generalSolves = 0;
    return report;
  }
}

/** Returns `line` itself, or if it is incremental, the sparse6 line of its whole graph. */
function completeLine(line: Uint8Array, graph: Graph): Uint8Array {
  return line[0] === INCREMENTAL_PREFIX ? new TextEncoder().encode(encodeSparse6(graph)) : line;
}

/** Solves only as much as the filters need. Throws a `LimitError` if that is too much. */
function passesFilters(solver: CopSolver, question: CensusQuestion): boolean {
  const { cops, minCops, maxCops, minTime } = question;
  if (solver.upper < (minCops ?? 0) || solver.lower > (maxCops ?? Infinity)) return false;
  if (maxCops !== undefined && !solver.needsAtMost(maxCops)) return false;
  if (minCops !== undefined && !solver.needsAtLeast(minCops)) return false;
  if (minTime === undefined) return true;
  if (minTime === 0) return cops === undefined || solver.copsWin(cops);
  const teamSize = cops ?? solver.copNumber();
  if (solver.minTime(teamSize) < minTime) {
    const capture = solver.tryCapture(teamSize);
    if (!(capture instanceof NoAnswer)) return capture !== null && capture.time >= minTime;
    // The failed attempt may still have raised the lower bound on the time.
    const isUnknown = solver.minTime(teamSize) < minTime && solver.copsWin(teamSize);
    if (isUnknown) throw new LimitError(capture.reason);
  }
  return solver.copsWin(teamSize);
}

function withCopNumberBounds(cause: LimitError, solver: CopSolver): UnsolvedError {
  return new UnsolvedError(cause, {
    vertices: solver.graph.order,
    edges: solver.graph.size,
    rules: solver.rules.name,
    method: {},
    unresolved: { copNumber: { atLeast: solver.lower, atMost: solver.upper } },
  });
}

function toAnswer(
  { copNumber, cops, copsWin, captureTime, throttling }: CopSolution,
): CensusAnswer {
  return { cops: cops ?? copNumber!, copsWin: copsWin ?? true, captureTime, throttling };
}
