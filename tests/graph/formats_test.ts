import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { InputError, LimitError, readGraph, writeGraph } from "../../lib/mod.ts";
import { execute, installed } from "../support/cli.ts";
import { check, family, graphs, shapeOf } from "../support/properties.ts";

const copyg = installed("nauty-copyg", "copyg");
const dot = installed("dot");

const UNUSUAL_NAMES = [
  ..."__proto__ constructor 007 7 1e3 from to NODES edges c p e -> a:b a,b a;b #x {".split(" "),
  ...['say "hi"', "back\\", "\\N", "<b>", "a&amp;b", "two words", "é"],
];

function namedGraph(names: string[], { isCycle }: { isCycle: boolean }) {
  const builder = new GraphBuilder();
  for (const name of names) builder.vertex(name);
  for (let v = isCycle ? 0 : 2; v < names.length; v++) builder.addEdge(v, (v + 1) % names.length);
  return builder.build();
}

Deno.test("each format is detected from its content, and keeps a vertex with no edge", () => {
  const expected = { names: ["1", "2", "3", "4"], edges: ["1-2", "2-3"] };
  for (
    const text of [
      "A title\nnodes\n1\n2\n3\n4\nedges\n1 2 5\n2,3,1\n",
      "# a note\n1 2\n2\t3\n3 2\n4\n",
      'Source,Target,Weight\n"1","2",0.5\n2,3,1\n4,,\n',
      "```csv\n1;2\n2;3\n4\n```\n",
      "Our graph\n;1;2;3;4\n1;0;1;0;0\n2;1;0;1;0\n3;0;1.0E+00;0;0\n4;0;0;0;0\n",
      "c a note\np edge 4 2\ne 1 2\ne 2 3\n",
      "1: 2\n2: 1, 3\n3: 2\n4:\n",
      ",1,2,3,4\n1,0,1,0,0\n2,1,0,1,0\n3,0,1,0,0\n4,0,0,0,0\n",
    ]
  ) assertEquals(shapeOf(readGraph(text)), expected, text);
  for (const text of ["0 1 0 0\n1 0 1 0\n0 1 0 0\n0 0 0 0\n", "Cg\n", ">>sparse6<<:Cd\n"]) {
    assertEquals(shapeOf(readGraph(text)), { names: [..."0123"], edges: ["0-1", "1-2"] }, text);
  }
});

Deno.test("a written graph is detected and read back unchanged", async () => {
  await check(graphs(1, 70), 200, (graph) => {
    for (const format of ["area", "edges"] as const) {
      const options = graph.size === 0 ? { format } : {};
      assertEquals(shapeOf(readGraph(writeGraph(graph, format), options)), shapeOf(graph));
    }
    for (const format of ["graph6", "sparse6"] as const) {
      const copy = readGraph(writeGraph(graph, format));
      assertEquals([copy.offsets, copy.targets], [graph.offsets, graph.targets]);
    }
  });
});

Deno.test("unusual names survive writing and reading", async () => {
  await check(
    fc.tuple(fc.shuffledSubarray(UNUSUAL_NAMES, { minLength: 4 }), fc.boolean()),
    500,
    ([names, isCycle]) => {
      const graph = namedGraph(names, { isCycle });
      assertEquals(shapeOf(readGraph(writeGraph(graph, "edges"))), shapeOf(graph));
      const area = readGraph(writeGraph(graph, "area"));
      assertEquals([area.offsets, area.targets], [graph.offsets, graph.targets]);
    },
  );
});

Deno.test("our DOT reads back with its names and tolls", () => {
  for (
    const graph of [
      namedGraph(UNUSUAL_NAMES, { isCycle: true }),
      namedGraph(["x".repeat(5000), "y", "z"], { isCycle: false }),
      readGraph("NODES\na\nb\nEDGES\na b 7\n"),
    ]
  ) {
    const copy = readGraph(writeGraph(graph, "dot"));
    assertEquals([copy.names(), [...copy.edges()]], [graph.names(), [...graph.edges()]]);
  }
});

Deno.test("graph6 that begins like another format is still graph6", () => {
  for (const [order, letter] of [[36, "c"], [38, "e"], [49, "p"], [60, "{"]] as const) {
    const text = writeGraph(family(`cycle:${order}`), "graph6");
    assertEquals([text[0], readGraph(text).size], [letter, order]);
  }
});

Deno.test("graph6 and sparse6 match nauty's, padding included", { ignore: !copyg }, async () => {
  const sample = [1, 2, 3, 4, 5, 8, 16, 17, 32, 62, 63, 64, 200].flatMap((order) =>
    Array.from(
      { length: 30 },
      (_, seed) => family(`random:${order},${Math.min(0.5, 2 / order)}`, seed),
    )
  );
  const [dense, sparse] = (["graph6", "sparse6"] as const).map((format) =>
    sample.map((graph) => writeGraph(graph, format)).join("")
  );
  assertEquals((await execute([copyg!, "-qs"], { input: dense })).out, sparse);
  assertEquals((await execute([copyg!, "-qg"], { input: sparse })).out, dense);
});

Deno.test("Graphviz draws every name as it is", { ignore: !dot }, async () => {
  const { out } = await execute([dot!, "-Tjson"], {
    input: writeGraph(namedGraph(UNUSUAL_NAMES, { isCycle: true }), "dot"),
  });
  const { objects, edges } = JSON.parse(out);
  const labels = objects.map(({ _ldraw_ }: { _ldraw_: { text: string }[] }) =>
    _ldraw_.at(-1)!.text
  );
  assertEquals([labels, edges.length], [UNUSUAL_NAMES, UNUSUAL_NAMES.length]);
});

Deno.test("directed, ambiguous and broken graphs are refused with the cause", () => {
  for (
    const [text, message] of [
      ["0 1 0\n0 0 1\n0 0 0\n", "looks directed"],
      ["a -> b\n", "looks directed"],
      ["<graphml/>", "readGraphAsync"],
      ["p sp 2 1\na 1 2 5\n", "g:2: this graph looks directed"],
      ["p edge 2 1\ne 1 3\n", "g:2: vertex 3 is not between 1 and 2"],
      ["from,to,km\na,b,2\nTotal,,2\n", "g:3: this edge has no second vertex"],
      [",a,b,c\na,0,yes,1\nb,1,0,1\nc,1,1,0\n", 'g:2: a matrix holds numbers, not "yes"'],
      ["x,a,b,c\np,0,1,1\nq,1,0,1\n", "cannot tell which columns"],
      ["a b c d\n", "--from lists"],
      ["Bw\nBw\n", "g:2: there is more than one graph"],
      ["\n# nothing\n", "g: the file is empty"],
    ]
  ) assertThrows(() => readGraph(text, { file: "g" }), InputError, message);
  assertEquals(readGraph("a b c d\n", { format: "lists" }).size, 3);
});

Deno.test("a graph over the limits is refused before it is built", () => {
  for (const text of ["p edge 999999999 1\n", ":~~~~~~~~\n"]) {
    assertThrows(() => readGraph(text), LimitError, "too many vertices");
  }
});

Deno.test("a loop is skipped with a warning, and its vertex kept", () => {
  const warnings: string[] = [];
  const graph = readGraph("a b\nc c\n", { file: "g", warn: (warning) => warnings.push(warning) });
  assertEquals([graph.order, graph.size], [3, 1]);
  assertStringIncludes(warnings[0], 'g:2: warning: skipped an edge from "c" to itself');
});

Deno.test("similar names remain separate vertices, with a warning", () => {
  const warnings: string[] = [];
  const graph = readGraph("Bern x\nbern. x\n", { warn: (warning) => warnings.push(warning) });
  assertEquals([graph.order, warnings], [3, [
    'input: warning: "Bern" and "bern." are two vertices',
  ]]);
});
