import { HopCache, hopsFrom, UNREACHABLE } from "../../graph/distances.ts";
import type { Graph } from "../../graph/graph.ts";
import type { Chase, Cops } from "../rules/chase.ts";

/** The robber's room is counted no further than this. */
const MOST_ROOM = 1000;
/** Asking the rules about a step costs as much as looking at this many edges. */
const WORK_PER_STEP = 10;
const MOST_EDGES_RACED = 20 * MOST_ROOM;

/** Rules of thumb, for where no exact result tells two moves apart. */
export class Pressure {
  readonly #graph: Graph;
  readonly #chase: Chase;
  readonly #hopsTo: HopCache;
  readonly #claimedIn: Int32Array;
  #race = 0;
  #work = 0;

  constructor(chase: Chase) {
    const graph = this.#graph = chase.graph;
    this.#chase = chase;
    this.#hopsTo = new HopCache(graph.reversed(), () => this.#work += graph.order + graph.size);
    this.#claimedIn = new Int32Array(graph.order);
  }

  /** The vertices and edges looked at since the last call, by which a search counts its effort. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** Higher is better for the robber: his lead first, then his room, then the other cops' lag. */
  freedom(cops: Cops, robber: number): number {
    const hops = this.#hopsTo.from(robber);
    // Where a cop on his vertex does not catch him, she is no nearer to it than one next door.
    const distances = cops.map((cop) => Math.min(Math.max(1, hops[cop]), this.#graph.order));
    const total = distances.reduce((sum, distance) => sum + distance);
    const room = this.#room(cops, robber) + total / (cops.length * this.#graph.order + 1);
    return Math.min(...distances) + room / (MOST_ROOM + 2);
  }

  /** For each cop, the legal step that ends nearest the robber. */
  #stepsTowards(cops: Cops, robber: number): number[] {
    const hops = this.#hopsTo.from(robber);
    return cops.map((cop) => {
      const steps = this.#chase.copSteps(cop, robber);
      this.#work += WORK_PER_STEP * this.#graph.degree(cop);
      return steps.reduce((best, to) => hops[to] < hops[best] ? to : best);
    });
  }

  /** The legal moves in which as many cops as may take their step towards the robber. */
  directMoves(cops: Cops, robber: number): Cops[] {
    const steps = this.#stepsTowards(cops, robber);
    if (this.#chase.maxCopsMoved >= cops.length) return [steps];
    return steps.map((to, i) => cops.with(i, to));
  }

  /** A move that captures at once, if heading straight for the robber is one. */
  directCapture(cops: Cops, robber: number): Cops | undefined {
    const chase = this.#chase;
    // Most captures are one step, which needs no distances.
    const captor = cops.findIndex((cop) => this.#graph.hasEdge(cop, robber));
    const step = captor >= 0 && cops.with(captor, robber);
    if (step && chase.isCaught(step, robber) && !chase.checkTeamMove(cops, step, robber)) {
      return step;
    }
    return this.directMoves(cops, robber).find((to) => chase.isCaught(to, robber));
  }

  /** Whether a robber who ends his move there is caught, at once or by a direct capture. */
  isFatal(cops: Cops, robber: number): boolean {
    return this.#chase.isCaught(cops, robber) || this.directCapture(cops, robber) !== undefined;
  }

  /** One cop near the middle, and each of the others where the team is farthest away. */
  spreadOut(cops: number): number[] {
    const graph = this.#graph;
    const farthestFrom = (sources: number[]): number => highest(hopsFrom(graph, sources));
    const hub = highest(graph.offsets.subarray(1).map((_, v) => graph.degree(v)));
    const fromEnd = hopsFrom(graph, [farthestReached(hopsFrom(graph, [hub]))]);
    const fromOtherEnd = hopsFrom(graph, [farthestReached(fromEnd)]);
    const team = [highest(fromEnd.map((d, v) => -Math.max(d, fromOtherEnd[v])))];
    while (team.length < cops) team.push(farthestFrom(team));
    return team;
  }

  /** The vertices that the robber reaches before any cop, when the cops go first. */
  #room(cops: Cops, robber: number): number {
    const { offsets, targets } = this.#graph;
    const claimedIn = this.#claimedIn;
    const race = ++this.#race;
    const workLimit = this.#work + MOST_EDGES_RACED;
    const advance = (front: readonly number[]): number[] => {
      const next: number[] = [];
      for (const from of front) {
        for (
          let slot = offsets[from];
          slot < offsets[from + 1] && ++this.#work < workLimit;
          slot++
        ) {
          if (claimedIn[targets[slot]] !== race) next.push(targets[slot]);
          claimedIn[targets[slot]] = race;
        }
      }
      return next;
    };
    for (const start of [...cops, robber]) claimedIn[start] = race;
    let room = 0;
    for (let theirs = cops, his = [robber]; his.length > 0 && room < MOST_ROOM;) {
      theirs = advance(theirs);
      his = advance(his);
      room += his.length;
    }
    return Math.min(room, MOST_ROOM);
  }
}

/** The first vertex with the most hops, among those that can be reached. */
export function farthestReached(hops: Int32Array): number {
  return highest(hops.map((d) => d < UNREACHABLE ? d : -1));
}

function highest(values: Int32Array): number {
  return values.reduce((best, value, i) => value > values[best] ? i : best, 0);
}
