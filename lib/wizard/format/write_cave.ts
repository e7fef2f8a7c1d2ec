import { InputError } from "../../base/errors.ts";
import { foldCase } from "../../base/normalize.ts";
import type { Room } from "../rules/room.ts";
import { readCave, type World } from "./cave_file.ts";

function formatCave({ rooms, potions, potionDescriptions }: World): string {
  const listed = new Set(rooms);
  const formatMonster = ({ monster }: Room): string[] => {
    if (!monster) return [];
    const weaknesses = potions.filter((potion) => monster.isBeatenBy(potion));
    return [`${monster.name} ${weaknesses.join(",") || "-"} ${monster.description}`];
  };
  const formatPassages = (room: Room): string[] =>
    room.exits().filter((exit) => listed.has(room.neighbor(exit)!))
      .map((exit) => `${room.name} ${exit} ${room.neighbor(exit)!.name} oneway`);
  return [
    "POTIONS",
    ...potions.map((potion) => `${potion} ${potionDescriptions?.get(potion) ?? ""}`),
    "MONSTERS",
    ...new Set(rooms.flatMap(formatMonster)),
    "ROOMS",
    ...rooms.map((room) => `${room.name} ${room.monster?.name ?? "-"} ${room.description}`),
    "PASSAGES",
    ...rooms.flatMap(formatPassages),
  ].map((line) => `${line.trim()}\n`).join("");
}

/** Returns a string that is equal for two worlds only if they differ in nothing but letter case. */
function fingerprint(world: World): string {
  const names = world.rooms.map(({ name, monster }) => [name, monster?.name]);
  return foldCase(JSON.stringify([world.potions, names, formatCave(world)]));
}

/** Returns a world as a cave file. Throws an `InputError` if it would not read back the same. */
export function writeCave(world: World): string {
  const text = formatCave(world);
  try {
    if (fingerprint(readCave(text)) === fingerprint(world)) return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError(
    "a cave file cannot hold this world; it needs a room that is outside, unique one-word " +
      "names, and one-line descriptions",
  );
}
