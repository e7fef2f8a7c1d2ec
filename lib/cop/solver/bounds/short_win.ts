import type { Effort } from "../../../base/effort.ts";
import { Random } from "../../../base/random.ts";
import type { Graph } from "../../../graph/graph.ts";
import { padTeam } from "./covers.ts";
import { type CopReply, ShortSearch } from "./short_search.ts";

/** A strategy that captures within `turns`. A start on or next to a cop needs no reply. */
export interface ShortWin {
  readonly turns: number;
  readonly placement: number[];
  readonly replies: CopReply[];
}

export interface ShortWinGoal {
  readonly cops: number;
  readonly maxCopsMoved: number;
  /** The number of turns, from 2 to `MAX_SHORT_TURNS`. */
  readonly turns: number;
  /** A promising placement, such as a distance cover. */
  readonly hint?: readonly number[];
}

export const MAX_SHORT_TURNS = 3;
/** The search stores every neighbourhood as a bitset, which takes quadratic memory. */
const MAX_SEARCH_VERTICES = 4096;
const RESTARTS = 8;
/** A climb stops after this many tries without improvement, for each cop and each vertex. */
const MAX_FAILED_TRIES = 2;

/**
 * Looks for a placement that wins against every start of the robber, by hill climbing from several
 * first placements. The graph must be connected. It may return null even if a win exists.
 */
export function findShortWin(graph: Graph, goal: ShortWinGoal, effort: Effort): ShortWin | null {
  if (graph.order > MAX_SEARCH_VERTICES) return null;
  const { cops, maxCopsMoved, turns, hint } = goal;
  const search = new ShortSearch(graph, cops, maxCopsMoved, effort);
  // The seed is fixed so that every run finds the same win.
  const random = new Random(0);
  const randomVertex = (): number => random.below(graph.order);

  /** Returns the robber's starts against which no win is found. It stops after `max + 1`. */
  function findEscapes(team: readonly number[], max: number): number[] {
    const escapes: number[] = [];
    for (let start = 0; start < graph.order && escapes.length <= max; start++) {
      if (!search.findReplies(team, [start], turns)) escapes.push(start);
    }
    return escapes;
  }

  /** Repeatedly moves a random cop close to an escape, unless that adds to the escapes. */
  function climb(team: number[]): number[] | null {
    let escapes = findEscapes(team, Infinity);
    for (let tries = 0; escapes.length > 0; tries++) {
      if (tries === MAX_FAILED_TRIES * cops * graph.order) return null;
      let to = random.pick(escapes);
      for (let step = random.below(turns + 1); step > 0; step--) {
        to = random.pick(graph.neighbors(to));
      }
      const newTeam = team.with(random.below(cops), to);
      const newEscapes = findEscapes(newTeam, escapes.length);
      if (newEscapes.length > escapes.length) continue;
      if (newEscapes.length < escapes.length) tries = 0;
      team = newTeam;
      escapes = newEscapes;
    }
    return team;
  }

  // In a highly regular graph, the neighbours of one vertex often win although no climb finds them.
  const firstTeams = [[...graph.neighbors(randomVertex())], hint ?? [randomVertex()]];
  while (firstTeams.length < RESTARTS) firstTeams.push(Array.from({ length: cops }, randomVertex));
  for (const team of firstTeams) {
    const placement = climb(padTeam(team, cops));
    if (!placement) continue;
    const vertices = [...Array(graph.order).keys()];
    return { turns, placement, replies: search.findReplies(placement, vertices, turns)! };
  }
  return null;
}
