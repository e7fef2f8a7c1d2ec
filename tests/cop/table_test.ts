import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { LimitError } from "../../lib/base/errors.ts";
import { Random } from "../../lib/base/random.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import type { Variant } from "../../lib/cop/rules/variant.ts";
import { PlainTable } from "../../lib/cop/solver/table/plain_table.ts";
import type { CaptureTable } from "../../lib/cop/solver/table/capture_table.ts";
import { candidatesForSymmetry } from "../../lib/cop/solver/table/layout/candidates.ts";
import { canAlwaysStay, TableGame } from "../../lib/cop/solver/table/layout/table_game.ts";
import { TableChoice, type TableGoal } from "../../lib/cop/solver/table/table_choice.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { openTable } from "../../lib/cop/solver/table/tables.ts";
import { copsWin, estimateTableCost, fastestCapture } from "../support/tables.ts";
import { Graph } from "../../lib/graph/graph.ts";
import { findSymmetry } from "../../lib/graph/symmetry/find_symmetry.ts";
import { PlainCops, type PlainRules } from "../reference/cop.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family, seeds } from "../support/properties.ts";

const runner = new TableRunner();
const { ORDINARY } = CopRules;

type Answers = Pick<CaptureTable, "turnsToCapture" | "turnsAfterPlacing"> & { time: number };

function referenceAnswers(graph: Graph, options: PlainRules, cops: number): Answers {
  const plain = new PlainCops(graph, cops, options);
  return {
    time: plain.captureTime,
    turnsToCapture: (team, robber) => plain.turns([...team], robber),
    turnsAfterPlacing: (team) => plain.turnsAfterPlacing([...team]),
  };
}

function tableAnswers(table: CaptureTable): Answers {
  const [best] = table.bestPlacements(1);
  return {
    time: best ? table.turnsAfterPlacing(best) : Infinity,
    turnsToCapture: (team, robber) => table.turnsToCapture(team, robber),
    turnsAfterPlacing: (team) => table.turnsAfterPlacing(team),
  };
}

/** Generates graphs with rotational symmetry, by repeating a few random arcs around a ring. */
function rotationalGraphs(maxOrder: number) {
  return fc.record({
    length: between(2, 6),
    width: between(1, 4),
    arcs: between(1, 8),
    isDirected: fc.boolean(),
    seed: seeds,
  }).filter(({ length, width }) => length * width <= maxOrder).map((ring) => {
    const random = new Random(ring.seed);
    const order = ring.length * ring.width;
    const arcs = new Map<string, number[]>();
    for (let i = 0; i < ring.arcs; i++) {
      const ends = [random.below(order), random.below(order)];
      for (let turn = 0; turn < order && ends[0] !== ends[1]; turn += ring.width) {
        const arc = ends.map((end) => (end + turn) % order);
        arcs.set((ring.isDirected ? arc : arc.toSorted()).join(), arc);
      }
    }
    const ends = Int32Array.from([...arcs.values()].flat());
    const graph = new Graph(order, ends, undefined, undefined, ring.isDirected);
    return Object.assign(graph, { [fc.toStringMethod]: () => JSON.stringify(ring) });
  });
}

function allLayouts(graph: Graph, rules: CopRules, cops: number) {
  return candidatesForSymmetry(findSymmetry(graph), new TableGame(graph, rules, cops));
}

/** Compares every layout and goal with `expected`, on the positions of some random teams. */
function assertLayoutsMatch(graph: Graph, options: PlainRules, cops: number, expected: Answers) {
  const rules = CopRules.of(options);
  const random = new Random(cops);
  for (const candidate of allLayouts(graph, rules, cops)) {
    const label = JSON.stringify([options, candidate.shape]);
    const choice = (goal: TableGoal) => new TableChoice({ graph, rules, cops, goal }, candidate);
    if (canAlwaysStay(rules) && !candidate.shape.usesSymmetry) {
      const inPlace = new TableChoice({ graph, rules, cops, goal: "decide" }, candidate, {
        isInPlace: true,
      });
      assertEquals(inPlace.fastestCapture(runner) !== null, expected.time < Infinity, label);
    }
    const capture = choice("time").fastestCapture(runner);
    assertEquals(capture?.time ?? Infinity, expected.time, label);
    if (capture) assertEquals(expected.turnsAfterPlacing(capture.placement), expected.time, label);

    const table = choice("play").open(runner);
    const times = table.bestPlacements(5).map((team) => expected.turnsAfterPlacing(team));
    assertEquals(times[0] ?? Infinity, expected.time, label);
    assertEquals(times, times.filter(Number.isFinite).sort((a, b) => a - b), label);
    for (let i = 0; i < 20; i++) {
      const team = Array.from({ length: cops }, () => random.below(graph.order));
      const starts = rules.createChase(graph).robberStarts(team);
      assertEquals(
        starts.map((robber) => table.turnsToCapture(team, robber)),
        starts.map((robber) => expected.turnsToCapture(team, robber)),
        `${label} ${team}`,
      );
      assertEquals(table.turnsAfterPlacing(team), expected.turnsAfterPlacing(team), label);
    }
  }
}

function matchesReference([graph, options, cops]: [Graph, PlainRules, number]) {
  assertLayoutsMatch(graph, options, cops, referenceAnswers(graph, options, cops));
}

Deno.test("every layout matches the reference, under any rules", async () => {
  await check(fc.tuple(graphsAndDigraphs(1, 7), ruleOptions, between(1, 3)), 60, matchesReference);
  await check(fc.tuple(rotationalGraphs(16), ruleOptions, between(1, 2)), 80, matchesReference);
  await check(fc.tuple(rotationalGraphs(8), ruleOptions, fc.constant(3)), 10, matchesReference);
});

Deno.test("every layout matches the plain solver, in each combination of variants", () => {
  const games = [["gp:6,2", 2], ["grid:3x4", 2], ["cycle:7", 3], ["grid:2x3", 3]] as const;
  COMBINATIONS.forEach((options, i) => {
    const [spec, cops] = games[(i + Math.floor(i / games.length)) % games.length];
    const graph = family(spec);
    assertLayoutsMatch(
      graph,
      options,
      cops,
      tableAnswers(new PlainTable(graph, CopRules.of(options), cops)),
    );
  });
});

Deno.test("every layout matches the plain solver with rows of 8, 16 or more bytes", async () => {
  const orders = fc.noBias(fc.constantFrom(32, 64, 128));
  const wide = orders.chain((order) => graphsAndDigraphs(order - 1, order + 1));
  await check(fc.tuple(wide, ruleOptions.filter(({ speed }) => !speed)), 5, ([graph, options]) => {
    assertLayoutsMatch(
      graph,
      options,
      1,
      tableAnswers(new PlainTable(graph, CopRules.of(options), 1)),
    );
  });
});

Deno.test("with more cops and wider rows, every layout matches the one without symmetry", async () => {
  const games = fc.noBias(fc.constantFrom<[string, number]>(
    ["hypercube:4", 5],
    ["cycle:12", 6],
    ["dodecahedron", 4],
    ["torus:5x6", 3],
    ["gp:33,4", 2],
    ["grid:9x15", 2],
    ["torus:3x50", 2],
  ));
  await check(fc.tuple(games, ruleOptions), 10, ([[spec, cops], options]) => {
    const [graph, rules] = [family(spec), CopRules.of(options)];
    const [plain] = allLayouts(graph, rules, cops);
    const table = new TableChoice({ graph, rules, cops, goal: "play" }, plain).open(runner);
    assertLayoutsMatch(graph, options, cops, tableAnswers(table));
  });
});

Deno.test("tables give the known capture times of shuffled graphs", () => {
  const known = [
    ["torus:14x14", 3, 10],
    ["hypercube:6", 4, 3],
    ["gp:25,7", 4, 4],
    ["grid:17x17", 2, 16],
    ["gp:25,7", 3, undefined],
  ] as const;
  for (const [spec, cops, time] of known) {
    const ordered = family(spec);
    const graph = ordered.induced(new Random(cops).shuffled(Array(ordered.order).keys()));
    assertEquals(fastestCapture(graph, ORDINARY, cops, runner)?.time, time, spec);
  }
});

Deno.test("symmetry makes a table smaller, and a table that does not fit is rejected", () => {
  const small = new TableRunner({ memory: 2 ** 24 });
  assert(copsWin(family("torus:12x12"), ORDINARY, 3, small));
  const graph = family("random:200,0.03");
  assert(estimateTableCost(graph, ORDINARY, 3, "decide").bytes > 2 ** 24);
  assertThrows(() => copsWin(graph, ORDINARY, 3, small), LimitError, "3 cops on 200 vertices");
});

Deno.test("the plain layout is preferred if symmetry needs a link for each pair of twins", () => {
  const hubs = 30;
  const ends = Array.from(
    { length: 8 * hubs },
    (_, v) => v < hubs ? [v, v + 1] : [v % hubs, v + 1],
  );
  const graph = new Graph(8 * hubs + 1, Int32Array.from(ends.flat()));
  const [plain, ...others] = allLayouts(graph, ORDINARY, 2);
  assert(others.length > 0 && others.every(({ work }) => work > plain.work));
});

Deno.test("a table stops when it exceeds its work limit", () => {
  const graph = family("cycle:40");
  const { work } = estimateTableCost(graph, ORDINARY, 2, "play");
  assertThrows(() => openTable(graph, ORDINARY, 2, runner, 5 * work), LimitError, "more work");
  assertEquals(tableAnswers(openTable(graph, ORDINARY, 2, runner, 50 * work)).time, 10);
});

Deno.test("a variant that the kernel does not support uses the plain solver", () => {
  const frozen: Variant = {
    name: "frozen",
    description: "the robber cannot move",
    explain: () => "The robber cannot move.",
    sound: {},
    extend: (Base) =>
      class extends Base {
        protected override robberReach(_cops: readonly number[], from: number) {
          return [from];
        }
      },
  };
  const rules = CopRules.of({ frozen: true } as object, [frozen]);
  assert(copsWin(family("cycle:8"), rules, 1, runner));
  assertEquals(fastestCapture(family("cycle:8"), rules, 1, runner)?.time, 4);
});
