// METIS: `n m [fmt [ncon]]`, then the neighbours of vertex 1, 2 and so on, each on its own line.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isInteger, type Row } from "./cells.ts";
import { countError } from "./counts.ts";
import { NeighbourLists } from "./neighbour_lists.ts";

interface Header {
  readonly row: Row;
  readonly order: number;
  readonly size: number;
  /** The numbers in front of a vertex's neighbours: its size and weights. */
  readonly skipped: number;
  readonly hasEdgeWeights: boolean;
}

function headerOf(row: Row): Header | undefined {
  const [order, size, flags = "0", weights = "1", extra] = row.fields;
  if (!size || extra || ![order, size, weights].every(isInteger) || !/^[01]{1,3}$/.test(flags)) {
    return undefined;
  }
  const [hasSizes, hasVertexWeights, hasEdgeWeights] = [...flags.padStart(3, "0")].map(Number);
  const skipped = hasSizes + hasVertexWeights * Number(weights);
  return { row, order: +order, size: +size, skipped, hasEdgeWeights: hasEdgeWeights === 1 };
}

function neighboursOn({ fields }: Row, { skipped, hasEdgeWeights }: Header): string[] {
  const listed = fields.slice(skipped);
  return hasEdgeWeights ? listed.filter((_, i) => i % 2 === 0) : listed;
}

/** The number of rows below the header, or undefined if one cannot be a vertex's. */
function rowCount(text: GraphText, header: Header): number | undefined {
  const isVertex = (field: string): boolean =>
    isInteger(field) && +field >= 1 && +field <= header.order;
  let count = 0;
  for (const row of text.rows()) {
    if (row.number === header.row.number) continue;
    if (++count > header.order || !neighboursOn(row, header).every(isVertex)) return undefined;
  }
  return count;
}

/** An empty line is a vertex without neighbours, unless every vertex has a line without that. */
function listsOf(text: GraphText, header: Header, countsEmptyLines: boolean): NeighbourLists {
  const lists = new NeighbourLists(false);
  lists.draft.addNumbered(header.order, 1);
  const comments = new Set<number>();
  for (const line of text.source.lines()) if (line.text[0] === "%") comments.add(line.number);
  let vertex = 0;
  let number = header.row.number;
  const addNext = (neighbours: string[], row?: Row): void => {
    if (++vertex > header.order) throw countError(header.order, vertex, "vertex", "vertices");
    lists.add(String(vertex), neighbours, row);
  };
  text.forEachRow(number, (row) => {
    while (countsEmptyLines && ++number < row.number) if (!comments.has(number)) addNext([]);
    addNext(neighboursOn(row, header), row);
  });
  while (vertex < header.order) addNext([]);
  return lists;
}

export const METIS: Format = {
  names: ["metis"],
  about: "METIS",
  read(text) {
    const [first, ...rest] = text.head;
    const header = headerOf(first);
    const rows = header && rowCount(text, header);
    if (!header || rows === undefined || (rows === 0 && !text.isNamed)) {
      if (!text.isNamed) return undefined;
      const cause = `METIS has counts like "5 6", then a line of numbers from 1 for each vertex`;
      throw text.source.error(`${cause}; this file begins ${quote(first.text)}`, first);
    }
    // No edge list has rows of several widths, some past two.
    const widths = new Set(rest.map(({ fields }) => fields.length));
    const resembles = text.isNamed || (widths.size > 1 && Math.max(...widths) > 2);
    // Each vertex takes a line, if only an empty one.
    if (!text.isNamed && header.order > text.source.text.length) return undefined;
    if (!resembles && rows > 2 * header.size) return undefined;
    try {
      const lists = text.at(first, () => listsOf(text, header, rows < header.order));
      if (!lists.isSymmetric) throw new InputError("in METIS each edge is listed at both its ends");
      if (lists.draft.size !== header.size) throw countError(header.size, lists.draft.size, "edge");
      return lists.reading(true);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!resembles || (!text.isNamed && rows < header.order - 1)) return undefined;
      throw error.file ? error : text.source.error(error.reason, first);
    }
  },
};
