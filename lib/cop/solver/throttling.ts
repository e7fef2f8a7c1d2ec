// The throttling number is the minimum, over all numbers of cops, of that number plus their
// capture time.
import { Effort } from "../../base/effort.ts";
import { components } from "../../graph/distances.ts";
import { findDistanceCover, greedyDominatingSet, radiusLowerBounds } from "./bounds/covers.ts";
import { ForestCovers } from "./bounds/forest_covers.ts";
import type { CopSolver } from "./cop_solver.ts";
import { NoAnswer } from "./unsolved.ts";

/** Bounds on the throttling number. They are equal unless there is a `failure`. */
export interface Throttling {
  readonly atLeast: number;
  readonly atMost: number;
  /** "trees" uses distance covers of a forest. "teams" solves each team that could be the best. */
  readonly method: "trees" | "teams";
  readonly failure?: NoAnswer;
}

/** This takes about a tenth of a second, and finds a cover of most graphs that people play on. */
const COVER_STEPS = 2e7;
/** `findDistanceCover` recurses once for each cop, so larger covers could overflow the stack. */
const MAX_COVER_SIZE = 1000;

/** Yields a lower bound on the capture time of 1, 2, 3... cops, while some vertex has no cop. */
function* timeLowerBounds({ graph, rules }: CopSolver): Generator<number, never> {
  if (rules.allows("distances", graph)) return yield* radiusLowerBounds(graph);
  while (true) yield rules.allows("occupation", graph) ? 1 : 0;
}

/** Returns whether every placement is proven to leave a vertex more than `time` edges away. */
function areTooFar({ graph, rules }: CopSolver, cops: number, time: number): boolean {
  if (!rules.allows("distances", graph) || cops > MAX_COVER_SIZE) return false;
  const effort = new Effort(COVER_STEPS);
  return effort.attempt(() => findDistanceCover(graph, cops, time, effort)) === null;
}

export function findThrottling(solver: CopSolver): Throttling {
  const { graph, rules } = solver;
  if (rules.allows("trees", graph) && graph.size + [...components(graph)].length === graph.order) {
    const value = new ForestCovers(graph).throttling();
    return { atLeast: value, atMost: value, method: "trees" };
  }
  let best = graph.order;
  if (rules.allows("domination", graph)) {
    best = Math.min(best, greedyDominatingSet(graph).length + 1);
  }
  best = Math.min(best, solver.upper + solver.maxTime(solver.upper));
  const timeBounds = timeLowerBounds(solver);
  /** A lower bound on the sum of each team that is not solved yet, by its number of cops. */
  const minSums = new Map<number, number>();
  // Trying the sums in ascending order solves only the teams that could give the minimum.
  for (let sum = 1; sum < best; sum++) {
    minSums.set(sum, sum + timeBounds.next().value);
    for (const [cops, minSum] of minSums) {
      if (best <= sum) break;
      if (cops < solver.lower || minSum > sum || areTooFar(solver, cops, sum - cops)) continue;
      const capture = solver.tryCapture(cops);
      if (capture instanceof NoAnswer) {
        if (cops + solver.minTime(cops) > sum) continue;
        return { atLeast: sum, atMost: best, method: "teams", failure: capture };
      }
      minSums.delete(cops);
      if (capture) best = Math.min(best, cops + capture.time);
    }
  }
  return { atLeast: best, atMost: best, method: "teams" };
}
