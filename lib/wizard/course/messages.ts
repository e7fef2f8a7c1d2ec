// The exercise's commands and messages, which the `Wizard` class and the full game share.
import { formatList, quote } from "../../base/format.ts";
import { foldCase } from "../../base/normalize.ts";
import type { RoomView } from "../rules/cave_rules.ts";
import { COMPASS, type Direction, parseDirection } from "../rules/direction.ts";
import type { ActionEvent, CaveAction, IllegalAction } from "../rules/position.ts";

/** Returns undefined if the command names neither a direction nor one of `potions`. */
export function parseAction(command: string, potions: readonly string[]): CaveAction | undefined {
  const text = foldCase(command).trim();
  const direction = parseDirection(text.replace(/^go\s+/, ""));
  if (direction) return { kind: "go", direction };
  const names = [text, text.replace(/^(?:drink|use)\s+(the\s+)?(.*?)( potion)?$/s, "$2")];
  const potion = potions.find((potion) => names.includes(foldCase(potion)));
  return potion === undefined ? undefined : { kind: "drink", potion };
}

export function formatNotUnderstood(command: string): string {
  return `I do not understand ${quote(command)}.`;
}

export function formatIllegalAction(illegal: IllegalAction): string {
  if (illegal.kind === "usedUp") return `The ${illegal.potion} potion is used up.`;
  const { word } = COMPASS[illegal.direction];
  return illegal.kind === "noPassage"
    ? `There is no passage to the ${word}.`
    : `The ${illegal.monster} blocks the passage to the ${word}.`;
}

export function formatActionEvent(event: ActionEvent): string {
  if (event.kind === "went") {
    return `You go ${COMPASS[event.direction].word}, and the potion wears off.`;
  }
  const result = event.hasWorked
    ? `It works: the ${event.monster} lets you pass.`
    : `It has no effect on the ${event.monster}.`;
  return `You drink the ${event.potion} potion. ${result}`;
}

export function formatExits(exits: readonly Direction[]): string {
  return `Passages: ${formatList(exits.map((exit) => COMPASS[exit].word)) || "none"}.`;
}

/** Describes the wizard's room, its monster and exits, and the potions that he carries. */
export function formatRoom(
  { name, description, monster }: Omit<RoomView, "id" | "passages">,
  exits: readonly Direction[],
  { potions, mayLeave }: { potions: readonly string[]; mayLeave: boolean },
): string[] {
  const lines = [`== ${name} ==`, description];
  if (monster) {
    const state = mayLeave ? "lets you pass" : "bars the way";
    lines.push(monster.description, `The ${monster.name} ${state}.`, formatExits(exits));
  }
  return [...lines, `Potions: ${potions.join(", ") || "none"}.`].filter(Boolean);
}
