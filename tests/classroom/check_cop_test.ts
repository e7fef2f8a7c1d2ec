import { assertEquals, assertMatch } from "@std/assert";
import { checkCop } from "../../lib/classroom/check/cop/check_cop.ts";
import { passesRequiredChecks } from "../../lib/classroom/check/report.ts";
import {
  namesNotPassed,
  PYTHON,
  runChecker,
  variant,
  WITH_PYTHON,
} from "./check_samples/variants.ts";

function checkSource(source: string | Uint8Array, timeoutMs?: number) {
  return runChecker(source, (path, environment) => checkCop(PYTHON, path, environment), timeoutMs);
}

function check(edits: string[]) {
  return checkSource(variant("cop", ...edits));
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
  // Each of these ends the driver, so the next trial must start a new one.
  ["createEdge refuses a loop", "if a == b or", "while a == b: pass\n        if"],
  ["createEdge refuses a loop", "if a == b or", "while a == b: print(a * 99)\n        if"],
  ["createEdge refuses a loop", "if a == b or", 'if a == b: __import__("os")._exit(3)\n        if'],
];

for (const [name, ...edits] of MISTAKES) {
  Deno.test(`check cop: ${JSON.stringify(edits)} fails only "${name}"`, WITH_PYTHON, async () => {
    assertEquals(namesNotPassed(await check(edits)), [name]);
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
    variant("cop"),
    variant("cop") + DEMO,
    variant("cop", "self.moves > self.limit", "self.moves // 2 > self.limit"),
    variant("cop", "self.moves > self.limit", "(self.moves + 1) // 2 > self.limit"),
    variant("cop", '" ".join(f"({a},{b})"', '", ".join(f"({b}, {a})"', "{place}", "{place}   "),
    variant("cop", "self.places[who] = vertex", 'self.places[who] = vertex; print("ok"); return 7'),
    `\ufeff${variant("cop").replaceAll("\n", "\r\n")}`,
    new Uint8Array([...new TextEncoder().encode(`${variant("cop")}# caf`), 0xe9]),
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
    ["import time\nnap = time.sleep(99)", /took longer/, 300],
  ];
  for (const [source, reason, timeoutMs] of cases) {
    const checks = await checkSource(source, timeoutMs);
    assertEquals(namesNotPassed(checks).length, checks.length);
    assertMatch(checks[0].actual!, reason);
  }
});
