import type { Effort } from "../../base/effort.ts";
import { BoundedCache, cacheKey } from "../../base/limits.ts";
import type { IndexedCave } from "./indexed_cave.ts";
import { PotionMatching } from "./matching.ts";

/**
 * Hall's condition for a set of potions. A monster depends on the set if no other potion beats it,
 * and an escape cannot have more dependent monsters than the set has potions.
 */
interface HallBound {
  readonly potionCount: number;
  /** For each type of monster, 1 if it is dependent and 0 otherwise. */
  readonly isDependent: Uint8Array;
  /** For each room, the minimum number of dependent monsters from there to the outside. */
  readonly minAhead: Uint8Array;
  /** The number of dependent monsters on the current path. */
  countOnPath: number;
}

const UNREACHABLE = 255;
const MAX_BOUNDS = 300;
/** These convert other work into search nodes, the unit of effort. */
const BOUND_CHECKS_PER_NODE = 64;
const ROOM_VISITS_PER_NODE = 16;

/**
 * A depth-first search for a path to the outside on which each monster gets its own potion.
 * Each failed matching adds a Hall bound, which rejects later paths before their matching fails.
 */
export class EscapeSearch {
  readonly #cave: IndexedCave;
  readonly #effort: Effort;
  readonly #matching: PotionMatching;
  readonly #bounds: HallBound[] = [];
  readonly #boundKeys = new Set<string>();
  readonly #visitedStates = new BoundedCache<true>();
  readonly #prefix: Set<number>;
  readonly #path: number[] = [];
  /** 1 for each successor of a room on the path. A shortest escape never enters one later on. */
  readonly #isExcluded: Uint8Array;
  /** The types of the monsters that have been given a potion, in ascending order. */
  readonly #beatenTypes: number[] = [];
  /** Only escapes shorter than this are searched for, so 0 stops the search. */
  #lengthLimit = Infinity;
  #goal: "shortest" | "any" = "any";
  /** The best escape so far, without the prefix. It is valid even if the effort ran out. */
  bestPath?: number[];

  /** The wizard has walked through `prefix`, and needs a potion for each of `roomsToBeat`. */
  constructor(cave: IndexedCave, effort: Effort, prefix: readonly number[], roomsToBeat = prefix) {
    this.#cave = cave;
    this.#effort = effort;
    this.#matching = new PotionMatching(cave.potionCount);
    this.#isExcluded = new Uint8Array(cave.rooms.length);
    this.#prefix = new Set(prefix);
    // The first bound has every useful potion, so its `minAhead` is the distance to the outside.
    this.#addBound([...new Set(cave.weaknessesByType.flat())].sort((a, b) => a - b));
    if (!roomsToBeat.every((room) => this.#assignPotion(room))) this.#lengthLimit = 0;
  }

  /** Returns whether an escape continues from the prefix through one of `firstRooms`. */
  run(firstRooms: readonly number[], goal: "shortest" | "any"): boolean {
    this.#goal = goal;
    this.#tryRooms(firstRooms);
    return this.bestPath !== undefined;
  }

  #tryRooms(rooms: readonly number[]): void {
    const distances = this.#bounds[0].minAhead;
    const candidates = rooms
      .filter((room) => !this.#isExcluded[room] && distances[room] !== UNREACHABLE)
      .sort((a, b) => distances[a] - distances[b]);
    for (const room of candidates) this.#isExcluded[room] = 1;
    for (const room of candidates) {
      if (this.#path.length + distances[room] < this.#lengthLimit) this.#enter(room);
    }
    for (const room of candidates) this.#isExcluded[room] = 0;
  }

  #enter(room: number): void {
    this.#effort.spend(1 + this.#bounds.length / BOUND_CHECKS_PER_NODE);
    if (this.#cave.isOutside(room)) {
      this.bestPath = [...this.#path, room];
      this.#lengthLimit = this.#goal === "shortest" ? this.#path.length : 0;
      return;
    }
    for (const { countOnPath, minAhead, potionCount } of this.#bounds) {
      if (countOnPath + minAhead[room] > potionCount) return;
    }
    if (!this.#assignPotion(room)) {
      this.#addBound(this.#matching.bottleneck());
      this.#addBound(this.#matching.largestBottleneck());
      return;
    }
    // Two paths to a room with the same types of monster can be continued in the same ways.
    const key = cacheKey([room, ...this.#beatenTypes]);
    if (!this.#visitedStates.has(key)) {
      this.#visitedStates.set(key, true);
      this.#path.push(room);
      this.#tryRooms(this.#cave.successors[room]);
      this.#path.pop();
    }
    this.#releasePotion(room);
  }

  #assignPotion(room: number): boolean {
    if (!this.#matching.push(this.#cave.weaknesses(room))) return false;
    const type = this.#cave.monsterTypes[room];
    const index = this.#beatenTypes.findLastIndex((other) => other <= type) + 1;
    this.#beatenTypes.splice(index, 0, type);
    for (const bound of this.#bounds) bound.countOnPath += bound.isDependent[type];
    return true;
  }

  #releasePotion(room: number): void {
    const type = this.#cave.monsterTypes[room];
    this.#matching.pop();
    this.#beatenTypes.splice(this.#beatenTypes.indexOf(type), 1);
    for (const bound of this.#bounds) bound.countOnPath -= bound.isDependent[type];
  }

  #addBound(potions: readonly number[]): void {
    const key = potions.join();
    if (this.#boundKeys.size >= MAX_BOUNDS || this.#boundKeys.has(key)) return;
    const { rooms, potionCount, weaknessesByType } = this.#cave;
    this.#effort.spend(rooms.length / ROOM_VISITS_PER_NODE);
    const isInSet = new Uint8Array(potionCount);
    for (const potion of potions) isInSet[potion] = 1;
    const dependsOnSet = (weaknesses: number[]): boolean => weaknesses.every((i) => isInSet[i]);
    const isDependent = Uint8Array.from(weaknessesByType.map(dependsOnSet), Number);
    const minAhead = this.#computeMinAhead(isDependent);
    const countOnPath = this.#beatenTypes.reduce((sum, type) => sum + isDependent[type], 0);
    this.#boundKeys.add(key);
    this.#bounds.push({ potionCount: potions.length, isDependent, minAhead, countOnPath });
  }

  /** Runs a 0-1 breadth-first search back from the outside. A dependent monster costs 1. */
  #computeMinAhead(isDependent: Uint8Array): Uint8Array {
    const cave = this.#cave;
    const minAhead = new Uint8Array(cave.rooms.length).fill(UNREACHABLE);
    let layer = [...minAhead.keys()].filter((room) => cave.isOutside(room));
    for (const room of layer) minAhead[room] = 0;
    for (let cost = 0; layer.length > 0 && cost <= cave.potionCount; cost++) {
      const nextLayer: number[] = [];
      for (const room of layer) {
        for (const from of cave.predecessors[room]) {
          if (minAhead[from] !== UNREACHABLE || this.#prefix.has(from)) continue;
          if (cave.weaknesses(from).length === 0) continue;
          minAhead[from] = cost + isDependent[cave.monsterTypes[from]];
          if (minAhead[from] === cost) layer.push(from);
          else nextLayer.push(from);
        }
      }
      layer = nextLayer;
    }
    return minAhead;
  }
}
