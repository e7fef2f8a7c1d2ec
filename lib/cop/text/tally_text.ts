import { formatCount, formatNumber } from "../../base/format.ts";
import { formatColumns } from "../../base/columns.ts";
import { CopRules } from "../rules/cop_rules.ts";
import type { Histogram, Tally } from "../census/tally.ts";

/** Returns the lines that show the counts of a census. */
export function formatTally(tally: Tally): string[] {
  const rows: [string, string][] = [];
  const addRow = (label: string, graphs: number) => rows.push([`${label}:`, formatNumber(graphs)]);
  const addRows = (label: string, histogram: Histogram = {}): void => {
    for (const [value, graphs] of Object.entries(histogram)) addRow(`${label} ${value}`, graphs);
  };
  for (const [cops, graphs] of Object.entries(tally.copNumbers ?? {})) {
    addRow(`cop number ${cops}`, graphs);
    addRows("  capture time", tally.captureTimes?.[Number(cops)]);
  }
  if (tally.cops !== undefined) {
    addRow(`${formatCount(tally.cops, "cop")} can win`, tally.copsWin!);
    addRows("  capture time", tally.captureTimes?.[tally.cops]);
    addRow(`${formatCount(tally.cops, "cop")} cannot win`, tally.copsLose!);
  }
  addRows("throttling number", tally.throttlingNumbers);
  if (tally.unresolved > 0) addRow("unresolved", tally.unresolved);
  const isOrdinary = tally.rules === undefined || tally.rules === CopRules.ORDINARY.name;
  const title = formatCount(tally.graphs, "graph") + (isOrdinary ? "" : ` (${tally.rules})`);
  return [title, ...formatColumns(rows)];
}
