import { compareNames } from "../../base/format.ts";
import { Random } from "../../base/random.ts";
import { type Agent, CHANCE, type Seat } from "../../play/rules.ts";
import { type SpyBehavior, SpyPolicy } from "./behavior.ts";
import type { SpyRules } from "./spy_rules.ts";
import { SPY, type SpyMove, type SpyTypes, type SpyView } from "./state.ts";

/**
 * Returns the agents that choose the starting nodes and the spy's moves. The order of their random
 * draws must not change, because a seed must always give the same game.
 */
export function createRandomAgents(
  { map, edition }: SpyRules,
  behavior: SpyBehavior,
  seed = edition.defaultSeed ?? Random.randomSeed(),
  hunterStart?: number,
): Map<Seat, Agent<SpyTypes>> {
  const dice = edition.dice(seed);
  const policy = new SpyPolicy({ map, spy: behavior, edition });

  function chooseStart(): SpyMove {
    const random = dice(0);
    const otherThan = (node: number): number =>
      (node + 1 + random.below(map.order - 1)) % map.order;
    const spy = hunterStart === undefined ? random.below(map.order) : otherThan(hunterStart);
    const hunter = hunterStart ??
      (edition.startsMayCoincide ? random.below(map.order) : otherThan(spy));
    return { kind: "start", hunter: map.name(hunter), spy: map.name(spy) };
  }

  function chooseSpyMove({ spy, hunter, spyTurns }: SpyView): SpyMove {
    const nodes = policy.choices(spy!, hunter.at, hunter.spycams);
    const names = nodes.map((node) => map.name(node)).sort(compareNames);
    return { kind: "spy", node: names[dice(spyTurns + 1).below(names.length)] };
  }

  return new Map([[CHANCE, { choose: chooseStart }], [SPY, { choose: chooseSpyMove }]]);
}
