// Converts moves to and from text: `start HUNTER SPY`, `spy NODE`, and the hunter's commands.
import { quoteIfNeeded, splitFields } from "../../base/fields.ts";
import { SPY, type SpyMove, type SpyView } from "./state.ts";

export function formatSpyMove(move: SpyMove): string {
  if (move.kind === "start") {
    return `start ${quoteIfNeeded(move.hunter)} ${quoteIfNeeded(move.spy)}`;
  }
  return "node" in move ? `${move.kind} ${quoteIfNeeded(move.node)}` : move.kind;
}

/** Formats a move as a player types it. A player who is the spy types `move NODE`. */
export function formatSpyCommand(move: SpyMove): string {
  return formatSpyMove(move.kind === "spy" ? { ...move, kind: "move" } : move);
}

/** Parses the output of `formatSpyCommand` or `formatSpyMove` for the seat that is to move. */
export function parseSpyCommand(text: string, { toMove }: SpyView): SpyMove | undefined {
  const move = parseSpyMove(text);
  return move?.kind === "move" && toMove === SPY ? { ...move, kind: "spy" } : move;
}

/** Returns undefined if the text is not a move. Throws an `InputError` for unbalanced quotes. */
export function parseSpyMove(text: string): SpyMove | undefined {
  const [kind, ...names] = splitFields(text);
  const takesNode = kind === "spy" || kind === "move" || kind === "get";
  const takesNothing = kind === "drop" || kind === "onspy" || kind === "quit";
  if (kind === "start" && names.length === 2) return { kind, hunter: names[0], spy: names[1] };
  if (takesNode && names.length === 1) return { kind, node: names[0] };
  return takesNothing && names.length === 0 ? { kind } : undefined;
}
