// Edges such as `1-2`, one or many to a line.
import { quote } from "../../../base/format.ts";
import { directedError, type Draft } from "../draft.ts";
import type { Format } from "../format.ts";
import { isEndMark, isNumber, type Row } from "./cells.ts";
import { countError, countsAbove, withOrder } from "./counts.ts";

const JOINED_PAIR = /^([^\s"<>–→-]+)(--?|–|<->|-?->|→)([^\s"<>–→-]+)$/;
/** As SciPy prints an entry of a sparse matrix, before its value. */
const COORDINATES = /^\((\d+), ?(\d+)\)$/;

function holdsPairs({ text, fields }: Row): boolean {
  return !text.includes('"') && fields.every((field) => JOINED_PAIR.test(field));
}

/** Whether each row is one pair and its weight or kind, as in `1-2 5` or `(1, 2) 5`. */
function areWeighted(rows: readonly Row[]): boolean {
  return rows.length > 2 &&
    rows.every(({ text, fields: [pair, weight, extra] }) => {
      if (!weight || extra || text[0] === '"') return false;
      if (COORDINATES.test(pair)) return isNumber(weight);
      return /^\d+-\d+$/.test(pair) && !JOINED_PAIR.test(weight);
    });
}

function resembles(body: readonly Row[], separator: string): boolean {
  const pairs = body.filter(holdsPairs);
  // Two to a line are an edge between two such names.
  const areNames = Math.max(...pairs.map(({ fields }) => fields.length)) === 2 &&
    (body.length > 1 || separator !== ",");
  return 2 * pairs.length > body.length && !areNames;
}

/** Adds a pair's edge and returns its link, or adds a vertex alone. */
function addField(draft: Draft, field: string, row: Row): string | undefined {
  const [, from = field, link, to] = JOINED_PAIR.exec(field) ?? [];
  const tail = draft.vertex(from);
  if (link === undefined) return undefined;
  if (/^(-?->|→)$/.test(link) && !draft.isDirected) throw directedError("its edges are arrows");
  if (link === "<->") draft.joinBothWays(tail, draft.vertex(to), row);
  else draft.join(tail, draft.vertex(to), row);
  return link;
}

export const JOINED_PAIRS: Format = {
  names: ["pairs"],
  about: 'edges like "1-2"',
  read(text) {
    const [counts] = countsAbove(text.lines);
    const after = counts?.line.number ?? 0;
    const body = text.head.filter((row) => row.number > after && !isEndMark(row.text));
    const hasWeights = areWeighted(body);
    if (!hasWeights && !text.isNamed && !resembles(body, text.separator)) return undefined;
    const draft = text.draft();
    let count = 0;
    let hasStrayWord = false;
    let hasOnlyHyphens = true;
    text.forEachRow(after, (row) => {
      if (isEndMark(row.text)) return;
      for (const field of hasWeights ? [row.fields[0].replace(COORDINATES, "$1-$2")] : row.fields) {
        const link = addField(draft, field, row);
        hasStrayWord ||= !link && row.fields.length > 1;
        hasOnlyHyphens &&= !link || link === "-";
        if (link) count++;
      }
    });
    if (hasStrayWord) return undefined;
    const mayBeNames = !text.isNamed && !counts && hasOnlyHyphens &&
      (hasWeights || body.every(({ fields }) => fields.length === 1));
    if (mayBeNames) {
      // Names such as `north-gate` share no halves.
      const sharesHalves = draft.order < 2 * count;
      if (!sharesHalves && !draft.names.every(isNumber)) return undefined;
      const row = body.find(holdsPairs) ?? body[0];
      draft.warn(`took ${quote(row.fields[0])} for an edge; --from edges reads it as a name`, row);
      return draft.reading(sharesHalves);
    }
    if (!counts) return draft.reading(true);
    const { order, size = count, line } = counts;
    const graph = text.at(line, () => {
      if (size !== count) throw countError(size, count, "edge");
      const whole = withOrder(draft.build(), order);
      if (!whole) throw countError(order, draft.order, "vertex", "vertices");
      return whole;
    });
    return draft.reading(true, graph);
  },
};
