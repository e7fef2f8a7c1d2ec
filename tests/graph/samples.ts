// One graph, a triangle with a tail, written in every supported style.

const EDGES = "1 2\n1 3\n2 3\n3 4\n";
const MATRIX = "0 1 1 0\n1 0 1 0\n1 1 0 1\n0 0 1 0\n";
const LISTS = "1: 2 3\n2: 1 3\n3: 1 2 4\n4: 3\n";
const PAIRS = [[1, 2], [1, 3], [2, 3], [3, 4]];
const edgeRows = (row: (a: number, b: number, i: number) => string) =>
  PAIRS.map(([a, b], i) => `${row(a, b, i)}\n`).join("");
const nodeRows = (node: (v: number) => string) => [1, 2, 3, 4].map(node).join("");

export const SAMPLES: Record<string, string[]> = {
  "listings of other programs": [
    `4 4\n${EDGES}\n*** the paw, a small graph ***\n`,
    "\nGraph 1, order 4.\n110\n10\n1\n",
    ";n4g1 2;2;3.\n",
    "g1 := Graph<4|[\n{2,3},\n{3},\n{4},\n{}]>;\n",
    `%%MatrixMarket matrix array integer symmetric\n4 4\n${[..."0110010010"].join("\n")}\n`,
    `%%MatrixMarket matrix array integer general\n4 4\n${MATRIX.replaceAll(" ", "\n")}`,
  ],
  "edge lists": [
    EDGES,
    `${EDGES}-1 -1\n`,
    `% a note\n${EDGES}END\n`,
    edgeRows((a, b) => `${a} ${b} {'weight': 2}`),
    edgeRows((a, b) => `(${a}, 0) (${b}, 0) {}`),
    edgeRows((a, b) => `${a}-${b}`),
    edgeRows((a, b) => `${a}-${b} 7`),
    "a-b, a-c, b-c, c-d",
    `// a note\n${EDGES}`,
    edgeRows((a, b) => `v${a} meets v${b}`),
    edgeRows((a, b) => `  (${a}, ${b})\t1.0`),
    `${edgeRows((a, b) => `${a} ${b} taxi`)}1 2 night bus\n`,
    "a b\na #c\nb #c\nd #c\n",
  ],
  "counted edges": [
    `4 4\n${EDGES}`,
    `4\n${EDGES}0 0\n`,
    `4\n4\n${EDGES}`,
    `4\n${EDGES}0\n`,
    `4 4\n${EDGES}2\n`,
    `A title\n4 4\n${EDGES}`,
    `4 vertices\n4 edges\n${EDGES}`,
    `n=4 m=4\n${EDGES}`,
    `4 4\n1\n2\n3\n4\n${edgeRows((a, b) => `${a} ${b} Taxi`)}`,
    `4 4\n${edgeRows((a, b) => `v${a} v${b}`)}END\n`,
    "\nGraph 1, order 4.\n4 4\n0 1  0 2  1 2\n2 3\n",
  ],
  CSV: [
    `source,target,note\n${edgeRows((a, b) => `Room #${a},Room #${b},"x;\n# ""y"""`)}`,
    `from,to\n${edgeRows((a, b) => `#${a},#${b}`)}`,
    edgeRows((a, b) => `v${a},v${b},x;y`),
    "#a,b\nb,c # a note\n# see below\nc,#a\nc,d\n",
    edgeRows((a, b) => `Paris, ${a};Paris, ${b}`),
    `"","V1","V2"\n${edgeRows((a, b, i) => `"${i + 1}",${a},${b}`)}`,
    `"V1" "V2"\n${edgeRows((a, b, i) => `"${i + 1}" ${a} ${b}`)}`,
    `,Unnamed: 0,0,1\n${edgeRows((a, b, i) => `${i},${i},${a},${b}`)}`,
    `\tu\tv\n${edgeRows((a, b, i) => `${i}\t${a}\t${b}`)}`,
    `source,target\n${edgeRows((a, b) => `${a},${b}.0`)}`,
    `start,from_id,from_name,to_id,to_name\n${edgeRows((a, b, i) => `${i},${a},v${a},${b},v${b}`)}`,
    `id,u,v\n${edgeRows((a, b, i) => `${100 + i},${a},${b}`)}`,
    `   0  1\n${edgeRows((a, b, i) => `${i}  ${a}  ${b}`)}`,
  ],
  matrices: [
    MATRIX,
    `4\n${MATRIX.replaceAll(" ", "")}-\n`,
    `${MATRIX}\nGirth: 3\nNumber of Edges: 4\n`,
    MATRIX.replaceAll("1", "2.5"),
    ",a,b,c,d\na,0,1,1,0\nb,1,0,1,0\nc,1,1,0,1\nd,0,0,1,0\n",
  ],
  lists: [
    LISTS,
    `${LISTS}\nAcyclic: No\nGirth: 3\n`,
    LISTS.replaceAll(":", ""),
    LISTS.replaceAll(" ", ", ").replaceAll(":,", " ->"),
    LISTS.replaceAll(" ", ",").replaceAll(":,", "\t"),
    `A title\n${LISTS}`,
    "a: ['b', 'c']\nb: ['c']\nc: ['d']\n",
    "\nGraph 1, order 4.\n  0 : 1 2;\n  1 : 0 2;\n  2 : 0 1\n  3;\n  3 : 2;\n",
    "#demo\n# GMT Fri Jan  2 03:04:05 2026\n# \n1 2 3\n2 3\n3 4\n4\n",
    "1 2\n2 {}\n3 {}\n2 1\n3 {}\n3 1\n4 {}\n4 0\n",
  ],
  literals: [
    "[(1, 2), (1, 3), (2, 3), (3, 4)]",
    "([1, 2, 3, 4], [(1, 2), (1, 3), (2, 3), (3, 4)])",
    edgeRows((a, b) => `(${a}, ${b}, None)`),
    "edges = {('a', 'b'), ('a', 'c'), ('b', 'c'), ('c', 'd')}",
    "{0: [1, 2], 1: [0, 2], 2: [0, 1, 3], 3: [2]}",
    "Graph({0: {1: {}, 2: {}}, 1: {2}, 2: [np.int64(3)]})",
    "[[1, 2], [0, 2], [0, 1, 3], [2]]",
    "sage: G.edges(labels=False)\n[(1, 2), (1, 3), (2, 3), (3, 4)]",
    "defaultdict(<class 'list'>, {0: [1, 2], 1: [2], 2: [3]})",
    "dict_items([(0, [1, 2]), (1, [0, 2]), (2, [0, 1, 3]), (3, [2])])",
    "{0: [(1, 9), (2, 9)], 1: [(0, 9), (2, 9)], 2: [(0, 9), (1, 9), (3, 9)], 3: [(2, 9)]}",
    "[[0. 1. 1. 0.]\n [1. 0. 1. 0.]\n [1. 1. 0. 1.]\n [0. 0. 1. 0.]]",
    MATRIX.replace(/.+/g, "[$&]"),
  ],
  JSON: [
    JSON.stringify({
      directed: false,
      nodes: [1, 2, 3, 4].map((id) => ({ id })),
      links: PAIRS.map(([source, target]) => ({ source, target })),
    }),
    JSON.stringify({
      nodes: [..."abcd"].map((name) => ({ name })),
      links: PAIRS.map(([a, b]) => ({ source: a - 1, target: b - 1 })),
    }),
    JSON.stringify({
      nodes: [..."aabb"].map((name) => ({ name })),
      links: PAIRS.map(([a, b]) => ({ source: a - 1, target: b - 1 })),
    }),
    JSON.stringify({ links: PAIRS.map(([a, b]) => ({ source: { id: a }, target: { id: b } })) }),
    JSON.stringify({ source: [1, 1, 2, 3], target: [2, 3, 3, 4] }),
  ],
  "formats with a header": [
    `c note\np edge 4 4\nd 2 euclid\nv 1 0 0\nx seed 7\n${edgeRows((a, b) => `e ${a} ${b}`)}`,
    "% note\n4 4\n2 3\n1 3\n1 2 4\n3\n",
    "4 4 1\n2 1 3 2\n1 1 3 1\n1 2 2 1 4 3\n3 3\n",
    "4 4 011\n9 2 5 3 5\n9 1 5 3 5\n9 1 5 2 5 4 5\n9 3 5\n",
    `${nodeRows((v) => `${v} Node ${v}\n`)}#\n${EDGES}`,
    `% sym unweighted\n% 4 4 4\n${edgeRows((a, b) => `${a} ${b} 1 99`)}`,
    `%%MatrixMarket matrix coordinate real symmetric\n4 4 5\n4 1 0\n${
      edgeRows((a, b) => `${b} ${a} .5`)
    }`,
    `%%MatrixMarket matrix coordinate pattern symmetric\n%4 4 4\n${EDGES}`,
    `p 4 4\n${edgeRows((a, b) => `e ${a} ${b}`)}`,
    `DL N=4\nFORMAT = edgelist1\nDATA:\n${EDGES}`,
    `Creator "x"\ngraph [\n${nodeRows((v) => `node [ id ${v} label "&#233;${v}" ]\n`)}${
      edgeRows((a, b) => `edge [ source ${a} target ${b} graphics [ fill "#f00" ] ]`)
    }]\n`,
  ],
  "DOT and GraphML": [
    "graph { a, b:n -- c; a -- b; c -- -1.5 }",
    "graph { {rank=same; a -- b} -- c -- d }",
    "graph { subgraph s { a } c -- subgraph s { b }; a -- b; c\n[label=\n<x>, bold] c -- d }",
    "graph { 007 -- {7 7.0}; 7 -- 7.0 -- x }",
    '/* note */\nstrict graph "G" {\nsubgraph s { a -- "b" + "c" }; // x\nd [x=1][y=<<b>"</b>>]\n' +
    "a -- d -- bc; d -- subgraph { e }\n}\n",
    `<?xml version="1.0"?>\n<graphml><graph edgedefault="undirected">\n${
      edgeRows((a, b) => `<edge source="&lt;${a}" target="&lt;${b}"/>`)
    }${nodeRows((v) => `<node id="&lt;${v}"/>`)}</graph></graphml>\n`,
  ],
};
