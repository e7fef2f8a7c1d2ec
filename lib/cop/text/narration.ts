// Events and illegal moves, in words.
import { quoteIfNeeded } from "../../base/fields.ts";
import { formatCount, formatNumber, quote } from "../../base/format.ts";
import { type CopEvent, type CopGame, type CopIllegal, lastTurn, opponent } from "../rules/game.ts";
import type { Side } from "../rules/position.ts";

export function sideName(game: CopGame, side: Side): string {
  return side === "cop" && game.cops > 1 ? "cops" : side;
}

/** "The cops win" or "The robber wins". */
export function clause(game: CopGame, side: Side, verb: string): string {
  const name = sideName(game, side);
  return `The ${name} ${name === "cops" ? verb : `${verb}s`}`;
}

/** Each name as it may be typed: in quotes if it holds a space or a comma. */
export function typable(game: CopGame, vertices: readonly number[]): string[] {
  return vertices.map((v) => quoteIfNeeded(game.graph.name(v)));
}

/** "a, b and 7 more". Of a million vertices, it labels only those that it shows. */
export function vertexList(
  vertices: readonly number[],
  label: (vertex: number) => string,
  most: number,
  separator = ", ",
): string {
  const shown = vertices.slice(0, most).map(label).join(separator);
  return vertices.length > most
    ? `${shown} and ${formatNumber(vertices.length - most)} more`
    : shown;
}

export function eventSentence(game: CopGame, event: CopEvent): string {
  if (event.kind === "ended") {
    const cause = {
      caught: "The robber is caught.",
      cornered: "The robber has nowhere to go.",
      moveLimit: `The robber is still free after ${formatCount(lastTurn(game), "turn")}.`,
      resigned: `${clause(game, opponent(event.winner), "give")} up.`,
    }[event.ending];
    return `${cause} ${clause(game, event.winner, "win")}.`;
  }
  const names = typable(game, event.to).join(", ");
  if (event.kind === "placed") return `${clause(game, event.side, "start")} at ${names}.`;
  return event.to.every((to, i) => to === event.from[i])
    ? `${clause(game, event.side, "stay")} at ${names}.`
    : `${clause(game, event.side, "move")} to ${names}.`;
}

export function faultSentence(game: CopGame, fault: CopIllegal): string {
  const name = (vertex: number): string => quote(game.graph.name(vertex));
  switch (fault.kind) {
    case "wrongCount":
      if (fault.needed === 1) return "Name one vertex.";
      return `Name ${fault.needed} vertices, one for each cop.`;
    case "notAdjacent":
      return game.graph.isDirected
        ? `No arc leads from ${name(fault.from)} to ${name(fault.to)}.`
        : `${name(fault.to)} is not next to ${name(fault.from)}.`;
    case "tooManyCopsMoved":
      return `Only ${formatCount(fault.most, "cop")} may move in a turn.`;
    case "mustMove":
      return `Staying at ${name(fault.from)} is not allowed: every piece must move.`;
    case "notCloser":
      return fault.from === fault.to
        ? `The cop at ${name(fault.from)} must step closer to the robber.`
        : `${name(fault.to)} is no closer to the robber than ${name(fault.from)}.`;
    case "noFreePath":
      return `No free path leads from ${name(fault.from)} to ${name(fault.to)} in one turn.`;
    case "occupied":
      return `A cop is on ${name(fault.to)}.`;
    default:
      return ["That move is not allowed.", ...game.rules.explain()].join(" ");
  }
}
