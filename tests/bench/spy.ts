import { Random } from "../../lib/base/random.ts";
import { readConfig } from "../../lib/mod.ts";
import { HUNTER_OPPONENT_EFFORT, SPY_HINT_EFFORT } from "../../lib/spy/agents/default_effort.ts";
import { Planner } from "../../lib/spy/agents/planner.ts";
import { generateSpyGame } from "../../lib/spy/generator/generate.ts";
import { generateRoadMap } from "../../lib/spy/generator/road_map.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import { SpyAdvisor } from "../../lib/spy/agents/spy_advisor.ts";
import { createRandomAgents } from "../../lib/spy/rules/random_agents.ts";
import { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import type { SpyView } from "../../lib/spy/rules/state.ts";
import type { SpyScenario } from "../reference/spy.ts";
import { playOut } from "../spy/games.ts";
import { BUILT_IN_GAMES, levelScenario } from "../support/spy_games.ts";
import { measured, row, timed } from "./measure.ts";

export function hints() {
  const config = readConfig("MOVES 300\nBUDGET 1000");
  const large: SpyScenario = { map: generateRoadMap(10_000, new Random(1)), config, spy: "random" };
  for (const scenario of [...BUILT_IN_GAMES, large, { ...large, spy: "wary" } as const]) {
    const { map, spy } = scenario;
    const planner = new Planner(scenario, SPY_HINT_EFFORT);
    const times: number[] = [];
    const choose = (view: SpyView) => {
      const [move, seconds] = timed(() => planner.advise(view).move);
      times.push(seconds);
      return move;
    };
    for (const _ of playOut(scenario, 1, { choose })) if (times.length === 20) break;
    row(`${map.order} nodes, ${spy} spy`, `slowest ${Math.max(...times).toFixed(2)} s`);
  }
}

export function generate() {
  for (const nodes of [14, 20, 50, 2000]) {
    const [, seconds] = timed(() =>
      generateSpyGame({ nodes, difficulty: "normal", seed: 1, spy: "random" })
    );
    row(`${nodes} nodes`, `${seconds.toFixed(2)} s`);
  }
}

export async function spySolve() {
  for (const n of [2, 4, 3]) {
    const { cost, out } = await measured(`spy solve config${n}.txt area${n}.txt --json`);
    row(`config${n}.txt`, cost, JSON.parse(out).winChance.low);
  }
}

/** Compares the first chance that is stated to a spy with how often following the hints escapes. */
export function spySeat() {
  for (const level of SPY_LEVELS) {
    const { map, config } = levelScenario(level);
    const scenario = {
      map,
      config: { ...config, moves: level.movesAgainstPerson },
      spy: "random",
    } as const;
    const rules = new SpyRules(map, scenario.config);
    const createHunter = () =>
      new Planner(scenario, HUNTER_OPPONENT_EFFORT, { isPredictable: true });
    const [advisor, hunter] = [new SpyAdvisor(rules, createHunter()), createHunter()];
    const counts = { stated: 0, escaped: 0, unknown: 0, wrong: 0 };
    for (let seed = 0; seed < 100; seed++) {
      const dice = createRandomAgents(rules, "random", seed).get("chance")!;
      let state = rules.play(rules.initialState, dice.choose(rules.initialState)).state;
      const { low, high } = advisor.escapeChance(state);
      while (!state.outcome) {
        const view = rules.observe(state, state.toMove);
        state = rules.play(
          state,
          state.toMove === "spy" ? advisor.advise(view).move : hunter.choose(view),
        ).state;
      }
      const escaped = Number(state.outcome.winner === "spy");
      counts.stated += low;
      counts.escaped += escaped;
      counts.unknown += high - low;
      counts.wrong += Number(escaped < low || escaped > high);
    }
    row(level.title, JSON.stringify(counts));
  }
}
