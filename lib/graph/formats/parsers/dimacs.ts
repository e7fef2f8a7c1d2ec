// Parses DIMACS: a line `p edge VERTICES EDGES`, then a line `e 1 2` for each edge.
import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
  parseVertexNumber,
} from "../parsed_graph.ts";

export const DIMACS_PROBLEM_LINE = /^p[\s,;]+(?:([a-z]+)[\s,;]+)?\d+[\s,;]+\d+/i;
export const DIMACS_EDGE_LINE = /^e\s+\d+\s+\d/i;
export const DIMACS_COMMENT = /^c([\s,;]|$)/i;
/** Matches the first field of a line with weights, coordinates or a generator's parameters. */
const DESCRIPTOR = /^[ndvxs]$/;
/** Matches the problems whose lines are edges even without an `e` in front. */
const GRAPH_PROBLEM = /^(edges?|col|graph|gr|tw|tww|td|tdp|ds|vc|cep|ocr)$/i;
const FORMULA_PROBLEM = /^([a-z]?cnf|knf|dnf|qbf|sat[ex]*)$/i;

function notAGraphError(problem: string): InputError {
  return new InputError(`this DIMACS file holds a ${quote(problem)} problem, not a graph`);
}

export function parseDimacs(file: GraphFile): ParsedGraph {
  const builder = new ParsedGraphBuilder(file.isDirected);
  let header: { problem: string; size: number } | undefined;
  let edgeCount = 0;
  file.source.forEachLine((line) => {
    const { text } = line;
    if (DIMACS_COMMENT.test(text) || text[0] === "%") return;
    const problem = /^p[\s,;]+([a-z]+)/i.exec(text)?.[1];
    if (problem && FORMULA_PROBLEM.test(problem)) throw notAGraphError(problem);
    if (DIMACS_PROBLEM_LINE.test(text)) {
      if (header) throw multipleGraphsError();
      const [order, size] = splitFields(text).slice(problem ? 2 : 1);
      builder.addNumberedVertices(parseWholeNumber(order, "the number of vertices"), 1);
      header = { problem: problem ?? "edge", size: parseWholeNumber(size, "the number of edges") };
      return;
    }
    if (!header) {
      if (!DIMACS_EDGE_LINE.test(text)) return;
      const advice = "add it, or pass --from if the file is not DIMACS";
      throw new InputError(`DIMACS needs "p edge VERTICES EDGES" above its edges; ${advice}`);
    }
    const fields = splitFields(text.toLowerCase());
    if (fields[0] === "a") builder.directionSign ??= { reason: "it has DIMACS arcs", line };
    if (DESCRIPTOR.test(fields[0])) return;
    const hasPrefix = fields[0] === "e" || fields[0] === "a";
    const [from, to] = hasPrefix ? fields.slice(1) : fields;
    if (to === undefined || !/^\d/.test(from)) {
      throw new InputError(`expected an edge like "e 1 2", not ${quote(text)}`);
    }
    if (!hasPrefix && !GRAPH_PROBLEM.test(header.problem)) throw notAGraphError(header.problem);
    const { order } = builder;
    builder.connect(parseVertexNumber(from, order), parseVertexNumber(to, order), line);
    edgeCount++;
  });
  if (!header) throw new InputError('DIMACS needs a line "p edge VERTICES EDGES"');
  builder.checkEdgeCount(header.size, edgeCount);
  return builder.finish();
}
