import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError, LimitError } from "../../lib/base/errors.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { family } from "../support/properties.ts";

const range = (count: number) => [...Array(count).keys()];

function assertAdjacency(spec: string, order: number, joins: (a: number, b: number) => boolean) {
  const graph = family(spec);
  assertEquals(
    range(graph.order).map((v) => graph.neighbors(v).join()),
    range(order).map((a) => range(order).filter((b) => a !== b && joins(a, b)).join()),
    spec,
  );
}

const countCommonNeighbors = (graph: Graph, a: number, b: number) =>
  graph.neighbors(a).filter((v) => graph.hasEdge(b, v)).length;

Deno.test("families have the expected numbers of vertices and edges", () => {
  for (
    const [spec, order, size] of [
      ["heawood", 14, 21],
      ["hoffman-singleton", 50, 175],
      ["cycle:5", 5, 5],
      ["complete:5", 5, 10],
      ["torus:3x4", 12, 24],
      ["tree:30", 30, 29],
      ["random:6,1", 6, 15],
      ["random:6,0", 6, 0],
      ["g6:IheA@GUAo", 10, 15],
    ] as const
  ) assertEquals([family(spec).order, family(spec).size], [order, size], spec);
});

Deno.test("each piece moves by its rule, on squares numbered row by row", () => {
  const rules: Record<string, (down: number, across: number) => boolean> = {
    rook: (down, across) => down * across === 0,
    queen: (down, across) => down * across === 0 || down === across,
    king: (down, across) => down < 2 && across < 2,
    knight: (down, across) => down * across === 2,
    grid: (down, across) => down + across === 1,
  };
  for (const [name, rule] of Object.entries(rules)) {
    for (const [rows, columns] of [[1, 1], [1, 5], [5, 1], [2, 3], [6, 4]]) {
      const row = (v: number) => Math.floor(v / columns);
      assertAdjacency(
        `${name}:${rows}x${columns}`,
        rows * columns,
        (a, b) => rule(Math.abs(row(a) - row(b)), Math.abs(a % columns - b % columns)),
      );
    }
  }
});

Deno.test("tori, circulants and Kneser graphs follow their definitions", () => {
  const cycleDistance = (a: number, b: number, n: number) =>
    Math.min((a - b + n) % n, (b - a + n) % n);
  const cells = range(2).flatMap((x) => range(3).flatMap((y) => range(4).map((z) => [x, y, z])));
  assertAdjacency("torus:2x3x1x4", 24, (a, b) => {
    const [x, y, z] = [2, 3, 4].map((side, i) => cycleDistance(cells[a][i], cells[b][i], side));
    return x + y + z === 1;
  });
  assertAdjacency(
    "circulant:12,1,6,8,11",
    12,
    (a, b) => [1, 4, 6].includes(cycleDistance(a, b, 12)),
  );
  for (const [n, k] of [[5, 2], [7, 3], [6, 3], [4, 1], [5, 4], [3, 3]]) {
    const sets = range(2 ** n).filter((set) => set.toString(2).replaceAll("0", "").length === k);
    assertAdjacency(`kneser:${n},${k}`, sets.length, (a, b) => (sets[a] & sets[b]) === 0);
  }
});

Deno.test("Paley graphs are strongly regular, and two points of a plane share one line", () => {
  assertAdjacency("paley:13", 13, (a, b) => range(13).some((x) => (a + x * x) % 13 === b));
  for (const order of [5, 9, 17, 25, 81]) {
    const graph = family(`paley:${order}`);
    for (const a of range(order)) {
      for (const b of range(a)) {
        assertEquals(
          countCommonNeighbors(graph, a, b),
          (order - 1) / 4 - Number(graph.hasEdge(a, b)),
        );
      }
    }
  }
  for (const prime of [2, 3, 5]) {
    const graph = family(`plane:${prime}`);
    const points = prime * prime + prime + 1;
    assertEquals([graph.order, graph.size], [2 * points, points * (prime + 1)]);
    assert(
      range(points).every((a) => range(a).every((b) => countCommonNeighbors(graph, a, b) === 1)),
    );
  }
});

Deno.test("a family refuses wrong parameters, and too large a graph before building it", () => {
  for (
    const [spec, cause] of [
      ["grid:3", "grid:RxC"],
      ["paley:1", "4k+1"],
      ["paley:7", "4k+1"],
      ["paley:21", "4k+1"],
      ["plane:4", "prime"],
      ["kneser:2,3", "K <= N"],
      ["circulant:5,10", "multiples"],
      ["g6:", "g6:TEXT"],
      ["g6:D?", "graph6 for 5 vertices"],
    ]
  ) assertThrows(() => family(spec), InputError, cause);
  const huge = `grid:99999x99999 complete:100000 hypercube:5000 random:1000000,0.5 queen:999x999
    torus:200x200x200 kneser:9999999999,999999999 kneser:200,2 paley:1000033 plane:1009`;
  for (const spec of huge.split(/\s+/)) {
    assertThrows(() => family(spec), LimitError, "the limit is");
  }
});
