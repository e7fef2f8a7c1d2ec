// sparse6 is ":", the number of vertices, and then items of one bit and a vertex number. A set bit
// advances the current vertex. A number above the current vertex becomes the current vertex, and
// any other number is an edge to the current vertex.
import type { Graph } from "../graph.ts";
import { GraphBuilder } from "../graph_builder.ts";
import { checkBytes, encodeSixBitLine, parseOrder, setBit, SIX_BIT_OFFSET } from "./six_bit.ts";

function bitsPerVertex(order: number): number {
  return order < 2 ? 0 : 32 - Math.clz32(order - 1);
}

/** Calls `visit` with each edge in the body of a sparse6 line, loops and repeats included. */
export function forEachSparse6Edge(
  order: number,
  body: Uint8Array,
  visit: (low: number, high: number) => void,
): void {
  const width = bitsPerVertex(order);
  let buffer = 0;
  let bufferedBits = 0;
  for (let i = 0, current = 0; i < body.length; i++) {
    buffer = (buffer << 6) | (body[i] - SIX_BIT_OFFSET);
    for (bufferedBits += 6; bufferedBits > width;) {
      bufferedBits -= width + 1;
      current += (buffer >> (bufferedBits + width)) & 1;
      const other = (buffer >> bufferedBits) & ((1 << width) - 1);
      if (other > current) current = other;
      else if (current < order) visit(other, current);
    }
  }
}

/** Decodes a line without its leading colon. */
export function decodeSparse6(bytes: Uint8Array, onLoop?: (vertex: number) => void): Graph {
  checkBytes(bytes, "sparse6");
  const [order, body] = parseOrder(bytes);
  const builder = GraphBuilder.numbered(order);
  forEachSparse6Edge(order, body, (a, b) => a === b ? onLoop?.(a) : builder.addEdge(a, b));
  return builder.build();
}

/** Decodes an incremental line without its semicolon. It lists the changes to `previous`. */
export function decodeIncrementalSparse6(bytes: Uint8Array, previous: Graph): Graph {
  checkBytes(bytes, "sparse6");
  const { order } = previous;
  const edges = new Set<number>();
  const toggle = (a: number, b: number): void => {
    const key = Math.max(a, b) * order + Math.min(a, b);
    if (!edges.delete(key)) edges.add(key);
  };
  for (const [a, b] of previous.edges()) toggle(a, b);
  forEachSparse6Edge(order, bytes, toggle);
  const builder = GraphBuilder.numbered(order);
  for (const key of edges) builder.addEdge(key % order, Math.floor(key / order));
  return builder.build();
}

export function encodeSparse6(graph: Graph): string {
  const { order } = graph;
  const width = bitsPerVertex(order);
  const groups = new Uint8Array(Math.ceil((graph.size + order) * (width + 1) / 6) + 1);
  let position = 0;
  const writeBits = (value: number, bits: number): void => {
    for (let bit = bits - 1; bit >= 0; bit--, position++) {
      if ((value >> bit) & 1) setBit(groups, position);
    }
  };
  const nextVertexBit = 1 << width;
  let current = 0;
  for (let high = 1; high < order; high++) {
    for (const low of graph.neighbors(high)) {
      if (low > high) break;
      if (high > current + 1) writeBits(nextVertexBit | high, width + 1);
      writeBits((high === current + 1 ? nextVertexBit : 0) | low, width + 1);
      current = high;
    }
  }
  // Padding is all ones, unless that would read as a loop on the last vertex.
  const padding = (6 - position % 6) % 6;
  const wouldLoop = order === 2 ** width && current === order - 2 && padding > width;
  writeBits(wouldLoop ? (1 << (padding - 1)) - 1 : -1, padding);
  return encodeSixBitLine(":", order, groups.subarray(0, position / 6));
}
