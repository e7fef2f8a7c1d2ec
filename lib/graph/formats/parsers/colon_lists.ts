// Parses adjacency lists such as `a: b c`, as House of Graphs and nauty's `showg` write them.
import { InputError } from "../../../base/errors.ts";
import { quote } from "../../../base/format.ts";
import type { Line } from "../../../base/source.ts";
import type { GraphFile } from "../graph_file.ts";
import {
  countError,
  type DeclaredCounts,
  multipleGraphsError,
  type ParsedGraph,
} from "../parsed_graph.ts";
import { splitNames, TUPLE } from "../rows.ts";
import { isEndMarker, isInteger, isInvariantLine, NAUTY_TITLE } from "../syntax.ts";
import { AdjacencyLists } from "./adjacency_lists.ts";

const HEAD = new RegExp(String.raw`^("[^"]*"|${TUPLE}|[^\s,;:"]+)\s*:(?!//)`);
const COLON_SEPARATED = /^[^\s,;:"]+(:[^\s,;:"]+)*:?$/;
const PYTHON_STRING = /(?<=^|[\s,])'([^'"]*)'/g;

export interface ColonListsLayout {
  /** The title or counts directly above the first list. */
  readonly lineAbove?: Line;
  readonly counts?: DeclaredCounts;
  /** Whether a list continues over several lines until a semicolon, as `showg` writes it. */
  readonly isWrapped: boolean;
}

/** Returns whether a line is a list. An edge such as `chr1:5 chr2:7` is not. */
export function isColonList({ text }: Line): boolean {
  const head = HEAD.exec(text);
  if (!head) return false;
  const rest = text.slice(head[0].length);
  const isUnspacedList = /^[\d[]/.test(rest) && !rest.includes(":");
  return /^(\s|$)/.test(rest) || isUnspacedList || COLON_SEPARATED.test(text);
}

/** Returns the names in `rest`, which is the part of the line after its head. */
function parseNeighbors(rest: string, line: Line): string[] {
  if (COLON_SEPARATED.test(line.text)) return rest.split(":").filter((name) => name !== "");
  const inBrackets = /^[[{](.*)[\]}],?$/s.exec(rest.trim())?.[1];
  return splitNames(inBrackets?.replace(PYTHON_STRING, '"$1"') ?? rest.trim());
}

class ColonListReader {
  /** The list that is being read, which a later line may continue. */
  #current?: { head: string; neighbors: string[]; line: Line };
  #isBelowGraph = false;
  #areHeadsNumbers = true;

  constructor(readonly lists: AdjacencyLists, readonly isWrapped: boolean) {}

  addLine(line: Line): void {
    const { text } = line;
    const { lists, isWrapped } = this;
    const match = HEAD.exec(text);
    const head = match ? splitNames(match[1])[0] ?? "" : "";
    // `Girth: 3` looks like a list. It is an invariant only below a complete, numbered graph.
    const isComplete = this.#areHeadsNumbers && lists.listCount > 0 && lists.isSymmetric;
    const startsAgain = (isComplete || isWrapped) && lists.hasList(head);
    if (startsAgain || NAUTY_TITLE.test(text)) throw multipleGraphsError();
    if (!this.#current && (isEndMarker(text) || (isComplete && isInvariantLine(text)))) {
      this.#isBelowGraph = true;
      return;
    }
    if (this.#isBelowGraph && isInvariantLine(text)) return;
    if (this.#current && !match) {
      for (const neighbor of splitNames(text)) this.#current.neighbors.push(neighbor);
    } else if (match && !this.#isBelowGraph) {
      this.endList();
      this.#current = { head, neighbors: parseNeighbors(text.slice(match[0].length), line), line };
      this.#areHeadsNumbers &&= isInteger(head);
    } else if (isWrapped && isInteger(text)) throw multipleGraphsError();
    else throw new InputError(`expected a list like "a: b c", not ${quote(text)}`);
    if (!isWrapped || text.endsWith(";")) this.endList();
  }

  endList(): void {
    const list = this.#current;
    if (list) this.lists.add(list.head, list.neighbors, list.line);
    this.#current = undefined;
  }
}

export function parseColonLists(file: GraphFile, layout: ColonListsLayout): ParsedGraph {
  const { lineAbove, counts, isWrapped } = layout;
  const lists = new AdjacencyLists(file.isDirected);
  const reader = new ColonListReader(lists, isWrapped);
  file.source.forEachLine((line) => {
    if (line.number > (lineAbove?.number ?? 0)) reader.addLine(line);
  }, file.rows());
  reader.endList();
  if (!counts) return lists.finish();
  return file.atLine(counts.line, () => {
    const { order, size } = lists.builder;
    const hasEveryList = lists.isComplete && order === counts.order;
    if (isWrapped && !hasEveryList) throw countError("vertex", counts.order, lists.listCount);
    const graph = lists.builder.buildWithOrder(counts.order);
    if (counts.size !== undefined && counts.size !== size && counts.size !== 2 * size) {
      throw countError("edge", counts.size, size);
    }
    return lists.finish(graph);
  });
}
