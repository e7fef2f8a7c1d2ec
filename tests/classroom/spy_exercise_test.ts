import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { EXERCISE } from "../../lib/classroom/check/spy/exercise.ts";
import { SubmissionError } from "../../lib/classroom/exercise.ts";
import { computeGrade } from "../../lib/classroom/grading/grade.ts";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { type Checker, createChecker, TIMEOUT } from "../../lib/cli/commands/classroom/checker.ts";
import { cli, execute, inFolder, installed, projectText } from "../support/cli.ts";
import { namesNotPassed } from "./check_samples/variants.ts";

type Files = Record<string, string | Uint8Array>;
type Edit = [old: string, replacement: string];

/** The signal listeners of `child.ts` outlive each test. */
const WITH_JAVA = { ignore: !installed("javac"), sanitizeOps: false, sanitizeResources: false };
const CLASS_FILES = ["Neighbor.java", "GraphNode.java", "Player.java", "SpyGraph.java"];

/** Returns the reference solution, with each edit made in the one file that it matches. */
function solution(...edits: Edit[]) {
  const files = Object.fromEntries(
    CLASS_FILES.map((
      name,
    ) => [name, projectText(`tests/classroom/check_samples/spy_java/${name}`)]),
  );
  for (const [old, replacement] of edits) {
    const names = CLASS_FILES.filter((name) => files[name].includes(old));
    assertEquals(names.length, 1, old);
    files[names[0]] = files[names[0]].replace(old, replacement);
  }
  return files;
}

function find(files: Files) {
  const toBytes = (content: string | Uint8Array) =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;
  return EXERCISE.findSolution(
    new Map(Object.entries(files).map(([path, content]) => [path, toBytes(content)])),
  );
}

let checker: Promise<Checker> | undefined;

async function check(files: Files) {
  const confinement = { env: Deno.env.toObject(), readable: [] };
  checker ??= createChecker(EXERCISE, new Arguments([TIMEOUT], ["--timeout", "2"]), confinement);
  const { checks, hasTimedOut } = await (await checker)(find(files));
  return { checks: [...computeGrade(EXERCISE.checks, checks).checks], hasTimedOut };
}

Deno.test("spy exercise: the reference solution passes in the sandbox", WITH_JAVA, async () => {
  const { code, out } = await inFolder(solution(), (cwd) => cli("check spy . --json", { cwd }));
  assertEquals([code, namesNotPassed(JSON.parse(out).checks)], [0, []]);
});

Deno.test("spy exercise: a solution that is written differently passes", WITH_JAVA, async () => {
  const sources = solution(
    ["displayCostToEachNeighbor", "printNeighborNames"],
    ["if (toll > 1) budget -= toll", "budget -= Tolls.charge(toll)"],
    ["toll > 1 && ", ""],
    ["List<Neighbor> Dijkstra", "List<Neighbor> unfinished"],
    [
      "private int budget",
      "private static int created; { if (++created > 1) System.exit(1); } int budget",
    ],
  );
  sources["Tolls.java"] =
    "import cs.p5.*; class Tolls { static int charge(int toll) { return toll; } }";
  const files: Files = {
    "Game.java": "class Game { this does not compile }",
    "Test.java": "class Test { nor does this }",
    "bin/Player.class": new Uint8Array([0xca, 0xfe, 0, 0]),
  };
  for (const [name, text] of Object.entries(sources)) {
    const withPackage = `// Ren\xe9e wrote this class Player\r\npackage cs.p5;\r\n${text}`;
    files[`p5/src/${name}`] = Uint8Array.from(withPackage, (letter) => letter.charCodeAt(0));
  }
  assertEquals(namesNotPassed((await check(files)).checks), ["Dijkstra"]);
});

/** Each row has a mistake and the checks that it fails. A group's mistakes are made together. */
const MISTAKE_GROUPS: [Edit, ...string[]][][] = [[
  [["return roads.containsKey(other)", "return false"], "GraphNode.isNeighbor"],
  [
    ['return refuse("Not enough spycams")', 'return !refuse("Not enough spycams")'],
    "Player.dropSpycam",
  ],
  [["return wasThere", "return false"], "Player.pickupSpycam"],
  [[" implements Comparable<Neighbor>", ""], "Neighbor.compareTo"],
  [["budget -= amount", "if (amount > 1) budget -= amount"], "Player.decreaseBudget", "onspy"],
  [["Game.RNG.nextInt(nodes.size())", "0"], "SpyGraph.getRandomNode"],
  [["getNeighborNames", "getNeighbourNames"], "GraphNode.getNeighborNames"],
], [
  [['return refuse("Already', 'return !refuse("Already'], "Player.dropSpycam"],
  [["node.compareTo(other.node)", "cost - other.cost"], "Neighbor.compareTo"],
  [["toll > budget", "toll >= budget"], "budget"],
  [["new ArrayDeque<>()", "Collections.asLifoQueue(new ArrayDeque<>())"], "BFS"],
  [["SpyGraph::totalToll", "List::size"], "Dijkstra"],
  [['"--" + cost + "--> " + ', ""], "Neighbor.toString"],
  [["nodes.values().iterator()", "null"], "SpyGraph.iterator"],
]];

MISTAKE_GROUPS.forEach((group, index) => {
  Deno.test(
    `spy exercise: each mistake of group ${index + 1} fails its checks`,
    WITH_JAVA,
    async () => {
      const { checks } = await check(solution(...group.map(([edit]) => edit)));
      assertEquals(namesNotPassed(checks).sort(), group.flatMap(([, ...names]) => names).sort());
    },
  );
});

Deno.test(
  "spy exercise: an exit, a loop or a flood fails only its own check",
  WITH_JAVA,
  async () => {
    const { checks, hasTimedOut } = await check(solution(
      ["return node.compareTo(other.node)", "System.exit(0); return 0"],
      ["return roads.containsKey(other);", "while (true) {}"],
      ["return roads.keySet().iterator();", "while (true) System.out.println(name);"],
      ["return nodes.values().iterator()", "System.exit(3); return null"],
      ["if (wasPickedUp) spycams++", "if (wasPickedUp) spycams++; else System.exit(0)"],
    ));
    const failures = checks.filter(({ passed }) => !passed);
    assertEquals(failures.map(({ name, actual }) => [name, actual!.split("\n").at(-1)]), [
      ["Neighbor.compareTo", "(it called System.exit)"],
      ["GraphNode.isNeighbor", "(it took longer than 2 s)"],
      ["GraphNode.getNeighborNames", "(it printed over 40 KiB)"],
      ["Player.pickupSpycam", "(it called System.exit)"],
      ["Player.getSpycamBack", "(it called System.exit)"],
      ["SpyGraph.iterator", "(it called System.exit)"],
      ["fetching spycams", "(it called System.exit)"],
    ]);
    assert(hasTimedOut);
  },
);

Deno.test("spy exercise: a compile error has the compiler's message", WITH_JAVA, async () => {
  const { checks } = await check(solution(["return cost;", "return cost"]));
  assertMatch(checks[0].actual!, /^Neighbor\.java:10: error: ';' expected/);
  assertEquals(checks.filter(({ reached }) => reached).length, 1);
  assertEquals(checks.map(({ name }) => name), EXERCISE.checks.map(({ name }) => name));
});

Deno.test(
  "spy exercise: the starter code compiles and passes nothing else",
  WITH_JAVA,
  async () => {
    const { checks } = await check(Object.fromEntries(EXERCISE.handout()));
    assertEquals(checks.filter(({ passed }) => passed).map(({ name }) => name), ["compiles"]);
  },
);

Deno.test(
  "spy exercise: Game plays the handout's files as the classic mode does",
  WITH_JAVA,
  async () => {
    const handout = Object.fromEntries(EXERCISE.handout());
    await inFolder({ ...handout, ...solution() }, async (cwd) => {
      assertEquals((await execute(["javac", "Game.java"], { cwd })).err, "");
      for (const level of [1, 2, 3, 4]) {
        const files = [`config${level}.txt`, `area${level}.txt`];
        assert(files.every((name) => !handout[name].includes("#")));
        const nodes = handout[files[1]].split("\nEDGES")[0].split("\n").slice(1);
        const input = ["Robin", ...nodes.map((node) => `n\nm ${node}\nd\no\nb\nc\ns\ng ${node}`)]
          .join("\n");
        const [java, classic] = await Promise.all([
          execute(["java", "Game", ...files], { cwd, input }),
          cli(`spy --classic ${files.join(" ")}`, { cwd, input }),
        ]);
        assertEquals(java.out, classic.out);
      }
    });
  },
);

Deno.test("spy exercise: a missing JDK stops the run before any check", async () => {
  const env = { PATH: "", JAVA_HOME: "" };
  const { code, out, err } = await inFolder(solution(), (cwd) => cli("check spy .", { cwd, env }));
  assertEquals([code, out], [1, ""]);
  assertMatch(err, /Java Development Kit/);
});

Deno.test("spy exercise: a missing class or two versions of one are reported", () => {
  const { "Player.java": player, ...others } = solution();
  assertThrows(() => find(others), SubmissionError, "there is no Player.java");
  const copies = {
    ...others,
    "Player.java": player,
    "old/Player.java": player.replaceAll("\n", "\r\n"),
  };
  assertEquals(find(copies).files.size, 8);
  assertThrows(
    () => find({ ...copies, "Draft.java": player.replace("spycams--", "") }),
    SubmissionError,
    '"Draft.java", "Player.java" and "old/Player.java" could each be the class Player',
  );
});
