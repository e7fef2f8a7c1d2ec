import { assert, assertEquals } from "@std/assert";
import { dirname, join } from "@std/path";
import * as api from "../lib/mod.ts";
import { GAMES } from "../main.ts";
import { filesUnder, projectText } from "./support/cli.ts";

const GAME_NAMES = GAMES.map(({ name }) => name);
const BELOW_GAMES = ["lib/play", "lib/graph", "lib/base", "data"];
const GAME_FOLDERS = GAME_NAMES.map((name) => `lib/${name}`);

/** What each folder may import, besides itself. */
const MAY_IMPORT: Record<string, string[]> = {
  "lib/base": [],
  "lib/graph": ["lib/base"],
  "lib/play": ["lib/base"],
  ...Object.fromEntries(GAME_FOLDERS.map((folder) => [folder, BELOW_GAMES])),
  "lib/classroom": [...GAME_FOLDERS, ...BELOW_GAMES],
  "lib/cli": ["lib", "data", "deno.json", "@std", "node:"],
};

/** Within a game, the folders that each must not import. */
const MUST_NOT_IMPORT = {
  rules: ["solver", "agents", "text", "course"],
  solver: ["agents", "text"],
  agents: ["text"],
};

function codeOf(path: string) {
  return projectText(path).replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "");
}

function importsOf(path: string) {
  return [...codeOf(path).matchAll(/(?:^(?:import|export|\})[^"\n]* from |import\(\s*)"([^"]+)"/gm)]
    .map(([, target]) => target.startsWith(".") ? join(dirname(path), target) : target);
}

const IMPORTS = new Map(
  filesUnder("lib").filter((file) => file.endsWith(".ts")).map((file) => [file, importsOf(file)]),
);

function importsUnder(folder: string) {
  return [...IMPORTS].filter(([file]) => file.startsWith(`${folder}/`));
}

/** Every module that a file leads to. */
function reachedFrom(file: string) {
  const reached = new Set(IMPORTS.get(file));
  for (const next of reached) for (const target of IMPORTS.get(next) ?? []) reached.add(target);
  return [...reached];
}

Deno.test("imports point one way, and only the command line touches the system", () => {
  for (const [file, targets] of IMPORTS) {
    if (file === "lib/mod.ts") continue;
    const folder = file.split("/", 2).join("/");
    const allowed = [folder, ...MAY_IMPORT[folder], "npm:"];
    assertEquals(targets.filter((to) => !allowed.some((start) => to.startsWith(start))), [], file);
    assert(folder === "lib/cli" || !codeOf(file).includes("Deno."), file);
  }
});

Deno.test("within a game, text leads to agents, agents to the solver, and all to the rules", () => {
  for (const game of GAME_FOLDERS) {
    for (const [layer, above] of Object.entries(MUST_NOT_IMPORT)) {
      for (const [file, targets] of importsUnder(`${game}/${layer}`)) {
        const isAbove = (to: string) => above.some((other) => to.startsWith(`${game}/${other}/`));
        assertEquals(targets.filter(isAbove), [], file);
      }
    }
  }
});

Deno.test("the rules print nothing", () => {
  const files = GAME_FOLDERS.flatMap((game) => importsUnder(`${game}/rules`));
  assert(files.length >= GAME_FOLDERS.length);
  for (const [file] of files) assert(!/\b(console|Print|CommandError)\b/.test(codeOf(file)), file);
});

Deno.test("no import goes in a circle, but for a node and its neighbors", () => {
  const inCircles = [...IMPORTS.keys()].filter((file) => reachedFrom(file).includes(file));
  assertEquals(inCircles, ["lib/spy/course/graph_node.ts", "lib/spy/course/neighbor.ts"]);
});

Deno.test("the library needs no import map", () => {
  const reached = reachedFrom("lib/mod.ts");
  assert(reached.includes("lib/cli/run.ts"));
  assertEquals(reached.filter((target) => !/^(lib\/|data\/|node:|npm:)/.test(target)), []);
});

// Given by --import-map, as the tasks give it, deno.json does not map a package's subpaths.
Deno.test("both import maps name every package import in full", () => {
  const used = ["lib", "tests", ".ci/tasks"].flatMap(filesUnder).flatMap(importsOf)
    .filter((target) => target.startsWith("@") || target === "fast-check");
  assert(used.includes("@std/cli/parse-args"));
  for (const map of ["deno.json", ".ci/offline/import_map.json"]) {
    const { imports } = JSON.parse(projectText(map));
    assertEquals(used.filter((target) => !(target in imports)), [], map);
  }
});

Deno.test("the exports are those that are promised", () => {
  const promised = `CopRobGame Game GraphNode InputError LimitError Monster Neighbor
    NotNeighborException Player Room Spy SpyGraph Wizard create_world readArea readCave readConfig readGraph readGraphAsync run solveCave solveCop
    solveSpy writeGraph`;
  assertEquals(Object.keys(api), promised.split(/\s+/));
});
