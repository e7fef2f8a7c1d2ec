import { assert, assertEquals, assertMatch } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { GAME } from "../../lib/cop/mod.ts";
import { puzzleFactory } from "../../lib/cop/playable.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame } from "../../lib/cop/rules/game.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { TIERS } from "../../lib/play/puzzles.ts";
import { plainFogTime } from "../reference/fog.ts";
import { cli, projectText } from "../support/cli.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { between, check, family, graphs, seeds } from "../support/properties.ts";
import { copGame } from "./games.ts";

function startFog(graph: Graph, sight: number, options = {}, display = PIPE_DISPLAY) {
  return copGame(graph, { rules: CopRules.of({ sight }), ...options }, display);
}

Deno.test("perfect cops and the evasive robber play for exactly the capture time", async () => {
  await check(fc.tuple(graphs(3, 8), between(1, 2), between(0, 2)), 80, ([graph, cops, sight]) => {
    const { match } = startFog(graph, sight, { cops, play: "none", moveLimit: 99 }).controller;
    const turns = match.outcome!.winner === "cop" ? Math.ceil(match.state.moves / 2) : Infinity;
    assertEquals(turns, plainFogTime(graph, cops, sight));
  });
});

Deno.test("perfect cops catch any real robber within the capture time", async () => {
  await check(fc.tuple(graphs(3, 8), between(0, 1), seeds), 60, ([graph, sight, seed]) => {
    const time = plainFogTime(graph, 2, sight);
    const { controller: { match }, view, type } = startFog(graph, sight, {
      cops: 2,
      play: "robber",
    });
    const random = new Random(seed);
    while (!match.outcome) {
      assertEquals(type(random.chance(0.5) ? "auto" : random.pick(view().moves)).error, undefined);
    }
    assert(Math.ceil(match.state.moves / 2) <= time);
  });
});

Deno.test("the route in the review is legal, and would have shown the cops the same", async () => {
  await check(fc.tuple(graphs(4, 10), between(0, 2), seeds), 120, ([graph, sight, seed]) => {
    const { controller: { match }, view, type, save } = startFog(graph, sight, { moveLimit: 11 });
    const random = new Random(seed);
    let output: string[] = [];
    while (!match.outcome) output = type(random.pick(view().moves)).output;
    assertEquals(resumeSave(save()).view(), view());
    const route = output.find((line) => line.startsWith("The robber could have gone: "))!
      .split(": ")[1].split(" -> ").map((name) => graph.indexOf(name));
    const real = new CopGame(graph, { moveLimit: 11, rules: CopRules.of({ sight }) });
    let state = real.initialState;
    for (const { move, after } of match.playedMoves) {
      const realMove = move.side === "cop" ? move : { ...move, to: [route.shift()!] };
      assertEquals([real.outcome(state), real.whyIllegal(state, realMove)], [undefined, undefined]);
      state = real.play(state, realMove).state;
      if (move.side === "robber") {
        assertEquals(real.observe(state, "cop"), real.observe(after, "cop"));
      }
    }
    assertEquals(real.outcome(state), match.outcome);
  });
});

Deno.test("nothing that the cops can ask depends on where the unseen robber is", () => {
  const commands = [
    "hint",
    "hint",
    "hint",
    "look",
    "map",
    "map 9",
    "show",
    "neighbors",
    "neighbors 8",
    "rules",
    "9",
    "xyz",
    "auto",
  ];
  for (const display of [PIPE_DISPLAY, TERMINAL]) {
    const [one, other] = [["7", "8"], ["10", "10"]].map(([start, next]) => {
      const { controller, type, view } = startFog(family("path:12"), 1, { play: "both" }, display);
      for (const line of ["0", start, "1", next]) assertEquals(type(line).error, undefined);
      const scene = controller.scene();
      const size = { columns: 79, rows: 16 };
      const shown = [
        view(),
        scene.board!(size),
        scene.panel!(),
        scene.status!(),
        scene.choices!(),
        controller.describeRecentMoves(),
      ];
      // After the last command the view is the robber's, so only its first line is the cops'.
      const replies = commands.map((line) => type(line));
      return [shown, replies.slice(0, -1), replies.at(-1)!.output[0]];
    });
    assertEquals(one, other);
  }
});

Deno.test("the board marks where he may be and where he was last seen, also after undo", () => {
  const { controller, type, view } = startFog(family("path:8"), 1, { play: "both" }, TERMINAL);
  for (const line of ["1", "3", "2"]) type(line);
  assertEquals(type("4").view.state, {
    cops: ["2"],
    robber: null,
    possible: ["4"],
    lastSeen: "3",
    turn: "cop",
    movesLeft: 23,
  });
  assertEquals(
    controller.describeRecentMoves().at(-1),
    "The robber was seen at 3, and is out of sight.",
  );
  const { lines, places } = controller.scene().board!({ columns: 79, rows: 16 });
  assertMatch(lines.join("\n"), /\(3\)~.*\(4\)\?/s);
  assertEquals(places.filter(({ style }) => style === "fog").map(({ id }) => id), [4]);
  const before = view();
  for (const line of ["stay", "5", "undo", "undo"]) type(line);
  assertEquals(view(), before);
});

Deno.test("a stored game in fog continues with what the cops knew", () => {
  const { view, type } = resumeSave(projectText("tests/fixtures/cop_fog_v2.json"));
  assertEquals(view().state.possible, ["b1", "c1", "d1", "e1", "f1", "g1"]);
  for (let turn = 0; turn < 6; turn++) type("auto");
  assertEquals(view().outcome, "cop");
});

Deno.test("hints win every level and tier in fog at par, and a wasted turn loses", () => {
  const request = { rules: CopRules.of({ sight: 1 }) };
  const levels = GAME.ladder.levels.filter(({ id }) => id.startsWith("fog-")).map(({ start }) =>
    start
  );
  assertEquals(levels.length, 5);
  for (const start of [...levels, ...TIERS.map((tier) => puzzleFactory(request, tier))]) {
    const { controller, type } = startTestGame(start(() => 1, RESOURCES), TERMINAL);
    while (!controller.match.outcome) type("auto");
    const { isWon, count, par } = controller.result!;
    assertEquals([isWon, count], [true, par]);
  }
  const { controller, type } = startTestGame(levels[0](() => 1, RESOURCES), TERMINAL);
  for (const line of ["b1", "stay", ...Array(6).fill("auto")]) type(line);
  assertEquals([controller.result!.isWon, controller.losingMove!.before.moves], [false, 2]);
});

Deno.test("the arena plays both seats in fog", async () => {
  const bots = "--bot builtin:best --bot builtin:random --games 2 --seed 1";
  const { out } = await cli(`arena ${bots} --json -- cop path:6 --sight 0 --play both`);
  assertEquals(JSON.parse(out).bots.map(({ wins, illegal }) => [wins, illegal]), [[4, 0], [0, 0]]);
});

Deno.test("with two players, no JSON line for the cops names the unseen robber's vertex", async () => {
  const linesForCops = async (start) => {
    const input = `0\n${start}\n1\nstay\nundo\nredo\n`;
    const { out } = await cli("cop path:7 --sight 0 --play both --json", { input });
    return out.trim().split("\n").filter((line) => JSON.parse(line).state.turn === "cop");
  };
  const lines = await linesForCops(5);
  assertEquals(lines.length, 4);
  assertEquals(lines, await linesForCops(6));
});

Deno.test("the robber's vertex is shown when the game is over", () => {
  const { type } = startFog(family("path:7"), 0, { play: "both", moveLimit: 2 });
  for (const line of ["0", "5", "1"]) type(line);
  assertEquals(type("6").view.state.robber, null);
  const { state, outcome } = type("2").view;
  assertEquals([state.robber, outcome], ["6", "robber"]);
});

Deno.test("continuing after quit, which shows the robber's route, counts as an undo", () => {
  const { controller, type } = startFog(family("path:7"), 0);
  type("0");
  assertEquals(resumeSave(controller.saveText()).controller.aids, []);
  type("quit");
  assertEquals(resumeSave(controller.saveText()).controller.aids, ["undo"]);
});
