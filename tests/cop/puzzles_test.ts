import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import LEVELS from "../../data/cop_levels.json" with { type: "json" };
import { InputError } from "../../lib/base/errors.ts";
import { GAME } from "../../lib/cop/mod.ts";
import type { CopScenario } from "../../lib/cop/scenario.ts";
import { copPlayable } from "../../lib/cop/playable.ts";
import { generatePuzzle } from "../../lib/cop/puzzles/generate.ts";
import { ladderPuzzle } from "../../lib/cop/puzzles/ladder.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame } from "../../lib/cop/rules/game.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import { PlainCops } from "../reference/cop.ts";
import { COMBINATIONS } from "../support/cop_rules.ts";
import { RESOURCES, startTestGame, TERMINAL } from "../support/games.ts";
import { family } from "../support/properties.ts";

const play = (scenario: CopScenario) => startTestGame(copPlayable(scenario, () => 1, RESOURCES));

/** Checks with the reference solver that exactly one first move solves the puzzle. */
function assertOneSolution({ graph, cops: size, rules, start, moveLimit }: CopScenario) {
  const { cops, robber, side } = start!;
  const turns = Math.ceil((moveLimit - start!.moves) / 2);
  const options = COMBINATIONS.find((options) => CopRules.of(options).name === rules.name);
  assert(options, rules.name);
  const plain = new PlainCops(graph, size, options);
  const game = new CopGame(graph, { cops: size, rules, start, moveLimit });
  const solutions = [...game.legalMoves(start!)].filter((move) =>
    move.kind === "go" &&
    (side === "cop"
      ? plain.turnsAfterMove(move.to, robber) <= turns
      : plain.turns(cops, move.to[0]) > turns)
  );
  assertEquals(solutions.length, 1);
}

function assertHintsWinAtPar(game: ReturnType<typeof startTestGame>) {
  const { match } = game.controller;
  while (!match.outcome) {
    game.type("hint; hint");
    const [, advised] = game.type("hint").output[1].split("  ");
    assertEquals(game.type(advised).error, undefined);
  }
  const { isWon, count, par } = match.playable.score!(match.playedMoves)!;
  assertEquals([isWon, count], [true, par]);
}

Deno.test("each level has one solution and a correct drawing, and its hints win it at par", () => {
  assert(LEVELS.length >= 10);
  assertEquals(new Set(LEVELS.map(({ id }) => id)).size, LEVELS.length);
  LEVELS.forEach((entry, i) => {
    const scenario = ladderPuzzle(entry, RESOURCES);
    const { graph, placement } = scenario;
    // A level in fog can have several winning first moves.
    if (!scenario.rules.hasFog) assertOneSolution(scenario);
    assertDrawn(new Board(graph, { placement, rows: 14, markWidth: 4 }), graph);
    const game = startTestGame(GAME.ladder.levels[i].start(() => 1, RESOURCES), TERMINAL);
    assert(game.opening.length <= 20, entry.id);
    assertHintsWinAtPar(game);
  });
});

Deno.test("a lost puzzle names the turn that lost it, and not the answer", () => {
  const game = play(ladderPuzzle(LEVELS[0], RESOURCES));
  game.type("b2");
  game.type("a2");
  game.type("auto");
  const { output, view } = game.type("auto");
  assertEquals(view.outcome, "robber");
  assertMatch(output.at(-1)!, /^Turn 2 lost it: a2 /);
});

Deno.test("generated puzzles have one solution, are determined by the seed, and vary", () => {
  const requests = [
    {},
    { side: "robber" },
    { graph: family("petersen") },
    { graph: family("grid:4x4"), cops: 2 },
    { graph: family("tree:12") },
    { graph: family("cycle:9"), rules: CopRules.of({ speed: 2 }) },
  ] as const;
  for (const request of requests) {
    const saves = [1, 2, 1].map((seed) => {
      const scenario = generatePuzzle(request, seed, RESOURCES);
      assertOneSolution(scenario);
      const game = play(scenario);
      assertHintsWinAtPar(game);
      return game.save();
    });
    assertEquals(saves[0], saves[2]);
    assert(new Set(saves).size > 1);
  }
});

Deno.test("if a graph is too large to solve, the puzzle uses a subgraph and says so", () => {
  const scenario = generatePuzzle({ graph: family("grid:200x200"), cops: 2 }, 1, RESOURCES);
  assertEquals(scenario.graph.order, 30);
  assertMatch(play(scenario).opening.join("\n"), /this is a part of it/);
});

Deno.test("a graph with no puzzle is refused", () => {
  const request = { graph: family("path:1") };
  assertThrows(() => generatePuzzle(request, 1, RESOURCES), InputError, "one best move");
});
