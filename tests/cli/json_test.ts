// The JSON output is a public interface, so these shapes must not change.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { cli, cliJson, inFolder } from "../support/cli.ts";

Deno.test("cop solve", async () => {
  assertEquals(await cliJson("cop solve -", { input: "a b\nb c\n" }), [
    {
      vertices: 3,
      edges: 2,
      rules: "ordinary",
      copNumber: 1,
      captureTime: 1,
      placement: ["b"],
      method: { lower: "trivial", upper: "corners", captureTime: "corners" },
    },
  ]);
  assertEquals(await cliJson("cop solve cycle:4 --cops 1 --throttle"), [
    {
      vertices: 4,
      edges: 4,
      rules: "ordinary",
      cops: 1,
      copsWin: false,
      captureTime: null,
      placement: null,
      throttling: 3,
      method: { lower: "corners", throttling: "teams" },
    },
  ]);
});

Deno.test("cop solve quotes a name in text as --at reads it, and not in JSON", async () => {
  const input = 'a "b,c"\n"b,c" d\n';
  assertStringIncludes((await cli("cop solve -", { input })).out, 'Best placement: "b,c"\n');
  assertEquals(await cliJson('cop solve - --at "b,c" --robber d', { input }), [{
    vertices: 3,
    edges: 2,
    rules: "ordinary",
    at: ["b,c"],
    robber: "d",
    copsWin: true,
    captureTime: 1,
    moves: [
      { cops: ["d"], captureTime: 1 },
      { cops: ["b,c"], captureTime: 2 },
      { cops: ["a"], captureTime: 3 },
    ],
  }]);
});

Deno.test("cop solve prints its result even if the throttling number is refused", async () => {
  const { code, out } = await cli("cop solve king:20x20 --throttle --memory 1K --json");
  const { copNumber, captureTime, throttling, unresolved } = JSON.parse(out);
  assertEquals([code, copNumber, captureTime, throttling], [1, 1, 10, undefined]);
  assertEquals(Object.keys(unresolved.throttling), ["atLeast", "atMost"]);
});

Deno.test("a table shared between threads gives the answer of one thread", async () => {
  const solve = (jobs: number) =>
    cliJson(`cop solve random:130,0.035 --seed 4 --cops 3 --jobs ${jobs}`);
  assertEquals(await solve(3), await solve(1));
  const [{ captureTime }] = await cliJson("cop solve torus:14x14 --cops 3 --jobs 2");
  assertEquals(captureTime, 10);
});

Deno.test("the spy's tools", () =>
  inFolder({ c: "MOVES 1\n", a: "NODES\na\nb\nc\nEDGES\na b 2\n" }, async (cwd) => {
    const [solution] = await cliJson("spy solve c a", { cwd });
    assertEquals(Object.keys(solution), ["winChance", "exact", "forcedWin", "warnings"]);
    assertEquals([solution.winChance.low.toFixed(6), solution.forcedWin], ["0.666667", false]);
    assertStringIncludes((await cli("spy solve c a", { cwd })).out, "cannot be reached: c");
    const [simulation] = await cliJson("spy simulate c a --games 5 --seed 1", { cwd });
    assertEquals(Object.keys(simulation), ["games", "wins", "meanMoves", "meanSpent", "warnings"]);
    const route = { path: ["a", "b"], toll: 2 };
    const { warnings } = simulation;
    assertEquals(await cliJson("spy path a A b", { cwd }), [{
      bfs: route,
      dfs: route,
      dijkstra: route,
      warnings,
    }]);
    assertEquals(await cliJson("spy path a a c", { cwd }), [{
      bfs: null,
      dfs: null,
      dijkstra: null,
      warnings,
    }]);
  }));

Deno.test("spy generate overwrites nothing without --force", () =>
  inFolder({ "area.txt": "mine" }, async (cwd) => {
    const generate = "spy generate --nodes 6 --seed 1 --out .";
    assertEquals((await cli(generate, { cwd })).code, 1);
    assertEquals([...Deno.readDirSync(cwd)].length, 1);
    assertEquals((await cli(`${generate} --force`, { cwd })).code, 0);
    assertEquals((await cliJson("spy solve config.txt area.txt", { cwd }))[0].exact, true);
  }));

Deno.test("wizard solve", async () => {
  assertEquals(await cliJson("wizard solve --start 5"), [
    { solvable: true, steps: ["ember", "s"], unique: true },
  ]);
  assertEquals(await cliJson("wizard solve --effort 1"), [{
    solvable: null,
    steps: null,
    unique: null,
  }]);
});

Deno.test("a game sends one line at the start and one for each command", async () => {
  for (
    const [args, keys, outcome] of [
      ["cop --seed 1", "cops robber turn movesLeft", "robber"],
      ["spy --seed 1", "location budget movesLeft spycams spycamsLeft belief", "spy"],
      ["wizard", "room monster exits potions", "quit"],
    ]
  ) {
    const [first, refused, blank, last, ...rest] = await cliJson(args, {
      input: "zz\n\nquit\nhelp\n",
    });
    assertEquals(Object.keys(first), ["messages", "state", "moves", "outcome"]);
    assertEquals(["graph" in first.state, first.outcome], [args !== "wizard", null]);
    assertEquals([Object.keys(refused.state).join(" "), refused.moves], [keys, first.moves]);
    assertEquals([typeof refused.error, typeof blank.error], ["string", "string"]);
    assertEquals([last.outcome, last.moves, rest], [outcome, [], []]);
  }
});

Deno.test("several cops get one list of vertices each", async () => {
  const [, { moves }] = await cliJson("cop path:5 --cops 2 --seed 1", { input: "0 1\n" });
  assertEquals(moves, [["0", "1"], ["1", "0", "2"]]);
});

Deno.test("a command has priority over a vertex name, and a vertex name over an alias", () =>
  inFolder({ g: "hint q\nq café\ncafé x\nx y\n" }, async (cwd) => {
    const input = "hint\nq\nundo\nmove hint\nundo\ncafe\u0301\n";
    const replies = await cliJson("cop g --seed 1", { cwd, input });
    assertEquals(replies.map(({ state }) => state.cops.join()), [
      "",
      "",
      "q",
      "",
      "hint",
      "",
      "café",
    ]);
    assertEquals(replies[0].moves, ["move hint", "q", "café", "x", "y"]);
  }));
