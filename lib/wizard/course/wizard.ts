import { type Print, printToConsole } from "../../base/format.ts";
import { applyAction, type CavePosition, checkAction, enterRoom } from "../rules/position.ts";
import * as messages from "./messages.ts";
import type { Room } from "../rules/room.ts";

/**
 * The wizard, with his current room and the potions that he still carries.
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
  /** These are kept so that the name of a used potion is still understood. */
  readonly #initialPotions: readonly string[];
  #position: CavePosition;

  constructor(startloc: Room, potions: Iterable<string>, print: Print = printToConsole) {
    this.#initialPotions = [...potions];
    this.#position = enterRoom(startloc, this.#initialPotions);
    this.#print = print;
  }

  get room(): Room {
    return this.#position.room;
  }

  get potions(): readonly string[] {
    return this.#position.potions;
  }

  /** Whether a potion has beaten this room's monster. */
  get mayLeave(): boolean {
    return this.#position.mayLeave;
  }

  /** Returns whether the wizard is outside. */
  is_game_over(): boolean {
    return !this.room.monster;
  }

  /** Prints the room and the potions that the wizard carries. */
  print_description(): void {
    for (const line of messages.formatRoom(this.room, this.room.exits(), this)) this.#print(line);
  }

  /** Drinks a potion or leaves the room. If that is not possible, prints why and returns false. */
  handle_command(command: string): boolean {
    if (this.is_game_over()) return this.#refuse("You are already outside.");
    const action = messages.parseAction(command, [...this.potions, ...this.#initialPotions]);
    if (!action) return this.#refuse(messages.formatNotUnderstood(command.trim()));
    const illegal = checkAction(this.#position, action);
    if (illegal) return this.#refuse(messages.formatIllegalAction(illegal));
    const [position, event] = applyAction(this.#position, action);
    this.#position = position;
    this.#print(messages.formatActionEvent(event));
    return true;
  }

  #refuse(reason: string): false {
    this.#print(reason);
    return false;
  }
}
