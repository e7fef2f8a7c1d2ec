import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { readConfig } from "../../lib/mod.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import { SpyAdvisor } from "../../lib/spy/agents/spy_advisor.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import { SpyPolicy } from "../../lib/spy/rules/behavior.ts";
import { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import { HUNTER, SPY, type SpyMove, type SpyState } from "../../lib/spy/rules/state.ts";
import { isHuntHopeless, isSpyDisconnected } from "../../lib/spy/solver/reachability.ts";
import { spyChoices, type SpyScenario } from "../reference/spy.ts";
import { between, check, seeds } from "../support/properties.ts";
import { playOut, scenarios } from "./games.ts";

const HIGH_EFFORT = 1e6;

function stateKey({ toMove, hunter, spy, movesLeft }: SpyState) {
  return JSON.stringify([
    toMove,
    hunter.at,
    hunter.budget,
    hunter.spycams.toSorted(),
    spy,
    movesLeft,
  ]);
}

/** Returns every state that the hunter can reach without taking a road, including `start`. */
function statesBeforeMoving(rules: SpyRules, start: SpyState) {
  const states = new Map([[stateKey(start), start]]);
  for (const state of states.values()) {
    for (const move of rules.legalMoves(state)) {
      const next = move.kind === "move" ? state : rules.play(state, move).state;
      if (!states.has(stateKey(next)) || next.outcome) {
        states.set(stateKey(next) + (next.outcome ? "!" : ""), next);
      }
    }
  }
  return [...states.values()];
}

/** Returns whether a hunter who always sees the spy wins against `every` or `some` reply. */
function hunterWins(scenario: SpyScenario, replies: "every" | "some", start: SpyState) {
  const rules = new SpyRules(scenario.map, scenario.config);
  const cache = new Map<string, boolean>();
  const wins = (state: SpyState): boolean => {
    if (state.outcome) return state.outcome.winner === HUNTER;
    if (!cache.has(stateKey(state))) cache.set(stateKey(state), search(state));
    return cache.get(stateKey(state))!;
  };
  const winsAfter = (state: SpyState, kind: "spy" | "move", node: string) =>
    wins(rules.play(state, { kind, node }).state);
  const search = (state: SpyState) => {
    if (state.toMove === SPY) {
      const nodes = spyChoices(scenario, state.spy, state.hunter.at, [...state.hunter.spycams]);
      return nodes[replies]((to) => winsAfter(state, "spy", scenario.map.name(to)));
    }
    return statesBeforeMoving(rules, state).some((ready) => {
      if (ready.outcome) return wins(ready);
      return rules.hunterRoads(ready).some(({ name }) => winsAfter(ready, "move", name));
    });
  };
  return wins(start);
}

Deno.test("the advised move keeps the hunter's chance, and no other move raises it", async () => {
  await check(fc.tuple(scenarios(6, 3), seeds), 80, ([scenario, seed]) => {
    const rules = new SpyRules(scenario.map, scenario.config);
    const planner = new Planner(scenario, HIGH_EFFORT);
    for (const { view } of playOut(scenario, seed)) {
      if (view.outcome || view.toMove !== HUNTER) continue;
      const best = planner.advise(view);
      const evaluate = (move: SpyMove) => planner.evaluate(view, new Effort(HIGH_EFFORT), move);
      assertAlmostEquals(evaluate(best.move).low, best.low, 1e-9);
      for (const move of rules.legalMoves(view)) {
        const { low, high } = evaluate(move);
        assert(low === high && low >= 0 && low <= best.low + 1e-9);
      }
    }
  });
});

Deno.test("the spy's stated chance is what happens against the hunter who plays", async () => {
  const stated = new Set<number>();
  await check(fc.tuple(scenarios(7, 5), between(100, 5000), seeds), 150, ([any, effort, seed]) => {
    const scenario = { ...any, spy: "random" } as const;
    const rules = new SpyRules(scenario.map, scenario.config);
    const createHunter = () => new Planner(scenario, effort, { isPredictable: true });
    const [advisor, hunter] = [new SpyAdvisor(rules, createHunter()), createHunter()];
    const canEscape = (state: SpyState): boolean => {
      if (state.outcome) return state.outcome.winner === SPY;
      const view = rules.observe(state, state.toMove);
      const moves = state.toMove === SPY ? [...rules.legalMoves(view)] : [hunter.choose(view)];
      return moves.some((move) => canEscape(rules.play(state, move).state));
    };
    for (const { state } of playOut(scenario, seed, hunter)) {
      if (state.outcome || state.toMove !== SPY) continue;
      const advice = advisor.advise(rules.observe(state, SPY), new Effort(1e8));
      const next = rules.play(state, advice.move).state;
      const chance = Number(canEscape(state));
      assertEquals([advice.low, advice.high, Number(canEscape(next))], [chance, chance, chance]);
      if (advice.escapesAnyHunter) assert(!hunterWins(scenario, "every", next));
      stated.add(chance);
    }
  });
  assertEquals(stated.size, 2);
});

Deno.test("a spy who is reported as out of reach cannot be caught, even with luck", async () => {
  let hopeless = 0;
  await check(fc.tuple(scenarios(7, 5), seeds), 300, ([scenario, seed]) => {
    const policy = new SpyPolicy(scenario);
    const [{ state }] = playOut(scenario, seed);
    if (!isSpyDisconnected(policy, state) && !isHuntHopeless(policy, scenario.config, state)) {
      return;
    }
    hopeless++;
    assertEquals(hunterWins(scenario, "some", state), false);
  });
  assert(hopeless > 20);
});

Deno.test("simulate stops a game of a billion moves that cannot be won", () => {
  const ring = "a b 0\nb c 0\nc d 0\nd e 0\ne f 0\nf a 0";
  for (
    const [roads, settings, spy] of [
      ["a b 0\nb c 0\nc a 0\nd e 0\ne f 0\nf d 0", "", "random"],
      ["a b 0\nb c 999\nc d 0\nd e 0\ne f 0\nf d 0", "", "wary"],
      [ring, "SPYCAMS 0", "wary"],
      [ring, "SPYCAMS 0\nBUDGET 0", "random"],
    ] as const
  ) {
    const map = readAreaGraph(`NODES\na\nb\nc\nd\ne\nf\nEDGES\n${roads}\n`);
    const config = readConfig(`MOVES 1000000000\nREVEALSPY 0\nCOST 1\n${settings}`);
    const planner = new Planner({ map, config, spy }, 3000);
    const { wins, outOfReach } = simulateGames(planner, {
      games: 10,
      seed: 1,
      stopOutOfReach: true,
    });
    assert(outOfReach > 0);
    assertEquals(wins + outOfReach, 10);
  }
});

Deno.test("simulate stops an endless game that it cannot prove to be lost", () => {
  // Each road is within the budget, but the two that lead to the far triangle together are not.
  const roads = "a b 0\nb c 0\nc a 0\nc d 6\nd e 6\ne f 0\nf g 0\ng e 0";
  const map = readAreaGraph(`NODES\na\nb\nc\nd\ne\nf\ng\nEDGES\n${roads}\n`);
  const config = readConfig("MOVES 1000000000\nREVEALSPY 1\nCOST 1\nBUDGET 6\nSPYCAMS 0");
  const planner = new Planner({ map, config, spy: "wary" }, 100);
  const result = simulateGames(planner, { games: 4, seed: 1, stopOutOfReach: true });
  assert(result.unfinished > 0 && result.meanMoves <= 1000);
  assertEquals(result.wins + result.outOfReach + result.unfinished, 4);
});
