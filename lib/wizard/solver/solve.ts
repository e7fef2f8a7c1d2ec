import { Effort } from "../../base/effort.ts";
import { checkLimit } from "../../base/limits.ts";
import type { World } from "../format/cave_file.ts";
import { formatCaveMove } from "../rules/cave_rules.ts";
import { type CaveAction, type CavePosition, enterRoom, MAX_POTIONS } from "../rules/position.ts";
import { EscapeSearch } from "./escape_search.ts";
import { IndexedCave } from "./indexed_cave.ts";
import { matchPotions, type Weaknesses } from "./matching.ts";

/** The default budget of search nodes. */
export const CAVE_EFFORT = 5_000_000;

/** A field is null if the effort ran out before it was known. */
export interface CaveSolution {
  solvable: boolean | null;
  /** The commands of a shortest escape. */
  steps: string[] | null;
  /** Whether all escapes that enter no room twice use the same rooms and potions. */
  unique: boolean | null;
}

/** Finds escapes from one position. A path lists room indexes, from the start to the outside. */
export class CaveSolver {
  readonly cave: IndexedCave;
  readonly #start: CavePosition;
  readonly #effort: Effort;

  constructor(start: CavePosition, effort: number) {
    checkLimit(start.potions.length, MAX_POTIONS, "potions");
    this.cave = new IndexedCave(start.room, start.potions);
    this.#start = start;
    this.#effort = new Effort(effort);
  }

  /** `isProven` is false if the effort ran out. The path may then be missing or not shortest. */
  findShortestPath(): { path?: number[]; isProven: boolean } {
    if (this.cave.isOutside(0)) return { path: [0], isProven: true };
    let search: EscapeSearch | undefined;
    const result = this.#effort.attempt(() => {
      search = new EscapeSearch(this.cave, this.#effort, [0], this.#start.mayLeave ? [] : [0]);
      return search.run(this.cave.successors[0], "shortest");
    });
    return { path: search?.bestPath && [0, ...search.bestPath], isProven: result !== undefined };
  }

  /**
   * Returns whether `path` is the only escape, or undefined if the effort ran out. Any other escape
   * either uses other potions on this path, or leaves the path at some room.
   */
  isOnlyEscape(path: readonly number[]): boolean | undefined {
    const { cave } = this;
    const monsters = this.#monstersToBeat(path);
    const isReplaceable = (potion: number, i: number): boolean => {
      const otherPotions = monsters[i].filter((other) => other !== potion);
      return matchPotions(monsters.with(i, otherPotions), cave.potionCount) !== undefined;
    };
    const canLeavePathAt = (room: number, i: number): boolean => {
      const prefix = path.slice(0, i + 1);
      const otherRooms = cave.successors[room].filter((next) => next !== path[i + 1]);
      if (otherRooms.every((next) => prefix.includes(next))) return false;
      return new EscapeSearch(cave, this.#effort, prefix).run(otherRooms, "any");
    };
    if (matchPotions(monsters, cave.potionCount)!.some(isReplaceable)) return false;
    return this.#effort.attempt(() => path.findLastIndex(canLeavePathAt) < 0);
  }

  /** Returns the drinks and walks that take the wizard along an escape. */
  actionsAlong(path: readonly number[]): CaveAction[] {
    const potions = matchPotions(this.#monstersToBeat(path), this.cave.potionCount)!;
    const rooms = path.map((index) => this.cave.rooms[index]);
    return rooms.slice(0, -1).flatMap((room, i): CaveAction[] => {
      const direction = room.exits().find((exit) => room.neighbor(exit) === rooms[i + 1])!;
      if (i === 0 && this.#start.mayLeave) return [{ kind: "go", direction }];
      const potion = this.#start.potions[potions.shift()!];
      return [{ kind: "drink", potion }, { kind: "go", direction }];
    });
  }

  #monstersToBeat(path: readonly number[]): Weaknesses[] {
    return path.slice(this.#start.mayLeave ? 1 : 0, -1).map((room) => this.cave.weaknesses(room));
  }
}

/**
 * Finds the shortest escape from `rooms[0]`, as `wizard solve` does. `effort` is in search nodes.
 *
 * ```ts
 * import { create_world, solveCave } from "../../mod.ts";
 * console.log(solveCave(create_world()).unique); // true
 * ```
 */
export function solveCave(world: World, options: { effort?: number } = {}): CaveSolution {
  const start = enterRoom(world.rooms[0], world.potions);
  const solver = new CaveSolver(start, options.effort ?? CAVE_EFFORT);
  const { path, isProven } = solver.findShortestPath();
  if (!isProven) return { solvable: null, steps: null, unique: null };
  if (!path) return { solvable: false, steps: null, unique: false };
  const steps = solver.actionsAlong(path).map(formatCaveMove);
  return { solvable: true, steps, unique: solver.isOnlyEscape(path) ?? null };
}
