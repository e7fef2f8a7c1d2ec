import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { displayWidth } from "../../lib/base/width.ts";
import { create_world, InputError, Monster, readCave, Room } from "../../lib/mod.ts";
import type { PlayableGame } from "../../lib/play/playable.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { generateCave } from "../../lib/wizard/generator/generate.ts";
import { builtInCave } from "../../lib/wizard/levels.ts";
import { createGameInCave, createGameInWorld, GAME } from "../../lib/wizard/mod.ts";
import { shortestEscapeLength } from "../reference/wizard.ts";
import { projectText } from "../support/cli.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";

const DEFAULT_CAVE = projectText("data/cave1.txt");

/** Adds `type`, which runs a command and returns all of its output. */
function withHelpers({ controller, opening }: ReturnType<typeof startTestGame>) {
  const type = (line: string) => {
    const output: string[] = [];
    const refusal = controller.execute(line, (line) => output.push(line));
    return [...output, ...refusal?.lines ?? []];
  };
  const score = () => controller.match.playable.score!(controller.match.playedMoves);
  return { session: controller, opening, type, score };
}

function play(playable: PlayableGame, display = TERMINAL) {
  return withHelpers(startTestGame(playable, display));
}

function resume(text: string) {
  return withHelpers(resumeSave(text, TERMINAL));
}

/** Counts the rows that lines take when they are wrapped at 80 columns. */
function height(lines: string[]) {
  return lines.flatMap((line) => line.match(/\S.{0,79}(?=\s|$)/g) ?? [""]).length;
}

function generateHardCave(rooms: number, potions: number) {
  return generateCave({ rooms, potions, difficulty: "hard", seed: 1 }).join("\n");
}

Deno.test("following the hints wins every level at par, and all output fits the screen", () => {
  assert(GAME.ladder.levels.length >= 10);
  for (
    const start of [...GAME.ladder.levels.map(({ start }) => start), GAME.ladder.generate("medium")]
  ) {
    const playable = start(() => 1, RESOURCES);
    const { session, opening, type, score } = play(playable);
    assert(height(opening) <= 9, opening.join("\n"));
    const par = 2 * shortestEscapeLength(readCave(playable.setup().level))!;
    assertStringIncludes(type("rules").at(-1)!, `Par is ${par} moves.`);
    while (!session.match.outcome) {
      for (const command of ["map", "help", "rules", "potions", "look"]) {
        assert(height(type(command)) <= 22, command);
      }
      const [hint] = [type("hint"), type("hint"), type("hint")][2];
      const [, potion, way] = /Drink the (\w+) .* to the (\w+)/.exec(hint)!;
      assertMatch(type(`use ${potion}`)[0], /It works/);
      const arrival = type(`go ${way}`);
      assertMatch(arrival[0], /^You go/);
      assert(height(arrival) <= 8, arrival.join("\n"));
    }
    assertEquals(score(), { isWon: true, count: par, unit: "move", par });
  }
});

Deno.test("drinking, going and examining accept their alternative wordings", () => {
  const { type, score } = play(createGameInCave(DEFAULT_CAVE));
  assertMatch(type("x troll")[0], /^A troll of packed slush/);
  assertMatch(type("examine the Mint potion")[0], /^One sip/);
  assertMatch(type("look at notice")[0], /A faded notice/);
  assertEquals(type("x"), type("look"));
  assertEquals(type("x ogre")[0], 'You learn nothing more about "ogre".');
  assertEquals(type("library"), ["The troll blocks the passage to the east."]);
  assertEquals(type("go porch")[0], 'No passage leads from here to "porch".');
  assertEquals(type("use soap")[0], 'I do not understand "use soap".');
  type("use dazzle");
  for (const line of ["dazzle", "use dazzle", "Drink the dazzle potion"]) {
    assertEquals(type(line), ["The dazzle potion is used up."]);
  }
  assertEquals(type("go to the library")[1], "== library ==  Passages: south, east and west.");
  assertEquals(type("Library"), ["You are there already."]);
  assertEquals(type("x landing").at(-1), "Passages: south to ?, east to *library, west to ?.");
  type("restart");
  assertStringIncludes(type("map")[0], "[library]");
  type("quit");
  assertEquals(score(), { isWon: false, count: 3, unit: "move", par: 8 });
});

Deno.test("a potion that is named like a command is still drunk by its name", () => {
  for (const name of ["use", "x", "examine", "rules", "m", "next", "retry", "all"]) {
    const { session, type } = play(createGameInCave(DEFAULT_CAVE.replaceAll("dazzle", name)));
    assertMatch(type("x troll")[0], /^A troll/);
    assertMatch(type(name)[0], /It works/);
    type("e");
    assertMatch(type("use hush")[0], /It works/);
    assertEquals(positionOf(resume(session.saveText()).session), positionOf(session));
  }
});

Deno.test("a save may hold moves as they were typed", () => {
  const save = JSON.parse(projectText("tests/fixtures/wizard_v1.json"));
  const turns = [[], ["drink the ember potion"], ["restart"], ["drink dazzle"], ["go  east"]];
  const { state } = positionOf(resume(JSON.stringify({ ...save, turns })).session);
  assertEquals([state.room, state.potions], ["library", ["ember", "hush", "mint"]]);
});

Deno.test("a pipe gets every clue of a large chart, and a terminal the nearest rooms", () => {
  for (
    const text of [builtInCave("cave4").text, generateHardCave(60, 12), generateHardCave(150, 16)]
  ) {
    const { rooms } = readCave(text);
    const piped = play(createGameInCave(text), PIPE_DISPLAY).type("chart");
    assertEquals(piped.filter((line) => /^\d+\. /.test(line)).length, rooms.length);
    for (const { monster } of rooms) {
      assertStringIncludes(piped.join("\n"), monster?.description ?? "");
    }
    const { session, type } = play(createGameInCave(text));
    const far = rooms.findLast(({ monster }) => monster)!;
    assertEquals(type("outside")[0], 'No passage leads from here to "outside".');
    assertEquals(type(`chart ${far.name}`)[1], far.monster!.description);
    assertStringIncludes(type("chart all").join("\n"), far.monster!.description);
    assertStringIncludes(type(`map ${far.name}`).join("\n"), `[${far.name.slice(0, 15)}`);
    for (; !session.match.outcome; type("auto")) {
      const map = type("map");
      assert(map.length <= 22 && map.every((line) => line.length < 80));
      for (const lines of [type("chart"), map]) assertMatch(lines.join("\n"), /\*\S+\*/);
    }
  }
});

Deno.test("a map shows one-way passages, wide names, and passages that fit no grid", () => {
  const cave = (passages: string) =>
    play(
      createGameInCave(`POTIONS\nfire\nMONSTERS\ntroll fire\nROOMS\n洞窟 troll A chart.
      den troll\nout -\nPASSAGES\n洞窟 e den oneway\n${passages}`),
      PIPE_DISPLAY,
    ).type("map den");
  const [top, middle] = cave("den s out");
  assertEquals(top, "[*洞窟]>>>[den]");
  assertEquals(middle.indexOf("|"), displayWidth("[*洞窟]>>>[d"));
  assertEquals(cave("den s out\n洞窟 n out oneway")[0], "1. *洞窟 (n to out, e to den)");
});

Deno.test("a world that a program built is played, and saved if a cave file can hold it", () => {
  const world = create_world();
  for (const start of [world.rooms[5], "Porch", 5]) {
    const { session, type } = play(createGameInWorld(world, start));
    assertStringIncludes(type("potions")[0], "too warm");
    type("ember");
    assertEquals(resume(session.saveText()).type("s").at(-1), "You have escaped. You win!");
  }
  assertThrows(() => createGameInWorld(world, 8), InputError, "an index from 0 to 7");

  const imp = new Monster("Imp", ["X Ray", "help"]);
  const rooms = [new Room("Great Hall", imp), new Room("Great Hall", imp)];
  rooms[0].connect("n", rooms[1]);
  rooms[1].connect("n", new Room("Lawn"));
  const { session, type } = play(createGameInWorld({ rooms, potions: ["X Ray", "help"] }));
  assertMatch(type("save game.json")[0], /^Not saved: a cave file cannot hold this world/);
  for (const line of ["x ray", "auto", "drink help", "lawn"]) type(line);
  assertEquals(session.match.outcome?.name, "escaped");
});

function positionOf(controller: ReturnType<typeof startTestGame>["controller"]) {
  return controller.scene().position();
}
