import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { type GraphReadOptions, readGraphAsync } from "../../lib/graph/formats/read_graph.ts";

type Content = string | Uint8Array;

/** Describes a graph by its sorted edges, such as `a-b` or `a>b`, and its isolated vertices. */
async function describe(content: Content, options: GraphReadOptions = {}): Promise<string> {
  const graph = await readGraphAsync(content, { file: "g", ...options });
  const edges = [...graph.edges()].map(([a, b]) => [graph.name(a), graph.name(b)]);
  const isolated = graph.names().filter((name) => !edges.flat().includes(name));
  const links = edges.map((ends) => graph.isDirected ? ends.join(">") : ends.sort().join("-"));
  return [...links.sort(), ...isolated].join(" ");
}

async function assertGraphs(cases: [Content, string][]): Promise<void> {
  for (const [content, expected] of cases) {
    assertEquals(await describe(content), expected, String(content));
  }
}

async function assertRefused(cases: [Content, string][], options?: GraphReadOptions) {
  for (const [content, cause] of cases) {
    const outcome = await describe(content, options).catch((error) => error);
    assert(outcome instanceof InputError, `${content} was read as ${outcome}`);
    assertStringIncludes(outcome.message, cause);
  }
}

/** Writes a table as pandas does with each `orient` that has column titles. */
function inEveryOrient(columns: string[], index: unknown[], data: unknown[][]): string[] {
  const zip = (keys: unknown[], values: unknown[]) =>
    Object.fromEntries(keys.map((key, i) => [key, values[i]]));
  const records = data.map((row) => zip(columns, row));
  const labeled = records.map((record, i) => ({ index: index[i], ...record }));
  return [
    { columns, index, data },
    records,
    zip(index, records),
    zip(columns, columns.map((_, i) => zip(index, data.map((row) => row[i])))),
    { schema: { primaryKey: ["index"] }, data: labeled },
  ].map((frame) => JSON.stringify(frame));
}

const graphml = (body: string, prolog = "") =>
  `${prolog}<graphml><key id="k" attr.name="label"/><graph>${body}</graph></graphml>`;

Deno.test("a pandas table of edges is read in every orient", async () => {
  const rows = [["bus", 1, 0], ["cab", 2, 0], ["bus", 2, 1]];
  for (const ends of [["target", "source"], ["To", "From"], ["to_stop_id", "from_stop_id"]]) {
    for (const text of inEveryOrient(["mode", ...ends], [0, 1, 2], rows)) {
      assertEquals(await describe(text, { directed: true }), "0>1 0>2 1>2", text);
    }
  }
  const triangle = inEveryOrient(["source", "target"], [0, 1, 2], [[0, 1], [0, 2], [1, 2]]);
  await assertGraphs(triangle.map((text) => [text, "0-1 0-2 1-2"]));
  await assertGraphs([['{"source": [1, 2], "target": [2.0, 3.0]}', "1-2 2-3"]]);
});

Deno.test("an adjacency matrix is read in every orient, and under a key", async () => {
  const cells = [[0, 1, 0], [1, 0, 0], [0, 0, 0]];
  const booleans = cells.map((row) => row.map(Boolean));
  for (const names of [["a", "b", "c"], ["u", "v", "w"], ["source", "target", "x"]]) {
    const texts = [
      ...inEveryOrient(names, names, cells),
      ...inEveryOrient(names, names, booleans),
      JSON.stringify({ title: "x", labels: names, adjacency_matrix: cells }),
      JSON.stringify({ nodes: names, edges: cells }),
    ];
    await assertGraphs(texts.map((text) => [text, `${names[0]}-${names[1]} ${names[2]}`]));
  }
});

Deno.test("a directed matrix is refused if its keys may be rows or columns", async () => {
  const names = ["a", "b", "c"];
  const [split, , index, columns] = inEveryOrient(names, names, [[0, 1, 0], [0, 0, 1], [0, 0, 0]]);
  assertEquals(await describe(split, { directed: true }), "a>b b>c");
  await assertRefused([[index, "rows or columns"], [columns, "rows or columns"]], {
    directed: true,
  });
});

Deno.test("records for vertices are read if their lists of neighbours agree", async () => {
  await assertGraphs([
    ['{"1": {"cab": [2], "tram": [3]}, "2": {"cab": [1]}, "3": {"tram": [1]}}', "1-2 1-3"],
    ['{"a": {"x": 5, "next": ["b"]}, "b": {"x": 6, "next": ["a"]}}', "a-b"],
    ['[{"id": 1, "neighbors": [2]}, {"id": 2, "neighbors": [1]}]', "1-2"],
    ['{"u": ["v"], "v": ["u"]}', "u-v"],
    ['{"1.0": [2.5], "2.5": [1.0]}', "1.0-2.5"],
  ]);
});

Deno.test("field names never become vertices", async () => {
  const tables = [["station1", "station2"], ["0", "1"]].flatMap((titles) =>
    inEveryOrient(titles, [0, 1, 2, 3], [[1, 2], [2, 3], [3, 4], [4, 5]])
  );
  const others = [
    '{"1": {"pos": [2, 3], "next": [2]}, "2": {"pos": [4, 5], "next": [1]}}',
    '{"1": {"x": 2, "y": 3}, "2": {"x": 4, "y": 5}}',
    '{"cab": [[1, 2]], "tram": [[2, 3]]}',
    '{"board": {"u": ["v"], "v": ["u"]}}',
    '{"left": ["a", "b"], "right": ["b", "c"]}',
    '{"0": {"0": 0, "1": 1}, "1": {"0": 1, "1": 2}}',
    "{0: [1, 2, 3], 1: [2, 3, 4]}",
    '[{"from": 9, "to": 10, "u": "a", "v": "b"}]',
    '{"columns": ["from", "to", "to"], "data": [[1, 2, 3]]}',
  ];
  await assertRefused([...tables, ...others].map((text) => [text, "cannot find edges"]));
  await assertRefused([
    ['[["source", "target"], ["a", "b"]]', "--from edges"],
    ['[["left", "right"], [1, 2], [2, 3]]', "--from edges"],
    ['[["bus", 1, 2], ["cab", 2, 3]]', "cannot tell"],
  ]);
  assertEquals(await describe('{"a": ["x"], "b": ["x", "y"]}', { format: "lists" }), "a-x b-x b-y");
});

Deno.test("JSON with repeated, missing or unknown parts is refused", async () => {
  await assertRefused([
    ['{"a": ["b"], "b": [], "a": []}', '"a" occurs twice'],
    ['{"links": [[1, 2]], "edges": [[2, 3]]}', 'merge "links" and "edges"'],
    ['{"stops": [1, 2, 3], "edges": [[1, 2]]}', '"stops" may list vertices'],
    ['[{"source": 1, "target": 2}, {"source": 2, "target": null}]', "link 2 needs two ends"],
    ['{"edges": [[1, 2], [0, 2, 3], [0, 1], [1]]}', "link 2 needs two ends"],
    ['{"directed": "maybe", "edges": [[1, 2]]}', "whether edges are directed"],
    ["[(1, 2), (2, None)]", "has no name"],
  ]);
});

Deno.test("a JSON link may have its own direction", async () => {
  const edges = [{ source: 1, target: 2 }, { source: 2, target: 3, undirected: true }];
  const text = JSON.stringify({ options: { type: "mixed", multi: false }, edges });
  await assertGraphs([[text, "1>2 2>3 3>2"]]);
});

Deno.test("GML keys are case-sensitive, and those that define the graph are unique", async () => {
  const gml = (rest: string) => `graph [ node [ id 1 ID 7 ] node [ id 2 Label "x" ] ${rest} ]`;
  await assertGraphs([[gml("Directed 1 edge [ source 1 target 2 Source 2 w 1 w 2 ]"), "1-2"]]);
  await assertRefused([
    [gml("Edge [ source 1 target 2 ]"), "case-sensitive"],
    [gml("edge [ source 1 target 2 target 1 ]"), '"target" occurs twice'],
    [gml("directed 2"), "whether edges are directed"],
    [gml("") + gml(""), "more than one graph"],
    ["Graph [ node [ id 1 ] ]", "case-sensitive"],
  ]);
});

Deno.test("a DOT edge points the way that it is drawn", async () => {
  await assertGraphs([
    ["digraph { a -> b [dir=none]; c -> b [arrowhead=none]; c -> d [dir=both] }", "a-b b-c c-d"],
    ["digraph { a -> b -> c [dir=back] }", "b>a c>b"],
    ["digraph { a -> b [dir=both, arrowhead=none] }", "b>a"],
    ['graph "a \\"b\\" {" { a -- b [dir=forward]; b -- c }', "a>b b>c c>b"],
  ]);
});

Deno.test("a DOT default applies to the later edges of its subgraph", async () => {
  await assertGraphs([
    ["digraph { a -> b; edge [dir=none]; b -> c }", "a>b b>c c>b"],
    ["digraph { { edge [dir=none]; a -> b } b -> c }", "a>b b>a b>c"],
    ["digraph { edge [dir=none]; { { a -> b } } node [dir=back]; b -> c }", "a-b b-c"],
    ["digraph { edge [dir=none]; a -> b [dir=forward] }", "a>b"],
    ["digraph { subgraph s { edge [dir=back] } subgraph s { a -> b } b -> c }", "b>a b>c"],
  ]);
});

Deno.test("GraphML labels may hold CDATA and declared entities", async () => {
  const node = (label: string) => `<node id="n"><data key="k">${label}</data></node>`;
  const doctype = (declarations: string) => `<!DOCTYPE graphml [${declarations}]>`;
  await assertGraphs([
    [graphml(node("a <![CDATA[<&>]]><!-- x --> b&#233;")), "a <&> bé"],
    [graphml(node("&e;s"), doctype('<!ENTITY e "caf&#233;"><!ENTITY e "bar">')), "cafés"],
    [graphml('<node id="n"><data key="x"><graph><node id="m"/></graph></data></node>'), "n"],
  ]);
  await assertRefused([
    [graphml(node("&e;"), doctype('<!ENTITY e SYSTEM "other.xml">')), "plain text"],
    [graphml(node("x"), doctype('<!ATTLIST graph edgedefault CDATA "directed">')), "plain text"],
  ]);
});

Deno.test("GraphML is decoded as it declares", async () => {
  const encode = (encoding: string, id: string) => {
    const text = graphml(`<node id="${id}"/>`, `<?xml version="1.0" encoding="${encoding}"?>`);
    return Uint8Array.from(text, (character) => character.charCodeAt(0));
  };
  await assertGraphs([
    [encode("ISO-8859-2", "\xa3\xf3d\xbc"), "Łódź"],
    [encode("Shift_JIS", "\x93\x8c\x8b\x9e"), "東京"],
    [encode("latin-1", "caf\xe9"), "café"],
  ]);
  await assertRefused([[encode("cp437", "a"), '"cp437" is not read']]);
});

Deno.test("nested GraphML graphs and hyperedges are refused", async () => {
  const inner = '<graph><node id="b"/></graph>';
  await assertRefused([
    [graphml(`<node id="a">${inner}</node>`), "<graph> in <node>"],
    [graphml(`<node id="a"/><edge source="a" target="a">${inner}</edge>`), "<graph> in <edge>"],
    [graphml('<node id="a"><node id="b"/></node>'), "<node> in <node>"],
    [graphml('<node id="a"/><hyperedge/>'), "<hyperedge> in <graph>"],
    [graphml('<node id="a"/><edge source="a" target="a" directed="y"/>'), "whether edges are"],
  ]);
});

Deno.test("GML labels may use the named entities of ISO 8859", async () => {
  const graph = await readGraphAsync('graph [ node [ id 1 label "caf&eacute; &amp; bar" ] ]');
  assertEquals(graph.names(), ["café & bar"]);
});
