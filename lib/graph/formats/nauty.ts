// Decodes a line in any of nauty's formats: graph6, digraph6, sparse6 or incremental sparse6.
import { InputError } from "../../base/errors.ts";
import type { Graph } from "../graph.ts";
import { decodeDigraph6, decodeGraph6 } from "./graph6.ts";
import { decodeIncrementalSparse6, decodeSparse6 } from "./sparse6.ts";

export const SPARSE6_PREFIX = ":".charCodeAt(0);
export const INCREMENTAL_PREFIX = ";".charCodeAt(0);
const DIGRAPH6_PREFIX = "&".charCodeAt(0);

/** Returns a line without its header, comment, byte order mark and surrounding space. */
export function trimNautyLine(line: string): string {
  const comment = line.search(/(^|\s)#/);
  return line.slice(0, comment < 0 ? undefined : comment).trim()
    .replace(/^>>(graph6|sparse6|digraph6)<</, "");
}

/** Decodes one line. `previous` returns the graph before it, which an incremental line modifies. */
export function decodeNautyLine(
  payload: Uint8Array,
  previous: () => Graph | undefined,
  onLoop?: (vertex: number) => void,
): Graph {
  if (payload[0] === DIGRAPH6_PREFIX) return decodeDigraph6(payload.subarray(1), onLoop);
  if (payload[0] === SPARSE6_PREFIX) return decodeSparse6(payload.subarray(1), onLoop);
  if (payload[0] !== INCREMENTAL_PREFIX) return decodeGraph6(payload);
  const base = previous();
  if (!base) throw new InputError("an incremental sparse6 line needs a graph before it");
  return decodeIncrementalSparse6(payload.subarray(1), base);
}
