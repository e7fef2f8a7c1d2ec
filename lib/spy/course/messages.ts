// The messages that the course specifies. The classes and the command line both print them.
import type { Edition } from "../rules/edition.ts";
import type { SpyEvent, SpyFault } from "../rules/state.ts";

export const DEFAULT_PLAYER_NAME = "Player";
export const INVALID_COMMAND = "Not a valid command.";

export function formatRoad(toll: number, name: string): string {
  return `${toll} ${name}`;
}

export function formatSpycam(name: string): string {
  return `Spy cam at ${name}`;
}

export function formatSpyFault(fault: SpyFault): string {
  switch (fault.kind) {
    case "too expensive":
      return `Not enough money cost is ${fault.cost} budget is ${fault.budget}`;
    case "no road":
      return `${fault.node} is not a neighbor of your current location`;
    case "no spycam there":
      return `No Spy cam at ${fault.node}`;
    case "no spycam left":
      return "Not enough spycams";
    case "spycam already here":
      return "Already a Spy cam there";
    default:
      return INVALID_COMMAND;
  }
}

/** Returns whether the edition prints no message for this fault. */
export function isSilentFault(fault: SpyFault, edition: Edition): boolean {
  return fault.kind === "no spycam there" && edition.getFailsSilently;
}

/** Returns the lines that tell the hunter about an event. `name` is the hunter's name. */
export function formatSpyEvent(event: SpyEvent, name: string): string[] {
  switch (event.kind) {
    case "started":
      return [
        `Your random starting location is ${event.node}`,
        "Type 'h' at any time for a list of commands.",
      ];
    case "moved":
    case "retrieved":
      return [];
    case "dropped":
      return [`Dropped a Spy cam at ${event.node}`];
    case "sighted":
      return [`Spy's location is ${event.node}`];
    case "searched":
      return event.isFound
        ? ["You are at the same location as the spy."]
        : ["The spy is not at your location"];
    case "surrounded":
      return ["GAME OVER, spy is surrounded."];
    case "ended":
      return [
        event.outcome.name === "player"
          ? `${name} wins!`
          : "GAME OVER, you did not find the spy, spy wins",
        `Spy is at node ${event.spy}`,
        `Player is at node ${event.hunter}`,
      ];
  }
}
