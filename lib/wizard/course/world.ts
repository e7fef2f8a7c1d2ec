import { readCave, type World } from "../format/cave_file.ts";
import { CAVES } from "../levels.ts";

/**
 * Returns a new copy of the default cave.
 *
 * ```ts
 * import { create_world } from "../../mod.ts";
 * console.log(create_world().potions.length); // 4
 * ```
 */
export function create_world(): World {
  const { rooms, potions, potionDescriptions } = readCave(CAVES[0].text);
  return { rooms, potions, potionDescriptions };
}
