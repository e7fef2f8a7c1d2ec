import { Random } from "../../lib/base/random.ts";
import { formatPercent } from "../../lib/base/format.ts";
import { readConfig, solveSpy, SpyGraph } from "../../lib/mod.ts";
import { Planner, SPY_HINT_EFFORT } from "../../lib/spy/agents/planner.ts";
import { simulateGames } from "../../lib/spy/agents/simulate.ts";
import { generateSpyGame } from "../../lib/spy/generator/generate.ts";
import { generateRoadMap } from "../../lib/spy/generator/road_map.ts";
import { SPY_LEVELS } from "../../lib/spy/levels.ts";
import type { SpyView } from "../../lib/spy/rules/state.ts";
import type { SpyScenario } from "../reference/spy.ts";
import { playOut } from "../spy/games.ts";
import { BUILT_IN_GAMES, levelScenario } from "../support/spy_games.ts";
import { row, timed } from "./measure.ts";

function winRate(scenario: SpyScenario, games: number, effort: number) {
  return simulateGames(new Planner(scenario, effort), { games, seed: 1 }).wins / games;
}

export function hints() {
  const config = readConfig("MOVES 300\nBUDGET 1000");
  const large: SpyScenario = { map: generateRoadMap(10_000, new Random(1)), config, spy: "random" };
  for (const scenario of [...BUILT_IN_GAMES, large, { ...large, spy: "wary" } as const]) {
    const { map, spy } = scenario;
    const planner = new Planner(scenario, SPY_HINT_EFFORT);
    const times: number[] = [];
    const choose = (view: SpyView) => {
      const [move, seconds] = timed(() => planner.choose(view));
      times.push(seconds);
      return move;
    };
    for (const _ of playOut(scenario, 1, { choose })) if (times.length === 20) break;
    row(`${map.order} nodes, ${spy} spy`, `slowest ${Math.max(...times).toFixed(2)} s`);
  }
}

export function generate() {
  for (const nodes of [14, 50, 2000]) {
    const [, seconds] = timed(() =>
      generateSpyGame({ nodes, difficulty: "normal", seed: 1, spy: "random" })
    );
    row(`${nodes} nodes`, `${seconds.toFixed(2)} s`);
  }
}

/** Compares the planner with perfect play, on random maps that were not used to tune it. */
export function planner() {
  for (let seed = 1; seed <= 16; seed++) {
    const random = new Random(seed, 7);
    const map = generateRoadMap(9 + random.below(10), random);
    const moves = 6 + random.below(4);
    const config = {
      revealSpy: 2 + random.below(3),
      moves,
      budget: Math.round(moves * (2 + random.fraction())),
      spycams: random.below(3),
      unit: "coin",
      cost: 1 + random.below(3),
    };
    const spy = seed % 4 === 0 ? "wary" : "random";
    const { winChance, exact } = solveSpy(new SpyGraph(map), config, { spy });
    const label = `map ${seed}: ${map.order} nodes, ${spy} spy`;
    if (!exact) row(label, "optimum not known");
    else {
      const rate = winRate({ map, config, spy }, 10_000, SPY_HINT_EFFORT);
      const gap = `${(100 * (winChance.low - rate)).toFixed(1)} points`;
      row(label, `optimum ${formatPercent(winChance.low)}`, `planner ${formatPercent(rate)}`, gap);
    }
  }
}

/** Compares the win rate of the hints with each level's stated odds. */
export function ratings() {
  for (const level of SPY_LEVELS) {
    const { winPercent, isExact } = level.rating;
    const hinted = formatPercent(winRate(levelScenario(level), 100, SPY_HINT_EFFORT));
    row(
      level.title,
      `stated ${winPercent}% (${isExact ? "exact" : "estimated"})`,
      `hints ${hinted}`,
    );
  }
}
