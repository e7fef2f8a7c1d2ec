import { assert, assertEquals } from "@std/assert";
import { Board } from "../../lib/graph/drawing/board.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { projectText } from "../support/cli.ts";
import { family } from "../support/properties.ts";

const MARKS = new Map([[0, "[C]"], [1, "*"]]);

/** Checks that each position covers its vertex's label and mark. Returns the vertices found. */
function checkPositions(board: Board): number[] {
  const { lines, positions } = board.drawWithPositions(MARKS, [0]);
  for (const { id, x, y, width } of positions) {
    const text = lines[y].slice(x, x + width).replace(/[()]/g, "");
    assertEquals(text, board.labelOf(id) + (MARKS.get(id) ?? ""));
  }
  return positions.map(({ id }) => id).sort((a, b) => a - b);
}

Deno.test("a whole drawing has one position for each vertex, and the lines of draw", () => {
  const city = readAreaWithPlacement(projectText("data/area4.txt"));
  const drawings: [Graph, Board][] = [
    [city.map, new Board(city.map, { placement: city.placement, tolls: true })],
    ...["petersen", "grid:4x5", "cycle:6"].map((name) => family(name))
      .map((graph): [Graph, Board] => [graph, new Board(graph)]),
  ];
  for (const [graph, board] of drawings) {
    assertEquals(checkPositions(board), [...graph.names().keys()]);
    const { lines } = board.drawWithPositions(MARKS, [0]);
    assertEquals(lines, board.draw(MARKS, [0]).slice(0, lines.length));
  }
});

Deno.test("part of a large grid has positions, and lists of neighbours have none", () => {
  const shown = checkPositions(new Board(family("grid:40x40")));
  assert(shown.includes(0) && shown.length < 1600);
  const board = new Board(family("complete:30"));
  assertEquals(board.drawWithPositions(MARKS, [0]), {
    lines: board.draw(MARKS, [0]),
    positions: [],
  });
});
