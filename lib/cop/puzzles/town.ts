// A town is a small map on a grid. Its vertices are named like chess squares, such as b3.
import type { Random } from "../../base/random.ts";
import { components } from "../../graph/distances.ts";
import type { Placement, Point } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";

export interface Town {
  readonly graph: Graph;
  readonly placement: Placement;
}

export interface TownShape {
  readonly columns: number;
  readonly rows: number;
  /** The chance of each horizontal or vertical edge. */
  readonly streetChance: number;
  /** The chance that a cell of the grid has a diagonal edge. */
  readonly diagonalChance: number;
}

const COLUMN_LETTERS = "abcdefgh";
const STREET_CHANCE = 0.8;
const STREETS: readonly Point[] = [[1, 0], [0, 1]];
const DIAGONALS: readonly Point[] = [[1, 1], [-1, 1]];
/** The chance that a mutation adds or removes a diagonal, and not a street. */
const DIAGONAL_MUTATION_CHANCE = 0.25;
const MAX_MUTATION_TRIES = 1000;

function formatSquare([column, row]: Point): string {
  return `${COLUMN_LETTERS[column]}${row + 1}`;
}

function parseSquare(name: string): Point {
  return [COLUMN_LETTERS.indexOf(name[0]), Number(name.slice(1)) - 1];
}

/** Each road is a list of squares, each of which is joined to the next. */
export function buildTown(roads: readonly (readonly string[])[]): Town {
  const builder = new GraphBuilder();
  for (const name of roads.flat().sort()) builder.vertex(name);
  for (const road of roads) {
    const vertices = road.map((name) => builder.indexOf(name));
    vertices.slice(1).forEach((to, i) => builder.addEdge(vertices[i], to));
  }
  return { graph: builder.build(), placement: builder.names.map(parseSquare) };
}

/** Returns the shape of a town for a puzzle that has no tier. */
export function smallTownShape(cops: number, random: Random): TownShape {
  // A large team needs a small town to keep its table small. One cop needs many triangles to win.
  const columns = cops > 3 ? 4 : random.pick([4, 5]);
  const rows = cops > 3 ? 3 : random.pick([3, 4]);
  return { columns, rows, streetChance: STREET_CHANCE, diagonalChance: cops === 1 ? 0.6 : 0.15 };
}

function isConnected({ graph }: Town): boolean {
  return [...components(graph)].length === 1;
}

/** Returns a connected town with some of a grid's edges, and at most one diagonal in each cell. */
export function randomTown(shape: TownShape, random: Random): Town {
  const { columns, rows, streetChance, diagonalChance } = shape;
  while (true) {
    const roads: string[][] = [];
    const maybeAddRoad = (chance: number, ...ends: Point[]): void => {
      const isInside = ends.every(([x, y]) => x < columns && y < rows);
      if (isInside && random.chance(chance)) roads.push(ends.map(formatSquare));
    };
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        maybeAddRoad(streetChance, [x, y], [x + 1, y]);
        maybeAddRoad(streetChance, [x, y], [x, y + 1]);
        const slant = random.below(2);
        maybeAddRoad(diagonalChance, [x + slant, y], [x + 1 - slant, y + 1]);
      }
    }
    const town = buildTown(roads);
    if (isConnected(town)) return town;
  }
}

/** Adds or removes one edge. The town stays connected, and a new diagonal replaces one it crosses. */
export function mutateTown(town: Town, random: Random, triesLeft = MAX_MUTATION_TRIES): Town {
  // A town that is one straight road allows no change.
  if (triesLeft === 0) return town;
  const { graph, placement } = town;
  const roads = [...graph.edges()].map(([from, to]) => [graph.name(from), graph.name(to)]);
  const [x, y] = random.pick(placement);
  const [dx, dy] = random.pick(random.chance(DIAGONAL_MUTATION_CHANCE) ? DIAGONALS : STREETS);
  const ends = [formatSquare([x, y]), formatSquare([x + dx, y + dy])];
  if (graph.indexOf(ends[1]) < 0) return mutateTown(town, random, triesLeft - 1);
  // For a horizontal or vertical edge, these are its own ends.
  const crossing = [formatSquare([x + dx, y]), formatSquare([x, y + dy])];
  const joins = (road: string[], pair: string[]): boolean =>
    pair.every((end) => road.includes(end));
  const others = roads.filter((road) => !joins(road, ends) && !joins(road, crossing));
  const changed = buildTown(roads.some((road) => joins(road, ends)) ? others : [...others, ends]);
  const isValid = changed.graph.order === graph.order && isConnected(changed);
  return isValid ? changed : mutateTown(town, random, triesLeft - 1);
}
