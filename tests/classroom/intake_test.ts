// deno-lint-ignore-file no-import-prefix -- Packages are imported by their full names.
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { strFromU8, strToU8, zipSync } from "npm:fflate@0.8.4";
import { InputError } from "../../lib/base/errors.ts";
import { MIB } from "../../lib/base/limits.ts";
import { type Submission, SubmissionError } from "../../lib/classroom/exercise.ts";
import { listImportedNames } from "../../lib/classroom/programs.ts";
import { listSubmissions, readSubmission } from "../../lib/cli/commands/classroom/submissions.ts";
import { cli, inFolder, installed } from "../support/cli.ts";
import { PYTHON, WITH_PYTHON } from "./check_samples/variants.ts";

type Files = Record<string, string | Uint8Array>;

function zip(files: Files, level: 0 | 1 = 1): Uint8Array {
  const entries = Object.entries(files)
    .map(([name, content]) => [name, typeof content === "string" ? strToU8(content) : content]);
  return zipSync(Object.fromEntries(entries), { level });
}

/** Changes a field in the directory header of an archive's last file. */
function withField(archive: Uint8Array, offset: number, value: number, bits: 8 | 32): Uint8Array {
  const copy = archive.slice();
  const view = new DataView(copy.buffer);
  let header = copy.length - 4;
  while (view.getUint32(header, true) !== 0x02014b50) header--;
  if (bits === 8) view.setUint8(header + offset, value);
  else view.setUint32(header + offset, value, true);
  return copy;
}

/** Returns the text of each file, or the reason why the files cannot be read. */
async function read(submission: Submission): Promise<Record<string, string> | string> {
  try {
    const files = [...await submission.readFiles()];
    return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
  } catch (error) {
    if (error instanceof SubmissionError) return error.message;
    throw error;
  }
}

async function readClass(path: string) {
  const submissions = await listSubmissions(path);
  return Promise.all(submissions.map(async (it) => {
    const label = [it.name, it.canvasId, it.moodleId, it.isLate && "late"].filter(Boolean);
    return [label.join("|"), await read(it)] as const;
  }));
}

/** Asserts the same result for a folder and a zip, each with and without a wrapper folder. */
async function assertClass(files: Files, expected: unknown): Promise<void> {
  const wrapped = Object.fromEntries(Object.entries(files).map(([k, v]) => [`class/${k}`, v]));
  for (const layout of [files, wrapped]) {
    await inFolder(
      layout,
      async (folder) => assertEquals<unknown>(await readClass(folder), expected),
    );
    await inFolder({ "c.zip": zip(layout) }, async (folder) => {
      assertEquals<unknown>(await readClass(join(folder, "c.zip")), expected);
    });
  }
}

Deno.test("a Canvas download is grouped by student, and the newest version of a file wins", () =>
  assertClass({
    "de_la_cruz_LATE_101_9001_Player.java": "old",
    "de_la_cruz_LATE_101_10002_Player-1.java": "new",
    "de_la_cruz_LATE_101_9003_Graph_2_3_Node.java": "node",
    "lee_102_9004_game.py-2.txt": "first lee",
    "lee_103_9005_report.pdf": "pdf",
    "lee_104_link.html": "link",
    "team_2_105_9006_work-1.zip": zip({ "a/game.py": "zipped", "__MACOSX/a/._game.py": "" }),
  }, [
    ["de_la_cruz|101|late", { "Player.java": "new", "Graph_2_3_Node.java": "node" }],
    ["lee|102", { "game.py.txt": "first lee" }],
    ["lee|103", { "report.pdf": "pdf" }],
    ["lee|104", { "link.html": "link" }],
    ["team_2|105", { "a/game.py": "zipped" }],
  ]));

Deno.test("a Moodle download is grouped by participant, in folders or flat", () =>
  assertClass({
    "Ann Lee_7_assignsubmission_file_/src/game.py": "7",
    "Ann Lee_7_assignsubmission_onlinetext_/onlinetext.html": "text",
    "Ann Lee_8_assignsubmission_file/game.py": "8",
    "Zoë_9_assignsubmission_file___init__.py": "init",
    "Zoë_9_assignsubmission_file_hw_1_2_a.zip": zip({ "game.py": "9" }),
  }, [
    ["Ann Lee|7", { "src/game.py": "7", "onlinetext.html": "text" }],
    ["Ann Lee|8", { "game.py": "8" }],
    ["Zoë|9", { "__init__.py": "init", "hw_1_2_a.zip/game.py": "9" }],
  ]));

Deno.test("each other file or folder is one submission, without hidden and generated files", () =>
  assertClass({
    ".DS_Store": "",
    "ann/.git/config": "",
    "ann/env/pyvenv.cfg": "",
    "ann/env/lib/six.py": "",
    "ann/pkg/__init__.py": "init",
    "bob/.keep": "",
    "cy.zip": zip({ "a\\game.py": "cy" }),
    "hw_1_2_final.py": "plain",
  }, [
    ["ann", { "pkg/__init__.py": "init" }],
    ["bob", {}],
    ["cy.zip", { "a/game.py": "cy" }],
    ["hw_1_2_final.py", { "hw_1_2_final.py": "plain" }],
  ]));

Deno.test("the folder of the only student is not taken for a wrapper", async () => {
  for (const names of [["game.py", "helper.py"], ["src/A.java", "bin/A.class"]]) {
    await inFolder(Object.fromEntries(names.map((name) => [`ann/${name}`, ""])), async (folder) => {
      assertEquals((await listSubmissions(folder)).map(({ name }) => name), ["ann"]);
    });
  }
});

Deno.test("a wrapper is found despite a stray file or a student named test", async () => {
  const cases = [
    [["all/ann_101_901_a.py", "all/bob_102_902_a.py", "notes.txt"], ["ann", "bob", "notes.txt"]],
    [["all/ann/a.py", "all/bob/a.py", "all/test/a.py"], ["ann", "bob", "test"]],
  ];
  for (const [paths, names] of cases) {
    await inFolder(Object.fromEntries(paths.map((path) => [path, ""])), async (folder) => {
      assertEquals((await listSubmissions(folder)).map(({ name }) => name), names);
    });
  }
});

Deno.test("symbolic links inside a submission are not followed", () =>
  inFolder({ "ann/game.py": "ann", "bob/own.py": "bob" }, async (folder) => {
    Deno.symlinkSync("../ann/game.py", join(folder, "bob/game.py"));
    Deno.symlinkSync("../ann", join(folder, "bob/ann"));
    const link = zipSync({ "game.py": [strToU8("../ann"), { os: 3, attrs: 0o120777 * 2 ** 16 }] });
    Deno.writeFileSync(join(folder, "cy.zip"), link);
    assertEquals((await readClass(folder)).slice(1), [["bob", { "own.py": "bob" }], [
      "cy.zip",
      {},
    ]]);
  }));

Deno.test("a bad archive fails only its student, and the message names the cause", async () => {
  const good = zip({ "game.py": "print(1)\n".repeat(1000) });
  const nested = [1, 2, 3].reduce((inner) => zip({ "inner.zip": inner }), good);
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`${i}.py`, ""]));
  const cases: [Uint8Array, string][] = [
    [zip({ "../game.py": "" }), "a path outside itself"],
    [zip({ "a\\..\\..\\game.py": "" }), "a path outside itself"],
    [zip({ "/game.py": "" }), "a path outside itself"],
    [zip({ "C:\\game.py": "" }), "a path outside itself"],
    [withField(good, 8, 1, 8), "encrypted"],
    [withField(good, 10, 14, 8), "compression method"],
    [withField(good, 16, 0, 32), "damaged"],
    [withField(good, 24, 10, 32), "damaged"],
    [withField(good, 24, 10_000, 32), "damaged"],
    [withField(good, 24, 100 * MIB, 32), "source code is over 64"],
    [withField(good, 24, 1000 * MIB, 32), "unpacks to more than 512"],
    [good.slice(0, -10), "damaged"],
    [zip({ "inner.zip": good, "b.py": "b" }, 0).slice(0, -30), "damaged"],
    [new Uint8Array(), "damaged"],
    [nested, "levels of zips"],
    [zip(many), "more than 5,000 files"],
    [zip({ [`${"a/".repeat(100)}game.py`]: "" }), "levels of folders"],
    [zip({ [`${"a".repeat(300)}.py`]: "" }), "too long"],
    [zip({ "a": "", "a/game.py": "" }), "two files named"],
    [zip({ "work.rar": "" }), "only .zip archives"],
  ];
  for (const [archive, cause] of cases) {
    await inFolder({ "c.zip": zip({ "ann.zip": archive, "bob.py": "bob" }) }, async (folder) => {
      const [[, problem], other] = await readClass(join(folder, "c.zip"));
      assertStringIncludes(JSON.stringify(problem), cause);
      assertEquals(other, ["bob.py", { "bob.py": "bob" }]);
    });
  }
});

Deno.test("a path that leaves a student's folder in the class's zip fails only that student", () =>
  inFolder({ "c.zip": zip({ "ann/../bob/x.py": "", "bob/game.py": "bob" }) }, async (folder) => {
    const [[, problem], other] = await readClass(join(folder, "c.zip"));
    assertStringIncludes(JSON.stringify(problem), "a path outside itself");
    assertEquals(other, ["bob", { "game.py": "bob" }]);
  }));

Deno.test("a large file is left out without being unpacked, and an old name is decoded", () => {
  const video = withField(zip({ "game.py": "a", "demo.mp4": "b" }), 24, 2000 * MIB, 32);
  const oldName = withField(zip({ "cafX.py": "c" }), 46 + 3, 0x82, 8);
  return inFolder({ "ann.zip": video, "bob.zip": oldName }, async (folder) => {
    const trees = (await readClass(folder)).map(([, tree]) => tree);
    assertEquals(trees, [{ "game.py": "a" }, { "café.py": "c" }]);
  });
});

Deno.test("a class that cannot be read is an input error", () =>
  inFolder({ "bad.zip": "text", "a.txt": "", "empty/.keep": "" }, async (folder) => {
    for (const name of ["bad.zip", "a.txt", "empty", "missing"]) {
      const error = await listSubmissions(join(folder, name)).catch((error) => error);
      assert(error instanceof InputError && error.message.includes(name), name);
    }
  }));

Deno.test("a single Python file comes with the modules that it imports", () => {
  const own = { "game.py": "import helper, pkg", "helper.py": "", "pkg/__init__.py": "" };
  return inFolder({ ...own, "other.py": "" }, async (folder) => {
    assertEquals(await read(readSubmission(join(folder, "game.py"))), own);
  });
});

const BOT = `import json, sys
for line in sys.stdin:
    turn = json.loads(line)
    if not turn["outcome"]:
        print(turn["moves"][0], flush=True)
`;
const ARENA = "arena --each c.zip --games 2 --seed 1 --timeout 30";

Deno.test("arena --each gives every student a row", { ignore: !installed("python3") }, () => {
  const download = zip({
    "ann_101_901_bot.py": `import helper\n${BOT}`,
    "ann_101_902_helper.py": "",
    "ann_102_903_work.zip": zip({ "work/bot.py": BOT, "work/test_bot.py": "import bot" }),
    "bob_103_904_report.pdf": "",
    "cy_104_905_bot.py": BOT,
    "cy_104_906_draft.py": BOT,
    "di_105_907_bot.py": `import helper\n${BOT}`,
  });
  return inFolder({ "c.zip": download }, async (cwd) => {
    const { code, out, err } = await cli(`${ARENA} --bot builtin:best --json -- spy 1`, { cwd });
    assertEquals(code, 0, err);
    const bots: Record<string, unknown>[] = JSON.parse(out).bots;
    assertEquals(bots.map((bot) => [bot.command, bot.played, bot.crashes, bot.problem]), [
      ["ann (101)", 2, 0, undefined],
      ["ann (102)", 2, 0, undefined],
      ["bob", 0, 0, 'it has no Python file, only "report.pdf"'],
      ["cy", 0, 0, 'the bot could be "bot.py" or "draft.py"'],
      ["di", 2, 2, "it ended with status 1: ModuleNotFoundError: No module named 'helper'"],
      ["builtin:best", 2, 0, undefined],
    ]);
  });
});

Deno.test("arena --each runs a command template in each student's files", () => {
  const script = `#!/bin/sh
while read -r line; do echo "$line" | sed -n 's/.*"moves":\\["\\([^"]*\\)".*/\\1/p'; done`;
  const download = zip({ "ann/deep/bot.sh": script, "bob/bot.sh": script, "cy/": "" });
  return inFolder({ "c.zip": download }, async (cwd) => {
    for (const template of ["./bot.sh", "{}"]) {
      const { code, out, err } = await cli(`${ARENA} --bot ${template} --csv -- spy 1`, { cwd });
      assertEquals(code, 0, err);
      const [header, ann, bob, cy] = out.trimEnd().split("\n");
      assert(header.endsWith(",problem") && cy.endsWith(",it has no files"), out);
      assert(/^ann,\d,0,0,0,2,/.test(ann) && /^bob,\d,0,0,0,2,/.test(bob), out);
    }
    const { code, err } = await cli(`${ARENA} --bot no-such-program -- spy 1`, { cwd });
    assertEquals(code, 1);
    assertStringIncludes(err, 'there is no program "no-such-program"');
  });
});

Deno.test(
  "arena --each skips a Python that does not work",
  WITH_PYTHON,
  () =>
    inFolder({ "c.zip": zip({ "ann/bot.py": BOT, "bob/bot.py": BOT }) }, async (cwd) => {
      Deno.writeTextFileSync(join(cwd, "python3"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
      Deno.symlinkSync(PYTHON[0], join(cwd, "python"));
      const env = { PATH: `${cwd}:${Deno.env.get("PATH")}` };
      const { out, err } = await cli(`${ARENA} --json -- spy 1`, { cwd, env });
      const bots: Record<string, unknown>[] = JSON.parse(out).bots;
      assertEquals(bots.map(({ played, crashes }) => [played, crashes]), [[2, 0], [2, 0]], err);
    }),
);

Deno.test("check spy --each runs a script that was handed in as a zip", () => {
  const script = "#!/bin/sh\necho started\n";
  return inFolder({ "c.zip": zip({ "ann/game": script, "bob/game": script }) }, async (cwd) => {
    const { out } = await cli("check spy --each c.zip --json -- ./game", { cwd });
    assertStringIncludes(JSON.parse(out).submissions[0].checks[0].actual, "started");
  });
});

Deno.test("import statements name modules, and comments and prose do not", () => {
  const code =
    "import a, b  # c\nfrom d import(e)\n  from f \\\n import g\nfrom the h\nimportant i";
  assertEquals(listImportedNames(code).filter((name) => name.length === 1), [..."abdefg"]);
});

Deno.test("a name in UTF-8 is read as such, also if the archive does not say so", () =>
  inFolder(
    { "ann.zip": withField(zip({ "café.py": "a" }).with(7, 0), 9, 0, 8) },
    async (folder) => {
      assertEquals(await read(readSubmission(join(folder, "ann.zip"))), { "café.py": "a" });
    },
  ));
