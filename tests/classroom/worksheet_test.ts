import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { formatDijkstraTable } from "../../lib/classroom/worksheet/dijkstra_table.ts";
import { generateExercises } from "../../lib/classroom/worksheet/exercise.ts";
import {
  formatAnswerKey,
  formatWorksheetFiles,
  worksheetFileNames,
} from "../../lib/classroom/worksheet/pages.ts";
import { readAreaGraph } from "../../lib/spy/rules/area.ts";
import { formatPathReport } from "../../lib/spy/text/route_report.ts";
import { assertLinesShowGraph } from "../graph/drawing_parser.ts";
import { cli, inFolder } from "../support/cli.ts";

function generateFiles(nodes: number, count: number, seed = 1) {
  const generator = generateExercises(nodes, seed);
  const exercises = Array.from({ length: count }, () => generator.next().value);
  const texts = formatWorksheetFiles(exercises);
  const files = new Map(worksheetFileNames(count).map((name, i) => [name, texts[i]]));
  return files.set("answers.txt", formatAnswerKey(exercises, ""));
}

Deno.test("each sheet draws its area, and has three different routes that match the key", () => {
  for (const [nodes, count] of [[5, 20], [8, 10], [13, 3], [26, 2]]) {
    const files = generateFiles(nodes, count);
    const keys = files.get("answers.txt")!.split(/^=+$/m).slice(1);
    const answers = keys.map((key, i) => {
      const label = String(i + 1).padStart(2, "0");
      const sheet = files.get(`sheet-${label}.txt`)!;
      const map = readAreaGraph(files.get(`area-${label}.txt`)!);
      assert(!files.get(`area-${label}.txt`)!.includes("#"));
      assertEquals([...map.names()].sort().join(""), "abcdefghijklmnopqrstuvwxyz".slice(0, nodes));
      assertLinesShowGraph(
        sheet.split("\n\n")[2].split("\n"),
        map,
        (name) => map.indexOf(name),
        true,
      );
      const [start, end] = /from (.) to (.) /.exec(sheet)!.slice(1).map((name) =>
        map.indexOf(name)
      );
      const routes = formatPathReport(map, start, end).filter((line) => line.includes("-->"));
      assertEquals(new Set(routes).size, 3);
      assertEquals(key.split("\n").filter((line) => line.includes("-->")), routes);
      assert(sheet.split("\n").every((line) => line.length < 80) && !sheet.includes("-->"));
      return routes.join().replace(/\d/g, "");
    });
    assertEquals(new Set(answers).size, count);
  }
});

Deno.test("the worksheets depend only on the seed", () => {
  assertEquals(generateFiles(6, 2, 5), generateFiles(6, 2, 5));
  assert(generateFiles(6, 1, 5).get("area-01.txt") !== generateFiles(6, 1, 6).get("area-01.txt"));
});

Deno.test("Dijkstra's table lowers a toll, and keeps the first of two equal routes", () => {
  const map = readAreaGraph("NODES\nd\nc\nb\na\nEDGES\na b 1\na c 5\nb c 2\nb d 4\nc d 2\n");
  assertEquals(formatDijkstraTable(map, map.indexOf("a"), map.indexOf("d")), [
    "visit |a     |b     |c     |d",
    "------+------+------+------+------",
    "a     |0*    |1 a   |5 a   |-",
    "b     |      |1 a*  |3 b   |5 b",
    "c     |      |      |3 b*  |5 b",
    "d     |      |      |      |5 b*",
  ]);
});

Deno.test("spy worksheet replaces files only with --force, and spy path agrees with its key", () =>
  inFolder({ "sheet-02.txt": "mine", "sheet-09.txt": "old" }, async (cwd) => {
    const command = "spy worksheet --count 2 --seed 1 --out . --answers key.txt";
    const refused = await cli(command, { cwd });
    assertMatch(refused.err, /sheet-02\.txt: this file exists/);
    assertEquals([refused.code, [...Deno.readDirSync(cwd)].length], [1, 2]);
    assertMatch((await cli(`${command} --force`, { cwd })).err, /does not cover .*sheet-09\.txt/);
    const key = Deno.readTextFileSync(join(cwd, "key.txt"));
    const { out } = await cli(/^graphgames (spy path area-02.*)$/m.exec(key)![1], { cwd });
    assertMatch(out, /Dijkstra's, step by step/);
    assertStringIncludes(key.replaceAll("\n\n", "\n"), out);
  }));

Deno.test("spy worksheet writes the answer key outside the folder of sheets", async () => {
  for (const [workingFolder, out] of [[".", "week"], [".", "week/"], ["week", "."]]) {
    await inFolder({ "week/notes.txt": "" }, async (root) => {
      const cwd = join(root, workingFolder);
      const { code, err } = await cli(`spy worksheet --count 1 --seed 1 --out ${out}`, { cwd });
      assertEquals([code, err], [0, ""]);
      const names = [...Deno.readDirSync(join(root, "week"))].map(({ name }) => name);
      assertEquals(names.sort(), ["area-01.txt", "notes.txt", "sheet-01.txt"]);
      assertMatch(Deno.readTextFileSync(join(root, "week-answers.txt")), /^Answer key/);
    });
  }
});

Deno.test("spy worksheet keeps an existing key, and warns of one among the sheets", () =>
  inFolder({ "week-answers.txt": "mine", "week/answers.txt": "old" }, async (cwd) => {
    const command = "spy worksheet --count 1 --out week";
    assertMatch((await cli(command, { cwd })).err, /week-answers\.txt: this file exists/);
    assertEquals((await cli(`${command} --answers week/sheet-01.txt`, { cwd })).code, 2);
    assertMatch((await cli(`${command} --force`, { cwd })).err, /Move week\/answers\.txt away/);
  }));
