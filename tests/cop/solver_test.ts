import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { solveQuickly } from "../../lib/cop/solver/quick_solution.ts";
import { catchLimitError } from "../../lib/cop/solver/budget.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import type { NumberRange } from "../../lib/cop/solver/solution.ts";
import { UnsolvedError } from "../../lib/cop/solver/unsolved.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { type CopSolveOptions, LimitError, solveCop } from "../../lib/mod.ts";
import { plainCopNumber, PlainCops } from "../reference/cop.ts";
import { between, check, family, graphs } from "../support/properties.ts";
import { glued, multiCopGraphs, planarMap, shuffled, trees } from "./bounds_graphs.ts";

function assertMatchesReference([graph, cops, lazy]: [Graph, number, boolean]) {
  const plain = new PlainCops(graph, cops, lazy);
  const { copsWin, captureTime, placement } = solveCop(graph, { cops, lazy });
  assertEquals(captureTime ?? Infinity, plain.captureTime);
  assertEquals(copsWin, plain.captureTime < Infinity);
  assertEquals(solveCop(graph, { cops, lazy, decide: true }).copsWin, copsWin);
  if (!copsWin) return assertEquals(placement, null);
  assertEquals(placement!.length, cops);
  assertEquals(plain.turnsAfterPlacing(placement!.map((name) => graph.indexOf(name))), captureTime);
}

Deno.test("capture times and placements match the plain solver", async () => {
  await check(fc.tuple(graphs(1, 11), between(1, 3), fc.boolean()), 80, assertMatchesReference);
  await check(
    fc.tuple(graphs(3, 7, { mostDegree: 2 }), fc.constant(4), fc.boolean()),
    15,
    assertMatchesReference,
  );
});

Deno.test("cop numbers match, with shortcuts and without", async () => {
  await check(fc.tuple(graphs(1, 10), fc.boolean()), 60, ([graph, lazy]) => {
    const { copNumber } = solveCop(graph, { lazy });
    assertEquals(copNumber! > 3 ? Infinity : copNumber, plainCopNumber(graph, lazy, 3));
    assertEquals(solveCop(graph, { lazy, decide: true }).copNumber, copNumber);
  });
});

Deno.test("throttling is the minimum sum of cops and capture time", async () => {
  await check(fc.tuple(fc.oneof(graphs(1, 7), trees(2, 10)), fc.boolean()), 40, ([graph, lazy]) => {
    let best = graph.order;
    for (let cops = 1; cops + 1 < best; cops++) {
      best = Math.min(best, cops + new PlainCops(graph, cops, lazy).captureTime);
    }
    assertEquals(solveCop(graph, { lazy, throttle: true }).throttling, best);
  });
});

Deno.test("published cop numbers and capture times", () => {
  for (
    const [spec, copNumber, captureTime] of [
      ["petersen", 3, 1],
      ["dodecahedron", 3, 3],
      ["robertson", 4, 2],
      ["gp:25,7", 4, 4],
      ["hypercube:6", 4, 3],
      ["torus:10x10", 3, 7],
      ["grid:20x20", 2, 19],
      ["grid:5x8", 2, 5],
      ["path:9", 1, 4],
    ] as const
  ) {
    const solution = solveCop(family(spec));
    assertEquals([spec, solution.copNumber, solution.captureTime], [spec, copNumber, captureTime]);
  }
  assertEquals([false, true].map((lazy) => solveCop(family("rook:3x3"), { lazy }).copNumber), [
    2,
    3,
  ]);
});

Deno.test("bounds alone decide these, and the result says which", () => {
  const cases: [Graph, number, string, string][] = [
    [family("hoffman-singleton"), 7, "girth", "domination"],
    [family("tree:10000"), 1, "trivial", "corners"],
    [shuffled(family("cycle:5000"), 1), 2, "corners", "guarding"],
    [shuffled(family("grid:40x50"), 1), 2, "corners", "guarding"],
    [shuffled(family("plane:5"), 1), 6, "girth", "search"],
    [shuffled(family("hypercube:8"), 1), 5, "local", "product"],
    [shuffled(family("torus:30x31"), 1), 3, "local", "product"],
    [glued(family("dodecahedron"), planarMap(500, 1)), 3, "local", "guarding"],
  ];
  for (const [graph, ...expected] of cases) {
    const { copNumber, method } = solveCop(graph, { decide: true, memory: 0 });
    assertEquals([copNumber, method.lower, method.upper], expected);
  }
});

Deno.test("two cops catch a robber on any cycle, even if they are lazy or he is fast", () => {
  for (const rules of [{ lazy: true }, { speed: Infinity }]) {
    const { copNumber, method } = solveCop(family("cycle:5000"), { ...rules, decide: true });
    assertEquals([copNumber, method.upper], [2, "posts"]);
  }
});

Deno.test("tables of the blocks solve a graph whose own table is too large", () => {
  const options = { decide: true, memory: 2 ** 20 };
  const chain = (...specs: string[]) => specs.map((spec) => family(spec)).reduce(glued);
  assertEquals(solveCop(chain("gp:25,7", "cycle:900"), { ...options, cops: 3 }).method, {
    lower: "retract",
  });
  const rings = solveCop(chain(...Array(40).fill("cycle:20")), { ...options, cops: 3, lazy: true });
  assertEquals(rings.method, { upper: "blocks" });
});

Deno.test("comparisons with the cop number and the quick solution are correct", () =>
  check(fc.tuple(fc.oneof(graphs(1, 12), multiCopGraphs), between(1, 4)), 60, ([graph, cops]) => {
    const copNumber = solveCop(graph).copNumber!;
    assertEquals(new CopSolver(graph).needsAtMost(cops), copNumber <= cops);
    assertEquals(new CopSolver(graph).needsAtLeast(cops), copNumber >= cops);
    const { lower, upper, copsWin, captureTime } = solveQuickly(graph, CopRules.ORDINARY, cops);
    assertEquals([lower, upper, copsWin], [copNumber, copNumber, copNumber <= cops]);
    assertEquals(captureTime ?? null, solveCop(graph, { cops }).captureTime);
  }));

Deno.test("with no memory for tables, the values found and the bounds on the rest are correct", async () => {
  const boundedKeys = new Set<string>();
  const cases = fc.oneof(graphs(1, 14, { mostDegree: 2 }), multiCopGraphs);
  await check(fc.tuple(cases, fc.boolean()), 60, ([graph, lazy]) => {
    const expected = solveCop(graph, { lazy, throttle: true });
    const outcome = catchLimitError(() => solveCop(graph, { lazy, throttle: true, memory: 0 }));
    const found = outcome instanceof UnsolvedError ? outcome.found : { ...outcome, unresolved: {} };
    for (const key of ["copNumber", "captureTime", "throttling"] as const) {
      const range = (found.unresolved as Record<string, NumberRange>)[key];
      if (key in found) assertEquals(Reflect.get(found, key), expected[key]);
      if (!range) continue;
      boundedKeys.add(key);
      assert(range.atLeast <= expected[key]! && expected[key]! <= (range.atMost ?? Infinity));
    }
  });
  assertEquals(boundedKeys.size, 3);
});

Deno.test("a limit error gives the limit, what was found, and bounds on the rest", () => {
  const errorFor = (spec: string, options: CopSolveOptions) =>
    String(catchLimitError(() => solveCop(family(spec), { ...options, memory: 0 })));
  assertStringIncludes(
    errorFor("grid:70x70", {}),
    "more than the memory limit of 0 bytes; the cop number is 2; the capture time is at least ",
  );
  assertStringIncludes(errorFor("gp:25,7", {}), "; the cop number is at least 3 and at most ");
  assertStringIncludes(
    errorFor("king:20x20", { throttle: true }),
    "; the cop number is 1; the capture time is 10; the throttling number is at least ",
  );
  assertThrows(() => solveCop(family("path:3"), { cops: 500 }), LimitError, "too many cops");
});
