import { assert, assertEquals } from "@std/assert";
import { BUILT_IN_FILES } from "../../lib/cli/io/built_ins.ts";
import { Board } from "../../lib/graph/drawing/board.ts";
import { Planner, SPY_HINT_EFFORT } from "../../lib/spy/agents/planner.ts";
import { estimateRating, simulateGames } from "../../lib/spy/agents/simulate.ts";
import { createQuickHunter } from "../../lib/spy/generator/quick_hunter.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { GAME } from "../../lib/spy/mod.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { assertDrawn } from "../graph/drawing_parser.ts";
import type { SpyScenario } from "../reference/spy.ts";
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
  const { exact, winChance } = solveScenario(scenario, PROOF_EFFORT);
  assert(exact);
  return winChance.low;
}

function computeRating(scenario: SpyScenario, isExact: boolean) {
  if (!isExact) {
    return estimateRating(simulateGames(createQuickHunter(scenario), { games: 400, seed: 1 }));
  }
  const { par } = estimateRating(
    simulateGames(new Planner(scenario, 10_000), { games: 50, seed: 1 }),
  );
  return { par, winPercent: Math.floor(100 * exactChance(scenario)), isExact };
}

Deno.test("each level's par and odds are what the solver and the trial games give", () => {
  for (const level of SPY_LEVELS) {
    assertEquals(level.rating, computeRating(levelScenario(level), level.rating.isExact), level.id);
  }
});

Deno.test("hints win the levels whose odds are 100%", () => {
  for (const level of SPY_LEVELS.filter(({ rating }) => rating.winPercent === 100)) {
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

Deno.test("a level says whether its odds are exact, also after a save", () => {
  const [first, second] = GAME.ladder.levels.map(({ start }) => () => start(() => 1, RESOURCES));
  const starts = [first, second, () => GAME.ladder.endless(() => 1, RESOURCES)];
  const labels = starts.map((start) => {
    const { opening, save } = startTestGame(start(), TERMINAL);
    return [opening, resumeSave(save()).type("rules").output].map((lines) =>
      /\((exact|estimated)\)/.exec(lines.join(" "))?.[1]
    );
  });
  assertEquals(labels.flat().join(" "), "exact exact estimated estimated estimated estimated");
});
