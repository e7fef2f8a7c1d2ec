import process from "node:process";
import { createInterface, type Interface } from "node:readline";
import { suspendJob } from "../io/job_control.ts";
import { interrupt, onInterrupt } from "../io/signals.ts";
import { flush, write } from "../io/streams.ts";
import type { LineCompleter, LineReader } from "./line_console.ts";

const HISTORY_SIZE = 1000;

/** Reads lines with editing, history and completion. It uses raw mode only at a prompt. */
export class LineEditor implements LineReader {
  /** Created at the first prompt, because a graph may be read from the terminal before that. */
  #editor?: Interface;
  /** Readline's own iterator is not used, because in Deno 1 it throws if the terminal is closed. */
  readonly #lines: string[] = [];
  #onLineOrClose = (): void => {};
  #complete: LineCompleter = () => [[], ""];
  #isClosed = false;

  async readLine(prompt: string, complete: LineCompleter): Promise<string | null> {
    const removeHandler = onInterrupt(() => this.#leavePrompt());
    try {
      this.#complete = complete;
      this.#editor ??= this.#createEditor();
      if (!this.#isClosed) {
        process.stdin.setRawMode(true);
        this.#editor.setPrompt(prompt);
        this.#editor.prompt();
      }
      if (this.#lines.length === 0 && !this.#isClosed) {
        await new Promise<void>((resolve) => this.#onLineOrClose = resolve);
      }
      if (!this.#isClosed) {
        // Lines that are typed during a search are read at the next prompt.
        this.#editor.pause();
        // Outside raw mode Ctrl-C sends a signal, so it can interrupt a long search.
        process.stdin.setRawMode(false);
      }
      return this.#lines.shift() ?? null;
    } finally {
      removeHandler();
    }
  }

  clearHistory(): void {
    (this.#editor as { history?: string[] } | undefined)?.history?.splice(0);
  }

  close(): void {
    this.#editor?.close();
  }

  /** Restores the terminal's mode, and moves to a new line for the shell's prompt. */
  #leavePrompt(): void {
    this.#editor?.pause();
    process.stdin.setRawMode(false);
    write("\n");
    flush();
  }

  #createEditor(): Interface {
    const editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: true,
      historySize: HISTORY_SIZE,
      completer: (line: string) => this.#complete(line),
    });
    editor.on("line", (line) => {
      this.#lines.push(line);
      this.#onLineOrClose();
    });
    editor.on("close", () => {
      this.#isClosed = true;
      this.#onLineOrClose();
    });
    editor.on("SIGINT", () => {
      write("^C");
      interrupt("SIGINT");
    });
    // Readline's default handler leaves the input paused after `fg`, which would end the game.
    editor.on("SIGTSTP", () => {
      process.stdin.setRawMode(false);
      suspendJob();
      process.stdin.setRawMode(true);
      editor.prompt(true);
    });
    // Reading, writing and changing the mode all fail once the terminal is closed.
    for (const source of [editor, process.stdin, process.stdout]) {
      source.on("error", () => interrupt("SIGHUP"));
    }
    return editor;
  }
}
