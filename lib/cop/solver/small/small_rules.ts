import type { CopRules } from "../../rules/cop_rules.ts";
import type { RuleProperties } from "../../rules/properties.ts";
import { SMALL_GRAPH } from "./small_graph.ts";

const { allVertices, lowest, MAX_ORDER } = SMALL_GRAPH;

// Only one graph is solved at a time, so all instances share these arrays.
const stepStarts = new Int32Array(MAX_ORDER + 1);
const stepTargets = new Int32Array(MAX_ORDER * MAX_ORDER);
const stepForbidden = new Int32Array(MAX_ORDER * MAX_ORDER);
const predecessors = new Int32Array(MAX_ORDER);
/** The vertices within some distance of each vertex. After `load`, it is the capture range. */
const balls = new Int32Array(MAX_ORDER);

/** Returns the union of `sets[v]` over the vertices `v` in `selected`. */
function unionOf(sets: Int32Array, selected: number): number {
  let union = 0;
  for (; selected; selected &= selected - 1) union |= sets[lowest(selected)];
  return union;
}

/** Applies the rules on one small graph to a whole set of the robber's vertices at once. */
export class SmallRules {
  order = 0;
  /** The steps of a cop on `v` have the indexes from `stepStarts[v]` up to `stepStarts[v + 1]`. */
  readonly stepStarts = stepStarts;
  readonly stepTargets = stepTargets;
  /** For each step, the set of the robber's vertices against which it is not allowed. */
  readonly stepForbidden = stepForbidden;
  #all = 0;
  /** The vertices on which a piece may stay. */
  #mayStay = 0;

  static supports(rules: CopRules): boolean {
    // Sets of vertices cannot show whether a fast robber who must move has returned to his start.
    if (rules.properties.mustMove && rules.properties.robberSpeed > 1) return false;
    return rules.usesOnly([
      "oneCopMoves",
      "mustMove",
      "copsMustApproach",
      "robberSpeed",
      "captureRange",
      "captureBySurrounding",
      "isDirected",
    ]);
  }

  constructor(readonly properties: RuleProperties) {}

  load(order: number, successors: Int32Array): void {
    const { mustMove, copsMustApproach, captureRange } = this.properties;
    this.order = order;
    this.#all = allVertices(order);
    this.#mayStay = 0;
    for (let v = 0; v < order; v++) predecessors[v] = 0;
    for (let from = 0, step = 0; from < order; from++) {
      const itself = 1 << from;
      const others = successors[from] & ~itself;
      if (!mustMove || others === 0) this.#mayStay |= itself;
      const stay = copsMustApproach ? itself : itself & this.#mayStay;
      for (let rest = others | stay; rest; rest &= rest - 1, step++) {
        const to = lowest(rest);
        stepTargets[step] = to;
        stepForbidden[step] = copsMustApproach ? this.#all : 0;
        if (to !== from) predecessors[to] |= itself;
      }
      stepStarts[from + 1] = step;
    }
    if (copsMustApproach) this.#allowApproachingSteps(successors);
    this.#resetBalls();
    for (let radius = 0; radius < captureRange; radius++) if (!this.#growBalls(successors)) break;
  }

  /** Returns where the robber may start or end a move uncaptured. `cops` is a set of vertices. */
  uncaptured(cops: number): number {
    const free = this.#outOfRange(cops);
    return this.properties.captureBySurrounding ? free & unionOf(predecessors, free) : free;
  }

  /** Returns the vertices on which the robber is not captured and has a move into `goals`. */
  canReach(goals: number, cops: number): number {
    const free = this.#outOfRange(cops);
    let starts = unionOf(predecessors, goals);
    for (let length = 1, visited = goals; length < this.properties.robberSpeed; length++) {
      const frontier = starts & free & ~visited;
      if (frontier === 0) break;
      visited |= frontier;
      starts |= unionOf(predecessors, frontier);
    }
    starts |= goals & this.#mayStay;
    return this.properties.captureBySurrounding ? starts : starts & free;
  }

  #outOfRange(cops: number): number {
    return this.#all & ~(this.properties.captureRange === 0 ? cops : unionOf(balls, cops));
  }

  /**
   * A step is towards the robber if it reduces the distance to him: for some radius, he is in the
   * ball around its end but not in the ball around its start. A cop stays only if she cannot reach
   * him.
   */
  #allowApproachingSteps(successors: Int32Array): void {
    this.#resetBalls();
    do {
      for (let from = 0; from < this.order; from++) {
        for (let step = stepStarts[from]; step < stepStarts[from + 1]; step++) {
          const to = stepTargets[step];
          if (to === from) stepForbidden[step] = balls[from] & ~(1 << from);
          else stepForbidden[step] &= ~(balls[to] & ~balls[from]);
        }
      }
    } while (this.#growBalls(successors));
  }

  #resetBalls(): void {
    for (let v = 0; v < this.order; v++) balls[v] = 1 << v;
  }

  /** Adds one to the radius, and returns whether any ball grew. */
  #growBalls(successors: Int32Array): boolean {
    let hasGrown = false;
    for (let v = 0; v < this.order; v++) {
      const ball = balls[v];
      balls[v] |= unionOf(successors, ball);
      if (balls[v] !== ball) hasGrown = true;
    }
    return hasGrown;
  }
}
