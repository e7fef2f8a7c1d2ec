// Measures each reader on two files, one ten times as large as the other.
import { writeGraph } from "../../lib/mod.ts";
import { inFolder, ROOT } from "../support/cli.ts";
import { family } from "../support/properties.ts";
import { measured, row } from "./measure.ts";

function lines(count: number, line: (i: number) => string) {
  return `${Array.from({ length: count }, (_, i) => line(i)).join("\n")}\n`;
}

/** Returns a line for each edge of the path from 1 to `count + 1`. */
function pathLines(count: number, line: (from: number, to: number) => string) {
  return lines(count, (i) => line(i + 1, i + 2));
}

function gridArea(nodes: number) {
  const width = Math.round(Math.sqrt(nodes));
  const grid = family(`grid:${Math.round(nodes / width)}x${width}`);
  const roads = Array.from(grid.edges(), ([a, b]) => `n${a} n${b} ${1 + (7 * a + b) % 9}\n`);
  const name = (v: number) => `n${v}`;
  return `NODES\n${lines(grid.order, name)}EDGES\n${roads.join("")}`
    .replaceAll(name(grid.order - 1), "end");
}

function starArea(nodes: number) {
  const leaves = [...Array.from({ length: nodes - 2 }, (_, i) => `a${i}`), "end"];
  const roads = leaves.map((leaf) => `n0 ${leaf} 1`);
  return ["NODES", "n0", ...leaves, "EDGES", ...roads, ""].join("\n");
}

async function measureAtTwoSizes(
  label: string,
  args: string,
  text: (size: number) => string,
  smallSize = 1e5,
) {
  const run = (size: number) => inFolder({ f: text(size) }, (cwd) => measured(args, cwd));
  const [small, large] = [await run(smallSize), await run(10 * smallSize)];
  row(label, small.cost, large.cost, `${(large.seconds / small.seconds).toFixed(1)} times`);
}

export async function path() {
  await measureAtTwoSizes("spy path, 100,000 and 1,000,000 nodes", "spy path f n0 end", gridArea);
  row("nodes", "10,000", "100,000");
  for (const [shape, area] of Object.entries({ star: starArea, grid: gridArea })) {
    for (const flags of ["--trace", "--trace --json"]) {
      await measureAtTwoSizes(`${shape} ${flags}`, `spy path f n0 end ${flags}`, area, 1e4);
    }
  }
}

export async function readers() {
  const side = (cells: number) => Math.round(Math.sqrt(cells));
  const graphs: Record<string, (size: number) => string> = {
    "area, grid": gridArea,
    "area, star": (n) =>
      `NODES\nhub\n${lines(n, (i) => `n${i}`)}EDGES\n${lines(n, (i) => `hub n${i} 1`)}`,
    "edges, star": (n) => lines(n, (i) => `hub n${i}`),
    "CSV, path": (n) => `from,to\n${lines(n, (i) => `"n ${i}","n ${i + 1}"`)}`,
    "DIMACS, path": (n) => `p edge ${n + 1} ${n}\n${lines(n, (i) => `e ${i + 1} ${i + 2}`)}`,
    "lists, star on one line": (n) => `hub: ${lines(n, (i) => `n${i}`).replaceAll("\n", " ")}`,
    "counted edges, path": (n) => `${n + 1}\n${n}\n${pathLines(n, (a, b) => `${a} ${b}`)}`,
    "pairs, path": (n) => pathLines(n, (a, b) => `${a}-${b}`),
    "CSV with row numbers, path": (n) => `,u,v\n${pathLines(n, (a, b) => `${a},n${a},n${b}`)}`,
    "multiline lists, path": (n) => `${pathLines(n, (a, b) => `${a} 1\n${b} {}`)}${n + 1} 0\n`,
    "METIS, path": (n) => `${n + 2} ${n + 1}\n2\n${pathLines(n, (a) => `${a} ${a + 2}`)}${n + 1}\n`,
    "TGF, path": (n) =>
      `${pathLines(n + 1, (a) => `${a} n${a}`)}#\n${pathLines(n, (a, b) => `${a} ${b}`)}`,
    "KONECT, path": (n) => `% sym unweighted\n${pathLines(n, (a, b) => `${a} ${b}`)}`,
    "Matrix Market, path": (n) =>
      `%%MatrixMarket matrix coordinate pattern symmetric\n${n + 1} ${n + 1} ${n}\n` +
      pathLines(n, (a, b) => `${b} ${a}`),
    "Python pairs, path": (n) => `[${pathLines(n, (a, b) => `(${a}, ${b}),`)}]`,
    "Python dict, path": (n) => `{${pathLines(n, (a, b) => `${a}: [${b}],`)}}`,
    "node-link JSON, path": (n) =>
      JSON.stringify({
        nodes: Array.from({ length: n + 1 }, (_, id) => ({ id })),
        links: Array.from({ length: n }, (_, source) => ({ source, target: source + 1 })),
      }),
    "GML, path": (n) =>
      `graph [\n${pathLines(n + 1, (a) => `node [ id ${a} ]`)}` +
      `${pathLines(n, (a, b) => `edge [ source ${a} target ${b} ]`)}]`,
    "GraphML, path": (n) =>
      `<graphml><graph>\n${pathLines(n + 1, (a) => `<node id="${a}"/>`)}` +
      `${pathLines(n, (a, b) => `<edge source="${a}" target="${b}"/>`)}</graph></graphml>`,
    "DOT, path": (n) => `graph {\n${pathLines(n, (a, b) => `${a} -- ${b};`)}}`,
    "sparse6, tree": (n) => writeGraph(family(`tree:${n}`), "sparse6"),
    "graph6, cycle of 20 cells each": (n) => writeGraph(family(`cycle:${side(20 * n)}`), "graph6"),
    "matrix, 10 cells each": (n) => {
      const order = side(10 * n);
      return lines(
        order,
        (v) => lines(order, (w) => Math.abs(v - w) === 1 ? "1" : "0").replaceAll("\n", " "),
      );
    },
  };
  row("size", "100,000", "1,000,000");
  for (const [label, text] of Object.entries(graphs)) {
    await measureAtTwoSizes(label, "convert f --to sparse6", text);
  }
  await measureAtTwoSizes(
    "config, comment lines",
    `spy solve f ${ROOT}data/area1.txt`,
    (n) => `${lines(n, (i) => `# note ${i}`)}MOVES 1\n`,
  );
  await measureAtTwoSizes(
    "cave, rooms in a row",
    "wizard solve f",
    (n) =>
      `POTIONS\np\nMONSTERS\nm p\nROOMS\n${lines(n, (i) => `r${i} m`)}r${n} -\nPASSAGES\n` +
      lines(n, (i) => `r${i} e r${i + 1}`),
  );
}
