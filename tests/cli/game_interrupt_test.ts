// What a game keeps and restores when a signal ends it.
import { assert, assertEquals } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { AutosaveFolder } from "../../lib/cli/play/autosave.ts";
import { PlaySession } from "../../lib/cli/play/play_session.ts";
import { selectLadderLevel } from "../../lib/cli/play/selected_game.ts";
import { ResultsFile } from "../../lib/cli/play/results_file.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import type { PlayableFactory } from "../../lib/play/playable.ts";
import { GAME } from "../play/toy_game.ts";
import { DENO_RUN, execute, inFolder, PROGRAM, projectText } from "../support/cli.ts";
import {
  NEEDS_TMUX,
  playInTerminal,
  readPid,
  type Terminal,
  waitUntil,
} from "../support/terminal.ts";

const readIn = (cwd: string, name: string) => Deno.readTextFileSync(join(cwd, name));

const INTERRUPTS = [
  { name: "Ctrl-C", status: 130, send: ({ press }: Terminal) => press("C-c") },
  {
    name: "SIGTERM",
    status: 143,
    send: (_: Terminal, cwd: string) => Deno.kill(readPid(cwd), "SIGTERM"),
  },
];

for (const { name, status, send } of INTERRUPTS) {
  const restored = new RegExp(`\\nstatus ${status}, restored`);
  for (const args of ["wizard --plain", "spy --classic"]) {
    Deno.test(
      `${name} at the prompt of ${args} restores the terminal`,
      NEEDS_TMUX,
      () =>
        playInTerminal(args, async (terminal, cwd) => {
          await terminal.waitFor(/(\n>|name.*)$/);
          await send(terminal, cwd);
          await terminal.waitFor(restored);
        }),
    );
  }

  Deno.test(
    `${name} in a long search clears the progress line and exits`,
    NEEDS_TMUX,
    () =>
      playInTerminal("cop random:400,0.03 --seed 1 --cops 3 --plain", async (terminal, cwd) => {
        await terminal.waitFor(/\.\.\.$/);
        await send(terminal, cwd);
        assert(!(await terminal.waitFor(restored)).includes("..."));
      }),
  );
}

Deno.test(
  "a closed terminal ends the game and keeps its recording",
  NEEDS_TMUX,
  () =>
    playInTerminal("wizard --plain --record r.json 2> errors", async (terminal, cwd) => {
      await terminal.waitFor(/\n>$/);
      await terminal.press("daz", "Tab");
      await terminal.waitFor(/> dazzle$/);
      await terminal.press("Enter");
      await terminal.waitFor(/It works[^]*\n>$/);
      await terminal.close();
      const openInput = `/proc/${readPid(cwd)}/fd/0`;
      await waitUntil(() => !existsSync(openInput));
      assertEquals(JSON.parse(readIn(cwd, "r.json")).turns.flat().length, 1);
      assert(!readIn(cwd, "errors").includes("Uncaught"));
    }),
);

Deno.test(
  "save asks on a terminal before it replaces another game's save",
  NEEDS_TMUX,
  () =>
    playInTerminal("wizard --plain", async ({ press, waitFor }, cwd) => {
      const other = projectText("tests/fixtures/spy_v1.json");
      Deno.writeTextFileSync(join(cwd, "s.json"), other);
      await waitFor(/\n>$/);
      await press("save s.json", "Enter");
      await waitFor(/Replace it\? \[y\/N\]$/);
      await press("Enter");
      await waitFor(/Not saved\.\n>$/);
      assertEquals(readIn(cwd, "s.json"), other);
      await press("save s.json", "Enter", "y", "Enter");
      await waitFor(/Saved to s\.json/);
      assertEquals(JSON.parse(readIn(cwd, "s.json")).game, "wizard");
    }),
);

Deno.test("SIGTERM writes the moves whose recording was delayed", () =>
  inFolder({}, async (cwd) => {
    const moves = 3000;
    const game = "cop cycle:4 --moves 99999 --seed 1 --json --record r.json";
    const [program, ...args] = [...PROGRAM, ...game.split(" ")];
    const child = new Deno.Command(program, { args, cwd, stdin: "piped", stdout: "piped" }).spawn();
    const writer = child.stdin.getWriter();
    await writer.write(new TextEncoder().encode("0\n".repeat(moves)));
    let replies = 0;
    for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
      replies += text.split("\n").length - 1;
      if (replies === moves + 1) child.kill("SIGTERM");
    }
    await writer.abort();
    assertEquals((await child.status).code, 143);
    assertEquals(JSON.parse(readIn(cwd, "r.json")).turns.length, moves + 1);
  }));

Deno.test("a result is stored before the review, which may be interrupted", () =>
  inFolder({}, async (folder) => {
    const path = join(folder, "results.json");
    const io = { ...PIPE_DISPLAY, isTerminal: true, print() {}, ask: () => Promise.resolve("1") };
    const level = selectLadderLevel(GAME.ladder, 0);
    const review = () => {
      throw new Error("interrupted");
    };
    const start: PlayableFactory = (seed, resources) => {
      const playable = level.start(seed, resources);
      return { ...playable, presenter: (display) => ({ ...playable.presenter(display), review }) };
    };
    const session = new PlaySession(
      new Arguments([], []),
      io,
      new ResultsFile(() => path),
      new AutosaveFolder(() => join(folder, "unfinished")),
    );
    const error = await session.play("sticks", GAME.ladder, { ...level, start }).catch(String);
    assertEquals(error, "Error: interrupted");
    assert(new ResultsFile(() => path).read().get("sticks", "first"));
  }));

Deno.test("a failing handler does not stop the others, and buffered output is written", () => {
  const importPath = (name: string) =>
    JSON.stringify(import.meta.resolve(`../../lib/cli/io/${name}.ts`));
  const script = `import { onInterrupt } from ${importPath("signals")};
    import { print } from ${importPath("streams")};
    print("buffered");
    onInterrupt(() => print("oldest"));
    onInterrupt(() => Promise.reject(new Error("closed")));
    onInterrupt(() => { throw new Error("closed"); });
    Deno.kill(Deno.pid, "SIGTERM");
    setInterval(() => {}, 1000);`;
  return inFolder({ "main.ts": script }, async (cwd) => {
    const result = await execute([...DENO_RUN, "-A", "main.ts"], { cwd });
    assertEquals(result, { code: 143, out: "buffered\noldest\n", err: "" });
  });
});
