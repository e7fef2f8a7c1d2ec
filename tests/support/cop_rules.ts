import * as fc from "fast-check";
import { Random } from "../../lib/base/random.ts";
import { encodeDigraph6 } from "../../lib/graph/formats/graph6.ts";
import { Graph } from "../../lib/graph/graph.ts";
import type { PlainRules } from "../reference/cop.ts";
import { graphs, seeds } from "./properties.ts";

const COP_MOVES = [{}, { lazy: true }, { active: true }, { zombies: true }, {
  active: true,
  zombies: true,
}];
const SPEEDS = [{}, { speed: 2 }, { speed: Infinity }];
const CAPTURES = [{}, { range: 1 }, { range: 2 }, { surround: true }];

/** Every allowed combination of variants. */
export const COMBINATIONS: PlainRules[] = COP_MOVES.flatMap((cops) =>
  SPEEDS.flatMap((speed) => CAPTURES.map((capture) => ({ ...cops, ...speed, ...capture })))
);

export const ruleOptions = fc.noBias(fc.constantFrom(...COMBINATIONS));

/** Generates digraphs by replacing each edge with an arc in one or both directions. */
export function digraphs(minOrder: number, maxOrder: number) {
  return fc.tuple(graphs(minOrder, maxOrder), seeds).map(([graph, seed]) => {
    const random = new Random(seed);
    const ends = [...graph.edges()].flatMap(([a, b]) =>
      [[a, b], [b, a], [a, b, b, a]][random.below(3)]
    );
    const digraph = new Graph(graph.order, Int32Array.from(ends), undefined, undefined, true);
    return Object.assign(digraph, { [fc.toStringMethod]: () => encodeDigraph6(digraph) });
  });
}

export function graphsAndDigraphs(minOrder: number, maxOrder: number): fc.Arbitrary<Graph> {
  return fc.oneof(
    graphs(minOrder, maxOrder),
    graphs(minOrder, maxOrder),
    digraphs(minOrder, maxOrder),
  );
}
