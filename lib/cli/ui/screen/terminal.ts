// Takes over the terminal, draws frames on it, and restores it.
import process from "node:process";
import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { suspendJob } from "../../io/job_control.ts";
import { interrupt } from "../../io/signals.ts";
import { flush, write } from "../../io/streams.ts";

/** These also turn off, and on again, the wrapping of long lines. */
const ENTER_ALTERNATE_SCREEN = "\x1b[?1049h\x1b[?7l";
const LEAVE_ALTERNATE_SCREEN = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const CLEAR_ROW = "\x1b[2K";
/** An Escape that no other byte follows within this time is the Escape key. */
const ESCAPE_WAIT_MS = 60;

function moveCursor(x: number, y: number): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

export class FullScreenTerminal {
  #isOpen = false;
  #shownLines: readonly string[] = [];

  constructor(onKey: (character: string | undefined, key: Key) => void) {
    emitKeypressEvents(
      process.stdin,
      { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface,
    );
    process.stdin.on("keypress", onKey);
    process.stdin.on("error", () => interrupt("SIGHUP"));
    process.stdin.on("end", () => interrupt("SIGHUP"));
    this.open();
  }

  open(): void {
    this.#isOpen = true;
    process.stdin.setRawMode(true);
    process.stdin.resume();
    this.#send(ENTER_ALTERNATE_SCREEN);
    this.forgetContent();
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    process.stdin.pause();
    process.stdin.setRawMode(false);
    this.#send(LEAVE_ALTERNATE_SCREEN);
  }

  /** Does what Ctrl-Z does, and returns when the job is continued. */
  suspend(): void {
    this.close();
    suspendJob();
    this.open();
  }

  /** Makes the next `draw` write every row. */
  forgetContent(): void {
    this.#shownLines = [];
  }

  /** Writes the rows that have changed. */
  draw(lines: readonly string[], cursor: { x: number; y: number }): void {
    if (!this.#isOpen) return;
    const changes = lines.map((line, y) =>
      line === this.#shownLines[y] ? "" : moveCursor(0, y) + CLEAR_ROW + line
    );
    this.#shownLines = lines;
    this.#send(HIDE_CURSOR + changes.join("") + moveCursor(cursor.x, cursor.y) + SHOW_CURSOR);
  }

  #send(text: string): void {
    try {
      write(text);
      flush();
    } catch {
      // Writing fails once the terminal is closed.
      interrupt("SIGHUP");
    }
  }
}
