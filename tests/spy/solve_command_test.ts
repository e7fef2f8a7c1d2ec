import { assert, assertAlmostEquals, assertEquals, assertMatch } from "@std/assert";
import { cli, cliJson, inFolder } from "../support/cli.ts";
import { NEEDS_TMUX, playInTerminal } from "../support/terminal.ts";

Deno.test("solve is exact by default, and --effort gives bounds", () =>
  inFolder({ "c.txt": "REVEALSPY 5\nMOVES 11\nBUDGET 14\nSPYCAMS 1\nCOST 3" }, async (cwd) => {
    const [{ winChance, exact }] = await cliJson("spy solve c.txt area4.txt", { cwd });
    const [bounded] = await cliJson("spy solve c.txt area4.txt --effort 100000", { cwd });
    assertEquals([exact, bounded.exact, winChance.high], [true, false, winChance.low]);
    assert(bounded.winChance.low < winChance.low && winChance.low < bounded.winChance.high);
  }));

Deno.test("--classic solves the course's own rules", () =>
  inFolder(
    { "c.txt": "MOVES 1\nSPYCAMS 0", "a.txt": "NODES\na\nb\nEDGES\na b 1\n" },
    async (cwd) => {
      // A spy who starts on the other node is surrounded at once, and one who does not moves away.
      assertAlmostEquals(
        (await cliJson("spy solve c.txt a.txt --classic", { cwd }))[0].winChance.low,
        0.5,
        1e-9,
      );
      assertMatch((await cli("spy solve c.txt a.txt", { cwd })).out, /winning: 1 \(exact\)/);
    },
  ));

Deno.test(
  "a long solve shows progress, and Ctrl-C prints proven bounds",
  NEEDS_TMUX,
  () =>
    playInTerminal("spy solve config3.txt area3.txt", async (terminal) => {
      await terminal.waitFor(/Solving for .*: between [78]\d% and \d+%/);
      await terminal.press("C-c");
      const screen = await terminal.waitFor(/status 130/);
      const [, low, high] = /between ([\d.]+) and ([\d.]+) \(proven/.exec(screen)!.map(Number);
      assert(0.5 < low && low < 0.8669 && high > 0.867, screen);
    }),
);
