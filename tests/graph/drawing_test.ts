import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { displayWidth } from "../../lib/base/width.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { between, check, family, seeds } from "../support/properties.ts";
import { assertDrawn, assertLinesShowGraph, labelLookup, parseBoard } from "./drawing_parser.ts";

function buildGraph(names: string[], edges: number[][], isDirected = false) {
  const builder = new GraphBuilder(isDirected);
  for (const name of names) builder.vertex(name);
  for (const [from, to, toll] of edges) builder.addEdge(from, to, toll);
  return builder.build();
}

function numberNames(order: number) {
  return Array.from({ length: order }, (_, v) => String(v));
}

function assertFits(lines: string[], columns: number, rows: number) {
  const drawing = lines.join("\n");
  assert(lines.length <= rows, `more than ${rows} rows:\n${drawing}`);
  assert(lines.every((line) => displayWidth(line) <= columns), `over ${columns} wide:\n${drawing}`);
  assert(!lines.some((line) => /\p{Cc}/u.test(line)), `a control character in:\n${drawing}`);
}

/** Asserts that a full-width mark on every vertex moves nothing, and the drawing still fits. */
function assertMarksMoveNothing(board: Board, graph: Graph, options: { tolls: boolean }) {
  const read = (lines: string[]) => parseBoard(lines, labelLookup(graph), options);
  const marked = board.draw(new Map(graph.names().map((_, v) => [v, "[C]"])));
  assertFits(marked, 79, 17);
  const { arcs, positions } = read(board.draw());
  for (const position of positions.values()) position.mark = "[C]";
  assertEquals(read(marked), { arcs, positions });
}

const NAME_STYLES = [
  (v: number) => String(v),
  (v: number) => String.fromCharCode(97 + v),
  (v: number) => `${["old", "new", "far"][v % 3]} mill ${v}`,
  (v: number) => `${String.fromCodePoint(0x6771 + v)}京😀`,
  (v: number) => `the_very_long_street_number_${v}`,
  (v: number) => `be\u0301ll\x1b[${v}m─\n`,
];

Deno.test("the edges, tolls and directions of a random sparse graph are drawn correctly", async () => {
  const cases = fc.record({
    order: between(1, 14),
    nameStyle: between(0, NAME_STYLES.length - 1),
    maxToll: fc.constantFrom(0, 1, 9, 120),
    isDirected: fc.boolean(),
    seed: seeds,
  });
  await check(cases, 24, ({ order, nameStyle, maxToll, isDirected, seed }) => {
    const random = new Random(seed);
    const edges = Array.from({ length: Math.floor(1.4 * order) }, (_, i) => {
      const from = i % order;
      return [from, random.below(order), 1 + random.below(maxToll)];
    }).filter(([from, to]) => from !== to);
    const graph = buildGraph(
      numberNames(order).map((_, v) => NAME_STYLES[nameStyle](v)),
      edges,
      isDirected,
    );
    const tolls = maxToll > 0;
    const board = new Board(graph, { tolls });
    assertLinesShowGraph(board.draw(), graph, labelLookup(graph), tolls);
    assert(board.showsWholeGraph);
    assertMarksMoveNothing(board, graph, { tolls });
  });
});

Deno.test("well-known graphs are drawn with few crossings", () => {
  const maxCrossings = {
    "petersen": 2,
    "dodecahedron": 0,
    "hypercube:3": 0,
    "heawood": 3,
    "tree:30": 0,
  };
  for (const [spec, max] of Object.entries(maxCrossings)) {
    const board = new Board(family(spec));
    assertDrawn(board, family(spec));
    const crossings = board.draw().join("\n").match(/[─╭╰]│/g) ?? [];
    assert(crossings.length <= max, `${spec} has ${crossings.length} crossings`);
  }
});

Deno.test("paths, cycles, wheels and stars of any size up to 30 are drawn correctly", async () => {
  const cases = fc.tuple(between(4, 30), fc.constantFrom("path", "cycle", "wheel", "star"));
  await check(cases, 14, ([order, shape]) => {
    const rim = numberNames(order - 1).map((_, v) => [v + 1, (v + 1) % (order - 1) + 1]);
    const spokes = rim.map(([v]) => [0, v]);
    const graph = shape === "path" || shape === "cycle"
      ? family(`${shape}:${order}`)
      : buildGraph(numberNames(order), shape === "star" ? spokes : [...spokes, ...rim]);
    assertDrawn(new Board(graph), graph);
  });
});

Deno.test("grids, tori and chessboards are drawn as rows of squares", async () => {
  const kinds = fc.constantFrom("grid", "torus", "king", "queen", "knight", "rook");
  await check(fc.tuple(kinds, between(3, 12), between(3, 12)), 60, ([kind, rows, columns]) => {
    const graph = family(`${kind}:${rows}x${columns}`);
    const board = new Board(graph);
    assertDrawn(board, graph);
    const { positions } = parseBoard(board.draw(), (name) => graph.indexOf(name));
    assertEquals(new Set([...positions.values()].map(({ y }) => y)).size, rows);
    assertFits(board.draw(new Map(graph.names().map((_, v) => [v, "[C]"]))), 79, 17);
  });
});

Deno.test("a grid with a missing edge, tolls or arrows is not drawn as a plain grid", () => {
  const edges = [...family("grid:3x4").edges()];
  const variants = [
    buildGraph(numberNames(12), edges.slice(1)),
    buildGraph(numberNames(12), edges.map(([from, to], i) => [from, to, i])),
    buildGraph(numberNames(12), edges, true),
  ];
  for (const graph of variants) assertDrawn(new Board(graph, { tolls: true }), graph);
});

Deno.test("the test parser detects a wrong edge, toll or arrow", () => {
  const graph = buildGraph(["ant", "bee", "cat"], [[0, 1, 4], [1, 0, 4], [1, 2, 7]], true);
  const read = (line: string) =>
    assertLinesShowGraph([line], graph, (name) => graph.indexOf(name), true);
  read("ant──4──bee──7─►cat");
  for (const wrong of ["ant──5──bee──7─►cat", "ant──4──bee◄─7──cat", "ant──4─ bee──7─►cat"]) {
    assertThrows(() => read(wrong), Error, wrong);
  }
});

Deno.test("automatic layout gives the same drawing on every run and every machine", () => {
  assertEquals(new Board(family("hypercube:3")).draw(), [
    "╭─(0)───────(1)────╮",
    "│  │         │     │",
    "│  │         │     │",
    "│ (2)───────(3)    │",
    "│  │         │     │",
    "│  │         │     │",
    "│ (6)───────(7)    │",
    "│  │         │     │",
    "│  │         │     │",
    "╰─(4)───────(5)────╯",
  ]);
});

Deno.test("placed vertices keep their horizontal and vertical order", () => {
  const graph = family("tree:7");
  const placement = [[0, 0], [10, 0], [20, 0], [20, 50], [10, 50], [0, 50], [30, 25]] as const;
  const board = new Board(graph, { placement });
  assertDrawn(board, graph);
  const { positions } = parseBoard(board.draw(), (name) => graph.indexOf(name));
  placement.forEach(([ax, ay], a) =>
    placement.forEach(([bx, by], b) => {
      assertEquals(Math.sign(positions.get(a)!.x - positions.get(b)!.x), Math.sign(ax - bx));
      assertEquals(Math.sign(positions.get(a)!.y - positions.get(b)!.y), Math.sign(ay - by));
    })
  );
});

Deno.test("vertices placed on one point are still drawn apart", () => {
  const graph = family("petersen");
  assertDrawn(new Board(graph, { placement: numberNames(10).map(() => [3, 3]) }), graph);
});

Deno.test("long names get a legend, and long marks are listed in full", () => {
  const graph = buildGraph(["the_lighthouse_at_the_point", "inn"], [[0, 1]]);
  const board = new Board(graph);
  assertEquals(board.draw(new Map([[0, "C"], [1, "[C1C2]"]])), [
    "the:C─────inn[C+",
    "the=the_lighthouse_at_the_point",
    "In full: inn[C1C2]",
  ]);
  assertEquals(board.legend(), ["the=the_lighthouse_at_the_point"]);
});

Deno.test("a dense graph is shown as lists of neighbours", () => {
  const board = new Board(family("complete:10"));
  assert(!board.showsWholeGraph);
  assertEquals(board.draw(new Map([[2, "[C]"], [7, "[R]"]])), [
    "2[C] has 9 exits: 0, 1, 3, 4, 5, 6, 7[R], 8, 9",
    "Every place is joined to every other.",
  ]);
  assertEquals(new Board(family("paley:17")).draw(new Map([[2, "[C]"], [7, "[R]"]])), [
    "2[C] has 8 exits: 0, 1, 3, 4, 6, 10, 11, 15",
    "7[R] has 8 exits: 3, 5, 6, 8, 9, 11, 15, 16",
  ]);
  const [line] = new Board(family("complete:200"), { rows: 1 }).draw(new Map([[199, "[R]"]]), [0]);
  assert(/^0 has 199 exits: 199\[R\], 1, 2, .* and \d+ more$/.test(line), line);
});

Deno.test("a neighbourhood shows tolls, directions and the neighbours' neighbours", () => {
  const graph = buildGraph(
    ["a", "b", "c", "d"],
    [[0, 1, 12], [1, 0, 12], [0, 2, 3], [2, 3, 1]],
    true,
  );
  assertEquals(new Board(graph, { tolls: true }).drawAround([0, 3], new Map([[3, "#"]])), [
    "a",
    " ├─12─ b",
    " ╰─3─► c   then d#",
    "d# has no exit",
  ]);
});

Deno.test("a large board shows the squares around the pieces", () => {
  for (const spec of ["grid:200x200", "torus:200x200", "king:200x200", "knight:200x200"]) {
    const graph = family(spec);
    const board = new Board(graph);
    for (const center of [0, 20_100, 39_999]) {
      const lines = board.draw(new Map([[center, "[R]"]]));
      assertFits(lines, 79, 17);
      assert(lines.pop()!.startsWith(`Around ${center}, on a `));
      const shown = lines.join(" ").match(/\d+/g)!.map(Number);
      assert([center, ...graph.neighbors(center)].every((vertex) => shown.includes(vertex)));
    }
  }
});

Deno.test("a board never exceeds its size", async () => {
  const specs = fc.constantFrom(
    "grid:6x6",
    "torus:30x30",
    "king:40x9",
    "complete:30",
    "path:6",
    "tree:900",
  );
  const cases = fc.tuple(specs, between(1, 100), between(1, 30), between(1, 35), seeds);
  await check(cases, 120, ([spec, columns, rows, pieces, seed]) => {
    const graph = family(spec);
    const random = new Random(seed);
    const marks = new Map(numberNames(pieces).map(() => [random.below(graph.order), "[C\x07C]"]));
    const board = new Board(graph, { columns, rows, tolls: seed % 2 === 0 });
    assertFits(board.draw(marks), columns, rows);
    assertFits(board.drawAround([graph.order - 1], marks), columns, rows);
  });
});
