import { assert, assertEquals, assertMatch } from "@std/assert";
import { GAME } from "../../lib/cop/mod.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { COMBINATIONS } from "../support/cop_rules.ts";
import { RESOURCES, startTestGame } from "../support/games.ts";
import { copGame } from "./games.ts";

type TestGame = ReturnType<typeof startTestGame>;

const level = (number: number) =>
  startTestGame(GAME.ladder.levels[number - 1].start(() => 1, RESOURCES));
const hints = (game: TestGame) => [1, 2, 3].map(() => game.type("hint").output.join("\n"));

function losingMove({ controller: { match } }: TestGame) {
  return match.playable.findLosingMove!(match.playedMoves)?.text;
}

function finish(game: TestGame) {
  while (!game.controller.match.outcome) game.type("auto");
}

Deno.test("a hint gives the idea, then the piece or place, and then the move", () => {
  const [idea, piece, move] = hints(level(17));
  assertMatch(idea, /step away from the robber.*\nIf you walk straight at him/);
  assert(!/[a-g]\d/.test(idea));
  assertMatch(piece, /the cop at g3/);
  assertMatch(move, /^Best first:\n {2}g2 f3 /);
  assertMatch(hints(level(6))[0], /should wait/);
  const [robberIdea, place] = hints(level(18));
  assertMatch(robberIdea, /towards a cop/);
  assertMatch(place, /next to b2/);
});

Deno.test("every step works at placement and in play, for each side and rule, with or without a table", () => {
  const singleVariants = COMBINATIONS.filter((options) => !CopRules.of(options).name.includes(" "));
  const games = singleVariants.flatMap((options) =>
    [2 ** 28, 1].map((memory) => {
      const settings = {
        cops: 2,
        play: "both",
        moveLimit: 1,
        rules: CopRules.of(options),
      } as const;
      return copGame("cycle:6", settings, undefined, { ...RESOURCES, memory });
    })
  );
  for (const game of [...games, copGame("path:1", { play: "both" })]) {
    while (!game.controller.match.outcome) {
      const steps = hints(game);
      assertEquals(steps.map((text) => text.startsWith("Best first")), [false, false, true]);
      assert(!/undefined|NaN|Infinity/.test(steps.join()), steps.join());
      assert(steps.join("\n").split("\n").every((line) => line.length < 80), steps.join());
      assertEquals(game.type("auto").error, undefined);
    }
  }
});

Deno.test("the losing move is reported only after a loss that a move caused", () => {
  const lost = level(1);
  lost.type("b2; a2");
  assertEquals(losingMove(lost), undefined);
  finish(lost);
  assertEquals(losingMove(lost), "cop a2");

  const caught = level(18);
  caught.type("a4");
  finish(caught);
  assertEquals(losingMove(caught), "robber a4");

  const [won, resigned, hopeless] = [level(1), level(1), copGame("cycle:5")];
  finish(won);
  resigned.type("quit");
  finish(hopeless);
  for (const game of [won, resigned, hopeless]) assertEquals(losingMove(game), undefined);
});
