// Lays out the rooms of a graded cave, on a grid that the board shows whole at 80x24.
import type { Random } from "../../base/random.ts";
import { COMPASS } from "../rules/direction.ts";
import type { Passage } from "./room_grid.ts";

const MAX_SIDE = 5;
const ONE_WAY_RATES = [0, 0, 0.3];
const PASSAGE_RATES = [0.75, 0.85, 1];

/** Room 0 is the start, and the last `exitCount` rooms are outside. */
export class Maze {
  readonly passages: { readonly passage: Passage; readonly isOneWay: boolean }[] = [];
  readonly successors: number[][];

  constructor(readonly roomCount: number, readonly exitCount: number, random: Random) {
    const minSide = Math.ceil(roomCount / MAX_SIDE);
    const width = minSide + random.below(MAX_SIDE - minSide + 1);
    const height = Math.min(MAX_SIDE, Math.ceil(roomCount / width) + random.below(2));
    // The cells are numbered row by row.
    const cells = random.shuffled(Array(width * height).keys()).slice(0, roomCount);
    const passageRate = random.pick(PASSAGE_RATES);
    const oneWayRate = random.pick(ONE_WAY_RATES);
    this.successors = cells.map(() => []);
    for (const [room, cell] of cells.entries()) {
      for (const direction of ["s", "e"] as const) {
        if (direction === "e" && cell % width === width - 1) continue;
        const neighbor = cells.indexOf(cell + (direction === "e" ? 1 : width));
        if (neighbor < 0 || !random.chance(passageRate)) continue;
        if (this.isOutside(room) && this.isOutside(neighbor)) continue;
        const passage: Passage = random.chance(0.5)
          ? { from: room, direction, to: neighbor }
          : { from: neighbor, direction: COMPASS[direction].opposite, to: room };
        const isOneWay = random.chance(oneWayRate) && !this.isOutside(passage.from);
        this.passages.push({ passage, isOneWay });
        this.successors[passage.from].push(passage.to);
        if (!isOneWay) this.successors[passage.to].push(passage.from);
      }
    }
  }

  /** Returns whether every room can be reached, and no room leads to two exits. */
  isUsable(): boolean {
    const rooms = new Set([0]);
    for (const room of rooms) {
      if (this.isOutside(room)) continue;
      if (this.successors[room].filter((next) => this.isOutside(next)).length > 1) return false;
      for (const next of this.successors[room]) rooms.add(next);
    }
    return rooms.size === this.roomCount;
  }

  isOutside(room: number): boolean {
    return room >= this.roomCount - this.exitCount;
  }
}
