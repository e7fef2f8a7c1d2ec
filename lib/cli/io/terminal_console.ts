import process from "node:process";
import { createInterface, type Interface } from "node:readline";
import { normalize } from "../../base/normalize.ts";
import { escapeControls } from "../../base/format.ts";
import { wrapLine } from "../../base/wrap.ts";
import type { Console } from "../../play/presenter.ts";
import { SIGNAL_STATUS, suspendJob } from "./job_control.ts";
import { flush, terminalSize, write } from "./streams.ts";

const STYLES = { refusal: "33", status: "36", prompt: "1" };
const REMEMBERED_LINES = 1000;
const MOST_COMPLETIONS = 200;

function styled(text: string, style?: keyof typeof STYLES): string {
  return style && !Deno.noColor && text ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Line editing, history and completion. The terminal is raw only while a prompt waits. */
export class TerminalConsole implements Console {
  readonly isTerminal = true;
  readonly #isPlain: boolean;
  /** Made at the first prompt, since a graph may be read from the terminal before that. */
  #editor?: Interface;
  #lines?: AsyncIterator<string>;
  #complete?: (line: string) => readonly string[];
  #isClosed = false;

  /** A plain console neither wraps nor colours. */
  constructor(isPlain: boolean) {
    this.#isPlain = isPlain;
  }

  get columns(): number {
    return terminalSize().columns;
  }

  get rows(): number {
    return terminalSize().rows;
  }

  print(line: string, tone?: "refusal" | "status"): void {
    const text = escapeControls(line);
    const rows = this.#isPlain ? [text] : wrapLine(text, this.columns);
    for (const row of rows) write(`${styled(row, this.#isPlain ? undefined : tone)}\n`);
    flush();
  }

  async ask(
    prompt: string,
    complete?: (line: string) => readonly string[],
  ): Promise<string | null> {
    flush();
    this.#complete = complete;
    const editor = this.#editor ??= this.#newEditor();
    this.#lines ??= editor[Symbol.asyncIterator]();
    if (!this.#isClosed) {
      process.stdin.setRawMode(true);
      editor.setPrompt(styled(escapeControls(prompt), this.#isPlain ? undefined : "prompt"));
      editor.prompt();
    }
    const { done, value } = await this.#lines.next();
    // Ctrl-C must be a signal again, to stop a long search.
    if (!this.#isClosed) process.stdin.setRawMode(false);
    if (done) this.print("");
    return done ? null : normalize(value);
  }

  close(): void {
    this.#editor?.close();
    flush();
  }

  #newEditor(): Interface {
    const editor = createInterface({
      input: process.stdin,
      output: process.stdout,
      terminal: true,
      historySize: REMEMBERED_LINES,
      completer: (line: string) => this.#completions(line),
    });
    editor.on("close", () => this.#isClosed = true);
    editor.on("SIGINT", () => {
      write("^C\n");
      this.close();
      Deno.exit(SIGNAL_STATUS.SIGINT);
    });
    // Left to itself, readline pauses the input for good, and the game ends.
    editor.on("SIGTSTP", () => {
      process.stdin.setRawMode(false);
      suspendJob();
      process.stdin.setRawMode(true);
      editor.prompt(true);
    });
    return editor;
  }

  #completions(line: string): [string[], string] {
    const start = line.split(/\s/).at(-1)!;
    const begins = normalize(start).toLowerCase();
    const words = [...new Set(this.#complete?.(line))]
      .filter((word) => word.toLowerCase().startsWith(begins) && escapeControls(word) === word);
    if (words.length > MOST_COMPLETIONS) return [[], start];
    const space = words.length === 1 && !words[0].endsWith(":") ? " " : "";
    return [words.map((word) => start + word.slice(begins.length) + space), start];
  }
}
