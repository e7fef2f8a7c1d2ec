import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "@std/path";
import { InputError } from "../../lib/base/errors.ts";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { AutosaveFolder } from "../../lib/cli/play/autosave.ts";
import { listLevelItems } from "../../lib/cli/play/main_menu.ts";
import { ResultsFile } from "../../lib/cli/play/results_file.ts";
import { PlaySession } from "../../lib/cli/play/play_session.ts";
import { selectDailyLevel, selectLadderLevel } from "../../lib/cli/play/selected_game.ts";
import { dayBefore, today } from "../../lib/play/daily.ts";
import { BestResults, formatShortResult } from "../../lib/play/results.ts";
import { inFolder, projectText } from "../support/cli.ts";
import { GAME_DEFINITIONS, TERMINAL } from "../support/games.ts";
import { GAME } from "./toy_game.ts";

const [WIN, LOSS] = ["2 2 2 1", "1 1 1 1 1"];

/** Plays the toy ladder from its first level, and returns what was shown. */
async function playLadder(
  path: string,
  typed: string,
  display = TERMINAL,
  first = selectLadderLevel(GAME.ladder, 0),
) {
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
    return session.play("sticks", GAME.ladder, first);
  });
  return shown;
}

Deno.test("a game ends with its result, then offers a retry, the next level or a generated one", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "state/results.json");
    const shown = await playLadder(path, `${LOSS}  1 undo ${WIN} next ${WIN}  ${WIN} quit`);
    assertEquals(
      shown.filter((line) => /^(Level|To repeat|Result)/.test(line)).map((line) =>
        line.replace(/\d+$/, "N")
      ),
      [
        "Level 1 of 2: The first heap | Take",
        "Result: lost, with no hints or undo. Par is 4 takes.",
        "Level 1 of 2: The first heap | Take",
        "Result: won in 4 takes, at par, with undo.",
        "Level 2 of 2: The second heap | Take",
        "Result: won in 4 takes, at par, with no hints or undo.",
        "To repeat this level: graphgames sticks new --difficulty expert --seed N",
        "Result: won in 4 takes, at par, with no hints or undo.",
      ],
    );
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

Deno.test("the menu shows each level's result and lesson within 80 columns", () => {
  for (const [game, { ladder }] of Object.entries(GAME_DEFINITIONS)) {
    const results = new BestResults();
    const result = { isWon: true, count: 9, unit: "move", par: 7, aids: ["undo"] } as const;
    results.add(game, ladder.levels[0].id, { ...result, count: 7 });
    results.add(game, ladder.levels[1].id, result);
    const lines = listLevelItems(game, ladder, results, 80).map(({ text }) => `medium  ${text}`);
    assertStringIncludes(lines[1], "won* +2");
    ladder.levels.forEach(({ lesson }, i) => assertStringIncludes(lines[i], lesson));
    assert(lines.every((line) => line.length <= 80), game);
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
  assertEquals(JSON.parse(results.toFileText()).best, JSON.parse(text).best);
  assert(results.hasSeenHint("wizard", "cave1") && !results.hasSeenHint("spy", "area1"));
  assertEquals(formatShortResult(results.get("wizard", "cave1")), "won* par");
  assertThrows(
    () => results.addFromFile(text.replace('"count": 10', '"count": "ten"')),
    InputError,
  );
});

Deno.test("a version 2 results file is read completely, and a streak survives until a day is missed", () => {
  const text = projectText("tests/fixtures/results_v2.json");
  const results = new BestResults();
  results.addFromFile(text);
  assertEquals(results.toFileText(), text);
  const dates = ["2026-12-29", "2026-12-30", "2026-12-31", "2027-01-01"];
  assertEquals(dates.map((date) => results.streak("spy", date)), [1, 2, 2, 0]);
  assertEquals(results.streak("cop", dates[1]), 0);
});

Deno.test("hints come in three steps, and count after a retry and in a later run", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "results.json");
    const shown = await playLadder(path, `hint hint hint hint retry ${WIN} next ${WIN} quit`);
    const steps = shown.flatMap((line) => /^A hint about the (\w+)/.exec(line)?.[1] ?? []);
    assertEquals(steps, ["idea", "place", "move", "move"]);
    const aids = (lines: string[]) =>
      lines.flatMap((line) => /^Result.*with (.*)\.$/.exec(line)?.[1] ?? []);
    assertEquals(aids(shown), ["hints", "no hints or undo"]);
    const otherPath = join(folder, "other.json");
    await playLadder(otherPath, "hint");
    assertEquals(aids(await playLadder(otherPath, `${WIN} quit`)), ["hints"]);
    const ownGame = { start: GAME.ladder.levels[0].start };
    assertEquals(aids(await playLadder(path, `hint retry ${WIN} quit`, TERMINAL, ownGame)), [
      "hints",
    ]);
  }));

Deno.test("after a loss, rewind goes back to just before the losing move", () =>
  inFolder({}, async (folder) => {
    const shown = await playLadder(join(folder, "results.json"), `rewind ${LOSS} rewind 2 quit`);
    assert(shown.includes('There is no losing move to go back to. Try "undo".'));
    assert(shown.includes('Type "rewind" to try again from just before "1".'));
    assert(shown.includes("There are 2 sticks."));
    assert(shown.includes("Result: won in 5 takes, 1 over par (4), with undo."));
  }));

Deno.test("only a daily level that is passed on its own day extends the streak", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "results.json");
    const share = async (date: string, typed: string, display = TERMINAL) => {
      const shown = await playLadder(
        path,
        typed,
        display,
        selectDailyLevel("sticks", GAME.ladder, date),
      );
      return shown.find((line) => line.startsWith(`graphgames sticks ${date} `))?.split(": ")[1];
    };
    assertEquals(await share(dayBefore(today()), WIN), "won, par, unaided");
    assertEquals(await share(today(), LOSS), "lost, unaided");
    assertEquals(
      await share(today(), WIN, { ...TERMINAL, isTerminal: false }),
      "won, par, unaided",
    );
    assertEquals(await share(today(), `1 undo ${WIN}`), "won, par, undo, streak 1");
  }));
