import process from "node:process";
import { createInterface, type Interface } from "node:readline";
import { normalize } from "../../base/normalize.ts";
import { escapeControls } from "../../base/format.ts";
import type { Completer, GameConsole } from "../../play/presenter.ts";
import { suspendJob } from "./job_control.ts";
import { SIGNAL_EXIT_STATUS } from "./signals.ts";
import { flush, terminalSize, write } from "./streams.ts";
import { wrapForTerminal } from "./wrapping.ts";

/** The ANSI codes for yellow, cyan and bold. */
const STYLES = { error: "33", status: "36", prompt: "1" };
const HISTORY_SIZE = 1000;
const MAX_COMPLETIONS = 200;

/** A console with line editing, history and completion. It uses raw mode only at a prompt. */
export class TerminalConsole implements GameConsole {
  readonly isTerminal = true;
  /** Created at the first prompt, because a graph may be read from the terminal before that. */
  #editor?: Interface;
  #lines?: AsyncIterator<string>;
  #complete?: Completer;
  #isClosed = false;

  /** A plain console does not wrap or colour its output. */
  constructor(readonly isPlain: boolean) {}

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
    this.#complete = complete;
    this.#editor ??= this.#createEditor();
    this.#lines ??= this.#editor[Symbol.asyncIterator]();
    if (!this.#isClosed) {
      process.stdin.setRawMode(true);
      this.#editor.setPrompt(this.#applyStyle(escapeControls(prompt), "prompt"));
      this.#editor.prompt();
    }
    const { done, value } = await this.#lines.next();
    // Outside raw mode Ctrl-C sends a signal, so it can interrupt a long search.
    if (!this.#isClosed) process.stdin.setRawMode(false);
    if (done) this.print("");
    return done ? null : normalize(value);
  }

  close(): void {
    this.#editor?.close();
    flush();
  }

  #applyStyle(text: string, style?: keyof typeof STYLES): string {
    if (!style || text === "" || this.isPlain || Deno.noColor) return text;
    return `\x1b[${STYLES[style]}m${text}\x1b[0m`;
  }

  #createEditor(): Interface {
    const editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: true,
      historySize: HISTORY_SIZE,
      completer: (line: string) => this.#completions(line),
    });
    editor.on("close", () => this.#isClosed = true);
    editor.on("SIGINT", () => {
      write("^C\n");
      this.close();
      Deno.exit(SIGNAL_EXIT_STATUS.SIGINT);
    });
    // Readline's default handler leaves the input paused after `fg`, which would end the game.
    editor.on("SIGTSTP", () => {
      process.stdin.setRawMode(false);
      suspendJob();
      process.stdin.setRawMode(true);
      editor.prompt(true);
    });
    return editor;
  }

  /** Returns what readline expects: the possible completions, and the word that they replace. */
  #completions(line: string): [string[], string] {
    const lastWord = line.split(/\s/).at(-1)!;
    const prefix = normalize(lastWord).toLowerCase();
    const words = [...new Set(this.#complete?.(line))]
      .filter((word) => word.toLowerCase().startsWith(prefix) && escapeControls(word) === word);
    if (words.length > MAX_COMPLETIONS) return [[], lastWord];
    // A family name such as `grid:` is followed by its size, with no space.
    const space = words.length === 1 && !words[0].endsWith(":") ? " " : "";
    return [words.map((word) => lastWord + word.slice(prefix.length) + space), lastWord];
  }
}
