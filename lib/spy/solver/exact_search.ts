// Runs the exact search in kernel/. The kernel knows the rules only from the `Place` and `Move`
// records of kernel/records.as.ts, which this file writes when the kernel asks for them.
import { compileBase64Module, WASM_PAGE_BYTES } from "../../base/wasm.ts";
import { cacheKey, MIB } from "../../base/limits.ts";
import { turnsUntilSighting } from "../rules/config.ts";
import { minTravelBudget, roadPrice } from "../rules/hunter.ts";
import { type BeliefGame, type BeliefState, MAX_SEARCH_DEPTH, subsets } from "./belief_game.ts";
import { KERNELS } from "./kernel.generated.ts";

/** A change to the game that makes it quicker to solve. */
export interface Relaxation {
  /** The hunter keeps at most this many spycams, within this many roads. It can raise the loss. */
  readonly spycamLimit?: number;
  /** Only finds out whether the loss is 0. Any other result is too high. */
  readonly isWorstCase?: boolean;
  /** The spy is seen after every turn. It can lower the loss. */
  readonly isVisible?: boolean;
}

interface Place {
  readonly at: number;
  /** In ascending order, without `at`. */
  readonly spycams: readonly number[];
  /** The arguments of `#place` after each of its `Move` records. */
  readonly targets: [at: number, spycams: number[]][];
}

/** A cutoff that only a loss of 0 is below. */
const MIN_LOSS = 1e-300;
const UNKNOWN = -1;
const ENTRY_BYTES = 16;
const MAX_STACK_BYTES = 64 * MIB;
/** The kernel's addresses must be positive as 32-bit integers. */
const MAX_TABLE_BYTES = 2000 * MIB;
/** The memory that a place or a move takes outside the kernel, approximately. */
const OBJECT_BYTES = 128;
/** Writing this many bytes takes about as long as one search node. */
const BYTES_PER_NODE = 256;
/** The index of `moves` among the words of a `Place`. */
const MOVES_FIELD = 8;
/** With more spycams than this on the map, there are too many sets of them to try. */
const MAX_PIECES = 16;

let kernelModule: WebAssembly.Module | undefined;

export class ExactSearch {
  readonly #memory = new WebAssembly.Memory({ initial: 1 });
  readonly #kernel: WebAssembly.Exports;
  readonly #places = new Map<number, Place>();
  readonly #addresses = new Map<string, number>();
  #relaxation: Required<Relaxation> = { spycamLimit: 0, isWorstCase: false, isVisible: false };
  #capacity = 0;
  #usedBytes = 0;
  #objectCount = 0;
  #stack = 0;
  /** Whether a search was ended by the memory limit. */
  isFull = false;

  constructor(readonly game: BeliefGame, readonly maxBytes: number) {
    const imports = {
      spend: (nodes: number) => game.charge(nodes),
      listMoves: (place: number) => this.#listMoves(place),
      placeAfterMove: (place: number, move: number) =>
        this.#place(...this.#places.get(place)!.targets[move]),
      placeWithoutSpycam: (place: number, index: number) => {
        const { at, spycams } = this.#places.get(place)!;
        return this.#place(at, spycams.toSpliced(index, 1));
      },
    };
    this.#kernel = new WebAssembly.Instance(kernelModule ??= compileBase64Module(KERNELS[0]), {
      env: { memory: this.#memory },
      "main.as": imports,
      "records.as": { allocate: (bytes: number) => this.#allocate(bytes) },
    }).exports;
    const { map, config, minSearchBudget, minPrice, maxToll, meanToll } = game;
    this.#setGlobals({ order: map.order, searchCost: config.cost, minSearchBudget });
    this.#setGlobals({ minPrice, maxPrice: maxToll, meanPrice: meanToll });
  }

  /** Forgets every stored result. */
  clear(): void {
    this.#places.clear();
    this.#addresses.clear();
    this.#usedBytes = this.#objectCount = this.#stack = 0;
    this.isFull = false;
  }

  /**
   * Returns the minimum loss if it is below `cutoff`, and otherwise at least `cutoff`. If a sighting
   * is due in `state`, it happens first. If the effort runs out, the stored results are kept.
   */
  loss(state: BeliefState, relaxation: Relaxation = {}, cutoff = Infinity): number {
    const { game } = this;
    const { spycamLimit = Infinity, isWorstCase = false, isVisible = false } = relaxation;
    const config = isVisible ? { ...game.config, revealSpy: 1 } : game.config;
    const { at, spycams, budget, turn, belief: { nodes, weights } } = state;
    const movesLeft = game.affordableMoves(state);
    game.charge(movesLeft > MAX_SEARCH_DEPTH ? Infinity : 1 + nodes.length / 64);
    this.#relaxation = { spycamLimit, isWorstCase, isVisible };
    const untilSighting = (turn: number): number =>
      Math.min(MAX_SEARCH_DEPTH, turnsUntilSighting(config, turn));
    this.#setGlobals({ sightingInterval: untilSighting(0), isWorstCase: Number(isWorstCase) });
    const start = this.#stack ||= this.#allocateStack();
    const place = this.#place(at, spycams);
    const view = new DataView(this.#memory.buffer, start);
    nodes.forEach((node, i) => {
      view.setFloat64(ENTRY_BYTES * i, weights[i], true);
      view.setUint32(ENTRY_BYTES * i + 8, node, true);
    });
    const isSeen = nodes.length <= 1 || game.hasSighting(state);
    const solve = this.#kernel.solve as (...args: number[]) => number;
    const position = [place, budget, movesLeft, untilSighting(turn), Number(isSeen)];
    const end = start + ENTRY_BYTES * nodes.length;
    return solve(...position, start, end, isWorstCase ? MIN_LOSS : cutoff);
  }

  #setGlobals(values: Record<string, number>): void {
    for (const name in values) (this.#kernel[name] as WebAssembly.Global).value = values[name];
  }

  #allocateStack(): number {
    const { order } = this.game.map;
    const beliefBytes = ENTRY_BYTES * (order + 1);
    const fullBytes = Math.min(MAX_STACK_BYTES, MAX_SEARCH_DEPTH * (beliefBytes + 1024));
    const bytes = fullBytes + beliefBytes;
    const sums = this.#write(new Int32Array(2 * order));
    const start = this.#allocate(bytes);
    this.#setGlobals({ sums, stackEnd: start + bytes });
    return start;
  }

  #allocate(bytes: number): number {
    this.game.charge(bytes / BYTES_PER_NODE);
    // Addresses are multiples of 8, and low ones are left unused.
    const address = Math.max(ENTRY_BYTES, Math.ceil(this.#usedBytes / 8) * 8);
    const end = address + bytes;
    if (end + this.#objectCount * OBJECT_BYTES > Math.min(this.maxBytes, MAX_TABLE_BYTES)) {
      this.isFull = true;
      this.game.charge(Infinity);
    }
    if (end > this.#capacity) {
      // The system provides memory only for the pages that are written.
      this.#memory.grow(Math.ceil(Math.min(end, MAX_TABLE_BYTES) / WASM_PAGE_BYTES));
      this.#capacity = this.#memory.buffer.byteLength;
    }
    this.#usedBytes = end;
    return address;
  }

  #write(words: ArrayLike<number>): number {
    const address = this.#allocate(4 * words.length);
    new Int32Array(this.#memory.buffer, address).set(words);
    return address;
  }

  /** Returns the address that is stored under `key`, after creating it if there is none. */
  #cached(key: readonly number[], create: () => number): number {
    const text = cacheKey(key);
    if (!this.#addresses.has(text)) this.#addresses.set(text, create());
    return this.#addresses.get(text)!;
  }

  /** Each relaxation has its own places, and so its own stored losses. */
  #place(at: number, spycams: readonly number[]): number {
    const { spycamLimit, isWorstCase, isVisible } = this.#relaxation;
    const limitKey = spycamLimit === Infinity ? 0 : 1 + spycamLimit;
    const key = [at, limitKey, Number(isWorstCase), Number(isVisible), ...spycams];
    return this.#cached(key, () => this.#createPlace(at, spycams));
  }

  #createPlace(at: number, spycams: readonly number[]): number {
    const { game } = this;
    const { order, offsets, targets } = game.map;
    game.charge(8 + targets.length / 16);
    const pieces = [...spycams, at];
    // The kernel takes a distance to hold in both directions. A distance of 0 rules nothing out.
    const distancesFrom = (node: number): Int32Array =>
      game.scenario.hasOneWayRoads ? new Int32Array(order) : game.distancesFrom(node);
    const distances = pieces.map((node) =>
      this.#cached([node], () => this.#write(distancesFrom(node)))
    );
    const adjacency = new Int32Array(order);
    const exitStarts = [0];
    const exits: number[] = [];
    const choices: number[] = [];
    for (let spy = 0; spy < order; spy++) {
      for (let slot = offsets[spy]; slot < offsets[spy + 1]; slot++) {
        const piece = pieces.indexOf(targets[slot]);
        if (piece >= 0) adjacency[spy] |= 1 << piece;
      }
      const count = game.policy.writeChoices(spy, at, spycams, choices);
      for (let i = 0; i < count; i++) exits.push(choices[i]);
      exitStarts.push(exits.length);
    }
    const arrays = [distances, adjacency, exitStarts, exits, spycams.map(() => UNKNOWN)];
    const addresses = arrays.map((words) => this.#write(words));
    const address = this.#write([at, spycams.length, ...addresses, UNKNOWN, UNKNOWN, 0]);
    this.#places.set(address, { at, spycams, targets: [] });
    this.#objectCount += 2;
    return address;
  }

  /**
   * Lists each road with each set of spycams. A spycam can be retrieved later at no cost, so keeping
   * fewer than the maximum is useful only if that changes the spy's next move.
   */
  #listMoves(address: number): void {
    const { map, config, edition } = this.game;
    const { spycamLimit } = this.#relaxation;
    const place = this.#places.get(address)!;
    const pieces = [...place.spycams, place.at];
    const targets: Place["targets"] = [];
    const words: number[] = [];
    for (let road = map.offsets[place.at]; road < map.offsets[place.at + 1]; road++) {
      const toll = map.tollAt(road);
      const distances = this.game.distancesFrom(map.targets[road]);
      const usable = pieces.filter((node) => distances[node] > 0 && distances[node] <= spycamLimit)
        .sort((a, b) => a - b);
      const maxCount = Math.min(usable.length, config.spycams, spycamLimit);
      this.game.charge(pieces.length > MAX_PIECES ? Infinity : 2 ** usable.length);
      for (let count = maxCount; count >= 0; count--) {
        for (const kept of subsets(usable, count)) {
          const removed = count < maxCount ? usable.filter((node) => !kept.includes(node)) : [];
          const needed = removed.reduce((bits, node) => bits | 1 << pieces.indexOf(node), 0);
          words.push(UNKNOWN, roadPrice(toll, edition), minTravelBudget(toll, edition), needed);
          targets.push([map.targets[road], kept]);
        }
      }
    }
    this.#objectCount += targets.length;
    const moves = this.#write(words);
    this.#places.set(address, { ...place, targets });
    new Int32Array(this.#memory.buffer, address).set([moves, targets.length], MOVES_FIELD);
  }
}
