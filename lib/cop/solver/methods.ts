// Every method of the solver, in the order in which they are tried. `ComponentSolver.applyMethods`
// is the loop that tries them. docs/cop-solver.md explains why each one is correct.
import type { Effort } from "../../base/effort.ts";
import type { Graph } from "../../graph/graph.ts";
import type { CopRules } from "../rules/cop_rules.ts";
import { MAX_COPS } from "../rules/position.ts";
import type { Shortcut } from "../rules/variant.ts";
import { findBlocks } from "./bounds/blocks.ts";
import { findDistanceCover, greedyDominatingSet, radiusLowerBound } from "./bounds/covers.ts";
import { ForestCovers, splitsIntoTrees } from "./bounds/forest_covers.ts";
import { planGuarding } from "./bounds/guarding.ts";
import { findRefuge, girthBound } from "./bounds/local.ts";
import { findMatchingStrategy, type MatchingStrategy } from "./bounds/matching.ts";
import { findPosts } from "./bounds/posts.ts";
import { factorize, productBound } from "./bounds/products.ts";
import { findShortWin, MAX_SHORT_TURNS, type ShortWin } from "./bounds/short_win.ts";
import {
  findPursuitPosts,
  findSafeSet,
  findVertexCover,
  greedyVertexCover,
} from "./bounds/surround.ts";
import type { Component, EmbeddedComponent, Finding } from "./component.ts";
import type { Query, QueryGoal, StepLimit } from "./query.ts";
import { TABLE_ENGINES, type TableEngine } from "./table/tables.ts";
import { NoAnswer } from "./unsolved.ts";

/** Lets a method solve a smaller graph, such as a block or a factor, with all the methods. */
export interface SubgraphSolver {
  createComponent(graph: Graph): Component;
  copsWin(component: Component, cops: number): boolean | NoAnswer;
  /** Returns the cop number, or the best upper bound on it if a table is too large. */
  findUpperBound(graph: Graph): { readonly cops: number };
}

export interface SolverMethod {
  readonly name: string;
  readonly goals: readonly QueryGoal[];
  /** `rules` must be directed if the graph is, as `CopRules.for` ensures. */
  supports(rules: CopRules): boolean;
  /** Returns what it learned, `NoAnswer` if the game is too large, or undefined otherwise. */
  run(query: Query, solver: SubgraphSolver): Finding | NoAnswer | undefined;
}

/** A method that searches for a bound on the cop number, and may run out of steps. */
interface BoundSearch extends Omit<SolverMethod, "run"> {
  readonly limit: StepLimit;
  find(query: Query, effort: Effort, solver: SubgraphSolver): Finding | undefined;
}

const COVER_LIMIT: StepLimit = { factor: 3, maxSteps: 1e8 };
/** A short win is usually found quickly or not at all. */
const SHORT_SEARCH_LIMIT: StepLimit = { factor: 0.25, maxSteps: 2e8 };
/** This is for algorithms that finish in reasonable time even on a very large graph. */
const HIGH_LIMIT: StepLimit = { factor: 1, maxSteps: 1e10 };
/** This also limits the memory for the moves of the strategy. */
const MATCHING_LIMIT: StepLimit = { factor: 1, maxSteps: 1e9 };
/** The short search spends this fraction of its steps on finding a distance cover. */
const COVER_FRACTION = 0.25;
/** A block is solved separately only if its table is this many times cheaper than the graph's. */
const MIN_BLOCK_SAVING = 4;
/** A plan with more guards takes long to find, and is seldom smaller than a dominating set. */
const MAX_GUARDS = 32;

function requires(...shortcuts: Shortcut[]): SolverMethod["supports"] {
  return (rules) => shortcuts.every((shortcut) => rules.allows(shortcut, rules.properties));
}

function requiresSurround(...shortcuts: Shortcut[]): SolverMethod["supports"] {
  return (rules) => rules.properties.captureBySurrounding && requires(...shortcuts)(rules);
}

function isOnlySurround(rules: CopRules): boolean {
  return rules.properties.captureBySurrounding && rules.usesOnly(["captureBySurrounding"]);
}

// Methods that give the first bounds.

const CORNERS: SolverMethod = {
  name: "corners",
  goals: ["start"],
  supports: requires("ordinaryLowerBound"),
  run({ component }) {
    if (!component.dismantling) return undefined;
    const { core: placement, captureTime: time } = component.dismantling;
    const witness = { method: "corners" } as const;
    if (time === null) return { lower: { cops: 2, witness } };
    if (!component.allows("corners")) return undefined;
    return { upper: { cops: 1, witness }, capture: { time, placement, witness } };
  },
};

const GIRTH: SolverMethod = {
  name: "girth",
  goals: ["start"],
  supports: requires("girth"),
  run: ({ component }) => ({
    lower: component.boundOnCore(girthBound(component.core.graph), { method: "girth" }),
  }),
};

const GREEDY_DOMINATION: SolverMethod = {
  name: "greedy domination",
  goals: ["start"],
  supports: requires("domination"),
  run: ({ component }) => dominationBound(component, greedyDominatingSet(component.core.graph)),
};

function dominationBound(component: Component, placement: number[]): Finding {
  return { upper: component.boundOnCore(placement.length, { method: "domination", placement }) };
}

const DEGREES: SolverMethod = {
  name: "degrees",
  goals: ["start"],
  supports: requiresSurround("degrees"),
  run({ component: { graph, rules } }) {
    const { cops, safe } = findSafeSet(graph, rules.properties);
    return { lower: { cops, witness: { method: "degrees", safe } } };
  },
};

const GREEDY_VERTEX_COVER: SolverMethod = {
  name: "greedy vertex cover",
  goals: ["start"],
  supports: requiresSurround("vertexCover"),
  run({ component: { graph } }) {
    const placement = greedyVertexCover(graph);
    return { upper: { cops: placement.length, witness: { method: "cover", placement } } };
  },
};

// Searches for a bound on the cop number.

/** Makes a method that runs the search, unless it has finished or already had as many steps. */
function withSteps(steps: "briefSteps" | "fullSteps", search: BoundSearch): SolverMethod {
  const { name, goals, supports, limit, find } = search;
  const run: SolverMethod["run"] = (query, solver) => {
    const stepsTried = query.stepsTried.get(name) ?? 0;
    if (!query.needsBound || stepsTried === Infinity || query[steps] <= stepsTried) return;
    query.stepsTried.set(name, query[steps]);
    return query.runSearch(limit, query[steps], (effort) => {
      const finding = find(query, effort, solver);
      query.stepsTried.set(name, Infinity);
      return finding;
    });
  };
  return { name, goals, supports, run };
}

const LOCAL: BoundSearch = {
  name: "local",
  goals: ["decide", "time"],
  supports: requires("ordinaryLowerBound"),
  limit: { factor: 1, maxSteps: 3e8 },
  find({ component: { ordinaryCore }, cops }, effort) {
    const refuge = ordinaryCore && findRefuge(ordinaryCore.graph, cops, effort);
    if (!refuge) return undefined;
    const witness = { method: "local", refuge } as const;
    return { lower: { cops: cops + 1, witness, core: ordinaryCore.vertices } };
  },
};

const DOMINATION: BoundSearch = {
  name: "domination",
  goals: ["decide"],
  supports: requires("domination"),
  limit: COVER_LIMIT,
  find({ component, cops }, effort) {
    const placement = findDistanceCover(component.core.graph, cops, 1, effort);
    return placement ? dominationBound(component, placement) : undefined;
  },
};

const GUARDING: BoundSearch = {
  name: "guarding",
  goals: ["decide", "tighten"],
  supports: requires("guarding"),
  limit: HIGH_LIMIT,
  find({ component, cops, goal }, effort) {
    const maxCops = goal === "tighten" ? Math.min(component.upper.cops - 1, MAX_GUARDS) : cops;
    const plan = planGuarding(component.core.graph, maxCops, effort);
    if (plan) return { upper: component.boundOnCore(plan.cops, { method: "guarding", plan }) };
  },
};

const POSTS: BoundSearch = {
  name: "posts",
  goals: ["decide"],
  supports: requires("posts"),
  limit: HIGH_LIMIT,
  find({ component }, effort) {
    const posts = findPosts(component.core.graph, effort);
    return { upper: component.boundOnCore(posts.length + 1, { method: "posts", posts }) };
  },
};

const PURSUIT: BoundSearch = {
  name: "pursuit",
  goals: ["decide"],
  supports: requiresSurround("pursuit"),
  limit: HIGH_LIMIT,
  find({ component: { graph } }, effort) {
    const posts = findPursuitPosts(graph, effort);
    if (posts) return { upper: { cops: posts.length + 2, witness: { method: "pursuit", posts } } };
  },
};

const MATCHING: BoundSearch = {
  name: "matching",
  goals: ["decide"],
  supports: isOnlySurround,
  limit: MATCHING_LIMIT,
  find({ component: { graph }, cops }, effort) {
    const strategy = cops <= MAX_COPS && findMatchingStrategy(graph, cops, effort);
    if (strategy) return { upper: { cops, witness: { method: "matching", strategy } } };
  },
};

const PRODUCT: BoundSearch = {
  name: "product",
  goals: ["decide"],
  supports: requires("products"),
  limit: { factor: 1, maxSteps: 1e9 },
  find({ component }, effort, solver) {
    const { graph } = component.core;
    const factors = factorize(graph, effort);
    if (!factors) return undefined;
    const factorGraphs = factors.map(({ layer }) => graph.induced(layer));
    const cops = productBound(factorGraphs, (factor) => solver.findUpperBound(factor).cops);
    return { upper: component.boundOnCore(cops, { method: "product", factors }) };
  },
};

const SHORT_SEARCH: BoundSearch = {
  name: "search",
  goals: ["decide"],
  supports: requires("shortSearch"),
  limit: SHORT_SEARCH_LIMIT,
  find({ component, cops }, effort) {
    const { graph } = component.core;
    const { maxCopsMoved } = component.rules.createChase(graph);
    effort.spend(cops * graph.order);
    const minTurns = Math.max(2, radiusLowerBound(graph, cops));
    for (let turns = minTurns; turns <= MAX_SHORT_TURNS; turns++) {
      const findCover = (): number[] | null => findDistanceCover(graph, cops, turns, effort);
      const hint = effort.attempt(findCover, COVER_FRACTION);
      if (hint === null) continue;
      const goal = { cops, maxCopsMoved, turns, hint };
      const triesLeft = MAX_SHORT_TURNS - turns + 1;
      const win = effort.attempt(() => findShortWin(graph, goal, effort), 1 / triesLeft);
      if (win) return { upper: component.boundOnCore(cops, { method: "search", win }) };
    }
  },
};

// Methods that solve the blocks of the graph.

/** If the robber escapes on one block, he escapes on the whole graph. */
const RETRACT: SolverMethod = {
  name: "retract",
  goals: ["decide", "time"],
  supports: requires("retracts", "moreCops"),
  run(query, solver) {
    const block = smallestFirst(blocksToSolve(query, solver))
      .find(({ component }) => copsWinOnBlock(component, query.cops, query, solver) === false);
    if (!block) return undefined;
    const bound = block.component.lower;
    const witness = { method: "retract", block: block.vertices, bound } as const;
    return { lower: query.component.boundOnCore(bound.cops, witness) };
  },
};

/** One cop stands on a cut vertex, while the others chase the robber's image in the next block. */
const BLOCKS: SolverMethod = {
  name: "blocks",
  goals: ["decide", "tighten"],
  supports: requires("blocks"),
  run(query, solver) {
    const chasers = query.goal === "tighten" ? query.cops : query.cops - 1;
    const solved = blocksToSolve(query, solver);
    const winsOn = ({ component }: EmbeddedComponent): boolean =>
      copsWinOnBlock(component, chasers, query, solver) === true;
    if (solved.length === 0 || !smallestFirst(solved).every(winsOn)) return undefined;
    const blocks = solved.map(({ component, vertices }) => ({
      block: vertices,
      bound: component.upper,
    }));
    return { upper: query.component.boundOnCore(chasers + 1, { method: "blocks", blocks }) };
  },
};

/** Returns the blocks of the core, or none if there is only one or the table is small. */
function blocksToSolve(query: Query, solver: SubgraphSolver): EmbeddedComponent[] {
  const { component, goal } = query;
  if (!query.needsBound || (goal !== "tighten" && query.fullSteps <= query.briefSteps)) return [];
  if (component.blocks) return component.blocks;
  const { graph } = component.core;
  const blocks = findBlocks(graph);
  component.blocks = blocks.length < 2 ? [] : blocks.map((vertices) => ({
    vertices,
    component: solver.createComponent(graph.induced(vertices)),
  }));
  return component.blocks;
}

function smallestFirst(blocks: readonly EmbeddedComponent[]): EmbeddedComponent[] {
  return blocks.toSorted((a, b) => a.vertices.length - b.vertices.length);
}

/** Returns undefined if solving the block is not much cheaper than solving the whole graph. */
function copsWinOnBlock(
  block: Component,
  cops: number,
  { component, budget }: Query,
  solver: SubgraphSolver,
): boolean | NoAnswer | undefined {
  const verdict = block.verdict(cops);
  if (verdict !== undefined) return verdict;
  const [blockCost, wholeCost] = [block, component].map(({ core, rules }) =>
    budget.estimate({ graph: core.graph, rules, cops, goal: "decide" })
  );
  const isWorthwhile = !wholeCost.fits || MIN_BLOCK_SAVING * blockCost.work <= wholeCost.work;
  return isWorthwhile ? solver.copsWin(block, cops) : undefined;
}

// Methods that find a capture whose time equals a lower bound, which makes it a fastest one.

const TREE_CAPTURE: SolverMethod = {
  name: "trees",
  goals: ["time"],
  supports: requires("trees"),
  run({ component: { graph }, cops }) {
    if (graph.size !== graph.order - 1) return undefined;
    const covers = new ForestCovers(graph);
    const time = covers.minRadius(cops);
    return { capture: { time, placement: covers.minCover(time), witness: { method: "trees" } } };
  },
};

/** Cops who split the graph into trees capture as they do on a tree. */
const SPLIT_CAPTURE: SolverMethod = {
  name: "split",
  goals: ["time"],
  supports: requires("trees", "distances", "posts"),
  run(query) {
    const { component, cops } = query;
    const { graph } = component;
    if (!query.allowsSearch) return undefined;
    const covers = new ForestCovers(graph);
    const time = covers.minRadius(cops);
    const placement = covers.minCover(time);
    if (time < 2 || !splitsIntoTrees(graph, placement)) return undefined;
    if (time > component.minTime(cops) && searchForCover(query, time - 1) !== null) {
      return undefined;
    }
    // Any one of these cops can be removed without completing a cycle.
    const witness = { method: "posts", posts: placement.slice(1) } as const;
    const upper = { cops: placement.length, witness };
    return { capture: { time, placement, witness: { method: "split" } }, upper };
  },
};

/** Cops surround the robber in no turns if and only if they start on a vertex cover. */
const COVER_CAPTURE: SolverMethod = {
  name: "cover capture",
  goals: ["time"],
  supports: requiresSurround("vertexCover"),
  run(query) {
    const { component: { graph, rules }, cops } = query;
    if (!query.allowsSearch) return undefined;
    const greedy = greedyVertexCover(graph);
    const findCover = (effort: Effort): number[] | null => findVertexCover(graph, cops, effort);
    const placement = greedy.length <= cops
      ? greedy
      : query.runSearch(COVER_LIMIT, query.fullSteps, findCover);
    if (placement) {
      const witness = { method: "cover", placement } as const;
      return { capture: { time: 0, placement, witness }, upper: { cops, witness } };
    }
    // If no degree exceeds the number of cops, the strategy surrounds the robber in one turn.
    const mayTakeOneTurn = placement === null && graph.maxDegree <= cops && cops <= MAX_COPS;
    if (!mayTakeOneTurn || !isOnlySurround(rules)) return undefined;
    const search = (effort: Effort): MatchingStrategy | null =>
      findMatchingStrategy(graph, cops, effort);
    const strategy = query.runSearch(MATCHING_LIMIT, query.fullSteps, search);
    if (!strategy) return undefined;
    const witness = { method: "matching", strategy } as const;
    const capture = { time: 1, placement: strategy.placement, witness };
    return { capture, upper: { cops, witness } };
  },
};

const ONE_TURN_CAPTURE: SolverMethod = {
  name: "one-turn capture",
  goals: ["time"],
  supports: requires("occupation", "domination"),
  run(query) {
    const { component, cops } = query;
    if (component.minTime(cops) > 1) return undefined;
    const greedy = greedyDominatingSet(component.graph);
    const placement = greedy.length <= cops ? greedy : searchForCover(query, 1);
    if (placement === null && component.allows("distances")) return { minTime: 2 };
    if (!placement) return undefined;
    const witness = { method: "domination", placement } as const;
    return { capture: { time: 1, placement, witness }, upper: { cops, witness } };
  },
};

const SHORT_CAPTURE: SolverMethod = {
  name: "short capture",
  goals: ["time"],
  supports: requires("occupation", "distances", "shortSearch"),
  run(query) {
    const { component, cops } = query;
    const { graph, rules } = component;
    let turns = component.minTime(cops);
    if (turns < 2 || !query.allowsSearch) return undefined;
    for (; turns <= MAX_SHORT_TURNS; turns++) {
      const hint = searchForCover(query, turns);
      if (hint === null) continue;
      const goal = { cops, maxCopsMoved: rules.createChase(graph).maxCopsMoved, turns, hint };
      const search = (effort: Effort): ShortWin | null => findShortWin(graph, goal, effort);
      const win = query.runSearch(SHORT_SEARCH_LIMIT, query.fullSteps, search);
      if (!win) break;
      const { placement } = win;
      const witness = { method: "search", win } as const;
      return { capture: { time: turns, placement, witness }, upper: { cops, witness } };
    }
    return { minTime: turns };
  },
};

/** Returns a distance cover, null if there is none, or undefined if the search does not finish. */
function searchForCover(query: Query, radius: number): number[] | null | undefined {
  if (!query.allowsSearch) return undefined;
  const search = (effort: Effort): number[] | null =>
    findDistanceCover(query.component.graph, query.cops, radius, effort);
  return query.runSearch(COVER_LIMIT, query.fullSteps, search);
}

/** Makes a method of a table engine. It answers any query whose table is not too large. */
function tableMethod({ name, supports, size }: TableEngine): SolverMethod {
  const run: SolverMethod["run"] = ({ component, cops, goal, budget, table: request }) => {
    const table = size(request, budget.runner);
    if (!table) return undefined;
    const result = budget.runTable(table, request);
    if (result instanceof NoAnswer) return result;
    const witness = { method: "table" } as const;
    const core = goal === "time" ? undefined : component.core.vertices;
    if (result) {
      const capture = goal === "time" ? { ...result, witness } : undefined;
      return { copsWin: true, upper: { cops, witness, core }, capture };
    }
    const fewerCopsLose = cops === component.lower.cops || component.allows("moreCops");
    return { copsWin: false, lower: fewerCopsLose ? { cops: cops + 1, witness, core } : undefined };
  };
  return { name, goals: ["decide", "time"], supports, run };
}

const RETRIED_SEARCHES = [LOCAL, DOMINATION, GUARDING, POSTS, PRODUCT, PURSUIT, MATCHING];

/** The methods that need no table of the whole component. */
export const BOUND_METHODS: readonly SolverMethod[] = [
  CORNERS,
  GIRTH,
  GREEDY_DOMINATION,
  DEGREES,
  GREEDY_VERTEX_COVER,
  ...RETRIED_SEARCHES.map((search) => withSteps("briefSteps", search)),
  ...RETRIED_SEARCHES.map((search) => withSteps("fullSteps", search)),
  RETRACT,
  BLOCKS,
  withSteps("fullSteps", SHORT_SEARCH),
  TREE_CAPTURE,
  ONE_TURN_CAPTURE,
  SHORT_CAPTURE,
  SPLIT_CAPTURE,
  COVER_CAPTURE,
];

/** The tables come last, because the bounds are tried in order to avoid them. */
export const METHODS: readonly SolverMethod[] = [
  ...BOUND_METHODS,
  ...TABLE_ENGINES.map(tableMethod),
];
