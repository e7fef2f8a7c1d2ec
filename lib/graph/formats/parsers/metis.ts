// Parses METIS: a line `n m [fmt [ncon]]`, then one line with the neighbours of each vertex from 1.
import { InputError } from "../../../base/errors.ts";
import { splitFields } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import { isFillerLine, type Line } from "../../../base/source.ts";
import { COMMENT_MARK } from "../comments.ts";
import type { GraphFile } from "../graph_file.ts";
import { countError, type ParsedGraph } from "../parsed_graph.ts";
import { readContentLines } from "../rows.ts";
import { isInteger } from "../syntax.ts";
import { AdjacencyLists } from "./adjacency_lists.ts";

interface MetisHeader {
  readonly order: number;
  readonly size: number;
  /** How many numbers come before the neighbours of a vertex: its size and its weights. */
  readonly leadingCount: number;
  readonly hasEdgeWeights: boolean;
}

/** Returns the header, or undefined if the fields are not a METIS header. */
export function parseMetisHeader(fields: readonly string[]): MetisHeader | undefined {
  const [order, size = "", flags = "0", weightCount = "1"] = fields;
  const isValid = [order, size, weightCount].every(isInteger) && /^[01]{1,3}$/.test(flags);
  if (!isValid || fields.length > 4) return undefined;
  const [hasSizes, hasVertexWeights, hasEdgeWeights] = [...flags.padStart(3, "0")].map(Number);
  return {
    order: Number(order),
    size: Number(size),
    leadingCount: hasSizes + hasVertexWeights * Math.max(1, Number(weightCount)),
    hasEdgeWeights: hasEdgeWeights === 1,
  };
}

/** Returns the neighbours on a vertex's line, or undefined if one of them is not a vertex. */
export function parseMetisNeighbors(fields: string[], header: MetisHeader): string[] | undefined {
  const listed = fields.slice(header.leadingCount);
  const neighbors = header.hasEdgeWeights ? listed.filter((_, i) => i % 2 === 0) : listed;
  const isVertex = (name: string): boolean =>
    isInteger(name) && name !== "0" && Number(name) <= header.order;
  return neighbors.every(isVertex) ? neighbors : undefined;
}

export function parseMetis(file: GraphFile): ParsedGraph {
  const { source } = file;
  const [first] = file.sampleLines;
  const header = parseMetisHeader(splitFields(first.text));
  if (!header) {
    throw source.error(`METIS starts with counts like "5 6", not ${quote(first.text)}`, first);
  }
  const { order, size } = header;
  const lists = new AdjacencyLists(false);
  file.atLine(first, () => lists.builder.addNumberedVertices(order, 1));
  const addNextList = (neighbors: string[] | undefined, line?: Line): void => {
    if (!neighbors) throw new InputError(`METIS numbers the vertices from 1 to ${order}`);
    if (lists.listCount === order) throw countError("vertex", order, order + 1);
    lists.add(String(lists.listCount + 1), neighbors, line);
  };
  // An empty line is a vertex without neighbours, unless there are enough lists without it.
  const keepsEmptyLines = readContentLines(source).drop(order).next().done;
  source.forEachLine((line) => {
    const text = line.text.trim();
    if (line.number <= first.number || COMMENT_MARK.test(text)) return;
    if (!isFillerLine(text)) addNextList(parseMetisNeighbors(splitFields(text), header), line);
    else if (keepsEmptyLines && lists.listCount < order) addNextList([]);
  }, source.rawLines());
  while (lists.listCount < order) addNextList([]);
  return file.atLine(first, () => {
    if (!lists.isSymmetric) throw new InputError("in METIS each edge is listed at both its ends");
    if (lists.builder.size !== size) throw countError("edge", size, lists.builder.size);
    return lists.finish();
  });
}
