import { InputError } from "../base/errors.ts";
import type { Print } from "../base/format.ts";

/** Writes are delayed once they have taken this long plus this fraction of the elapsed time. */
const WRITE_BUDGET_MS = 1000;
const WRITE_BUDGET_FRACTION = 0.1;
const WRITE_DELAY_MS = 100;

export interface RecordFile {
  readonly name: string;
  /** Replaces the file's content, or throws an `InputError`. */
  write(text: string): void;
}

/**
 * Implements `--record`, which saves the game after every turn. Each write replaces the whole file,
 * so when a bot makes thousands of moves quickly, writes are delayed and combined. A failed write
 * gives one warning and does not stop the game.
 */
export class Recorder {
  /** The save that was last written to the file. */
  writtenText?: string;
  readonly #startTime = performance.now();
  #totalWriteMs = 0;
  /** Returns the text to write. It is undefined while the file is up to date. */
  #getUnwrittenText?: () => string;
  #lastError?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly file: RecordFile, readonly warn: Print) {}

  /** Writes the save now, or after a short delay if writing has taken too much time. */
  update(getText: () => string): void {
    this.#getUnwrittenText = getText;
    const elapsedMs = performance.now() - this.#startTime;
    if (this.#totalWriteMs <= WRITE_BUDGET_MS + WRITE_BUDGET_FRACTION * elapsedMs) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  /** Writes any unwritten save. Returns whether the file is now up to date. */
  flush(): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (!this.#getUnwrittenText) return true;
    const writeStart = performance.now();
    try {
      const text = this.#getUnwrittenText();
      this.file.write(text);
      this.writtenText = text;
      if (this.#lastError) this.warn(`The game is recorded again, in ${this.file.name}.`);
      this.#lastError = undefined;
      this.#getUnwrittenText = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isNewError = error.message !== this.#lastError;
      if (isNewError) this.warn(`warning: the game is not recorded: ${error.message}`);
      this.#lastError = error.message;
    }
    this.#totalWriteMs += performance.now() - writeStart;
    return this.#lastError === undefined;
  }
}
