import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { Advisor } from "../../lib/cop/agents/advisor.ts";
import { createComputerPlayer } from "../../lib/cop/agents/players.ts";
import { SearchRanker } from "../../lib/cop/agents/search_ranker.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopGame, type CopTypes } from "../../lib/cop/rules/game.ts";
import { hopsFrom } from "../../lib/graph/distances.ts";
import type { Agent } from "../../lib/play/rules.ts";
import { PlainCops } from "../reference/cop.ts";
import { graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { RESOURCES } from "../support/games.ts";
import { between, check, family, seeds } from "../support/properties.ts";

const games = fc.tuple(graphsAndDigraphs(4, 8), between(1, 2), ruleOptions, seeds).map(
  ([graph, cops, options, seed]) => {
    const game = new CopGame(graph, { moveLimit: 200, cops, rules: CopRules.of(options) });
    const plain = new PlainCops(graph, cops, options);
    const advisor = new Advisor(game, RESOURCES);
    const player = (level: "easy" | "normal" | "perfect") =>
      createComputerPlayer(game, { level, play: "none" }, advisor, seed);
    return { game, seed, plain, advisor, player };
  },
);

/** Plays a game between two agents, and returns its positions in order. */
function playOut(
  game: CopGame,
  agents: Record<string, Agent<CopTypes>>,
  maxMoves = 99,
) {
  const states = [game.initialState];
  while (!game.outcome(states.at(-1)!) && states.length <= maxMoves) {
    const state = states.at(-1)!;
    const move = agents[state.side].choose(state);
    assertEquals(game.whyIllegal(state, move), undefined);
    states.push(game.play(state, move).state);
  }
  return states;
}

Deno.test("under any rules, a game between perfect players lasts the capture time", async () => {
  await check(games, 100, ({ game, plain, player }) => {
    const perfect = player("perfect");
    const end = playOut(game, { cop: perfect, robber: perfect }, 40).at(-1)!;
    const turns = game.outcome(end) ? Math.ceil(end.moves / 2) : Infinity;
    assertEquals(turns, plain.captureTime);
  });
});

Deno.test("hints are exact and in order, and the search never underestimates a capture time", async () => {
  await check(games, 80, ({ game, plain, advisor, player }) => {
    const easy = player("easy");
    const search = new SearchRanker(game, 2);
    for (const state of playOut(game, { cop: easy, robber: easy }, 6).slice(1, -1)) {
      const { cops, robber, side } = state;
      const trueValue = (to: readonly number[]) =>
        side === "cop" ? plain.turnsAfterMove(to, robber) : plain.turns(cops, to[0]);
      const ranked = advisor.rank(state);
      const values = ranked.map(({ to }) => trueValue(to));
      assertEquals(ranked.map(({ turns }) => turns), values);
      assertEquals(values[0], side === "cop" ? Math.min(...values) : Math.max(...values));
      for (const { to, turns, isExact } of search.rank(state)) {
        assert(turns === undefined || (isExact ? turns === trueValue(to) : turns >= trueValue(to)));
      }
      const [last] = search.rankLastMoves(state) ?? [];
      if (last) assertEquals([last.turns, trueValue(last.to)], [values[0], values[0]]);
    }
  });
});

Deno.test("easy and normal players make legal moves under any rules", async () => {
  await check(games, 80, ({ game, seed, player }) => {
    const agents = [player("easy"), player("normal")];
    const [cop, robber] = new Random(seed).shuffled(agents);
    assert(playOut(game, { cop, robber }, 10).length > 1);
  });
});

Deno.test("a cop who cannot win still approaches the robber", () => {
  const graph = family("cycle:12");
  const advisor = new Advisor(new CopGame(graph, { moveLimit: 99 }), RESOURCES);
  const [best] = advisor.rank({ cops: [0], robber: 4, side: "cop", moves: 0 });
  assertEquals(hopsFrom(graph, best.to)[4], 3);
});
