// Parses a file with one graph6 line, and what nauty's `listg` writes for other programs.
import { InputError } from "../../../base/errors.ts";
import { checkLimit, MAX_VERTICES } from "../../../base/limits.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeNautyLine, trimNautyLine } from "../nauty.ts";
import {
  countError,
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import { isInvariantLine } from "../syntax.ts";
import { parseListsByPosition } from "./adjacency_lists.ts";

export const DREADNAUT = /^(?:;n|n=)(\d+)(?: \$=0 )?(d?)g(?=[\s\d;.])([^.$]*)([.$]?)/m;
export const MAGMA_OR_GAP = /^(?:\w+ := Graph<|rec\( isGraph:=true, order:=)(\d+)[|,]([^;]*)/m;
/** Matches a string as Python or R prints it. A backslash in it could be an escape. */
const QUOTED_WORD = /^b?(['"])([^\s'"\\]+)(?:\\n)?\1$/;

/** Returns the first lines of a graph6 file, without the invariants that may follow the graph. */
export function sampleGraph6Lines(file: GraphFile): Line[] {
  return file.sampleLines.filter((line, i) => i === 0 || !isInvariantLine(line.text))
    .map(({ number, text }) => ({ number, text: text.replace(QUOTED_WORD, "$2") }));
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

/** Parses dreadnaut's `;n3g1 2;2.` or `n=3 $=0 g 0 : 1 2; 1 : 2; $$`, with the lists in order. */
export function parseDreadnaut({ source, isDirected }: GraphFile): ParsedGraph {
  const [[, order, arcFlag, body, end], second] = source.text.matchAll(RegExp(DREADNAUT, "gm"));
  if (second) throw multipleGraphsError();
  if (!end) throw new InputError("the lists end too early");
  const rows = body.replace(/;\s*$/, "").split(";")
    .map((row, v) => row.replace(RegExp(`^\\s*${v} :`), "").match(/\S+/g) ?? []);
  checkLimit(Number(order), MAX_VERTICES, "vertices");
  if (rows.length > Number(order)) throw countError("vertex", Number(order), rows.length);
  while (rows.length < Number(order)) rows.push([]);
  return parseListsByPosition(rows, 0, isDirected || arcFlag === "d");
}

/** Parses the output of `listg -M` or `listg -G`: a list of neighbours for each vertex from 1. */
export function parseMagmaOrGap({ source, isDirected }: GraphFile): ParsedGraph {
  const [[, order, body]] = source.text.matchAll(RegExp(MAGMA_OR_GAP, "gm"));
  if (source.text.match(/Graph<|isGraph:=/g)!.length > 1) throw multipleGraphsError();
  const [lists] = body.split("adjacencies").at(-1)!.split(/[a-z]/i, 1);
  const rows = (lists.match(/[[{][\d\s,]*[\]}]/g) ?? []).map((row) => row.match(/\d+/g) ?? []);
  if (rows.length !== Number(order)) throw countError("vertex", Number(order), rows.length);
  return parseListsByPosition(rows, 1, isDirected);
}
