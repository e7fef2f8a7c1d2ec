// Lists like `a: b c`, as people, House of Graphs and nauty's `showg` write them.
import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import { severalGraphsError } from "../draft.ts";
import type { Format } from "../format.ts";
import type { GraphText } from "../graph_text.ts";
import { isEndMark, isInteger, isInvariant, looseFields, TUPLE } from "./cells.ts";
import {
  countError,
  type Counts,
  countsAbove,
  hasTitle,
  NAUTY_TITLE,
  withOrder,
} from "./counts.ts";
import { listEndMark, NeighbourLists } from "./neighbour_lists.ts";
import { contentLines } from "./rows.ts";

const HEAD = new RegExp(String.raw`^("[^"]*"|${TUPLE}|[^\s,;:"]+)\s*:(?!//)`);
const COLON_SEPARATED = /^[^\s,;:"]+(:[^\s,;:"]+)*:?$/;
const DREADNAUT_TITLE = /^!Graph \d+\.$/;
const DREADNAUT_COUNTS = /^n=(\d+) \$=\d+ (d?)g$/;
const PYTHON_STRING = /(?<=^|[\s,])'([^'"]*)'/g;
const SAMPLE_LINES = 50;

/** Names may hold colons too, as in `chr1:5 chr2:7`, but then the other names do as well. */
function isList({ text }: Line): boolean {
  const head = HEAD.exec(text);
  if (!head) return false;
  const rest = text.slice(head[0].length);
  return /^(\s|$)/.test(rest) || (!rest.includes(":") && /^[\d[]/.test(rest)) ||
    COLON_SEPARATED.test(text);
}

/** The counts above the first list, if that follows them at once. */
function countsOf({ lines }: GraphText): Counts | undefined {
  const dreadnaut = DREADNAUT_TITLE.test(lines[0].text) && DREADNAUT_COUNTS.exec(lines[1]?.text);
  if (dreadnaut) return { order: Number(dreadnaut[1]), line: lines[1], isCertain: true };
  return countsAbove(lines).find(({ line }) => {
    const below = lines[lines.indexOf(line) + 1];
    return below && isList(below);
  });
}

function resembles(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, SAMPLE_LINES);
  const invariants = sample.findIndex(({ text }) => isInvariant(text));
  const lists = invariants > 0 && /^\d+:/.test(sample[0].text)
    ? sample.slice(0, invariants)
    : sample;
  return /^\d+ : /.test(lists[0].text) || lists.filter(isList).length > lists.length / 2;
}

function neighboursIn(rest: string, line: Line): string[] {
  if (COLON_SEPARATED.test(line.text)) return rest.split(":").filter((name) => name !== "");
  const list = rest.trim();
  const inner = list.replace(/^[[{](.*)[\]}],?$/s, "$1");
  // In brackets, names may be quoted as Python quotes them.
  return looseFields(inner === list ? list : inner.replace(PYTHON_STRING, '"$1"'));
}

class ColonListReader {
  /** `showg` ends each list in a semicolon, and wraps long ones. */
  #open?: { head: string; neighbours: string[]; line: Line };
  #isBelowGraph = false;
  #areNumbered = true;

  constructor(readonly lists: NeighbourLists, readonly wraps: boolean) {}

  add(line: Line): void {
    const { text } = line;
    const isWhole = this.#areNumbered && this.lists.draft.order > 0 && this.lists.isSymmetric;
    this.#isBelowGraph ||= !this.#open && ((isWhole && isInvariant(text)) || isEndMark(text));
    const head = HEAD.exec(text);
    const name = head ? looseFields(head[1])[0] : undefined;
    const startsAgain = (isWhole || this.wraps) && name !== undefined && this.lists.hasList(name);
    if (startsAgain || NAUTY_TITLE.test(text) || DREADNAUT_TITLE.test(text)) {
      throw severalGraphsError();
    }
    if (this.#isBelowGraph && (isInvariant(text) || isEndMark(text))) return;
    if (this.#open && !head) {
      for (const neighbour of looseFields(text)) this.#open.neighbours.push(neighbour);
    } else if (head && !this.#isBelowGraph) {
      this.close();
      const neighbours = neighboursIn(text.slice(head[0].length), line);
      this.#open = { head: name ?? "", neighbours, line };
      this.#areNumbered &&= isInteger(this.#open.head);
    } else if (this.wraps && isInteger(text)) throw severalGraphsError();
    else throw new InputError(`expected a list like "a: b c", not ${quote(text)}`);
    if (!this.wraps || text.endsWith(";")) this.close();
  }

  close(): void {
    if (this.#open) this.lists.add(this.#open.head, this.#open.neighbours, this.#open.line);
    this.#open = undefined;
  }
}

export const COLON_LISTS: Format = {
  names: ["lists"],
  about: 'lists like "a: b c"',
  read(text) {
    const counts = countsOf(text);
    const title = hasTitle(text.lines) && !isList(text.lines[0]) ? text.lines[0] : undefined;
    const after = (counts?.line ?? title)?.number ?? 0;
    const body = text.lines.filter(({ number }) => number > after);
    if (body.length === 0 || !resembles(body)) return undefined;
    const saysDirected = DREADNAUT_COUNTS.exec(counts?.line.text ?? "")?.[2] === "d";
    const wraps = /^\d+ : /.test(body[0].text) && body.some((line) => line.text.endsWith(";"));
    const endMark = listEndMark(body.map((line) => line.text.split(/[\s,;:]+/)));
    const lists = new NeighbourLists(text.isDirected || saysDirected, endMark);
    const reader = new ColonListReader(lists, wraps);
    text.source.forEachLine((line) => {
      if (line.number > after) reader.add(line);
    }, contentLines(text.source));
    reader.close();
    if (!counts) return lists.reading(true);
    const graph = text.at(counts.line, () => {
      const { order, size } = lists.draft;
      const whole = withOrder(lists.draft.build(), counts.order);
      if (!whole || (wraps && !(lists.isClosed && order === counts.order))) {
        throw countError(counts.order, lists.heads, "vertex", "vertices");
      }
      if (![undefined, size, 2 * size].includes(counts.size)) {
        throw countError(counts.size!, size, "edge");
      }
      return whole;
    });
    return lists.reading(true, graph);
  },
};
