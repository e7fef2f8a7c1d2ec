// The messages for events and illegal moves.
import { quoteIfNeeded } from "../../base/fields.ts";
import { formatCount, formatNumber, quote } from "../../base/format.ts";
import type { CopEvent, CopGame, CopIllegal } from "../rules/game.ts";
import { opponent, type Side } from "../rules/position.ts";

export function sideName(game: CopGame, side: Side): string {
  return side === "cop" && game.cops > 1 ? "cops" : side;
}

/** Returns a subject and a verb that agree, such as "The cops win" or "The robber wins". */
export function formatSideAction(game: CopGame, side: Side, verb: string): string {
  const name = sideName(game, side);
  return `The ${name} ${name === "cops" ? verb : `${verb}s`}`;
}

/** Returns the names as a player would type them, in quotes if they have a space or a comma. */
export function quotedNames(game: CopGame, vertices: readonly number[]): string[] {
  return vertices.map((v) => quoteIfNeeded(game.graph.name(v)));
}

/** Returns text such as "a, b and 7 more". It calls `label` only for the vertices that it shows. */
export function formatVertices(
  vertices: readonly number[],
  label: (vertex: number) => string,
  max: number,
  separator = ", ",
): string {
  const shown = vertices.slice(0, max).map((v) => quoteIfNeeded(label(v))).join(separator);
  return vertices.length > max ? `${shown} and ${formatNumber(vertices.length - max)} more` : shown;
}

export function formatCopEvent(game: CopGame, event: CopEvent): string {
  if (event.kind === "ended") {
    const cause = {
      caught: "The robber is caught.",
      cornered: "The robber has nowhere to go.",
      moveLimit: `The robber is still free after ${formatCount(game.lastTurn, "turn")}.`,
      resigned: `${formatSideAction(game, opponent(event.winner), "give")} up.`,
    }[event.ending];
    return `${cause} ${formatSideAction(game, event.winner, "win")}.`;
  }
  const { side, from, to } = event;
  const names = quotedNames(game, to).join(", ");
  if (from.length === 0) return `${formatSideAction(game, side, "start")} at ${names}.`;
  return to.every((vertex, i) => vertex === from[i])
    ? `${formatSideAction(game, side, "stay")} at ${names}.`
    : `${formatSideAction(game, side, "move")} to ${names}.`;
}

/** Like `formatCopEvent`, but also says where the pieces that moved came from. */
export function formatEventWithOrigin(game: CopGame, event: CopEvent): string {
  if (event.kind !== "moved" || event.from.every((vertex, i) => vertex === event.to[i])) {
    return formatCopEvent(game, event);
  }
  const [from, to] = [event.from, event.to].map((pieces) => quotedNames(game, pieces).join(", "));
  return `${formatSideAction(game, event.side, "move")} from ${from} to ${to}.`;
}

export function formatIllegalMove(game: CopGame, illegal: CopIllegal): string {
  const name = (vertex: number): string => quote(game.graph.name(vertex));
  switch (illegal.kind) {
    case "wrongCount":
      if (illegal.needed === 1) return "Name one vertex.";
      return `Name ${illegal.needed} vertices, one for each cop.`;
    case "notAdjacent":
      return game.graph.isDirected
        ? `No arc leads from ${name(illegal.from)} to ${name(illegal.to)}.`
        : `${name(illegal.to)} is not next to ${name(illegal.from)}.`;
    case "tooManyCopsMoved":
      return `Only ${formatCount(illegal.max, "cop")} may move in a turn.`;
    case "mustMove":
      return `Staying at ${name(illegal.from)} is not allowed: every piece must move.`;
    case "notCloser":
      return illegal.from === illegal.to
        ? `The cop at ${name(illegal.from)} must step closer to the robber.`
        : `${name(illegal.to)} is no closer to the robber than ${name(illegal.from)}.`;
    case "noFreePath":
      return `No free path leads from ${name(illegal.from)} to ${name(illegal.to)} in one turn.`;
    case "occupied":
      return `A cop is on ${name(illegal.to)}.`;
    default:
      return ["That move is not allowed.", ...game.rules.explain()].join(" ");
  }
}
