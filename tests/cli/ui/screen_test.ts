// The front ends in a real terminal.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { cli, cliJson, DENO_RUN, inFolder } from "../../support/cli.ts";
import {
  inTerminal,
  NEEDS_TMUX,
  playInTerminal,
  readPid,
  type Terminal,
  waitUntil,
  withPlayScript,
} from "../../support/terminal.ts";

/** The robber always escapes on this graph, so the game lasts as long as a test needs. */
const GAME = "cop cycle:6 --cops 1 --moves 50 --seed 1";
const GAME_KEYS = /F1 help.*$/;
const ESCAPE = "\x1b";
const COLOR_CODE = /\[(\d+;)*3[1-7]m/;

function test(name: string, run: () => Promise<void>) {
  Deno.test(name, NEEDS_TMUX, run);
}

/** Returns the cop's moves in each autosave. */
function readAutosaves(cwd: string): string[][] {
  const folder = join(cwd, "graphgames/unfinished");
  const files = existsSync(folder) ? [...Deno.readDirSync(folder)] : [];
  return files.filter(({ name }) => name.endsWith(".json")).map(({ name }) => {
    const { turns } = JSON.parse(Deno.readTextFileSync(join(folder, name)));
    return turns.slice(1).map(([move]: string[]) => move.replace("cop ", ""));
  });
}

function waitForMoves(cwd: string, moves: string) {
  return waitUntil(() => readAutosaves(cwd).join() === moves);
}

async function placeCop({ press, waitFor }: Terminal) {
  await waitFor(GAME_KEYS);
  await press("0", "Enter");
  await waitFor(/0\)?\[C\][^]*F1 help.*$/);
}

test("the screen fills 80x24, is played by keys, and follows the terminal's size", () =>
  playInTerminal(GAME, async (terminal, cwd) => {
    const { press, waitFor, resize, captureStyled } = terminal;
    const waitForKeysInRow = (row: number) =>
      waitUntil(async () => /F1 help/.test((await captureStyled()).split("\n")[row - 1]));
    await waitForKeysInRow(24);
    await press("Right");
    const picked = /cop: (\d)/.exec(await waitFor(/Place the cop: \d/))![1];
    await press("Enter");
    await waitForMoves(cwd, picked);
    await press("F3");
    await waitFor(/Undone/);
    await press("Escape");
    assert(!(await waitFor(/Game menu[^]*Esc back$/)).includes("Undone"));
    await press("Escape");
    await waitFor(GAME_KEYS);
    await resize(120, 40);
    await waitForKeysInRow(40);
    await resize(6, 3);
    await press("redo");
    await waitUntil(async () => (await captureStyled()).includes("redo"));
    await press("Enter");
    await waitForMoves(cwd, picked);
    await resize(80, 24);
    await waitFor(/\[C\][^]*Redone[^]*F1 help.*$/);
  }));

test("the screen is drawn again after Ctrl-Z and fg, with the typed text", () =>
  playInTerminal(GAME, async ({ press, waitFor }, cwd) => {
    await waitFor(GAME_KEYS);
    await press("4", "C-z");
    assert(!(await waitFor(/Stopped[^]*\n\$$/)).includes("F1 help"));
    await press("fg", "Enter");
    await waitFor(/ 4 *\n.*F1 help.*$/);
    await press("Enter");
    await waitForMoves(cwd, "4");
  }));

const EXITS: Record<string, [number, (terminal: Terminal, cwd: string) => unknown]> = {
  "quit": [0, ({ press }) => press("quit", "Enter")],
  "Ctrl-D": [0, ({ press }) => press("C-d")],
  "Ctrl-C": [130, ({ press }) => press("C-c")],
  "SIGTERM": [143, (_, cwd) => Deno.kill(readPid(cwd), "SIGTERM")],
};

for (const [name, [status, exit]] of Object.entries(EXITS)) {
  test(`${name} leaves the screen, restores the terminal and says how to continue`, () =>
    playInTerminal(GAME, async (terminal, cwd) => {
      await placeCop(terminal);
      await exit(terminal, cwd);
      const text = await terminal.waitFor(new RegExp(`\\nstatus ${status}, restored`));
      assertMatch(text, /sh play\.sh[^]*"graphgames resume"\.\nstatus/);
      assert(!text.includes("F1 help"));
    }));
}

test("a closed terminal ends the program without an error, and the game is kept", () =>
  playInTerminal(`${GAME} 2> errors`, async (terminal, cwd) => {
    await placeCop(terminal);
    await terminal.close();
    await waitUntil(() => !existsSync(`/proc/${readPid(cwd)}/fd/0`));
    assertEquals([readAutosaves(cwd), Deno.readTextFileSync(join(cwd, "errors"))], [[["0"]], ""]);
  }));

test("an error is printed once, in the restored terminal", () =>
  playInTerminal("resume", async ({ waitFor }) => {
    await waitFor(/resume\ngraphgames: there is no unfinished game.*\nstatus 1, restored/);
  }));

test("a bug in a game restores the terminal, and is then reported", () => {
  const path = (file: string) => JSON.stringify(import.meta.resolve(`../../../${file}.ts`));
  const script = `import { ENTRY, STICKS } from ${path("tests/play/toy_game")};
    import { createCatalog } from ${path("lib/cli/commands/tables")};
    import { runCommandLine } from ${path("lib/cli/dispatch")};
    import { isWorker } from ${path("lib/cli/io/threads")};
    STICKS.notation.format = () => { throw new TypeError("broken notation"); };
    if (!isWorker()) await runCommandLine(createCatalog([ENTRY]), Deno.args);`;
  const command = [...DENO_RUN, "-A", "game.ts", "sticks"].map((word) => `'${word}'`).join(" ");
  const files = { "game.ts": script, "run.sh": `${command}; echo "status $?"; stty -a` };
  return inFolder(files, (cwd) =>
    inTerminal(cwd, 80, async ({ press, waitFor }) => {
      await press("sh run.sh", "Enter");
      await waitFor(GAME_KEYS);
      await press("1", "Enter");
      const text = await waitFor(/broken notation[^]*status 1[^]*\sicanon/);
      assert(!text.includes("F1 help"));
    }));
});

test("run() plays on a terminal with no import map and no permissions", () => {
  const api = JSON.stringify(import.meta.resolve("../../../lib/mod.ts"));
  return inFolder(
    { "main.ts": `import { run } from ${api}; await run();` },
    (cwd) =>
      inTerminal(cwd, 80, async ({ press, waitFor }) => {
        await press(`'${Deno.execPath()}' run -q --no-config --no-prompt main.ts`, "Enter");
        await waitFor(/\n>$/);
        await press("dazzle", "Enter");
        await waitFor(/It works[^]*\n>$/);
      }),
  );
});

test("a game's end leads to the menu, and its seed and result stay in the scrollback", () =>
  playInTerminal("cop path:2 --level easy", async ({ press, waitFor }, cwd) => {
    await waitFor(GAME_KEYS);
    await press("0", "Enter", "1", "Enter");
    await waitFor(/Type retry, menu, .*\[menu\]/);
    await press("Enter");
    assert(!(await waitFor(/Which game\?/)).includes("Continue"));
    await press("C-d");
    const text = await waitFor(/Result: won.*\nstatus 0, restored/);
    assertEquals([text.match(/Seed: /g)?.length, readAutosaves(cwd)], [1, []]);
  }));

test("pasted lines are all played, in order", () =>
  playInTerminal(GAME, async ({ paste, waitFor }, cwd) => {
    await waitFor(GAME_KEYS);
    await paste("0\n1\n2; 3\n4\n5\n");
    await waitForMoves(cwd, "0,1,2,3,4,5");
  }));

test("a killed game is continued by resume --json, by resume and by the menu", () =>
  playInTerminal(GAME, async (terminal, cwd) => {
    const { press, waitFor } = terminal;
    await placeCop(terminal);
    Deno.kill(readPid(cwd), "SIGKILL");
    await terminal.close();
    const [{ moves }] = await cliJson("resume", { env: { XDG_STATE_HOME: cwd } });
    assertEquals(moves.flat().sort(), ["0", "1", "5"]);
    await inTerminal(cwd, 80, async () => {
      await press("sh play.sh resume", "Enter");
      await waitFor(GAME_KEYS);
      await press("1", "Enter", "C-d");
      await waitFor(/status 0, restored/);
      await press("sh play.sh", "Enter");
      await waitFor(/Continue cop[^]*\[continue\]/);
      await press("Enter", "2", "Enter");
      await waitForMoves(cwd, "0,1,2");
    });
  }));

Deno.test("a game on a pipe is not saved automatically", () =>
  inFolder({}, async (cwd) => {
    for (const flag of ["", "--json"]) {
      const { code } = await cli(`${GAME} ${flag}`, {
        input: "0\n1\n",
        env: { XDG_STATE_HOME: cwd },
      });
      assertEquals([code, [...Deno.readDirSync(cwd)]], [0, []]);
    }
  }));

/** Runs a command and types a move. Returns every byte that the program wrote to the terminal. */
async function recordOutput(
  command: string,
  ready: RegExp,
  keys = ["0", "Enter", "quit", "Enter"],
) {
  let output = "";
  await withPlayScript(async ({ press, waitFor, copyOutputTo }, cwd) => {
    await copyOutputTo("output");
    await press(`echo START''ED; ${command}`, "Enter");
    await waitFor(ready);
    await press(...keys);
    await waitUntil(() => {
      const text = Deno.readTextFileSync(join(cwd, "output"));
      output = /STARTED([^]*), restored/.exec(text)?.[1] ?? "";
      return output !== "";
    });
  });
  return output;
}

const PLAIN_PROMPT = /Place the cop.*$/;

test("the screen has colour unless NO_COLOR is set, and only ASCII with --ascii", async () => {
  const colored = await recordOutput(`env -u NO_COLOR sh play.sh ${GAME}`, GAME_KEYS);
  assert(COLOR_CODE.test(colored) && colored.includes("─"));
  const bare = await recordOutput(`NO_COLOR=1 sh play.sh ${GAME} --ascii`, GAME_KEYS);
  assert(!COLOR_CODE.test(bare) && /^\p{ASCII}+$/u.test(bare));
});

test("--plain prints the board as scrolling lines", async () => {
  const output = await recordOutput(`sh play.sh ${GAME} --plain --ascii`, PLAIN_PROMPT);
  assertStringIncludes(output, "[C]");
  assert(!output.includes(`${ESCAPE}[?1049h`) && /^\p{ASCII}+$/u.test(output));
});

test("TERM=dumb gets no escape codes, in a game or during a long search", async () => {
  const dumb = "env -u NO_COLOR TERM=dumb";
  const game = await recordOutput(`${dumb} sh play.sh ${GAME}`, PLAIN_PROMPT);
  assert(game.includes("[C]") && !game.includes(ESCAPE), game);
  const slow = "cop random:400,0.03 --seed 1 --cops 3";
  const command = `(sleep 2; echo search''ing) & ${dumb} sh play.sh ${slow}`;
  const search = await recordOutput(command, /searching/, ["C-c"]);
  assert(search.includes("status 130") && !search.includes(ESCAPE), search);
});
