import { compareNames } from "../../base/format.ts";
import type { Graph } from "../../graph/graph.ts";
import { dijkstra } from "../../graph/routes.ts";

/** A wider table is cut into several, so that each fits a page. */
const NODES_ACROSS = 10;
const CELL_WIDTH = 6;
const LEAD = "visit";
const UNREACHED = "-";
const VISITED = "";

export const TABLE_KEY = [
  'A row is the state after a visit. "7 c" is a total toll of 7, by way of c;',
  `"${UNREACHED}" is not reached yet, and * marks the node visited, whose toll is final.`,
];

interface Row {
  readonly visited: string;
  /** By node. */
  readonly cells: readonly string[];
}

function tableLines(map: Graph, rows: readonly Row[]): string[] {
  const names = map.names();
  const nodes = [...names.keys()].sort((a, b) => compareNames(names[a], names[b]));
  const across = Math.ceil(nodes.length / Math.ceil(nodes.length / NODES_ACROSS));
  const lines: string[] = [];
  for (let first = 0; first < nodes.length; first += across) {
    const shown = nodes.slice(first, first + across);
    const line = ({ visited, cells }: Row): string =>
      [visited.padEnd(LEAD.length + 1), ...shown.map((node) => cells[node].padEnd(CELL_WIDTH))]
        .join("|").trimEnd();
    const rule = ["-".repeat(LEAD.length + 1), ...shown.map(() => "-".repeat(CELL_WIDTH))];
    if (first > 0) lines.push("");
    lines.push(line({ visited: LEAD, cells: names }), rule.join("+"), ...rows.map(line));
  }
  return lines;
}

/** The best toll known for each node, and the node before it, after each visit. */
export function dijkstraTable(map: Graph, start: number, end: number): string[] {
  const costs = new Map<number, number | undefined>();
  const cells = map.names().map(() => UNREACHED);
  const rows: Row[] = [];
  cells[start] = "0";
  dijkstra(map, start, end, (visit, waiting) => {
    const visited = map.name(visit.vertex);
    for (const { vertex, cost } of waiting) {
      if (costs.get(vertex) !== cost) cells[vertex] = `${cost} ${visited}`;
      costs.set(vertex, cost);
    }
    cells[visit.vertex] += "*";
    rows.push({ visited, cells: [...cells] });
    cells[visit.vertex] = VISITED;
  });
  return tableLines(map, rows);
}

/** With a row for every node, so that it does not tell how many visits there are. */
export function blankTable(map: Graph): string[] {
  const blank: Row = { visited: "", cells: map.names().map(() => "") };
  return tableLines(map, map.names().map(() => blank));
}
