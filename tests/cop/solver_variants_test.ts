// The solver under every combination of variants, and the shortcuts that each declares sound.
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { bestLine } from "../../lib/cop/agents/best_line.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import type { Shortcut, Variant } from "../../lib/cop/rules/variant.ts";
import { blocksOf } from "../../lib/cop/solver/bounds/blocks.ts";
import { dismantle } from "../../lib/cop/solver/bounds/corners.ts";
import { greedyDominatingSet } from "../../lib/cop/solver/bounds/covers.ts";
import { girthBound } from "../../lib/cop/solver/bounds/local.ts";
import { findPosts } from "../../lib/cop/solver/bounds/posts.ts";
import { ifWithinLimits } from "../../lib/cop/solver/budget.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { PositionValues } from "../../lib/cop/solver/position_values.ts";
import { solveWith } from "../../lib/cop/solver/solve.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { components, hopsFrom } from "../../lib/graph/distances.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { plainCopNumber, PlainCops, type PlainRules } from "../reference/cop.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family, graphs, seeds } from "../support/properties.ts";
import { connected, glued, graphOf, knotty, trees } from "./bounds_graphs.ts";

const runner = new TableRunner();
const anyRules = fc.oneof(
  ruleOptions,
  ruleOptions,
  fc.constantFrom<PlainRules>({}, { lazy: true }),
);
const games = fc.tuple(fc.oneof(graphsAndDigraphs(1, 7), trees(4, 9)), between(1, 3), anyRules);

Deno.test("every variant's results match the plain solver's", () =>
  check(games, 150, ([graph, cops, rules]) => {
    const plain = new PlainCops(graph, cops, rules);
    const { captureTime, placement } = solveWith(runner, graph, { ...rules, cops });
    assertEquals(captureTime ?? Infinity, plain.captureTime);
    const team = placement?.map((name) => graph.indexOf(name));
    if (team) assertEquals([team.length, plain.turnsAfterPlacing(team)], [cops, captureTime]);
    assertEquals(solveWith(runner, graph, { ...rules, cops, decide: true }).copsWin, !!team);
    const copNumber = solveWith(runner, graph, { ...rules, decide: cops === 1 }).copNumber!;
    assertEquals(copNumber > 2 ? Infinity : copNumber, plainCopNumber(graph, rules, 2));
  }));

Deno.test("so does its throttling number", () =>
  check(fc.tuple(graphsAndDigraphs(1, 5), anyRules), 40, ([graph, rules]) => {
    let best = graph.order;
    for (let cops = 1; cops < best; cops++) {
      best = Math.min(best, cops + new PlainCops(graph, cops, rules).captureTime);
    }
    assertEquals(solveWith(runner, graph, { ...rules, throttle: true }).throttling, best);
  }));

Deno.test("every move of a best line is legal and perfect", async () => {
  const methods = new Set<string>();
  const searched = fc.tuple(knotty, fc.constant(2), fc.constantFrom({}, { lazy: true }));
  await check(fc.oneof(games, games, searched), 150, ([graph, cops, rules]) => {
    // On graphs this small, the search runs only if no table may.
    const tables = graph.order > 9 ? new TableRunner({ memory: 0 }) : runner;
    const solver = new CopSolver(graph, CopRules.of(rules), tables);
    const capture = ifWithinLimits(() => solver.capture(cops));
    if (!capture) return;
    for (const { witness } of capture.parts) methods.add(witness.method);
    const plain = new PlainCops(graph, cops, rules);
    const line = bestLine(solver, capture, runner);
    let left = capture.time;
    line.slice(1).forEach(({ side, cops: team, robber }, i) => {
      const before = line[i];
      if (side === "cop") {
        assert(plain.moves(before.cops, robber!).map(String).includes(String(team)));
        return assertEquals(plain.turnsAfterMove(team, robber!), left--);
      }
      const legal = i === 0 ? plain.robberStarts(team) : plain.robberMoves(team, before.robber!);
      assert(legal.includes(robber!));
      assertEquals(plain.turns(team, robber!), left);
    });
    assertEquals(left, 0);
  });
  assert(["table", "trees", "search", "corners", "domination"].every((m) => methods.has(m)));
});

Deno.test("every move from a position has the plain solver's value", () =>
  check(fc.tuple(games, seeds), 80, ([[graph, cops, rules], seed]) => {
    const plain = new PlainCops(graph, cops, rules);
    const team = plain.teams[seed % plain.teams.length];
    const starts = plain.robberStarts(team).filter((robber) => !plain.isCaught(team, robber));
    const robber = starts[(seed >> 10) % starts.length];
    if (robber === undefined) return;
    const values = new PositionValues(graph, CopRules.of(rules).for(graph), team, robber, runner);
    assertEquals(values.turnsToCapture(team, robber), plain.turns(team, robber));
    const rows = (moves: [readonly number[], number][]) =>
      new Set(moves.map(([to, turns]) => `${to.toSorted()}: ${turns}`));
    assertEquals(
      rows(values.copMoves(team, robber).map(({ cops, turns }) => [cops, turns])),
      rows(plain.moves(team, robber).map((to) => [to, plain.turnsAfterMove(to, robber)])),
    );
  }));

Deno.test("a variant that declares nothing is not assumed to gain from more cops", () => {
  const jealous: Variant = {
    name: "jealous",
    description: "",
    explain: () => "Two cops get in each other's way.",
    sound: {},
    extend: (Base) =>
      class extends Base {
        override isCaught(cops: readonly number[], robber: number) {
          return cops.length !== 2 && super.isCaught(cops, robber);
        }
      },
  };
  const rules = CopRules.of({ jealous: true } as PlainRules, [jealous]);
  const solver = new CopSolver(family("path:6"), rules, runner);
  assertEquals(solver.copNumber(), 1);
  assertEquals([1, 2, 3].map((cops) => solver.copsWin(cops)), [true, false, true]);
  assertEquals([1, 2, 3].map((cops) => solver.capture(cops)?.time), [3, undefined, 1]);
  assertEquals(solver.copNumber(), 1);
});

Deno.test("the graph with no vertices needs no cops under any rules", () => {
  for (const rules of [...COMBINATIONS, { directed: true }]) {
    const { copNumber, captureTime, throttling } = solveWith(runner, graphOf(0, []), {
      ...rules,
      throttle: true,
    });
    assertEquals([copNumber, captureTime, throttling], [0, 0, 0]);
  }
});

Deno.test("a line needs a table only of the robber's component", () => {
  const rings = [...Array(60).keys()].map((v) => [v, v % 10 === 9 ? v - 9 : v + 1]);
  const solver = new CopSolver(graphOf(60, rings), CopRules.of({ speed: 2 }), runner);
  const { cops, robber } = bestLine(solver, solver.capture(12)!, runner).at(-1)!;
  assert(cops.length === 12 && cops.includes(robber!));
});

type Claim = (graph: Graph, rules: PlainRules) => boolean;

/** 3 stands for 3 or more. */
const copNumber = (graph: Graph, rules: PlainRules) => Math.min(3, plainCopNumber(graph, rules, 2));
const timeOf = (graph: Graph, cops: number, rules: PlainRules) =>
  new PlainCops(graph, cops, rules).captureTime;
const mostOfBlocks = (graph: Graph, rules: PlainRules) =>
  Math.max(...blocksOf(graph).map((block) => copNumber(graph.induced(block), rules)));
const jointed = fc.tuple(connected(2, 5), connected(2, 5)).map((two) => glued(...two));
const whole = fc.oneof(connected(2, 8), fc.constantFrom("petersen", "cycle:6").map(family));

/** The theorems that some variant declares, each with the graphs that it is about. */
const CLAIMS: Partial<Record<Shortcut, [fc.Arbitrary<Graph>, Claim]>> = {
  corners: [whole, (g, r) => copNumber(g.induced(dismantle(g).core), r) === copNumber(g, r)],
  girth: [whole, (g, r) => girthBound(g) <= copNumber(g, r)],
  ordinaryLowerBound: [whole, (g, r) => copNumber(g, {}) <= copNumber(g, r)],
  domination: [connected(2, 6), (g, r) => {
    const team = greedyDominatingSet(g);
    return team.length > 3 || new PlainCops(g, team.length, r).turnsAfterPlacing(team) <= 1;
  }],
  occupation: [graphsAndDigraphs(1, 5), (g, r) => (timeOf(g, 2, r) === 0) === (g.order <= 2)],
  moreCops: [
    graphsAndDigraphs(2, 6),
    (g, r) => timeOf(g, 3, r) <= timeOf(g, 2, r) && timeOf(g, 2, r) <= timeOf(g, 1, r),
  ],
  components: [graphs(2, 8, { mostDegree: 2 }), (g, r) => {
    const sum = [...components(g)].reduce((all, part) => all + copNumber(g.induced(part), r), 0);
    return Math.min(3, sum) === copNumber(g, r);
  }],
  retracts: [jointed, (g, r) => mostOfBlocks(g, r) <= copNumber(g, r)],
  blocks: [jointed, (g, r) => copNumber(g, r) <= mostOfBlocks(g, r) + 1],
  posts: [whole, (g, r) => copNumber(g, r) <= findPosts(g, new Effort(Infinity)).length + 1],
  distances: [whole, (g, r) => {
    const plain = new PlainCops(g, 2, r);
    return plain.teams.every((team) =>
      plain.turnsAfterPlacing(team) >= Math.max(...hopsFrom(g, team))
    );
  }],
};

for (const [shortcut, [cases, holds]] of Object.entries(CLAIMS)) {
  Deno.test(`the shortcut "${shortcut}" holds wherever it is declared`, () => {
    const declared = fc.tuple(cases, ruleOptions)
      .filter(([graph, rules]) => CopRules.of(rules).allows(shortcut as Shortcut, graph));
    return check(declared, 25, ([graph, rules]) => assert(holds(graph, rules)));
  });
}
