import { assert, assertEquals, assertMatch } from "@std/assert";
import { displayWidth } from "../../lib/base/width.ts";
import { GAME } from "../../lib/cop/mod.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import type { Scene } from "../../lib/play/scene.ts";
import { COMBINATIONS } from "../support/cop_rules.ts";
import { RESOURCES, startTestGame, TERMINAL } from "../support/games.ts";
import { family } from "../support/properties.ts";
import { copGame, pathThrough } from "./games.ts";

type TestGame = ReturnType<typeof copGame>;

const SIZE = { columns: 79, rows: 16 };

function listStyles(scene: Scene): string[] {
  return scene.board!(SIZE).places.flatMap(({ id, style }) => style ? [`${id} ${style}`] : []);
}

function choicesOf({ controller }: TestGame) {
  const scene = controller.scene();
  scene.board!(SIZE);
  return scene.choices!();
}

/** Plays each of the first piece's options, with the other pieces' defaults, and undoes it. */
function assertOptionsWork(game: TestGame): void {
  const { prefix = "", pieces: [first, ...others], actions = [] } = choicesOf(game);
  const defaults = others.map(({ options, defaultIndex }) => options[defaultIndex!].text);
  for (const { text, place } of first.options) {
    assertEquals(game.type(prefix + [text, ...defaults].join(" ")).error, undefined, text);
    const { move } = game.controller.match.playedMoves.at(-1)!;
    assertEquals((move as { to: number[] }).to[0], place);
    game.type("undo");
  }
  for (const action of actions) {
    assertEquals(game.type(action).error, undefined);
    game.type("undo");
  }
}

Deno.test("the board marks and styles the pieces, the moves and the guarded vertices", () => {
  const game = copGame("grid:3x3", { play: "both" }, TERMINAL);
  game.type("0; 5");
  assertEquals(game.type("1").output, ["The cop moves from 0 to 1."]);
  const scene = game.controller.scene();
  const marks = scene.board!(SIZE).lines.join("\n").match(/\d(\[\w+\]|[*!])+/g);
  assertEquals(marks, ["1[C]", "2*!", "4*!", "5[R]*", "8*"]);
  assertEquals(
    listStyles(scene).join(),
    "0 lastMove,1 opponent,2 danger,4 danger,5 own,8 reachable",
  );
  assertEquals(scene.panel!(), ["Cop: 1", "Robber: 5"]);
  assertEquals(game.type("neighbors 4").output, ["Neighbors of 4: 1 (cop), 3, 5 (robber), 7"]);
});

Deno.test("every option and action is a legal move, under every combination of rules", () => {
  for (const options of COMBINATIONS) {
    const rules = CopRules.of(options);
    const graph = rules.properties.isDirected ? family("cycle:12").asDirected() : "cycle:12";
    const game = copGame(graph, { cops: 2, play: "both", rules }, TERMINAL);
    for (const line of ["0 1", "6", "auto", "auto"]) {
      if (game.view().outcome) break;
      assertOptionsWork(game);
      game.type(line);
    }
  }
});

Deno.test("options work for names that need quotes or are commands", () => {
  const graph = pathThrough("hint", "a b", "a,b", "go", "stay", "x;y", "l1\nl2", "menu", '["a"]');
  for (const cops of [1, 2]) assertOptionsWork(copGame(graph, { cops, play: "both" }, TERMINAL));
  const game = copGame(graph, { play: "both" }, TERMINAL);
  game.type("go; menu");
  assertEquals(choicesOf(game).actions, ["pass"]);
});

Deno.test("placement begins in the middle, and offers few starts on a huge graph", () => {
  const firstStart = (spec: string) => {
    const { pieces: [piece] } = choicesOf(copGame(spec, { play: "both", level: "easy" }, TERMINAL));
    assertEquals(piece.from, undefined);
    assert(piece.options.length <= 400);
    return piece.options[piece.defaultIndex!].text;
  };
  assertEquals(["grid:5x5", "grid:101x101", "path:5001"].map(firstStart), ["12", "5100", "2500"]);
  const game = copGame("path:7", { play: "both" }, TERMINAL);
  game.type("3");
  const [{ options, defaultIndex }] = choicesOf(game).pieces;
  assertMatch(options[defaultIndex!].text, /^[15]$/);
});

Deno.test("the board and the summary fit their sizes, and the opening fits the log", () => {
  for (const spec of ["grid:8x8", "grid:40x40", "king:8x8", "complete:60", "cycle:8"]) {
    const game = copGame(spec, { cops: 2, play: "cop", level: "normal" }, TERMINAL);
    assert(game.opening.length <= 4, spec);
    game.type("0");
    const scene = game.controller.scene();
    const { lines } = scene.board!(SIZE);
    assert(lines.length <= SIZE.rows, spec);
    const texts = [...lines, scene.summary!(SIZE.columns)!];
    assert(texts.every((line) => displayWidth(line) <= SIZE.columns), spec);
  }
});

Deno.test("if the graph is too large to draw, each cop's direction to the robber is shown", () => {
  const game = copGame("path:500", { cops: 2, play: "both" }, TERMINAL);
  game.type("10 400; 300");
  assertEquals(
    game.controller.scene().board!(SIZE).lines.at(-1),
    "Steps to the robber: 100 from 400 via 399, 290 from 10 via 11",
  );
});

Deno.test("a team's legal moves are shortened by removing commas before removing moves", () => {
  const game = copGame("knight:8x8", { cops: 2, play: "both" }, TERMINAL);
  game.type("12 17; 63");
  assertEquals(
    game.controller.scene().summary!(79),
    "Legal moves from 12: 12 2 6 18 22 27 29 | from 17: 17 0 2 11 27 32 34",
  );
});

Deno.test("the key has the names of abbreviated labels near the pieces", () => {
  const names = [..."abcdefghijkl"].map((letter) => `${letter}${"-street".repeat(12)}`);
  const game = copGame(pathThrough(...names), { play: "both" }, TERMINAL);
  game.type(names[0]);
  const key = game.controller.scene().board!(SIZE).key!;
  assertEquals(key.filter((entry) => entry.includes("=")), [`ast=${names[0]}`, `bst=${names[1]}`]);
});

Deno.test("a puzzle's review shows each move in its own turn, with the value of the player's", () => {
  const game = startTestGame(GAME.ladder.levels[0].start(() => 1, RESOURCES), TERMINAL);
  game.type("b2; a2; auto; auto");
  const steps = game.controller.reviewSteps();
  const statuses = steps.map(({ scene }) => scene.status!());
  assertEquals(statuses.slice(0, 3).map(([turn]) => turn[5]), ["1", "1", "2"]);
  assertMatch(statuses[2][1], /but the game ends first$/);
  assertMatch(steps[2].caption, /from b2 to a2/);
  assert(listStyles(steps[2].scene).some((style) => style.endsWith("lastMove")));
  assertEquals(game.controller.scene().status!(), ["The robber wins", "Turn 4 of 4"]);
});

Deno.test("a terminal is told how the limit gives the turns, and sees the computer's game", () => {
  const { opening } = copGame("path:5", { moveLimit: 10, play: "none" }, TERMINAL);
  assert(
    opening.includes("A turn is a move by each side, so turn 6 passes the limit of 10 moves."),
  );
  assertMatch(opening.at(-2)!, /^The cop moves from \d to \d\.$/);
  assertEquals(opening.at(-1), "The robber is caught. The cop wins.");
});
