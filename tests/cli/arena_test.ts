import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { execute, inFolder, PROGRAM, shell } from "../support/cli.ts";

/** A bot that plays the first listed move, and starts a process that would outlive it. */
const FIRST_MOVE = `sleep 60 & echo $! >> pids
while read -r line; do echo "$line" | sed -n 's/.*"moves":\\["\\([^"]*\\)".*/\\1/p'; done`;
/** Prints the processes in `pids` that are still running. Zombies have exited, so are ignored. */
const SURVIVORS = `for pid in $(cat pids); do grep -sL '^State:.Z' /proc/$pid/status; done`;

function arena(cwd: string, bots: string[], rest: string) {
  const botFlags = bots.flatMap((bot) => ["--bot", bot]);
  return execute([...PROGRAM, "arena", ...botFlags, ...rest.split(" ")], { cwd });
}

Deno.test("each fault loses one game, is counted by its kind, and leaves no process", () =>
  inFolder({ "first.sh": FIRST_MOVE }, async (cwd) => {
    const faults = {
      "builtin:best": "wins",
      "sh first.sh": "wins",
      "printf '\\033[2J\\n'": "illegal",
      "cat /dev/zero": "illegal",
      "sh -c 'echo $$ >> pids; sleep 60'": "timeouts",
      "sh -c 'printf \"IOException: oops\\n\\tat Bot.main\\n\" >&2; exit 3'": "crashes",
      "=no-such-program; touch made": "crashes",
    };
    const { code, out, err } = await arena(
      cwd,
      Object.keys(faults),
      "--games 2 --timeout 1 --jobs 2 --json -- cop cycle:4 --play robber --moves 1 --level easy",
    );
    assertEquals(code, 0, err);
    const { games, bots } = JSON.parse(out);
    assertEquals([games, bots.map(({ command }: { command: string }) => command)], [
      2,
      Object.keys(faults),
    ]);
    for (const [i, kind] of Object.values(faults).entries()) {
      const { illegal, timeouts, crashes } = bots[i];
      assertEquals(illegal + timeouts + crashes, kind === "wins" ? 0 : 2, bots[i].command);
      if (kind !== "wins") assertEquals(bots[i][kind], 2, bots[i].command);
    }
    assertEquals(bots[0].wins, 2);
    assert(!err.includes("\x1b"));
    assertStringIncludes(err, "it ended with status 3: IOException: oops\n");
    assertEquals((await shell(`${SURVIVORS}; ls`, { cwd })).out, "first.sh\npids\n");
  }));

Deno.test("any number of jobs gives the same table, and the saves replay", () =>
  inFolder({ "first.sh": FIRST_MOVE }, async (cwd) => {
    const [one, three] = await Promise.all(
      [1, 3].map((jobs) =>
        arena(
          cwd,
          ["builtin:random", "sh first.sh"],
          `--games 6 --seed 1 --csv --jobs ${jobs} --saves s${jobs} -- spy 1`,
        )
      ),
    );
    assertEquals([one.code, one.out], [0, three.out]);
    assertStringIncludes(one.out, "command,wins,illegal,timeouts,crashes");
    const { code, out } = await shell("diff -r s1 s3 && graphgames replay s1/game6-bot2.json", {
      cwd,
    });
    assertEquals(code, 0);
    assertStringIncludes(out, "The spy really went");
  }));

Deno.test("no bot outlives an interrupt", () =>
  inFolder({}, async (cwd) => {
    const { out } = await shell(
      `set -m
      graphgames arena --bot "sh -c 'sleep 60 & echo \\$! \\$\\$ >> pids; wait'" --timeout 60 -- wizard &
      for _ in $(seq 200); do test -s pids && break; sleep 0.1; done
      kill -INT $!; wait $!; echo $?; sleep 0.2; ${SURVIVORS}`,
      { cwd },
    );
    assertEquals(out, "130\n");
  }));
