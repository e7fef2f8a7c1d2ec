// Helpers that play spy games, directly through the rules or by typed commands.
import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { readConfig } from "../../lib/mod.ts";
import type { Display } from "../../lib/play/display.ts";
import type { Agent } from "../../lib/play/rules.ts";
import { DEFAULT_SPY_OPTIONS, spyPlayable } from "../../lib/spy/playable.ts";
import { readAreaWithPlacement } from "../../lib/spy/rules/area.ts";
import { createRandomAgents } from "../../lib/spy/rules/random_agents.ts";
import { parseSpyMove } from "../../lib/spy/rules/notation.ts";
import { SpyRules } from "../../lib/spy/rules/spy_rules.ts";
import { HUNTER, type SpyTypes } from "../../lib/spy/rules/state.ts";
import type { SpyOptions } from "../../lib/spy/text/context.ts";
import type { SpyScenario } from "../reference/spy.ts";
import { projectText } from "../support/cli.ts";
import { RESOURCES, startTestGame } from "../support/games.ts";
import { between, graphs } from "../support/properties.ts";

const LOW_EFFORT = { effort: 3000 };

/** On the default map, the hunter starts at chapel and the spy at mill. */
export function startGame(
  config: string,
  display: Display,
  options: Partial<SpyOptions> = {},
  area = projectText("data/area1.txt"),
): ReturnType<typeof startTestGame> {
  const level = { ...readAreaWithPlacement(area), config: readConfig(config) };
  return startTestGame(
    spyPlayable(level, { ...DEFAULT_SPY_OPTIONS, ...LOW_EFFORT, ...options }, 3, RESOURCES),
    display,
  );
}

export function scenarios(maxNodes: number, maxMoves: number) {
  return fc.record({
    map: graphs(2, maxNodes, { mostToll: 3, mostDegree: 3 }),
    config: fc.record({
      revealSpy: between(0, 3),
      moves: between(0, maxMoves),
      budget: between(0, 3 * maxMoves),
      spycams: between(0, 3),
      cost: between(0, 3),
      unit: fc.constant("coin"),
    }),
    spy: fc.constantFrom("random", "wary"),
  }) as fc.Arbitrary<SpyScenario>;
}

/** Yields each move of a game and the hunter's view after it. The default hunter is random. */
export function* playOut(
  { map, config, spy, start }: SpyScenario & { start?: number },
  seed: number,
  hunter?: Agent<SpyTypes>,
) {
  const rules = new SpyRules(map, config);
  const random = new Random(seed, 99);
  const agents = createRandomAgents(rules, spy, seed, start)
    .set(HUNTER, hunter ?? { choose: (view) => random.pick([...rules.legalMoves(view)]) });
  for (let before = rules.initialState; !before.outcome;) {
    const move = agents.get(before.toMove)!.choose(rules.observe(before, before.toMove));
    assertEquals(rules.whyIllegal(before, move), undefined);
    const { state, events } = rules.play(before, move);
    yield { move, events, state, view: rules.observe(state, HUNTER) };
    before = state;
  }
}

/** Returns the state after the moves, which are written as in a save. */
export function stateAfter(rules: SpyRules, ...moves: string[]) {
  return moves.reduce((state, text) => {
    assertEquals(rules.whyIllegal(state, parseSpyMove(text)!), undefined, text);
    return rules.play(state, parseSpyMove(text)!).state;
  }, rules.initialState);
}
