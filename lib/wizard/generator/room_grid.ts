import type { Random } from "../../base/random.ts";
import { adjacentCell, type Direction, DIRECTIONS, gridKey } from "../rules/direction.ts";

export interface Passage {
  readonly from: number;
  readonly direction: Direction;
  readonly to: number;
}

/** A chart that is this many rooms wide fits in 80 columns. */
const MAX_WIDTH = 10;

/**
 * Places rooms on a grid: a random path from room 0 to room `outside`, and then side rooms. Returns
 * a spanning tree, in which passage `i` leads to room `i + 1`, and the other possible passages.
 */
export function placeRooms(
  roomCount: number,
  outside: number,
  random: Random,
): { tree: Passage[]; walls: Passage[] } {
  const width = Math.min(MAX_WIDTH, Math.ceil(Math.sqrt(roomCount)) + 1);
  let maxY = Math.ceil(0.6 * roomCount / width);
  const cells = [{ x: random.below(width), y: 0 }];
  const roomAt = new Map([[gridKey(cells[0]), 0]]);
  const tree: Passage[] = [];

  /** Adds a room in a random free cell next to `from`. Returns false if there is no free cell. */
  function addRoomNextTo(from: number): boolean {
    const freeDirections = DIRECTIONS.filter((direction) => {
      const cell = adjacentCell(cells[from], direction);
      const isOnGrid = cell.x >= 0 && cell.x < width && Math.abs(cell.y) <= maxY;
      return isOnGrid && !roomAt.has(gridKey(cell));
    });
    if (freeDirections.length === 0) return false;
    const direction = random.pick(freeDirections);
    const to = cells.length;
    cells.push(adjacentCell(cells[from], direction));
    roomAt.set(gridKey(cells[to]), to);
    tree.push({ from, direction, to });
    return true;
  }

  while (cells.length <= outside) {
    const isDeadEnd = !addRoomNextTo(cells.length - 1);
    if (isDeadEnd) return placeRooms(roomCount, outside, random);
  }
  let parents = [...Array(outside).keys()];
  while (cells.length < roomCount) {
    if (parents.length === 0) {
      // No room has a free cell next to it, so make the grid taller.
      parents = [...cells.keys()].filter((room) => room !== outside);
      maxY++;
    }
    const index = random.below(parents.length);
    if (addRoomNextTo(parents[index])) parents.push(cells.length - 1);
    else parents.splice(index, 1);
  }

  const isInTree = (a: number, b: number): boolean =>
    tree[Math.max(a, b) - 1].from === Math.min(a, b);
  const walls = cells.flatMap((cell, from) =>
    (["s", "e"] as const).flatMap((direction) => {
      const to = roomAt.get(gridKey(adjacentCell(cell, direction)));
      return to === undefined || isInTree(from, to) ? [] : [{ from, direction, to }];
    })
  );
  return { tree, walls };
}
