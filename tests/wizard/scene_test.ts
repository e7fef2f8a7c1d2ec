import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { cutToWidth } from "../../lib/base/width.ts";
import { create_world, InputError, Monster, Room, Wizard } from "../../lib/mod.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import { builtInCave, CAVES } from "../../lib/wizard/levels.ts";
import { createGameInCave, createGameInWorld } from "../../lib/wizard/mod.ts";
import { projectText } from "../support/cli.ts";
import { resumeSave, startTestGame, TERMINAL } from "../support/games.ts";

type TestGame = ReturnType<typeof startTestGame>;

const UNCHARTED = CAVES[0].text;
const CHARTED = builtInCave("cave4").text;

function start(cave: string): TestGame {
  return startTestGame(createGameInCave(cave), TERMINAL);
}

function getBoard({ controller }: TestGame) {
  return controller.scene().board!(TERMINAL);
}

/** Returns the style of each styled place, by the text that the place covers. */
function getStyles(game: TestGame): Record<string, string> {
  const { lines, places } = getBoard(game);
  return Object.fromEntries(places.flatMap(({ x, y, width, style }) => {
    const rest = lines[y].slice(cutToWidth(lines[y], x).length);
    return style ? [[cutToWidth(rest, width), style]] : [];
  }));
}

Deno.test("the board shows only the known rooms, and styles them", () => {
  const game = start(UNCHARTED);
  assertEquals(getBoard(game).lines, ["[?]-*landing*-[?]", "        |", "       [?]"]);
  assertEquals(getStyles(game), { "*landing*": "own" });
  game.type("dazzle; e");
  assertEquals(getStyles(game), { "[landing]": "lastMove", "*library*": "own" });
  game.type("hush");
  assertEquals(getStyles(game), {
    "[landing]": "reachable",
    "*library*": "own",
    "[?]": "reachable",
  });
  assertEquals(game.controller.scene().summary!(79), "Go: south, east, west (landing)");
  game.type("restart");
  assertEquals(getStyles(game), { "*landing*": "own" });
});

Deno.test("the board shows wide names, one-way passages, and passages that fit no grid", () => {
  const cave =
    "POTIONS\nfire\nMONSTERS\ntroll fire\nROOMS\n洞窟 troll A chart.\nden troll\nout -\n" +
    "PASSAGES\n洞窟 e den oneway\nden s out\n";
  const game = start(cave);
  game.type("fire");
  assertEquals(getBoard(game).lines, ["*洞窟*>[den]", "         |", "       [out]"]);
  assertEquals(getStyles(game), { "*洞窟*": "own", "[den]": "reachable" });
  assertEquals(getBoard(start(`${cave}洞窟 n out oneway`)).lines[0], "*洞窟* n to out, e to den");
});

Deno.test("the choices are potions, then directions, and undo or restart when stuck", () => {
  const game = start(UNCHARTED.replaceAll("dazzle", "menu"));
  const getChoices = () => game.controller.scene().choices!();
  assertEquals(getChoices().pieces, []);
  assertMatch(game.type(getChoices().actions![1]).output[0], /It works/);
  const options = getChoices().pieces[0].options.map(({ text, arrow }) => `${arrow} ${text}`);
  assertEquals(options, ["down south", "right east", "left west"]);
  game.type("west");
  assertEquals(getChoices(), { pieces: [], actions: ["undo", "restart"] });
});

Deno.test("the panel remembers which potions were tried on this monster", () => {
  const game = start(UNCHARTED);
  game.type("mint; dazzle; e");
  assertEquals(game.controller.scene().panel!().slice(0, 2), [
    "Potions: ember, hush",
    "Came from: landing",
  ]);
  game.type("restart");
  assertEquals(game.controller.scene().panel!().slice(1, 3), [
    "Worked here: dazzle",
    "Failed here: mint",
  ]);
});

Deno.test("generated caves of every size are charted by name, in the board's style", () => {
  for (const rooms of [6, 14, 40, 400]) {
    const game = start(generateCave({ rooms, potions: 5, difficulty: "easy", seed: 1 }).join("\n"));
    const { output, view } = game.type("chart");
    for (const lines of [output, getBoard(game).lines]) {
      assertStringIncludes(lines.join("\n"), `*${view.state.room}*`);
      assert(lines.every((line) => !/\[\d+\]/.test(line)));
    }
    assertEquals(
      output.at(-1)!.startsWith("Not shown"),
      output.filter((line) => /^\S+( \(|: )/.test(line)).length < rooms,
    );
  }
});

Deno.test("the board of a huge cave holds only the rooms around the wizard", () => {
  const imp = new Monster("imp", ["fire"]);
  const rooms = Array.from({ length: 20_000 }, (_, i) => new Room(`r${i}`, imp, "A chart."));
  for (let i = 1; i < rooms.length; i++) rooms[i - 1].connect("e", rooms[i]);
  const game = startTestGame(createGameInWorld({ rooms, potions: ["fire"] }, 9000), TERMINAL);
  assert(getBoard(game).places.length < 100);
  assertEquals(getStyles(game), { "*r9000*": "own" });
});

Deno.test("a note is written at a room, a monster or here, and is listed and erased", () => {
  const game = start(CHARTED);
  game.type("note gate sherry; note the Dean Latin or logic; note here bell");
  assertEquals(game.type("notes").output, [
    "  gate     sherry",
    "  deanery  Latin or logic",
    "  lodge    bell",
  ]);
  for (const lines of [getBoard(game).lines, game.type("chart").output]) {
    assertStringIncludes(lines.join("\n"), "[gate: sherry]");
  }
  assertMatch(game.type("note chancellor latin").output[0], /It replaces "sherry"/);
  for (const line of ["note gate", "note gaet x", "erase gate now", "erase hall"]) {
    assert(game.type(line).error, line);
  }
  game.type("erase dean; erase here");
  assertEquals(game.type("notes").output, ["  gate  latin"]);
  assertEquals(game.type("undo").error, "There is nothing to undo.");
});

Deno.test("a note cannot name an unseen room, or a monster that is in several rooms", () => {
  assertMatch(start(UNCHARTED).type("note porch ember").error!, /You do not know/);
  const game = start(CHARTED.replace("gym coach", "gym porter"));
  assertEquals(game.type("note porter bell").error, "The porter is in several rooms.");
});

Deno.test("notes survive undo, restart and saves", () => {
  const game = start(UNCHARTED);
  assertEquals(JSON.parse(game.save()).options.notes, undefined);
  game.type("dazzle; e; note bat hush; undo; restart");
  const resumed = resumeSave(resumeSave(game.save()).save(), TERMINAL);
  assertEquals(resumed.type("notes").output, ["  library  hush"]);
  assertEquals(resumed.type("erase library").error, undefined);

  const fixture = projectText("tests/fixtures/wizard_notes_v2.json");
  assertStringIncludes(getBoard(resumeSave(fixture, TERMINAL)).lines[0], "*library: try hush*");
  assertThrows(
    () => resumeSave(fixture.replace('"try hush"', "7")),
    InputError,
    "options.notes.library",
  );
});

Deno.test("a potion can be named in a phrase, except to the exercise's class", () => {
  for (
    const line of [
      "the ember potion",
      "Ember potion",
      "drink the ember potion",
      "use a potion of ember",
    ]
  ) {
    assertMatch(start(UNCHARTED).type(line).output[0], /^You drink the ember potion/);
  }
  const { rooms, potions } = create_world();
  assertEquals(new Wizard(rooms[0], potions, () => {}).handle_command("the ember potion"), false);
});

Deno.test("names match regardless of case in any language, unless that is ambiguous", () => {
  const game = start(UNCHARTED.replaceAll("dazzle", "İzmir").replaceAll("library", "Straße"));
  for (const line of ["x IZMIR", "izmir", "go STRASSE", "note STRASSE x", "map STRASSE"]) {
    assertEquals(game.type(line).error, undefined, line);
  }
  const similar = start(CHARTED.replaceAll("registry", "maße").replaceAll("chapel", "masse"));
  assertMatch(similar.type("bell; go MASSE").error!, /^No passage leads/);
  assertEquals(similar.type("Maße").view.state.room, "maße");
  assert(start(UNCHARTED.replaceAll("hush", "ßs").replaceAll("mint", "sß")).type("SSS").error);
});
