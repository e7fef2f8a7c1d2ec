// graph6 is the number of vertices, then the upper triangle of the adjacency matrix by columns.
// digraph6 is "&", the number of vertices, and then the whole adjacency matrix row by row.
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

export function digraph6BodyLength(order: number): number {
  return Math.ceil(order * order / 6);
}

/** Decodes a line without its leading ampersand. */
export function decodeDigraph6(bytes: Uint8Array, onLoop?: (vertex: number) => void): Graph {
  const { order, body, ends } = parseMatrixLine(bytes, "digraph6", digraph6BodyLength);
  let endCount = 0;
  forEachSetBit(body, (position) => {
    const from = Math.floor(position / order);
    const to = position % order;
    if (from >= order) throw new InputError("the padding of this digraph6 line is not zero");
    if (from === to) return onLoop?.(from);
    ends[endCount++] = from;
    ends[endCount++] = to;
  });
  return new Graph(order, ends.subarray(0, endCount), undefined, undefined, true);
}

/** An undirected edge is written as an arc each way. */
export function encodeDigraph6(graph: Graph): string {
  const groups = allocateGroups(digraph6BodyLength(graph.order), "digraph6", "dot");
  for (let from = 0; from < graph.order; from++) {
    for (const to of graph.neighbors(from)) setBit(groups, from * graph.order + to);
  }
  return encodeSixBitLine("&", graph.order, groups);
}
