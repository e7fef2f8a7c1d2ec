// Parses a file with one graph6 line.
import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import { decodeNautyLine, trimNautyLine } from "../nauty.ts";
import { multipleGraphsError, type ParsedGraph, ParsedGraphBuilder } from "../parsed_graph.ts";
import { isInvariantLine } from "../syntax.ts";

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
