// Parses edge lists and CSV files, in which each row is an edge or a single vertex.
import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  type DeclaredCounts,
  multipleGraphsError,
  type ParsedGraph,
  ParsedGraphBuilder,
} from "../parsed_graph.ts";
import type { FieldRow } from "../rows.ts";
import { isEndMarker, isInteger, LINK, NAUTY_TITLE } from "../syntax.ts";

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
}

const LINK_FIELD = new RegExp(`^(?:${LINK})$`);
/** Matches the comment in which SNAP counts the edges. */
const SNAP_COUNTS = /^# Nodes: \d+\s+Edges: (\d+)\s*$/m;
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
    const looksLikeEnd = (first === "0" && (second ?? "0") === "0") || isEndMarker(row.text);
    const mayBeEnd = looksLikeEnd && this.edgeRowCount > 0 && this.builder.indexOf(first) < 0;
    this.pendingRow = mayBeEnd ? row : undefined;
    if (!mayBeEnd) this.addNow(row);
  }

  addNow(row: FieldRow): void {
    const { builder, columns } = this;
    const hasLink = row.fields.length > 2 && LINK_FIELD.test(row.fields[1]) &&
      columns.to === 1 && !row.text.includes(`"${row.fields[1]}"`);
    const fields = hasLink ? row.fields.toSpliced(1, 1) : row.fields;
    this.validator?.checkRow(row, fields);
    if (!fields[columns.from]) throw new InputError("this edge has no first vertex");
    const from = this.#addVertex(fields[columns.from]);
    if (!fields[columns.to]) {
      const hasLaterFields = fields.length > Math.max(columns.from, columns.to) + 1;
      if (hasLaterFields) throw new InputError("this edge has no second vertex");
      return;
    }
    const to = this.#addVertex(fields[columns.to]);
    this.edgeRowCount++;
    const type = this.#typeColumn < 0 ? "" : fields[this.#typeColumn]?.toLowerCase();
    if (type === "directed") builder.directionSign ??= { reason: "this edge says so", line: row };
    if (hasLink) builder.connectByLink(from, row.fields[1], to, row);
    else if (type === "undirected") builder.connectBothWays(from, to, row);
    else builder.connect(from, to, row);
  }

  #addVertex(field: string): number {
    const hasDecimal = this.#dropsDecimals && INTEGER_WITH_DECIMAL.test(field);
    return this.builder.vertex(hasDecimal ? field.slice(0, -2) : field);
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
  // A last `0`, or `END` below named vertices, may be a vertex or an end marker.
  const last = pendingRow?.text ?? "";
  if (pendingRow && (last === "0" || (/^\w+$/.test(last) && !builder.names.every(isInteger)))) {
    const advice = "delete it, or pass --from edges to read it as a vertex";
    if (validator) {
      throw file.source.error(`${quote(last)} may be an end marker; ${advice}`, pendingRow);
    }
    reader.addNow(pendingRow);
  }
  const { edgeRowCount } = reader;
  validator?.finish(builder, edgeRowCount);
  builder.checkEdgeCount(Number(SNAP_COUNTS.exec(file.opening)?.[1] ?? edgeRowCount), edgeRowCount);
  return { ...builder.finish(), edgeRowCount };
}

export interface CountedEdgesLayout {
  readonly counts: DeclaredCounts;
  /** Whether a row holds several edges, as in the output of `listg -e`. */
  readonly hasPackedRows: boolean;
}

/** Parses an edge list below the counts `n m`, `m n` or `n`, which must be right. */
export function parseCountedEdges(
  file: GraphFile,
  { counts, hasPackedRows }: CountedEdgesLayout,
  validator?: EdgeRowValidator,
): ParsedCountedEdges {
  const reader = new EdgeRowReader(file, FIRST_TWO_COLUMNS, validator);
  const { builder } = reader;
  file.forEachRowBelow(counts.line, (row) => {
    if (NAUTY_TITLE.test(row.text)) throw multipleGraphsError();
    const isRemark = reader.edgeRowCount === counts.size && !/^\d/.test(row.text);
    if (isRemark && builder.names.every(isInteger)) return;
    if (reader.edgeRowCount > 0 && row.text === "0") return;
    if (hasPackedRows) addPackedRow(reader, row);
    else reader.add(row);
  });
  const { edgeRowCount } = reader;
  validator?.finish(builder, edgeRowCount);
  const graph = file.atLine(counts.line, () => builder.buildWithOrder(findOrder(counts, reader)));
  const listedNames = builder.names;
  return { ...builder.finish(graph), edgeRowCount, listedNames };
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
  if (size === undefined) return order;
  const areSwapped = order === edgeRowCount && size === builder.order;
  if (areSwapped) return size;
  builder.checkEdgeCount(size, edgeRowCount);
  return order;
}
