import type { Random } from "../../base/random.ts";
import { Monster, Room } from "../rules/room.ts";
import { enterRoom } from "../rules/position.ts";
import type { IndexedCave } from "../solver/indexed_cave.ts";
import { CaveSolver } from "../solver/solve.ts";
import { type Passage, placeRooms } from "./room_grid.ts";

const MAX_WEAKNESSES = 3;
const MAX_WALLS_TRIED = 40;
const SOLVER_EFFORT = 20_000;

/** A random cave with numbered rooms and potions. Rooms 0 to `outside` are the intended escape. */
export class CaveStructure {
  readonly outside: number;
  /** For each room, the potions that beat its monster. */
  readonly weaknesses: Set<number>[];
  readonly passages: Passage[];

  /** `decoyRate` is the probability that a wrong choice is made to look right. */
  constructor(roomCount: number, readonly potionCount: number, decoyRate: number, random: Random) {
    this.outside = Math.min(potionCount, Math.ceil((roomCount - 1) * 2 / 3));
    this.weaknesses = Array.from({ length: roomCount }, () => new Set<number>());
    const { outside, weaknesses } = this;
    const { tree, walls } = placeRooms(roomCount, outside, random);
    const correctPotions = random.shuffled(Array(potionCount).keys());
    this.passages = tree;

    // A decoy on the escape is a potion that is already assigned, so the matching stays unique.
    const assigned: number[] = [];
    for (const room of random.shuffled(Array(outside).keys())) {
      weaknesses[room].add(correctPotions[room]);
      for (let count = 1; count < MAX_WEAKNESSES && assigned.length > 0; count++) {
        if (random.chance(decoyRate)) weaknesses[room].add(random.pick(assigned));
      }
      assigned.push(correctPotions[room]);
    }
    // A side room that is not a decoy needs the potion that was drunk in the room before it.
    for (const { from, to } of tree.slice(outside)) {
      const isDecoy = from > outside || random.chance(decoyRate);
      weaknesses[to].add(isDecoy ? random.below(potionCount) : correctPotions[from]);
      if (random.chance(decoyRate / 2)) weaknesses[to].add(random.below(potionCount));
    }
    // Each potion that the escape does not need beats the monster of some side room.
    const sideRooms = weaknesses.slice(outside + 1);
    if (sideRooms.length > 0) {
      for (const potion of correctPotions.slice(outside)) random.pick(sideRooms).add(potion);
    }
    this.#addLoops(random.shuffled(walls).filter(() => random.chance(decoyRate + 0.1)));
  }

  /** Returns the escape, or undefined unless the solver proves that there is exactly one. */
  findOnlyEscape(): { cave: IndexedCave; path: number[] } | undefined {
    const rooms = this.weaknesses.map((potions, i) =>
      new Room("", i === this.outside ? null : new Monster("", [...potions].map(String)))
    );
    for (const { from, direction, to } of this.passages) rooms[from].connect(direction, rooms[to]);
    const potions = Array.from({ length: this.potionCount }, (_, i) => String(i));
    const solver = new CaveSolver(enterRoom(rooms[0], potions), SOLVER_EFFORT);
    const { path } = solver.findShortestPath();
    return path && solver.isOnlyEscape(path) ? { cave: solver.cave, path } : undefined;
  }

  /** Turns walls into passages to make false routes, as long as the escape stays unique. */
  #addLoops(walls: Passage[]): void {
    // Passages to the outside are tried first, because they look most like escapes.
    const priority = ({ from, to }: Passage): number => {
      if (from === this.outside || to === this.outside) return 0;
      return Math.min(from, to) < 3 * this.outside ? 1 : 2;
    };
    walls.sort((a, b) => priority(a) - priority(b));
    for (const wall of walls.slice(0, MAX_WALLS_TRIED)) {
      this.passages.push(wall);
      if (!this.findOnlyEscape()) this.passages.pop();
    }
  }
}
