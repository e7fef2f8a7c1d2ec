import type { Graph } from "../../../../graph/graph.ts";
import { findSymmetry, SYMMETRY_EFFORT } from "../../../../graph/symmetry/find_symmetry.ts";
import type { SymmetryGroup } from "../../../../graph/symmetry/symmetry_group.ts";
import type { CopRules } from "../../../rules/cop_rules.ts";
import { teamCount } from "../teams.ts";
import { CostModel } from "./cost_model.ts";
import { FoldedLayout } from "./folded_layout.ts";
import { FundamentalDomain } from "./fundamental_domain.ts";
import type { LayoutShape, TableLayout } from "./layout.ts";
import { PinnedLayout } from "./pinned_layout.ts";
import { TableGame } from "./table_game.ts";

/** A possible layout, with the estimates of cost_model.ts. */
export interface LayoutCandidate {
  readonly shape: LayoutShape;
  readonly work: number;
  readonly symmetryBytes: number;
  build(): TableLayout;
}

/** A smaller table is filled in less time than the search for symmetry takes. */
const MIN_WORK_FOR_SYMMETRY = 5e6;
const WORK_PER_SYMMETRY_SEARCH_STEP = 30;
/** A layout may store an automorphism for each vertex, with 16 bits for each image. */
const MAX_VERTICES_FOR_SYMMETRY = 2 ** 14;
/** This many 8-byte rows fill all the memory that the kernel can address. */
const MAX_ROWS = 2 ** 29;
/** The flags of a row have room for two stages, which allows the robber and two cops. */
const MAX_PINNED_PIECES = 3;
/** Limits the total length of the automorphisms that are computed to pin one more cop. */
const MAX_IMAGES = 2 ** 25;
const MAX_STEPS_TO_ESTIMATE = 16;
/** This is typical of a large sparse graph, and avoids renumbering the graph to measure it. */
const ASSUMED_BANDWIDTH = 64;

/** The results of searches with full effort, which are reused for every number of cops. */
const symmetryCache = new WeakMap<Graph, SymmetryGroup>();

/** Returns the plain layout, followed by the others if searching for symmetry is worthwhile. */
export function findLayoutCandidates(
  graph: Graph,
  rules: CopRules,
  cops: number,
): LayoutCandidate[] {
  const newGame = (): TableGame => new TableGame(graph, rules, cops);
  const plain = plainCandidate(new CostModel(graph, ASSUMED_BANDWIDTH), cops, newGame);
  const couldFit = graph.order <= MAX_VERTICES_FOR_SYMMETRY &&
    teamCount(graph.order, cops - MAX_PINNED_PIECES) < MAX_ROWS;
  const isWorthSearching = plain.work >= MIN_WORK_FOR_SYMMETRY && couldFit;
  if (!isWorthSearching || !rules.allows("symmetry", graph)) return [plain];
  const symmetry = cachedSymmetry(graph, plain.work / WORK_PER_SYMMETRY_SEARCH_STEP);
  return symmetry.isTrivial ? [plain] : candidatesForSymmetry(symmetry, newGame());
}

/** Returns every layout for a symmetry group of the original graph, with the plain one first. */
export function candidatesForSymmetry(original: SymmetryGroup, game: TableGame): LayoutCandidate[] {
  const costs = new CostModel(game.graph);
  const symmetry = original.renumbered(game.fromOriginal);
  return [
    plainCandidate(costs, game.cops, () => game),
    foldedCandidate(game, symmetry, costs),
    ...pinnedCandidates(game, symmetry, costs),
  ];
}

function plainCandidate(
  costs: CostModel,
  rowCops: number,
  getGame: () => TableGame,
): LayoutCandidate {
  const shape = {
    pinnedPieces: 0,
    usesSymmetry: false,
    slices: 1,
    rowCops,
    bits: costs.graph.order,
  };
  const build = (): TableLayout => new FoldedLayout(getGame(), shape);
  return { shape, work: costs.roundWork(shape, 1), symmetryBytes: 0, build };
}

function foldedCandidate(
  game: TableGame,
  symmetry: SymmetryGroup,
  costs: CostModel,
): LayoutCandidate {
  const bits = symmetry.orbits.length;
  const shape = { pinnedPieces: 0, usesSymmetry: true, slices: 1, rowCops: game.cops, bits };
  const largestOrbit = symmetry.orbits.reduce((max, { length }) => Math.max(max, length), 0);
  const links = Math.min(largestOrbit, costs.meanSteps);
  const allLinks = countRobberLinks(game.graph, symmetry);
  return {
    shape,
    work: costs.roundWork(shape, links) + costs.linkTestWork(shape, allLinks),
    symmetryBytes: costs.symmetryBytes(shape, links, maxAutomorphisms(symmetry)),
    build: () => new FoldedLayout(game, shape, symmetry),
  };
}

/** Returns the layouts that pin the robber, and then more cops while any symmetry remains. */
function pinnedCandidates(
  game: TableGame,
  symmetry: SymmetryGroup,
  costs: CostModel,
): LayoutCandidate[] {
  const candidates: LayoutCandidate[] = [];
  const { graph: { order }, cops } = game;
  const maxPinned = Math.min(cops - 1, MAX_PINNED_PIECES);
  let groups = [symmetry];
  let automorphisms = 0;
  for (let pinnedPieces = 1; pinnedPieces <= maxPinned; pinnedPieces++) {
    const slices = groups.reduce((sum, { orbits }) => sum + orbits.length, 0);
    const rowCops = cops - pinnedPieces;
    const shape = { pinnedPieces, usesSymmetry: true, slices, rowCops, bits: order };
    const links = pinnedPieces * costs.meanSteps;
    automorphisms += groups.reduce((sum, group) => sum + maxAutomorphisms(group), 0);
    candidates.push({
      shape,
      work: costs.roundWork(shape, links),
      symmetryBytes: costs.symmetryBytes(shape, links, automorphisms + slices * links),
      build: () => new PinnedLayout(game, shape, symmetry),
    });
    if (pinnedPieces === maxPinned || slices * order * order > MAX_IMAGES) break;
    groups = groups.flatMap((group) => group.orbits.map(([vertex]) => group.stabilizer(vertex)));
    if (groups.every(({ isTrivial }) => isTrivial)) break;
  }
  return candidates;
}

function cachedSymmetry(graph: Graph, effort: number): SymmetryGroup {
  if (effort < SYMMETRY_EFFORT) return findSymmetry(graph, effort);
  if (!symmetryCache.has(graph)) symmetryCache.set(graph, findSymmetry(graph));
  return symmetryCache.get(graph)!;
}

/** Counts the links of the folded layout. They are many if the graph has many twin vertices. */
function countRobberLinks(graph: Graph, symmetry: SymmetryGroup): number {
  // If the steps are few, assume a link for each, because their automorphisms can be slow to find.
  const steps = symmetry.orbits.reduce((sum, [vertex]) => sum + graph.degree(vertex), 0);
  if (steps <= MAX_STEPS_TO_ESTIMATE) return steps;
  const domain = new FundamentalDomain(graph, symmetry);
  const targets = domain.representatives.flatMap((from) => Array.from(graph.neighbors(from)));
  return new Set(targets.map((to) => domain.automorphismFor(to))).size;
}

/** Returns an upper bound on the number of automorphisms that a `FundamentalDomain` stores. */
function maxAutomorphisms({ orbits, orbitOf }: SymmetryGroup): number {
  return 1 + orbitOf.length - orbits.length;
}
