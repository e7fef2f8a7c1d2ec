// Tests the methods for surrounding and throttling on graphs whose tables are too large.
import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { InputError } from "../../lib/base/errors.ts";
import { bestLine } from "../../lib/cop/agents/best_line.ts";
import { verifyProof } from "../../lib/cop/proof/checker/verify.ts";
import { buildProofText } from "../../lib/cop/proof/writer/write_proof.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { splitsIntoTrees } from "../../lib/cop/solver/bounds/forest_covers.ts";
import { findMatchingStrategy } from "../../lib/cop/solver/bounds/matching.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { solveCop } from "../../lib/cop/solver/solve.ts";
import { PlainTable } from "../../lib/cop/solver/table/plain_table.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { NoAnswer } from "../../lib/cop/solver/unsolved.ts";
import { hopsFrom } from "../../lib/graph/distances.ts";
import { PlainCops } from "../reference/cop.ts";
import { cli } from "../support/cli.ts";
import { between, check, family, graphs, seeds } from "../support/properties.ts";
import { connected, glued, graphOf, shuffled, trees } from "./bounds_graphs.ts";
import { checkLowerWitness, checkUpperWitness } from "./proofs.ts";

const SURROUND = CopRules.of({ surround: true });
const runnerWithoutMemory = new TableRunner({ memory: 0 });

function completeBipartite(left: number, right: number) {
  const edges = Array.from(
    { length: left * right },
    (_, i) => [i % left, left + Math.floor(i / left)],
  );
  return graphOf(left + right, edges);
}

Deno.test("large surrounding games are solved and proved without a table", () => {
  const cases = [
    [family("complete:40"), 39],
    [completeBipartite(30, 20), 20],
    [completeBipartite(1, 3000), 1],
    [family("paley:29"), 14],
    [family("rook:5x5"), 8],
    [family("path:3000"), 2],
    [family("tree:3000"), 2],
    [family("cycle:3000"), 2],
  ] as const;
  for (const [graph, copNumber] of cases) {
    const solver = new CopSolver(shuffled(graph, 1), SURROUND, runnerWithoutMemory);
    assertEquals(verifyProof(buildProofText(solver, runnerWithoutMemory)).copNumber, copNumber);
  }
});

Deno.test("surrounding results found without a table match the plain solver's", async () => {
  const methods = new Set<string>();
  const regular = fc.constantFrom("cycle:5", "cycle:7", "gp:3,1").map((spec) => family(spec));
  const others = fc.constantFrom({}, {}, {}, { lazy: true }, { active: true }, { speed: 2 });
  await check(
    fc.tuple(fc.oneof(graphs(4, 7), regular), between(2, 4), others),
    60,
    ([graph, cops, other]) => {
      const options = { ...other, surround: true };
      const solver = new CopSolver(graph, CopRules.of(options), runnerWithoutMemory);
      const plain = new PlainCops(graph, cops, options);
      const copsWin = solver.tryCopsWin(cops);
      if (copsWin instanceof NoAnswer) return;
      assertEquals(copsWin, plain.captureTime < Infinity);
      const capture = solver.tryCapture(cops);
      if (!capture || capture instanceof NoAnswer) return;
      for (const { witness } of capture.parts) methods.add(witness.method);
      assertEquals(capture.time, plain.captureTime);
      assertEquals(plain.turnsAfterPlacing(capture.placement), capture.time);
    },
  );
  assert(methods.has("cover") && methods.has("matching"));
});

Deno.test("a matching strategy passes the proof checker", async () => {
  let found = 0;
  await check(graphs(6, 16, { mostDegree: 12 }), 100, (graph) => {
    const cops = new CopSolver(graph, SURROUND).lower;
    const strategy = findMatchingStrategy(graph, cops, new Effort(Infinity));
    if (!strategy) return;
    if (graph.maxDegree > cops) found++;
    const moves = strategy.moves.map(({ robber, from, to }) => [robber, ...from, ...to]);
    const witness = { kind: "strategy", automorphisms: [], start: strategy.placement, moves };
    assertEquals(checkUpperWitness(witness, graph, SURROUND), cops);
  });
  assert(found > 10);
});

Deno.test("the checker refuses false witnesses about surrounding", () => {
  const path = family("path:4");
  const degrees = (...safe: number[]) => ({ kind: "degrees", safe });
  const pursuit = { kind: "pursuit", posts: [] };
  checkLowerWitness(degrees(1, 2), 1, path, SURROUND);
  assertEquals(checkUpperWitness(pursuit, path, SURROUND), 2);
  const forgeries = [
    () => checkLowerWitness(degrees(1, 2), 1, path),
    () => checkLowerWitness(degrees(1, 2), 1, path, CopRules.parse("active surround")),
    () => checkLowerWitness(degrees(0, 1), 1, path, SURROUND),
    () => checkLowerWitness(degrees(1), 1, path, SURROUND),
    () => checkUpperWitness(pursuit, path, CopRules.parse("zombies surround")),
    () => checkUpperWitness(pursuit, family("complete:4"), SURROUND),
    () => checkUpperWitness(pursuit, graphOf(4, [[0, 1], [2, 3]]), SURROUND),
  ];
  for (const forgery of forgeries) assertThrows(forgery, InputError);
});

const cycles = between(4, 24).map((order) => family(`cycle:${order}`));
const cyclesWithTrees = fc.tuple(cycles, trees(1, 4)).map((two) => glued(...two));

Deno.test("cops who split a graph into trees capture in the radius of their placement", async () => {
  let found = 0;
  await check(
    fc.tuple(fc.oneof(cyclesWithTrees, connected(5, 10, 1)), seeds),
    80,
    ([graph, seed]) => {
      const placement = [seed % graph.order, (seed >> 10) % graph.order];
      if (!splitsIntoTrees(graph, placement)) return;
      if (graph.size >= graph.order) found++;
      const radius = Math.max(...hopsFrom(graph, placement));
      assertEquals(new PlainCops(graph, 2).turnsAfterPlacing(placement), radius);
    },
  );
  assert(found > 10);
});

Deno.test("a capture by splitting is a fastest one, and its line is perfect", async () => {
  let found = 0;
  await check(fc.tuple(cyclesWithTrees, seeds), 40, ([built, seed]) => {
    const graph = shuffled(built, seed);
    const cops = 2;
    const solver = new CopSolver(graph, CopRules.ORDINARY, runnerWithoutMemory);
    const capture = solver.tryCapture(cops);
    if (capture instanceof NoAnswer || capture?.parts[0]?.witness.method !== "split") return;
    found++;
    const plain = new PlainTable(graph, CopRules.ORDINARY, cops);
    assertEquals(capture.time, plain.findCapture()!.time);
    const robberSteps = bestLine(solver, capture, runnerWithoutMemory)
      .filter(({ side }) => side === "robber");
    assertEquals(
      robberSteps.map((step) => plain.turnsToCapture(step.cops, step.robber!)),
      Array.from({ length: capture.time }, (_, turn) => capture.time - turn),
    );
  });
  assert(found > 0);
});

Deno.test("the throttling number of a long cycle needs no table", () => {
  for (const order of [30, 200, 201, 5000]) {
    // Each of K cops is within R edges of 2R + 1 vertices.
    const sums = Array.from({ length: order }, (_, r) => r + Math.ceil(order / (2 * r + 1)));
    const graph = shuffled(family(`cycle:${order}`), order);
    assertEquals(solveCop(graph, { throttle: true, memory: 0 }).throttling, Math.min(...sums));
  }
});

Deno.test("a large surrounding game can be played, and its puzzle is refused", async () => {
  const game = await cli("cop complete:35 --surround --cops 34 --play none");
  assertStringIncludes(game.out, "The cops win.");
  const puzzle = await cli("cop puzzle complete:35 --surround --seed 1");
  assertEquals(puzzle.code, 1);
  assertStringIncludes(puzzle.err, "would take too long or too much memory");
});
