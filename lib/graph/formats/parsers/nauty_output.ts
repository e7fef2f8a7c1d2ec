// Parses a file with one graph6 line, and what nauty's `listg` writes for other programs.
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_VERTICES } from "../../../base/limits.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeNautyLine, trimNautyLine } from "../nauty.ts";
import {
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
  vertexCountError,
} from "../parsed_graph.ts";
import { isInvariantLine } from "../syntax.ts";
import { parseListsByPosition } from "./adjacency_lists.ts";
import { LiteralParser, toVertexName } from "./literal.ts";

export const DREADNAUT_START = /^;n(\d+)(d?)g(?=[\s\d;.])/;
export const MAGMA_OR_GRAPE_START =
  /^\w+ := Graph<(\d+)\|(?=\[)|^rec\( isGraph:=true, order:=(\d+),/m;

/** Returns the first lines of a graph6 file, without the invariants that may follow the graph. */
export function sampleGraph6Lines(file: GraphFile): Line[] {
  return file.sampleLines.filter((line, i) => i === 0 || !isInvariantLine(line.text));
}

/** Parses one line of graph6, sparse6 or digraph6. Further words on the line are ignored. */
export function parseGraph6File(file: GraphFile): ParsedGraph {
  const [line, second] = sampleGraph6Lines(file).filter(({ text }) => trimNautyLine(text) !== "");
  if (!line) throw new InputError("there is a header but no graph");
  const [word] = trimNautyLine(line.text).split(/[\s,]/, 1);
  const bytes = new TextEncoder().encode(word);
  const builder = new ParsedGraphBuilder();
  const onLoop = (vertex: number): void => builder.skipLoop(String(vertex), line);
  const graph = file.atLine(line, () => decodeNautyLine(bytes, () => undefined, onLoop));
  if (second) throw file.source.error(multipleGraphsError().reason, second);
  return builder.finish(graph);
}

/** Parses `;n3g1 2;2.` from `listg -c`: the later neighbours of each vertex in turn. */
export function parseDreadnaut({ source, sampleLines, isDirected }: GraphFile): ParsedGraph {
  const { text } = source;
  const [start, digits, directedFlag] = DREADNAUT_START.exec(sampleLines[0].text)!;
  const order = Number(digits);
  const [body, rest] = text.slice(text.indexOf(start) + start.length).split(".", 2);
  if (rest === undefined) throw new InputError("the lists do not end in a full stop");
  if (rest.includes(";n")) throw multipleGraphsError();
  const rows = body.split(";").map((row) => row.match(/\S+/g) ?? []);
  checkLimit(order, MAX_VERTICES, "vertices");
  if (rows.length > order) throw vertexCountError(order, rows.length);
  while (rows.length < order) rows.push([]);
  return parseListsByPosition(rows, 0, isDirected || directedFlag === "d");
}

/** Parses the output of `listg -M` or `listg -G`: a list of neighbours for each vertex from 1. */
export function parseMagmaOrGrape({ source, isDirected }: GraphFile): ParsedGraph {
  const [first, second] = source.text.matchAll(new RegExp(MAGMA_OR_GRAPE_START, "gm"));
  if (second) throw multipleGraphsError();
  const [, magmaOrder, grapeOrder] = first;
  const keyword = magmaOrder ? first.index : source.text.indexOf("adjacencies");
  const start = Math.max(0, source.text.indexOf("[", keyword));
  const rows = new LiteralParser(source, start).parseValue();
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
    throw new InputError("expected a list of neighbours for each vertex");
  }
  const order = Number(magmaOrder ?? grapeOrder);
  if (rows.length !== order) throw vertexCountError(order, rows.length);
  return parseListsByPosition(rows.map((row) => row.map(toVertexName)), 1, isDirected);
}
