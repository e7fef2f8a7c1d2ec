import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { generateFamilyGraph } from "../../lib/graph/families.ts";
import type { Graph } from "../../lib/graph/graph.ts";
import { GraphBuilder } from "../../lib/graph/graph_builder.ts";

/** Multiplies the number of cases, for a longer search than the usual quick one. */
const DEPTH = Number(Deno.env.get("GRAPHGAMES_TEST_DEPTH") ?? 1);

export async function check<T>(cases: fc.Arbitrary<T>, runs: number, test: (value: T) => void) {
  await fc.assert(fc.property(cases, (value) => void test(value)), {
    seed: 1,
    numRuns: runs * DEPTH,
  });
}

export const seeds = fc.integer({ min: 0, max: 2 ** 30 });

/** Unlike fast-check's own integers, these do not crowd at the ends. */
export function between(min: number, max: number) {
  return fc.noBias(fc.integer({ min, max }));
}

export function family(spec: string, seed = 1) {
  return generateFamilyGraph(spec, () => seed)!;
}

/** Sparse and dense, connected and not. The names v0, v1 and so on are shuffled. */
export function graphs(least: number, most: number, { mostToll = 1, mostDegree = 5 } = {}) {
  return fc.record({
    order: between(least, most),
    degree: between(0, 2 * mostDegree),
    hasTree: fc.boolean(),
    seed: seeds,
  }).map(({ order, degree, hasTree, seed }) => {
    const random = new Random(seed);
    const builder = new GraphBuilder();
    const toll = () => 1 + random.below(mostToll);
    for (const v of random.shuffled(Array(order).keys())) builder.vertex(`v${v}`);
    for (let v = 1; v < order; v++) {
      if (hasTree) builder.addEdge(random.below(v), v, toll());
      for (let w = 0; w < v; w++) {
        if (random.chance(degree / 2 / order)) builder.addEdge(v, w, toll());
      }
    }
    const graph = builder.build();
    return Object.assign(graph, { [fc.toStringMethod]: () => JSON.stringify(shapeOf(graph)) });
  });
}

/** Names and edges, in an order that no reader affects. */
export function shapeOf(graph: Graph) {
  const edges = [...graph.edges()].map(([a, b]) => [graph.name(a), graph.name(b)].sort().join("-"));
  return { names: [...graph.names()].sort(), edges: edges.sort() };
}
