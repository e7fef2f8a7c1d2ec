// Formats the routes that BFS, DFS and Dijkstra's algorithm find.
import { formatCommaList, formatCount, type Print } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import {
  breadthFirst,
  depthFirst,
  dijkstra,
  type Leg,
  type Trace,
  type Waiting,
} from "../../graph/routes.ts";

/** `key` names the search in JSON, and `store` names the data structure that holds its frontier. */
export const SEARCHES = [
  { key: "bfs", title: "BFS", store: "queue", search: breadthFirst },
  { key: "dfs", title: "DFS", store: "stack", search: depthFirst },
  { key: "dijkstra", title: "Dijkstra's", store: "heap", search: dijkstra },
] as const;

export function totalToll(legs: readonly Leg[]): number {
  return legs.reduce((sum, { toll }) => sum + toll, 0);
}

export function routeLine(map: RoadMap, start: number, legs: readonly Leg[]): string {
  return map.name(start) + legs.map(({ to, toll }) => ` --${toll}--> ${map.name(to)}`).join("");
}

export function formatNoRoute(map: RoadMap, start: number, end: number): string {
  return `There is no path from ${map.name(start)} to ${map.name(end)}`;
}

/** Returns advice for a player who tried to move to a node that is not next to `start`. */
export function formatDirections(map: RoadMap, start: number, name: string): string {
  const end = map.indexOf(name);
  if (end === start) return "You are already there, and you cannot skip a move.";
  const legs = dijkstra(map, start, end);
  if (!legs) return formatNoRoute(map, start, end);
  const length = formatCount(legs.length, "road");
  return `The cheapest route there is ${length} long and starts with ${map.name(legs[0].to)}.`;
}

/** Returns the lines that the `path` command prints during a game. */
export function pathLines(map: RoadMap, start: number, end: number): string[] {
  const lines: string[] = [];
  for (const { title, search } of SEARCHES) {
    const legs = search(map, start, end);
    if (!legs) return [formatNoRoute(map, start, end)];
    lines.push(title, routeLine(map, start, legs));
  }
  return lines;
}

/** Returns a callback that prints one line for each step of a search. */
export function narrator(map: RoadMap, store: string, print: Print): Trace {
  const formatEntry = ({ vertex, cost }: Waiting): string =>
    map.name(vertex) + (cost === undefined ? "" : ` (${cost})`);
  let step = 0;
  return (visited, waiting) => {
    const content = formatCommaList(waiting.map(formatEntry), 50);
    print(`  ${++step}. visit ${formatEntry(visited)}; ${store}: ${content || "empty"}`);
  };
}
