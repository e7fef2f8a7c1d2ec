import { foldCase } from "../../base/normalize.ts";
import { InputError } from "../../base/errors.ts";
import type { CaveRoom, CaveWorld } from "../rules/cave.ts";
import { readCave } from "./cave_file.ts";

function caveText({ rooms, potions, potionDescriptions }: CaveWorld): string {
  const listed = new Set(rooms);
  const monsterLine = ({ monster }: CaveRoom): string[] => {
    if (!monster) return [];
    const weaknesses = potions.filter((potion) => monster.isBeatenBy(potion));
    return [`${monster.name} ${weaknesses.join(",") || "-"} ${monster.description}`];
  };
  const passageLines = (room: CaveRoom): string[] =>
    room.exits().filter((way) => listed.has(room.neighbor(way)!))
      .map((way) => `${room.name} ${way} ${room.neighbor(way)!.name} oneway`);
  return [
    "POTIONS",
    ...potions.map((potion) => `${potion} ${potionDescriptions?.get(potion) ?? ""}`),
    "MONSTERS",
    ...new Set(rooms.flatMap(monsterLine)),
    "ROOMS",
    ...rooms.map(({ name, monster, description }) =>
      `${name} ${monster?.name ?? "-"} ${description}`
    ),
    "PASSAGES",
    ...rooms.flatMap(passageLines),
  ].map((line) => `${line.trim()}\n`).join("");
}

/** Everything that a cave file must keep of a world. */
function essentials(world: CaveWorld): string {
  const names = world.rooms.map(({ name, monster }) => [name, monster?.name]);
  return foldCase(JSON.stringify([world.potions, names, caveText(world)]));
}

/** A cave file for a world that a program built. Throws an `InputError` if none can hold it. */
export function writeCave(world: CaveWorld): string {
  const text = caveText(world);
  try {
    if (essentials(readCave(text)) === essentials(world)) return text;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError(
    "a cave file cannot hold this world; it needs an outside, names that are single words and " +
      "differ, and descriptions of one line",
  );
}
