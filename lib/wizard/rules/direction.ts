export type Direction = "n" | "s" | "e" | "w";

export const DIRECTIONS: readonly Direction[] = ["n", "s", "e", "w"];

export const COMPASS = {
  n: { word: "north", opposite: "s", dx: 0, dy: -1 },
  s: { word: "south", opposite: "n", dx: 0, dy: 1 },
  e: { word: "east", opposite: "w", dx: 1, dy: 0 },
  w: { word: "west", opposite: "e", dx: -1, dy: 0 },
} as const;

/** Returns the direction that a lower-case letter or word names, or undefined if there is none. */
export function parseDirection(word: string): Direction | undefined {
  return DIRECTIONS.find((direction) => word === direction || word === COMPASS[direction].word);
}

/** The place of a room on a grid. */
export interface GridCell {
  readonly x: number;
  readonly y: number;
}

export function adjacentCell({ x, y }: GridCell, direction: Direction): GridCell {
  return { x: x + COMPASS[direction].dx, y: y + COMPASS[direction].dy };
}

export function gridKey({ x, y }: GridCell): string {
  return `${x},${y}`;
}
