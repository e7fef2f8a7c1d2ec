// This is apart from streams.ts so that a solver starts without loading the wrapping libraries.
import { escapeControls } from "../../base/format.ts";
import { wrapLine } from "../../base/wrap.ts";
import { isTerminal, printAll, terminalSize } from "./streams.ts";

const CONTAINS_COMMAND = /\bgraphgames [a-z-]/;

/**
 * Escapes a line and breaks it at spaces to fit the terminal. A line that contains a `graphgames`
 * command stays whole, because a command that is copied from two lines would not run correctly.
 */
export function wrapForTerminal(line: string): string[] {
  const text = escapeControls(line);
  return CONTAINS_COMMAND.test(text) ? [text] : wrapLine(text, terminalSize().columns);
}

/** Prints lines, and wraps them at spaces if the output is a terminal. */
export function printWrapped(lines: Iterable<string>): void {
  if (!isTerminal("stdout")) return printAll(lines);
  for (const line of lines) printAll(wrapForTerminal(line));
}
