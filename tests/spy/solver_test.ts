import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { readConfig, solveSpy, SpyGraph } from "../../lib/mod.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import { HUNTER, type SpyState } from "../../lib/spy/rules/state.ts";
import { findInaccessibleNodes } from "../../lib/spy/solver/reachability.ts";
import { weightAt } from "../../lib/spy/solver/belief.ts";
import { BeliefGame } from "../../lib/spy/solver/belief_game.ts";
import { CLASSIC_EDITION, STANDARD_EDITION } from "../../lib/spy/rules/edition.ts";
import { isExact } from "../../lib/spy/solver/chance.ts";
import { solveScenario } from "../../lib/spy/solver/solve.ts";
import { SpySolver } from "../../lib/spy/solver/spy_solver.ts";
import { plainWinChance, spyChoices, winChanceByRules } from "../reference/spy.ts";
import { BUILT_IN_GAMES } from "../support/spy_games.ts";
import { projectText } from "../support/cli.ts";
import { digraphs } from "../support/cop_rules.ts";
import { between, check, seeds } from "../support/properties.ts";
import { playOut, scenarios, stateAfter } from "./games.ts";

Deno.test("the belief matches an enumeration of the spy's histories", async () => {
  await check(fc.tuple(scenarios(8, 7), seeds), 300, ([scenario, seed]) => {
    const { map } = scenario;
    const planner = new Planner(scenario, 1);
    let histories: { at: number; weight: number }[] = [];
    const total = (some: typeof histories) => some.reduce((sum, { weight }) => sum + weight, 0);
    for (const { move, events, state, view } of playOut(scenario, seed)) {
      const { at: here, spycams } = state.hunter;
      if (state.outcome) break;
      if (move.kind === "start") {
        histories = [...Array(map.order).keys()].map((at) => ({ at, weight: 1 }));
      }
      if (["start", "onspy"].includes(move.kind)) {
        histories = histories.filter(({ at }) => at !== here);
      }
      if (move.kind === "move") {
        histories = histories.flatMap(({ at, weight }) =>
          spyChoices(scenario, at, here, [...spycams])
            .map((at, _, all) => ({ at, weight: weight / all.length }))
        );
      }
      if (events.some(({ kind }) => kind === "sighted")) {
        histories = histories.filter(({ at }) => at === state.spy);
      }
      if (state.toMove !== HUNTER) continue;
      for (let node = 0; node < map.order; node++) {
        const chance = total(histories.filter(({ at }) => at === node)) / total(histories);
        assertAlmostEquals(weightAt(planner.belief(view), node), chance, 1e-12);
      }
    }
  });
});

Deno.test("the solver's roads and their results are those of the rules", async () => {
  await check(fc.tuple(scenarios(8, 7), seeds), 200, ([random, seed]) => {
    const scenario = { ...random, spy: "random" } as const;
    const { map, config } = scenario;
    const rules = new SpyRules(map, config);
    const game = new BeliefGame(scenario, new Effort(Infinity));
    for (const { state } of playOut(scenario, seed)) {
      if (state.outcome || state.toMove !== HUNTER) continue;
      const seen: SpyState = { ...state, lastClue: { kind: "seen", node: state.spy } };
      const beliefState = new Planner(scenario, 1).toBeliefState(seen);
      const roads = game.rankedRoads(beliefState);
      const names = roads.map((road) => map.name(map.targets[road]));
      assertEquals(names.toSorted(), rules.hunterRoads(seen).map(({ name }) => name));
      roads.forEach((road, i) => {
        const next = game.afterMove(beliefState, state.hunter.spycams, road);
        const { state: moved, events } = rules.play(seen, { kind: "move", node: names[i] });
        const replies = moved.toMove === HUNTER ? [] : [...rules.legalMoves(moved)];
        const ends = replies.map((reply) => rules.play(moved, reply).state.spy);
        const isSurrounded = events.some(({ kind }) => kind === "surrounded");
        if (ends.length === 0 && !isSurrounded) ends.push(moved.spy);
        assertEquals(next.belief.nodes, ends.sort((a, b) => a - b));
        assertEquals([next.at, next.movesLeft], [moved.hunter.at, moved.movesLeft]);
        if (!moved.outcome) assertEquals(next.budget, moved.hunter.budget);
      });
    }
  });
});

Deno.test("solve matches a plain search, and its bounds hold at any effort", async () => {
  await check(fc.tuple(scenarios(7, 4), between(1, 3000)), 150, ([scenario, effort]) => {
    const { map, config, spy } = scenario;
    const best = plainWinChance(scenario);
    const { winChance, exact, forcedWin } = solveSpy(new SpyGraph(map), config, { spy });
    assertEquals([exact, winChance.high, forcedWin], [true, winChance.low, best > 1 - 1e-9]);
    assertAlmostEquals(winChance.low, best, 1e-9);
    const bounded = solveSpy(new SpyGraph(map), config, { spy, effort });
    assert(bounded.winChance.low <= best + 1e-9 && best <= bounded.winChance.high + 1e-9);
    assert(bounded.forcedWin === null || bounded.forcedWin === forcedWin);
    assert(!bounded.exact || bounded.winChance.low === bounded.winChance.high);
  });
});

Deno.test("solve matches a plain search of the rules, in both editions", async () => {
  const editions = fc.constantFrom(STANDARD_EDITION, CLASSIC_EDITION, CLASSIC_EDITION);
  await check(fc.tuple(scenarios(5, 4), editions), 120, ([any, edition]) => {
    const scenario = { ...any, spy: "random", edition } as const;
    const best = winChanceByRules(new SpyRules(any.map, any.config, edition));
    const { winChance, exact, forcedWin } = solveScenario(scenario);
    assertEquals([exact, forcedWin], [true, best > 1 - 1e-9]);
    assertAlmostEquals(winChance.low, best, 1e-9);
  });
});

Deno.test("the exact search matches a plain search on longer games with tight budgets", async () => {
  await check(scenarios(8, 5), 50, (any) => {
    const spycams = Math.min(2, any.config.spycams);
    const config = { ...any.config, spycams, budget: Math.min(7, any.config.budget) };
    const scenario = { ...any, config };
    const { game, search } = new SpySolver(scenario);
    const chance = (relaxation = {}) =>
      1 -
      any.map.names().reduce(
          (sum, _, at) => sum + search.loss(game.startState(at), relaxation),
          0,
        ) / any.map.order;
    const best = plainWinChance(scenario);
    assertAlmostEquals(chance(), best, 1e-9);
    assert(chance({ spycamLimit: 1 }) <= best + 1e-9 && best <= chance({ isVisible: true }) + 1e-9);
    assertEquals(chance({ isWorstCase: true }) === 1, best > 1 - 1e-9);
  });
});

Deno.test("solveSpy is exact on a map with one-way roads", async () => {
  await check(fc.tuple(scenarios(2, 4), digraphs(3, 8)), 100, ([{ config }, map]) => {
    const best = plainWinChance({ map, config, spy: "random" });
    assertAlmostEquals(solveSpy(new SpyGraph(map), config).winChance.low, best, 1e-9);
  });
});

Deno.test("a memory limit gives bounds that hold, and are marked as bounds", () => {
  const scenario = BUILT_IN_GAMES[1];
  const { low } = solveScenario(scenario).winChance;
  const { winChance, exact } = solveScenario(scenario, { memory: 2_000_000, effort: 1_000_000 });
  assert(!exact && 0.9 < winChance.low && winChance.low < low && low < winChance.high);
});

Deno.test("a hint's range contains the exact chance at any effort", async () => {
  await check(
    fc.tuple(scenarios(9, 6), between(1, 3000), seeds),
    60,
    ([scenario, effort, seed]) => {
      const [limited, full] = [new Planner(scenario, effort), new Planner(scenario, 1e7)];
      for (const { state, view } of playOut(scenario, seed)) {
        if (state.outcome || state.toMove !== HUNTER) continue;
        const [{ low, high }, exact] = [limited.advise(view), full.advise(view)];
        assert(exact.low === exact.high && low <= exact.low + 1e-9 && exact.low <= high + 1e-9);
      }
    },
  );
});

Deno.test("the planner wins real games as often as the best play can", async () => {
  await check(scenarios(7, 4), 25, (scenario) => {
    const { wins } = simulateGames(new Planner(scenario, 1e6), { games: 1000, seed: 1 });
    assertAlmostEquals(wins / 1000, plainWinChance(scenario), 0.06);
  });
});

Deno.test("the planner's advice is legal at any effort", async () => {
  await check(
    fc.tuple(scenarios(12, 9), between(1, 5000), seeds),
    80,
    ([scenario, effort, seed]) => {
      const rules = new SpyRules(scenario.map, scenario.config);
      const planner = new Planner(scenario, effort);
      for (const { state, view } of playOut(scenario, seed)) {
        if (state.outcome || state.toMove !== HUNTER) continue;
        assertEquals(rules.whyIllegal(state, planner.choose(view)), undefined);
      }
    },
  );
});

Deno.test("the planner never advises an unaffordable search, even in a lost game", () => {
  const map = readAreaGraph(projectText("data/area4.txt"));
  const config = readConfig("REVEALSPY 0\nMOVES 12\nBUDGET 8\nSPYCAMS 0\nCOST 9");
  const scenario = { map, config, spy: "random" } as const;
  const planner = new Planner(scenario, 500);
  const advised = new Set<string>();
  for (let seed = 0; seed < 100; seed++) {
    for (const { move } of playOut(scenario, seed, planner)) advised.add(move.kind);
  }
  assertEquals(advised, new Set(["start", "move", "spy"]));
});

Deno.test("the planner plays nearly optimally when the exact search cannot finish", () => {
  const map = readAreaGraph(projectText("data/area2.txt"));
  const config = readConfig("REVEALSPY 3\nMOVES 6\nBUDGET 14\nSPYCAMS 1\nCOST 2");
  const best = solveSpy(new SpyGraph(map), config).winChance.low;
  const scenario = { map, config, spy: "random" } as const;
  const planner = new Planner(scenario, 15_000, { isPredictable: true });
  const views = [1, 2, 3, 4].map((seed) => [...playOut(scenario, seed)][0].view);
  assert(views.some((view) => !isExact(planner.advise(view))));
  const { wins } = simulateGames(planner, { games: 1000, seed: 1 });
  assertAlmostEquals(wins / 1000, best, 0.07);
});

Deno.test("the hunter's view does not depend on the spy's unseen moves", () => {
  const map = readAreaGraph(projectText("data/area3.txt"));
  const rules = new SpyRules(map, readConfig(projectText("data/config3.txt")));
  const [one, other] = [["dam", "tunnel"], ["spa", "vineyard"]].map(([start, next]) =>
    stateAfter(rules, `start market ${start}`, "drop", "move bank", `spy ${next}`)
  );
  assertEquals([map.name(one.spy), map.name(other.spy)], ["tunnel", "vineyard"]);
  assertEquals(rules.observe(one, HUNTER), rules.observe(other, HUNTER));
});

Deno.test("nodes that cannot be reached or afforded are listed", () => {
  const map = readAreaGraph("NODES\na\nb\nc\nd\nEDGES\na b 1\nb c 9\n");
  assertEquals(findInaccessibleNodes(map, 8), { unreachable: ["d"], unaffordable: ["c"] });
  assertEquals(findInaccessibleNodes(map, 9).unaffordable, []);
});
