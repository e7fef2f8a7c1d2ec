import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { csvRow, shellQuote, splitWords } from "../../lib/base/escaping.ts";
import { type BotKind, Referee } from "../../lib/classroom/arena/referee.ts";
import { listLineups, scheduleGames } from "../../lib/classroom/arena/tournament.ts";
import { UsageError } from "../../lib/cli/args/flag.ts";
import { parseArenaGame } from "../../lib/cli/commands/classroom/arena_game.ts";
import { formatReplay } from "../../lib/play/replay.ts";
import { CATALOG, restoreSave } from "../support/games.ts";

type Line = { state: Record<string, unknown>; moves: string[]; messages: string[] };

/** Plays one game in which `bot` answers for every program. */
async function playGame(
  game: string,
  bots: BotKind[],
  bot: (line: Line, player: number) => string,
  seed = 987654321,
) {
  const playable = await (await parseArenaGame(CATALOG, game.split(" ")))(seed);
  const referee = new Referee(playable, { bots, seed, keepsSave: true });
  const sent: string[] = [];
  let output = referee.start();
  while ("line" in output) {
    sent.push(output.line);
    output = referee.receive(bot(JSON.parse(output.line), output.player));
  }
  return { ...output, save: output.save!, sent };
}

Deno.test("only a legal move is accepted", async () => {
  for (const game of ["cop path:5", "spy 1", "wizard"]) {
    for (const line of ["auto", "hint", "undo", "save s.json", "help", "map", "look", "quit", ""]) {
      const { winner, forfeit, sent } = await playGame(game, ["program"], () => line);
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
  const { winner, forfeit } = await playGame("spy 1", ["program"], stall);
  assertEquals([winner, forfeit?.kind], [undefined, "illegal"]);
  assert(forfeit!.reason.includes("one position"));
});

Deno.test("the best built-in bot wins what can be won, and its save replays", async () => {
  for (const game of ["cop petersen --cops 3", "cop cycle:5 --play robber", "cop 1", "wizard"]) {
    const { winner, save } = await playGame(game, ["builtin:best"], () => "");
    assertEquals(winner, 0, game);
    const opened = restoreSave(save);
    assertNotEquals(
      [...formatReplay(opened.playable, opened.save)].at(-1),
      "The game is unfinished.",
    );
  }
});

Deno.test("bots that play each other see only their own seats, and never the seed", async () => {
  const seen = { hunter: [] as Line[], spy: [] as Line[] };
  const { sent, winner } = await playGame(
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

Deno.test("a save is made only if it is asked for", async () => {
  const playable = await (await parseArenaGame(CATALOG, ["wizard"]))(1);
  playable.setup = () => {
    throw new Error("the game was serialized");
  };
  const output = new Referee(playable, { bots: ["builtin:best"], seed: 1, keepsSave: false })
    .start();
  assertEquals(output, { winner: 0, forfeit: undefined, finalMessages: [], save: undefined });
});

Deno.test("a forfeit is the other bot's win", async () => {
  const { winner } = await playGame(
    "cop path:5 --play both",
    ["builtin:random", "program"],
    () => "?",
  );
  assertEquals(winner, 0);
});

Deno.test("what the hunter is sent does not depend on where an unseen spy goes", async () => {
  const firstLines = async (choice: number) => {
    const [hunter, places]: [string[], unknown[]] = [[], []];
    await playGame("spy 2 --play both", ["program", "program"], (line, player) => {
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

Deno.test("a generated level depends on the game's seed", async () => {
  for (const game of ["wizard --random", "cop puzzle", "cop random:9,0.4"]) {
    const opening = async (seed: number) =>
      (await playGame(game, ["program"], () => "", seed)).save;
    assertEquals(await opening(1), await opening(1), game);
    const levels = [await opening(1), await opening(2)].map((save) => JSON.parse(save).level);
    assertNotEquals(levels[0], levels[1], game);
  }
});

Deno.test("a bot wins a puzzle on whichever side the seed gives it", async () => {
  const sides = new Set<string>();
  for (let seed = 1; sides.size < 2; seed++) {
    const { sent } = await playGame("cop puzzle", ["program"], () => "", seed);
    sides.add(JSON.parse(sent[0]).state.turn);
    assertEquals((await playGame("cop puzzle", ["builtin:best"], () => "", seed)).winner, 0);
  }
});

Deno.test("the classic mode is refused, since it has no protocol", async () => {
  const error = await playGame("spy --classic", ["program"], () => "").catch((error) => error);
  assert(error instanceof UsageError);
});

Deno.test("every bot has every seed, and meets every other in both seats", () => {
  assertEquals(listLineups(3, 2).map((lineup) => lineup.join("")), [
    "01",
    "02",
    "10",
    "12",
    "20",
    "21",
  ]);
  const [first, second, third] = scheduleGames(listLineups(2, 1), 2, 5);
  assertEquals([first.lineup, second.lineup, second.seed], [[0], [1], first.seed]);
  assertNotEquals(third.seed, first.seed);
});

Deno.test("a command is split into words, and CSV cells are escaped", () => {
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
