// Files made of rows, as other programs and people write them. Each is read rightly or refused.
import { assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../lib/base/errors.ts";
import { type GraphReadOptions, readGraph } from "../../lib/graph/formats/read_graph.ts";
import { writeGraph } from "../../lib/graph/formats/write_graph.ts";

/** A description, the text of the file, the expected result, and the options to read it with. */
type Case = [string, string, string, GraphReadOptions?];

/** Lists the edges in order, and then the isolated vertices. */
function describeGraph(text: string, options?: GraphReadOptions): string {
  const graph = readGraph(text, options);
  const edges = [...graph.edges()].map(([a, b]) => [graph.name(a), graph.name(b)].sort().join("-"));
  return [...edges.sort(), ...graph.names().filter((_, v) => graph.degree(v) === 0)].join(" ");
}

const NAMED = "a-b a-c b-c c-d";
const FROM_0 = "0-1 0-2 1-2 2-3";
const FROM_1 = "1-2 1-3 2-3 3-4";
const ENDS = [["a", "b"], ["a", "c"], ["b", "c"], ["c", "d"]];
const rows = (header: string, row: (a: string, b: string, i: number) => string) =>
  [header, ...ENDS.map(([a, b], i) => row(a, b, i)), ""].join("\n");
const SHEET = ",a,b,c,d\na,_,2,3,_\nb,2,_,4,_\nc,3,4,_,5\nd,_,_,5,_\n";
const GRID = "0 2 3 _\n2 0 4 _\n3 4 0 5\n_ _ 5 0\n";
const sheet = (missing: string) => SHEET.replaceAll("_", missing);
const grid = (missing: string) => GRID.replaceAll("_", missing);
const RING = "1 2\n1 6\n2 3\n3 4\n4 5\n5 6\n";

const READABLE: Case[] = [
  ["OSMnx edges", rows("osmid,length,u,v,key", (a, b, i) => `7,${i}.5,${a},${b},0`), NAMED],
  ["a label first", rows("route,stop_a,stop_b", (a, b, i) => `r${i % 2},${a},${b}`), NAMED],
  ["an id first", rows("id,person,friend", (a, b, i) => `${i + 7},${a},${b}`), NAMED],
  ["text in each column", rows("when,who,whom", (a, b, i) => `May ${i},${a},${b}`), NAMED],
  ["a kind between the ends", "x knows y\na sees b\nb sees c\n", "a-b b-c x-y"],
  [
    "trips",
    rows("Start Time,End Time,Start Stop,End Stop", (a, b, i) => `${i},3,${a},${b}`),
    NAMED,
  ],
  ["Gephi", rows("Source,Target,Type,Id,Label", (a, b, i) => `${a},${b},Undirected,${i},`), NAMED],
  ["Cytoscape", rows("SUID,interaction,source,target", (a, b, i) => `9${i},pp,${a},${b}`), NAMED],
  ["R's write.csv", rows('"","from","to"', (a, b, i) => `"${i + 1}","${a}","${b}"`), NAMED],
  ["R's write.csv2", rows('"";"x";"y";"weight"', (a, b, i) => `"${i + 1}";${a};${b};1,5`), NAMED],
  ["pandas", rows(",person,friend,since", (a, b, i) => `${i},${a},${b},200${i}`), NAMED],
  ["dates after the ends", rows("who,whom,start,end", (a, b, i) => `${a},${b},${i},9`), NAMED],
  ["Neo4j", rows(":START_ID,role,:END_ID", (a, b) => `${a},x,${b}`), NAMED],
  ["STRING", rows("#node1\tnode2\tid\tscore", (a, b, i) => `${a}\t${b}\tp${i}\t0.9`), NAMED],
  ["a column titled #", rows("#,source,target", (a, b, i) => `${i},${a},${b}`), NAMED],
  ["NumPy's header", rows("# source,target", (a, b) => `${a},${b}`), NAMED],
  ["an empty column", rows("from\tnote\tto", (a, b) => `${a}\t\t${b}`), NAMED],
  ["aligned tabs", rows("", (a, b) => `${a}\t\t${b}`), NAMED],
  ["a comment with a comma", rows("# by Ann, 2024\nfrom,to", (a, b) => `${a},${b}`), NAMED],
  ["a spaced # in a name", "from,to\n# 1,x\nx,y\n", "# 1-x x-y"],
  ["a % in a name", "from,to\n% fat,x\nx,y\n%z,y\n", "% fat-x %z-y x-y"],
  ["hashtags in CSV", "#x,#y\n#y,#z\n", "#x-#y #y-#z"],
  ["hashtags and spaces", "ann #x\n#x bob\n", "#x-ann #x-bob"],
  ["a disabled edge", "1 2\n#2 4\n%2 5\n2 3\n", "1-2 2-3"],
  ["a doubtful row as data", "x,y\n#x,z\n", "#x-z x-y", { format: "csv" }],
  ["a doubtful row as a comment", "x,y\n#x,z\n", "x-y", { format: "edges" }],
  ["SNAP", "# Nodes: 4 Edges: 4\n# FromNodeId\tToNodeId\n0\t1\n0\t2\n1\t2\n2\t3\n", FROM_0],
  ["KONECT", "% sym signed\n% 4 4 4\n1 2 1\n1 3 -1\n2 3 1\n3 4 1\n", FROM_1],
  ["NA cells", sheet("NA"), NAMED],
  ["empty cells", sheet(""), NAMED],
  ["cells pasted from Excel", sheet("").replaceAll(",", "\t"), NAMED],
  ["R's write.table", sheet("NA").slice(1).replaceAll(",", " ").replace(/[a-d]/g, '"$&"'), NAMED],
  ["R's sparse matrix", sheet(".").replaceAll(",", " "), NAMED],
  ["a title in the corner", `Station${sheet("-")}`, NAMED],
  ["numbers as labels", ",1,2,3,4\n1,,2,3,\n2,2,,4,\n3,3,4,,5\n4,,,5,\n", FROM_1],
  ["empty cells and no labels", ",1,1,\n1,,1,\n1,1,,1\n,,1,\n", FROM_0],
  ["infinite cells", grid("Inf"), FROM_0],
  ["weights on the diagonal", "7 2 3 0\n2 8 4 0\n3 4 9 5\n0 0 5 6\n", FROM_0],
  ["a labelled matrix of two", ",a,b\na,5,2\nb,2,7\n", "a-b"],
  ["SIF", "a pp b c\nb pd c\nc 0.5 d\ne\n", `${NAMED} e`, { file: "g.sif" }],
  ["SIF with tabs", "old mill\tpp\tdock\t#1\n", "#1-old mill dock-old mill", { file: "g.sif" }],
  ["LGL", "# a\nb 2\nc\n# b\nc 1.5\n# c\nd\n# e\n", `${NAMED} e`, { file: "g.lgl" }],
  ["Mathematica", rows("", (a, b) => `${a} \\[UndirectedEdge] ${b}`), NAMED],
  ["Mathematica on one line", "a\\[UndirectedEdge]b, a<->c, b<->c, c<->d", NAMED],
  ["quoted graph6", '"Cx"\n', FROM_0],
  ["graph6 as Python bytes", "b'>>graph6<<Cx\\n'\n", FROM_0],
  ["METIS with tight comments", "%paw\n4 4\n2 3\n%note 1\n1 3\n1 2 4\n3\n", FROM_1],
  ["METIS with ncon 0", "4 4 10 0\n9 2 3\n9 1 3\n9 1 2 4\n9 3\n", FROM_1],
  ["DIMACS with both directions", "p edge 2 1\ne 1 2\ne 2 1\n", "1-2"],
  ["a force-directed layout", "# force-directed layout\nx y\n", "x-y"],
];

const REFUSED: Case[] = [
  ["unknown titles", rows("km,line,here,there", (a, b, i) => `${i}.5,red,${a},${b}`), "columns"],
  ["two header rows", rows("Edge,Edge,Size\nsource,target,w", (a, b) => `${a},${b},1`), "header"],
  ["rows in another order", ",a,b,c\nb,2,0,4\na,0,2,3\nc,3,4,0\n", 'the row of "a"'],
  ["an unknown link", "1 ~ 2\n2 ~ 3\n", "--from triples"],
  ["an edge or a comment", "from,to\nx,y\n#x,z\n", "--from csv"],
  ["prose or an edge", "from,to\nx,y\n# north, new\n", "--from csv"],
  ["a hashtag or a comment", "ann bob\n#cats ann\n", "--from csv"],
  ["cells of -1", grid("-1"), '"-1" is an edge'],
  ["cells of 999", grid("999"), '"999" is an edge'],
  ["both 0 and NA", sheet("0").replace("3,0\n", "3,NA\n"), '"NA" is an edge'],
  ["a small matrix or edges", "2 1 0\n1 3 1\n0 1 2\n", "--from matrix"],
  ["a table of two kinds", ",x,y,z\na,1,0,2\nb,0,3,1\nc,2,2,0\nd,1,1,1\n", "cannot tell"],
  ["LGL with no extension", "# a\nb 2\nc 3\n# b\nc 1\n", "--from lgl"],
  ["SIF with no extension", "1 pp 2\n2 pp 3\n4\n", "--from triples"],
  ["DIMACS with no p line", "c a path\ne 1 2\ne 2 3\n", "p edge"],
  ["no size line", "%%MatrixMarket matrix coordinate pattern general\n2 2\n2 1\n", "size line"],
  ["weights in brackets", "a: b(4) c(2)\nb: c(1)\nc: a(2)\n", "weights"],
  ["weights after colons", "a: b:4 c:2\nb: a:4 c:1\nc: a:2 b:1\n", "weights"],
  ["weights between names", "a: b 4 c 2\nb: c 1\n", "weights"],
  ["modes of transport", "1: 2/bus 3/taxi\n2: 3/bus\n", "kinds"],
  ["lists that end in -1", "1: 2 3 -1\n2: 3 -1\n3: -1\n", "end marker"],
  ["lists with no heads", "2 3 4\n1 3 4\n1 2 4\n1 2 3\n", "own vertex"],
  ["names with no edges", "1st\n2nd\n", "no line holds an edge"],
  ["a KONECT removal", "% sym dynamic\n1 2 +1 5\n1 2 -1 6\n", "removes an edge"],
  ["a last 0", `${RING}0\n`, "end marker"],
  ["a last END", "x y\ny z\nEND\n", "end marker"],
  ["too few counted edges", `6 9\n${RING}`, "declares 9 edges"],
  ["one edge too few", `6 7\n${RING}`, "declares 7 edges"],
  ["one edge too many", `6 5\n${RING}1 3\n`, "declares 5 edges"],
  ["too few named edges", "3 3\nx y\ny z\n", "declares 3 edges"],
  ["a count of edges", "3\na b\nb c\nc d\n", "--from header"],
  ["half of the DIMACS edges", "p edge 4 4\ne 1 2\ne 2 3\n", "declares 4 edges"],
  ["too many DIMACS edges", "p edge 4 1\ne 1 2\ne 2 3\n", "declares 1 edge"],
  ["too few SNAP edges", "# Nodes: 3 Edges: 3\n0\t1\n1\t2\n", "declares 3 edges"],
  ["too few KONECT edges", "% sym unweighted\n% 3 3 3\n1 2\n", "declares 3 edges"],
];

for (const [description, text, expected, options] of READABLE) {
  Deno.test(`reads ${description}`, () => {
    assertEquals(describeGraph(text, options), expected);
    assertEquals(describeGraph(text.replaceAll("\n", "\r\n"), options), expected);
  });
}

for (const [description, text, cause] of REFUSED) {
  Deno.test(`refuses ${description}`, () => {
    assertThrows(() => readGraph(text), InputError, cause);
  });
}

Deno.test("a file that looks directed needs directed or undirected", () => {
  for (
    const text of [
      "# Directed graph\n1 2\n2 3\n",
      "Our streets (directed)\n1 2\n2 3\n",
      "% asym unweighted\n1 2\n2 3\n",
      "from,to,directed\n1,2,true\n2,3,true\n",
      "c a digraph\np edge 3 2\ne 1 2\ne 2 3\n",
      "p sp 3 2\na 1 2 5\na 2 3 5\n",
      "1 -> 2\n3 <- 2\n",
      "1->2\n2->3\n",
      "1 \\[DirectedEdge] 2\n2 \\[DirectedEdge] 3\n",
      ",1,2,3\n1,0,1,0\n2,0,0,1\n3,0,0,0\n",
      "%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n2 3\n",
      "2 → 3\n1 → 2\n",
      "DiGraph({1: [2], 2: [3]})",
    ]
  ) {
    for (const flag of ["--directed", "--undirected"]) {
      assertThrows(() => readGraph(text), InputError, flag, text);
    }
    assertEquals(describeGraph(text, { undirected: true }), "1-2 2-3", text);
    const graph = readGraph(text, { directed: true });
    assertEquals([graph.size, graph.degree(graph.indexOf("3"))], [2, 0], text);
  }
});

Deno.test("undirected also applies to a format that declares its direction", () => {
  for (const text of ["digraph { 0 -> 1 -> 0; 1 -> 2 }", "&BP?\n"]) {
    assertEquals(readGraph(text, { undirected: true }).isDirected, false);
    assertEquals(describeGraph(text, { undirected: true }), "0-1 1-2");
  }
  assertThrows(() => readGraph("a b", { directed: true, undirected: true }), InputError);
});

Deno.test("a long written edge list that ends in the vertex 0 reads back", () => {
  const path = Array.from({ length: 1500 }, (_, v) => `${v + 1} ${v + 2}\n`).join("");
  assertEquals(readGraph(writeGraph(readGraph(`0\n${path}`), "edges")).order, 1502);
});

Deno.test("a list whose vertex begins with # is data with the format lists", () => {
  assertEquals(readGraph("a:\nb: a\n#d: b\n", { format: "lists" }).names(), ["a", "b", "#d"]);
});
