import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { cli, inFolder } from "../support/cli.ts";
import { PYTHON, variant, WITH_PYTHON } from "./check_samples/variants.ts";

const COP = `check cop --python ${PYTHON[0]}`;

Deno.test(
  "check cop --each gives each submission a row, with its text escaped",
  WITH_PYTHON,
  () => {
    const files = {
      "ann.py": variant("cop"),
      "=bob.py": "class CopRobGame:\n    def __init__(self, limit): raise Exception('\\x1b[2J')",
    };
    return inFolder(files, async (cwd) => {
      for (const folder of ["cy", "di", "__pycache__"]) Deno.mkdirSync(join(cwd, folder));
      Deno.writeTextFileSync(join(cwd, "cy/a.py"), "ONE = 1");
      Deno.writeTextFileSync(
        join(cwd, "cy/b.py"),
        `from a import ONE\n${variant("cop", "+= 1", "+= ONE")}`,
      );
      const { code, out } = await cli(`${COP} --each . --jobs 2`, { cwd });
      assertEquals(out.trimEnd().split("\n").map((row) => row.split(",", 3).join()), [
        "submission,passed,constructor",
        "'=bob.py,false,fail",
        "ann.py,true,pass",
        "cy,true,pass",
        "di,false,skip",
      ]);
      assert(out.includes("\\u001b[2J") && !out.includes("\x1b"));
      assertEquals([code, [...Deno.readDirSync(join(cwd, "cy"))].length], [1, 2]);
    });
  },
);

Deno.test("only a required check sets the exit status", WITH_PYTHON, () => {
  const files = {
    "lax.py": variant("cop", "limit < 1", "False"),
    "bad.py": variant("cop", "a == b or ", ""),
  };
  return inFolder(files, async (cwd) => {
    const lax = await cli(`${COP} lax.py --json`, { cwd });
    const { name, optional } = JSON.parse(lax.out).checks.find(({ passed }) => !passed);
    assertEquals([lax.code, name, optional], [0, "a limit below 1 is an error", true]);
    const bad = await cli(`${COP} bad.py`, { cwd });
    assertEquals(bad.code, 1);
    assertMatch(bad.out, /^FAIL {2}createEdge refuses a loop\n +input:/m);
  });
});

Deno.test(
  "check spy --each runs each submission in its own folder",
  WITH_PYTHON,
  () =>
    inFolder({}, async (cwd) => {
      for (
        const [name, source] of [["ann", variant("spy")], ["bob", "while True: print('x' * 999)"]]
      ) {
        Deno.mkdirSync(join(cwd, name));
        Deno.writeTextFileSync(join(cwd, name, "game.py"), source);
      }
      const { code, out } = await cli(`check spy --each . -- ${PYTHON.join(" ")} game.py`, { cwd });
      const [, ann, bob] = out.split("\n");
      assertMatch(ann, /^ann,true(,pass)+,,(\d+),\2,,false$/);
      assertMatch(bob, /^bob,false,fail(,skip)+,.*printed over/);
      assertEquals(code, 1);
    }),
);

Deno.test("a checker's error message gives the cause", WITH_PYTHON, async () => {
  const cases = [
    ["check spy", 2, /missing PATH or --each/],
    ["check spy java Game", 2, /a command must follow/],
    ["check spy . -- java Game", 2, /not both/],
    ["check spy --each . -- no-such-java Game", 1, /there is no program/],
    ["check cop game.py --feedback out", 2, /--feedback needs --each/],
    ["check cop", 2, /missing PATH/],
    ["check cop nowhere.py", 1, /nowhere.py: no such file/],
    ["check cop --each . --python no-such-python", 1, /Python 3.9 or later is needed/],
  ] as const;
  for (const [args, status, reason] of cases) {
    const { code, err } = await cli(args);
    assertEquals(code, status, args);
    assertMatch(err, reason);
  }
});
