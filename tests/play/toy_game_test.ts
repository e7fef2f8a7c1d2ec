import { assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { DENO_RUN, execute, inFolder, ROOT } from "../support/cli.ts";

Deno.test("a new game gets undo, saves, replays, JSON and help from its entry in the list of games", () =>
  inFolder({}, async (cwd) => {
    const run = async (args: string, input = "") => {
      const toy = [...DENO_RUN, "-RWE", join(ROOT, "tests/play/toy_game.ts")];
      const { code, out, err } = await execute([...toy, ...args.split(" ")], { cwd, input });
      assertEquals(code, 0, err);
      return out;
    };
    const replies = async (args: string, input: string) =>
      (await run(`${args} --json`, input)).trim().split("\n").map((line) => JSON.parse(line));

    const played = await replies("sticks", "2\nundo\n1\n7\n1\nundo\nsave s.json\n");
    assertEquals(played.map(({ state }) => state.sticks), [10, 7, 10, 8, 8, 6, 8, 8]);
    assertEquals([played[0].moves, played[4].error], [["1", "2"], "Take one or two."]);

    const resumed = await replies("resume s.json --record s.json", "redo\n1\n1\n1\n");
    assertEquals(resumed.map(({ state }) => state.sticks), [8, 6, 4, 2, 0]);
    assertEquals(resumed.at(-1).outcome, "machine");
    assertEquals((await run("replay s.json")).match(/left/g)!.length, 10);
    assertStringIncludes(await run("--help"), "take the last stick");
  }));
