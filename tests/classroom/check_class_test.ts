import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "@std/fs";
import { join } from "@std/path";
import { cli, inFolder, shell } from "../support/cli.ts";
import { PYTHON, variant, WITH_PYTHON } from "./check_samples/variants.ts";

const COP = `check cop --python ${PYTHON[0]}`;
const EXPORT = "Student,ID,Section,Cop (5)\nPoints Possible,,,10\nAnn,1,A,\nBob,2,A,\nCy,3,B,\n";
const DOWNLOAD = {
  "class/ann_1_11_game.py": variant("cop"),
  "class/bob_LATE_2_12_game.py": variant("cop", "a == b or ", ""),
  "class/cy_3_13_essay.pdf": "%PDF",
  "class/zoë_4_14_game.py": variant("cop"),
  "export.csv": EXPORT,
};

/** Returns a right solution that runs `statement` whenever a game is created. */
function solutionWith(statement: string): string {
  return `import os, threading
${variant("cop")}
class CopRobGame(CopRobGame):
    def __init__(self, limit):
        ${statement}
        super().__init__(limit)
`;
}

Deno.test("a download gives rows, feedback and a gradebook", WITH_PYTHON, () => {
  const weights = "check;weight\ncreateEdge refuses a loop;1000000\n";
  return inFolder({ ...DOWNLOAD, "w.csv": weights }, async (cwd) => {
    const flags = "--each class --weights w.csv --feedback notes --gradebook export.csv";
    const { code, err } = await shell(`graphgames ${COP} ${flags} > rows.csv`, { cwd });
    const read = (name: string) => Deno.readTextFileSync(join(cwd, name));
    assertEquals(code, 1);
    const [header, ann, bob, cy] = read("rows.csv").split("\n");
    assertMatch(header, /^\uFEFFsubmission,passed,.*,first failure,score,max_score,reason,late$/);
    assertMatch(ann, /^ann.*,,(\d{7}),\1,,false$/);
    assertMatch(bob, /^bob.*,\d\d,\d{7},,true$/);
    assertMatch(cy, /^cy.*,false(,skip)+,.*,0,\d{7},.*essay\.pdf/);
    assertMatch(read("notes/bob_2.txt"), /input:[^]*expected: +False\n +actual: +True/);
    assertMatch(read("notes/cy_3.txt"), /Not checked: .*essay\.pdf/);
    assertMatch(read("export-graded.csv"), /Ann,1,A,10.00\r\nBob,2,A,0.00\r\nCy,3,B,0.00\r\n$/);
    assertEquals(read("export.csv"), EXPORT);
    assertMatch(err, /No row of export.csv matches: "zoë/);
  });
});

Deno.test("a wrong input or output stops the run before any work", () =>
  inFolder({ ...DOWNLOAD, "other.csv": EXPORT.replace(/,(\d),/g, ",9$1,") }, async (cwd) => {
    const cases = [
      ["--gradebook export.csv --out ./export.csv", /would replace the input of --gradebook/],
      ["--gradebook export.csv --out class", /is not a file/],
      ["--gradebook other.csv", /no submission has the id/],
      ["--feedback export.csv", /export.csv/],
      ["--feedback class/notes", /must be outside the class/],
      ["--weights export.csv", /"check" and "weight"/],
    ] as const;
    for (const [flags, message] of cases) {
      const { out, err } = await cli(`check cop --each class ${flags}`, { cwd });
      assertMatch(err, message);
      assertEquals([out, err.includes("Sandbox")], ["", false]);
    }
  }));

Deno.test(
  "--json gives the reason when there is no solution",
  WITH_PYTHON,
  () =>
    inFolder({ "ann/essay.pdf": "%PDF" }, async (cwd) => {
      const { code, out } = await cli(`${COP} ann --json`, { cwd });
      const { checks, score, max_score, reason } = JSON.parse(out);
      assertEquals([code, score, max_score > 0, checks[0].reached], [1, 0, true, false]);
      assertStringIncludes(reason, "essay.pdf");
    }),
);

Deno.test(
  "the command's own files in the class's folder get no row",
  WITH_PYTHON,
  () =>
    inFolder({ "ann.py": variant("cop"), "w.csv": "constructor,2" }, async (cwd) => {
      const script =
        `graphgames ${COP} --each . --weights w.csv > rows.csv && cut -d, -f1 rows.csv`;
      assertEquals((await shell(script, { cwd })).out, "submission\nann.py\n");
    }),
);

Deno.test("a file name after --each chooses the solution in each folder", WITH_PYTHON, () => {
  const files = {
    "ann/game.py": variant("cop"),
    "ann/draft.py": "class CopRobGame: pass",
    "bob/other.py": variant("cop"),
    "cy.py": variant("cop"),
  };
  return inFolder(files, async (cwd) => {
    const { out } = await cli(`${COP} --each . game.py`, { cwd });
    assertMatch(out, /^ann,true.*\nbob,false.*there is no ""game.py"".*\ncy.py,true/m);
  });
});

Deno.test(
  "a command runs on each file of a download",
  WITH_PYTHON,
  () =>
    inFolder({ "ann_1_11_game.py": variant("spy") }, async (cwd) => {
      for (const operand of ["{}", "game.py"]) {
        const { out } = await cli(`check spy --each . -- ${PYTHON.join(" ")} ${operand}`, { cwd });
        assertMatch(out, /^ann[^,]*,true/m);
      }
    }),
);

Deno.test(
  "a submission that timed out is tried again after the others",
  WITH_PYTHON,
  () =>
    inFolder({ "in/.keep": "" }, async (cwd) => {
      const marker = JSON.stringify(join(cwd, "bob has run"));
      const waitUnlessMarked = `os.path.exists(${marker}) or threading.Event().wait()`;
      Deno.writeTextFileSync(join(cwd, "in/ann.py"), solutionWith(waitUnlessMarked));
      Deno.writeTextFileSync(join(cwd, "in/bob.py"), solutionWith(`open(${marker}, "w").close()`));
      const { out } = await cli(`${COP} --each in --jobs 1 --timeout 2 --no-sandbox`, { cwd });
      assertMatch(out, /^ann.py,true.*\nbob.py,true/m);
    }),
);

Deno.test("an interrupted run resumes, except for what has changed", WITH_PYTHON, async () => {
  const cases = [["", "", 2], ["echo >> in/ann.py", "", 1], ["", "--timeout 61", 0]] as const;
  for (const [change, flags, resumedCount] of cases) {
    await inFolder({ "in/ann.py": variant("cop"), "in/bob.py": variant("cop") }, async (cwd) => {
      const marker = JSON.stringify(join(cwd, "started"));
      const waitOnce =
        `os.path.exists(${marker}) or (os.mkdir(${marker}), threading.Event().wait())`;
      Deno.writeTextFileSync(join(cwd, "in/cy.py"), solutionWith(waitOnce));
      const command = `graphgames ${COP} --each in --jobs 1 --no-sandbox --timeout 60`;
      const { out, err } = await shell(
        `${command} > partial &
        while kill -0 $! && ! test -e started; do sleep 0.1; done
        kill $!; wait $!
        ${change}
        ${command} ${flags} | cut -d, -f1,2`,
        { cwd, env: { XDG_STATE_HOME: join(cwd, "state") } },
      );
      assertEquals(out, "submission,passed\nann.py,true\nbob.py,true\ncy.py,true\n");
      assertEquals(Number(/Resumed with (\d)/.exec(err)?.[1] ?? 0), resumedCount, err);
      const folder = join(cwd, "state/graphgames/checks");
      assertEquals(existsSync(folder) && [...Deno.readDirSync(folder)], []);
    });
  }
});
