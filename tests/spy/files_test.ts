import { assertEquals, assertThrows } from "@std/assert";
import { InputError, readArea, readConfig } from "../../lib/mod.ts";

const AREA = "NODES\nmill\ntower\nEDGES\nmill tower 3\n";

function read(text: string) {
  const warnings: string[] = [];
  const area = readArea(text, { file: "a", warn: (warning) => warnings.push(warning) });
  return { roads: [...area].map((node) => `${node} ${node.getNeighbors()}`), warnings };
}

Deno.test("an area may have a title, any case, comments and CSV punctuation", () => {
  assertEquals(read(AREA), { roads: ["mill --3--> tower", "tower --3--> mill"], warnings: [] });
  for (
    const text of [
      "My town\n\nNodes:\n  MILL\n\tTower # tall\nedges\nMill\ttower  3",
      'NODES,,\nmill,,\ntower,,\n,,\nEDGES,,\nfrom,to,toll\n"mill","tower","3"\n',
      `${AREA}tower;mill;3\n`,
    ]
  ) assertEquals(read(text), read(AREA), text);
});

Deno.test("a loop and a disconnected area cause warnings", () => {
  assertEquals(read(`${AREA}mill mill 1\n`).warnings, [
    'a:6: warning: skipped an edge from "mill" to itself',
  ]);
  assertEquals(read(AREA.replace("EDGES", "__proto__\nEDGES")).warnings, [
    'a: warning: the area is in 2 pieces; no route joins "mill" and "__proto__"',
  ]);
});

Deno.test("the error for a bad area gives the file, line and cause", () => {
  for (
    const [text, message] of [
      [`${AREA}mill towr 1`, 'a:6: no node is named "towr"; did you mean "tower"?'],
      [`${AREA}tower mill 4`, 'a:6: the road between "tower" and "mill" has two tolls, 3 and 4'],
      [AREA.replace(" 3", ""), "a:5: this road has no toll"],
      [AREA.replace("3", "-3"), "a:5: a toll cannot be negative"],
      [AREA.replace("tower", "old tower"), "a:3: a node's name is one word"],
      ["MOVES 5\n", "the config comes first"],
    ]
  ) assertThrows(() => read(text), InputError, message);
});

Deno.test("a config has defaults, and takes keys in any case, with = or :", () => {
  const defaults = { revealSpy: 5, moves: 100, budget: 100, spycams: 5, unit: "dollar", cost: 5 };
  assertEquals(readConfig(""), defaults);
  assertEquals(readConfig("Easy game\nmoves=7\nBudget: 1,500 # rich\nUNIT,euro\n"), {
    ...defaults,
    moves: 7,
    budget: 1500,
    unit: "euro",
  });
});

Deno.test("the error for a bad config gives the file, line and cause", () => {
  for (
    const [text, message] of [
      ["BUGDET 5", 'c:1: "BUGDET" is not a key; did you mean "BUDGET"?'],
      ["\nMOVES ten", "c:2: MOVES must be a whole number"],
      ["COST 1\nCOST 2", "c:2: COST is given twice"],
      ["COST", "c:1: COST has no value"],
      [AREA, "the config comes first"],
    ]
  ) assertThrows(() => readConfig(text, { file: "c" }), InputError, message);
});
