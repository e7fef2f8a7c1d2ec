import { nextRooms, reachableRooms, type Room } from "../rules/room.ts";

const NO_MONSTER = -1;

/** A cave whose rooms and potions are identified by index. Room 0 is the start. */
export class IndexedCave {
  readonly rooms: readonly Room[];
  readonly potionCount: number;
  /** For each room, the rooms that it leads to. */
  readonly successors: number[][];
  /** For each room, the rooms that lead to it. */
  readonly predecessors: number[][];
  /** For each room, the type of its monster. Monsters with the same weaknesses have one type. */
  readonly monsterTypes: number[];
  /** For each type of monster, the potions that beat it. */
  readonly weaknessesByType: number[][] = [];

  constructor(start: Room, potions: readonly string[]) {
    this.rooms = reachableRooms(start);
    this.potionCount = potions.length;
    const indexes = new Map(this.rooms.map((room, i) => [room, i]));
    this.successors = this.rooms.map((room) =>
      [...new Set(nextRooms(room))].map((next) => indexes.get(next)!)
    );
    this.predecessors = this.rooms.map(() => []);
    this.successors.forEach((next, from) => next.forEach((to) => this.predecessors[to].push(from)));
    const types = new Map<string, number>();
    this.monsterTypes = this.rooms.map(({ monster }) => {
      if (!monster) return NO_MONSTER;
      const weaknesses = [...potions.keys()].filter((i) => monster.isBeatenBy(potions[i]));
      const key = weaknesses.join();
      if (!types.has(key)) types.set(key, this.weaknessesByType.push(weaknesses) - 1);
      return types.get(key)!;
    });
  }

  isOutside(room: number): boolean {
    return this.monsterTypes[room] === NO_MONSTER;
  }

  weaknesses(room: number): readonly number[] {
    return this.weaknessesByType[this.monsterTypes[room]];
  }
}
