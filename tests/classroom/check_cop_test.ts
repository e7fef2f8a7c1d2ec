import { assertEquals, assertMatch } from "@std/assert";
import { EXERCISE } from "../../lib/classroom/check/cop/exercise.ts";
import { passesRequiredChecks } from "../../lib/classroom/check/report.ts";
import { projectText } from "../support/cli.ts";
import { applyEdits, checkFiles, type Files } from "./check_samples/python.ts";
import { namesNotPassed, WITH_PYTHON } from "./check_samples/variants.ts";

function variant(...edits: string[]) {
  return applyEdits(projectText("tests/classroom/check_samples/cop_game.py"), edits);
}

function checkSource(source: string | Uint8Array, timeoutMs?: number) {
  return checkFiles(EXERCISE, { "game.py": source }, timeoutMs);
}

function check(edits: string[]) {
  return checkSource(variant(...edits));
}

const NOT_ADJACENT = "movePlayer refuses a vertex that is not adjacent";
const TURNS = ' or who != "CR"[self.moves % 2]';

/** Each row has the one check that must fail, and the edits that introduce the mistake. */
const MISTAKES = [
  ["createVertex", "self.vertices.append(name)", "self.vertices += name"],
  ["createEdge refuses a loop", "a == b or ", ""],
  ["createEdge refuses an unknown vertex", " or b not in self.vertices", ""],
  ["createEdge refuses a repeated edge", " or (b, a) in self.edges", ""],
  ["returns True or False", "        return True\n", ""],
  ["returns True or False", "return is_legal", "return is_legal or None"],
  ["movePlayer goes both ways", " or (to, at) in self.edges", ""],
  ["movePlayer allows staying", "to == at or ", ""],
  [NOT_ADJACENT, "to == at or ", "to in self.vertices or "],
  [NOT_ADJACENT, "        if is_legal:", "        self.places[who] = to\n        if is_legal:"],
  ["winCheck sees the move limit", "self.moves > self.limit", "self.moves >= self.limit"],
  ["winCheck sees the move limit", '"R" if self.moves > self.limit else "X"', '"X"'],
  ["refused moves do not count", "            self.moves += 1", "        self.moves += 1"],
  [
    "winCheck puts a capture first",
    'if "C" in self',
    'if self.moves <= self.limit and "C" in self',
  ],
  ["winCheck sees a capture", 'return "C"', 'return "Cop"'],
  ["display", "({a},{b})", "({a},{a})"],
  ["display", "self.places.get(title[0])", "self.places[title[0]]"],
  ["display", 'shown("Cop"), shown("Robber")', 'shown("Cop")'],
  [
    "separate games",
    "self.edges: list[tuple[str, str]] = []",
    "",
    "Game:",
    "Game:\n    edges = []",
  ],
  ["players take turns", TURNS, ""],
  ["a repeated vertex changes nothing", "if name not in self.vertices", "if True"],
  [
    "movePlayer refuses an unknown player",
    "        if len(self.places) < 2",
    '        who = "C" if who == "C" else "R"\n        if len(self.places) < 2',
  ],
  ["winCheck sees a capture", 'if "C" in self', 'if self.moves and "C" in self'],
  [
    "winCheck waits until both are placed",
    '"C" in self.places and self.places["C"]',
    'self.places.get("C")',
  ],
  ["names are compared with ==", "a == b", "a is b"],
  ["names are compared with ==", "to == at", "to is at"],
  ["names are compared with ==", '["C"] == self', '["C"] is self'],
  ["names are case-sensitive", "a == b", "a.lower() == b.lower()"],
  ["names are case-sensitive", "append(name)", "append(name.lower())"],
  ["names are matched in full", "b not in self.vertices", 'b not in " ".join(self.vertices)'],
  ["names are matched in full", "to == at", "to in at"],
  ["names are matched in full", "to == at", "at in to"],
  ["display", "join(self.vertices)", "join({v for edge in self.edges for v in edge})"],
  ["createVertex", "def createVertex", "def create_vertex"],
  ["createEdge", "def createEdge", "def creatEdge"],
  ["constructor", "def __init__", "def __int__"],
  ["constructor", "class CopRobGame", "class CopRobberGame"],
  // Each of these must be stopped, and the later trials must still run.
  ["createEdge refuses a loop", "if a == b or", "while a == b: pass\n        if"],
  ["createEdge refuses a loop", "if a == b or", "while a == b: print(a * 99)\n        if"],
  [
    "createEdge refuses a loop",
    "if a == b or",
    'if a == b: __import__("os").execlp("false", "false")\n        if',
  ],
];

/** The checks that cannot be tried after a mistake, by its check or the text that it replaces. */
const SKIPPED = new Map([
  ["self.vertices.append(name)", [
    "names are compared with ==",
    "names are case-sensitive",
    "names are matched in full",
  ]],
  ["movePlayer allows staying", ["staying counts as a move"]],
]);

for (const [name, ...edits] of MISTAKES) {
  Deno.test(`check cop: ${JSON.stringify(edits)} fails only "${name}"`, WITH_PYTHON, async () => {
    const skipped = SKIPPED.get(name) ?? SKIPPED.get(edits[0]) ?? [];
    assertEquals(namesNotPassed(await check(edits)), [name, ...skipped]);
  });
}

for (const condition of ["to != at", 'to != at or who == "C"', 'to != at or who == "R"']) {
  Deno.test(`check cop: counting a move only if ${condition} fails`, WITH_PYTHON, async () => {
    const checks = await check([TURNS, "", "self.moves += 1", `self.moves += ${condition}`]);
    assertEquals(namesNotPassed(checks), ["staying counts as a move", "players take turns"]);
  });
}

const DEMO = `
from tkinter import *
import tkinter.messagebox
root = Tk()
reply = tkinter.messagebox.askquestion("Play?")
name = input("Your name? ")
def ask():
    while True:
        try: return int(input("Limit? "))
        except: print("A number, please.")
limit = ask()
demo = CopRobGame(3)
demo.createVertex("q")
print("Welcome", name)
while True:
    input()
if __name__ == "__main__":
    answer = exit()
`;

Deno.test("check cop: correct solutions pass", WITH_PYTHON, async () => {
  const solutions = [
    variant(),
    variant() + DEMO,
    variant("self.moves > self.limit", "self.moves // 2 > self.limit"),
    variant("self.moves > self.limit", "(self.moves + 1) // 2 > self.limit"),
    variant('" ".join(f"({a},{b})"', '", ".join(f"({b}, {a})"', "{place}", "{place}   "),
    variant("self.places[who] = vertex", 'self.places[who] = vertex; print("ok"); return 7'),
    variant('("C", "R")', "SIDES") + 'SIDES = []\nfor side in "CR":\n    SIDES.append(side)',
    variant() + "for limit in range(1, 10 ** 9):\n    assert CopRobGame(limit)",
    variant() + "total = sum(range(10 ** 7))",
    variant() + "import os, time\ntime.sleep(99)\nos._exit(0)",
    variant() + "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)",
    variant() + 'import sys\nsys.stdout = open(sys.stdout.fileno(), "w")',
    variant('return "C"', "return Result.C") +
    'import enum\nclass Result(str, enum.Enum):\n    C = "C"',
    variant('"Vertices:"', '"\\033[1;32mVertices:\\033[0m"'),
    `\ufeff${variant().replaceAll("\n", "\r\n")}`,
    new Uint8Array([...new TextEncoder().encode(`${variant()}# caf`), 0xe9]),
  ];
  for (const [i, source] of solutions.entries()) {
    assertEquals(namesNotPassed(await checkSource(source)), [], `solution ${i}`);
  }
});

Deno.test("check cop: what the exercise leaves open is optional", WITH_PYTHON, async () => {
  const checks = await check([
    ...[`len(self.places) < 2${TURNS} or self.winCheck() != "X"`, "False"],
    ...["limit < 1", "False", "name not in self.vertices", "True"],
    ...['who in ("C", "R") and vertex in self.vertices and self.moves == 0', "True"],
  ]);
  assertEquals([passesRequiredChecks(checks), namesNotPassed(checks).length], [true, 6]);
});

Deno.test("check cop: a failure shows the shortest input", WITH_PYTHON, async () => {
  assertEquals((await check(["a == b or ", ""])).find(({ passed }) => !passed), {
    name: "createEdge refuses a loop",
    passed: false,
    optional: false,
    reached: true,
    input: "game = CopRobGame(10)\ngame.createVertex('a')\ngame.createEdge('a', 'a')",
    expected: "False",
    actual: "True",
  });
});

Deno.test("check cop: a file that will not load says why", WITH_PYTHON, async () => {
  const cases: [string, RegExp, number?][] = [
    ["class CopRobGame(", /SyntaxError/],
    ["class Game: pass", /no class CopRobGame/],
    ["class CopRobGame(Base): pass", /'Base' is not defined \(line 1\)/],
    ["import threading\nthreading.Event().wait()", /took longer/, 300],
  ];
  for (const [source, reason, timeoutMs] of cases) {
    const checks = await checkSource(source, timeoutMs);
    assertEquals(namesNotPassed(checks).length, checks.length);
    assertMatch(checks[0].actual!, reason);
  }
});

Deno.test("check cop: a demo does not add to the cost of shared state", WITH_PYTHON, async () => {
  const edits = ["self.edges: list[tuple[str, str]] = []", "", "Game:", "Game:\n    edges = []"];
  const demo = 'g = CopRobGame(3)\nfor v in "ab": g.createVertex(v)\nok = g.createEdge("a", "b")';
  assertEquals(namesNotPassed(await checkSource(variant(...edits) + demo)), ["separate games"]);
});

Deno.test("check cop: a helper file may ask for input and exit", WITH_PYTHON, async () => {
  const helper = `import sys\nname = input()\nsys.exit()\n${DEMO}\nSIDES = ("C", "R")`;
  for (const module of ["helper", ".helper", "src.helper"]) {
    const files: Files = {
      "work/src/game.py": variant('("C", "R")', "SIDES") + `from ${module} import name, SIDES`,
      "work/src/helper.py.txt": helper,
    };
    assertEquals(namesNotPassed(await checkFiles(EXERCISE, files)), [], module);
  }
});

Deno.test("check cop: a missing module is named", WITH_PYTHON, async () => {
  const source = variant("self.moves = 0", "self.graph = Graph()");
  for (const names of ["Graph", "*"]) {
    const [{ actual }] = await checkSource(`from graphs import ${names}\n${source}`);
    assertMatch(actual!, /^ModuleNotFoundError: No module named 'graphs' \(line 1\)/);
  }
});

Deno.test("check cop: the starter fails", WITH_PYTHON, async () => {
  const checks = await checkFiles(EXERCISE, Object.fromEntries(EXERCISE.handout()));
  assertEquals(namesNotPassed(checks), EXERCISE.checks.map(({ name }) => name));
  assertMatch(checks[0].actual!, /^NotImplementedError/);
});
