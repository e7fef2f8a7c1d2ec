// The results file, when several processes use it.
import { assert, assertEquals } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { DENO_RUN, execute, inFolder } from "../support/cli.ts";

const importPath = (path: string) => JSON.stringify(import.meta.resolve(`../../lib/cli/${path}`));
const LEVELS_PER_GAME = 40;

const SCRIPTS = {
  "add.ts": `import { ResultsFile } from ${importPath("play/results_file.ts")};
    const result = { isWon: true, count: 1, unit: "move", aids: [] };
    for (let level = 0; level < ${LEVELS_PER_GAME}; level++) {
      new ResultsFile().update((results) => results.add(Deno.args[0], String(level), result));
    }`,
  "die.ts": `import { withFileLock } from ${importPath("io/file_lock.ts")};
    withFileLock("graphgames/results.json", () => Deno.kill(Deno.pid, "SIGKILL"));`,
};

function run(cwd: string, args: string[], env: Record<string, string> = { XDG_STATE_HOME: cwd }) {
  return execute([...DENO_RUN, "-A", ...args], { cwd, env });
}

function countResults(folder: string) {
  const text = Deno.readTextFileSync(join(folder, "graphgames/results.json"));
  return Object.keys(JSON.parse(text).best).length;
}

Deno.test("games that end at the same time all keep their results", () =>
  inFolder(SCRIPTS, async (cwd) => {
    const games = ["a", "b", "c", "d"];
    await Promise.all(games.map((game) => run(cwd, ["add.ts", game])));
    assertEquals(countResults(cwd), games.length * LEVELS_PER_GAME);
  }));

Deno.test("a process that is killed while it holds the lock does not block later ones", () =>
  inFolder(SCRIPTS, async (cwd) => {
    assertEquals((await run(cwd, ["die.ts"])).code, 137);
    await run(cwd, ["add.ts", "a"]);
    assertEquals(countResults(cwd), LEVELS_PER_GAME);
  }));

Deno.test(
  "a relative XDG_STATE_HOME is ignored",
  { ignore: Deno.build.os !== "linux" },
  () =>
    inFolder(SCRIPTS, async (cwd) => {
      const denoFolder = Deno.env.get("DENO_DIR") ?? join(Deno.env.get("HOME")!, ".cache/deno");
      await run(cwd, ["add.ts", "a"], { XDG_STATE_HOME: "state", HOME: cwd, DENO_DIR: denoFolder });
      assert(!existsSync(join(cwd, "state")));
      assertEquals(countResults(join(cwd, ".local/state")), LEVELS_PER_GAME);
    }),
);
