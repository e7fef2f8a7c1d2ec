import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { EXERCISES } from "../../lib/classroom/exercises.ts";
import { formatWeights } from "../../lib/classroom/grading/weights.ts";
import { cli, inFolder, installed } from "../support/cli.ts";

const TOOLS = { cop: "python3", spy: "javac", wizard: "python3" };

function listNames(folder: string) {
  return [...Deno.readDirSync(folder)].map(({ name }) => name);
}

for (const [game, tool] of Object.entries(TOOLS)) {
  Deno.test(
    `the unfinished ${game} handout is checked, and fails`,
    { ignore: !installed(tool) },
    () =>
      inFolder({}, async (cwd) => {
        assertEquals((await cli(`handout ${game} --out task`, { cwd })).code, 0);
        const { EXERCISE } = await EXERCISES[game]();
        const read = (name: string) => Deno.readTextFileSync(join(cwd, "task", name));
        assertMatch(read("README.md"), new RegExp(`graphgames check ${game}`));
        assertEquals(read("weights.csv"), formatWeights(EXERCISE.checks));
        const { code, out, err } = await cli(`check ${game} task --json`, { cwd });
        assertEquals(code, 1, err);
        const { score, max_score, reason } = JSON.parse(out);
        assertEquals(reason, undefined);
        assert(score < max_score / 2, `it scores ${score} of ${max_score}`);
      }),
  );
}

Deno.test("the spy's data files have no comments", () =>
  inFolder({}, async (cwd) => {
    await cli("handout spy --out .", { cwd });
    const names = listNames(cwd).filter((name) => name.endsWith(".txt"));
    assert(names.length >= 2);
    for (const name of names) assert(!Deno.readTextFileSync(join(cwd, name)).includes("#"), name);
  }));

Deno.test("handout writes nothing if one file exists, unless it has --force", () =>
  inFolder({ "weights.csv": "mine" }, async (cwd) => {
    const { code, err } = await cli("handout cop --out .", { cwd });
    assertMatch(err, /weights\.csv: this file exists; --force/);
    assertEquals([code, listNames(cwd)], [1, ["weights.csv"]]);
    assertEquals((await cli("handout cop --out . --force", { cwd })).code, 0);
    assertMatch(Deno.readTextFileSync(join(cwd, "weights.csv")), /check,weight/);
  }));

Deno.test("handout names a mistake in its arguments, and writes nothing", () =>
  inFolder({ "bad.csv": "check,weight\nno such check,1\n" }, async (cwd) => {
    const cases = [
      ["handout wizrd --out task", 2, /did you mean "wizard"/],
      ["handout constructor --out task", 2, /cop, spy or wizard/],
      ["handout cop", 2, /--out is required/],
      ["handout cop --gradescope --weights bad.csv", 1, /bad\.csv.*no such check/],
    ] as const;
    for (const [command, status, message] of cases) {
      const { code, err } = await cli(command, { cwd });
      assertMatch(err, message);
      assertEquals([code, listNames(cwd)], [status, ["bad.csv"]]);
    }
  }));
