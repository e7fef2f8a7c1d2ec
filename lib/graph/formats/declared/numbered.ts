// Edges between vertices numbered from 1, below a header: KONECT, UCINET's DL and TSPLIB.
import { InputError } from "../../../base/errors.ts";
import { parseWholeNumber, splitFields } from "../../../base/fields.ts";
import { formatCount, quote } from "../../../base/format.ts";
import { severalGraphsError } from "../draft.ts";
import type { DeclaredFormat } from "../format.ts";
import { isEndMark } from "../plain/cells.ts";

/** The vertex that a number from 1 to `order` stands for. */
export function numberedVertex(field: string | undefined, order: number): number {
  if (field === undefined) throw new InputError("this edge has no second vertex");
  const number = parseWholeNumber(field, "a vertex");
  if (number >= 1 && number <= order) return number - 1;
  throw new InputError(`vertex ${number} is not between 1 and ${order}`);
}

const KONECT_KIND = /^%[ \t]{0,9}(sym|asym|bip)(?:[ \t]{1,9}[a-z]+)?[ \t]*$/m;
const KONECT_COUNTS = /^%[ \t]{0,9}(\d+)[ \t]+(\d+)[ \t]+(\d+)[ \t]*$/m;

/** A bipartite file numbers each side from 1, so the names get an L or an R in front. */
export const KONECT: DeclaredFormat = {
  names: ["konect"],
  about: "KONECT",
  isDeclaredBy: ({ opening }) => KONECT_KIND.test(opening),
  read(text) {
    const kind = KONECT_KIND.exec(text.opening)?.[1];
    const [, size, leftOrder, rightOrder] = KONECT_COUNTS.exec(text.opening)?.map(Number) ?? [];
    const [left, right] = kind === "bip" ? ["L", "R"] : ["", ""];
    const draft = text.draft();
    text.at(undefined, () => {
      draft.addNumbered(leftOrder ?? 0, 1, left);
      if (kind === "bip") draft.addNumbered(rightOrder ?? 0, 1, right);
    });
    const vertex = (side: string, field?: string): number =>
      draft.vertex(side + (numberedVertex(field, Infinity) + 1));
    let listed = 0;
    text.source.forEachLine((line) => {
      if (line.text[0] === "%") return;
      const [from, to] = splitFields(line.text);
      const ends = [vertex(left, from), vertex(right, to)] as const;
      if (kind === "sym") draft.joinBothWays(...ends, line);
      else draft.join(...ends, line);
      listed++;
    });
    if (size !== undefined && size !== listed) {
      draft.warn(`the header promises ${formatCount(size, "edge")}, but the file has ${listed}`);
    }
    return draft.reading(true);
  },
};

/** Keywords give the `order` and the kind of data, which begins below the line `start`. */
function keywordFormat(
  about: string,
  keys: { declares: RegExp; order: RegExp; listsEdges: RegExp; start: RegExp },
): DeclaredFormat {
  return {
    names: [],
    about,
    isDeclaredBy: ({ opening }) => keys.declares.test(opening),
    read(text) {
      const start = text.lines.find((line) => keys.start.test(line.text));
      const above = text.lines.filter(({ number }) => start && number < start.number);
      const header = above.map((line) => line.text).join(" ");
      const order = keys.order.exec(header)?.[1];
      if (!start || !order || !keys.listsEdges.test(header) || /\blabels\b/i.test(header)) {
        throw text.source.error(`${about} is read only as a list of edges between numbers`);
      }
      const draft = text.draft();
      text.at(start, () => draft.addNumbered(Number(order), 1));
      text.source.forEachLine((line) => {
        if (line.number <= start.number || isEndMark(line.text)) return;
        if (keys.declares.test(line.text) || /^NAME\s*:/.test(line.text)) {
          throw severalGraphsError();
        }
        const [from, to, weight, extra] = splitFields(line.text);
        if (extra) throw new InputError(`expected an edge like "1 2", not ${quote(line.text)}`);
        if (Number(weight) === 0) return;
        draft.join(numberedVertex(from, draft.order), numberedVertex(to, draft.order), line);
      });
      return draft.reading(true);
    },
  };
}

export const UCINET = keywordFormat("UCINET's DL", {
  declares: /^\s{0,9}dl[\s,]+n[rc]?\s*=/i,
  order: /\bn\s*=\s*(\d+)/i,
  listsEdges: /\bformat\s*=?\s*(edgelist1|el1)\b/i,
  start: /^data\s*:$/i,
});

export const TSPLIB = keywordFormat("TSPLIB", {
  declares: /^TYPE ?: ?(HCP|A?TSP)\b/m,
  order: /\bDIMENSION\s*:\s*(\d+)/,
  listsEdges: /\bEDGE_DATA_FORMAT\s*:\s*EDGE_LIST\b/,
  start: /^EDGE_DATA_SECTION\b/,
});
