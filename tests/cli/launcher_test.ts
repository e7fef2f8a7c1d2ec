// Runs harmless programs that report what they can reach, in folders that the tests create.
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { variant } from "../classroom/check_samples/variants.ts";
import { execute, inFolder, installed, PROGRAM, shell } from "../support/cli.ts";

const WITH_TOOLS = { ignore: !installed("bwrap") || !existsSync("/usr/bin/python3") };
const PYTHON = "/usr/bin/python3";
const DENO_DIR = JSON.parse((await execute([Deno.execPath(), "info", "--json"])).out).denoDir;

/** Returns a program that fails with a message that lists which of the expressions are true. */
function probe(expressions: Record<string, string>) {
  const pairs = Object.entries(expressions).map(([name, code]) => `"${name}": lambda: ${code}`);
  return `import os, socket
def holds(test):
    try: return test()
    except Exception: return False
def report():
    tests = {${pairs.join(", ")}}
    raise Exception("<" + " ".join(name for name in tests if holds(tests[name])) + ">")
`;
}

/** Runs graphgames in a folder `course` of a new home folder, and returns each probe's report. */
async function run(home: string, args: string[], folder = "course") {
  const env = { HOME: home, DENO_DIR, TOKEN: "a", EXTRA: "b" };
  const result = await execute([...PROGRAM, ...args], { cwd: join(home, folder), env });
  const reports = [...(result.out + result.err).matchAll(/Exception: <([\w ]*)>/g)];
  return { ...result, reports: reports.map(([, names]) => names) };
}

function arena(home: string, bots: string[], flags: string[] = [], folder?: string) {
  const botFlags = bots.flatMap((bot) => ["--bot", bot]);
  const rest = ["--games", "1", "--timeout", "60", ...flags, "--", "wizard", "1"];
  return run(home, ["arena", ...botFlags, ...rest], folder);
}

Deno.test("a bot gets its own files, and nothing else under bubblewrap", WITH_TOOLS, async () => {
  using server = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const files = {
    "notes.txt": "private",
    "course/ann/helper.py": "",
    "course/ann/data/book.txt": "opening",
    "course/ann/.env": "private",
    "course/bob/bot.py": "",
    "course/cy/bot.py": "",
  };
  await inFolder(files, async (home) => {
    const source = probe({
      helper: `__import__("helper")`,
      data: `open(os.path.dirname(__file__) + "/data/book.txt").read()`,
      write: `open(os.path.dirname(__file__) + "/made", "w")`,
      extra: `os.environ["EXTRA"]`,
      token: `os.environ["TOKEN"]`,
      hidden: `open("ann/.env")`,
      rival: `open("bob/bot.py")`,
      classmate: `open("cy/bot.py")`,
      home: `open("${home}/notes.txt")`,
      link: `open("ann/link")`,
      system: `os.access("/usr", os.W_OK)`,
      network: `socket.create_connection(("127.0.0.1", ${server.addr.port}))`,
    });
    Deno.writeTextFileSync(join(home, "course/ann/bot.py"), `${source}report()`);
    Deno.symlinkSync(join(home, "notes.txt"), join(home, "course/ann/link"));

    for (const path of ["ann/bot.py", `${home}/course/ann/bot.py`]) {
      const bots = [`${PYTHON} ${path}`, `${PYTHON} bob/bot.py`];
      const confined = await arena(home, bots, ["--env", "EXTRA"]);
      assertEquals(confined.reports, ["helper data write extra"]);
      assertEquals(confined.err.match(/^Sandbox: \w+/gm), ["Sandbox: bubblewrap"]);
      const open = await arena(home, bots, ["--no-sandbox"]);
      assertMatch(open.reports[0], /^helper data write home link (system )?network$/);
      assertEquals(open.err.match(/^Sandbox: \w+/gm), ["Sandbox: none"]);
      assert(!existsSync(join(home, "course/ann/made")));
    }
    const shared = await arena(home, [`${PYTHON} ann/bot.py`], ["--share", "../notes.txt"]);
    assertEquals(shared.reports, ["helper data write home link"]);
  });
});

Deno.test("bots in one folder see neither each other nor the saves", WITH_TOOLS, () => {
  const paths = { ann: "ann.py", bob: "bob.py", data: "data.txt", saves: "saves/old.txt" };
  const tests = Object.entries(paths).map(([name, path]) => [name, `open("${path}")`]);
  const source = `${probe(Object.fromEntries(tests))}report()`;
  const files = Object.fromEntries(Object.values(paths).map((path) => [`course/${path}`, source]));
  return inFolder(files, async (home) => {
    const bots = [`${PYTHON} ann.py`, `${PYTHON} -m bob`];
    const { reports } = await arena(home, bots, ["--saves", "saves"]);
    assertEquals(reports, ["ann data", "bob data"]);
  });
});

Deno.test("a bot in the home folder gets only its code", WITH_TOOLS, () => {
  const source = `import helper\n${probe({ notes: `open("notes.txt")`, ran: "1" })}report()`;
  return inFolder({ "bot.py": source, "helper.py": "", "notes.txt": "" }, async (home) => {
    const { reports, err } = await arena(home, [`${PYTHON} bot.py`], [], ".");
    assertEquals(reports, ["ran"]);
    assertStringIncludes(err, "only the files that its command names");
  });
});

Deno.test("a virtual environment in the home folder starts, with its packages", WITH_TOOLS, () => {
  const source = `${
    probe({ library: `__import__("library")`, key: `open("../env/key")` })
  }report()`;
  return inFolder({ "course/bot.py": source, "env/key": "" }, async (home) => {
    const { code, err } = await shell(
      `${PYTHON} -m venv --without-pip env && touch $(echo env/lib/*/site-packages)/library.py
      { echo "#!$PWD/env/bin/python"; cat course/bot.py; } > course/script; chmod +x course/script`,
      { cwd: home },
    );
    assertEquals(code, 0, err);
    const { reports } = await arena(home, ["../env/bin/python bot.py", "./script"]);
    assertEquals(reports, ["library", "library"]);
  });
});

Deno.test("a submission sees no other, and cannot write into the hand-ins", WITH_TOOLS, () => {
  const tests = {
    write: `open("made", "w")`,
    token: `os.environ["TOKEN"]`,
    flat: `open("bob.py") if os.path.exists("ann.py") else open("../bob.py")`,
    folder: `os.listdir("di") if os.path.exists("ann.py") else os.listdir("../di")`,
  };
  const source = `${probe(tests)}class CopRobGame:\n    def __init__(self, limit): report()\n`;
  const files = {
    "course/ann.py": source,
    "course/bob.py": variant("cop"),
    "course/cy/game.py": source,
    "course/di/game.py": `from one import ONE\n${variant("cop", "+= 1", "+= ONE")}`,
    "course/di/one.py": "ONE = 1",
  };
  return inFolder(files, async (home) => {
    const check = (...args: string[]) => run(home, ["check", "cop", "--python", PYTHON, ...args]);
    for (const flags of [[], ["--no-sandbox"]]) {
      const { out, reports } = await check("--each", ".", ...flags);
      assertEquals(reports, ["write", "write"]);
      assertMatch(out, /^bob.py,true[^]*^di,true/m);
      assertEquals((await check("ann.py", ...flags)).reports, ["write"]);
      assertEquals((await check("di/game.py", ...flags)).code, 0);
    }
    assertEquals((await shell("find . -name made -o -name __pycache__", { cwd: home })).out, "");
  });
});

Deno.test(
  "a bubblewrap that cannot start is reported, and fails no bot",
  WITH_TOOLS,
  () =>
    inFolder({ "bin/bwrap": "#!/bin/sh\necho no namespaces >&2; exit 1" }, async (cwd) => {
      const { out, err } = await shell(
        `chmod +x bin/bwrap
      PATH=$PWD/bin:$PATH graphgames arena --bot "echo nonsense" --games 1 --json -- wizard 1`,
        { cwd },
      );
      assertMatch(err, /^Sandbox: none \(bubblewrap does not work here: .*no namespaces\)/);
      assertEquals(JSON.parse(out).bots[0].crashes, 0);
    }),
);

Deno.test("an interrupted check keeps the rows so far", WITH_TOOLS, () => {
  const hang =
    `import subprocess\nclass CopRobGame:\n    def __init__(self, limit): subprocess.run(["sleep", "601.${Deno.pid}"])`;
  return inFolder({ "in/ann.py": variant("cop"), "in/bob.py": hang }, async (cwd) => {
    const { out, err } = await shell(
      `graphgames check cop --each in --python ${PYTHON} --jobs 1 --timeout 60 > rows &
      for _ in $(seq 300); do
        grep -sqa '^sleep.601.${Deno.pid}' /proc/[0-9]*/cmdline && break; sleep 0.1
      done
      kill $!; wait $!; echo $?; cut -d, -f1,2 rows`,
      { cwd, env: { XDG_STATE_HOME: join(cwd, "state") } },
    );
    assertEquals(out, "143\nsubmission,passed\nann.py,true\n");
    assertStringIncludes(err, "partial: 1 of 2 submissions");
  });
});

Deno.test("--env and --share refuse what does not exist", async () => {
  const cases = [
    ["--env NO_SUCH_VARIABLE", 2, /"NO_SUCH_VARIABLE" is not set/],
    ["--env A=b", 2, /--env takes a name/],
    ["--share nowhere", 1, /nowhere: no such file/],
  ] as const;
  for (const [flag, status, reason] of cases) {
    const { code, err } = await shell(`graphgames arena --bot true ${flag} -- wizard`);
    assertEquals(code, status);
    assertMatch(err, reason);
  }
});
