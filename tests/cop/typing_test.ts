import { assertEquals, assertThrows } from "@std/assert";
import { Arguments } from "../../lib/cli/args/arguments.ts";
import { UsageError } from "../../lib/cli/args/flag.ts";
import { COMMAND } from "../../lib/cli/commands/cop/play.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { SetupQuestions } from "../../lib/cop/text/questions.ts";
import { PIPE_DISPLAY } from "../../lib/play/display.ts";
import { copGame, pathThrough } from "./games.ts";

/** Returns the error, or the cops' vertices, after a move on a path with the robber at its end. */
function moveTeam(start: string, line: string, rules = CopRules.ORDINARY) {
  const game = copGame("path:12", { cops: start.split(" ").length, play: "both", rules });
  game.type(start);
  game.type("11");
  const { error, view } = game.type(line);
  return error ?? (view.state.cops as string[]).join(" ");
}

async function typeGraph(...lines: string[]) {
  const output: string[] = [];
  const io = {
    ...PIPE_DISPLAY,
    print: (line: string) => void output.push(line),
    ask: () => Promise.resolve(lines.shift() ?? ""),
  };
  const graph = await new SetupQuestions(io).askGraph(() => Promise.reject(new Error("loaded")));
  const edges = Array.from(graph.edges(), ([a, b]) => `${graph.name(a)}-${graph.name(b)}`);
  return [graph.names().join(), edges.join(), ...output.slice(2)];
}

Deno.test("some cops of a team can stay", () => {
  for (const line of ["1 stay", "stay 1", "WAIT 1", "1, pass", "go 1 stay", "1;stay", "stay;1"]) {
    assertEquals(moveTeam("0 4", line), "1 4", line);
  }
  assertEquals(moveTeam("0 2", "1 stay"), "1 2");
  assertEquals(moveTeam("0 2", "stay 1"), "0 1");
  assertEquals(moveTeam("0 4 8", "stay 1 4", CopRules.of({ lazy: true })), "1 4 8");
  for (const line of ["pass", "wait", "stay stay"]) assertEquals(moveTeam("0 4", line), "0 4");
  assertEquals(moveTeam("0 4", "7 stay"), '"7" is not next to "4".');
  assertEquals(moveTeam("0", "stay 1"), "Name one vertex.");
  assertEquals(
    moveTeam("0 4", "1 stay", CopRules.of({ active: true })),
    'Staying at "4" is not allowed: every piece must move.',
  );
});

Deno.test("one name places or moves the whole team, if every cop can go there", () => {
  assertEquals(copGame("path:5", { cops: 3 }).type("2").view.state.cops, ["2", "2", "2"]);
  assertEquals(moveTeam("0 2", "1"), "1 1");
  assertEquals(moveTeam("0 4", "1"), "Name 2 vertices, one for each cop.");
});

Deno.test("a semicolon separates a team's names, or else commands", () => {
  for (const line of ["1;5", "move 1; 5", "go to 5;1", "1 5; stay", "stay;stay;1 5"]) {
    assertEquals(moveTeam("0 4", line), "1 5", line);
  }
  const game = copGame(pathThrough("a;b", "c"), { play: "both" });
  assertEquals(game.type("neighbors a;b").output, ['Neighbors of "a;b": c']);
  assertEquals(game.type("move a;b").view.state.cops, ["a;b"]);
});

Deno.test("names match in any case, and take precedence over the words for staying", () => {
  const graph = pathThrough("İzmir", "Straße", "Maße", "Masse", "Wait", "high", "high pass");
  const place = (line: string, cops = 1) => {
    const { error, view } = copGame(graph, { cops, play: "both" }).type(line);
    return error ?? (view.state.cops as string[]).join();
  };
  const typed = ["izmir", "izm", "STRASSE", "maße", "MASSE", "wait", "high pass"];
  const names = ["İzmir", "İzmir", "Straße", "Maße", "Masse", "Wait", "high pass"];
  assertEquals(typed.map((line) => place(line)), names);
  assertEquals(place("pass"), "Name a vertex to start on.");
  assertEquals(place("high pass", 2), "Those names can be read two ways.");
});

Deno.test("a graph can be typed as edges in parentheses, at any of the questions", async () => {
  const path = ["a,b,c", "a-b,b-c"];
  assertEquals(await typeGraph("(a,b) (b,c)"), path);
  assertEquals(await typeGraph("new", "(a, b), (b c)"), path);
  assertEquals(await typeGraph("new", "a b", "(A,b)(b,c)"), path);
  assertEquals(await typeGraph('(New York, b) ("x,(y)",b)'), [
    "New York,b,x,(y)",
    "New York-b,x,(y)-b",
  ]);
  assertEquals(await typeGraph("new", "(a,b) (b,c", "(a,b) (b,c)"), [
    ...path,
    "Write each edge in parentheses: (a,b) (b,c)",
  ]);
});

Deno.test("a typed graph can be corrected, and a line that fails changes nothing", async () => {
  const edit = (...lines: string[]) => typeGraph("(a,b) (b,c)", ...lines);
  assertEquals(await edit("remove c"), ["a,b", "a-b"]);
  for (const edge of ["b a", "(a,b)", "a-b"]) {
    assertEquals(await edit(`remove ${edge}`), ["a,b,c", "b-c"]);
  }
  assertEquals(await edit("remove b", "undo", "add d", "c d"), ["a,b,c,d", "a-b,b-c,c-d"]);
  assertEquals(await edit("undo", "x y"), ["x,y", ""]);
  assertEquals(await edit("(c,d) (b,a)", "remove a c", "show"), [
    "a,b,c",
    "a-b,b-c",
    "That edge exists.",
    'No edge joins "a" and "c".',
    "Vertices: a, b, c",
    "Edges: (a,b) (b,c)",
  ]);
  assertEquals(await typeGraph("new", "remove a", "remove a"), ["remove,a", "remove-a"]);
});

Deno.test("a number after --level points to the built-in level", () => {
  const level = COMMAND.flags.find(({ name }) => name === "level")!;
  const read = () => new Arguments(COMMAND.flags, ["--level", "8"]).get(level);
  assertThrows(read, UsageError, 'run "graphgames cop 8"');
});
