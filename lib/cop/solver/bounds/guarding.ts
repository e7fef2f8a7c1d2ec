// One cop can guard a shortest path, which means that she captures the robber if he steps onto it
// (Aigner and Fromme). The robber's territory is the part of the graph that he can reach without
// crossing a guarded path. Each new path shrinks it, and frees the cops whose paths no longer
// border it.
import type { Effort } from "../../../base/effort.ts";
import { components } from "../../../graph/distances.ts";
import type { Graph } from "../../../graph/graph.ts";
import { Territories, type TerritoryCut } from "./territories.ts";

/**
 * What the cops do when the robber is confined to one territory: the component that holds `inside`
 * once the paths of the steps in `guards` are removed. A free cop guards `path`. Its inner
 * vertices lie in the territory, and no path between its ends through the territory is shorter.
 */
export interface GuardStep {
  readonly inside: number;
  /** The indexes of the earlier steps whose paths are still guarded. */
  readonly guards: number[];
  readonly path: number[];
}

/** A winning strategy for `cops` cops. Each territory that a step leaves has its own later step. */
export interface GuardPlan {
  readonly cops: number;
  readonly steps: GuardStep[];
}

interface Guard {
  readonly step: number;
  /** The vertices of the guarded path that are next to the territory, in the path's order. */
  readonly border: number[];
}

interface Territory {
  readonly inside: number;
  readonly guards: readonly Guard[];
}

/** A path that has been removed from a territory, and the pieces that remain. */
interface Division {
  readonly path: number[];
  readonly cut: TerritoryCut;
  readonly pieces: Territory[];
  /** The largest number of guards that any piece needs. */
  readonly maxGuards: number;
}

type PathEnds = readonly [from: number, to?: number];

/** In a planar graph two guards are always enough, with a third cop to guard the next path. */
const PLANAR_GUARDS = 2;
const MAX_PATHS_TRIED = 12;
/** The cost of processing one edge at the border, in search steps. */
const BORDER_WORK = 8;
/** Renumbering the graph costs about this many passes over it. */
const SETUP_PASSES = 4;

/**
 * Returns the pairs of ends to try for a new path. The ends of one guard's border come first: in a
 * planar graph, a path between them separates that guard from the other one.
 */
function candidateEnds(guards: readonly Guard[]): PathEnds[] {
  const ends = guards.map(({ border }) => [border[0], border[border.length - 1]] as const);
  if (guards.length === 1 && guards[0].border.length === 1) return [[guards[0].border[0]]];
  const across: PathEnds[] = [];
  for (const [i, own] of ends.entries()) {
    for (const [first, last] of ends.slice(0, i)) {
      for (const from of own) across.push([from, first], [from, last]);
    }
  }
  return [...ends, ...across].filter(([from, to]) => from !== to).slice(0, MAX_PATHS_TRIED);
}

/** Drops each guard, oldest first, whose whole border is also guarded by the remaining ones. */
function neededGuards(guards: readonly Guard[]): Guard[] {
  const timesGuarded = new Map<number, number>();
  const count = ({ border }: Guard, change: number): void => {
    for (const vertex of border) timesGuarded.set(vertex, (timesGuarded.get(vertex) ?? 0) + change);
  };
  for (const guard of guards) count(guard, 1);
  return guards.filter((guard) => {
    const isNeeded = guard.border.some((vertex) => timesGuarded.get(vertex) === 1);
    if (!isNeeded) count(guard, -1);
    return isNeeded;
  });
}

class GuardPlanner {
  readonly #territories: Territories;
  readonly #steps: GuardStep[] = [];

  constructor(private readonly graph: Graph, private readonly effort: Effort) {
    this.#territories = new Territories(graph, effort);
  }

  plan(maxCops: number): GuardPlan | null {
    const start = this.#territories.findPath(0, [], 0).at(-1)!;
    const pending: Territory[] = [{ inside: start, guards: [] }];
    let cops = 1;
    while (pending.length > 0) {
      const territory = pending.pop()!;
      const { inside, guards } = territory;
      const { path, pieces, maxGuards } = guards.length === 0
        ? this.#divide(territory, [start])
        : this.#bestDivision(territory, Math.min(PLANAR_GUARDS, maxCops - 1));
      cops = Math.max(cops, maxGuards + 1);
      if (cops > maxCops) return null;
      this.#steps.push({ inside, guards: guards.map(({ step }) => step), path });
      for (const piece of pieces) pending.push(piece);
    }
    return { cops, steps: this.#steps };
  }

  /** Makes the first division with at most `targetGuards` guards, or else the best one. */
  #bestDivision(territory: Territory, targetGuards: number): Division {
    const label = this.#territories.labelOf(territory.inside);
    const border = territory.guards.flatMap((guard) => guard.border);
    let best: Division | undefined;
    for (const [from, to] of candidateEnds(territory.guards)) {
      const division = this.#divide(territory, this.#territories.findPath(label, border, from, to));
      if (division.maxGuards <= targetGuards) return division;
      division.cut.undo();
      if (!best || division.maxGuards < best.maxGuards) best = division;
    }
    return this.#divide(territory, best!.path);
  }

  /** Removes the path from the territory, and finds the guards that each piece needs. */
  #divide({ inside, guards }: Territory, path: number[]): Division {
    const territories = this.#territories;
    const { offsets, targets } = this.graph;
    const cut = territories.cut(territories.labelOf(inside), path);
    const found = new Map<number, { inside: number; guards: Guard[] }>();
    for (const { step, border } of [...guards, { step: this.#steps.length, border: path }]) {
      for (const vertex of border) {
        this.effort.spend(BORDER_WORK * this.graph.degree(vertex));
        for (let slot = offsets[vertex]; slot < offsets[vertex + 1]; slot++) {
          const label = territories.labelOf(targets[slot]);
          if (!cut.isPiece(label)) continue;
          if (!found.has(label)) found.set(label, { inside: targets[slot], guards: [] });
          const piece = found.get(label)!;
          if (piece.guards.at(-1)?.step !== step) piece.guards.push({ step, border: [] });
          const pieceBorder = piece.guards.at(-1)!.border;
          if (pieceBorder.at(-1) !== vertex) pieceBorder.push(vertex);
        }
      }
    }
    const pieces = Array.from(found.values(), (piece) => ({
      inside: piece.inside,
      guards: neededGuards(piece.guards),
    }));
    const maxGuards = pieces.reduce((max, piece) => Math.max(max, piece.guards.length), 0);
    return { path, cut, pieces, maxGuards };
  }
}

/** Returns a plan for at most `maxCops` cops on a connected graph, or null if none is found. */
export function planGuarding(graph: Graph, maxCops: number, effort: Effort): GuardPlan | null {
  effort.spend(SETUP_PASSES * (graph.order + graph.targets.length));
  // Breadth-first numbering keeps neighbours close in memory, which is much faster on large graphs.
  const [vertices] = components(graph);
  const plan = new GuardPlanner(graph.induced(vertices), effort).plan(maxCops);
  const renumber = ({ inside, guards, path }: GuardStep): GuardStep => ({
    inside: vertices[inside],
    guards,
    path: path.map((vertex) => vertices[vertex]),
  });
  return plan && { cops: plan.cops, steps: plan.steps.map(renumber) };
}
