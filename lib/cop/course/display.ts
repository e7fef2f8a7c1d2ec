// The lines of the exercise's `display`, which the game on a pipe prints too.
import { quoteIfNeeded } from "../../base/fields.ts";
import type { Graph } from "../../graph/graph.ts";
import type { CopGame } from "../rules/game.ts";
import { NOWHERE, type Position } from "../rules/position.ts";

export function playersLine(game: CopGame, { cops, robber }: Position): string {
  // The exercise has one cop. In a team's list, a name with a comma needs quotes.
  const name = (v: number): string =>
    game.cops === 1 ? game.graph.name(v) : quoteIfNeeded(game.graph.name(v));
  const shown = (title: string, vertices: readonly number[]): string =>
    vertices.length === 0 ? `${title} not placed.` : `${title}: ${vertices.map(name).join(", ")}`;
  const robbers = robber === NOWHERE ? [] : [robber];
  return `${shown(game.cops === 1 ? "Cop" : "Cops", cops)} ${shown("Robber", robbers)}`;
}

function edgesLine(graph: Graph): string {
  const edges = Array.from(graph.edges(), ([a, b]) => `(${graph.name(a)},${graph.name(b)})`);
  return `Edges: ${edges.join(" ")}`;
}

/** The players, the vertices and the edges. */
export function displayLines(game: CopGame, position: Position): string[] {
  const { graph } = game;
  return [playersLine(game, position), `Vertices: ${graph.names().join(", ")}`, edgesLine(graph)];
}
