import { assert, assertEquals, assertMatch } from "@std/assert";
import { BUILT_IN_FILES } from "../../lib/cli/io/built_ins.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { SPY_HINT_EFFORT } from "../../lib/spy/agents/default_effort.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import { rateLevel } from "../../lib/spy/agents/rating.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { GAME, spyLadder } from "../../lib/spy/mod.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import type { SpyScenario } from "../reference/spy.ts";
import { playOut } from "./games.ts";
import { filesUnder, projectText } from "../support/cli.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { BUILT_IN_GAMES, levelScenario } from "../support/spy_games.ts";

/** The options that the game gives its board on an 80x24 terminal. */
const BOARD_OPTIONS = { columns: 79, rows: 17, markWidth: 4, tolls: true };
const PROOF_EFFORT = 1_000_000;

function scenarioById(id: string) {
  return levelScenario(SPY_LEVELS.find((level) => level.id === id)!);
}

function exactChance(scenario: SpyScenario) {
  const { exact, winChance } = solveScenario(scenario, { effort: PROOF_EFFORT });
  assert(exact);
  return winChance.low;
}

const SLOW_LEVELS = ["alibi-alps", "doublecross"];
const QUICK_LEVELS = SPY_LEVELS.filter(({ id }) => !SLOW_LEVELS.includes(id));

Deno.test("each quick level's par and odds are what the solver gives", () => {
  for (const level of QUICK_LEVELS.filter(({ start }) => !start)) {
    const scenario = levelScenario(level);
    assertEquals(level.rating, rateLevel(scenario), level.id);
    assertEquals(level.rating.winPercent, Math.floor(100 * exactChance(scenario)), level.id);
  }
});

Deno.test("par is the mean length of the games that the hints win", () => {
  const scenario = scenarioById("shoestring-moor");
  const planner = new Planner(scenario, SPY_HINT_EFFORT);
  const hunter = { choose: (view) => planner.advise(view).move };
  const wins = Array.from(
    { length: 500 },
    (_, seed) => [...playOut(scenario, seed, hunter)].at(-1)!.state,
  )
    .filter(({ outcome }) => outcome!.winner === "hunter");
  const moves = wins.reduce((sum, { movesLeft }) => sum + scenario.config.moves - movesLeft, 0);
  assertEquals(Math.ceil(moves / wins.length), rateLevel(scenario).par);
});

Deno.test("a spy who follows the hints escapes on every quick level", () => {
  for (const { id, start } of spyLadder({ play: "spy", effort: 200_000 }).levels) {
    if (SLOW_LEVELS.some((slow) => id.startsWith(slow))) continue;
    for (const seed of [1, 2]) {
      const game = startTestGame(start(() => seed, RESOURCES), TERMINAL);
      const output = Array.from({ length: 12 }, () => game.type("auto").output).flat();
      assert(output.includes("You escaped. You win!"), id);
    }
  }
});

Deno.test("hints win the levels whose odds are 100%", () => {
  for (
    const level of SPY_LEVELS.filter(({ rating, start }) => rating.winPercent === 100 && !start)
  ) {
    const planner = new Planner(levelScenario(level), SPY_HINT_EFFORT);
    const { wins } = simulateGames(planner, { games: 3, seed: 2 });
    assertEquals(wins, 3, level.id);
  }
});

Deno.test("the spycam levels need spycams, and the dead-end level allows no spycam or search", () => {
  for (const id of ["castle-runaround", "embassy-ball", "topiary-court"]) {
    const { config, ...rest } = scenarioById(id);
    assert(exactChance({ ...rest, config: { ...config, spycams: 0 } }) < 1e-12, id);
  }
  const { spycams, cost, budget } = scenarioById("mole-end").config;
  assert(spycams === 0 && cost > budget);
});

Deno.test("each level has coordinates, and its drawing matches its map", () => {
  for (const { area, title } of SPY_LEVELS) {
    const { map, placement } = readAreaWithPlacement(area, {
      warn: (message) => assert(false, message),
    });
    assert(placement && area.startsWith(`# ${title}, `), title);
    assertDrawn(new Board(map, { ...BOARD_OPTIONS, placement }), map);
  }
});

Deno.test("every spy file in data opens by its bare name, and games 1 to 4 keep their sizes", () => {
  const files = filesUnder("data").filter((path) => /^data\/(area|config)/.test(path));
  assertEquals(files.length, 2 * SPY_LEVELS.length);
  for (const path of files) {
    assertEquals(BUILT_IN_FILES.get(path.slice("data/".length)), projectText(path), path);
  }
  const sizes = BUILT_IN_GAMES.map(({ map, config }) => [map.order, config.moves, config.budget]);
  assertEquals(sizes, [[6, 10, 15], [14, 10, 20], [26, 12, 32], [45, 13, 22]]);
});

Deno.test("a level states its exact odds, also after a save, but not a stored estimate", () => {
  const { start } = GAME.ladder.levels[1];
  const { opening, save } = startTestGame(start(() => 1, RESOURCES), TERMINAL);
  const rules = (text: string) => resumeSave(text).type("rules").output.join(" ");
  assertMatch(opening.join(" "), /odds \d\d% \(exact\)/);
  assertMatch(rules(save()), /Perfect play wins \d\d%/);
  assertMatch(
    rules(save().replace(/"isExact": ?true/, '"isExact":false')),
    /Par is \d+ moves\.$/,
  );
});
