import { LimitError } from "../../base/errors.ts";
import { Random } from "../../base/random.ts";
import { formatCount } from "../../base/format.ts";
import { Board } from "../../graph/drawing/board.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";
import type { Leg } from "../../graph/routes.ts";
import { roadMap, townPlacement } from "../../spy/generator/road_map.ts";
import { SEARCHES, totalToll } from "../../spy/text/route_report.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
export const FEWEST_NODES = 5;
export const MOST_NODES = LETTERS.length;
const DEAREST_TOLL = 9;
const MAPS_TRIED = 2000;
const PAIRS_TRIED = 30;
/** What a printed page has room for. */
const PAGE = { columns: 76, rows: 24, markWidth: 1 };

interface Question {
  readonly start: number;
  readonly end: number;
  /** In the order of `SEARCHES`. */
  readonly routes: readonly (readonly Leg[])[];
}

/** One student's map, with a start and an end between which the three searches all differ. */
export interface Exercise extends Question {
  readonly map: Graph;
  readonly placement: Placement;
  readonly picture: readonly string[];
}

/** Tolls owe nothing to length here, so that the cheapest route cannot be told by eye. */
function letteredMap(nodes: number, random: Random): Graph {
  const builder = new GraphBuilder();
  for (const letter of random.shuffled(LETTERS.slice(0, nodes))) builder.vertex(letter);
  for (const [from, to] of roadMap(nodes, random).edges()) {
    builder.addEdge(from, to, 1 + random.below(DEAREST_TOLL));
  }
  return builder.build();
}

function answerOf(map: Graph, { start, routes }: Question): string[] {
  return routes.map((legs) => map.name(start) + legs.map(({ to }) => map.name(to)).join(""));
}

/** Each search must be seen to do its own job: DFS goes further, and Dijkstra's pays less. */
function isTelling({ routes: [bfs, dfs, dijkstra] }: Question): boolean {
  const isCheapest = totalToll(dijkstra) < Math.min(totalToll(bfs), totalToll(dfs));
  return bfs.length > 1 && dfs.length > bfs.length && isCheapest;
}

/** The telling ones among some random pairs of nodes, those farthest apart first. */
function questionsOn(map: Graph, random: Random): Question[] {
  const questions = Array.from({ length: PAIRS_TRIED }, (): Question => {
    const [start, end] = [random.below(map.order), random.below(map.order)];
    return { start, end, routes: SEARCHES.map(({ search }) => search(map, start, end)!) };
  });
  return questions.filter(isTelling).sort((a, b) => b.routes[0].length - a.routes[0].length);
}

/** Makes exercises of which no two share a map or an answer. */
export class ExerciseMaker {
  readonly #nodes: number;
  readonly #random: Random;
  readonly #maps = new Set<string>();
  readonly #answers = new Set<string>();

  constructor(nodes: number, seed: number) {
    this.#nodes = nodes;
    this.#random = new Random(seed);
  }

  next(): Exercise {
    for (let tried = 0; tried < MAPS_TRIED; tried++) {
      const exercise = this.#attempt();
      if (exercise) return exercise;
    }
    const found = formatCount(this.#maps.size, "different exercise");
    throw new LimitError(`found only ${found} on ${this.#nodes} nodes; try more nodes`);
  }

  #attempt(): Exercise | undefined {
    const map = letteredMap(this.#nodes, this.#random);
    const roads = roadWords(map).join();
    const question = questionsOn(map, this.#random)
      .find((question) => !this.#answers.has(answerOf(map, question).join()));
    if (!question || this.#maps.has(roads)) return undefined;
    const placement = townPlacement(map.order);
    const board = new Board(map, { ...PAGE, tolls: true, placement });
    if (!board.isWhole) return undefined;
    this.#maps.add(roads);
    this.#answers.add(answerOf(map, question).join());
    return { ...question, map, placement, picture: board.draw() };
  }
}

/** Each road as `a-b 3`, in alphabetical order. */
export function roadWords(map: Graph): string[] {
  return [...map.edges()]
    .map(([from, to, toll]) => `${[map.name(from), map.name(to)].sort().join("-")} ${toll}`)
    .sort();
}
