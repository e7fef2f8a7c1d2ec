import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "@std/path";
import { InputError } from "../../lib/base/errors.ts";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { AutosaveFolder } from "../../lib/cli/play/autosave.ts";
import { listLevelItems } from "../../lib/cli/play/main_menu.ts";
import { ResultsFile } from "../../lib/cli/play/results_file.ts";
import { PlaySession, selectLadderLevel } from "../../lib/cli/play/play_session.ts";
import { BestResults, formatShortResult } from "../../lib/play/results.ts";
import { inFolder, projectText } from "../support/cli.ts";
import { GAME_DEFINITIONS, TERMINAL } from "../support/games.ts";
import { GAME } from "./toy_game.ts";

const [WIN, LOSS] = ["2 2 2 1", "1 1 1 1 1"];

/** Plays the toy ladder from its first level, and returns what was shown. */
async function playLadder(path: string, typed: string, display = TERMINAL) {
  const shown: string[] = [];
  const lines = typed.split(" ");
  const io = {
    ...display,
    print: (line: string) => void shown.push(line),
    ask(prompt: string) {
      shown.push(prompt);
      return Promise.resolve(lines.shift() ?? null);
    },
  };
  await inFolder({}, (folder) => {
    const [results, autosaves] = [new ResultsFile(() => path), new AutosaveFolder(() => folder)];
    const session = new PlaySession(new Arguments([], []), io, results, autosaves);
    return session.play("sticks", GAME.ladder, selectLadderLevel(GAME.ladder, 0));
  });
  return shown;
}

Deno.test("a game ends with its result, then offers a retry, the next level or a generated one", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "state/results.json");
    const shown = await playLadder(path, `${LOSS}  1 undo ${WIN} next ${WIN}  ${WIN} quit`);
    assertEquals(shown.filter((line) => /^(Level|A generated|Result)/.test(line)), [
      "Level 1 of 2: The first heap | Take",
      "Result: lost, with no hints or undo. Par is 4 takes.",
      "Level 1 of 2: The first heap | Take",
      "Result: won in 4 takes, at par, with undo.",
      "Level 2 of 2: The second heap | Take",
      "Result: won in 4 takes, at par, with no hints or undo.",
      "A generated level",
      "Result: won in 4 takes, at par, with no hints or undo.",
    ]);
    await playLadder(path, `${LOSS} quit`);
    const results = new ResultsFile(() => path).read();
    assertEquals(["first", "second"].map((id) => formatShortResult(results.get("sticks", id))), [
      "won* par",
      "won par",
    ]);
    assertEquals(results.firstUnpassed("sticks", GAME.ladder), 2);
  }));

Deno.test("retry works in the middle of a game, on a terminal only, and records nothing", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "results.json");
    const shown = await playLadder(path, "1 retry quit");
    assertEquals(shown.filter((line) => /^(Level 1|Result)/.test(line)).length, 2);
    assertEquals([...Deno.readDirSync(folder)], []);
    const piped = await playLadder(path, `retry ${WIN}`, { ...TERMINAL, isTerminal: false });
    assertEquals(piped.filter((line) => line === piped[0]).length, 1);
  }));

Deno.test("the menu shows each level's result and lesson within 80x24", () => {
  for (const [game, { ladder }] of Object.entries(GAME_DEFINITIONS)) {
    const results = new BestResults();
    const result = { isWon: true, count: 9, unit: "move", par: 7, aids: ["undo"] } as const;
    results.add(game, ladder.levels[0].id, { ...result, count: 7 });
    results.add(game, ladder.levels[1].id, result);
    const lines = listLevelItems(game, ladder, results, 80).map(({ text }) => `free  ${text}`);
    assertStringIncludes(lines[1], "won* +2");
    ladder.levels.forEach(({ lesson }, i) => assertStringIncludes(lines[i], lesson));
    assert(lines.length < 24 && lines.every((line) => line.length <= 80), game);
  }
});

Deno.test("results are not stored on a pipe", () =>
  inFolder({}, async (folder) => {
    await playLadder(join(folder, "results.json"), WIN, { ...TERMINAL, isTerminal: false });
    assertEquals([...Deno.readDirSync(folder)], []);
  }));

Deno.test("a damaged, newer or unwritable results file is left unchanged, and play continues", () => {
  const files = { cut: '{"format":"graphg', newer: '{"format":"graphgames-results","version":9}' };
  return inFolder(files, async (folder) => {
    for (const name of ["cut", "newer", "cut/inside"]) {
      const shown = await playLadder(join(folder, name), `${WIN} next`);
      assertStringIncludes(shown.join("\n"), "Level 2 of 2");
    }
    for (const [name, text] of Object.entries(files)) {
      assertEquals(Deno.readTextFileSync(join(folder, name)), text);
    }
  });
});

Deno.test("a version 1 results file is read completely", () => {
  const text = projectText("tests/fixtures/results_v1.json");
  const results = new BestResults();
  results.addFromFile(text);
  assertEquals(results.toFileText(), text);
  assertEquals(formatShortResult(results.get("wizard", "cave1")), "won* par");
  assertThrows(
    () => results.addFromFile(text.replace('"count": 10', '"count": "ten"')),
    InputError,
  );
});
