import { assert, assertEquals, assertMatch } from "@std/assert";
import { BestResults, formatShortResult, isPassed } from "../../lib/play/results.ts";
import { GAME } from "../../lib/spy/mod.ts";
import { Abbreviations } from "../../lib/graph/drawing/abbreviations.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { projectText } from "../support/cli.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { startGame } from "./games.ts";

Deno.test("a spy who may be almost anywhere gets a note, and no mark at every node", () => {
  const { type, view } = startGame("REVEALSPY 1", PIPE_DISPLAY, {}, projectText("data/area4.txt"));
  const lines = type("map").output;
  assertMatch(lines.pop()!, /the spy may be anywhere else {2}"legend" lists names$/);
  assertEquals(lines.join().match(/[?%]/), null);
  type(view().moves[0] as string);
  assertMatch(type("map").output.join("\n"), /\w\*?\[S\]/);
  const unseen = startGame("REVEALSPY 0", PIPE_DISPLAY, {}, projectText("data/area3.txt"));
  unseen.type(unseen.view().moves[0] as string);
  assertMatch(unseen.type("map").output.at(-1)!, /% spy probability {2}elsewhere under 5%/);
});

Deno.test("the list of moves keeps whole names, and leaves out the tolls to fit", () => {
  const names = ["promenade", "fishmarket", "lighthouse", "warehouse", "ropewalk", "customs"];
  const roads = names.flatMap((a, i) => names.slice(0, i).map((b) => `${a} ${b} 1`));
  const area = ["NODES", ...names, "EDGES", ...roads].join("\n");
  assertMatch(
    startGame("", TERMINAL, {}, area).controller.scene().summary!(79)!,
    /^Moves: (\w{7,}(, )?){5} \| drop$/,
  );
});

Deno.test("the map marks the pieces, the moves, the spycams and the odds, and only on request", () => {
  const { opening, type } = startGame("REVEALSPY 2", PIPE_DISPLAY);
  assertEquals([opening.length, type("drop").output.length, type("well").output], [2, 1, []]);
  const marks = () => type("map").output.join(" ").match(/\b[a-z]{3,}[[:*#][^\s─]*/g)!.sort();
  assertEquals(marks(), ["bakery:20%", "chapel*#", "green*20%", "inn*20%", "mill:20%", "well[@]"]);
  type("inn");
  assert(marks().includes("inn[@S]"));
  assertMatch(type("map mill").output.join("\n"), /^mill.*\n.*2. bakery.*\n.*3. inn/);
});

Deno.test("a move can be typed with move, with go, or as a bare name or prefix", () => {
  for (const line of ["move green", "go green", "go to Green", "GREEN", "gree", "gre", "m gre"]) {
    assertEquals(startGame("", PIPE_DISPLAY).type(line).view.state.location, "green", line);
  }
  const { type } = startGame("", PIPE_DISPLAY);
  assertEquals(type("mill").error, "mill is not a neighbor of your current location");
  assertEquals(type("gr").error, "Not a valid command.");
  assertEquals([type("neighbors mill").output, type("n").output], [["2 bakery", "3 inn"], [
    "2 green",
    "1 well",
  ]]);
});

Deno.test("a command's letter takes priority over a node of that name", () => {
  const { controller, type } = startGame(
    "",
    TERMINAL,
    {},
    "NODES\nb\nc\nd\nEDGES\nb c 1\nc d 1\nd b 1\n",
  );
  assertMatch(
    controller.scene().summary!(79)!,
    /^Moves \(with "go"\): \w \(1\), \w \(1\) \| drop$/,
  );
  assertEquals(type("b").output, ["Your budget is 100 dollars"]);
});

Deno.test("where groups equal chances, and the other commands use the singular for 1", () => {
  const { type } = startGame("BUDGET 1\nUNIT guinea\nCOST 7\nSPYCAMS 1\nMOVES 1", TERMINAL);
  assertEquals(type("where").output.slice(1), [
    "   20.0% each  ##  bakery, green, inn, mill, well",
  ]);
  const said = ["rules", "look", "budget", "clock", "spycams"].flatMap((line) => type(line).output);
  assertMatch(said.join(" "), /1 move and 1 guinea\..*1 spycam\..*costs 7 guineas/);
  assertEquals(said.join(" ").match(/\b1 (guinea|move|spycam)s/), null);
});

Deno.test("on a terminal the review shows the real route and the costliest move", () => {
  const config = "REVEALSPY 1\nMOVES 2\nBUDGET 4\nCOST 2";
  const line = "NODES\na\nb\nc\nEDGES\na b 1\nb c 1\n";
  const { type } = startGame(config, TERMINAL, {}, line);
  const ending = ["onspy", "onspy"].flatMap((line) => type(line).output).slice(-7);
  assertMatch(ending[0], /^The spy really went: [abc]$/);
  assertEquals(ending[1], "Chance given away by each move: 100%");
  assertEquals(ending[5], "You played poorly.");
  assertMatch(ending[2], /^Costliest move: "onspy" at [abc], on move 1\.$/);
  assertEquals(ending[3], "It took your chance from 100% (exact) to 0% (exact).");
  const hinted = startGame(config, TERMINAL, {}, line);
  let said: string[] = [];
  while (!hinted.view().outcome) said = hinted.type("auto").output;
  assertEquals(said.at(-1), "You played perfectly.");
  const resigned = startGame(config, TERMINAL, {}, line).type("quit").output;
  assertEquals(resigned.at(-1), "You gave up a chance of 100% (exact).");
});

Deno.test("perfect play is rated perfect whatever the dice do, and passes the level", () => {
  const verdicts = new Set<string>();
  for (let seed = 0; seed < 12; seed++) {
    const playable = GAME.ladder.levels[10].start(() => seed, RESOURCES);
    const { type, view, controller } = startTestGame(playable, TERMINAL);
    let output: string[] = [];
    while (!view().outcome) output = type("auto").output;
    const { playedMoves } = controller.match;
    const chanceGivenAway = playable.chanceGivenAway!(playedMoves);
    assert(isPassed({ ...playable.score!(playedMoves)!, aids: [], chanceGivenAway }));
    assertMatch(output.at(-2)!, /^Chance given away by each move: 0(, 0)*$/);
    verdicts.add(`${view().outcome}: ${output.at(-1)}`);
  }
  assertEquals([...verdicts].sort(), [
    "player: You played perfectly.",
    "spy: You played perfectly and were unlucky.",
  ]);
});

Deno.test("a better result is one that gave less away, even if it was lost", () => {
  const results = new BestResults();
  const result = { count: 5, unit: "move", aids: [] };
  results.add("spy", "a", { ...result, isWon: true, chanceGivenAway: 0.3 });
  results.add("spy", "a", { ...result, isWon: false, chanceGivenAway: 0 });
  results.add("spy", "a", { ...result, isWon: true, count: 2, chanceGivenAway: 0.1 });
  const reread = new BestResults();
  reread.addFromFile(results.toFileText());
  assertEquals(formatShortResult(reread.get("spy", "a")), "perfect");
});

Deno.test("playing the spy supports moves, errors, hints, undo and saves", () => {
  const { type, view, save } = startGame("REVEALSPY 0\nBUDGET 9", PIPE_DISPLAY, { play: "spy" });
  const first = view();
  assertEquals([first.state.spy, first.state.hunter], ["mill", first.state.location]);
  assertEquals(first.moves, ["move bakery", "move inn"]);
  assertEquals(type("onspy").error, "Only the hunter can do that.");
  assertEquals(type("well").error, "well is not a neighbor of your current location");
  assertMatch(
    ["hint", "hint", "hint"].map((line) => type(line).output.join("\n"))[2],
    /^Hint: move \w+ .*\nChance of escaping the computer's hunter: /,
  );
  const second = type("move bakery").view;
  assertEquals([second.state.spy, JSON.parse(save()).version], ["bakery", 2]);
  assertEquals(resumeSave(save()).view(), second);
  assertEquals(type("undo").view, first);
  assertEquals(type("quit").view.outcome, "player");
  assert(startGame("", TERMINAL, { play: "spy" }).type("quit").output.includes("You went: mill"));
});

Deno.test("on a terminal, the search that is made for you at the end is announced", () => {
  assert(startGame("MOVES 1", TERMINAL).type("well").output.includes("You make one last search."));
});

Deno.test("the computer's hunter does the same wherever an unseen spy goes", () => {
  const area = projectText("data/area3.txt");
  const [one, other] = [0, -1].map((choice) => {
    const { type, view } = startGame(
      "REVEALSPY 0\nCOST 50\nBUDGET 40",
      PIPE_DISPLAY,
      { play: "spy" },
      area,
    );
    return [1, 2, 3].map(() => type(view().moves.at(choice) as string).view.state);
  });
  assert(one.some(({ spy }, i) => spy !== other[i].spy));
  assertEquals(one.map(({ hunter }) => hunter), other.map(({ hunter }) => hunter));
});

Deno.test("with both seats open, each is shown only its own view", () => {
  const { type, view } = startGame("REVEALSPY 0", PIPE_DISPLAY, { play: "both" });
  assertEquals("spy" in view().state, false);
  assertEquals(type("green").view.state.spy, "mill");
  const { output, view: { state } } = type("bakery");
  assertEquals([output, "spy" in state, state.location], [[], false, "green"]);
});

Deno.test("a stored save of the spy's seat opens", () => {
  const { state, moves } = resumeSave(projectText("tests/fixtures/spy_v2.json")).view();
  assertEquals([state.spy, state.hunter, moves], ["drydock", "tavern", [
    "move ferry",
    "move warehouse",
  ]]);
});

Deno.test("after a long game without sightings, undo gives back every earlier belief", () => {
  const ring =
    "NODES\na\nb\nc\nd\ne\nEDGES\na b 0\nb c 0\nc d 0\nd e 0\ne a 0\na c 0\nb d 0\nb e 0\n";
  const { type, view } = startGame("REVEALSPY 0\nMOVES 999", PIPE_DISPLAY, {}, `${ring}a d 0\n`);
  const views = [view()];
  for (let i = 0; i < 300; i++) views.push(type(view().moves[i % 3] as string).view);
  assertEquals(views.pop()!.state.movesLeft, 699);
  while (views.length > 0) assertEquals(type("undo").view, views.pop());
});

Deno.test("no tag is a command, so each can be typed alone", () => {
  const area = "NODES\ngettysburg\nmill\nEDGES\ngettysburg mill 1\n";
  assertEquals(new Abbreviations(readAreaWithPlacement(area).map).of(0), "gett");
});

Deno.test("without a whole picture, the map gives directions to the spy's most likely node", () => {
  const names = Array.from({ length: 500 }, (_, i) => `p${i}`);
  const roads = names.slice(1).map((name, i) => `${names[i]} ${name} 1`);
  const { type, view } = startGame(
    "REVEALSPY 1",
    PIPE_DISPLAY,
    {},
    ["NODES", ...names, "EDGES", ...roads].join("\n"),
  );
  const { location, belief } = type(view().moves[0] as string).view.state;
  const [hunter, spy] = [location, ...Object.keys(belief!)].map((name) => names.indexOf(`${name}`));
  const directions = `${Math.abs(spy - hunter)} roads away, via p${
    hunter + Math.sign(spy - hunter)
  }.`;
  assert(type("map").output.includes(`p${spy} is ${directions}`));
});
