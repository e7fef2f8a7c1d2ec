import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { dirname, join } from "@std/path";
import * as fc from "fast-check";
import { InputError, LimitError } from "../../lib/base/errors.ts";
import { JsonValue } from "../../lib/base/json.ts";
import { MAX_PROOF_BYTES } from "../../lib/cop/proof/format.ts";
import { checkParts, verifyProof } from "../../lib/cop/proof/checker/verify.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { lazy } from "../../lib/cop/rules/variants/lazy.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { StrategyWriter } from "../../lib/cop/proof/writer/strategy_writer.ts";
import { buildProofText } from "../../lib/cop/proof/writer/write_proof.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { Graph } from "../../lib/graph/graph.ts";
import { cli, filesUnder, inFolder, projectText } from "../support/cli.ts";
import { graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { check, family, graphs } from "../support/properties.ts";
import { glued } from "./bounds_graphs.ts";
import {
  copsWinByPlainTable,
  createContext,
  createProof,
  graphFromEdges,
  RUNNER,
} from "./proofs.ts";

function proveAndVerify(graph: Graph, rules?: CopRules) {
  return verifyProof(JSON.stringify(createProof(graph, rules)));
}

Deno.test("a generated proof passes, under any rules", async () => {
  await check(fc.tuple(graphsAndDigraphs(1, 6), ruleOptions), 150, ([graph, options]) => {
    const rules = CopRules.of(options).forGraph(graph);
    const result = proveAndVerify(graph, rules);
    assertEquals(result.rules.name, rules.name);
    assertEquals(result.graph.targets, graph.targets);
    const cops = result.copNumber;
    assert(
      copsWinByPlainTable(cops, graph, rules) &&
        (cops === 1 || !copsWinByPlainTable(cops - 1, graph, rules)),
    );
  });
  await check(fc.tuple(graphs(10, 24), fc.boolean()), 40, ([graph, lazy]) => {
    const rules = CopRules.of({ lazy });
    assertEquals(proveAndVerify(graph, rules).copNumber, new CopSolver(graph, rules).copNumber());
  });
  assertEquals(proveAndVerify(new Graph(0, new Int32Array())).copNumber, 0);
});

Deno.test("known cop numbers have small proofs", () => {
  const cases = [
    ["petersen", "ordinary", 3, 300],
    ["dodecahedron", "ordinary", 3, 1000],
    ["robertson", "ordinary", 4, 1000],
    ["hoffman-singleton", "active", 7, 1000],
    ["torus:10x10", "ordinary", 3, 3000],
    ["hypercube:5", "zombies", 4, 5000],
    ["rook:3x3", "lazy", 3, 1000],
    ["cycle:3000", "ordinary", 2, 50_000],
    ["grid:30x30", "ordinary", 2, 100_000],
    ["tree:3000", "lazy", 1, 50_000],
  ] as const;
  for (const [spec, rules, copNumber, maxBytes] of cases) {
    const text = buildProofText(new CopSolver(family(spec), CopRules.parse(rules)), RUNNER);
    assertEquals(verifyProof(text).copNumber, copNumber, spec);
    assert(text.length <= maxBytes, `${spec}: ${text.length}`);
  }
});

Deno.test("if no table fits in memory, the proof uses blocks", () => {
  const copWin = graphFromEdges("12 23 04 14 34 15 25 35 45 06 26 36 46 07 17 27 67");
  const runner = new TableRunner({ memory: 1 });
  const solver = new CopSolver(
    Array(10).fill(copWin).reduce(glued),
    CopRules.of({ lazy: true }),
    runner,
  );
  const { copNumber, kinds } = verifyProof(buildProofText(solver, runner));
  assertEquals([copNumber, kinds.includes("blocks")], [2, true]);
});

Deno.test("if an extra cop can be a disadvantage, every smaller team needs a witness", () => {
  const rules = CopRules.of({ lazy: true }, [{
    name: "lazy",
    description: "declares nothing sound",
    explain: () => "",
    sound: {},
    extend: lazy.extend,
  }]);
  const graph = family("rook:3x3");
  const { parts } = createProof(graph, rules);
  assertEquals(parts[0].lower.length, 2);
  assertEquals(checkParts(new JsonValue(parts), graph, rules).copNumber, 3);
  parts[0].lower.pop();
  assertThrows(() => checkParts(new JsonValue(parts), graph, rules), InputError, "2 witnesses");
});

Deno.test("a proof that is too large is refused with its size", () => {
  const writer = new StrategyWriter(createContext(family("random:300,0.05")), 4, RUNNER);
  assertThrows(
    () => writer.writeEvasion(),
    LimitError,
    "up to 103,287,397,500 positions, or 2.1 TiB",
  );
  assertThrows(() => verifyProof(" ".repeat(MAX_PROOF_BYTES + 1)), LimitError, "32 MiB");
});

Deno.test("the proofs of version 1 still pass, and include every kind of witness", () => {
  const files = filesUnder("tests/fixtures").filter((file) => /\/proof_\w+_v1\.json$/.test(file));
  const results = files.map((file) => verifyProof(projectText(file)));
  assertEquals(results.map(({ copNumber }) => copNumber), [2, 2, 9, 2, 2]);
  assertEquals(new Set(results.flatMap(({ kinds }) => kinds)).size, 11);
});

Deno.test("the checker imports the rules, and no solver or search for symmetry", () => {
  const reached = new Set(filesUnder("lib/cop/proof").filter((file) => !file.includes("/writer/")));
  for (const file of reached) {
    const code = projectText(file).replace(/\/\*[^]*?\*\//g, "");
    for (const [, target] of code.matchAll(/(?:from |import ?\(?\s*)"([^"]+)"/g)) {
      if (!target.startsWith("npm:")) reached.add(join(dirname(file), target));
    }
  }
  assert(reached.has("lib/cop/rules/chase.ts"));
  const allowed =
    /^lib\/(base|cop\/(proof\/(?!writer)|rules)|graph\/(formats|\w+\.ts|symmetry\/permutation))/;
  assertEquals([...reached].filter((file) => !allowed.test(file)), []);
});

Deno.test("cop solve overwrites only a proof, and cop verify checks it", () =>
  inFolder(
    { "notes.txt": "keep", "p.json": projectText("tests/fixtures/proof_parts_v1.json") },
    async (cwd) => {
      const read = (name: string) => Deno.readTextFileSync(join(cwd, name));
      const [refused, solved] = await Promise.all([
        cli("cop solve petersen --proof notes.txt", { cwd }),
        cli("cop solve cycle:4 --zombies --json --proof p.json", { cwd }),
      ]);
      assertEquals([refused.code, refused.out, read("notes.txt")], [1, "", "keep"]);
      assertEquals([solved.code, JSON.parse(solved.out).copNumber], [0, 2]);
      const [passed, failed] = await Promise.all([
        cli("cop verify p.json --json", { cwd }),
        cli("cop verify -", { input: read("p.json").replace('"copNumber":2', '"copNumber":3') }),
      ]);
      const { graph6, rules, copNumber } = JSON.parse(passed.out);
      assertEquals([passed.code, graph6, rules, copNumber], [0, "Cl", "zombies", 2]);
      assertEquals([failed.code, failed.out], [1, ""]);
      assertMatch(failed.err, /stdin: copNumber should be 2/);
    },
  ));
