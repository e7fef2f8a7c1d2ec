import { formatCommaList, formatCount } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import {
  breadthFirst,
  depthFirst,
  dijkstra,
  type Leg,
  type Trace,
  type Waiting,
} from "../../graph/routes.ts";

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

export function noRouteLine(map: RoadMap, start: number, end: number): string {
  return `There is no path from ${map.name(start)} to ${map.name(end)}`;
}

/** Advice for one who has named a place that is not next to `start`. */
export function wayThere(map: RoadMap, start: number, name: string): string {
  const end = map.indexOf(name);
  if (end === start) return "You are there already, and cannot wait a turn.";
  const legs = dijkstra(map, start, end);
  if (!legs) return noRouteLine(map, start, end);
  const length = formatCount(legs.length, "road");
  return `The cheapest way there is ${length} long, and starts with ${map.name(legs[0].to)}.`;
}

/** What `path` prints in a game. */
export function pathLines(map: RoadMap, start: number, end: number): string[] {
  const lines: string[] = [];
  for (const { title, search } of SEARCHES) {
    const legs = search(map, start, end);
    if (!legs) return [noRouteLine(map, start, end)];
    lines.push(title, routeLine(map, start, legs));
  }
  return lines;
}

/** Tells each step of a search in a line. */
export function narrator(map: RoadMap, store: string, print: (line: string) => void): Trace {
  const named = ({ vertex, cost }: Waiting): string =>
    map.name(vertex) + (cost === undefined ? "" : ` (${cost})`);
  let step = 0;
  return (visited, waiting) => {
    const content = formatCommaList(waiting.map(named), 50);
    print(`  ${++step}. visit ${named(visited)}; ${store}: ${content || "empty"}`);
  };
}
