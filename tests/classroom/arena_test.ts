import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { csvRow, shellQuote, splitWords } from "../../lib/base/escaping.ts";
import { type Call, type Entrant, Referee } from "../../lib/classroom/arena/referee.ts";
import { fixturesOf, lineupsOf } from "../../lib/classroom/arena/tournament.ts";
import { UsageError } from "../../lib/cli/args/flag.ts";
import { gameMaker } from "../../lib/cli/commands/classroom/arena_game.ts";
import { replayLines } from "../../lib/play/replay.ts";
import { CATALOG, restored } from "../support/games.ts";

type Line = { state: Record<string, unknown>; moves: string[]; messages: string[] };

/** Plays one game in which `bot` answers for every program. */
async function refereed(
  game: string,
  entrants: Entrant[],
  bot: (line: Line, player: number) => string,
  seed = 987654321,
) {
  const playable = await (await gameMaker(CATALOG, game.split(" ")))(seed);
  const referee = new Referee(playable, entrants, seed);
  const sent: string[] = [];
  let call: Call = referee.begin();
  while ("ask" in call) {
    sent.push(call.ask.line);
    call = referee.answer(bot(JSON.parse(call.ask.line), call.ask.player));
  }
  return { ...call.verdict, sent };
}

Deno.test("only a legal move is accepted", async () => {
  for (const game of ["cop path:5", "spy 1", "wizard"]) {
    for (const line of ["auto", "hint", "undo", "save s.json", "help", "map", "look", "quit", ""]) {
      const { winner, forfeit, sent } = await refereed(game, ["program"], () => line);
      assertEquals(
        [winner, forfeit?.kind, sent.length],
        [undefined, "illegal", 1],
        `${game}: ${line}`,
      );
    }
  }
});

Deno.test("an endless run of free moves loses", async () => {
  const stall = ({ moves }: Line) => moves.find((move) => /^(drop|get )/.test(move))!;
  const { winner, forfeit } = await refereed("spy 1", ["program"], stall);
  assertEquals([winner, forfeit?.kind], [undefined, "illegal"]);
  assert(forfeit!.detail.includes("one position"));
});

Deno.test("the best built-in bot wins what can be won, and its save replays", async () => {
  for (const game of ["cop petersen --cops 3", "cop cycle:5 --play robber", "cop 1", "wizard"]) {
    const { winner, save } = await refereed(game, ["builtin:best"], () => "");
    assertEquals(winner, 0, game);
    const opened = restored(save);
    assertNotEquals(
      [...replayLines(opened.playable, opened.save)].at(-1),
      "The game is unfinished.",
    );
  }
});

Deno.test("bots that meet see only their own seats, and never the seed", async () => {
  const seen = { hunter: [] as Line[], spy: [] as Line[] };
  const { sent, winner } = await refereed(
    "spy 1 --play both",
    ["program", "program"],
    (line, player) => {
      seen[player === 0 ? "hunter" : "spy"].push(line);
      return line.moves[0];
    },
  );
  assertNotEquals(winner, undefined);
  assert(seen.spy.length > 0 && seen.spy.every(({ state }) => "spy" in state));
  assert(seen.hunter.every(({ state }) => !("spy" in state)));
  for (const lines of Object.values(seen)) {
    assertEquals(lines.map(({ state }) => "graph" in state), lines.map((_, i) => i === 0));
  }
  assert(!sent.join().includes("987654321"));
});

Deno.test("a forfeit is the other bot's win", async () => {
  const { winner } = await refereed(
    "cop path:5 --play both",
    ["builtin:random", "program"],
    () => "?",
  );
  assertEquals(winner, 0);
});

Deno.test("what the hunter is sent does not depend on where an unseen spy goes", async () => {
  const firstLines = async (choice: number) => {
    const [hunter, places]: [string[], unknown[]] = [[], []];
    await refereed("spy 2 --play both", ["program", "program"], (line, player) => {
      if (player === 0) hunter.push(JSON.stringify(line));
      else places.push(line.state.spy);
      return line.moves.at(player === 0 ? 0 : choice)!;
    });
    return { hunter: hunter.slice(0, 2), place: places[1] };
  };
  const [one, other] = [await firstLines(0), await firstLines(-1)];
  assertNotEquals(one.place, other.place);
  assertEquals(one.hunter, other.hunter);
});

Deno.test("a generated level follows from the game's seed", async () => {
  for (const game of ["wizard --random", "cop puzzle", "cop random:9,0.4"]) {
    const opening = async (seed: number) =>
      (await refereed(game, ["program"], () => "", seed)).save;
    assertEquals(await opening(1), await opening(1), game);
    const levels = [await opening(1), await opening(2)].map((save) => JSON.parse(save).level);
    assertNotEquals(levels[0], levels[1], game);
  }
});

Deno.test("a bot wins a puzzle on whichever side the seed gives it", async () => {
  const sides = new Set<string>();
  for (let seed = 1; sides.size < 2; seed++) {
    const { sent } = await refereed("cop puzzle", ["program"], () => "", seed);
    sides.add(JSON.parse(sent[0]).state.turn);
    assertEquals((await refereed("cop puzzle", ["builtin:best"], () => "", seed)).winner, 0);
  }
});

Deno.test("the classic mode is refused, since it has no protocol", async () => {
  const error = await refereed("spy --classic", ["program"], () => "").catch((error) => error);
  assert(error instanceof UsageError);
});

Deno.test("every bot has every seed, and meets every other in both seats", () => {
  assertEquals(lineupsOf(3, 2).map((lineup) => lineup.join("")), [
    "01",
    "02",
    "10",
    "12",
    "20",
    "21",
  ]);
  const [first, second, third] = fixturesOf(lineupsOf(2, 1), 2, 5);
  assertEquals([first.lineup, second.lineup, second.seed], [[0], [1], first.seed]);
  assertNotEquals(third.seed, first.seed);
});

Deno.test("a command is split into words, and text stays text in a table", () => {
  assertEquals(splitWords(`a  "b c"'d' e\\ f '' $(g); C:\\h`), [
    "a",
    "b cd",
    "e f",
    "",
    "$(g);",
    "C:\\h",
  ]);
  assertThrows(() => splitWords("a 'b"), InputError, "never closed");
  for (const word of ["plain", "it's", "back\\\\slash", "two words", ""]) {
    assertEquals(splitWords(shellQuote(word)), [word]);
  }
  assertEquals(csvRow(["=1+1", 'a,"b"', "x\ny", -1, undefined]), `'=1+1,"a,""b""",x\\u000ay,-1,`);
});
