import type { Effort } from "../../base/effort.ts";
import type { Graph } from "../graph.ts";
import { identity } from "./permutation.ts";

const HASH_MULTIPLIER = 0x01000193;

/**
 * An ordered partition of the vertices into cells, one for each colour. A cell is a contiguous
 * range of `vertices`, and is identified by the index at which it starts.
 */
export interface Coloring {
  readonly vertices: Int32Array;
  /** The index of each vertex in `vertices`. */
  readonly indexes: Int32Array;
  readonly cellOf: Int32Array;
  readonly cellSizes: Int32Array;
  /** A hash of the splits so far. It is equal for colourings related by an automorphism. */
  trace: number;
}

/** Returns the vertices of the first largest cell, or none if every cell has only one vertex. */
export function largestCell({ vertices, cellSizes }: Coloring): Int32Array {
  let best = 0;
  for (let cell = 0; cell < vertices.length; cell += cellSizes[cell]) {
    if (cellSizes[cell] > cellSizes[best]) best = cell;
  }
  return vertices.subarray(best, cellSizes[best] > 1 ? best + cellSizes[best] : best);
}

/**
 * Colour refinement. It takes a cell (the splitter) from a queue, and splits every cell by the
 * number of neighbours that its vertices have in the splitter, until no cell can be split.
 */
export class ColorRefiner {
  /** The graph, and its reverse if it is directed. */
  readonly #directions: readonly Graph[];
  /** The number of neighbours that each vertex has in the splitter. */
  readonly #counts: Int32Array;
  /** The number of vertices in each cell with a nonzero count. They move to the cell's end. */
  readonly #touched: Int32Array;
  readonly #isQueued: Uint8Array;
  #queue: number[] = [];

  constructor(graph: Graph, private readonly effort: Effort) {
    const { order } = graph;
    this.#directions = graph.isDirected ? [graph, graph.reversed()] : [graph];
    this.#counts = new Int32Array(order);
    this.#touched = new Int32Array(order);
    this.#isQueued = new Uint8Array(order);
  }

  /** Gives all vertices the same colour, and returns the refinement of that colouring. */
  initialColoring(): Coloring {
    const { order } = this.#directions[0];
    const cellSizes = new Int32Array(order);
    cellSizes[0] = order;
    const vertices = identity(order);
    const indexes = identity(order);
    const cellOf = new Int32Array(order);
    return this.#refine({ vertices, indexes, cellOf, cellSizes, trace: 0 }, 0);
  }

  /** Returns a refined copy in which `vertex` has its own colour. Its cell must have others. */
  individualize(original: Coloring, vertex: number): Coloring {
    this.effort.spend(original.vertices.length);
    const coloring = {
      vertices: original.vertices.slice(),
      indexes: original.indexes.slice(),
      cellOf: original.cellOf.slice(),
      cellSizes: original.cellSizes.slice(),
      trace: original.trace,
    };
    const cell = coloring.cellOf[vertex];
    coloring.cellSizes[cell]--;
    const last = cell + coloring.cellSizes[cell];
    moveVertex(coloring, vertex, last);
    coloring.cellOf[vertex] = last;
    coloring.cellSizes[last] = 1;
    return this.#refine(coloring, last);
  }

  #refine(coloring: Coloring, firstSplitter: number): Coloring {
    const queue = [firstSplitter];
    this.#queue = queue;
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head];
      this.#isQueued[cell] = 0;
      const splitter = coloring.vertices.slice(cell, cell + coloring.cellSizes[cell]);
      for (const direction of this.#directions) {
        const cells = this.#countNeighbors(coloring, splitter, direction);
        for (const touched of cells.sort((a, b) => a - b)) this.#split(coloring, touched);
      }
    }
    return coloring;
  }

  /** Fills in `#counts` and `#touched`, and returns the cells that have a nonzero count. */
  #countNeighbors(coloring: Coloring, splitter: Int32Array, graph: Graph): number[] {
    const { offsets, targets } = graph;
    const { cellOf, cellSizes } = coloring;
    const cells: number[] = [];
    let work = splitter.length;
    for (let i = 0; i < splitter.length; i++) {
      const end = offsets[splitter[i] + 1];
      for (let slot = offsets[splitter[i]]; slot < end; slot++, work++) {
        const vertex = targets[slot];
        const cell = cellOf[vertex];
        if (cellSizes[cell] === 1) continue;
        this.#counts[vertex]++;
        if (this.#counts[vertex] > 1) continue;
        if (this.#touched[cell] === 0) cells.push(cell);
        this.#touched[cell]++;
        moveVertex(coloring, vertex, cell + cellSizes[cell] - this.#touched[cell]);
      }
    }
    this.effort.spend(work);
    return cells;
  }

  /** Splits a cell into parts of equal count, in ascending order, and resets the counts. */
  #split(coloring: Coloring, cell: number): void {
    const { vertices, indexes, cellOf, cellSizes } = coloring;
    const counts = this.#counts;
    const end = cell + cellSizes[cell];
    const firstTouched = end - this.#touched[cell];
    this.#touched[cell] = 0;
    this.#sortByCount(vertices, firstTouched, end);
    let part = cell;
    let largest = cell;
    cellSizes[cell] = firstTouched - cell;
    for (let index = firstTouched, count = 0; index < end; index++) {
      const vertex = vertices[index];
      if (counts[vertex] !== count) {
        count = counts[vertex];
        part = index;
        cellSizes[part] = 0;
        coloring.trace = addToHash(addToHash(coloring.trace, index), count);
      }
      indexes[vertex] = index;
      cellOf[vertex] = part;
      counts[vertex] = 0;
      cellSizes[part]++;
      if (cellSizes[part] > cellSizes[largest]) largest = part;
    }
    // One part need not be queued: its counts follow from those of the cell and the other parts.
    const skipped = this.#isQueued[cell] ? cell : largest;
    for (part = cell; part < end; part += cellSizes[part]) {
      if (part === skipped) continue;
      this.#isQueued[part] = 1;
      this.#queue.push(part);
    }
  }

  /** Sorts a range of the vertices by count, unless it is already sorted, as it usually is. */
  #sortByCount(vertices: Int32Array, start: number, end: number): void {
    const counts = this.#counts;
    for (let index = start + 1; index < end; index++) {
      if (counts[vertices[index - 1]] <= counts[vertices[index]]) continue;
      vertices.subarray(start, end).sort((a, b) => counts[a] - counts[b]);
      return;
    }
  }
}

function addToHash(trace: number, value: number): number {
  return Math.imul(trace ^ (trace >>> 15), HASH_MULTIPLIER) ^ value;
}

/** Moves `vertex` to `index` by swapping it with the vertex there. */
function moveVertex({ vertices, indexes }: Coloring, vertex: number, index: number): void {
  const other = vertices[index];
  vertices[indexes[vertex]] = other;
  indexes[other] = indexes[vertex];
  vertices[index] = vertex;
  indexes[vertex] = index;
}
