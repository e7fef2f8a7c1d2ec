import { assertEquals, assertThrows } from "@std/assert";
import { EXERCISE } from "../../lib/classroom/check/cop/exercise.ts";
import { SubmissionError } from "../../lib/classroom/exercise.ts";
import { type Files, toFileTree } from "./check_samples/python.ts";

const CLASS = "class CopRobGame:\n    pass\n";

function find(files: Files) {
  return EXERCISE.findSolution(toFileTree(files));
}

Deno.test("the Python solution is the file that defines the class", () => {
  const cases: [Files, string][] = [
    [{ "a.py": "", "week 1/src/mine.py": CLASS }, "week 1/src/mine.py"],
    [{ "game.py.txt": CLASS }, "game.py"],
    [{ "a.py": `"""\n${CLASS}"""`, "b.py": `\ufeff${CLASS}` }, "b.py"],
    [{ "a.py": CLASS, "b.py": CLASS.replaceAll("\n", "\r\n") }, "a.py"],
    [{ "a.py": CLASS, "b/a.py": CLASS, "b/helper.py": "" }, "b/a.py"],
    [
      { ".ipynb_checkpoints/a.py": `${CLASS}1`, "__MACOSX/a.py": `${CLASS}2`, "b.py": CLASS },
      "b.py",
    ],
    [{ ...Object.fromEntries(EXERCISE.handout()), "mine.py": CLASS }, "mine.py"],
    [{ "a.py": "class Graph: pass", "b.py": "class CopRobgame: pass" }, "b.py"],
    [{ "a.py": "", "b.py": "clas G:\n def createEdge(): pass\n def winCheck(): pass" }, "b.py"],
    [{ "a.py": "print(", "report.pdf": "" }, "a.py"],
  ];
  for (const [files, main] of cases) assertEquals(find(files).main, main);
});

Deno.test("a notebook is read without its magic commands", () => {
  const code = (...source: string[]) => ({ cell_type: "code", source });
  const cells = [
    { cell_type: "markdown", source: "My answer" },
    code("%%bash\n", "ls -l"),
    code("!pip install x\n", "%matplotlib inline"),
    code("%%time\n", CLASS, "x = (1\n", "  != 2)"),
  ];
  const { files, main } = find({ "work.ipynb": JSON.stringify({ cells }) });
  const text = new TextDecoder().decode(files.get(main!));
  assertEquals(text, `pass\npass\n\n${CLASS}x = (1\n  != 2)\n`);
});

Deno.test("a submission without exactly one Python solution says why", () => {
  const cases: [Files, string][] = [
    [{ "draft.py": CLASS, "game.py": `${CLASS}x = 1` }, '"draft.py" and "game.py" could each be'],
    [{ "report.pdf": "%PDF" }, 'holds "report.pdf"'],
    [{ "work.ipynb": "{" }, 'holds "work.ipynb"'],
    [{}, "holds no files"],
  ];
  for (const [files, reason] of cases) assertThrows(() => find(files), SubmissionError, reason);
});
