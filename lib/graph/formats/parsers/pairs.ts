// Parses edges such as `1-2`, of which a line may have one or several.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import { ParsedGraphBuilder } from "../parsed_graph.ts";
import { isEndMarker, isNumeric, LINK } from "../syntax.ts";
import type { ParsedEdgeList } from "./edge_list.ts";
import type { FieldRow } from "../rows.ts";

const END = String.raw`([^\s"<>=\\–—→←↔-]+)`;
export const JOINED_PAIR = new RegExp(`^${END}(${LINK})${END}$`);
/** Matches the position of an entry as SciPy prints a sparse matrix. */
const COORDINATES = /^\((\d+), ?(\d+)\)$/;

/** Returns whether a row is like `1-2 5` or `(1, 2) 5`. */
export function isWeightedPair({ text, fields }: FieldRow): boolean {
  if (fields.length !== 2 || text[0] === '"') return false;
  const [pair, weight] = fields;
  if (COORDINATES.test(pair)) return isNumeric(weight);
  return /^\d+-\d+$/.test(pair) && !JOINED_PAIR.test(weight);
}

export function parsePairs(file: GraphFile): ParsedEdgeList {
  const builder = new ParsedGraphBuilder(file.isDirected);
  let edgeRowCount = 0;
  file.forEachRowBelow(undefined, (row) => {
    if (isEndMarker(row.text)) return;
    const fields = isWeightedPair(row) ? [row.fields[0].replace(COORDINATES, "$1-$2")] : row.fields;
    for (const field of fields) {
      const pair = JOINED_PAIR.exec(field);
      if (pair) {
        const [, from, link, to] = pair;
        builder.connectByLink(builder.vertex(from), link, builder.vertex(to), row);
        edgeRowCount++;
      } else if (row.fields.length === 1) builder.vertex(field);
      else throw new InputError(`expected an edge like "1-2", not ${quote(field)}`);
    }
  });
  return { ...builder.finish(), edgeRowCount };
}
