// The plain front end: scrolling lines on a terminal.
import { escapeControls } from "../../base/format.ts";
import type { Completer, GameConsole, LineStyle, Page, PageOutput } from "../../play/console.ts";
import { flush, isDumbTerminal, terminalSize, write } from "../io/streams.ts";
import { wrapForTerminal } from "../io/wrapping.ts";
import { toAscii } from "./ascii.ts";
import { completeLine, type LineCompletions } from "./completion.ts";
import { applyStyle, type Style } from "./styles.ts";

/** The rows for both sides' moves, the choices, the key, the status and two prompts. */
const ROWS_AROUND_BOARD = 7;
const MIN_BOARD_ROWS = 5;
const CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J";

export type LineCompleter = (line: string) => LineCompletions;

export interface LineReader {
  /** Shows the prompt and returns the typed line, or null at the end of the input. */
  readLine(prompt: string, complete: LineCompleter): Promise<string | null>;
  /** Forgets the lines that were typed. */
  clearHistory(): void;
  close(): void;
}

interface LineOptions {
  /** If true, the output is neither wrapped nor styled. */
  readonly isVerbatim?: boolean;
  readonly isAscii?: boolean;
}

export class LineConsole implements GameConsole, PageOutput {
  readonly isTerminal = true;
  readonly pages: PageOutput = this;
  /** The entries of the board's key that have been printed. Each is printed only once. */
  readonly #explainedMarks = new Set<string>();

  constructor(readonly reader: LineReader, readonly options: LineOptions) {}

  get columns(): number {
    return terminalSize().columns;
  }

  get rows(): number {
    return terminalSize().rows;
  }

  print(line: string, style?: LineStyle): void {
    const rows = this.options.isVerbatim ? [escapeControls(line)] : wrapForTerminal(line);
    for (const row of rows) write(`${this.#format(row, style)}\n`);
    flush();
  }

  async ask(prompt: string, complete?: Completer): Promise<string | null> {
    flush();
    const styledPrompt = this.#format(escapeControls(prompt), "bold");
    const line = await this.reader.readLine(styledPrompt, (text) => completeLine(text, complete));
    if (line === null) this.print("");
    return line;
  }

  show({ kind, title, scene }: Page): void {
    // Some terminals wrap a line that reaches the last column.
    const columns = this.columns - 1;
    const board = scene.board?.({
      columns,
      rows: Math.max(MIN_BOARD_ROWS, this.rows - ROWS_AROUND_BOARD),
    });
    if (kind === "menu" && title) this.print(title, "status");
    if (board && board.scrollsTo === undefined) {
      for (const line of board.lines) this.print(line);
      const newMarks = board.key?.filter((entry) => !this.#explainedMarks.has(entry)) ?? [];
      for (const entry of newMarks) this.#explainedMarks.add(entry);
      if (newMarks.length > 0) this.print(newMarks.join("  "));
    }
    const summary = scene.summary?.(columns);
    if (summary) this.print(summary);
    const status = scene.status?.().join(" | ");
    if (status) this.print(status, "status");
  }

  clear({ isSecret }: { isSecret: boolean }): void {
    if (!isSecret) return this.print("");
    write(isDumbTerminal() ? "\n".repeat(2 * this.rows) : CLEAR_SCREEN_AND_SCROLLBACK);
    flush();
    this.reader.clearHistory();
  }

  /** Does nothing, because every printed line stays in the terminal. */
  setExitLines(): void {}

  close(): void {
    this.reader.close();
    flush();
  }

  #format(text: string, style?: Style): string {
    const shown = this.options.isAscii ? toAscii(text) : text;
    const isUnstyled = this.options.isVerbatim || isDumbTerminal() || Deno.noColor;
    return isUnstyled ? shown : applyStyle(shown, style, { hasColor: true });
  }
}
