import { LimitError } from "../../base/errors.ts";
import { formatCount } from "../../base/format.ts";
import { Random } from "../../base/random.ts";
import { Board } from "../../graph/drawing/board.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import type { RouteLeg } from "../../graph/routes.ts";
import { generateRoadMap, townPlacement } from "../../spy/generator/road_map.ts";
import { ROUTE_SEARCHES, totalToll } from "../../spy/text/route_report.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
export const MIN_NODES = 5;
export const MAX_NODES = LETTERS.length;
const MAX_TOLL = 9;
const MAX_FAILED_MAPS = 2000;
const PAIRS_PER_MAP = 30;
/** The space for the drawing on a printed page. */
const PAGE = { columns: 76, rows: 24, markWidth: 1 };

interface RouteQuestion {
  readonly map: Graph;
  readonly start: number;
  readonly end: number;
  /** The route that each of `SEARCHES` finds. */
  readonly routes: readonly (readonly RouteLeg[])[];
}

/** One student's question, with a drawing of its map. */
export interface SearchExercise extends RouteQuestion {
  readonly drawing: readonly string[];
}

/** Tolls are unrelated to distances, so that the cheapest route cannot be found by eye. */
function generateMap(nodeCount: number, random: Random): Graph {
  const builder = new GraphBuilder();
  for (const letter of random.shuffled(LETTERS.slice(0, nodeCount))) builder.vertex(letter);
  for (const [from, to] of generateRoadMap(nodeCount, random).edges()) {
    builder.addEdge(from, to, 1 + random.below(MAX_TOLL));
  }
  return builder.build();
}

/** Returns whether DFS takes more roads than BFS, and Dijkstra's route is cheaper than both. */
function hasDistinctRoutes({ routes: [bfs, dfs, dijkstra] }: RouteQuestion): boolean {
  const isCheapest = totalToll(dijkstra) < Math.min(totalToll(bfs), totalToll(dfs));
  return bfs.length > 1 && dfs.length > bfs.length && isCheapest;
}

/** Returns the suitable questions among some random pairs of nodes, the farthest apart first. */
function sampleQuestions(map: Graph, random: Random): RouteQuestion[] {
  const questions = Array.from({ length: PAIRS_PER_MAP }, () => {
    const start = random.below(map.order);
    const end = random.below(map.order);
    return {
      map,
      start,
      end,
      routes: ROUTE_SEARCHES.map(({ search }) => search(map, start, end)!),
    };
  });
  return questions.filter(hasDistinctRoutes).sort((a, b) =>
    b.routes[0].length - a.routes[0].length
  );
}

function routesKey({ map, start, routes }: RouteQuestion): string {
  return routes.map((legs) => map.name(start) + legs.map(({ to }) => map.name(to)).join("")).join();
}

/** Returns each road in the form `a-b 3`, in alphabetical order. */
export function formatRoads(map: Graph): string[] {
  return [...map.edges()]
    .map(([from, to, toll]) => `${[map.name(from), map.name(to)].sort().join("-")} ${toll}`)
    .sort();
}

/** Yields exercises of which no two have the same map or the same answer. */
export function* generateExercises(
  nodeCount: number,
  seed: number,
): Generator<SearchExercise, never> {
  const random = new Random(seed);
  const usedMaps = new Set<string>();
  const usedAnswers = new Set<string>();
  for (let failures = 0; failures < MAX_FAILED_MAPS;) {
    failures++;
    const map = generateMap(nodeCount, random);
    const mapKey = formatRoads(map).join();
    const question = sampleQuestions(map, random).find((one) => !usedAnswers.has(routesKey(one)));
    if (!question || usedMaps.has(mapKey)) continue;
    const board = new Board(map, { ...PAGE, tolls: true, placement: townPlacement(nodeCount) });
    if (!board.showsWholeGraph) continue;
    usedMaps.add(mapKey);
    usedAnswers.add(routesKey(question));
    failures = 0;
    yield { ...question, drawing: board.draw() };
  }
  const found = formatCount(usedMaps.size, "different exercise");
  throw new LimitError(`found only ${found} on ${nodeCount} nodes; try more nodes`);
}
