// A direct solver for Cop and Robber. It tries every ordered team and move until no value changes.
// It shares no code with lib/cop, so that it can check the rules as well as the solvers.
import type { Graph } from "../../lib/graph/graph.ts";

export interface PlainRules {
  lazy?: boolean;
  active?: boolean;
  zombies?: boolean;
  speed?: number;
  range?: number;
  surround?: boolean;
}

function product(lists: number[][]): number[][] {
  return lists.reduce<number[][]>((all, list) => all.flatMap((t) => list.map((v) => [...t, v])), [
    [],
  ]);
}

/** Computes all distances by the Floyd-Warshall algorithm. */
function distances(graph: Graph, vertices: number[]) {
  const hops = vertices.map((a) => vertices.map((b): number => graph.hasEdge(a, b) ? 1 : Infinity));
  for (const v of vertices) hops[v][v] = 0;
  for (const via of vertices) {
    for (const a of vertices) {
      for (const b of vertices) hops[a][b] = Math.min(hops[a][b], hops[a][via] + hops[via][b]);
    }
  }
  return hops;
}

export class PlainCops {
  readonly teams: number[][];
  readonly #vertices: number[];
  readonly #exits: number[][];
  readonly #hops: number[][];
  readonly #rules: PlainRules;
  /** Cop turns until capture, by team and robber, with the cops to move. */
  readonly #turns: number[][];

  /** `true` is short for lazy cops. */
  constructor(graph: Graph, cops: number, rules: PlainRules | boolean = {}) {
    const vertices = [...Array(graph.order).keys()];
    this.#vertices = vertices;
    this.#exits = vertices.map((v) => [...graph.neighbors(v)]);
    this.#hops = distances(graph, vertices);
    this.#rules = typeof rules === "boolean" ? { lazy: rules } : rules;
    this.teams = product(Array(cops).fill(vertices));
    const turns = this.#turns = this.teams.map((team) =>
      vertices.map((robber) => this.isCaught(team, robber) ? 0 : Infinity)
    );
    const copMoves = this.teams.map((team) => {
      const from = (robber: number) => this.moves(team, robber).map((move) => this.#index(move));
      return this.#rules.zombies ? vertices.map(from) : Array(graph.order).fill(from(0));
    }) as number[][][];
    const robberMoves = this.teams.map((team) => vertices.map((r) => this.robberMoves(team, r)));
    for (let round = 1, changed = true; changed; round++) {
      const isTrapped = turns.map((row, team) =>
        vertices.map((r) => row[r] === 0 || robberMoves[team][r].every((to) => row[to] < round))
      );
      changed = false;
      turns.forEach((row, team) => {
        for (const r of vertices) {
          if (row[r] < Infinity || !copMoves[team][r].some((move) => isTrapped[move][r])) continue;
          row[r] = round;
          changed = true;
        }
      });
    }
  }

  isCaught(team: readonly number[], robber: number) {
    if (this.#rules.surround) return this.#exits[robber].every((v) => team.includes(v));
    return this.#isInRange(team, robber);
  }

  /** Returns the team's moves. The robber's vertex matters only to zombies. */
  moves(team: readonly number[], robber = 0) {
    const { lazy, active, zombies } = this.#rules;
    const steps = team.map((cop) => {
      const toRobber = (v: number) => this.#hops[v][robber];
      const exits = this.#exits[cop].filter((v) => !zombies || toRobber(v) < toRobber(cop));
      return (active || zombies) && exits.length > 0 ? exits : [cop, ...exits];
    });
    return product(steps)
      .filter((move) => !lazy || move.filter((to, i) => to !== team[i]).length <= 1);
  }

  robberMoves(team: readonly number[], robber: number) {
    const { active, surround, speed = 1 } = this.#rules;
    let ends = [robber];
    for (let step = 0; step < Math.min(speed, this.#vertices.length); step++) {
      const next = ends.flatMap((v) => this.#exits[v]);
      ends = [...new Set([...ends, ...next.filter((v) => speed < 2 || !this.#isInRange(team, v))])];
    }
    if (active && this.#exits[robber].length > 0) ends = ends.filter((v) => v !== robber);
    return ends.filter((v) => !surround || !team.includes(v));
  }

  robberStarts(team: readonly number[]) {
    return this.#vertices.filter((v) => !this.#rules.surround || !team.includes(v));
  }

  turns(team: readonly number[], robber: number) {
    return this.#turns[this.#index(team)][robber];
  }

  /** The result includes the turn in which the cops moved to `team`. */
  turnsAfterMove(team: readonly number[], robber: number) {
    if (this.isCaught(team, robber)) return 1;
    return 1 + Math.max(0, ...this.robberMoves(team, robber).map((to) => this.turns(team, to)));
  }

  turnsAfterPlacing(team: readonly number[]) {
    return Math.max(0, ...this.robberStarts(team).map((robber) => this.turns(team, robber)));
  }

  get captureTime() {
    return this.teams.reduce(
      (best, team) => Math.min(best, this.turnsAfterPlacing(team)),
      Infinity,
    );
  }

  #isInRange(team: readonly number[], vertex: number) {
    return team.some((cop) => this.#hops[cop][vertex] <= (this.#rules.range ?? 0));
  }

  #index(team: readonly number[]) {
    return team.reduce((index, v) => index * this.#vertices.length + v, 0);
  }
}

/** Returns Infinity if the cop number is more than `max`. */
export function plainCopNumber(graph: Graph, rules: PlainRules | boolean, max: number) {
  for (let cops = 1; cops <= max; cops++) {
    if (new PlainCops(graph, cops, rules).captureTime < Infinity) return cops;
  }
  return Infinity;
}
