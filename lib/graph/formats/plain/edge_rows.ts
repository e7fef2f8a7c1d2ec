import { InputError } from "../../../base/errors.ts";
import { SPACES } from "../../../base/fields.ts";
import { quote } from "../../../base/format.ts";
import { directedError, Draft } from "../draft.ts";
import type { GraphText } from "../graph_text.ts";
import { isEndMark, isInteger, isNumber, type Row } from "./cells.ts";
import type { Columns } from "./columns.ts";

/** A row that an edge list could hold only by dropping what may be vertices. */
export class UnclearRow extends InputError {}

const FORWARD_ARROW = /^(->|-->|=>|→)$/;
const LINK = /^(--?|<->|–)$/;
const WHOLE_DECIMAL = /^\d+\.0$/;

function hasOddBrackets(name: string): boolean {
  return name.split(/[([{]/).length !== name.split(/[)\]}]/).length;
}

/** Reads rows of which each is an edge, or a vertex alone. */
export class EdgeRows {
  readonly draft: Draft;
  /** The rows that were edges, loops and repeats included. */
  count = 0;
  readonly #text: GraphText;
  readonly #columns: Columns;
  /** Gephi's column that says of each edge whether it is directed, or -1. */
  readonly #typeColumn: number;
  readonly #dropsDecimals: boolean;
  /** The words in the third column, each with a row that has it. */
  readonly #words = new Map<string, Row>();
  #width?: number;
  /** A row that is an end mark if it proves to be the last. */
  #held?: Row;

  constructor(text: GraphText, columns: Columns) {
    this.#text = text;
    this.#columns = columns;
    const body = text.head.filter(({ number }) => number > (columns.header?.number ?? 0));
    const column = (index: number): string[] => body.map(({ fields }) => fields[index] ?? "");
    this.#typeColumn = columns.header?.fields.findIndex((title) => /^type$/i.test(title)) ?? -1;
    const hasArcs = column(this.#typeColumn).some((type) => /^directed$/i.test(type));
    this.draft = new Draft(text.isDirected || hasArcs);
    // pandas writes a column of whole numbers as 1.0, 2.0 once it has had a gap.
    const ends = [...column(columns.from), ...column(columns.to)];
    this.#dropsDecimals = text.separator !== SPACES && ends.some(isInteger) &&
      ends.every((end) => end === "" || isInteger(end) || WHOLE_DECIMAL.test(end));
  }

  add(row: Row): void {
    if (this.#held) this.#read(this.#held);
    this.#held = undefined;
    if (this.count > 0 && this.#mayEndList(row)) this.#held = row;
    else this.#read(row);
  }

  /** Takes a last word such as `END` for a vertex after all, unless the others are numbers. */
  keepLastWord(): void {
    const held = this.#held;
    if (!held || !/^\w+$/.test(held.text)) return;
    if (!this.draft.names.every(isInteger)) {
      this.#text.at(held, () => this.#read(held));
    } else this.draft.warn("took this line for an end mark; if it is a vertex, quote it", held);
  }

  /** Call after the last row. */
  finish(): void {
    if (this.#text.isNamed) return;
    for (const [word, row] of this.#words) {
      if (this.draft.indexOf(word) >= 0) throw this.#unclear(row);
    }
    const [first] = this.#words.values();
    if (!first || this.draft.names.every(isInteger)) return;
    // Kinds of edge recur. Words that never do may be neighbours, or the rest of a name.
    const areKinds = this.#words.size < this.count || !/^[\p{L}\p{N}_]+$/u.test(first.fields[2]);
    if (!areKinds) throw this.#unclear(first);
    this.draft.warn(`took ${quote(first.fields[2])} for the kind of an edge, not a vertex`, first);
  }

  #mayEndList({ fields, text }: Row): boolean {
    const isZeros = fields[0] === "0" && fields[1] === "0";
    return (isZeros || isEndMark(text)) && this.draft.indexOf(fields[0]) < 0;
  }

  #read(row: Row): void {
    const fields = this.#withoutLink(row);
    if (!this.#text.isNamed) this.#checkClear(fields, row);
    const from = fields[this.#columns.from];
    const to = fields[this.#columns.to];
    if (!from) throw new InputError("this edge has no first vertex");
    if (!to && fields.length > Math.max(this.#columns.from, this.#columns.to) + 1) {
      throw new InputError("this edge has no second vertex");
    }
    const tail = this.#vertex(from, row);
    if (!to) return;
    this.count++;
    const head = this.#vertex(to, row);
    const type = this.#typeColumn < 0 ? "" : fields[this.#typeColumn]?.toLowerCase();
    if (type === "directed" && !this.draft.isDirected) throw directedError("this edge says so");
    const isTwoWay = type === "undirected" || (fields !== row.fields && row.fields[1] === "<->");
    if (isTwoWay) this.draft.joinBothWays(tail, head, row);
    else this.draft.join(tail, head, row);
  }

  #vertex(field: string, row: Row): number {
    const name = this.#dropsDecimals && WHOLE_DECIMAL.test(field) ? field.slice(0, -2) : field;
    const order = this.draft.order;
    const vertex = this.draft.vertex(name);
    if (vertex < order || !/[#()[\]{}]/.test(name) || row.text.includes('"')) return vertex;
    if (!this.#text.isNamed && hasOddBrackets(name)) {
      const cause = `the brackets in ${quote(name)} do not balance; if that is a name, quote it`;
      throw new InputError(cause);
    }
    if (name[0] === "#" || name.includes(" # ")) {
      this.draft.warn(`took ${quote(name)} for a name, not a comment`, row, "#");
    }
    return vertex;
  }

  /** The fields without the arrow or dash in `a -> b` and `a - b`. */
  #withoutLink({ fields, text }: Row): string[] {
    if (fields.length < 3 || !/^[-=<→–]/.test(fields[1]) || text.includes(`"${fields[1]}"`)) {
      return fields;
    }
    const [from, link, to, ...rest] = fields;
    const isArrow = FORWARD_ARROW.test(link) || link === "<-";
    if (isArrow && !this.draft.isDirected) throw directedError("its edges are arrows");
    if (link === "<-") return [to, from, ...rest];
    return isArrow || LINK.test(link) ? [from, to, ...rest] : fields;
  }

  #checkClear(fields: string[], row: Row): void {
    const { separator } = this.#text;
    const isMixed = separator === SPACES
      ? /[,;]/.test(row.text) && fields.slice(0, 2).some((name) => /^[^(][^,;]*[,;]/.test(name))
      : fields.length === 1 && /[\s,;]/.test(fields[0]) && !row.text.includes(separator);
    if (/\t| -> /.test(fields[0]) && !row.text.includes('"')) throw this.#unclear(row);
    if (isMixed && !row.text.includes('"')) {
      throw new InputError(
        `${quote(row.text)} is not separated like the other lines; if that is one name, quote it`,
      );
    }
    const { from, header } = this.#columns;
    const lacksWeight = separator !== SPACES && fields.length === from + 2 &&
      row.text.endsWith(separator);
    const width = fields.length - from;
    if (width === 1 || lacksWeight || (header && width <= header.fields.length)) return;
    const third = fields[from + 2];
    const isWord = third !== undefined && !isNumber(third);
    if (isWord && !this.#words.has(third)) this.#words.set(third, row);
    // Words after two numbers are no vertices, however many there are.
    if (isWord && isInteger(fields[from]) && isInteger(fields[from + 1])) return;
    this.#width ??= width;
    if (width !== this.#width || width > 3) throw this.#unclear(row);
  }

  #unclear(row: Row): UnclearRow {
    const { file } = this.#text.source;
    return new UnclearRow(`cannot tell what ${quote(row.text)} holds`, file, row.number);
  }
}

/** Reads the rows below the header as edges. */
export function readEdgeRows(text: GraphText, columns: Columns): EdgeRows {
  const edges = new EdgeRows(text, columns);
  text.forEachRow(columns.header?.number ?? 0, (row) => edges.add(row));
  edges.keepLastWord();
  edges.finish();
  return edges;
}
