// Converts a typed line into a vertex for each piece of the side to move.
import { CommandError } from "../../play/presenter.ts";
import type { Cops } from "../rules/chase.ts";
import type { CopGame, CopState } from "../rules/game.ts";
import { isPlacing, piecesOf } from "../rules/position.ts";
import { assignCops, STAY } from "./assign_cops.ts";
import type { VertexParser } from "./vertex_parser.ts";

export function countPiecesToMove(game: CopGame, { side }: CopState): number {
  return side === "cop" ? game.cops : 1;
}

/** The result may be illegal. For an unknown word, the error suggests a name or a command. */
export function parseMove(
  game: CopGame,
  parser: VertexParser,
  state: CopState,
  line: string,
  commands: readonly string[],
): Cops {
  const { cops, robber, side } = state;
  const count = countPiecesToMove(game, state);
  const typed = parser.parse(line, count, commands);
  if (typed.includes(STAY) && isPlacing(state)) {
    throw new CommandError("Name a vertex to start on.");
  }
  if (typed.length === 1) {
    if (typed[0] === STAY) return piecesOf(state, side);
    // One name moves the whole team there. If that is illegal, the error asks for more names.
    const to: Cops = Array(count).fill(typed[0]);
    return game.whyIllegal(state, { kind: "go", side, to }) ? typed : to;
  }
  return side === "cop" && !isPlacing(state) ? assignCops(game.chase, cops, robber, typed) : typed;
}

/** Returns whether the line has exactly one entry for each piece, and names at least one vertex. */
export function isWholeMove(
  game: CopGame,
  parser: VertexParser,
  state: CopState,
  line: string,
): boolean {
  const count = countPiecesToMove(game, state);
  try {
    const typed = parser.parse(line, count);
    return typed.length === count && typed.some((vertex) => vertex !== STAY);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    return false;
  }
}
