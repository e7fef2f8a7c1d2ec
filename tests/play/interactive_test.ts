// Plays the toy game as a person on a terminal would, with a console that records its calls.
import { assert, assertEquals } from "@std/assert";
import { join } from "@std/path";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { createCatalog } from "../../lib/cli/commands/tables.ts";
import { AutosaveFolder, MAX_AUTOSAVES } from "../../lib/cli/play/autosave.ts";
import { runMainMenu } from "../../lib/cli/play/main_menu.ts";
import { PlaySession } from "../../lib/cli/play/play_session.ts";
import { type SelectedGame, selectGeneratedLevel } from "../../lib/cli/play/selected_game.ts";
import { ResultsFile } from "../../lib/cli/play/results_file.ts";
import { readGraph } from "../../lib/graph/formats/read_graph.ts";
import { ESCAPE_LINE, type GameConsole } from "../../lib/play/console.ts";
import { chooseFromMenu } from "../../lib/play/menu.ts";
import { DEFAULT_SPY_OPTIONS, spyPlayable } from "../../lib/spy/playable.ts";
import { readConfig } from "../../lib/spy/rules/config.ts";
import { filesUnder, inFolder, projectText } from "../support/cli.ts";
import { RESOURCES, resumeSave, startTestGame, TERMINAL } from "../support/games.ts";
import { ENTRY, GAME, STICKS } from "./toy_game.ts";

const WIN = "2; 2; 2; 1";
const OWN_GAME: SelectedGame = { start: () => STICKS };
const AFTER_GAME = "Type retry, menu, undo, save FILE or quit [menu]: ";

function createConsole(typed: string[]) {
  const shown: string[] = [];
  const io: GameConsole = {
    ...TERMINAL,
    print: (line) => void shown.push(line),
    ask(prompt) {
      shown.push(prompt);
      return Promise.resolve(typed.shift() ?? null);
    },
    pages: {
      show: ({ kind, scene }) => void shown.push(`<${scene.status?.() ?? kind}>`),
      clear: ({ isSecret }) => void shown.push(isSecret ? "<secret>" : "<clear>"),
      setExitLines() {},
    },
  };
  return { io, shown };
}

function createSession(folder: string, typed: string[]) {
  const { io, shown } = createConsole(typed);
  const results = new ResultsFile(() => join(folder, "results.json"));
  const autosaves = new AutosaveFolder(() => join(folder, "unfinished"));
  return { session: new PlaySession(new Arguments([], []), io, results, autosaves), shown };
}

async function play(folder: string, typed: string[], selected = OWN_GAME) {
  const { session, shown } = createSession(folder, typed);
  const wantsMenu = await session.play("sticks", GAME.ladder, selected);
  return { shown, wantsMenu, saves: session.autosaves.list() };
}

async function useMenu(folder: string, typed: string[]) {
  const { session, shown } = createSession(folder, typed);
  await runMainMenu(createCatalog([ENTRY]), session);
  return shown;
}

Deno.test("no game asks whether it is on a terminal", () => {
  const files = ["lib/cop", "lib/spy", "lib/wizard"].flatMap(filesUnder);
  assertEquals(files.filter((file) => projectText(file).includes("isTerminal")), []);
});

Deno.test("a semicolon separates commands, until one fails or the game ends", () => {
  const { type } = startTestGame(STICKS);
  assertEquals(type("1;; 2 ;").output, ["9 left.", "8 left.", "6 left.", "5 left."]);
  const { error, view } = type("1; 7; 1");
  assertEquals([error, view.state.sticks], ["Take one or two.", 3]);
  assertEquals(type('save "a;b.json"; undo').output.slice(0, 2), ["Saved to a;b.json.", "Undone."]);
  assertEquals(type("1; 2; undo").view.outcome, "machine");
});

Deno.test("a game of one's own has no next level, and leads to the menu", () =>
  inFolder({}, async (folder) => {
    const { shown, wantsMenu, saves } = await play(folder, [WIN, "next", ""]);
    assertEquals(shown.slice(-3), [AFTER_GAME, "The game is over.", AFTER_GAME]);
    assertEquals([wantsMenu, saves], [true, []]);
  }));

Deno.test("a line that undoes the end and ends the game again shows the new result", () =>
  inFolder({}, async (folder) => {
    const { shown } = await play(folder, [WIN, "undo; 1"]);
    assertEquals(shown.at(-2), "Result: won in 4 takes, at par, with undo.");
  }));

Deno.test("two players with secret views see nothing of each other's turns", () =>
  inFolder({}, async (folder) => {
    const start = () => ({ ...STICKS, agents: new Map(), hasSecretViews: true });
    const { shown } = await play(folder, ["", "1; 1", "2", "", "undo"], { start });
    const ask = (seat: string) => `Press Enter to see the ${seat}'s view: `;
    assertEquals(shown.slice(0, -1), [
      ...["<menu>", ask("you"), "Take the last stick.", "<Sticks: 10>", "Take: "],
      ...["<secret>", "<menu>", ask("machine"), ask("machine"), "9 left.", "<Sticks: 9>", "Take: "],
      ...["<secret>", "<menu>", ask("you")],
    ]);
  }));

Deno.test("the game menu goes back, runs a command, or leaves with the game saved", () =>
  inFolder({}, async (folder) => {
    const typed = ["1; 1", ESCAPE_LINE, ESCAPE_LINE, "menu", "undo", ESCAPE_LINE, "exit"];
    const { shown, saves } = await play(folder, typed);
    assertEquals(shown.filter((line) => line.startsWith("<")).slice(-2), ["<Sticks: 8>", "<menu>"]);
    assertEquals(JSON.parse(Deno.readTextFileSync(saves[0])).turns, [[], ["1", "1"]]);
  }));

Deno.test("a menu asks again if the answer could mean several items", async () => {
  const items = [{ value: "continue", text: "" }, { value: "1", alias: "cop", text: "" }];
  const menu = { title: "", items, question: "", defaultValue: "continue" };
  assertEquals(await chooseFromMenu(createConsole(["co", "COP"]).io, menu), "1");
});

Deno.test("a generated level that is continued from the menu has a next one", () =>
  inFolder({}, async (folder) => {
    await play(folder, ["2"], selectGeneratedLevel("sticks", GAME.ladder, "hard"));
    const shown = await useMenu(folder, ["", "2; 2; 1", "next"]);
    assert(
      shown.includes("There are 7 sticks.") &&
        shown.some((line) => line.includes("new --difficulty hard")),
    );
  }));

Deno.test("an autosave that cannot be used is reported once and kept, and the next is offered", () =>
  inFolder({}, async (folder) => {
    const { saves: [path] } = await play(folder, ["2"]);
    const text = Deno.readTextFileSync(path);
    Deno.utimeSync(path, 1, 1);
    Deno.writeTextFileSync(join(folder, "unfinished/cut.json"), text.slice(0, -9));
    Deno.writeTextFileSync(join(folder, "unfinished/illegal.json"), text.replace('"2"', '"5"'));
    const shown = await useMenu(folder, ["", ""]);
    assertEquals(shown.filter((line) => line.includes("damaged")).length, 2);
    assert(shown.includes("There are 7 sticks."));
    assertEquals([...Deno.readDirSync(join(folder, "unfinished"))].length, 3);
  }));

Deno.test("only the most recently played autosaves are kept", () => {
  const names = Array.from({ length: MAX_AUTOSAVES }, (_, i) => `unfinished/${i}.json`);
  return inFolder(Object.fromEntries(names.map((name) => [name, ""])), async (folder) => {
    names.forEach((name, i) => Deno.utimeSync(join(folder, name), i + 1, i + 1));
    const { saves } = await play(folder, ["1"]);
    assertEquals(saves.slice(1), names.slice(1).map((name) => join(folder, name)).reverse());
  });
});

Deno.test("the spy gets the keyboard even when the hunter's move leaves the spy no turn", () =>
  inFolder({}, async (folder) => {
    const level = { map: readGraph("a b\nb c\nc a\n"), config: readConfig("REVEALSPY 0") };
    const options = { ...DEFAULT_SPY_OPTIONS, play: "both" } as const;
    const start = () => spyPlayable(level, options, 1, RESOURCES);
    const { match } = startTestGame(start()).controller;
    const spyNode = level.map.name(match.state.spy);
    const { shown } = await play(folder, ["", `move ${spyNode}; onspy`, "", "", ""], { start });
    assertEquals(shown.filter((line) => line.includes("Press Enter")), [
      "Press Enter to see the hunter's view: ",
      "Press Enter to see the spy's view: ",
      "You must stay where you are on this turn. Press Enter: ",
      "Press Enter to see the hunter's view: ",
    ]);
  }));

Deno.test("a stored save of a generated level opens, with its tier if it has one", () => {
  const tierOf = (name: string) =>
    resumeSave(projectText(`tests/fixtures/cop_${name}_v2.json`)).controller.tier;
  assertEquals([tierOf("generated"), tierOf("tier")], [undefined, "hard"]);
});
