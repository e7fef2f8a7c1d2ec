import { InputError } from "../../../base/errors.ts";
import type { Line } from "../../../base/source.ts";
import { quote } from "../../../base/format.ts";
import type { Graph } from "../../graph.ts";
import { Draft, type Reading } from "../draft.ts";

/** The `-1` or `0` that ends each of these lists, given with their heads, if it is no vertex. */
export function listEndMark(rows: readonly (readonly string[])[]): string | undefined {
  const mark = rows[0]?.at(-1);
  const endsAll = rows.every((row) => row.length > 1 && row.indexOf(mark!) === row.length - 1);
  // Lists that leave out their hub's own would end in 0 too, but need not name each other.
  const [head, neighbour] = rows.find((row) => row.length > 2) ?? [];
  const isReturned = rows.some((row) => row[0] === neighbour && row.includes(head, 1));
  return endsAll && (mark === "-1" || (mark === "0" && isReturned)) ? mark : undefined;
}

/** Collects each vertex's neighbours, and tells how well the lists agree with each other. */
export class NeighbourLists {
  readonly draft: Draft;
  repeatsHead = false;
  /** The vertices that have a list. */
  heads = 0;
  readonly #hasList: boolean[] = [];
  /** For each vertex, the head of the last list that named it. */
  readonly #namedBy: number[] = [];
  /** The edges that are listed at their second end too. */
  #returned = 0;
  /** The edges that are first listed below, and above, the list of their other end. */
  #backward = 0;
  #forward = 0;

  constructor(isDirected: boolean, readonly endMark?: string) {
    this.draft = new Draft(isDirected);
  }

  add(head: string, neighbours: readonly string[], line?: Line): void {
    const from = this.#vertex(head);
    if (this.#hasList[from]) this.repeatsHead = true;
    else this.heads++;
    this.#hasList[from] = true;
    for (const neighbour of neighbours) {
      if (neighbour === this.endMark) continue;
      const to = this.#vertex(neighbour);
      if (this.#namedBy[to] === from) continue;
      this.#namedBy[to] = from;
      if (!this.draft.join(from, to, line)) this.#returned += Number(from !== to);
      else if (this.#hasList[to]) this.#backward++;
      else this.#forward++;
    }
  }

  hasList(name: string): boolean {
    return this.#hasList[this.draft.indexOf(name)] ?? false;
  }

  /** Whether every vertex has one list. */
  get isClosed(): boolean {
    return !this.repeatsHead && this.heads === this.draft.order;
  }

  /** Whether every edge is listed at both ends. */
  get isSymmetric(): boolean {
    return this.isClosed && this.#returned === this.draft.size;
  }

  /** Whether every edge is listed once, and always at its earlier end or always at its later. */
  get isTriangular(): boolean {
    return this.#returned === 0 && (this.#backward === 0 || this.#forward === 0);
  }

  /** Warns if the lists are neither symmetric nor triangular, as those of a digraph are. */
  reading(isConfirmed: boolean, graph?: Graph): Reading {
    const { draft } = this;
    if (!draft.isDirected && !this.isTriangular && this.#returned < draft.size) {
      draft.warn("some edges are listed at one end only; if they are arcs, pass --directed");
    }
    return draft.reading(isConfirmed, graph);
  }

  #vertex(name: string): number {
    if (name === "") throw new InputError("a vertex has no name");
    const vertex = this.draft.vertex(name);
    while (this.#hasList.length <= vertex) {
      this.#hasList.push(false);
      this.#namedBy.push(-1);
    }
    return vertex;
  }
}

/** Lists without heads: the first is that of the vertex numbered `first`, and so on. */
export function listsByPosition(
  rows: readonly (readonly string[])[],
  first: number,
  isDirected: boolean,
): NeighbourLists {
  const lists = new NeighbourLists(isDirected);
  lists.draft.addNumbered(rows.length, first);
  rows.forEach((neighbours, i) => lists.add(String(first + i), neighbours));
  const stray = lists.draft.names[rows.length];
  if (stray === undefined) return lists;
  const last = first + rows.length - 1;
  throw new InputError(`vertex ${quote(stray)} is not between ${first} and ${last}`);
}
