// Moves as text: `start HUNTER SPY`, `spy NODE`, and the hunter's commands.
import { quoteIfNeeded, splitFields } from "../../base/fields.ts";
import { SPY, type SpyMove, type SpyView } from "./state.ts";

export function writeMove(move: SpyMove): string {
  if (move.kind === "start") {
    return `start ${quoteIfNeeded(move.hunter)} ${quoteIfNeeded(move.spy)}`;
  }
  return "node" in move ? `${move.kind} ${quoteIfNeeded(move.node)}` : move.kind;
}

/** A move as its seat types it: the spy too says `move NODE`. */
export function writeCommand(move: SpyMove): string {
  return writeMove(move.kind === "spy" ? { ...move, kind: "move" } : move);
}

/** Reads what `writeCommand` or `writeMove` wrote in that position. */
export function readCommand(text: string, { toMove }: SpyView): SpyMove | undefined {
  const move = readMove(text);
  return move?.kind === "move" && toMove === SPY ? { ...move, kind: "spy" } : move;
}

/** Undefined if the text is no move. Throws an `InputError` if its quotes do not match. */
export function readMove(text: string): SpyMove | undefined {
  const [kind, ...names] = splitFields(text);
  switch (kind) {
    case "start":
      return names.length === 2 ? { kind, hunter: names[0], spy: names[1] } : undefined;
    case "spy":
    case "move":
    case "get":
      return names.length === 1 ? { kind, node: names[0] } : undefined;
    case "drop":
    case "onspy":
    case "quit":
      return names.length === 0 ? { kind } : undefined;
    default:
      return undefined;
  }
}
