import type { Effort } from "../../base/effort.ts";
import { BoundedCache, cacheKey } from "../../base/limits.ts";
import { Matching } from "./matching.ts";
import type { Maze } from "./maze.ts";

/** Hall's condition for one set of potions: they can serve only as many rooms as they are. */
interface HallBound {
  readonly potions: number;
  /** For each kind of monster, 1 if no other potion beats it. */
  readonly draws: Uint8Array;
  /** For each room, the fewest such monsters on any way out, its own included. */
  readonly ahead: Uint8Array;
  /** How many such monsters are on the path so far. */
  drawn: number;
}

const NO_WAY = 255;
const MOST_BOUNDS = 300;
/** How many of each cost as much as one search node. */
const BOUND_CHECKS_PER_NODE = 64;
const ROOM_VISITS_PER_NODE = 16;

/**
 * Depth-first search for a path on which each monster gets its own potion. A shortest one never
 * passes beside an earlier room, so no path that does is tried. Each failed matching teaches a
 * Hall bound, which then cuts off hopeless rooms long before the matching would fail.
 */
export class EscapeSearch {
  readonly #maze: Maze;
  readonly #effort: Effort;
  readonly #matching: Matching;
  readonly #learnt = new Set<string>();
  readonly #bounds: HallBound[] = [];
  readonly #tried = new BoundedCache<true>();
  /** Counts the reasons why a room may not be entered. */
  readonly #barred: Int32Array;
  readonly #closed: Set<number>;
  readonly #path: number[] = [];
  /** The kinds of monster that have been given a potion, in rising order. */
  readonly #kinds: number[] = [];
  #longest = Infinity;
  #wantsShortest = false;
  /** The best escape so far, which outlives a search that runs out of effort. */
  found?: number[];

  /** `passed` rooms may not be entered again. Those in `toBeat` each take a potion. */
  constructor(maze: Maze, effort: Effort, passed: readonly number[], toBeat = passed) {
    this.#maze = maze;
    this.#effort = effort;
    this.#matching = new Matching(maze.potions);
    this.#barred = new Int32Array(maze.rooms.length);
    this.#closed = new Set(passed);
    // The first bound is every potion of any use, so its `ahead` is the distance to outside.
    this.#learn([...new Set(maze.kinds.flat())].sort((a, b) => a - b));
    if (!toBeat.every((room) => this.#assignPotion(room))) this.#longest = 0;
  }

  /** Whether an escape goes on by one of `firstRooms`. Its rooms are left in `found`. */
  run(firstRooms: readonly number[], wanted: "shortest" | "any"): boolean {
    this.#wantsShortest = wanted === "shortest";
    this.#branch(firstRooms);
    return this.found !== undefined;
  }

  #branch(rooms: readonly number[]): void {
    const distances = this.#bounds[0].ahead;
    const open = rooms.filter((room) => this.#barred[room] === 0 && distances[room] !== NO_WAY)
      .sort((a, b) => distances[a] - distances[b]);
    for (const room of open) this.#barred[room]++;
    for (const room of open) {
      if (this.#path.length + distances[room] < this.#longest) this.#enter(room);
    }
    for (const room of open) this.#barred[room]--;
  }

  #enter(room: number): void {
    const bounds = this.#bounds;
    this.#effort.spend(1 + bounds.length / BOUND_CHECKS_PER_NODE);
    if (this.#maze.isOutside(room)) {
      this.found = [...this.#path, room];
      this.#longest = this.#wantsShortest ? this.#path.length : 0;
      return;
    }
    for (const { drawn, ahead, potions } of bounds) if (drawn + ahead[room] > potions) return;
    if (!this.#assignPotion(room)) {
      this.#learn(this.#matching.bottleneck());
      return this.#learn(this.#matching.widestBottleneck());
    }
    // Two paths to a room that met the same monsters have the same future.
    const key = cacheKey([room, ...this.#kinds]);
    if (!this.#tried.has(key)) {
      this.#tried.set(key, true);
      this.#path.push(room);
      this.#branch(this.#maze.next[room]);
      this.#path.pop();
    }
    this.#releasePotion(room);
  }

  #assignPotion(room: number): boolean {
    if (!this.#matching.push(this.#maze.weaknesses(room))) return false;
    const kind = this.#maze.kindOf[room];
    this.#kinds.splice(this.#kinds.findLastIndex((other) => other <= kind) + 1, 0, kind);
    for (const bound of this.#bounds) bound.drawn += bound.draws[kind];
    return true;
  }

  #releasePotion(room: number): void {
    const kind = this.#maze.kindOf[room];
    this.#matching.pop();
    this.#kinds.splice(this.#kinds.indexOf(kind), 1);
    for (const bound of this.#bounds) bound.drawn -= bound.draws[kind];
  }

  #learn(potions: readonly number[]): void {
    const key = potions.join();
    if (this.#learnt.size >= MOST_BOUNDS || this.#learnt.has(key)) return;
    const maze = this.#maze;
    this.#effort.spend(maze.rooms.length / ROOM_VISITS_PER_NODE);
    const isInside = new Uint8Array(maze.potions);
    for (const potion of potions) isInside[potion] = 1;
    const draws = Uint8Array.from(maze.kinds, (kind) => +kind.every((potion) => isInside[potion]));
    const drawn = this.#kinds.reduce((sum, kind) => sum + draws[kind], 0);
    const bound = { potions: potions.length, draws, drawn, ahead: this.#fewestAhead(draws) };
    this.#learnt.add(key);
    this.#bounds.push(bound);
  }

  /** Breadth-first from outside, where a room costs 0 or 1. */
  #fewestAhead(draws: Uint8Array): Uint8Array {
    const maze = this.#maze;
    const ahead = new Uint8Array(maze.rooms.length).fill(NO_WAY);
    let level = [...ahead.keys()].filter((room) => maze.isOutside(room));
    for (const room of level) ahead[room] = 0;
    for (let cost = 0; level.length > 0 && cost <= maze.potions; cost++) {
      const dearer: number[] = [];
      for (const room of level) {
        for (const from of maze.previous[room]) {
          if (ahead[from] !== NO_WAY || this.#closed.has(from)) continue;
          if (maze.weaknesses(from).length === 0) continue;
          const draw = draws[maze.kindOf[from]];
          ahead[from] = cost + draw;
          (draw ? dearer : level).push(from);
        }
      }
      level = dearer;
    }
    return ahead;
  }
}
