// A town is a small map on a grid. Its vertices are named like chess squares, such as b3.
import type { Random } from "../../base/random.ts";
import { components } from "../../graph/distances.ts";
import type { Placement, Point } from "../../graph/drawing/placement.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";

interface Town {
  readonly graph: Graph;
  readonly placement: Placement;
}

const COLUMN_LETTERS = "abcdefgh";
const STREET_CHANCE = 0.8;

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

/** Returns a connected town with most of a grid's edges, and at most one diagonal in each cell. */
export function randomTown(cops: number, random: Random): Town {
  // A large team needs a small town to keep its table small. One cop needs many triangles to win.
  const columns = cops > 3 ? 4 : random.pick([4, 5]);
  const rows = cops > 3 ? 3 : random.pick([3, 4]);
  const diagonalChance = cops === 1 ? 0.6 : 0.15;
  while (true) {
    const roads: string[][] = [];
    const maybeAddRoad = (chance: number, ...ends: Point[]): void => {
      const isInside = ends.every(([x, y]) => x < columns && y < rows);
      if (isInside && random.chance(chance)) roads.push(ends.map(formatSquare));
    };
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++) {
        maybeAddRoad(STREET_CHANCE, [x, y], [x + 1, y]);
        maybeAddRoad(STREET_CHANCE, [x, y], [x, y + 1]);
        const slant = random.below(2);
        maybeAddRoad(diagonalChance, [x + slant, y], [x + 1 - slant, y + 1]);
      }
    }
    const town = buildTown(roads);
    if ([...components(town.graph)].length === 1) return town;
  }
}
