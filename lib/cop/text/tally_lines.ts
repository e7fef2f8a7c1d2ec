import { formatColumns, formatCount, formatNumber } from "../../base/format.ts";
import { CopRules } from "../rules/cop_rules.ts";
import { entriesOf, type Histogram, type Tally } from "../solver/census/tally.ts";

type Row = readonly [label: string, graphs: number];

function rowsOf(label: string, histogram: Histogram = {}): Row[] {
  return entriesOf(histogram).map(([value, graphs]) => [`${label} ${value}`, graphs]);
}

function winRows({ copNumbers, cops, copsWin, copsLose, captureTimes }: Tally): Row[] {
  const timesOf = (team: number): Row[] => rowsOf("  capture time", captureTimes?.[team]);
  if (copNumbers) {
    return entriesOf(copNumbers)
      .flatMap(([team, graphs]) => [[`cop number ${team}`, graphs], ...timesOf(team)]);
  }
  const team = formatCount(cops!, "cop");
  return [[`${team} can win`, copsWin!], ...timesOf(cops!), [`${team} cannot win`, copsLose!]];
}

/** The counts of a census, as a person reads them. */
export function tallyLines(tally: Tally): string[] {
  const { graphs, rules = CopRules.ORDINARY.name, throttlingNumbers, unresolved } = tally;
  const rows = [...winRows(tally), ...rowsOf("throttling number", throttlingNumbers)];
  if (unresolved > 0) rows.push(["unresolved", unresolved]);
  return [
    formatCount(graphs, "graph") + (rules === CopRules.ORDINARY.name ? "" : ` (${rules})`),
    ...formatColumns(rows.map(([label, count]) => [`${label}:`, formatNumber(count)])),
  ];
}
