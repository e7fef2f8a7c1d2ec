// Unpacks an autograder as Gradescope does, and runs it. `setup.sh` is not run, as it uses apt.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { basename, join } from "@std/path";
import { EXERCISES } from "../../lib/classroom/exercises.ts";
import { formatWeights } from "../../lib/classroom/grading/weights.ts";
import { cli, execute, filesUnder, inFolder, installed, projectText } from "../support/cli.ts";
import { variant } from "./check_samples/variants.ts";

interface Results {
  score: number;
  output?: string;
  tests: { name: string; score: number; max_score: number; output: string }[];
}

const WEIGHT = 2.5;
const hasTools = Deno.build.os === "linux" && installed("unzip") && installed("python3");

/** Runs `use` on a folder that has the layout of /autograder. Every check is worth `WEIGHT`. */
async function withAutograder(game: string, use: (root: string) => Promise<void>) {
  const { EXERCISE } = await EXERCISES[game]();
  const weights = formatWeights(EXERCISE.checks.map((check) => ({ ...check, weight: WEIGHT })));
  await inFolder({ "mine.csv": weights }, async (cwd) => {
    const made = await cli(`handout ${game} --gradescope --weights mine.csv`, { cwd });
    assertEquals(made.code, 0, made.err);
    const unpack = `unzip -q autograder.zip -d source && test -x source/setup.sh &&
      bash -n source/setup.sh && cp source/run_autograder . && mkdir bin submission &&
      cp "$0" source/program/deno`;
    const { code, err } = await execute(["bash", "-c", unpack, Deno.execPath()], { cwd });
    assertEquals(code, 0, err);
    await use(cwd);
  });
}

/** Programs in the folder `bin` replace the system's. */
async function grade(root: string, files: Record<string, string>): Promise<Results> {
  const submission = join(root, "submission");
  Deno.removeSync(submission, { recursive: true });
  Deno.mkdirSync(submission);
  for (const [name, text] of Object.entries(files)) {
    Deno.writeTextFileSync(join(submission, name), text, { mode: 0o600 });
  }
  const env = { AUTOGRADER_ROOT: root, PATH: `${root}/bin:/usr/bin:/bin:${Deno.env.get("PATH")}` };
  await execute([join(root, "run_autograder")], { env });
  const results: Results = JSON.parse(Deno.readTextFileSync(join(root, "results/results.json")));
  assert(results.tests.length > 0);
  for (const { name, max_score, output } of results.tests) {
    assertEquals([typeof name, max_score, typeof output], ["string", WEIGHT, "string"]);
  }
  assertEquals(results.score, results.tests.reduce((sum, { score }) => sum + score, 0));
  return results;
}

function writeFailingProgram(path: string) {
  Deno.writeTextFileSync(path, "#!/bin/sh\nexit 1\n", { mode: 0o755 });
}

Deno.test(
  "the cop autograder",
  { ignore: !hasTools },
  (test) =>
    withAutograder("cop", async (root) => {
      await test.step("gives a right solution every point", async () => {
        const { score, tests } = await grade(root, { "game.py": variant("cop") });
        assertEquals(score, WEIGHT * tests.length);
      });

      await test.step("shows the mistake in a wrong solution", async () => {
        const { tests } = await grade(root, { "game.py": variant("cop", "a == b or ", "") });
        const failed = tests.filter(({ score }) => score === 0);
        assertEquals(failed.map(({ name }) => name), ["createEdge refuses a loop"]);
        assertMatch(failed[0].output, /createEdge[^]*expected:\s+False\s+actual:\s+True/);
      });

      await test.step("says that a submission has no solution", async () => {
        const { score, output } = await grade(root, { "essay.pdf": "%PDF" });
        assertEquals(score, 0);
        assertMatch(output!, /CopRobGame|Python/);
      });

      await test.step({
        name: "keeps the weights and the results from a program when bubblewrap does not work",
        ignore: Deno.uid() !== 0,
        async fn() {
          writeFailingProgram(join(root, "bin/bwrap"));
          const report = `import os
        raise ValueError("access: %s" % [
            os.access("${root}/source/setup.sh", os.R_OK),
            os.access("${root}/source/weights.csv", os.R_OK),
            os.access("${root}/results/results.json", os.W_OK),
            os.access("${root}/results/check.json", os.W_OK),
            os.access("${root}/source/program/graphgames", os.W_OK),
        ])`;
          const results = await grade(root, {
            "game.py": variant("cop", "self.moves = 0", report),
          });
          assertMatch(JSON.stringify(results), /access: \[True, False, False, False, False\]/);
        },
      });

      await test.step("writes results even if graphgames does not start", async () => {
        writeFailingProgram(join(root, "source/program/graphgames"));
        const { score, output } = await grade(root, { "game.py": variant("cop") });
        assertEquals(score, 0);
        assertMatch(output!, /autograder failed/);
      });
    }),
);

Deno.test(
  "the spy autograder",
  { ignore: !hasTools || !installed("javac") },
  (test) =>
    withAutograder("spy", async (root) => {
      const paths = filesUnder("tests/classroom/check_samples/spy_java");
      const files = Object.fromEntries(paths.map((path) => [basename(path), projectText(path)]));

      await test.step("gives a right solution every point without bubblewrap", async () => {
        writeFailingProgram(join(root, "bin/bwrap"));
        const { score, tests } = await grade(root, files);
        assertEquals(score, WEIGHT * tests.length);
      });

      await test.step("shows a compile error", async () => {
        const results = await grade(root, {
          ...files,
          "Player.java": "public class Player { int }",
        });
        assertEquals(results.score, 0);
        assertMatch(JSON.stringify(results), /Player\.java:1/);
      });
    }),
);
