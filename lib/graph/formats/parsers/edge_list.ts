// Parses edge lists and CSV files, in which each row is an edge or a single vertex.
import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  directedGraphError,
  edgeCountError,
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import type { FieldRow } from "../rows.ts";
import { isEndMarker, isInteger, NAUTY_TITLE } from "../syntax.ts";

/** The first line of an edge list that `convert` wrote and that could pass for another format. */
export const EDGE_LIST_MARKER = "# edge list without counts or header";

/** The columns that hold the ends of an edge, and the header row if there is one. */
export interface EdgeColumns {
  readonly from: number;
  readonly to: number;
  readonly header?: FieldRow;
}

export const FIRST_TWO_COLUMNS: EdgeColumns = { from: 0, to: 1 };

/** Extra checks that detection applies while a file is parsed. They throw to refuse the file. */
export interface EdgeRowValidator {
  checkRow(row: FieldRow, fields: readonly string[]): void;
  finish(builder: ParsedGraphBuilder, edgeRowCount: number): void;
}

export interface ParsedEdgeList extends ParsedGraph {
  /** The number of edges that were listed, including loops and repeats. */
  readonly edgeRowCount: number;
}

export interface ParsedCountedEdges extends ParsedEdgeList {
  /** The vertices that the rows name. The graph also has those that only the counts imply. */
  readonly listedNames: readonly string[];
  /** Whether a remark or a number below the last edge was skipped. */
  readonly hasTrailer: boolean;
  /** Whether a row with a single vertex comes after an edge. */
  readonly hasVertexBelowEdges: boolean;
}

const FORWARD_ARROW = /^(->|-->|=>|→)$/;
const UNDIRECTED_LINK = /^(--?|<->|–)$/;
const INTEGER_WITH_DECIMAL = /^\d+\.0$/;

class EdgeRowReader {
  readonly builder: ParsedGraphBuilder;
  edgeRowCount = 0;
  /** A row that is an end marker if it turns out to be the last row. */
  pendingRow?: FieldRow;
  /** The index of Gephi's column `Type`, which says whether an edge is directed, or -1. */
  readonly #typeColumn: number;
  /** Whether `2.0` means `2`. pandas writes a column of integers that way if it had a gap. */
  readonly #dropsDecimals: boolean;

  constructor(
    file: GraphFile,
    readonly columns: EdgeColumns,
    readonly validator?: EdgeRowValidator,
  ) {
    const rows = file.sampleRowsBelow(columns.header);
    const column = (index: number): string[] => rows.map(({ fields }) => fields[index] ?? "");
    this.#typeColumn = columns.header?.fields.findIndex((title) => /^type$/i.test(title)) ?? -1;
    const hasArcs = column(this.#typeColumn).some((type) => /^directed$/i.test(type));
    this.builder = new ParsedGraphBuilder(file.isDirected || hasArcs);
    const ends = [...column(columns.from), ...column(columns.to)];
    this.#dropsDecimals = file.delimiter !== SPACES && ends.some(isInteger) &&
      ends.every((end) => end === "" || isInteger(end) || INTEGER_WITH_DECIMAL.test(end));
  }

  /** Adds a row, but holds back one that may be an end marker until another row follows. */
  add(row: FieldRow): void {
    if (this.pendingRow) this.addNow(this.pendingRow);
    const [first, second] = row.fields;
    const looksLikeEnd = (first === "0" && second === "0") || isEndMarker(row.text);
    const mayBeEnd = looksLikeEnd && this.edgeRowCount > 0 && this.builder.indexOf(first) < 0;
    this.pendingRow = mayBeEnd ? row : undefined;
    if (!mayBeEnd) this.addNow(row);
  }

  addNow(row: FieldRow): void {
    const { builder, columns } = this;
    const fields = this.#removeLink(row);
    this.validator?.checkRow(row, fields);
    if (!fields[columns.from]) throw new InputError("this edge has no first vertex");
    const from = this.#addVertex(fields[columns.from], row);
    if (!fields[columns.to]) {
      const hasLaterFields = fields.length > Math.max(columns.from, columns.to) + 1;
      if (hasLaterFields) throw new InputError("this edge has no second vertex");
      return;
    }
    const to = this.#addVertex(fields[columns.to], row);
    this.edgeRowCount++;
    const type = this.#typeColumn < 0 ? "" : fields[this.#typeColumn]?.toLowerCase();
    if (type === "directed" && !builder.isDirected) throw directedGraphError("this edge says so");
    const hasDoubleArrow = fields !== row.fields && row.fields[1] === "<->";
    if (type === "undirected" || hasDoubleArrow) builder.connectBothWays(from, to, row);
    else builder.connect(from, to, row);
  }

  #addVertex(field: string, row: FieldRow): number {
    const hasDecimal = this.#dropsDecimals && INTEGER_WITH_DECIMAL.test(field);
    const name = hasDecimal ? field.slice(0, -2) : field;
    if ((name[0] === "#" || name.includes(" # ")) && !row.text.includes('"')) {
      this.builder.warn(`read ${quote(name)} as a name, not as a comment`, row, "#");
    }
    return this.builder.vertex(name);
  }

  /** Returns the fields without the arrow or dash in `a -> b` and `a - b`. */
  #removeLink({ fields, text }: FieldRow): string[] {
    const mayHaveLink = fields.length > 2 && /^[-=<→–]/.test(fields[1]);
    if (!mayHaveLink || text.includes(`"${fields[1]}"`)) return fields;
    const [from, link, to, ...rest] = fields;
    const isArrow = FORWARD_ARROW.test(link) || link === "<-";
    if (isArrow && !this.builder.isDirected) throw directedGraphError("its edges are arrows");
    if (link === "<-") return [to, from, ...rest];
    return isArrow || UNDIRECTED_LINK.test(link) ? [from, to, ...rest] : fields;
  }
}

export function parseEdgeList(
  file: GraphFile,
  columns = FIRST_TWO_COLUMNS,
  validator?: EdgeRowValidator,
): ParsedEdgeList {
  const reader = new EdgeRowReader(file, columns, validator);
  file.forEachRowBelow(columns.header, (row) => reader.add(row));
  const { builder, pendingRow } = reader;
  // A last word such as `END` is a vertex, unless all other vertices are numbers.
  if (pendingRow && /^\w+$/.test(pendingRow.text)) {
    if (!builder.names.every(isInteger)) file.atLine(pendingRow, () => reader.addNow(pendingRow));
    else builder.warn("read this line as an end marker; if it is a vertex, quote it", pendingRow);
  }
  validator?.finish(builder, reader.edgeRowCount);
  return { ...builder.finish(), edgeRowCount: reader.edgeRowCount };
}

export interface CountedEdgesLayout {
  readonly counts: DeclaredCounts;
  /** Whether a row holds several edges, as in the output of `listg -e`. */
  readonly hasPackedRows: boolean;
  /** Whether the single number in `counts.order` counts the edges instead of the vertices. */
  readonly countsEdges?: boolean;
}

/** Parses an edge list below the counts `n m`, `m n` or `n`, which must be right. */
export function parseCountedEdges(
  file: GraphFile,
  { counts, hasPackedRows, countsEdges }: CountedEdgesLayout,
  validator?: EdgeRowValidator,
): ParsedCountedEdges {
  const reader = new EdgeRowReader(file, FIRST_TWO_COLUMNS, validator);
  const { builder } = reader;
  let hasTrailer = false;
  let hasVertexBelowEdges = false;
  file.forEachRowBelow(counts.line, (row) => {
    if (NAUTY_TITLE.test(row.text)) throw multipleGraphsError();
    if (reader.edgeRowCount === 0) {
      // The number of edges may stand between the list of vertices and the list of edges.
      const isBelowVertices = counts.size === undefined && builder.order === counts.order;
      if (isBelowVertices && isInteger(row.text)) return;
    } else if (reader.edgeRowCount === counts.size && isTrailer(row, builder)) {
      hasTrailer = true;
      if (row.text !== "0") builder.warn("skipped the text below the counted edges", row);
      return;
    } else if (row.text === "0") return;
    else hasVertexBelowEdges ||= row.fields.length === 1 && !isEndMarker(row.text);
    if (hasPackedRows) addPackedRow(reader, row);
    else reader.add(row);
  });
  const { edgeRowCount } = reader;
  validator?.finish(builder, edgeRowCount);
  const graph = file.atLine(counts.line, () => {
    if (!countsEdges) return builder.buildWithOrder(findOrder(counts, reader));
    if (counts.order !== edgeRowCount) throw edgeCountError(counts.order, edgeRowCount);
    return builder.build();
  });
  const listedNames = builder.names;
  return { ...builder.finish(graph), edgeRowCount, listedNames, hasTrailer, hasVertexBelowEdges };
}

/** Returns whether a row below the last edge is a known vertex number or a closing remark. */
function isTrailer({ text, fields }: FieldRow, builder: ParsedGraphBuilder): boolean {
  if (isInteger(text)) return builder.indexOf(text) >= 0;
  return fields.length > 2 && !/^\d/.test(text) && isInteger(builder.names[0]);
}

function addPackedRow(reader: EdgeRowReader, row: FieldRow): void {
  if (row.fields.length % 2 === 1) throw new InputError("the last edge on this line has one end");
  for (let i = 0; i < row.fields.length; i += 2) {
    reader.add({ ...row, fields: row.fields.slice(i, i + 2) });
  }
}

/** Returns the declared number of vertices. Throws if the declared number of edges is wrong. */
function findOrder({ order, size }: DeclaredCounts, reader: EdgeRowReader): number {
  const { builder, edgeRowCount } = reader;
  // Files differ on whether an edge that is listed twice counts twice.
  if (size === undefined || size === edgeRowCount || size === builder.size) return order;
  const areSwapped = order === edgeRowCount && size === builder.order;
  if (areSwapped) return size;
  throw edgeCountError(size, edgeRowCount);
}
