import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { join } from "@std/path";
import { InputError } from "../../lib/base/errors.ts";
import { checkWritable } from "../../lib/cli/io/write_file.ts";
import { cli, cliJson, inFolder, projectText, shell } from "../support/cli.ts";

const SAVE = projectText("tests/fixtures/spy_v1.json");

function contents(folder: string) {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name);
  return Object.fromEntries(names.map((name) => [name, Deno.readTextFileSync(join(folder, name))]));
}

Deno.test("version 1 saves resume at their last position", async () => {
  const stateOf = async (game: string) =>
    (await cliJson(`resume fixtures/${game}_v1.json`))[0].state;
  const [cop, spy, wizard] = await Promise.all(["cop", "spy", "wizard"].map(stateOf));
  assertEquals([cop.cops, cop.robber, cop.movesLeft], [["1", "9"], "11", 23]);
  assertEquals([spy.location, spy.budget, spy.spycams], ["green", 13, ["chapel"]]);
  assertEquals([wizard.room, wizard.potions], ["library", ["ember", "hush", "mint"]]);
});

Deno.test("a version 1 save is written back as version 2, and resumes at the same position", () =>
  inFolder({}, async (cwd) => {
    for (const game of ["wizard", "spy", "cop"]) {
      Deno.writeTextFileSync(join(cwd, "old.json"), projectText(`tests/fixtures/${game}_v1.json`));
      const input = "save --force new.json\n";
      const [before] = await cliJson("resume old.json", { cwd, input });
      assertEquals(JSON.parse(contents(cwd)["new.json"]).version, 2, game);
      assertEquals(await cliJson("resume new.json", { cwd }), [before], game);
    }
  }));

Deno.test("a save creates its folders, and opens without the level's files", () =>
  inFolder({ "g.txt": "a b\nb c\nc d\n" }, async (cwd) => {
    const before = await cliJson("cop g.txt --seed 1", { cwd, input: "a\nsave x/y/s.json\n" });
    Deno.removeSync(join(cwd, "g.txt"));
    const [after] = await cliJson("resume x/y/s.json", { cwd });
    assertEquals(after.state, { ...before[2].state, graph: before[0].state.graph });
  }));

Deno.test("--record saves every move, and a game that was quit can be resumed", () =>
  inFolder({}, async (cwd) => {
    await cli("wizard --record r.json", { cwd, input: "dazzle\ne\nquit\n" });
    const [{ state, outcome }] = await cliJson("resume r.json", { cwd });
    assertEquals([state.room, outcome], ["library", null]);
  }));

Deno.test("a finished game says so when it is resumed", () =>
  inFolder({}, async (cwd) => {
    await cli("cop path:3 --record r.json", { cwd, input: "auto\nauto\n" });
    assertStringIncludes(
      (await cli("resume r.json", { cwd })).out,
      "The game is over. The cop wins.",
    );
  }));

Deno.test("a file that is not a save is never overwritten, and the game continues", () => {
  const files = { "notes.txt": "keep", "empty": "", "other.json": "{}" };
  return inFolder(files, async (cwd) => {
    const targets = [...Object.keys(files), ".", "notes.txt/x"];
    const input = targets.map((file) => `save --force ${file}\n`).join("");
    const replies = await cliJson("wizard", { cwd, input: `${input}dazzle\n` });
    for (const { error } of replies.slice(1, -1)) assertStringIncludes(error, "Not saved");
    assertEquals(replies.at(-1).state.potions.length, 3);
    assertEquals((await cli("wizard --record notes.txt", { cwd })).code, 1);
    assertEquals(contents(cwd), files);
  });
});

Deno.test("a write that fails half way leaves the earlier save intact", () =>
  inFolder({ "s.json": SAVE }, async (cwd) => {
    // The limit on a file's size simulates a full disk.
    const script = "trap '' XFSZ; ulimit -f 1; graphgames wizard --json";
    const { out } = await shell(script, { cwd, input: "save --force s.json\ndazzle\n" });
    const [, refused, next] = out.trim().split("\n").map((line) => JSON.parse(line));
    assertStringIncludes(refused.error, "Not saved: s.json: ");
    assert(!next.error);
    assertEquals(contents(cwd), { "s.json": SAVE });
  }));

Deno.test("a damaged or newer save gets a clear error", () => {
  const cases = [
    [SAVE.slice(0, 200), "this save is damaged: it is not complete, valid JSON"],
    [SAVE.replace('"version":1', '"version":99'), "this save is from a newer graphgames"],
    [SAVE.replace("move green", "move mill"), "breaks the rules"],
    [SAVE.replace('"budget":15', '"budget":"x"'), "level.config.budget should be an integer"],
    ["NODES\n", "this is not a graphgames save"],
  ];
  return inFolder(Object.fromEntries(cases.map(([text], i) => [`s${i}`, text])), async (cwd) => {
    for (const [i, [, cause]] of cases.entries()) {
      const { code, err } = await cli(`${i % 2 ? "replay" : "resume"} s${i}`, { cwd });
      assertEquals([code, err.split(" ")[0]], [1, `s${i}:`]);
      assertStringIncludes(err, cause);
    }
  });
});

Deno.test("--record backs up a different saved game, and says so", () =>
  inFolder({ "r.json": SAVE }, async (cwd) => {
    const { err } = await cli("wizard --record r.json", { cwd, input: "dazzle\n" });
    assertEquals(err, "r.json held another saved game, which is kept as r.1.json.\n");
    const resumed = await cli("resume r.json --record r.json", { cwd, input: "e\n" });
    assertEquals([resumed.err, Object.keys(contents(cwd)).length], ["", 2]);
    assertEquals(contents(cwd)["r.1.json"], SAVE);
  }));

Deno.test("a save follows a dangling link, which stays a link", () =>
  inFolder({}, async (cwd) => {
    Deno.symlinkSync("far/real.json", join(cwd, "link.json"));
    await cli("wizard", { cwd, input: "save link.json\n" });
    assert(Deno.lstatSync(join(cwd, "link.json")).isSymlink);
    assertStringIncludes(Deno.readTextFileSync(join(cwd, "far/real.json")), "graphgames-save");
  }));

Deno.test("a failing --record warns once, and a full disk leaves no partial file", () =>
  inFolder({}, async (cwd) => {
    const { err } = await shell(
      `trap '' XFSZ; ulimit -f 1
      printf 'dazzle\\ne\\nhush\\n' | graphgames wizard --record r.json
      graphgames spy generate --nodes 60 --difficulty hard --seed 1`,
      { cwd },
    );
    assertEquals(err.match(/not recorded|area\.txt: /g), ["not recorded", "area.txt: "]);
    assertEquals(contents(cwd), {});
  }));

Deno.test("--record has the last position after thousands of quick moves and undos", () =>
  inFolder({}, async (cwd) => {
    const input = `0\n${"0\n".repeat(1500)}${"undo\n".repeat(1400)}`;
    await cli("cop cycle:4 --moves 9999 --seed 1 --record r.json", { cwd, input });
    const { turns, undone } = JSON.parse(contents(cwd)["r.json"]);
    assertEquals([turns.length, undone.length], [102, 1400]);
  }));

Deno.test("save does not replace another game's save on a pipe, unless it is forced", () =>
  inFolder({ "s.json": SAVE }, async (cwd) => {
    const refusal = "s.json holds another saved game. To replace it, type: save --force s.json";
    const [, reply] = await cliJson("wizard", { cwd, input: "save s.json\n" });
    assertStringIncludes(reply.error, refusal);
    assertStringIncludes((await cli("wizard", { cwd, input: "save s.json\ny\n" })).out, refusal);
    assertEquals(contents(cwd), { "s.json": SAVE });
    await cli("wizard", { cwd, input: "save --force s.json\n" });
    assertEquals(JSON.parse(contents(cwd)["s.json"]).game, "wizard");
  }));

Deno.test("save replaces this game's own save, its recording and the save that it resumed", () =>
  inFolder({}, async (cwd) => {
    const first = "save s.json\ndazzle\nsave t.json\nsave ./s.json\nhint\nsave r.json\n";
    const replies = [
      ...await cliJson("wizard --record r.json", { cwd, input: first }),
      ...await cliJson("resume s.json", { cwd, input: "e\nsave s.json\n" }),
    ];
    assertEquals(replies.filter(({ error }) => error), []);
    assertEquals((await cliJson("resume s.json", { cwd }))[0].state.room, "library");
  }));

Deno.test("an output that cannot be written is refused before the work starts", () =>
  inFolder({}, async (cwd) => {
    // Nobody can write below a dangling link, not even root.
    Deno.symlinkSync("missing/folder", join(cwd, "link"));
    const commands = [
      "cop solve petersen --proof link/a/proof.json",
      "wizard --record link/game.json",
      "spy generate --out link",
      "spy worksheet --out link/week",
    ];
    for (const command of commands) {
      const { code, out, err } = await cli(command, { cwd });
      assertEquals([code, out, err.slice(0, 5)], [1, "", "link/"], command);
    }
  }));

Deno.test("checking that a file can be written leaves nothing behind", () =>
  inFolder({ "old.txt": "keep" }, (folder) => {
    for (const name of ["old.txt", "new.txt", "a/b/c.txt"]) checkWritable(join(folder, name));
    for (const name of [".", "old.txt/x", `a/${"x".repeat(300)}`]) {
      assertThrows(() => checkWritable(join(folder, name)), InputError);
    }
    assertEquals(contents(folder), { "old.txt": "keep" });
  }));
