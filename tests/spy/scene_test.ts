import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { displayWidth } from "../../lib/base/width.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import type { Scene } from "../../lib/play/scene.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { spyLadder } from "../../lib/spy/mod.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { projectText } from "../support/cli.ts";
import { RESOURCES, startTestGame, TERMINAL } from "../support/games.ts";
import { startGame } from "./games.ts";

/** The space that the board gets on a screen of 80 by 24. */
const BOARD_SIZE = { columns: 79, rows: 16 };

/** Returns the label, the mark and the style of each place, in the order of the nodes. */
function readPlaces(scene: Scene): { label: string; mark: string; style?: string }[] {
  const { lines, places } = scene.board!(BOARD_SIZE);
  return places.toSorted((a, b) => a.id - b.id).map(({ x, y, width, labelWidth, style }) => ({
    label: lines[y].slice(x, x + labelWidth),
    mark: lines[y].slice(x + labelWidth, x + width),
    style,
  }));
}

function readStyles(scene: Scene): Record<string, string | undefined> {
  return Object.fromEntries(readPlaces(scene).map(({ label, style }) => [label, style]));
}

Deno.test("every level's whole map fits 80x24 on every turn, and its labels can be typed", () => {
  for (const play of ["hunter", "spy"] as const) {
    for (const [i, level] of spyLadder({ effort: 300, play }).levels.entries()) {
      const { map } = readAreaWithPlacement(SPY_LEVELS[i].area);
      const { type, view, controller } = startTestGame(level.start(() => 1, RESOURCES), TERMINAL);
      const places = readPlaces(controller.scene());
      assertEquals(places.length, map.order, level.id);
      while (!view().outcome) {
        const scene = controller.scene();
        const { lines } = scene.board!(BOARD_SIZE);
        assert(lines.length <= BOARD_SIZE.rows, level.id);
        assert([...lines, scene.summary!(79)!].every((line) => displayWidth(line) < 80), level.id);
        for (const [node, { label }] of places.entries()) {
          const expected = type(`neighbors ${map.name(node)}`).output;
          assertEquals(type(`neighbors ${label.replace(/[()= ]/g, "")}`).output, expected);
        }
        const { prefix, pieces } = scene.choices!();
        assertEquals(type(prefix + pieces[0].options[0].text).error, undefined);
      }
    }
  }
});

Deno.test("no two labels of the city are alike, and a pipe keeps the short ones", () => {
  const city = projectText("data/area4.txt");
  const labels = readPlaces(startGame("", TERMINAL, {}, city).controller.scene())
    .map(({ label }) => label);
  assertEquals(labels.length, 45);
  for (const [index, label] of labels.entries()) {
    const edits = [...label].map((_, i) => `${label.slice(0, i)}.?${label.slice(i + 1)}`);
    const alike = new RegExp(`^(${label}.*|${edits.join("|")})$`);
    assertEquals(labels.filter((other, i) => i !== index && alike.test(other)), [], label);
  }
  assertMatch(startGame("", PIPE_DISPLAY, {}, city).type("legend").output.join(), /mini=ministry/);
});

Deno.test("the scene has styles, odds, tolls and choices", () => {
  const { type, controller } = startGame("REVEALSPY 0", TERMINAL);
  type("well");
  assertEquals(readStyles(controller.scene()), {
    well: "own",
    chapel: "lastMove",
    green: "reachable",
    inn: "reachable",
    bakery: "mediumOdds",
    mill: "mediumOdds",
  });
  type("drop; chapel");
  const scene = controller.scene();
  assertEquals(readStyles(scene).well, "danger");
  assertEquals(scene.choices!().actions, ["onspy", "drop", "get well"]);
  assertMatch(
    scene.panel!().join(" "),
    /^Likeliest nodes:.*%.*Tolls from here: +green +2 +well +1$/,
  );
});

Deno.test("the odds on the map and in the note under it add up to 100%", () => {
  const { type, view, controller } = startGame(
    "REVEALSPY 0",
    TERMINAL,
    {},
    projectText("data/area3.txt"),
  );
  for (let turn = 0; turn < 5; turn++) {
    const text = controller.scene().board!(BOARD_SIZE).lines.join("\n");
    const percents = text.match(/\d+(?=%)/g)!.map(Number);
    const total = percents.reduce((sum, percent) => sum + percent);
    assert(Math.abs(total - 100) <= percents.length / 2, text);
    assertMatch(type("map").output.at(-1)!, /^Odds not shown: /);
    type(view().moves[0] as string);
  }
});

Deno.test("a road that leaves too little to search is marked before, and reported after", () => {
  const { type, controller } = startGame("BUDGET 4\nCOST 3", TERMINAL);
  assertEquals(
    controller.scene().summary!(79),
    "Moves: green (2)!, well (1) | ! too little left to search | drop",
  );
  assertEquals(type("well").output.filter((line) => line.includes("undo")), []);
  assertMatch(type("undo; green").output.join(" "), /cannot pay for a search.*"undo"/);
});

Deno.test("a terminal has the exercise's opening, help and ending", () => {
  const { opening, type } = startGame("REVEALSPY 2", TERMINAL, { name: "Ann" });
  assertEquals(opening.slice(-2), startGame("", PIPE_DISPLAY).opening);
  assertEquals(
    type("h").output.slice(0, 12),
    startGame("", PIPE_DISPLAY).type("h").output.slice(0, 12),
  );
  type("well; inn");
  assertEquals(type("onspy").output.slice(1, 5), [
    "GAME OVER, you found the spy.",
    "Ann wins!",
    "Spy is at node inn",
    "Player is at node inn",
  ]);
});

Deno.test("the review marks the spy's real node at each step", () => {
  const { type, controller } = startGame("REVEALSPY 0", TERMINAL);
  type("well; chapel; quit");
  const found = controller.reviewSteps().map(({ scene }) =>
    readPlaces(scene).filter(({ mark }) => mark.includes("S")).map(({ label }) => label).join()
  );
  const { map } = readAreaWithPlacement(projectText("data/area1.txt"));
  const real = controller.match.playedMoves.filter(({ events }) => events.length > 0)
    .map(({ after }) => map.name((after as { spy: number }).spy));
  assertEquals(found, real);
});

Deno.test("names match regardless of case in any language, and nobody can pass", () => {
  const area = "NODES\nİzmir\nStraße\nEDGES\nİzmir Straße 1\n";
  const { type, view } = startGame("", TERMINAL, {}, area);
  assertMatch(type("neighbors izmir").output[0], /straße/);
  assertMatch(type("neighbors STRASSE").output[0], /zmir/);
  const names = view().state.location === "straße" ? ["izmir", "STRASSE"] : ["STRASSE", "izmir"];
  for (const name of names) assertEquals(type(name).error, undefined, name);
  for (const play of ["hunter", "spy"] as const) {
    const game = startGame("", TERMINAL, { play });
    for (const word of ["pass", "WAIT"]) assertMatch(game.type(word).error!, /^You cannot stay/);
  }
});

Deno.test("with two players, what the hunter sees does not depend on the spy's node", () => {
  const [one, other] = ["bakery", "inn"].map((spyNode) => {
    const { type, controller, opening, view } = startGame("REVEALSPY 0", TERMINAL, {
      play: "both",
    });
    assert(controller.hasSecretSeats);
    const seen: unknown[] = [opening, type("well").output];
    const { spy } = type(spyNode).view.state;
    assertEquals(spy, undefined);
    const scene = controller.scene();
    seen.push(controller.describeRecentMoves(), scene.board!(BOARD_SIZE), scene.status!());
    seen.push(scene.panel!(), scene.summary!(79), scene.choices!());
    for (const line of ["hint", "look", "where", "map", "mill", "pass", "redo", "green"]) {
      const { output, error } = type(line);
      seen.push(output, error);
    }
    const secret = view().state.spy;
    type(view().moves[0] as string);
    seen.push(type("undo; look").output);
    type("undo");
    seen.push(type("redo; look").output);
    return { seen, secret };
  });
  assertNotEquals(one.secret, other.secret);
  assertEquals(one.seen, other.seen);
});
