// Edge lists below their counts.
import type { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import { isMisfit } from "../draft.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isFromNetworkX } from "./adjacency_lists.ts";
import { isInteger } from "./cells.ts";
import { recurs } from "./columns.ts";
import { CountedList } from "./counted_list.ts";
import { type Counts, countsAbove, rangeOf } from "./counts.ts";
import type { EdgeRows } from "./edge_rows.ts";

/** As any format sees counts, or as contests give them: below a `1`, or with a third number. */
function possibleCounts({ lines, head: [first, second] }: GraphText): Counts[] {
  const line = first.text === "1" && second ? second : first;
  const [order, size] = line.fields.map(Number);
  const fits = line.fields.length === (line === first ? 3 : 2) && line.fields.every(isInteger);
  const usual = countsAbove(lines);
  return fits && order > 1 ? [...usual, { order, size, line, isCertain: false }] : usual;
}

/** The lists that the file's first lines allow. A row that fits no edge list rules one out. */
function* countedLists(text: GraphText): Generator<[CountedList, Counts]> {
  if (isFromNetworkX(text) && !text.isNamed) return;
  for (const counts of possibleCounts(text)) {
    const mustFit = counts.isCertain || text.isNamed;
    const list = new CountedList(text, counts);
    if (!mustFit && list.isOutgrown) continue;
    try {
      if (!list.readRows()) continue;
    } catch (error) {
      if (mustFit || !isMisfit(error)) throw error;
      continue;
    }
    yield [list, counts];
  }
}

export const COUNTED_EDGES: Format = {
  names: ["counted"],
  about: "edges below their counts",
  read(text) {
    let misfit: InputError | undefined;
    for (const [list, { isCertain }] of countedLists(text)) {
      const graph = list.graph();
      if (graph) return list.weighed(graph);
      if (isCertain || list.hasWiderRows) throw list.misfit();
      if (text.isNamed) misfit ??= list.misfit();
    }
    if (misfit) throw misfit;
    return undefined;
  },
};

/** A number alone above the edges may count them rather than the vertices. */
export const EDGES_BELOW_SIZE: Format = {
  names: ["header"],
  about: "edges below their number",
  read(text) {
    const [first, second] = text.head;
    if (text.isNamed || first.fields.length > 1 || !(second?.fields.length > 1)) return undefined;
    for (const [{ edges }, { order, isCertain }] of countedLists(text)) {
      if (!isCertain && edges.count === order) return edges.draft.reading(true);
    }
    return undefined;
  },
};

/** Warns of a first row that was read as part of the graph, but is much like counts. */
export function warnOfCounts(text: GraphText, { draft, count }: EdgeRows): void {
  const counts = countsAbove(text.lines).at(-1);
  if (!counts || count < 2 || isFromNetworkX(text)) return;
  const { order, size = order, line } = counts;
  const others = draft.names.filter((name) => name !== String(size) || size === order);
  const [, most] = rangeOf(others) ?? [0, Infinity];
  const isUsed = (vertex: number): boolean => recurs(String(vertex), text.head.slice(1));
  if (most > order || ![order, order - 1, order - 2].some(isUsed)) return;
  const addsUp = size === count - 1;
  const isLoneNumber = size > order + 1 && !isUsed(size);
  if (addsUp || isLoneNumber) {
    const advice = addsUp ? "pass --from counted" : "they do not add up";
    draft.warn(
      `read ${quote(line.text)} as part of the graph; if it holds counts, ${advice}`,
      line,
    );
  }
}
