// Tests that the checker never accepts a false claim.
import { assert, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { InputError } from "../../lib/base/errors.ts";
import { Random } from "../../lib/base/random.ts";
import { verifyProof } from "../../lib/cop/proof/checker/verify.ts";
import { CopRules } from "../../lib/cop/rules/cop_rules.ts";
import { CopSolver } from "../../lib/cop/solver/cop_solver.ts";
import { StrategyWriter } from "../../lib/cop/proof/writer/strategy_writer.ts";
import { encodeDigraph6, encodeGraph6 } from "../../lib/graph/formats/graph6.ts";
import { Graph } from "../../lib/graph/graph.ts";
import { COMBINATIONS, graphsAndDigraphs, ruleOptions } from "../support/cop_rules.ts";
import { check, family, seeds } from "../support/properties.ts";
import {
  checkLowerWitness,
  checkUpperWitness,
  copsWinByPlainTable,
  createContext,
  createProof,
  graphFromEdges,
  RUNNER,
} from "./proofs.ts";

function withEdgeToggled(graph: Graph, random: Random) {
  const [a, b] = random.shuffled(Array(graph.order).keys());
  if (b === undefined) return graph;
  const isChosen = ([from, to]: number[]) =>
    (from === a && to === b) || (!graph.isDirected && from === b && to === a);
  const others = [...graph.edges()].filter((edge) => !isChosen(edge)).flatMap(([v, w]) => [v, w]);
  const ends = graph.hasEdge(a, b) ? others : [...others, a, b];
  return new Graph(graph.order, Int32Array.from(ends), undefined, undefined, graph.isDirected);
}

/** Returns a copy in which one number or one list has been changed. */
function mutate<T>(json: T, random: Random): T {
  const copy = structuredClone(json);
  const edits: (() => void)[] = [];
  JSON.stringify(copy, function (key, value) {
    if (typeof value === "number") edits.push(() => this[key] += random.pick([-1, 1, 2]));
    if (Array.isArray(value)) {
      edits.push(
        () => value.length = random.below(value.length + 1),
        () => value.splice(random.below(value.length + 1), 1),
        () => value.push(value[0] ?? 0),
        () => value.reverse(),
      );
    }
    return value;
  });
  if (edits.length > 0) random.pick(edits)();
  return copy;
}

/** Returns undefined if the checker rejects the input. */
function resultUnlessRejected<T>(attempt: () => T) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

const symmetric = fc.constantFrom("cycle:5", "cycle:6", "grid:2x3", "rook:2x3", "path:5");
const games = fc.tuple(
  fc.oneof(graphsAndDigraphs(2, 6), symmetric.map((spec) => family(spec))),
  fc.oneof(fc.constant({}), ruleOptions),
  seeds,
);

function nearbyGame(graph: Graph, rules: CopRules, random: Random) {
  const other = random.chance(0.6) ? withEdgeToggled(graph, random) : graph;
  const otherRules = random.chance(0.4) ? CopRules.of(random.pick(COMBINATIONS)) : rules;
  return [other, otherRules.forGraph(other)] as const;
}

Deno.test("a changed proof passes only if its claim is true", async () => {
  const outcomes = new Set();
  await check(games, 80, ([graph, options, seed]) => {
    const random = new Random(seed);
    const proof = createProof(graph, CopRules.of(options));
    for (let round = 0; round < 20; round++) {
      const [other, rules] = nearbyGame(graph, CopRules.of(options), random);
      const forged = {
        ...random.chance(0.5) ? mutate(proof, random) : proof,
        graph6: other.isDirected ? encodeDigraph6(other) : encodeGraph6(other),
        rules,
        copNumber: proof.copNumber + random.pick([-1, 0, 0, 1]),
      };
      const passes = resultUnlessRejected(() => verifyProof(JSON.stringify(forged))) !== undefined;
      outcomes.add(passes);
      if (!passes) continue;
      assert(copsWinByPlainTable(forged.copNumber, other, rules));
      assert(forged.copNumber === 1 || !copsWinByPlainTable(forged.copNumber - 1, other, rules));
    }
  });
  assert(outcomes.size === 2);
});

// Each bound is checked separately, so that a rejection of one cannot hide a bug in the other.
Deno.test("a changed witness passes only if its bound is true", async () => {
  await check(games, 80, ([graph, options, seed]) => {
    const random = new Random(seed);
    const played = CopRules.of(options).forGraph(graph);
    const cops = new CopSolver(graph, played).copNumber();
    const writer = (team: number) => new StrategyWriter(createContext(graph, played), team, RUNNER);
    const [part] = createProof(graph, played).parts;
    const posts = random.shuffled(Array(graph.order).keys()).slice(0, random.below(2));
    const uppers = [part.upper, writer(cops).writeCapture(), { kind: "posts", posts }];
    const lowers = cops > 1
      ? [...part.lower, writer(cops - 1).writeEvasion()]
      : [{ kind: "girth" }];
    assert(checkUpperWitness(uppers[1], graph, played) === cops);
    if (cops > 1) checkLowerWitness(lowers.at(-1), cops - 1, graph, played);
    const forge = (witnesses: unknown[]) =>
      random.chance(0.5) ? mutate(random.pick(witnesses), random) : random.pick(witnesses);
    for (let round = 0; round < 20; round++) {
      const [other, rules] = nearbyGame(graph, played, random);
      const winners = resultUnlessRejected(() => checkUpperWitness(forge(uppers), other, rules));
      if (winners !== undefined) assert(copsWinByPlainTable(winners, other, rules));
      const losers = Math.max(1, cops - random.below(2));
      const escapes = resultUnlessRejected(() =>
        checkLowerWitness(forge(lowers), losers, other, rules) ?? true
      );
      if (escapes) assert(!copsWinByPlainTable(losers, other, rules));
    }
  });
});

const [SQUARE, PENTAGON, LINE] = ["cycle:4", "cycle:5", "path:3"].map((spec) => family(spec));
const BOW_TIE = graphFromEdges("01 12 20 23 34 42");
const strategy = (start: number[], moves: number[][] = [], automorphisms: number[][] = []) => (
  { kind: "strategy", automorphisms, start, moves }
);
const evasion = (positions: number[][], automorphisms: number[][] = []) => (
  { kind: "evasion", automorphisms, positions }
);
const refuge = (...refuge: number[]) => ({ kind: "refuge", refuge });
const retract = (vertices: number[], images: number[]) => (
  { kind: "retract", vertices, images, lower: { kind: "girth" } }
);
const corners = (corners: number[], covers: number[]) => (
  { kind: "corners", corners, covers, upper: strategy([0]) }
);
const blocks = (...lists: number[][]) => (
  { kind: "blocks", blocks: lists.map((vertices) => ({ vertices, upper: strategy([0]) })) }
);
const guarding = (...steps: number[][][]) => (
  { kind: "guarding", steps: steps.map(([guards, path]) => ({ guards, path })) }
);
const product = (...factors: number[][][]) => (
  {
    kind: "product",
    factors: factors.map(([vertices, coordinates]) => ({ vertices, coordinates })),
  }
);
const TWO_EDGES = product([[0, 1], [0, 1, 1, 0]], [[0, 1], [0, 0, 1, 1]]);
const ROTATION = [1, 2, 3, 0];

Deno.test("each condition on an upper bound is checked", () => {
  const invalidCases: [message: string, Graph, witness: object, rules?: string][] = [
    ["one or more cops", SQUARE, strategy([])],
    ["no move is given for the robber on 2", SQUARE, strategy([0])],
    ["moves[0] should be a win", SQUARE, strategy([0], [[2, 0, 0]])],
    ["moves[0] should be a win", SQUARE, strategy([0], [[2, 0, 1]], [ROTATION])],
    ["a legal move", SQUARE, strategy([0], [[2, 0, 2]])],
    ["a legal move", PENTAGON, strategy([0, 0], [[2, 0, 0, 1, 4]]), "lazy"],
    ["a list of 3", SQUARE, strategy([0], [[2, 0, 1, 3]])],
    ["an automorphism", SQUARE, strategy([0], [[1, 0, 1]], [[0, 2, 1, 3]])],
    ["an automorphism", SQUARE, strategy([0], [], [[0, 1, 0, 1]])],
    ["no move is given", family("complete:3"), strategy([0]), "surround"],
    ["3 does not cover 0", SQUARE, corners([0], [3])],
    ["2 does not cover 0", SQUARE, corners([0], [2])],
    ["0 does not cover 1", LINE, corners([0, 1], [1, 0])],
    ["holds under", LINE, corners([0], [1]), "speed=2"],
    ["meet every cycle", BOW_TIE, { kind: "posts", posts: [0] }],
    ["holds under", SQUARE, { kind: "posts", posts: [0] }, "active"],
    ["at one vertex", SQUARE, blocks([0, 1], [1, 2], [2, 3], [3, 0])],
    ["every edge", SQUARE, blocks([0, 1], [1, 2], [2, 3])],
    ["holds under", BOW_TIE, blocks([0, 1, 2], [2, 3, 4]), "zombies"],
    ["connected", graphFromEdges("01 23"), guarding([[], [0, 1]], [[0], [2, 3]])],
    ["holds under", LINE, guarding([[], [0, 1, 2]]), "lazy"],
    ["every vertex", SQUARE, guarding([[], [0, 1, 2]])],
    ["a shortest path", SQUARE, guarding([[], [0, 1, 2, 3]])],
    ["a shortest path", graphFromEdges("01 03 32"), guarding([[], [0, 1, 2]], [[0], [3]])],
    ["no repeats", LINE, guarding([[], [0, 1, 1, 2]])],
    ["depth-first", SQUARE, guarding([[], [0, 1, 2]], [[], [3]])],
    ["depth-first", SQUARE, guarding([[], [0]], [[0], [1]], [[0], [3]], [[1], [2]])],
    ["parent's guards", LINE, guarding([[], [0]], [[0], [1]], [[0], [1]], [[1, 2], [2]])],
    ["guards the vertex 0", SQUARE, guarding([[], [0]], [[0], [1, 2]], [[1], [3]])],
    ["holds under", SQUARE, TWO_EDGES, "lazy"],
    ["every edge of the graph", graphFromEdges("01 12 23 02"), TWO_EDGES],
    ["only the graph's edges", family("path:4"), TWO_EDGES],
    ["differ from vertex", SQUARE, product([[0, 1], [0, 1, 0, 1]], [[0, 1], [0, 0, 0, 0]])],
    ["a factor of the graph", LINE, product([[0, 1], [0, 1, 1]], [[0, 1], [0, 0, 1]])],
    ["two or more", LINE, product([[0, 1, 2], [0, 1, 2]])],
    ["kind should be", LINE, { kind: "constructor" }],
  ];
  for (const [message, graph, witness, rules = "ordinary"] of invalidCases) {
    assertThrows(
      () => checkUpperWitness(witness, graph, CopRules.parse(rules)),
      InputError,
      message,
    );
  }
});

Deno.test("each condition on a lower bound is checked", () => {
  const ordinary = (lower: object) => ({ kind: "ordinary", lower });
  const nested = Array(20).fill(0).reduce(ordinary, { kind: "girth" });
  const invalidCases: [message: string, Graph, witness: object, rules?: string][] = [
    ["no start", SQUARE, evasion([])],
    ["no start against cops on [1]", SQUARE, evasion([[2, 0]])],
    ["not caught", LINE, evasion([[0, 0], [1, 1], [2, 2]])],
    ["no reply when the cops move to [1]", SQUARE, evasion([[2, 0], [1, 0]], [ROTATION])],
    ["no reply", LINE, evasion([[2, 0], [0, 2], [0, 1]])],
    ["degrees", LINE, { kind: "girth" }],
    ["length 3 or 4", BOW_TIE, { kind: "girth" }],
    ["length 3 or 4", SQUARE, { kind: "girth" }],
    ["holds under", PENTAGON, { kind: "girth" }, "range=2"],
    ["can trap", PENTAGON, refuge(0, 1, 2, 3)],
    ["more vertices", family("path:1"), refuge(0)],
    ["ordinary game", SQUARE, refuge(0, 1, 2, 3), "active"],
    ["holds under", SQUARE, ordinary(refuge(0, 1, 2, 3)), "active"],
    ["connected", graphFromEdges("01 23"), ordinary(evasion([])), "surround"],
    ["nested witnesses", PENTAGON, nested],
    ["holds under", PENTAGON, retract([0, 1, 2, 3, 4], [0, 1, 2, 3, 4]), "zombies"],
    ["fixes", PENTAGON, retract([0, 1, 2, 3, 4], [0, 0, 0, 0, 0])],
    [
      "adjacent or equal",
      graphFromEdges("01 12 23 34 40 50 51 52 53 54"),
      retract([0, 1, 2, 3, 4], [0, 1, 2, 3, 4, 0]),
    ],
  ];
  for (const [message, graph, witness, rules = "ordinary"] of invalidCases) {
    assertThrows(
      () => checkLowerWitness(witness, 1, graph, CopRules.parse(rules)),
      InputError,
      message,
    );
  }
});

Deno.test("each condition on the claim and its parts is checked", () => {
  const proof = createProof(graphFromEdges("01 23"));
  const [first, second] = proof.parts;
  const invalidCases: [message: string, change: object][] = [
    ["not a cop number's proof", { format: "other" }],
    ["version should be 1", { version: 2 }],
    ["copNumber should be 2", { copNumber: 1 }],
    ["without loops", { graph6: "&@_" }],
    ["directed exactly if", { rules: "directed" }],
    ["does not name rules", { rules: "slow" }],
    ["holds under", { rules: "surround" }],
    ["every edge", { graph6: encodeGraph6(family("path:4")) }],
    ["every vertex", { graph6: encodeGraph6(new Graph(5, Int32Array.of(0, 1, 2, 3))) }],
    ["no other part", { parts: [first, first] }],
    ["1 witness", { copNumber: 3, parts: [first, { ...second, upper: strategy([0, 1]) }] }],
  ];
  for (const [message, change] of invalidCases) {
    assertThrows(() => verifyProof(JSON.stringify({ ...proof, ...change })), InputError, message);
  }
});
