import { compareNames } from "../../base/format.ts";
import type { Graph } from "../../graph/graph.ts";
import { dijkstra } from "../../graph/routes.ts";

/** A wider table is split into several, so that each fits on a page. */
const MAX_NODES_ACROSS = 10;
const CELL_WIDTH = 6;

export const TABLE_LEGEND = [
  'A row is the state after a visit. "7 c" is a total toll of 7, by way of c;',
  '"-" is not reached yet, and * marks the node visited, whose toll is final.',
];

/** Each row has the name of the visited node, and then one cell for each node of the map. */
function formatTable(map: Graph, rows: readonly string[][]): string[] {
  const names = map.names();
  const nodes = [...names.keys()].sort((a, b) => compareNames(names[a], names[b]));
  const nodesAcross = Math.ceil(nodes.length / Math.ceil(nodes.length / MAX_NODES_ACROSS));
  const lines: string[] = [];
  for (let first = 0; first < nodes.length; first += nodesAcross) {
    const columns = [0, ...nodes.slice(first, first + nodesAcross).map((node) => node + 1)];
    const formatRow = (row: string[]): string =>
      columns.map((column) => row[column].padEnd(CELL_WIDTH)).join("|").trimEnd();
    const divider = columns.map(() => "-".repeat(CELL_WIDTH)).join("+");
    if (first > 0) lines.push("");
    lines.push(formatRow(["visit", ...names]), divider, ...rows.map(formatRow));
  }
  return lines;
}

/** Shows the best known toll to each node, and the node before it, after each visit. */
export function formatDijkstraTable(map: Graph, start: number, end: number): string[] {
  const costs = new Map<number, number | undefined>();
  const cells: string[] = map.names().map((_, node) => node === start ? "0" : "-");
  const rows: string[][] = [];
  dijkstra(map, start, end, (visit, waiting) => {
    const visited = map.name(visit.vertex);
    for (const { vertex, cost } of waiting) {
      if (costs.get(vertex) !== cost) cells[vertex] = `${cost} ${visited}`;
      costs.set(vertex, cost);
    }
    rows.push([visited, ...cells.with(visit.vertex, `${cells[visit.vertex]}*`)]);
    cells[visit.vertex] = "";
  });
  return formatTable(map, rows);
}

/** The table has a row for every node, so that it does not reveal the number of visits. */
export function formatBlankTable(map: Graph): string[] {
  return formatTable(map, Array(map.order).fill(Array(map.order + 1).fill("")));
}
