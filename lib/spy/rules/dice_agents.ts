// The agents that only roll dice. Their draws are part of an edition's rules.
import { Random } from "../../base/random.ts";
import { compareNames } from "../../base/format.ts";
import type { RoadMap } from "../../graph/graph.ts";
import { type Agent, CHANCE, type Seat } from "../../play/rules.ts";
import { type SpyBehaviour, SpyPolicy } from "./behaviour.ts";
import type { Dice } from "./edition.ts";
import type { SpyRules } from "./spy_rules.ts";
import { SPY, type SpyMove, type SpyTypes, type SpyView } from "./state.ts";

/** The random spy, or the wary one. */
class ComputerSpy implements Agent<SpyTypes> {
  readonly #map: RoadMap;
  readonly #policy: SpyPolicy;
  readonly #dice: Dice;

  constructor(map: RoadMap, behaviour: SpyBehaviour, dice: Dice) {
    this.#map = map;
    this.#policy = new SpyPolicy(map, behaviour);
    this.#dice = dice;
  }

  choose({ spy, hunter, spyTurns }: SpyView): SpyMove {
    const nodes = this.#policy.listChoices(spy!, hunter.at, hunter.spycams);
    const names = nodes.map((node) => this.#map.name(node)).sort(compareNames);
    return { kind: "spy", node: names[this.#dice(spyTurns + 1).below(names.length)] };
  }
}

function drawStarts({ map, edition }: SpyRules, dice: Dice): SpyMove {
  const random = dice(0);
  const spy = random.below(map.order);
  const hunter = edition.startsMayCoincide
    ? random.below(map.order)
    : (spy + 1 + random.below(map.order - 1)) % map.order;
  return { kind: "start", hunter: map.name(hunter), spy: map.name(spy) };
}

/** Agents for chance and for the spy's seat. */
export function diceAgents(
  rules: SpyRules,
  behaviour: SpyBehaviour,
  seed = rules.edition.defaultSeed ?? Random.randomSeed(),
): Map<Seat, Agent<SpyTypes>> {
  const dice = rules.edition.dice(seed);
  return new Map<Seat, Agent<SpyTypes>>([
    [CHANCE, { choose: () => drawStarts(rules, dice) }],
    [SPY, new ComputerSpy(rules.map, behaviour, dice)],
  ]);
}
