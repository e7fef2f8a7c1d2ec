// Parses edges such as `1-2`, of which a line may have one or several.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  directedGraphError,
  edgeCountError,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import { isEndMarker, isNumeric } from "../syntax.ts";
import type { ParsedEdgeList } from "./edge_list.ts";
import type { FieldRow } from "../rows.ts";

export const JOINED_PAIR = /^([^\s"<>–→-]+)(--?|–|<->|-?->|→)([^\s"<>–→-]+)$/;
/** Matches the position of an entry as SciPy prints a sparse matrix. */
const COORDINATES = /^\((\d+), ?(\d+)\)$/;

export interface PairsLayout {
  readonly counts?: DeclaredCounts;
  /** Whether each row is one pair followed by its weight or kind. */
  readonly hasWeights: boolean;
}

/** Returns whether a row is like `1-2 5` or `(1, 2) 5`. */
export function isWeightedPair({ text, fields }: FieldRow): boolean {
  if (fields.length !== 2 || text[0] === '"') return false;
  const [pair, weight] = fields;
  if (COORDINATES.test(pair)) return isNumeric(weight);
  return /^\d+-\d+$/.test(pair) && !JOINED_PAIR.test(weight);
}

export function parsePairs(file: GraphFile, { counts, hasWeights }: PairsLayout): ParsedEdgeList {
  const builder = new ParsedGraphBuilder(file.isDirected);
  let edgeRowCount = 0;
  file.forEachRowBelow(counts?.line, (row) => {
    if (isEndMarker(row.text)) return;
    for (const field of hasWeights ? [row.fields[0].replace(COORDINATES, "$1-$2")] : row.fields) {
      const pair = JOINED_PAIR.exec(field);
      if (pair) {
        addPair(builder, pair, row);
        edgeRowCount++;
      } else if (row.fields.length === 1) builder.vertex(field);
      else throw new InputError(`expected an edge like "1-2", not ${quote(field)}`);
    }
  });
  const graph = file.atLine(counts?.line, () => {
    const size = counts?.size ?? edgeRowCount;
    if (size !== edgeRowCount) throw edgeCountError(size, edgeRowCount);
    return counts ? builder.buildWithOrder(counts.order) : builder.build();
  });
  return { ...builder.finish(graph), edgeRowCount };
}

function addPair(builder: ParsedGraphBuilder, [, from, link, to]: string[], row: FieldRow): void {
  const isArrow = /^(-?->|→)$/.test(link);
  if (isArrow && !builder.isDirected) throw directedGraphError("its edges are arrows");
  if (link === "<->") builder.connectBothWays(builder.vertex(from), builder.vertex(to), row);
  else builder.connect(builder.vertex(from), builder.vertex(to), row);
}
