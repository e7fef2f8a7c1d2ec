// The output of the exercise's `display` method. A game on a pipe prints the same lines.
import { quoteIfNeeded } from "../../base/fields.ts";
import type { CopGame } from "../rules/game.ts";
import { type CopPosition, piecesOf, type Side, UNSEEN } from "../rules/position.ts";

export function formatPlayers({ graph, cops }: CopGame, position: CopPosition): string {
  // The exercise has one cop and never quotes names. A list of cops needs quotes around commas.
  const name = (v: number): string => cops === 1 ? graph.name(v) : quoteIfNeeded(graph.name(v));
  const formatSide = (title: string, side: Side): string => {
    const names = piecesOf(position, side).map(name);
    if (names.length > 0) return `${title}: ${names.join(", ")}`;
    return `${title} ${position.robber === UNSEEN ? "unseen" : "not placed"}.`;
  };
  return `${formatSide(cops === 1 ? "Cop" : "Cops", "cop")} ${formatSide("Robber", "robber")}`;
}

/** Returns three lines: the players, the vertices and the edges. */
export function formatDisplay(game: CopGame, position: CopPosition): string[] {
  const { graph } = game;
  const edges = Array.from(graph.edges(), ([a, b]) => `(${graph.name(a)},${graph.name(b)})`);
  const vertices = graph.names().join(", ");
  return [formatPlayers(game, position), `Vertices: ${vertices}`, `Edges: ${edges.join(" ")}`];
}
