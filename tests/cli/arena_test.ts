import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { execute, inFolder, PROGRAM, shell } from "../support/cli.ts";

/** A duration that identifies the processes of this run of the tests. */
const SLEEP = `sleep 600.${Deno.pid}`;
/** A bot that plays the first listed move, and starts a process that would outlive it. */
const FIRST_MOVE = `${SLEEP} &
while read -r line; do echo "$line" | sed -n 's/.*"moves":\\["\\([^"]*\\)".*/\\1/p'; done`;
/** Prints the processes that run `SLEEP`. The dots match the NUL characters between words. */
const SLEEPERS = `grep -sla '^${SLEEP.replace(" ", ".")}.$' /proc/[0-9]*/cmdline`;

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
      [`sh -c '${SLEEP}; :'`]: "timeouts",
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
    assertEquals((await shell(`${SLEEPERS}; ls`, { cwd })).out, "first.sh\n");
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

for (const flags of ["", "--no-sandbox"]) {
  for (const [signal, status] of [["INT", 130], ["TERM", 143], ["HUP", 129]]) {
    Deno.test(`SIG${signal} keeps the standings, seed and saves, and leaves nothing behind ${flags}`, () =>
      inFolder({}, async (cwd) => {
        const { out } = await shell(
          `set -m; mkdir temp
          TMPDIR=$PWD/temp graphgames arena --bot builtin:best --bot "sh -c '${SLEEP} & wait'" \
            --timeout 60 --jobs 1 --saves saves --json ${flags} -- wizard 1 > out 2> err &
          for _ in $(seq 300); do ${SLEEPERS} -q && break; sleep 0.1; done
          kill -${signal} $!; wait $!; echo $?; sleep 0.2; ${SLEEPERS}; ls saves; ls temp | grep ^graphgames`,
          { cwd },
        );
        assertEquals(out, `${status}\ngame001-bot1.json\n`);
        const { partial, bots } = JSON.parse(Deno.readTextFileSync(`${cwd}/out`));
        assertEquals([partial, bots[0].wins, bots[1].played], [true, 1, 0]);
        const err = Deno.readTextFileSync(`${cwd}/err`);
        assertStringIncludes(err, flags);
        assertMatch(err, /partial: 1 of 200 games[^]*Seed: \d+/);
      }));
  }
}

Deno.test("time during which the arena is suspended counts against no bot", () =>
  inFolder({ "slow.sh": `read -r line; ${SLEEP}; echo quit` }, async (cwd) => {
    // The bot answers only after the arena continues, when its `sleep` is killed.
    const { out } = await shell(
      `graphgames arena --bot "sh slow.sh" --timeout 2 --games 1 --json -- wizard 1 &
      for _ in $(seq 300); do ${SLEEPERS} -q && break; sleep 0.1; done
      kill -STOP $!; sleep 2.5; kill -CONT $!; sleep 0.1; kill $(${SLEEPERS} | cut -d/ -f3); wait`,
      { cwd },
    );
    const [{ played, timeouts }] = JSON.parse(out).bots;
    assertEquals([played, timeouts], [1, 0]);
  }));

Deno.test("--saves on a file is refused before any game", () =>
  inFolder({ taken: "text" }, async (cwd) => {
    const { code, out, err } = await arena(cwd, ["builtin:best"], "--saves taken -- wizard 1");
    assertEquals([code, out], [1, ""]);
    assertStringIncludes(err, "taken: this is a file, and --saves needs a folder");
  }));
