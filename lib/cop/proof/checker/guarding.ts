// Checks a `guarding` witness, which relies on Aigner and Fromme's theorem that one cop can guard a
// shortest path. The steps form a tree. A vertex belongs to the first step whose path contains it,
// and a step's territory is the vertices of its subtree. While the step's guards confine the robber
// to its territory, one more cop guards its path, which confines him to the territory of a child.
import type { JsonValue } from "../../../base/json.ts";
import { ensure, type WitnessContext } from "./witness_context.ts";

interface GuardingStep {
  readonly json: JsonValue;
  /** The indexes of earlier steps. The last one is the parent. */
  readonly guards: readonly number[];
  readonly path: ReadonlySet<number>;
  /** The index of the first step after this step's subtree. */
  subtreeEnd: number;
  /** The vertices outside its territory that have a neighbour inside. */
  readonly border: Set<number>;
}

function parseSteps(list: JsonValue, context: WitnessContext): GuardingStep[] {
  const steps: GuardingStep[] = [];
  const ancestors: number[] = [];
  list.list((json) => {
    const guards = json.at("guards").list((guard) => guard.integer(0, steps.length - 1));
    const parent = guards.at(-1);
    while (ancestors.length > 0 && ancestors.at(-1) !== parent) {
      steps[ancestors.pop()!].subtreeEnd = steps.length;
    }
    ensure(steps.length === 0 || ancestors.length > 0, json, "in depth-first order");
    context.effort.spend(guards.length ** 2);
    const isInherited = (guard: number): boolean =>
      guard === parent || steps[parent!].guards.includes(guard);
    ensure(
      guards.every(isInherited),
      json.at("guards"),
      "its parent, after some of its parent's guards",
    );
    ancestors.push(steps.length);
    const path = new Set(context.parseVertexSet(json.at("path")));
    steps.push({ json, guards, path, subtreeEnd: Infinity, border: new Set() });
  });
  return steps;
}

/** Returns whether the step's path is a shortest path along edges that touch its territory. */
function isShortest(
  step: GuardingStep,
  isInside: (vertex: number) => boolean,
  { graph, effort }: WitnessContext,
): boolean {
  const path = [...step.path];
  const hops = new Map([[path[0], 0]]);
  for (const [from, distance] of hops) {
    if (distance === path.length - 1) break;
    effort.spend(graph.degree(from));
    for (const to of graph.neighbors(from)) {
      const isUsable = isInside(to) || (isInside(from) && step.path.has(to));
      if (isUsable && !hops.has(to)) hops.set(to, distance + 1);
    }
  }
  return path.every((v, i) => hops.get(v) === i && (i === 0 || graph.hasEdge(path[i - 1], v)));
}

/** Returns the number of cops that the witness uses. */
export function checkGuarding(witness: JsonValue, context: WitnessContext): number {
  context.ensureSound(witness, "guarding");
  const { graph, effort } = context;
  const steps = parseSteps(witness.at("steps"), context);
  const owners = new Int32Array(graph.order).fill(-1);
  steps.forEach(({ path }, index) => {
    for (const v of path) if (owners[v] < 0) owners[v] = index;
  });
  ensure(!owners.includes(-1), witness.at("steps"), "paths that contain every vertex");

  // Steps are checked in reverse, so that each one has received the borders of its children.
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    const { json, guards, path, subtreeEnd, border } = step;
    const isInside = (v: number): boolean => index <= owners[v] && owners[v] < subtreeEnd;
    ensure(isShortest(step, isInside, context), json.at("path"), "a shortest path");
    for (const v of path) {
      if (owners[v] === index) graph.neighbors(v).forEach((neighbor) => border.add(neighbor));
    }
    effort.spend(border.size * guards.length);
    for (const v of border) {
      if (isInside(v)) continue;
      const isGuarded = guards.some((guard) => steps[guard].path.has(v));
      if (!isGuarded) throw json.at("guards").expected(`enough, but none guards the vertex ${v}`);
      steps[guards.at(-1)!].border.add(v);
    }
    border.clear();
  }
  return 1 + steps.reduce((max, { guards }) => Math.max(max, guards.length), 0);
}
