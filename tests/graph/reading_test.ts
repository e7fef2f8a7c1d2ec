import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError, LimitError } from "../../lib/base/errors.ts";
import type { InputFormat } from "../../lib/graph/formats/format.ts";
import {
  type GraphReadOptions,
  readGraph,
  readGraphAsync,
} from "../../lib/graph/formats/read_graph.ts";
import { writeGraph } from "../../lib/graph/formats/write_graph.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";
import { execute, installed } from "../support/cli.ts";
import { check, family, shapeOf } from "../support/properties.ts";
import { SAMPLES } from "./samples.ts";

const listg = installed("nauty-listg", "listg");

async function read(text: string | Uint8Array, options: GraphReadOptions = {}) {
  const messages: string[] = [];
  const warn = (message: string) => messages.push(message);
  const graph = await readGraphAsync(text, { file: "g", warn, ...options });
  return { graph, warnings: messages.join("\n") };
}

async function readError(text: string, kind = InputError) {
  const error = await read(text).then(() => undefined, (error) => error);
  assert(error instanceof kind, `${text} should be refused`);
  return error.message;
}

const degreeSequence = (graph: Graph) =>
  graph.names().map((_, v) => graph.degree(v)).sort().join("");
const formatArcs = (graph: Graph) =>
  [...graph.edges()].map(([a, b]) => graph.name(a) + graph.name(b)).sort().join(" ");

function toUtf16(text: string) {
  return new Uint8Array(Uint16Array.from(`\ufeff${text}`, (unit) => unit.charCodeAt(0)).buffer);
}

for (const [kind, texts] of Object.entries(SAMPLES)) {
  Deno.test(`${kind} are detected in any encoding and with any line ending`, async () => {
    for (const text of texts) {
      for (
        const copy of [text, text.replaceAll("\n", "\r"), toUtf16(text.replaceAll("\n", "\r\n"))]
      ) {
        assertEquals(degreeSequence((await read(copy)).graph), "1223", text);
      }
    }
  });
}

Deno.test("a vertex without edges is kept, with a warning about the components", async () => {
  for (
    const text of [
      "n=3 m=1\n0 2\n",
      "3 1\n\n3\n2\n",
      "a\nb\nc\n#\na c\n",
      "{0: [1], 1: [0], 2: []}",
      '{"nodes": ["a", "b", "c"], "edges": [["a", "b"]]}',
      "% bip unweighted\n% 1 1 2\n1 1\n",
      "graph { a -- b; c }",
      "graph { a -- {b} -- {} -- c }",
    ]
  ) {
    const { graph, warnings } = await read(text);
    assertEquals(degreeSequence(graph), "011", text);
    assertStringIncludes(warnings, "has 2 components");
  }
  assertStringIncludes((await read("1\n2\n")).warnings, "no edges");
  assertEquals((await read("1 2\n2 3\n3 1\n")).warnings, "");
});

Deno.test("an ambiguous file is refused, and each suggested --from gives the size shown", async () => {
  for (
    const [text, expected] of [
      ["who,whom\na,b\nb,c\n", { edges: [5, 3], header: [3, 2] }],
      ["4 3\n2 3\n3 1\n1 4\n", { counted: [4, 3], edges: [4, 4] }],
      ["0,11,12\n1,11,13\n2,12,13\n", { edges: [5, 3], numbered: [3, 3] }],
      ["6 6\n2 6\n1 3\n2 4\n3 5\n4 6\n1 5\n", { metis: [6, 6], counted: [6, 6] }],
      ["a b c d\nb e\n", { edges: [3, 2], lists: [5, 4] }],
      ["3 1\n0 2\n", { counted: [3, 1], edges: [4, 2] }],
      ["2-3\n", { pairs: [2, 1], edges: [1, 0] }],
      ["0,1\n1,2\n1,3\n2,3\n", { edges: [4, 4], header: [3, 3] }],
      ["0 5 6\n1 6 7\n2 7 5\n", { edges: [6, 3], numbered: [3, 3] }],
      ["0,0,2\n1,0,3\n2,1,2\n", { edges: [3, 2], numbered: [4, 3] }],
      ["bus 1 2\nbus 2 3\n", { edges: [3, 2], numbered: [3, 2] }],
      ["1 bus 2\n1 bus 3\n3 bus 4\n", { edges: [3, 2], triples: [4, 3] }],
      ["Dhc 2\n", { graph6: [5, 5], edges: [2, 1] }],
      ["[[1,5],[0,2],[1,3],[2,4],[3,5],[4,0]]", { lists: [6, 6], edges: [6, 6] }],
    ] as const
  ) {
    const suggestions = [
      ...(await readError(text)).matchAll(/--from (\w+) [^(]*\((\d+) \w+, (\d+)/g),
    ];
    const shown = Object.fromEntries(
      suggestions.map(([, from, ...sizes]) => [from, sizes.map(Number)]),
    );
    assertEquals(shown, expected, text);
    for (const [format, sizes] of Object.entries(shown)) {
      const { graph } = await read(text, { format: format as InputFormat });
      assertEquals([graph.order, graph.size], sizes, text);
    }
  }
});

Deno.test("an inconsistent file is refused with the cause", async () => {
  for (
    const [text, message] of [
      ["p cnf 3 1\n1 -2 0\n", 'g:1: this DIMACS file holds a "cnf" problem'],
      ["Graph 1, order 4.\n4 4\n0 1  0 2  1 2\n", "g:2: the file declares 4 edges"],
      ["5\n01100\n10010\n10011\n01101\n", "too few rows"],
      ["4 4\n2 3\n1 3\n1 2 4\n2\n", "listed at both its ends"],
      ["1: 2\n2: 1\n\nGirth: 0\n1: 2\n2: 1\n", "g:5: there is more than one graph"],
      ["[(0, 1),\n(1, 2)", 'g:1: this "[" is never closed'],
      ["3\n011\n101\n110\n3\n010\n101\n010\n", "g:5: there is more than one graph"],
      ["[[0 1 ... 0]]", "was not printed"],
      ["G.add_edge(1, 2)\nG.add_edge(2, 3)\n", "do not balance"],
      ['{"nodes": ["a"], "edges": [["a", "b"]]}', '"b", but no node has that id'],
      ["%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n", "declares 2 entries"],
      ["graph [\nnode [ id 1 ]\nedge [ source 1 target 2 ]\n]", 'g:3: an edge ends at "2"'],
      ["graph {\na -- b\nb -- ;\n}", "g:3: cannot read this DOT"],
      ["<graphml>\n<graph>\n</graphml>", "g:3: this is not well-formed XML"],
      ['from,to\na,"b\nc,d\n', "g:2: a quote is never closed"],
    ]
  ) assertStringIncludes(await readError(text), message);
});

Deno.test("a count over the limits is refused before the graph is built", async () => {
  for (
    const text of [
      "n=999999999 m=1\n0 1\n",
      "%%MatrixMarket matrix coordinate pattern general\n99999999 99999999 0\n",
      "% sym unweighted\n% 1 99999999 99999999\n1 2\n",
      '{"n": 99999999, "edges": [[0, 1]]}',
    ]
  ) assertStringIncludes(await readError(text, LimitError), "too many vertices");
});

Deno.test("direction comes from the file or the option, and is never dropped silently", async () => {
  const declaredDirected = [
    "digraph { 0 -> 1 -> 2 }",
    "&BP?\n",
    "Source,Target,Type\n0,1,Directed\n1,2,Directed\n",
    '{"directed": true, "links": [[0, 1], [1, 2]]}',
    "graph [ directed 1 node [id 0] node [id 1] node [id 2] edge [source 0 target 1] edge [source 1 target 2] ]",
    '<graphml><graph edgedefault="directed"><node id="0"/><node id="1"/><node id="2"/><edge source="0" target="1"/><edge source="1" target="2"/></graph></graphml>',
  ];
  const refused = ["0 -> 1\n1 -> 2\n", "0->1\n1->2\n", "0 1 0\n0 0 1\n0 0 0\n"];
  const calledDirected = [
    "# Directed graph\n0 1\n1 2\n",
    "A directed graph\n1 2\n2 3\n",
    "directed\n3\n0 1\n1 2\n",
    "OutEdgeView([(0, 1), (1, 2)])",
  ];
  for (const text of declaredDirected) {
    assertEquals(formatArcs((await read(text)).graph), "01 12", text);
  }
  for (const text of [...refused, ...calledDirected, "{0: [1], 1: [2], 2: [0]}"]) {
    assertStringIncludes(await readError(text), "pass --directed");
  }
  for (
    const text of [
      ...declaredDirected,
      ...refused,
      calledDirected[0],
      "0: 1\n1: 2\n",
      "to,from\n1,0\n2,1\n",
      "[(0, 1), (1, 2)]",
    ]
  ) {
    assertEquals(formatArcs((await read(text, { directed: true })).graph), "01 12", text);
  }
  assertEquals(formatArcs((await read("graph { a -- b }", { directed: true })).graph), "ab ba");
  assertEquals((await read("# undirected, not directed\n0 1\n")).warnings, "");
});

Deno.test("a writer keeps direction or refuses", async () => {
  const { graph } = await read("0 1\n1 0\n1 2\n3\n", { directed: true });
  for (const format of ["digraph6", "dot", "edges"] as const) {
    const { graph: copy } = await read(writeGraph(graph, format), { directed: format === "edges" });
    assertEquals([copy.order, formatArcs(copy)], [4, "01 10 12"]);
  }
  assertStringIncludes(await readError(writeGraph(graph, "edges")), "pass --directed");
  assertThrows(() => writeGraph(graph, "graph6"), InputError, "write digraph6");
});

Deno.test("an edge list that we write is marked if it could pass for something else", async () => {
  const names = fc.shuffledSubarray("0 1 2 3 4 10 2-3 1-2 from to END Dhc".split(" "), {
    minLength: 1,
    maxLength: 5,
  });
  await check(fc.tuple(names, fc.array(fc.nat(24), { maxLength: 4 })), 1000, ([names, pairs]) => {
    const builder = new GraphBuilder();
    for (const name of names) builder.vertex(name);
    const { order } = builder;
    for (const pair of pairs) builder.addEdge(pair % order, Math.floor(pair / order) % order);
    const graph = builder.build();
    assertEquals(shapeOf(readGraph(writeGraph(graph, "edges"))), shapeOf(graph));
  });
  for (const size of [1, 1500]) {
    const path = Array.from({ length: size }, (_, v) => `${v} ${v + 1}\n`).join("");
    const graph = readGraph(`${size + 1} ${size}\n${path}`, { format: "edges" });
    assertEquals(shapeOf(readGraph(writeGraph(graph, "edges"))), shapeOf(graph));
  }
});

Deno.test("a plain edge list is read as edges without its marker line", async () => {
  for (let seed = 0; seed < 400; seed++) {
    const order = 2 + seed % 6;
    const graph = family(seed % 4 ? `tree:${order}` : `random:${order},0.4`, seed);
    const unmarked = writeGraph(graph, "edges").replace(/^#.*\n/, "");
    // A last line 0 is refused, because it may be an end marker.
    if (unmarked.endsWith("\n0\n")) continue;
    assertEquals(shapeOf((await read(unmarked)).graph), shapeOf(graph));
  }
  for (const text of ["7 1\n6 1\n", "2-3 a\n4-5\n"]) {
    assertEquals(shapeOf((await read(text)).graph), shapeOf(readGraph(text, { format: "edges" })));
  }
});

Deno.test("the flag decides the format, then the extension, then the content", async () => {
  const metisOrCounted = "6 6\n2 6\n1 3\n2 4\n3 5\n4 6\n1 5\n";
  const orderOf = async (text: string, options: GraphReadOptions) =>
    (await read(text, options)).graph.order;
  assertEquals(await orderOf(metisOrCounted, { file: "ring.METIS" }), 6);
  assertEquals(await orderOf("Dhc 2\n", { file: "ring.g6" }), 5);
  assertEquals(await orderOf("Dhc 2\n", { file: "ring.g6", format: "edges" }), 2);
  assertEquals(await orderOf("Dhc\n", { file: "ring.csv" }), 5);
  assertThrows(() => readGraph("a b\n", { file: "g.dot" }), InputError, "the extension means dot");
});

Deno.test("DOT names and subgraphs follow the language's rules", () => {
  for (
    const [text, edges] of [
      ['graph "a \\"title\\"" { v₁ -- "x\\"y" }', 'v₁x"y'],
      ['graph { "a\\\nb" -- c }', "abc"],
      ['graph { subgraph s { a } subgraph "s" { b } -- c }', "ac bc"],
      ["graph { subgraph x { subgraph s { a } } subgraph s { b } -- c }", "bc"],
    ]
  ) assertEquals(formatArcs(readGraph(text)), edges, text);
  for (const text of ["graph { a -> b }", "graph { a -- node }", "graph { 1a -- b }"]) {
    assertThrows(() => readGraph(text), InputError, "is out of place");
  }
});

Deno.test("the rows below the first row decide whether it is data", async () => {
  for (
    const [text, order, size] of [
      ["6 5\n1 2\n1 3\n2 3\n2 4\n3 5\n4 5\n", 5, 6],
      ["5 10\n2 3 4 5\n1 3 4 5\n1 2 4 5\n1 2 3 5\n1 2 3 4\n", 5, 10],
      ["0,1,2,3\n0,0,1,1\n0,0,0,1\n1,0,0,0\n1,1,0,0\n", 4, 3],
      ["id,parent,weight\n1,0,7\n2,0,8\n3,1,9\n", 4, 3],
      ["4 3\n3 1\n3 2\n1 0\n", 5, 4],
    ] as const
  ) {
    const { graph } = await read(text);
    assertEquals([graph.order, graph.size], [order, size], text);
  }
});

Deno.test("a long DOT file is read whole, and an error in it has a line number", async () => {
  const text = writeGraph(family("cycle:2000"), "dot");
  assertEquals(shapeOf((await read(text)).graph), shapeOf(family("cycle:2000")));
  const chain = `graph { ${family("path:5000").names().join(" -- ")} }`;
  assertEquals(shapeOf((await read(chain)).graph), shapeOf(family("path:5000")));
  assertStringIncludes(await readError(text.replace("1998 -- ", "1998 -- ,")), "g:4000:");
});

Deno.test("every output style of nauty's listg is read correctly", { ignore: !listg }, async () => {
  const input = writeGraph(family("random:12,0.5"), "graph6");
  for (const flags of "-l20 -q -aq -A -at -e -eq -d -c -M -W -G -H -b".split(" ")) {
    const { out } = await execute([listg!, flags], { input });
    assertEquals(writeGraph((await read(out)).graph, "graph6"), input, flags);
  }
});
