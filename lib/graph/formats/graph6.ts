// graph6 is the number of vertices, then the upper triangle of the adjacency matrix by columns.
import { InputError } from "../../base/errors.ts";
import { Graph } from "../graph.ts";
import {
  allocateGroups,
  encodeSixBitLine,
  forEachSetBit,
  parseMatrixLine,
  setBit,
} from "./six_bit.ts";

export function graph6BodyLength(order: number): number {
  return Math.ceil(order * (order - 1) / 12);
}

export function decodeGraph6(bytes: Uint8Array): Graph {
  const { order, body, ends } = parseMatrixLine(bytes, "graph6", graph6BodyLength);
  let endCount = 0;
  let column = 1;
  let columnStart = 0;
  forEachSetBit(body, (position) => {
    while (position >= columnStart + column) {
      columnStart += column;
      column++;
    }
    if (column >= order) throw new InputError("the padding of this graph6 line is not zero");
    ends[endCount++] = position - columnStart;
    ends[endCount++] = column;
  });
  return new Graph(order, ends);
}

export function encodeGraph6(graph: Graph): string {
  const groups = allocateGroups(graph6BodyLength(graph.order), "graph6", "sparse6");
  for (const [a, b] of graph.edges()) {
    const column = Math.max(a, b);
    setBit(groups, column * (column - 1) / 2 + Math.min(a, b));
  }
  return encodeSixBitLine("", graph.order, groups);
}
