// Estimates the cost of a layout from its shape. Work is counted in 16-byte operations. The
// estimates choose a layout and limit the effort spent on bounds, so they only need to be right
// within a small factor. The constants come from profiling. layout.ts defines the terms.
import type { Graph } from "../../../../graph/graph.ts";
import { teamCount } from "../teams.ts";
import { type LayoutShape, rowBytesFor, VECTOR_BITS, WORD_BITS } from "./layout.ts";

/** The fixed cost of visiting a row. */
const ROW_WORK = 10;
const LOOKUPS_PER_WORD = 4;
const LOOKUP_ENTRIES = 256;
/** The average fraction of its links that a row reads before its result is known. */
const FRACTION_OF_LINKS_READ = 0.5;
/** The cost of building a link, for each vertex, divided among the rounds of a short game. */
const LINK_WORK = 10;
/** The memory for the image of one vertex under one automorphism, over all stored copies. */
const BYTES_PER_IMAGE = 12;

export class CostModel {
  /** The mean number of vertices that a piece can step to, including its own. */
  readonly meanSteps: number;

  /** `bandwidth` is the maximum difference between the numbers of two adjacent vertices. */
  constructor(readonly graph: Graph, readonly bandwidth = bandwidthOf(graph)) {
    this.meanSteps = 1 + graph.targets.length / Math.max(1, graph.order);
  }

  /** Returns the work of a round that visits every row, with `links` links for each slice. */
  roundWork({ slices, rowCops, bits, pinnedPieces }: LayoutShape, links: number): number {
    const { order } = this.graph;
    const vectors = 8 * rowBytesFor(bits) / VECTOR_BITS;
    const lookups = this.#lookupsPerRow(bits);
    // The partial tables have a row for each choice of which cops of a team have moved.
    const copWork = Math.min(2 ** rowCops - 1, rowCops * order) * this.meanSteps * vectors;
    const bitCops = pinnedPieces > 0 ? 1 : 0;
    const linksRead = 1 + (links - 1) * FRACTION_OF_LINKS_READ + bitCops;
    const rowWork = ROW_WORK * (1 + pinnedPieces) + copWork + linksRead * (ROW_WORK + lookups);
    const sliceWork = linksRead * LOOKUP_ENTRIES * lookups + links * LINK_WORK * order;
    return slices * teamCount(order, rowCops) * rowWork + slices * sliceWork;
  }

  /** Returns the further work in a round of testing whether each row needs to read each link. */
  linkTestWork({ rowCops, bits }: LayoutShape, links: number): number {
    return teamCount(this.graph.order, rowCops) * links * (1 + Math.ceil(bits / VECTOR_BITS));
  }

  /** Returns the memory for the automorphisms, and for the lookup tables of one slice's links. */
  symmetryBytes({ bits }: LayoutShape, links: number, automorphisms: number): number {
    const lookupBytes = this.#lookupsPerRow(bits) * LOOKUP_ENTRIES * VECTOR_BITS / 8;
    return Math.ceil(links * lookupBytes + automorphisms * this.graph.order * BYTES_PER_IMAGE);
  }

  #lookupsPerRow(bits: number): number {
    const bitsRead = Math.min(bits, VECTOR_BITS + 2 * this.bandwidth);
    return Math.ceil(bits / VECTOR_BITS) * Math.ceil(bitsRead / WORD_BITS) * LOOKUPS_PER_WORD;
  }
}

function bandwidthOf({ ends }: Graph): number {
  let max = 0;
  for (let i = 0; i < ends.length; i += 2) max = Math.max(max, Math.abs(ends[i] - ends[i + 1]));
  return max;
}
