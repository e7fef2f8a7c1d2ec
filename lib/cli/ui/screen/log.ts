import { escapeControls } from "../../../base/format.ts";
import { wrapLine } from "../../../base/wrap.ts";
import type { Style } from "../styles.ts";

const MAX_ENTRIES = 5000;

export interface LogRow {
  readonly text: string;
  readonly style?: Style;
}

/** The lines that a game has printed, and which part of them is in view. */
export class Log {
  #entries: LogRow[] = [];
  /** The wrapped rows of all entries, for one width. */
  #rows: LogRow[] = [];
  #wrappedCount = 0;
  #columns = 0;
  /** The index of the first entry, and of the first row, after the player's last command. */
  #firstNewEntry = 0;
  #firstNewRow = 0;
  /** The row at the top of the view, or undefined to follow the output. */
  #topRow?: number;
  /** While the player has not pressed a key, new output may take more rows than the log has. */
  #isUnread = false;

  add(line: string, style?: Style): void {
    this.#entries.push({ text: escapeControls(line), style });
    this.#topRow = undefined;
    this.#isUnread = true;
  }

  /** Adds a line that the player typed. Whatever follows it is new output. */
  addCommand(line: string): void {
    if (this.#entries.length > MAX_ENTRIES) {
      this.#entries = this.#entries.slice(-MAX_ENTRIES / 2);
      this.#columns = 0;
    }
    this.add(line, "dim");
    this.startNewOutput();
  }

  startNewOutput(): void {
    this.#firstNewEntry = this.#entries.length;
    this.markAsRead();
  }

  markAsRead(): void {
    this.#isUnread = false;
    this.#topRow = undefined;
  }

  markAsUnread(): void {
    this.#isUnread = true;
  }

  /** Returns the number of rows that the unread output needs. */
  countUnreadRows(columns: number): number {
    return this.#isUnread ? this.newRows(columns).length : 0;
  }

  /** Returns the rows that were added after the player's last command. */
  newRows(columns: number): LogRow[] {
    this.#wrap(columns);
    return this.#rows.slice(this.#firstNewRow);
  }

  /** Returns the rows in view, and the number of rows below them. */
  view(columns: number, rowCount: number): { rows: LogRow[]; rowsBelow: number } {
    this.#wrap(columns);
    const top = this.#findTopRow(rowCount);
    const rowsBelow = Math.max(0, this.#rows.length - top - rowCount);
    return { rows: this.#rows.slice(top, top + rowCount), rowsBelow };
  }

  /** Scrolls down by a number of pages, or up if it is negative. Pages overlap by one row. */
  scroll(pages: number, rowCount: number): void {
    const top = this.#findTopRow(rowCount) + pages * Math.max(1, rowCount - 1);
    this.#topRow = Math.max(0, Math.min(top, this.#rows.length - rowCount));
  }

  /** Unread output is shown from its start. */
  #findTopRow(rowCount: number): number {
    const lastTop = Math.max(0, this.#rows.length - rowCount);
    return Math.min(lastTop, this.#topRow ?? (this.#isUnread ? this.#firstNewRow : Infinity));
  }

  #wrap(columns: number): void {
    if (columns !== this.#columns) {
      this.#columns = columns;
      this.#rows = [];
      this.#wrappedCount = 0;
    }
    for (;; this.#wrappedCount++) {
      if (this.#wrappedCount === this.#firstNewEntry) this.#firstNewRow = this.#rows.length;
      const entry = this.#entries.at(this.#wrappedCount);
      if (!entry) return;
      for (const text of wrapLine(entry.text, columns)) this.#rows.push({ ...entry, text });
    }
  }
}
