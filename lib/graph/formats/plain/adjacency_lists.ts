// Adjacency lists without colons: NetworkX's two kinds, and lists without heads.
import { SPACES } from "../../../base/fields.ts";
import type { Line } from "../../../base/source.ts";
import { formatCount, quote } from "../../../base/format.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isEndMark, isInteger, looseFields, type Row } from "./cells.ts";
import { countsAbove } from "./counts.ts";
import { listEndMark, listsByPosition, NeighbourLists } from "./neighbour_lists.ts";

/** NetworkX dates its adjacency lists, and nothing else that it writes. */
export function isFromNetworkX({ opening }: GraphText): boolean {
  return /^# GMT \w{3} \w{3} /m.test(opening);
}

/** In `a -> b, c` and `a<tab>b,c` the head is set off otherwise than the neighbours. */
const SET_OFF_HEAD = /^[^\s,;"]+(\t| +(->|--?|→) )/;

function hasSetOffHeads({ head }: GraphText): boolean {
  return head.some(({ text }) => text.includes(",")) &&
    head.every(({ text }) => SET_OFF_HEAD.test(text));
}

/** The lists below line `after`. Unless the format was named, undefined once a head repeats. */
function listsBelow(
  text: GraphText,
  after: Line | undefined,
  isLoose: boolean,
): NeighbourLists | undefined {
  const hasLinks = text.head.every(({ text }) => SET_OFF_HEAD.exec(`${text} `)?.[2]);
  const sample = text.head.filter(({ number }) => number > (after?.number ?? 0));
  const lists = new NeighbourLists(
    text.isDirected,
    listEndMark(sample.map(({ fields }) => fields)),
  );
  for (const row of text.rows()) {
    if (after && row.number <= after.number) continue;
    if (isEndMark(row.text) && !/^\w/.test(row.text) && lists.draft.indexOf(row.text) < 0) continue;
    const [head = "", ...neighbours] = text.at(
      row,
      () => isLoose ? looseFields(row.text) : row.fields,
    );
    if (hasLinks) neighbours.shift();
    if (!text.isNamed && (head === "" || neighbours.includes(""))) return undefined;
    text.at(row, () => lists.add(head, neighbours, row));
    if (lists.repeatsHead && !text.isNamed) return undefined;
  }
  return lists;
}

function closedLists(text: GraphText): NeighbourLists | undefined {
  const isLoose = hasSetOffHeads(text);
  for (const { line, order } of isFromNetworkX(text) ? [] : countsAbove(text.lines)) {
    const lists = order > 1 ? listsBelow(text, line, isLoose) : undefined;
    if (lists?.isClosed && lists.draft.order === order) return lists;
  }
  const lists = listsBelow(text, undefined, isLoose);
  return lists?.isClosed ? lists : undefined;
}

export const SPACED_LISTS: Format = {
  names: ["lists"],
  about: "a vertex and its neighbours on each line",
  read(text) {
    const widths = new Set(text.head.map(({ fields }) => fields.length));
    // Lists with at most one neighbour say what an edge list says.
    const isWide = Math.max(...widths) > 2;
    const isSigned = isFromNetworkX(text);
    if (!isWide && !isSigned && !text.isNamed && !hasSetOffHeads(text)) return undefined;
    const lists = closedLists(text);
    if (text.isNamed) {
      const isLoose = text.separator === SPACES || hasSetOffHeads(text) ||
        text.head.some((row) => /[,;] /.test(row.text));
      return (lists ?? listsBelow(text, undefined, isLoose))?.reading(false);
    }
    if (!lists) return undefined;
    // Arrows make a digraph, unless each has its opposite.
    const hasArrows = / (->|→) /.test(text.head[0].text);
    if (hasArrows && !text.isDirected && !lists.isSymmetric) return undefined;
    if (isSigned) return lists.reading(isWide);
    if (lists.draft.loops > 0 && !lists.isSymmetric) return undefined;
    const isRagged = widths.size > 1;
    if (text.isDirected) return lists.reading(isRagged);
    return lists.reading(lists.isSymmetric || (lists.isTriangular && isRagged));
  },
};

/** Whether the first vertex's neighbours name it in turn, as far as these rows show. */
function startsSymmetric(rows: readonly Row[], first: number): boolean {
  return rows[0].fields.every((field) => {
    const row = rows[Number(field) - first];
    return field !== String(first) && (!row || row.fields.includes(String(first)));
  });
}

/** Lines without heads: the neighbours of vertex 0 or 1, then of the next, perhaps below a count. */
export const HEADLESS_LISTS: Format = {
  names: ["lists"],
  about: "the neighbours of each vertex in turn",
  read(text) {
    if (!text.head.every(({ fields }) => fields.every(isInteger))) return undefined;
    const [top, ...rest] = text.head;
    const hasCount = top.fields.length === 1 && rest.length > 2;
    // Without a count, rows of two are an edge list.
    const starts = [
      ...hasCount ? [1] : [],
      ...text.head.some(({ fields }) => fields.length > 2) ? [0] : [],
    ];
    for (const start of starts) {
      const body = text.head.slice(start);
      const first = body.some(({ fields }) => fields.includes("0")) ? 0 : 1;
      const isShort = body.length < 2 || (start === 1 && Number(top.text) < body.length);
      if (isShort || !body[0].fields.some((field) => +field - first < body.length)) continue;
      if (!startsSymmetric(body, first)) continue;
      const rows = Array.from(text.rows(), ({ fields }) => fields).slice(start);
      const isVertex = (field: string): boolean =>
        isInteger(field) && +field >= first && +field < first + rows.length;
      if (start === 1 && rows.length !== Number(top.text)) continue;
      if (!rows.every((row) => row.every(isVertex))) continue;
      const lists = listsByPosition(rows, first, false);
      if (lists.isSymmetric && lists.draft.loops === 0) return lists.reading(true);
    }
    return undefined;
  },
};

/** A line `vertex degree`, then one line for each neighbour. */
export const MULTILINE_LISTS: Format = {
  names: ["multiline"],
  about: "NetworkX's multiline adjacency lists",
  read(text) {
    const lists = new NeighbourLists(text.isDirected);
    const misfit = (cause: string, row?: Row): undefined => {
      const isUnderWay = isFromNetworkX(text) && /\{.*\}$/.test(text.lines[1]?.text.slice(-999));
      if (text.isNamed || isUnderWay) throw text.source.error(cause, row);
    };
    let head: Row | undefined;
    let neighbours: string[] = [];
    for (const row of text.rows()) {
      if (head) {
        if (row.fields.length > 1) {
          return misfit(`expected a neighbour, not ${quote(row.text)}`, row);
        }
        neighbours.push(row.fields[0]);
      } else if (row.fields.length === 2 && isInteger(row.fields[1])) {
        [head, neighbours] = [row, []];
      } else return misfit(`expected a vertex and its degree, not ${quote(row.text)}`, row);
      if (neighbours.length < Number(head.fields[1])) continue;
      text.at(head, () => lists.add(head!.fields[0], neighbours, head));
      head = undefined;
    }
    if (head) {
      return misfit(`the file ends before ${formatCount(+head.fields[1], "neighbour")}`, head);
    }
    const fits = lists.isClosed && (lists.draft.size > 0 || isFromNetworkX(text));
    return fits || text.isNamed ? lists.reading(true) : undefined;
  },
};
