// The areas and configs that the spy checker gives to a submission.
import type { WeightedGraph } from "../../../graph/graph.ts";
import { readAreaGraph } from "../../../spy/rules/area.ts";
import { formatConfigLines, type SpyConfig } from "../../../spy/rules/config.ts";

/** The nodes of each area are named so that the course's random numbers put the player here. */
export const START_NODE = "ash";

const DEFAULT_CONFIG: SpyConfig = {
  // 0 would also mean "never", but the course's spy divides by this number.
  revealSpy: 99,
  moves: 20,
  budget: 500,
  spycams: 2,
  unit: "coin",
  cost: 7,
};

/** An area with its config. No message contains a node's name, so any reply can be searched. */
export class TestArea {
  readonly map: WeightedGraph;
  /** The content of the files, in the order of the program's arguments. */
  readonly files: Readonly<Record<string, string>>;

  /** By default the nodes are in alphabetical order, so sorting them does not change the start. */
  constructor(
    readonly roads: readonly string[],
    readonly config = DEFAULT_CONFIG,
    readonly nodes = [...new Set(roads.flatMap((road) => road.split(" ", 2)))].sort(),
  ) {
    const areaText = ["NODES", ...nodes, "EDGES", ...roads].join("\n");
    this.map = readAreaGraph(areaText);
    this.files = { "config.txt": formatConfigLines(config).join("\n"), "area.txt": areaText };
  }

  with(changes: Partial<SpyConfig>): TestArea {
    return new TestArea(this.roads, { ...this.config, ...changes });
  }

  /** Returns the nodes that a text mentions, in order. */
  findNodes(text: string): string[] {
    return text.toLowerCase().split(/[^a-z]+/).filter((word) => this.nodes.includes(word));
  }
}

/** The spy starts on birch. While the player follows him round, he has only one move each turn. */
export const RING = new TestArea(["ash birch 3", "birch cedar 4", "cedar alder 5", "alder ash 6"]);
export const FREE_RING = new TestArea(["ash birch 1", ...RING.roads.slice(1)]);
export const DEAD_END = new TestArea(["ash birch 3", "birch cedar 4"]);
export const TRIANGLE = new TestArea(["ash birch 2", "birch cedar 3", "ash cedar 12"]);
export const UNSORTED = new TestArea(TRIANGLE.roads, DEFAULT_CONFIG, ["cedar", "ash", "birch"]);
/** Neither the order of its roads nor the order of their tolls is alphabetical. */
export const SQUARE = new TestArea([
  "ash cedar 2",
  "ash birch 5",
  "cedar alder 3",
  "birch alder 4",
]);
/** A search finds its cheapest routes only after more expensive ones. */
export const GROVE = new TestArea([
  "ash oak 2",
  "ash cedar 9",
  "oak birch 3",
  "cedar fir 3",
  "birch cedar 2",
  "birch elm 15",
  "fir elm 4",
]);
/** It has dead ends, names with the same initial, and ties that occur deep in a search. */
export const WOOD = new TestArea([
  "ash aspen 2",
  "ash acacia 7",
  "ash alder 9",
  "aspen alder 3",
  "alder yew 4",
  "aspen elm 13",
  "fir oak 6",
  "yew fir 2",
  "elm fir 3",
  "elm oak 20",
]);
