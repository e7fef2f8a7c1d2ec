import { assert, assertEquals, assertThrows } from "@std/assert";
import LEVELS from "../../data/cop_levels.json" with { type: "json" };
import { InputError } from "../../lib/base/errors.ts";
import type { PuzzleRequest } from "../../lib/cop/puzzles/generate.ts";
import { ladderPuzzle } from "../../lib/cop/puzzles/ladder.ts";
import { generateGradedPuzzle } from "../../lib/cop/puzzles/graded.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame } from "../../lib/cop/rules/game.ts";
import { type CopScenario, scenarioToSave } from "../../lib/cop/scenario.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { type Tier, TIERS } from "../../lib/play/puzzles.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import { PlainCops } from "../reference/cop.ts";
import { RESOURCES } from "../support/games.ts";
import { family } from "../support/properties.ts";
import { BOTS, botWins, turnsOf } from "./bots.ts";

const TURNS = { easy: [3, 4], medium: [4, 5], hard: [6, 8], expert: [9, 14] };

const generate = (request: PuzzleRequest, tier: Tier, seed = 1) =>
  generateGradedPuzzle(request, tier, seed, RESOURCES);

function assertTier(puzzle: CopScenario, tier: Tier) {
  const { graph, cops: size, start } = puzzle;
  const { side, cops, robber } = start!;
  const turns = turnsOf(puzzle);
  assert(turns >= TURNS[tier][0] && turns <= TURNS[tier][1], `${turns} turns`);
  const plain = new PlainCops(graph, size);
  const values = new CopGame(graph, puzzle).legalMoves(start!).filter((move) => move.kind === "go")
    .map(({ to }) => side === "cop" ? plain.turnsAfterMove(to, robber) : plain.turns(cops, to[0]));
  const winning = [...values].filter((value) => side === "cop" ? value <= turns : value > turns);
  assertEquals(winning, [side === "cop" ? turns : turns + 1]);
  if (tier === "easy") return;
  const losers = tier === "medium" ? [BOTS.greedy] : [BOTS.greedy, BOTS.territory, BOTS.direct];
  for (const bot of losers) assert(!botWins(puzzle, bot), bot.name);
}

for (const side of ["cop", "robber"] as const) {
  Deno.test(`the ${side}'s puzzles meet their tier's conditions, and are drawn whole`, () => {
    for (const tier of TIERS) {
      for (const seed of [1, 2]) {
        const puzzle = generate({ side }, tier, seed);
        const { graph, placement } = puzzle;
        assertEquals(puzzle.play, side);
        assertTier(puzzle, tier);
        assertDrawn(new Board(graph, { placement, rows: 14, markWidth: 4 }), graph);
      }
    }
  });
}

Deno.test("the greedy bot can win easy puzzles", () => {
  const puzzles = [1, 2, 3, 4, 5, 6].map((seed) => generate({ side: "cop" }, "easy", seed));
  assert(puzzles.filter((puzzle) => botWins(puzzle, BOTS.greedy)).length >= 5);
});

Deno.test("a seed repeats its puzzle, and other seeds give other boards", () => {
  const levels = [1, 2, 3, 4, 1]
    .map((seed) => JSON.stringify(scenarioToSave(generate({}, "hard", seed), 0)));
  assertEquals(levels[0], levels[4]);
  assertEquals(new Set(levels).size, 4);
});

Deno.test("levels 16 to 19 are hard, and level 20 is expert", () => {
  for (const level of LEVELS.slice(15, 19)) assertTier(ladderPuzzle(level, RESOURCES), "hard");
  assertTier(ladderPuzzle(LEVELS[19], RESOURCES), "expert");
});

Deno.test("a graded puzzle uses the given graph", () => {
  const graph = family("grid:4x5");
  const puzzle = generate({ graph, side: "cop" }, "easy");
  assertEquals(puzzle.graph, graph);
  assertTier(puzzle, "easy");
});

Deno.test("a request that allows no puzzle of the tier is refused with the reason", () => {
  const refusals: [PuzzleRequest, string][] = [
    [{ graph: family("petersen") }, "found no hard"],
    [{ graph: family("grid:200x200"), cops: 2 }, "too long"],
    [{ side: "cop", cops: 1 }, "one cop"],
    [{ side: "cop", rules: CopRules.of({ zombies: true }) }, "--play robber"],
  ];
  for (const [request, reason] of refusals) {
    assertThrows(() => generate(request, "hard"), InputError, reason);
  }
});

Deno.test("one cop can have a medium capture puzzle", () => {
  const puzzle = generate({ side: "cop", cops: 1 }, "medium");
  assertTier(puzzle, "medium");
  assertDrawn(new Board(puzzle.graph, { placement: puzzle.placement, markWidth: 4 }), puzzle.graph);
});
