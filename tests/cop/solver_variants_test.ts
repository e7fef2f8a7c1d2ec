// Tests the solver, each of its methods and each shortcut under every combination of variants.
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Effort } from "../../lib/base/effort.ts";
import { LimitError } from "../../lib/base/errors.ts";
import { bestLine } from "../../lib/cop/agents/best_line.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { type Shortcut, SHORTCUTS, type Variant } from "../../lib/cop/rules/variant.ts";
import { findBlocks } from "../../lib/cop/solver/bounds/blocks.ts";
import { dismantle } from "../../lib/cop/solver/bounds/corners.ts";
import { greedyDominatingSet, padTeam } from "../../lib/cop/solver/bounds/covers.ts";
import { ForestCovers } from "../../lib/cop/solver/bounds/forest_covers.ts";
import { planGuarding } from "../../lib/cop/solver/bounds/guarding.ts";
import { girthBound } from "../../lib/cop/solver/bounds/local.ts";
import { findPosts } from "../../lib/cop/solver/bounds/posts.ts";
import { factorize, productBound } from "../../lib/cop/solver/bounds/products.ts";
import { findShortWin } from "../../lib/cop/solver/bounds/short_win.ts";
import {
  findPursuitPosts,
  findSafeSet,
  findVertexCover,
} from "../../lib/cop/solver/bounds/surround.ts";
import { Budget } from "../../lib/cop/solver/budget.ts";
import { Component } from "../../lib/cop/solver/component.ts";
import { ComponentSolver } from "../../lib/cop/solver/component_solver.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { METHODS } from "../../lib/cop/solver/methods.ts";
import { PlainTable } from "../../lib/cop/solver/table/plain_table.ts";
import { PositionValues } from "../../lib/cop/solver/position_values.ts";
import { Query } from "../../lib/cop/solver/query.ts";
import { type CopSolveOptions, trySolve } from "../../lib/cop/solver/solve.ts";
import { TableRunner } from "../../lib/cop/solver/table/table_runner.ts";
import { NoAnswer } from "../../lib/cop/solver/unsolved.ts";
import { components, hopsFrom } from "../../lib/graph/distances.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { findSymmetry } from "../../lib/graph/symmetry/find_symmetry.ts";
import { plainCopNumber, PlainCops, type PlainRules } from "../reference/cop.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { between, check, family, graphs, seeds } from "../support/properties.ts";
import {
  cartesianProduct,
  connected,
  glued,
  graphOf,
  multiCopGraphs,
  trees,
} from "./bounds_graphs.ts";

const runner = new TableRunner();
const runnerWithoutMemory = new TableRunner({ memory: 0 });

function solve(graph: Graph, options: CopSolveOptions) {
  const board = options.directed ? graph.asDirected() : graph;
  return solveOrThrow(new CopSolver(board, CopRules.of(options), runner), options);
}

const anyRules = fc.oneof(
  ruleOptions,
  ruleOptions,
  fc.constantFrom<PlainRules>({}, { lazy: true }),
);
const games = fc.tuple(fc.oneof(graphsAndDigraphs(1, 7), trees(4, 9)), between(1, 3), anyRules);

Deno.test("every variant's results match the plain solver's", () =>
  check(games, 150, ([graph, cops, rules]) => {
    const plain = new PlainCops(graph, cops, rules);
    const { captureTime, placement } = solve(graph, { ...rules, cops });
    assertEquals(captureTime ?? Infinity, plain.captureTime);
    const team = placement?.map((name) => graph.indexOf(name));
    if (team) assertEquals([team.length, plain.turnsAfterPlacing(team)], [cops, captureTime]);
    assertEquals(solve(graph, { ...rules, cops, decide: true }).copsWin, !!team);
    const copNumber = solve(graph, { ...rules, decide: cops === 1 }).copNumber!;
    assertEquals(copNumber > 2 ? Infinity : copNumber, plainCopNumber(graph, rules, 2));
  }));

Deno.test("every variant's throttling number matches the plain solver's", () =>
  check(fc.tuple(graphsAndDigraphs(1, 5), anyRules), 40, ([graph, rules]) => {
    let best = graph.order;
    for (let cops = 1; cops < best; cops++) {
      best = Math.min(best, cops + new PlainCops(graph, cops, rules).captureTime);
    }
    assertEquals(solve(graph, { ...rules, throttle: true }).throttling, best);
  }));

Deno.test("every move of a best line is legal and perfect", async () => {
  const methods = new Set<string>();
  const searched = fc.tuple(multiCopGraphs, fc.constant(2), fc.constantFrom({}, { lazy: true }));
  await check(fc.oneof(games, games, searched), 150, ([graph, cops, rules]) => {
    // On graphs this small, the short search runs only if there is no memory for a table.
    const tables = graph.order > 9 ? runnerWithoutMemory : runner;
    const solver = new CopSolver(graph, CopRules.of(rules), tables);
    const capture = solver.tryCapture(cops);
    if (!capture || capture instanceof NoAnswer) return;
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
    const values = new PositionValues(
      graph,
      CopRules.of(rules).forGraph(graph),
      team,
      robber,
      runner,
    );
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
    const { copNumber, captureTime, throttling } = solve(graphOf(0, []), {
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

Deno.test("rules with a state of their own get bounds, and are refused a table by name", () => {
  const hidden: Variant = {
    name: "hidden",
    description: "",
    explain: () => "The cops cannot see the robber.",
    sound: { ordinaryLowerBound: "The cops know less." },
    state: () => ({ initial: {}, afterMove: (_before, after) => after }),
    extend: (Base) => Base,
  };
  const rules = CopRules.of({ hidden: true } as PlainRules, [hidden]);
  const graph = family("petersen");
  const message = 'no table supports the rules "hidden"';
  assertThrows(
    () => solveOrThrow(new CopSolver(graph, rules, runner), {}),
    LimitError,
    `${message}; the cop number is at least 3 and at most 10`,
  );
  assertThrows(() => new PositionValues(graph, rules, [0], 1, runner), LimitError, message);
});

const unlimited = () => new Effort(Infinity);
/** Returns the cop number, or 3 if it is larger. */
const copNumber = (graph: Graph, rules: PlainRules) => Math.min(3, plainCopNumber(graph, rules, 2));
const captureTime = (graph: Graph, cops: number, rules: PlainRules) =>
  new PlainCops(graph, cops, rules).captureTime;
const maxOverBlocks = (graph: Graph, rules: PlainRules) =>
  Math.max(...findBlocks(graph).map((block) => copNumber(graph.induced(block), rules)));

const families = (...specs: string[]) => specs.map((spec) => family(spec));
const withCutVertex = fc.tuple(connected(2, 5), connected(2, 5)).map((two) => glued(...two));
const products = fc.tuple(trees(2, 3), connected(2, 4)).map((two) => cartesianProduct(...two));
/** On these graphs, the cop number or the capture time differs between many of the variants. */
const EXAMPLES = [
  ...families("path:5", "cycle:4", "cycle:5", "cycle:9", "complete:4", "hypercube:3", "petersen"),
  ...families("rook:3x3", "king:3x4", "grid:4x4"),
  glued(family("cycle:5"), family("cycle:6")),
  // One active cop wins on this square joined to a triangle, but loses on the square alone.
  graphOf(7, [[0, 1], [1, 2], [2, 3], [3, 0], [1, 4], [4, 5], [5, 6], [6, 4]]),
];

/** The statement of a shortcut as a test. */
interface Claim {
  readonly graphs: fc.Arbitrary<Graph>;
  /** Graphs that are tried under every single variant. The default is `EXAMPLES`. */
  readonly examples?: readonly Graph[];
  holds(graph: Graph, rules: PlainRules): boolean;
}

const CLAIMS: Record<Shortcut, Claim> = {
  corners: {
    graphs: connected(2, 8),
    holds(graph, rules) {
      const { core, captureTime: time } = dismantle(graph);
      return copNumber(graph.induced(core), rules) === copNumber(graph, rules) &&
        captureTime(graph, 1, rules) === (time ?? Infinity);
    },
  },
  girth: {
    graphs: connected(2, 8),
    holds: (graph, rules) => girthBound(graph) <= copNumber(graph, rules),
  },
  ordinaryLowerBound: {
    graphs: connected(2, 8),
    holds: (graph, rules) => copNumber(graph, {}) <= copNumber(graph, rules),
  },
  domination: {
    graphs: connected(2, 6),
    examples: families("path:5", "cycle:6", "complete:4"),
    holds(graph, rules) {
      const team = greedyDominatingSet(graph);
      return team.length > 3 ||
        new PlainCops(graph, team.length, rules).turnsAfterPlacing(team) <= 1;
    },
  },
  occupation: {
    graphs: graphsAndDigraphs(1, 5),
    holds: (graph, rules) => (captureTime(graph, 2, rules) === 0) === (graph.order <= 2),
  },
  moreCops: {
    graphs: graphsAndDigraphs(2, 6),
    examples: families("path:5", "cycle:5"),
    holds(graph, rules) {
      const [one, two, three] = [1, 2, 3].map((cops) => captureTime(graph, cops, rules));
      return three <= two && two <= one;
    },
  },
  components: {
    graphs: graphs(2, 8, { mostDegree: 2 }),
    examples: [graphOf(3, [[0, 1]]), graphOf(5, [[0, 1], [2, 3], [3, 4]])],
    holds(graph, rules) {
      const copNumbers = [...components(graph)].map((part) =>
        copNumber(graph.induced(part), rules)
      );
      return Math.min(3, copNumbers.reduce((a, b) => a + b)) === copNumber(graph, rules);
    },
  },
  retracts: {
    graphs: withCutVertex,
    holds: (graph, rules) => maxOverBlocks(graph, rules) <= copNumber(graph, rules),
  },
  blocks: {
    graphs: withCutVertex,
    holds: (graph, rules) => copNumber(graph, rules) <= maxOverBlocks(graph, rules) + 1,
  },
  products: {
    graphs: products,
    holds(graph, rules) {
      const factors = factorize(graph, unlimited())?.map(({ layer }) => graph.induced(layer));
      if (!factors) return true;
      return copNumber(graph, rules) <= productBound(factors, (other) => copNumber(other, rules));
    },
  },
  guarding: {
    graphs: connected(2, 8),
    holds(graph, rules) {
      const plan = planGuarding(graph, 2, unlimited());
      return !plan || copNumber(graph, rules) <= plan.cops;
    },
  },
  posts: {
    graphs: connected(2, 8),
    holds: (graph, rules) => copNumber(graph, rules) <= findPosts(graph, unlimited()).length + 1,
  },
  shortSearch: {
    graphs: connected(2, 8),
    holds(graph, rules) {
      const { maxCopsMoved } = CopRules.of(rules).createChase(graph);
      const plain = new PlainCops(graph, 2, rules);
      return [2, 3].every((turns) => {
        const win = findShortWin(graph, { cops: 2, maxCopsMoved, turns }, unlimited());
        return !win || plain.turnsAfterPlacing(win.placement) <= turns;
      });
    },
  },
  distances: {
    graphs: connected(2, 8),
    holds(graph, rules) {
      const plain = new PlainCops(graph, 2, rules);
      const radius = (team: number[]) => Math.max(...hopsFrom(graph, team));
      return plain.teams.every((team) => plain.turnsAfterPlacing(team) >= radius(team));
    },
  },
  trees: {
    graphs: trees(2, 9),
    examples: families("path:9", "path:14", "tree:14"),
    holds: (tree, rules) =>
      [1, 2].every((cops) =>
        captureTime(tree, cops, rules) === new ForestCovers(tree).minRadius(cops)
      ),
  },
  degrees: {
    graphs: graphs(2, 7),
    holds(graph, rules) {
      const surround = { ...rules, surround: true };
      const { cops } = findSafeSet(graph, CopRules.of(surround).properties);
      return Math.min(3, cops) <= copNumber(graph, surround);
    },
  },
  vertexCover: {
    graphs: graphs(2, 6, { mostDegree: 2 }),
    examples: families("path:5", "path:6", "cycle:4", "complete:4"),
    holds: (graph, rules) =>
      (captureTime(graph, 2, { ...rules, surround: true }) === 0) ===
        (findVertexCover(graph, 2, unlimited()) !== null),
  },
  pursuit: {
    graphs: fc.oneof(trees(2, 9), connected(3, 7, 1)),
    examples: families("path:7", "cycle:3", "cycle:9", "tree:9"),
    holds(graph, rules) {
      const cops = findPursuitPosts(graph, unlimited())!.length + 2;
      return captureTime(graph, cops, { ...rules, surround: true }) < Infinity;
    },
  },
  // This uses the real rules, because the reference solver treats all vertices alike by design.
  symmetry: {
    graphs: graphsAndDigraphs(2, 6),
    examples: families("path:5", "cycle:6"),
    holds(graph, rules) {
      const table = new PlainTable(graph, CopRules.of(rules).forGraph(graph), 1);
      const vertices = [...Array(graph.order).keys()];
      const positions = vertices.flatMap((cop) => vertices.map((robber) => [cop, robber]));
      return findSymmetry(graph).generators.every((image) =>
        positions.every(([cop, robber]) =>
          table.turnsToCapture([cop], robber) === table.turnsToCapture([image[cop]], image[robber])
        )
      );
    },
  },
};

const SINGLE_VARIANTS = COMBINATIONS.filter((rules) => Object.keys(rules).length === 1);

for (const shortcut of Object.keys(SHORTCUTS) as Shortcut[]) {
  Deno.test(`the shortcut "${shortcut}" holds wherever it is declared sound`, async () => {
    assert(shortcut in CLAIMS, "every shortcut needs an entry in CLAIMS");
    const { graphs, examples = EXAMPLES, holds } = CLAIMS[shortcut];
    const isDeclared = (graph: Graph, rules: PlainRules) =>
      CopRules.of(rules).allows(shortcut, graph);
    for (const [index, graph] of examples.entries()) {
      for (const rules of SINGLE_VARIANTS.filter((rules) => isDeclared(graph, rules))) {
        assert(holds(graph, rules), `example ${index} under ${CopRules.of(rules).name}`);
      }
    }
    const cases = fc.tuple(graphs, ruleOptions).filter((pair) => isDeclared(...pair));
    await check(cases, 25, ([graph, rules]) => assert(holds(graph, rules)));
  });
}

const cycles = between(3, 6).map((order) => family(`cycle:${order}`));
const connectedGraphs = fc.oneof(
  graphsAndDigraphs(3, 7).filter((graph) => [...components(graph.underlying())].length === 1),
  fc.constantFrom(...EXAMPLES),
  trees(4, 9),
  fc.tuple(cycles, cycles).map((two) => glued(...two)),
  products,
);

for (const [index, method] of METHODS.entries()) {
  // A search that is in the list twice differs only in its number of steps.
  if (METHODS.findLastIndex(({ name }) => name === method.name) > index) continue;
  // This reference solver has no fog. fog_solver_test.ts compares that table with another one.
  if (method.name === "fog table") continue;
  Deno.test(`the method "${method.name}" is correct under all rules that it supports`, async () => {
    const cases = fc.record({
      graph: connectedGraphs,
      options: anyRules,
      cops: between(1, 2),
      goal: fc.constantFrom(...method.goals),
      // Without memory for a table, the searches get many more steps and the blocks are solved.
      tables: fc.constantFrom(runner, runnerWithoutMemory),
    }).filter(({ graph, options }) => method.supports(CopRules.of(options).forGraph(graph)));
    let findings = 0;
    await check(cases, 40, ({ graph, options, cops, goal, tables }) => {
      const rules = CopRules.of(options).forGraph(graph);
      const solver = new ComponentSolver(rules, new Budget(tables));
      const teamSize = goal === "start" ? 1 : cops;
      const query = new Query(new Component(graph, rules), teamSize, goal, solver.budget);
      const finding = method.run(query, solver);
      if (!finding || finding instanceof NoAnswer) return;
      findings++;
      const { lower, upper, copsWin, capture, minTime } = finding;
      const plain = new PlainCops(graph, teamSize, options);
      if (lower) assert(Math.min(3, lower.cops) <= copNumber(graph, options));
      if (upper) assert(upper.cops >= copNumber(graph, options));
      if (copsWin !== undefined) assertEquals(copsWin, plain.captureTime < Infinity);
      if (minTime !== undefined) assert(minTime <= plain.captureTime);
      if (!capture) return;
      assertEquals(capture.time, plain.captureTime);
      assertEquals(plain.turnsAfterPlacing(padTeam(capture.placement, teamSize)), capture.time);
    });
    assert(findings > 0, "no test graph lets the method find anything");
  });
}

function solveOrThrow(solver: CopSolver, options: CopSolveOptions) {
  const result = trySolve(solver, options);
  if (result instanceof Error) throw result;
  return result;
}
