import { HopCache, hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopGame } from "../rules/game.ts";

/** The robber's territory is counted up to this many vertices, or until this many edges. */
const MAX_TERRITORY = 1000;
const MAX_TERRITORY_EDGES = 20 * MAX_TERRITORY;
/** Checking one step against the rules costs as much as visiting this many edges. */
const WORK_PER_STEP = 10;

/** Estimates and simple strategies, for choosing between moves that have no exact ranking. */
export class ChaseHeuristics {
  readonly #hopsTo: HopCache;
  /** For each vertex, the number of the last territory search that visited it. */
  readonly #visitedBy: Int32Array;
  #searchCount = 0;
  #work = 0;

  constructor(private readonly game: CopGame) {
    const { graph } = game;
    this.#hopsTo = new HopCache(graph.reversed(), () => this.#work += graph.order + graph.size);
    this.#visitedBy = new Int32Array(graph.order);
  }

  /** Returns the number of vertices and edges visited since the last call. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /**
   * Scores a position for the robber. The integer part is his distance from the nearest cop. The
   * fraction breaks ties by the size of his territory, and then by the cops' total distance.
   */
  evaluate(cops: Cops, robber: number): number {
    const { order } = this.game.graph;
    const hops = this.#hopsTo.from(robber);
    // If a cop shares the robber's vertex without capturing him, she counts as adjacent.
    const distances = cops.map((cop) => Math.min(Math.max(1, hops[cop]), order));
    const total = distances.reduce((sum, distance) => sum + distance);
    const tieBreak = this.#territorySize(cops, robber) + total / (cops.length * order + 1);
    return Math.min(...distances) + tieBreak / (MAX_TERRITORY + 2);
  }

  /** Returns the moves in which as many cops as the rules allow step towards the robber. */
  directMoves(cops: Cops, robber: number): Cops[] {
    const { graph, chase } = this.game;
    const hops = this.#hopsTo.from(robber);
    const steps = cops.map((cop) => {
      this.#work += WORK_PER_STEP * graph.degree(cop);
      return chase.copSteps(cop, robber).reduce((best, to) => hops[to] < hops[best] ? to : best);
    });
    return chase.maxCopsMoved >= cops.length ? [steps] : steps.map((to, i) => cops.with(i, to));
  }

  /** Returns a move straight towards the robber that captures him, if there is one. */
  directCapture(cops: Cops, robber: number): Cops | undefined {
    const { graph, chase } = this.game;
    // Most captures are one step by an adjacent cop, which can be found without any distances.
    const captor = cops.findIndex((cop) => graph.hasEdge(cop, robber));
    if (captor >= 0) {
      const move = cops.with(captor, robber);
      if (chase.isCaught(move, robber) && !chase.checkTeamMove(cops, move, robber)) return move;
    }
    return this.directMoves(cops, robber).find((to) => chase.isCaught(to, robber));
  }

  /** Returns whether a robber on that vertex is caught, or can be by the cops' next move. */
  isUnsafe(cops: Cops, robber: number): boolean {
    const { graph, chase, rules } = this.game;
    const isAdjacent = cops.some((cop) => graph.hasEdge(cop, robber));
    if (isAdjacent && rules.allows("domination", graph)) return true;
    return chase.isCaught(cops, robber) || this.directCapture(cops, robber) !== undefined;
  }

  /** Places one cop near the centre, and each further cop as far as possible from the others. */
  spreadPlacement(): number[] {
    const { graph, cops } = this.game;
    // The centre is estimated as the vertex that is closest to both ends of a long shortest path.
    const hub = indexOfMax(graph.offsets.subarray(1).map((_, v) => graph.degree(v)));
    const fromEnd = hopsFrom(graph, [findFarthestVertex(hopsFrom(graph, [hub]))]);
    const fromOtherEnd = hopsFrom(graph, [findFarthestVertex(fromEnd)]);
    const team = [indexOfMax(fromEnd.map((hops, v) => -Math.max(hops, fromOtherEnd[v])))];
    while (team.length < cops) team.push(indexOfMax(hopsFrom(graph, team)));
    return team;
  }

  /** Counts the vertices that the robber reaches before any cop, by two breadth-first searches. */
  #territorySize(cops: Cops, robber: number): number {
    const { offsets, targets } = this.game.graph;
    const visitedBy = this.#visitedBy;
    const search = ++this.#searchCount;
    const workLimit = this.#work + MAX_TERRITORY_EDGES;
    const advance = (frontier: readonly number[]): number[] => {
      const next: number[] = [];
      for (const from of frontier) {
        for (let slot = offsets[from]; slot < offsets[from + 1]; slot++) {
          this.#work++;
          if (this.#work >= workLimit) break;
          if (visitedBy[targets[slot]] !== search) next.push(targets[slot]);
          visitedBy[targets[slot]] = search;
        }
      }
      return next;
    };
    for (const start of [...cops, robber]) visitedBy[start] = search;
    let copFrontier = cops;
    let robberFrontier = [robber];
    let size = 0;
    while (robberFrontier.length > 0 && size < MAX_TERRITORY) {
      copFrontier = advance(copFrontier);
      robberFrontier = advance(robberFrontier);
      size += robberFrontier.length;
    }
    return Math.min(size, MAX_TERRITORY);
  }
}

/** Returns the first of the reachable vertices at the greatest distance. */
export function findFarthestVertex(hops: Int32Array): number {
  return indexOfMax(hops.map((distance) => distance < UNREACHABLE ? distance : -1));
}

function indexOfMax(values: Int32Array): number {
  return values.reduce((best, value, i) => value > values[best] ? i : best, 0);
}
