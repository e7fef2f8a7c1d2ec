import type { Random } from "../../base/random.ts";
import { UnionFind } from "../../base/union_find.ts";
import type { Placement } from "../../graph/drawing/placement.ts";
import { writeGraph } from "../../graph/formats/write_graph.ts";
import type { Graph } from "../../graph/graph.ts";
import { GraphBuilder } from "../../graph/graph_builder.ts";

const CONSONANTS = "b br c cr d f g gl h k l m n p r s st t th v w".split(" ");
const VOWELS = "a a e e i o o u".split(" ");
const SUFFIXES = "by den fell ford gate ham ley mere moor ney ton well wick worth".split(" ");

// The probability that a road is added although its ends are already connected.
const STRAIGHT_ROAD_CHANCE = 0.6;
const DIAGONAL_ROAD_CHANCE = 0.25;
const TOLL_PER_CELL = 3;
/** A larger map does not fit on any terminal, so its coordinates are not written. */
const MAX_NODES_WITH_COORDINATES = 200;

function randomTownNames(count: number, random: Random): string[] {
  const names = new Set<string>();
  const syllable = (): string => random.pick(CONSONANTS) + random.pick(VOWELS);
  while (names.size < count) {
    const isLong = names.size > 300 || random.chance(0.3);
    const stem = isLong ? syllable() + syllable() : syllable();
    names.add(stem + random.pick(["", "", "l", "n", "r"]) + random.pick(SUFFIXES));
  }
  return [...names];
}

function gridWidth(townCount: number): number {
  return Math.ceil(Math.sqrt(townCount));
}

/** Returns the grid cell of each town in a generated map. */
export function townPlacement(townCount: number): Placement {
  const width = gridWidth(townCount);
  return Array.from({ length: townCount }, (_, town) => [town % width, Math.floor(town / width)]);
}

/**
 * Generates a connected map. Each town is at a random point in its own grid cell. The roads are a
 * random spanning tree of adjacent cells and some extra roads, with tolls proportional to length.
 */
export function generateRoadMap(townCount: number, random: Random): Graph {
  const width = gridWidth(townCount);
  const builder = new GraphBuilder();
  for (const name of randomTownNames(townCount, random)) builder.vertex(name);
  const points = townPlacement(townCount).map((cell) =>
    cell.map((c) => c + 0.8 * random.fraction())
  );
  const candidates: { a: number; b: number; chance: number }[] = [];
  for (let town = 0; town < townCount; town++) {
    const hasEastCell = (town + 1) % width > 0;
    if (hasEastCell) candidates.push({ a: town, b: town + 1, chance: STRAIGHT_ROAD_CHANCE });
    candidates.push({ a: town, b: town + width, chance: STRAIGHT_ROAD_CHANCE });
    // Only one diagonal of each square is a candidate, so that roads do not cross.
    const [a, b] = random.chance(0.5) ? [town, town + width + 1] : [town + 1, town + width];
    if (hasEastCell) candidates.push({ a, b, chance: DIAGONAL_ROAD_CHANCE });
  }
  const components = new UnionFind(townCount);
  for (const { a, b, chance } of random.shuffled(candidates.filter(({ b }) => b < townCount))) {
    if (components.find(a) === components.find(b) && !random.chance(chance)) continue;
    components.join(a, b);
    const dx = points[a][0] - points[b][0];
    const dy = points[a][1] - points[b][1];
    builder.addEdge(a, b, Math.max(1, Math.round(TOLL_PER_CELL * Math.sqrt(dx * dx + dy * dy))));
  }
  return builder.build();
}

/** Returns the text of an area file with coordinates. The node names must not need quotes. */
export function formatAreaWithPlacement(map: Graph, placement: Placement): string {
  const text = writeGraph(map, "area");
  if (map.order > MAX_NODES_WITH_COORDINATES) return text;
  return text + placement.map(([x, y], town) => `# at ${map.name(town)} ${x} ${y}\n`).join("");
}
