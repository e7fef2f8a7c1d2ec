// Simple players of a cave. They read every clue correctly, but do not plan.
import type { Random } from "../../lib/base/random.ts";
import type { Room, World } from "../../lib/mod.ts";
import { applyAction, enterRoom } from "../../lib/wizard/rules/position.ts";
import type { Direction } from "../../lib/wizard/rules/direction.ts";
import { nextRooms } from "../../lib/wizard/rules/room.ts";

/** A potion that works here, and a passage to a room that the bot has not visited. */
interface Turn {
  readonly potion: string;
  readonly direction: Direction;
  readonly distance: number;
  readonly canBeatNext: boolean;
}

export type Bot = (turns: Turn[], random: Random) => Turn;

const nearest = (turns: Turn[]): Turn => turns.reduce((a, b) => b.distance < a.distance ? b : a);

export const BOTS: Record<"random" | "greedy" | "oneMove", Bot> = {
  random: (turns, random) => random.pick(turns),
  greedy: nearest,
  oneMove(turns) {
    const safe = turns.filter(({ canBeatNext }) => canBeatNext);
    return nearest(safe.length > 0 ? safe : turns);
  },
};

function distanceToOutside(start: Room, visited: Room[]): number {
  const distances = new Map([[start, 0]]);
  for (const [room, distance] of distances) {
    if (!room.monster) return distance;
    for (const next of nextRooms(room)) {
      if (!distances.has(next) && !visited.includes(next)) distances.set(next, distance + 1);
    }
  }
  return Infinity;
}

export function botEscapes(bot: Bot, world: World, random: Random): boolean {
  let position = enterRoom(world.rooms[0], world.potions);
  const visited: Room[] = [];
  while (position.room.monster) {
    const { room, potions } = position;
    visited.push(room);
    const turns = potions.filter((potion) => room.monster!.isBeatenBy(potion)).flatMap((potion) =>
      room.exits().filter((exit) => !visited.includes(room.neighbor(exit)!)).map((direction) => {
        const next = room.neighbor(direction)!;
        const canBeatNext = !next.monster ||
          potions.some((other) => other !== potion && next.monster!.isBeatenBy(other));
        return { potion, direction, distance: distanceToOutside(next, visited), canBeatNext };
      })
    );
    if (turns.length === 0) return false;
    const { potion, direction } = bot(turns, random);
    [position] = applyAction(position, { kind: "drink", potion });
    [position] = applyAction(position, { kind: "go", direction });
  }
  return true;
}
