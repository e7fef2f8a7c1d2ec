// Divides the kernel's memory into the read-only data, the shared areas and each thread's areas.
// kernel/shared.as.ts and kernel/local.as.ts say what each area holds.
import type { CopRules } from "../../rules/cop_rules.ts";
import type { KernelGlobals } from "./kernel.ts";
import { chunkBytesFor, KernelData } from "./kernel_data.ts";
import { type LayoutShape, rowBytesFor, type TableLayout } from "./layout/layout.ts";
import { teamCount } from "./teams.ts";

/** The size of each area in bytes, by name. */
type AreaSizes = Record<string, number>;
type Addresses = { addresses: KernelGlobals; end: number };

export interface TableOptions {
  /** This needs the plain layout, and a robber who can always stay. round.ts explains it. */
  readonly isInPlace: boolean;
  /** The maximum number of winning teams to report from a round. */
  readonly maxWinners: number;
}

const CACHE_LINE = 64;
/** A smaller block is not worth giving to another thread. */
const ROWS_PER_BLOCK = 4096;
const SCRATCH_ROWS = 3;
// These two must agree with kernel/partial_table.as.ts.
const UPDATE_QUEUE_BYTES = 4096;
const PARTIAL_TABLE_RECORD_BYTES = 32;

/** The sizes of the areas that grow with the number of teams. They need only a layout's shape. */
export class TableSizes {
  readonly rowsPerSlice: number;
  readonly rows: number;
  readonly rowBytes: number;
  readonly tableBytes: number;
  readonly stages: number;
  /** A fast robber needs two more tables if the layout uses symmetry. */
  readonly hasPathTables: boolean;
  readonly sharedAreas: AreaSizes;
  readonly partialTableBytes: number = 0;

  constructor(order: number, rules: CopRules, shape: LayoutShape, { isInPlace }: TableOptions) {
    const { oneCopMoves, robberSpeed } = rules.properties;
    const pinnedCops = Math.max(0, shape.pinnedPieces - 1);
    this.rowsPerSlice = teamCount(order, shape.rowCops);
    this.rows = shape.slices * this.rowsPerSlice;
    this.rowBytes = rowBytesFor(shape.bits);
    this.tableBytes = this.rows * this.rowBytes;
    this.stages = oneCopMoves ? Math.min(1, pinnedCops) : pinnedCops;
    this.hasPathTables = shape.usesSymmetry && robberSpeed > 1;
    this.sharedAreas = {
      open: this.tableBytes,
      safe: isInPlace ? 0 : this.tableBytes,
      // The size of a huge table is Infinity, which must not be multiplied by 0.
      stageTables: this.stages > 0 ? this.stages * this.tableBytes : 0,
      pendingTable: this.hasPathTables ? this.tableBytes : 0,
      escapeTable: this.hasPathTables ? this.tableBytes : 0,
      rowFlags: isInPlace ? 0 : this.rows,
      lostStartCounts: shape.pinnedPieces > 0 ? 2 * this.rows : 0,
      changeIndexes: isInPlace ? 0 : shape.slices * changeIndexBytes(order, shape.rowCops),
    };
    for (let size = 1; size < shape.rowCops; size++) {
      const rowsAndFlags = teamCount(order, size) * (this.rowBytes + 1);
      const bytes = rowsAndFlags + changeIndexBytes(order, size) + CACHE_LINE;
      this.partialTableBytes += oneCopMoves ? 2 * bytes : bytes;
    }
  }

  /** The total for one thread. */
  get bytes(): number {
    return assignAddresses(this.sharedAreas, 0).end + this.partialTableBytes;
  }
}

export class MemoryPlan {
  readonly sizes: TableSizes;
  readonly blocks: number;
  readonly robberSpeed: number;
  readonly #data: KernelData;
  readonly #sharedAreas: AreaSizes;
  readonly #shared: Addresses;
  readonly #threadAreas: AreaSizes;

  constructor(readonly layout: TableLayout, readonly options: TableOptions) {
    const { game: { graph: { order }, rules, cops }, slices } = layout;
    const sizes = new TableSizes(order, rules, { ...layout.shape, slices: slices.length }, options);
    this.sizes = sizes;
    this.blocks = slices.length * Math.min(order, Math.ceil(sizes.rowsPerSlice / ROWS_PER_BLOCK));
    // The speed may be infinite, but no path is longer than the number of vertices.
    this.robberSpeed = Math.min(rules.properties.robberSpeed, order);
    this.#data = new KernelData(layout, options);
    const winners = 4 * this.blocks * (1 + options.maxWinners);
    this.#sharedAreas = { firstWinningBlock: 4, winners, ...sizes.sharedAreas };
    this.#shared = assignAddresses(this.#sharedAreas, this.#data.words.byteLength);
    // This must equal `WORD_TABLES` in kernel/lookups.as.ts.
    const lookupBytesPerWord = 4 * (256 * chunkBytesFor(sizes.rowBytes) + CACHE_LINE);
    this.#threadAreas = {
      slotRelations: 4 * this.#data.slotSizes.length,
      isVisited: order,
      otherCops: 4 * cops,
      team: 4 * cops,
      mappedTeam: 4 * cops,
      sortedTeam: 4 * cops,
      scratchRows: SCRATCH_ROWS * sizes.rowBytes,
      vertexQueue: 4 * order,
      updateQueue: UPDATE_QUEUE_BYTES,
      needsUpdate: order,
      partialTables: 2 * (cops + 1) * PARTIAL_TABLE_RECORD_BYTES,
      partialTableData: sizes.partialTableBytes,
      lookups: this.#data.slotSizes.reduce((a, b) => a + b) * lookupBytesPerWord,
    };
  }

  bytes(threads: number): number {
    return this.#shared.end + threads * assignAddresses(this.#threadAreas, 0).end;
  }

  sharedArea(buffer: ArrayBufferLike, name: string): Int32Array {
    return new Int32Array(buffer, this.#shared.addresses[name], this.#sharedAreas[name] / 4);
  }

  writeSharedData(buffer: ArrayBufferLike): void {
    new Uint32Array(buffer).set(this.#data.words);
    this.sharedArea(buffer, "firstWinningBlock")[0] = this.blocks;
  }

  /** Clears the areas that a thread expects to be zero, and returns the thread's globals. */
  prepareThread(buffer: ArrayBufferLike, thread: number): KernelGlobals {
    const { addresses } = assignAddresses(this.#threadAreas, this.bytes(thread));
    for (const name of ["slotRelations", "isVisited"]) {
      new Uint8Array(buffer, addresses[name], this.#threadAreas[name]).fill(0);
    }
    const { game: { graph, rules, cops }, shape, slices } = this.layout;
    // With symmetry, an empty row does not show that its team wins.
    const canStopEarly = !shape.usesSymmetry && this.options.maxWinners === 1;
    return {
      order: graph.order,
      cops,
      rowCops: shape.rowCops,
      pinnedPieces: shape.pinnedPieces,
      stageCount: this.sizes.stages,
      variableRowBytes: this.sizes.rowBytes,
      tableBytes: this.sizes.tableBytes,
      blocksPerSlice: this.blocks / slices.length,
      winnersPerBlock: this.options.maxWinners,
      oneCopMoves: Number(rules.properties.oneCopMoves),
      robberMustMove: Number(rules.properties.mustMove),
      robberSpeed: this.robberSpeed,
      isInPlace: Number(this.options.isInPlace),
      ...this.#data.addresses,
      ...this.#shared.addresses,
      ...addresses,
      firstWinningBlock: canStopEarly ? this.#shared.addresses.firstWinningBlock : 0,
    };
  }
}

/** This must agree with `indexOffset` in kernel/partial_table.as.ts. */
function changeIndexBytes(order: number, size: number): number {
  return order * 4 * Math.ceil(teamCount(order, size - 1) / 32);
}

/** Places the areas one after another from `start`, each at the start of a cache line. */
function assignAddresses(sizes: AreaSizes, start: number): Addresses {
  const align = (address: number): number => Math.ceil(address / CACHE_LINE) * CACHE_LINE;
  const addresses: KernelGlobals = {};
  let end = align(start);
  for (const name in sizes) {
    addresses[name] = end;
    end = align(end + sizes[name]);
  }
  return { addresses, end };
}
