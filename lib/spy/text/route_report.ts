// Formats the routes that BFS, DFS and Dijkstra's algorithm find.
import { formatCount, formatNumber, type Print } from "../../base/format.ts";
import type { WeightedGraph } from "../../graph/graph.ts";
import {
  breadthFirst,
  depthFirst,
  dijkstra,
  type FrontierEntry,
  type RouteLeg,
  type SearchTracer,
} from "../../graph/routes.ts";

/** `key` names the search in JSON, and `store` names the data structure that holds its frontier. */
export const ROUTE_SEARCHES = [
  { key: "bfs", title: "BFS", store: "queue", search: breadthFirst },
  { key: "dfs", title: "DFS", store: "stack", search: depthFirst },
  { key: "dijkstra", title: "Dijkstra's", store: "heap", search: dijkstra },
] as const;

export function totalToll(legs: readonly RouteLeg[]): number {
  return legs.reduce((sum, { toll }) => sum + toll, 0);
}

export function formatRouteLine(
  map: WeightedGraph,
  start: number,
  legs: readonly RouteLeg[],
): string {
  return map.name(start) + legs.map(({ to, toll }) => ` --${toll}--> ${map.name(to)}`).join("");
}

export function formatNoRoute(map: WeightedGraph, start: number, end: number): string {
  return `There is no path from ${map.name(start)} to ${map.name(end)}`;
}

/** Returns advice for a player who tried to move to a node that is not next to `start`. */
export function formatDirections(map: WeightedGraph, start: number, name: string): string {
  const end = map.indexOf(name);
  if (end === start) return "You are already there, and you cannot skip a move.";
  const legs = dijkstra(map, start, end);
  if (!legs) return formatNoRoute(map, start, end);
  const length = formatCount(legs.length, "road");
  return `The cheapest route there is ${length} long and starts with ${map.name(legs[0].to)}.`;
}

/** Returns the lines that the `path` command prints during a game. */
export function formatPathReport(map: WeightedGraph, start: number, end: number): string[] {
  const lines: string[] = [];
  for (const { title, search } of ROUTE_SEARCHES) {
    const legs = search(map, start, end);
    if (!legs) return [formatNoRoute(map, start, end)];
    lines.push(title, formatRouteLine(map, start, legs));
  }
  return lines;
}

/** Returns a callback that prints one line for each step of a search. */
export function createSearchTracer(map: WeightedGraph, store: string, print: Print): SearchTracer {
  const formatEntry = ({ vertex, cost }: FrontierEntry): string =>
    map.name(vertex) + (cost === undefined ? "" : ` (${cost})`);
  let step = 0;
  return (visited, first, size) => {
    const more = size > first.length ? ` and ${formatNumber(size - first.length)} more` : "";
    const content = first.map(formatEntry).join(", ") + more;
    print(`  ${++step}. visit ${formatEntry(visited)}; ${store}: ${content || "empty"}`);
  };
}
