import { normalize } from "../../base/normalize.ts";
import { escapeControls } from "../../base/format.ts";
import type { Completer, GameConsole } from "../../play/presenter.ts";
import { flush, terminalSize, write } from "./streams.ts";
import { wrapForTerminal } from "./wrapping.ts";

/** The ANSI codes for yellow, cyan and bold. */
const STYLES = { error: "33", status: "36", prompt: "1" };
const MAX_COMPLETIONS = 200;

/** The possible completions of a line, and the word that they replace, as readline expects them. */
export type LineCompletions = [completions: string[], lastWord: string];
export type LineCompleter = (line: string) => LineCompletions;

export interface LineReader {
  /** Shows the prompt and returns the typed line, or null at the end of the input. */
  readLine(prompt: string, complete: LineCompleter): Promise<string | null>;
  close(): void;
}

function completeLine(line: string, complete?: Completer): LineCompletions {
  const lastWord = line.split(/\s/).at(-1)!;
  const prefix = normalize(lastWord).toLowerCase();
  const words = [...new Set(complete?.(line))]
    .filter((word) => word.toLowerCase().startsWith(prefix) && escapeControls(word) === word);
  if (words.length > MAX_COMPLETIONS) return [[], lastWord];
  // A family name such as `grid:` is followed by its size, with no space.
  const space = words.length === 1 && !words[0].endsWith(":") ? " " : "";
  return [words.map((word) => lastWord + word.slice(prefix.length) + space), lastWord];
}

/** A console that wraps and colours its output, and reads lines with editing and completion. */
export class TerminalConsole implements GameConsole {
  readonly isTerminal = true;

  /** A plain console does not wrap or colour its output. */
  constructor(readonly reader: LineReader, readonly isPlain: boolean) {}

  get columns(): number {
    return terminalSize().columns;
  }

  get rows(): number {
    return terminalSize().rows;
  }

  print(line: string, style?: "error" | "status"): void {
    const rows = this.isPlain ? [escapeControls(line)] : wrapForTerminal(line);
    for (const row of rows) write(`${this.#applyStyle(row, style)}\n`);
    flush();
  }

  async ask(prompt: string, complete?: Completer): Promise<string | null> {
    flush();
    const styledPrompt = this.#applyStyle(escapeControls(prompt), "prompt");
    const line = await this.reader.readLine(styledPrompt, (text) => completeLine(text, complete));
    if (line === null) this.print("");
    return line;
  }

  close(): void {
    this.reader.close();
    flush();
  }

  #applyStyle(text: string, style?: keyof typeof STYLES): string {
    if (!style || text === "" || this.isPlain || Deno.noColor) return text;
    return `\x1b[${STYLES[style]}m${text}\x1b[0m`;
  }
}
