import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../lib/base/errors.ts";
import { Random } from "../../lib/base/random.ts";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { COMMAND } from "../../lib/cli/commands/cop/play.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { assignCops } from "../../lib/cop/text/assign_cops.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { projectText } from "../support/cli.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { RESOURCES, restoreSave, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { between, check, family, seeds } from "../support/properties.ts";
import { copGame, pathThrough } from "./games.ts";

Deno.test("the commands `stay` and `go to` work, but a vertex of the same name takes precedence", () => {
  const game = copGame("path:9", { play: "both" });
  assertEquals(game.type("stay").error, "Name a vertex to start on.");
  for (const line of ["go to 1", "7", "stay"]) game.type(line);
  assertEquals([game.view().state.cops, game.view().state.turn], [["1"], "robber"]);
  const names = ["stay", "to", "go home", "map room", "look out", "retry", "to market"];
  for (const name of names) {
    const { view } = copGame(pathThrough(...names), { play: "both" }, TERMINAL).type(name);
    assertEquals(view.state.cops, [name]);
  }
});

Deno.test("a pipe gets a board only on request, and the players' line once", () => {
  const game = copGame("path:5");
  const lines = [...game.opening, ...game.type("1").output];
  assertEquals(lines.filter((line) => line.startsWith("Cop")), [
    "Cop not placed. Robber not placed.",
    "Cop: 1 Robber: 4",
  ]);
  assert(!lines.join().includes("[C]"));
  assertMatch(game.type("map").output[0], /1\)\[C\].*4\)\[R\]/);
  game.type("2");
  assertEquals(game.type("undo").output.filter((line) => line.startsWith("Cop")).length, 1);
});

Deno.test("cops may be named in any order that is legal", async () => {
  const cases = fc.tuple(graphsAndDigraphs(2, 7), ruleOptions, between(2, 4), seeds);
  await check(cases, 300, ([graph, options, size, seed]) => {
    const random = new Random(seed);
    const chase = CopRules.of(options).createChase(graph);
    const [robber, ...cops] = Array.from({ length: size + 1 }, () => random.below(graph.order));
    const move = random.pick(chase.teamMoves(cops, robber));
    assertEquals(assignCops(chase, cops, robber, move), move);
    const ordered = assignCops(chase, cops, robber, random.shuffled(move));
    assertEquals(chase.checkTeamMove(cops, ordered, robber), undefined);
    assertEquals(ordered.toSorted(), move.toSorted());
  });
  const game = copGame("path:9", { cops: 2 });
  game.type("0 4");
  assertEquals(game.type("5 2").error, '"2" is not next to "0".');
  assertEquals(game.type("5 1").view.state.cops, ["1", "5"]);
});

Deno.test("names with commas or spaces are accepted unless the line is ambiguous", () => {
  const graph = pathThrough("a", "b", "c", "a,b", "b,c", "(0, 1)", "Long Street", "end", "far");
  const placed = (line: string) => {
    const { error, view } = copGame(graph, { cops: 2, play: "both" }).type(line);
    return error ?? view.state.cops;
  };
  assertEquals(placed("a,b"), ["a", "b"]);
  assertEquals(placed('"a,b" c'), ["a,b", "c"]);
  assertEquals(placed("a,b c"), ["a,b", "c"]);
  assertEquals(placed("(0, 1) long street"), ["(0, 1)", "Long Street"]);
  assertEquals(placed("Lon a"), ["Long Street", "a"]);
  assertEquals(placed("a,b,c"), "Those names can be read two ways.");
  const { output } = copGame(graph, { cops: 2, play: "both" }).type("a,b c");
  assertEquals(output.slice(0, 2), [
    'The cops start at "a,b", c.',
    'Cops: "a,b", c Robber not placed.',
  ]);
});

Deno.test("a program can send back every name of `moves`", () => {
  const names = [
    "hint",
    "go",
    "map",
    "q",
    "a b",
    "a,b",
    '"a"',
    "a",
    '["a"]',
    "x #1",
    "l1\nl2",
    " p",
  ];
  const graph = pathThrough(...names);
  const single = copGame(graph, { play: "both" });
  const team = copGame(graph, { cops: 2, play: "both" });
  names.forEach((name, i) => {
    const command = single.view().moves[i] as string;
    assert(!command.includes("\n"));
    assertEquals(single.type(command).view.state.cops, [name]);
    const chosen = (team.view().moves as string[][]).map((list) => list[i]);
    assertEquals(team.type(JSON.stringify(chosen)).view.state.cops, [name, name]);
    assertEquals(resumeSave(team.save()).view(), team.view());
    single.type("undo");
    team.type("undo");
  });
});

Deno.test("the status counts turns, and the last turn is still played", () => {
  const game = copGame("cycle:6", { moveLimit: 3 }, TERMINAL);
  const status = () => game.controller.scene().status!()[0];
  game.type("0");
  assertEquals(status(), "Turn 1 of 2");
  game.type("1");
  assertEquals(status(), "Turn 2 of 2");
  assert(
    game.type("1").output.includes("The robber is still free after 2 turns. The robber wins."),
  );
});

Deno.test("the review points out giving up in a won position", () => {
  const review = (spec: string) => {
    const game = copGame(spec);
    game.type("2");
    return game.type("quit").output.at(-1)!;
  };
  assertMatch(review("path:5"), /^You gave up a won game: best was [13] \(captures in 2 turns\)/);
  assertEquals(review("cycle:5"), "Review: you had no better move at any point.");
});

Deno.test("no slow table is built before the first prompt, nor for an easy opponent", () => {
  let reports = 0;
  const resources = { ...RESOURCES, memory: 2 ** 32, showProgress: () => void reports++ };
  for (const play of ["cop", "robber"] as const) {
    const { opening } = copGame("petersen", { cops: 16, play }, undefined, resources);
    assert(opening.includes("16 cops can win here, at once with best play."));
    copGame("path:5000", { play }, undefined, resources);
    copGame("grid:9x9", { cops: 2, play, level: "easy" }, undefined, resources);
  }
  assertEquals(reports, 0);
  copGame("grid:9x9", { cops: 2 }, undefined, resources);
  assert(reports > 0);
});

Deno.test("every combination of rules is explained, hinted and saved", () => {
  for (const options of COMBINATIONS) {
    const rules = CopRules.of(options);
    const game = copGame("cycle:9", { cops: 2, rules });
    const explained = game.type("rules").output.join(" ");
    assert(rules.explain().every((sentence) => explained.includes(sentence)));
    game.type("0 1");
    const copy = resumeSave(game.save());
    assertEquals(copy.type("hint"), game.type("hint"));
    assertEquals(copy.type("auto"), game.type("auto"));
    assertEquals(JSON.parse(game.save()).options.rules, rules.name);
  }
  assertEquals(JSON.parse(copGame(family("path:3").asDirected()).save()).options.rules, "directed");
});

Deno.test("the lazy option of a version 1 save selects the rules", () => {
  const { options: { rules: _, ...options }, ...save } = JSON.parse(copGame("path:3").save());
  for (const [lazy, name] of [[true, "lazy"], [false, "ordinary"]]) {
    const game = resumeSave(JSON.stringify({ ...save, version: 1, options: { ...options, lazy } }));
    assertEquals(JSON.parse(game.save()).options.rules, name);
  }
});

Deno.test("saves of version 2 open with their rules and their puzzle", () => {
  const fixture = (name: string) => projectText(`tests/fixtures/cop_${name}_v2.json`);
  const variant = resumeSave(fixture("variant"));
  assertEquals(variant.view().state.cops, ["1", "9"]);
  assertMatch(variant.type("1 9").error!, /^Staying at "1" is not allowed/);
  const puzzle = resumeSave(fixture("puzzle"));
  assertEquals(puzzle.view().state, { cops: ["c2"], robber: "c3", turn: "robber", movesLeft: 5 });
  for (
    const [good, bad] of [['"robber":"d3"', '"robber":"z9"'], ['"play":"robber"', '"play":"none"']]
  ) {
    assertThrows(() => restoreSave(fixture("puzzle").replace(good, bad)), InputError, "damaged");
  }
});

Deno.test("a terminal is offered the cops that a graph needs, unless a flag says how many", async () => {
  const setUp = async (words: string, display = TERMINAL) => {
    const asked: string[] = [];
    const ask = (prompt: string) => {
      asked.push(prompt);
      return Promise.resolve("");
    };
    const args = new Arguments(COMMAND.flags, words.split(" "));
    const io = { ...display, print() {}, ask };
    const round = await COMMAND.prepare({ args, io, seed: () => 1, resources: RESOURCES });
    return [
      ...asked,
      JSON.parse(startTestGame(round!.start(() => 1, RESOURCES)).save()).options.cops,
    ];
  };
  assertEquals(await setUp("petersen"), ["How many cops [3]: ", 3]);
  assertEquals(await setUp("petersen --range 1"), [1]);
  assertEquals(await setUp("petersen --cops 2"), [2]);
  assertEquals(await setUp("petersen", PIPE_DISPLAY), [1]);
});
