// The game with an unseen robber, solved forwards over every set of vertices that can occur.
import type { Graph } from "../../lib/graph/graph.ts";

/** Returns the worst-case capture time with the best placement, or Infinity. */
export function plainFogTime(graph: Graph, size: number, sight: number) {
  const vertices = [...Array(graph.order).keys()];
  const spread = (set: number[]) =>
    vertices.filter((v) => set.some((u) => u === v || graph.hasEdge(u, v)));
  const product = (lists: number[][]) =>
    lists.reduce<number[][]>((all, list) => all.flatMap((it) => list.map((v) => [...it, v])), [[]]);
  /** Returns what the cops may know after a look: one set for each thing that they may see. */
  const look = (cops: number[], set: number[]) => {
    let visible = cops;
    for (let i = 0; i < Math.min(sight, graph.order); i++) visible = spread(visible);
    const free = set.filter((v) => !cops.includes(v));
    const parts = [
      free.filter((v) => !visible.includes(v)),
      ...free.filter((v) => visible.includes(v)).map((v) => [v]),
    ];
    return parts.filter((part) => part.length > 0);
  };

  const states = new Map<
    string,
    { cops: number[]; set: number[]; moves: string[][]; time: number }
  >();
  const add = (team: number[], set: number[]) => {
    const cops = team.toSorted();
    const key = `${cops}|${set}`;
    if (!states.has(key)) states.set(key, { cops, set, moves: [], time: Infinity });
    return key;
  };
  const placements = product(Array(size).fill(vertices))
    .map((cops) => look(cops, vertices).map((set) => add(cops, set)));
  for (const { cops, set, moves } of states.values()) {
    for (const to of product(cops.map((cop) => spread([cop])))) {
      moves.push(
        look(to, set).flatMap((part) => look(to, spread(part))).map((next) => add(to, next)),
      );
    }
  }
  const best = (options: string[][]) =>
    Math.min(...options.map((keys) => Math.max(0, ...keys.map((key) => states.get(key)!.time))));
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const state of states.values()) {
      const time = 1 + best(state.moves);
      hasChanged ||= time < state.time;
      state.time = Math.min(state.time, time);
    }
  }
  return best(placements);
}
