import { type Print, printToConsole } from "../../base/format.ts";
import { act, arrival, isOutside, type Position, whyIllegal } from "../rules/position.ts";
import type { Room } from "./room.ts";
import { eventLine, illegalLine, notUnderstood, readAction, sceneLines } from "./wording.ts";

/**
 * The wizard, where he stands and what he still carries.
 *
 * ```ts
 * import { create_world, Wizard } from "../../mod.ts";
 * const { rooms, potions } = create_world();
 * const wizard = new Wizard(rooms[0], potions);
 * wizard.print_description();
 * wizard.handle_command(potions[0]);
 * ```
 */
export class Wizard {
  readonly #print: Print;
  /** Those he set out with, so that one that is used up is still understood. */
  readonly #supplies: readonly string[];
  #position: Position;

  constructor(startloc: Room, potions: Iterable<string>, print: Print = printToConsole) {
    this.#supplies = [...potions];
    this.#position = arrival(startloc, this.#supplies);
    this.#print = print;
  }

  get room(): Room {
    return this.#position.room as Room;
  }

  get potions(): readonly string[] {
    return this.#position.potions;
  }

  /** Whether a potion has beaten this room's monster. */
  get mayLeave(): boolean {
    return this.#position.mayLeave;
  }

  /** Whether he is outside. */
  is_game_over(): boolean {
    return isOutside(this.#position);
  }

  /** Prints the room and the potions he carries. */
  print_description(): void {
    for (const line of sceneLines(this.#position, this.room.exits())) this.#print(line);
  }

  /** Drinks a potion or leaves the room. After an error, prints it and returns false. */
  handle_command(command: string): boolean {
    if (this.is_game_over()) return this.#refuse("You are already outside.");
    const action = readAction(command, this.potions) ?? readAction(command, this.#supplies);
    if (!action) return this.#refuse(notUnderstood(command.trim()));
    const illegal = whyIllegal(this.#position, action);
    if (illegal) return this.#refuse(illegalLine(illegal));
    const [position, event] = act(this.#position, action);
    this.#position = position;
    this.#print(eventLine(event));
    return true;
  }

  #refuse(reason: string): false {
    this.#print(reason);
    return false;
  }
}
