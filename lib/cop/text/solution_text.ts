// Formats the text output of `cop solve`.
import { quoteIfNeeded } from "../../base/fields.ts";
import { formatCount, formatNumber } from "../../base/format.ts";
import type { CopSolution, SolveMethod } from "../solver/solution.ts";

/** A step of a best game, with vertex names in place of numbers. */
export interface NamedStep {
  readonly side: "cop" | "robber";
  readonly cops: readonly string[];
  readonly robber: string | null;
}

/** The value of a position with the cops to move. A capture time is null if the robber escapes. */
export interface PositionReport extends Pick<CopSolution, "vertices" | "edges" | "rules"> {
  readonly at: readonly string[];
  readonly robber: string;
  readonly copsWin: boolean;
  readonly captureTime: number | null;
  readonly moves: readonly { cops: readonly string[]; captureTime: number | null }[];
}

const METHOD_LABELS: Record<keyof SolveMethod, string> = {
  lower: "lower bound",
  upper: "upper bound",
  captureTime: "capture time",
  throttling: "throttling",
};

/** Formats the names so that `--at` and a game's prompt can parse them. */
function formatNames(names: readonly string[]): string {
  return names.map(quoteIfNeeded).join(", ");
}

function formatTeam(cops: readonly string[]): string {
  return `${cops.length === 1 ? "cop" : "cops"} ${formatNames(cops)}`;
}

function* formatHeading(
  { vertices, edges, rules }: CopSolution | PositionReport,
): Generator<string> {
  const edge = rules.split(" ").includes("directed") ? "arc" : "edge";
  yield `Graph: ${formatCount(vertices, "vertex", "vertices")}, ${formatCount(edges, edge)}`;
  if (rules !== "ordinary") yield `Rules: ${rules}`;
}

export function* formatSolution(solution: CopSolution): Generator<string> {
  const { rules, copNumber, cops, copsWin, captureTime, placement, throttling, method } = solution;
  const isLazy = rules === "lazy";
  yield* formatHeading(solution);
  if (cops === undefined) {
    yield `${isLazy ? "Lazy cop" : "Cop"} number: ${formatNumber(copNumber!)}`;
  } else {
    const team = formatCount(cops, isLazy ? "lazy cop" : "cop");
    yield `${team} ${copsWin ? "can" : "cannot"} win.`;
  }
  if (captureTime !== null) yield `Capture time: ${formatNumber(captureTime)}`;
  if (placement) yield `Best placement: ${formatNames(placement)}`;
  if (throttling !== undefined) yield `Throttling number: ${formatNumber(throttling)}`;
  const methods = Object.entries(method)
    .map(([part, word]) => `${METHOD_LABELS[part as keyof SolveMethod]} (${word})`);
  yield `Method: ${methods.join(", ")}`;
}

export function* formatPositionReport(report: PositionReport): Generator<string> {
  const { at, robber, captureTime, moves } = report;
  yield* formatHeading(report);
  yield `Position: ${formatTeam(at)}; robber ${quoteIfNeeded(robber)}; the cops move next`;
  if (captureTime === 0) return yield "Capture time: 0 (he is caught already)";
  yield captureTime === null ? "The robber escapes." : `Capture time: ${formatNumber(captureTime)}`;
  yield "Moves, each with its capture time:";
  for (const { cops, captureTime } of moves) {
    yield `  ${formatNames(cops)}: ${
      captureTime === null ? "he escapes" : formatNumber(captureTime)
    }`;
  }
}

export function* formatBestGame(line: readonly NamedStep[] | null): Generator<string> {
  if (!line) return yield "There is no best game to show: the robber escapes for ever.";
  yield "A best game:";
  for (const [i, { side, cops, robber }] of line.entries()) {
    const turn = Math.floor(i / 2);
    const pieces = side === "cop" ? formatTeam(cops) : `robber ${quoteIfNeeded(robber!)}`;
    const ending = robber === null ? " (he has nowhere to start)" : " (caught)";
    const label = turn === 0 ? "Start" : `Turn ${turn}`;
    yield `  ${label}: ${pieces}${i === line.length - 1 ? ending : ""}`;
  }
}
