// The exercise's commands and lines, which `Wizard` and the full game share.
import { foldCase } from "../../base/normalize.ts";
import { formatList, quote } from "../../base/format.ts";
import { COMPASS, type Described, type Direction, directionOf } from "../rules/cave.ts";
import type { Action, ActionEvent, Illegal } from "../rules/position.ts";

/** Undefined if the command names neither a direction nor one of `potions`. */
export function readAction(command: string, potions: readonly string[]): Action | undefined {
  const words = foldCase(command).trim();
  const direction = directionOf(words.replace(/^go\s+/, ""));
  if (direction) return { kind: "go", direction };
  const named = [words, words.replace(/^(?:drink|use)\s+(the\s+)?(.*?)( potion)?$/s, "$2")];
  const potion = potions.find((potion) => named.includes(foldCase(potion)));
  return potion === undefined ? undefined : { kind: "drink", potion };
}

export function notUnderstood(command: string): string {
  return `I do not understand ${quote(command)}.`;
}

export function illegalLine(illegal: Illegal): string {
  if (illegal.kind === "usedUp") return `The ${illegal.potion} potion is used up.`;
  const { word } = COMPASS[illegal.direction];
  return illegal.kind === "noPassage"
    ? `There is no passage to the ${word}.`
    : `The ${illegal.monster} blocks the passage to the ${word}.`;
}

export function eventLine(event: ActionEvent): string {
  if (event.kind === "went") {
    return `You go ${COMPASS[event.direction].word}, and the potion wears off.`;
  }
  const result = event.hasWorked
    ? `It works: the ${event.monster} lets you pass.`
    : `It has no effect on the ${event.monster}.`;
  return `You drink the ${event.potion} potion. ${result}`;
}

export function passagesLine(exits: readonly Direction[]): string {
  return `Passages: ${formatList(exits.map((way) => COMPASS[way].word)) || "none"}.`;
}

interface Scene {
  readonly room: Described & { readonly monster: Described | null };
  readonly potions: readonly string[];
  readonly mayLeave: boolean;
}

export function sceneLines({ room, potions, mayLeave }: Scene, exits: Direction[]): string[] {
  const lines = [`== ${room.name} ==`, room.description];
  if (room.monster) {
    lines.push(
      room.monster.description,
      `The ${room.monster.name} ${mayLeave ? "lets you pass" : "bars the way"}.`,
      passagesLine(exits),
    );
  }
  return [...lines, `Potions: ${potions.join(", ") || "none"}.`].filter(Boolean);
}
