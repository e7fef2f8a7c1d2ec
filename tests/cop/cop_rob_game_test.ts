import { assertEquals, assertThrows } from "@std/assert";
import { CopRobGame } from "../../lib/mod.ts";

function example(limit = 10) {
  const printed: string[] = [];
  const game = new CopRobGame(limit, (line) => printed.push(line));
  for (const name of "abcd") game.createVertex(name);
  for (const [a, b] of ["ab", "bc", "ca", "cd"]) game.createEdge(a, b);
  const display = () => {
    game.display();
    return printed.splice(0);
  };
  return { game, display };
}

Deno.test("the exercise's example gives the specified output", () => {
  const { game, display } = example();
  assertEquals([game.placePlayer("C", "c"), game.placePlayer("R", "a")], [true, true]);
  assertEquals(game.winCheck(), "X");
  assertEquals(game.movePlayer("C", "a"), true);
  assertEquals(game.winCheck(), "C");
  assertEquals(display(), [
    "Cop: a Robber: a",
    "Vertices: a, b, c, d",
    "Edges: (a,b) (b,c) (c,a) (c,d)",
  ]);
});

Deno.test("the limit is a positive integer", () => {
  for (const limit of [0, -1, 1.5, NaN, Infinity, "3" as never]) {
    assertThrows(() => new CopRobGame(limit), RangeError, "positive integer");
  }
});

Deno.test("repeated vertices and bad edges change nothing", () => {
  const { game, display } = example();
  const before = display();
  game.createVertex("a");
  for (const [a, b] of ["aa", "az", "za", "ab", "ba"]) assertEquals(game.createEdge(a, b), false);
  assertEquals(display(), before);
  assertEquals(game.createEdge("d", "a"), true);
  assertEquals(display()[2], `${before[2]} (d,a)`);
});

Deno.test("players can be placed again until the first move", () => {
  const { game, display } = example();
  assertEquals([display()[0], game.winCheck()], ["Cop not placed. Robber not placed.", "X"]);
  assertEquals([game.placePlayer("X", "a"), game.placePlayer("C", "z")], [false, false]);
  game.placePlayer("R", "a");
  assertEquals(display()[0], "Cop not placed. Robber: a");
  assertEquals(game.movePlayer("R", "b"), false);
  assertEquals([game.placePlayer("C", "b"), game.placePlayer("C", "d")], [true, true]);
  game.movePlayer("C", "d");
  assertEquals([game.placePlayer("C", "a"), display()[0]], [false, "Cop: d Robber: a"]);
});

Deno.test("a move is accepted only after placement, in turn, and along an edge or in place", () => {
  const { game, display } = example();
  game.placePlayer("C", "d");
  assertEquals(game.movePlayer("C", "c"), false);
  game.placePlayer("R", "a");
  for (const [who, to] of ["Rb", "Cb", "Cz", "Xc"]) assertEquals(game.movePlayer(who, to), false);
  assertEquals(display()[0], "Cop: d Robber: a");
  assertEquals([game.movePlayer("C", "c"), game.movePlayer("C", "c")], [true, false]);
  assertEquals([game.movePlayer("R", "c"), game.winCheck()], [true, "C"]);
  assertEquals(game.movePlayer("C", "d"), false);
});

Deno.test("the robber wins once the moves exceed the limit, unless that move captures", () => {
  for (const [last, winner] of ["cR", "aC"]) {
    const { game } = example(2);
    game.placePlayer("C", "d");
    game.placePlayer("R", "a");
    game.movePlayer("C", "c");
    game.movePlayer("R", "a");
    assertEquals(game.winCheck(), "X");
    game.movePlayer("C", last);
    assertEquals([game.winCheck(), game.movePlayer("R", "b")], [winner, false]);
  }
});
