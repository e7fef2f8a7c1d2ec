import { assert, assertEquals, assertMatch } from "@std/assert";
import { join } from "@std/path";
import { checkSpy } from "../../lib/classroom/check/spy/check_spy.ts";
import { SCRIPTED_GAMES } from "../../lib/classroom/check/spy/games.ts";
import { ROUTE_GAMES } from "../../lib/classroom/check/spy/routes.ts";
import { classicReplies } from "../../lib/classroom/check/spy/submission.ts";
import { START_NODE } from "../../lib/classroom/check/spy/test_area.ts";
import { ProgramError } from "../../lib/classroom/programs.ts";
import { ChildProgram } from "../../lib/cli/launcher/child.ts";
import { cli, inFolder, ROOT } from "../support/cli.ts";
import {
  namesNotPassed,
  PYTHON,
  runChecker,
  variant,
  WITH_PYTHON,
} from "./check_samples/variants.ts";

const RERUN = join(ROOT, "tests/classroom/check_samples/rerun.py");

/** Checks a variant of the sample, using one Python process for all the games. */
function check(edits: string[]) {
  return runChecker(variant("spy", ...edits), async (path, environment) => {
    const python = new ChildProgram([...PYTHON, RERUN, path], { env: Deno.env.toObject() });
    const run = async (args: readonly string[], input: string) => {
      python.sendLine(JSON.stringify({ args, input }));
      const { output, error } = JSON.parse(await python.readLine(60_000));
      return { output, error: error ? new ProgramError("crash", error) : undefined };
    };
    try {
      return await checkSpy([], { ...environment, run });
    } finally {
      await python.stop(0);
    }
  });
}

function checkProcesses(edits: string[], timeoutMs?: number) {
  return runChecker(
    variant("spy", ...edits),
    (path, environment) => checkSpy([...PYTHON, path], environment),
    timeoutMs,
  );
}

/** Each row has the one check that must fail, and the edits that introduce the mistake. */
const MISTAKES = [
  ["BFS", "queue.pop(0)", "queue.pop()"],
  ["DFS", "self.area.dfs(", "self.area.bfs("],
  ["alphabetical order", "sorted(self.tolls[node])", "list(self.tolls[node])"],
  ["Dijkstra", "return best", "return None"],
  ["two-way roads", "self.tolls[b][a] = int(toll)", "pass"],
  ["moving", "self.area.tolls[self.at].get(to)", "self.area.tolls[self.at].get(to, 2)"],
  ["tolls", "toll if toll > 1 else 0", "0"],
  ["toll of 1", "toll if toll > 1 else 0", "toll if toll > 1 else 2"],
  ["onspy", "self.budget -= self.cost", "self.budget -= self.cost if self.cost > 1 else 0"],
  ["budget", "toll > self.budget", "toll >= self.budget"],
  ["dropping spycams", "elif self.at in self.spycams", "elif False"],
  ["fetching spycams", "self.spare += 1", "pass"],
  ["spycams block the spy", "[self.at, *self.spycams]", "[self.at]"],
  ["spy's moves", "[self.at, *self.spycams]", "self.spycams"],
  ["endings", "self.clock == 0", "self.clock < 0"],
  ["endings", "self.end(has_won=True)", "return", 'print("GAME OVER, spy is surrounded.")', "pass"],
  ["endings", 'elif letter == "q":', 'elif letter == "q" and 0:'],
  ["BFS", "queue.pop(0)", "queue.pop(queue.index(min(queue, key=self.cost)))"],
  ["BFS", "self.area.bfs(self.at, node)", "self.area.bfs(self.at, node)[::-1]"],
  ["BFS", "self.area.bfs(self.at, node)", "self.area.bfs(self.at, node)[:-1]"],
  [
    "BFS",
    "self.area.bfs(self.at, node)",
    "self.area.bfs(START, node)",
    "Route = ",
    'START = "ash"; Route = ',
  ],
  [
    "DFS",
    "seen.add(route[-1])\n        return route",
    "seen.add(route[-1])\n        return sorted(seen)",
  ],
  [
    "alphabetical order",
    "sorted(self.tolls[node])",
    "sorted(self.tolls[node], key=self.tolls[node].get)",
  ],
  [
    "alphabetical order",
    "sorted(self.tolls[node])",
    "sorted(self.tolls[node], key=lambda name: name[0])",
  ],
  [
    "alphabetical order",
    "for to in self.neighbors(route[-1]) if to not in route",
    "for to in self.neighbors(route[-1])[::-1] if to not in route",
  ],
  ["Dijkstra", "key=self.cost", "key=lambda route: self.cost(route[-2:])"],
  ["neighbors", "{tolls[to]} {to}", "{to}"],
  ["tolls", "toll if toll > 1 else 0", "2 * toll if toll > 1 else 0"],
  ["tolls", "self.budget -= toll if", "self.budget += toll if"],
  ["two-way roads", "self.tolls[b][a] = int(toll)", "self.tolls[b][a] = 2"],
  ["budget", "toll > 1 and toll > self.budget", "False"],
  ["budget", 'print(f"Not enough money', 'self.budget -= toll; print(f"Not enough money'],
  ["clock", 'print(f"Not enough money', 'self.clock -= 1; print(f"Not enough money'],
  ["onspy", "self.budget -= self.cost", "pass"],
  ["onspy", 'int(config["COST"])', "5"],
  ["dropping spycams", "if self.spare == 0", "if False"],
  ["dropping spycams", "self.spare -= 1", "pass"],
  ["fetching spycams", "if node in self.spycams", "if node == self.at and node in self.spycams"],
  ["fetching spycams", "            self.spare += 1", "        self.spare += 1"],
  ["spy's moves", "self.turns % self.reveal == 0", "self.turns % self.reveal == 1"],
  ["commands", ".lower()", ""],
];

for (const [name, ...edits] of MISTAKES) {
  Deno.test(`check spy: ${edits[1]} fails only "${name}"`, WITH_PYTHON, async () => {
    assertEquals(namesNotPassed(await check(edits)), [name]);
  });
}

Deno.test("check spy: mistakes made together each fail their own check", WITH_PYTHON, async () => {
  const mistakes = [
    ["clock", "self.spare -= 1", "self.spare -= 1; self.clock -= 1"],
    ["onspy", "self.budget -= self.cost", "self.budget = max(0, self.budget - self.cost)"],
    ["fetching spycams", "self.spycams.remove(node)", "pass"],
    ["endings", "has_won=True", "has_won=False"],
    ["alphabetical order", "unseen[0]", "unseen[-1]"],
    ["starting place", "words[1:split]", "sorted(words[1:split])"],
    ["Dijkstra", "key=self.cost", "key=len"],
    ["wording", "Dropped a", "Droped a"],
  ];
  const checks = await check(mistakes.flatMap(([, ...edits]) => edits));
  assertEquals(namesNotPassed(checks), mistakes.map(([name]) => name));
});

Deno.test("check spy: a wrong list of spycams hides no mistake in get", WITH_PYTHON, async () => {
  const checks = await check(["self.spare += 1", "pass", "in self.spycams),", "in []),"]);
  assertEquals(namesNotPassed(checks), ["dropping spycams", "fetching spycams"]);
});

Deno.test("check spy: correct solutions pass", WITH_PYTHON, async () => {
  assertEquals(namesNotPassed(await check([])), []);
  const writtenDifferently = [
    ...["import sys", 'import sys; sys.stdout.reconfigure(newline="\\r\\n")'],
    ...['print("Enter command: ")', 'print(">", end=" ")'],
    ...["toll if toll > 1 else 0", "toll"],
    ...["Already a Spy cam there", "There is a camera here already."],
    ...["Dropped a Spy cam at {self.at}", "Dropped a Spy Cam at {self.at}.  "],
    ...["self.spare += 1", 'self.spare += 1; print("Got it back from", node)'],
    ...["for node in self.spycams)", "for node in self.spycams[::-1])"],
  ];
  assertEquals(namesNotPassed(await checkProcesses(writtenDifferently)), []);
});

Deno.test("check spy: a program with a new reader for each line passes", WITH_PYTHON, async () => {
  // Like a second Scanner in Java, each reader discards whatever else was waiting in the pipe.
  const reader = `import os, sys
def read_line():
    sys.stdout.flush()
    return os.read(0, 8192).decode().split("\\n")[0]
input = read_line`;
  const checks = await inFolder(
    { "game.py": variant("spy", "import sys", reader) },
    (cwd) => cli(`check spy --json -- ${PYTHON.join(" ")} game.py`, { cwd }),
  ).then(({ out }) => JSON.parse(out).checks);
  assertEquals(namesNotPassed(checks), []);
});

Deno.test("check spy: a failure shows the shortest input", WITH_PYTHON, async () => {
  const checks = await check(["self.spare += 1", "pass", 'self.area.show("Dijk', "# "]);
  const [fetching, dijkstra] = checks.filter(({ passed }) => !passed);
  assertEquals(fetching.input, "Robin\ndrop\nget ash\nspycams");
  assertMatch(fetching.expected!, /^You have 2 spycams/);
  assertMatch(fetching.actual!, /^You have 1 spycams/);
  assertEquals([dijkstra.name, dijkstra.optional, dijkstra.input], [
    "Dijkstra",
    true,
    "Robin\npath birch",
  ]);
});

Deno.test(
  "check spy: a crash or endless output fails the check that caused it",
  WITH_PYTHON,
  async () => {
    const checks = await checkProcesses([
      ...["self.spare += 1", "1 / 0"],
      ...["self.budget -= self.cost", 'while self.budget == 10: print("x" * 999)'],
    ]);
    assertEquals(namesNotPassed(checks), ["onspy", "fetching spycams"]);
    const [overflow, crash] = checks.filter(({ passed }) => !passed).map(({ actual }) => actual!);
    assertMatch(crash, /ZeroDivisionError/);
    assertMatch(overflow, /printed over 1 MiB/);
    assert(overflow.length < 5000);
  },
);

Deno.test("check spy: a program that hangs is tried once", WITH_PYTHON, async () => {
  const checks = await checkProcesses(["import sys", "import time; time.sleep(99)"], 200);
  assertEquals(checks.filter(({ reached }) => reached).map(({ name }) => name), ["start"]);
  assertEquals(namesNotPassed(checks).length, checks.length);
  assertMatch(checks[0].actual!, /took longer/);
});

Deno.test("check spy: the classic mode starts each game as its script assumes", async () => {
  const scripted = SCRIPTED_GAMES.filter(({ check }) => check !== "starting place");
  for (const { area } of [...scripted, ...ROUTE_GAMES]) {
    const [greeting] = await classicReplies(area, []);
    assertEquals([area.findNodes(greeting.text)[0], greeting.isLast], [START_NODE, false]);
  }
});
