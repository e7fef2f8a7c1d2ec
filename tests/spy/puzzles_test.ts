import { assert, assertEquals, assertMatch } from "@std/assert";
import { displayWidth } from "../../lib/base/width.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { HINT_STEPS } from "../../lib/play/presenter.ts";
import { TIERS } from "../../lib/play/puzzles.ts";
import { SPY_HINT_EFFORT } from "../../lib/spy/agents/default_effort.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import {
  findShortestWin,
  generateSpyPuzzle,
  gradeSpyPuzzle,
  type SpyPuzzle,
} from "../../lib/spy/generator/puzzles.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { GAME, spyLadder } from "../../lib/spy/mod.ts";
import { SpyPolicy } from "../../lib/spy/rules/behavior.ts";
import { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import { HUNTER, SPY, type SpyState } from "../../lib/spy/rules/state.ts";
import { SpySolver } from "../../lib/spy/solver/spy_solver.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { levelScenario } from "../support/spy_games.ts";
import { winRate, winsWithoutRetreat } from "./bots.ts";

/** Follows the hints against every start and route of the spy, and returns the longest game. */
function longestWin(puzzle: SpyPuzzle): number {
  const { map, config, start } = puzzle;
  const rules = new SpyRules(map, config);
  const planner = new Planner(puzzle, SPY_HINT_EFFORT);
  const policy = new SpyPolicy(puzzle);
  function follow(state: SpyState): number {
    if (state.outcome) {
      return state.outcome.winner === HUNTER ? config.moves - state.movesLeft : Infinity;
    }
    const moves = state.toMove === SPY
      ? policy.choices(state.spy, state.hunter.at, state.hunter.spycams)
        .map((node) => ({ kind: "spy", node: map.name(node) } as const))
      : [planner.advise(rules.observe(state, HUNTER)).move];
    return Math.max(...moves.map((move) => follow(rules.play(state, move).state)));
  }
  const hunter = map.name(start);
  const lengths = map.names().filter((spy) => spy !== hunter)
    .map((spy) => follow(rules.play(rules.initialState, { kind: "start", hunter, spy }).state));
  return Math.max(...lengths);
}

function ladderPuzzle(id: string): SpyPuzzle {
  const level = SPY_LEVELS.find((level) => level.id === id)!;
  const scenario = levelScenario(level);
  return { ...scenario, start: scenario.map.indexOf(level.start!), rating: level.rating };
}

const PROMISES = {
  easy: { par: [3, 4], greedy: [0.7, 1] },
  medium: { par: [5, 6], greedy: [0.3, 0.7] },
  hard: { par: [6, 7], greedy: [0, 0.25] },
  expert: { par: [8, 9], greedy: [0, 0.2] },
};
const SAMPLING_ERROR = 0.1;

for (const tier of TIERS) {
  Deno.test(`hints win a generated ${tier} level within par, and greedy play wins as stated`, () => {
    const { par, greedy } = PROMISES[tier];
    for (const seed of [1, 2, 3]) {
      const puzzle = generateSpyPuzzle(tier, seed);
      assertEquals(longestWin(puzzle), puzzle.rating.par);
      assert(puzzle.rating.par >= par[0] && puzzle.rating.par <= par[1]);
      const rate = winRate(puzzle, "greedy", 150);
      assert(rate > greedy[0] - SAMPLING_ERROR && rate < greedy[1] + SAMPLING_ERROR, `${rate}`);
    }
  });
}

Deno.test("a generated level is drawn whole, and keeps its start and par in a save", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const { map, start, rating } = generateSpyPuzzle("medium", seed);
    const game = startTestGame(GAME.ladder.generate("medium")(() => seed, RESOURCES), TERMINAL);
    assertEquals(game.controller.scene().board({ columns: 78, rows: 13 }).places.length, map.order);
    assert(game.opening.includes(`Your starting location is ${map.name(start)}`));
    assert(game.opening.join(" ").includes(`A sure win takes ${rating.par} (par).`));
    assertMatch(resumeSave(game.save()).type("rules").output.join(" "), /wins within par/);
  }
});

Deno.test("a spy who follows the hints escapes on a generated level of each tier", () => {
  const ladder = spyLadder({ play: "spy", effort: 200_000 });
  assertEquals(ladder.flags, "--play spy");
  for (const tier of TIERS) {
    const game = startTestGame(ladder.generate(tier)(() => 1, RESOURCES), TERMINAL);
    const output = Array.from({ length: 12 }, () => game.type("auto").output).flat();
    assert(output.includes("You escaped. You win!"), tier);
  }
});

Deno.test("hints win each level with a fixed start within par, and the last level is expert", () => {
  for (const { id, rating } of SPY_LEVELS.filter(({ start }) => start)) {
    assertEquals(longestWin(ladderPuzzle(id)), rating.par, id);
  }
  assertEquals(gradeSpyPuzzle(ladderPuzzle(SPY_LEVELS.at(-1)!.id), "expert"), 0);
});

Deno.test("each level with a fixed start needs the idea that it teaches", () => {
  const canWin = (puzzle: SpyPuzzle) => findShortestWin(new SpySolver(puzzle), puzzle.start);
  assert(!winsWithoutRetreat(ladderPuzzle("backstairs-manor")));
  const station = ladderPuzzle("station-zero");
  assert(!canWin({ ...station, config: { ...station.config, spycams: 1 } }));
  for (const id of ["decoy-corner", "blindfold-jungle"]) {
    assert(!canWin({ ...ladderPuzzle(id), spy: "random" }), id);
  }
});

Deno.test("each step of a hint states the chance, and only the last one gives the move", () => {
  for (const play of [HUNTER, SPY] as const) {
    for (const { start } of spyLadder({ play, effort: 20_000 }).levels.slice(-5)) {
      const game = startTestGame(start(() => 1, RESOURCES), PIPE_DISPLAY);
      while (!game.view().outcome) {
        const hints = HINT_STEPS.map(() => game.type("hint").output);
        for (const [, chance] of hints) assertMatch(chance, /^Chance of /);
        const isMove = hints.map(([text]) => /^Hint: (move|get|drop|onspy) /.test(text));
        assertEquals(isMove, [false, false, true]);
        for (const [text] of hints.slice(0, 2)) assert(displayWidth(text) < 80, text);
        game.type("auto");
      }
    }
  }
});

Deno.test("the losing move is the one that gave away a sure win, and a won game has none", () => {
  const { start } = GAME.ladder.levels.at(-1)!;
  const findLosingMove = (commands: string[]) => {
    const playable = start(() => 1, RESOURCES);
    const game = startTestGame(playable, PIPE_DISPLAY);
    for (const command of commands) game.type(command);
    assert(game.view().outcome);
    return playable.findLosingMove!(game.controller.match.playedMoves);
  };
  assertEquals(findLosingMove(Array(9).fill("auto")), undefined);
  assertEquals(findLosingMove(["auto", "quit"]), undefined);
  const pacing = Array(5).fill(["shop", "whale"]).flat();
  const losing = findLosingMove(pacing)!;
  assertEquals([losing.move, losing.before.movesLeft], [{ kind: "move", node: "shop" }, 9]);
});
