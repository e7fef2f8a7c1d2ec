// The rules of drinking and walking.
import type { Room } from "./room.ts";
import type { Direction } from "./direction.ts";

export const MAX_POTIONS = 64;

export interface CavePosition {
  readonly room: Room;
  readonly potions: readonly string[];
  /** Whether a potion has beaten this room's monster. */
  readonly mayLeave: boolean;
}

export type CaveAction = { kind: "drink"; potion: string } | { kind: "go"; direction: Direction };

export type IllegalAction =
  | { kind: "usedUp"; potion: string }
  | { kind: "noPassage"; direction: Direction }
  | { kind: "blocked"; direction: Direction; monster: string };

export type ActionEvent =
  | { kind: "drank"; potion: string; monster: string; hasWorked: boolean }
  | { kind: "went"; direction: Direction };

export function enterRoom(room: Room, potions: readonly string[]): CavePosition {
  return { room, potions, mayLeave: false };
}

/** Returns whether the wizard can never leave this room. */
export function isStuck({ room, potions, mayLeave }: CavePosition): boolean {
  const canPass = mayLeave || potions.some((potion) => room.monster?.isBeatenBy(potion));
  return !canPass || room.exits().length === 0;
}

/** Returns why an action is illegal, or undefined if it is legal. The wizard must be inside. */
export function checkAction(position: CavePosition, action: CaveAction): IllegalAction | undefined {
  const { room, potions, mayLeave } = position;
  if (action.kind === "drink") {
    return potions.includes(action.potion) ? undefined : { kind: "usedUp", potion: action.potion };
  }
  const { direction } = action;
  if (!room.neighbor(direction)) return { kind: "noPassage", direction };
  return mayLeave ? undefined : { kind: "blocked", direction, monster: room.monster!.name };
}

export function legalActions(position: CavePosition): CaveAction[] {
  const actions = [
    ...position.potions.map((potion): CaveAction => ({ kind: "drink", potion })),
    ...position.room.exits().map((direction): CaveAction => ({ kind: "go", direction })),
  ];
  return actions.filter((action) => !checkAction(position, action));
}

/** Returns the position after a legal action, and what happened. */
export function applyAction(
  position: CavePosition,
  action: CaveAction,
): [CavePosition, ActionEvent] {
  const { room, potions, mayLeave } = position;
  if (action.kind === "go") {
    const { direction } = action;
    return [enterRoom(room.neighbor(direction)!, potions), { kind: "went", direction }];
  }
  const { potion } = action;
  const hasWorked = room.monster!.isBeatenBy(potion);
  const remaining = potions.toSpliced(potions.indexOf(potion), 1);
  return [
    { room, potions: remaining, mayLeave: mayLeave || hasWorked },
    { kind: "drank", potion, monster: room.monster!.name, hasWorked },
  ];
}
